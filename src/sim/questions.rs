//! What panels and policies ask about a hero. Each answer comes from the function that the systems use.

use super::build::{Learner, Wearer};
use super::campaign::{self, CampaignPlace};
use super::hero::SheetSources;
use super::legacy::{self, EchoSources};
use super::lineage::Ancestor;
use super::loot::{Bag, OwnedItem};
use super::orders::MOST_STEPS;
use super::records::Deeds;
use super::{Profile, ProfileView, Refusal, deep, perils, relics};
use crate::content::defs::{
    Boon, Challenge, Feat, Ground, Mob, Panel, Peril, Perk, Price, Relic, StepKind, Stratum, Zone,
};
use crate::content::{Content, FLOORS_PER_GUARDIAN, Id};

impl<'a> ProfileView<'a> {
    /// What the hero's stats come from.
    pub fn sheet_sources(self) -> SheetSources<'a> {
        let Self { hero, equipment, tactics, loadouts, inventory, relics, legacy, perks, challenges, .. } = self;
        let Self { achievements, standing, unlocks, lineage, boons, .. } = self;
        SheetSources {
            hero,
            equipment,
            tactics,
            loadouts,
            inventory,
            relics,
            legacy,
            perks,
            challenges,
            achievements,
            standing,
            unlocks,
            lineage,
            boons,
            ancestor: None,
        }
    }

    /// A copy of only that, which is all that a single fight needs above ground.
    pub fn fighter(self) -> Profile {
        Profile {
            hero: self.hero.clone(),
            equipment: self.equipment.clone(),
            tactics: self.tactics.clone(),
            loadouts: self.loadouts.clone(),
            inventory: self.inventory.clone(),
            relics: self.relics.clone(),
            legacy: self.legacy.clone(),
            perks: self.perks.clone(),
            challenges: self.challenges.clone(),
            achievements: self.achievements.clone(),
            unlocks: self.unlocks.clone(),
            lineage: self.lineage.clone(),
            ..Profile::default()
        }
    }

    /// For asking which abilities the hero knows.
    pub fn learner(self) -> Learner<'a> {
        Learner::new(self.hero, self.legacy, self.unlocks)
    }

    /// For asking what is in the bag, and what of it may be salvaged.
    pub fn bag(self) -> Bag<'a> {
        Bag { inventory: self.inventory, equipment: self.equipment, loadouts: self.loadouts, level: self.hero.level }
    }

    /// Gives the reason if the hero cannot put `item` on.
    pub fn can_wear(self, item: &OwnedItem, content: &Content) -> Result<(), Refusal> {
        Wearer::new(self.hero, self.challenges, content).can_wear(item)
    }

    /// Whether the hero may travel to `place`.
    pub fn is_open(self, place: CampaignPlace, content: &Content) -> bool {
        self.campaign.is_open(place, self.legacy.rank, content)
    }

    /// Whether the hero may hunt in `ground`.
    pub fn is_ground_open(self, ground: Id<Ground>, content: &Content) -> bool {
        campaign::is_ground_open(ground, self.legacy.rank, self.records, content)
    }

    /// Where beating the boss at `place` leads; `None` at a prestige gate or the very end.
    pub fn way_on(self, place: CampaignPlace, content: &Content) -> Option<CampaignPlace> {
        place.way_on(self.legacy.rank, content)
    }

    /// Where pushing on starts from. In an endless zone, whose subzones all stay open, that is where the hero is.
    pub fn furthest_place(self, content: &Content) -> CampaignPlace {
        let here = self.campaign.retreat.map_or(self.campaign.place, |retreat| retreat.from);
        let opened = |&zone: &Id<Zone>| {
            let depth = (*self.campaign.opened.get(&zone)?).min(content.zones[zone].depths());
            Some(CampaignPlace { zone, depth }).filter(|&place| self.is_open(place, content))
        };
        let furthest = content.campaign().iter().rev().find_map(opened);
        furthest
            .filter(|place| place.zone != here.zone || content.zones[here.zone].cycle_growth.is_none())
            .unwrap_or(here)
    }

    /// Whether the boss here waits for the player's call, as a standing rule says that new ones do.
    pub fn leaves_boss(self, content: &Content) -> bool {
        self.campaign.leaves_boss(self.standing, self.records, content)
    }

    /// How many steps a plan may have at the hero's rank.
    pub fn steps_allowed(self, content: &Content) -> usize {
        (content.rules().orders.steps.at(self.legacy.best_rank()).count() as usize).min(MOST_STEPS)
    }

    /// Whether the hero's rank has opened steps of this kind.
    pub fn is_step_open(self, kind: StepKind, content: &Content) -> bool {
        content.rules().orders.opens_at(kind) <= self.legacy.best_rank()
            && (kind != StepKind::Descend || self.is_deep_open(content))
    }

    /// Whether the hero's level allows a prestige.
    pub fn can_prestige(self, content: &Content) -> bool {
        legacy::can_prestige(self.hero, self.legacy, content).is_ok()
    }

    /// What a prestige would pay for now.
    pub fn echo_sources(self, content: &Content) -> EchoSources {
        EchoSources::new(self.hero, self.campaign, content)
    }

    /// The price of the perk's next level, whether or not the hero can pay it.
    pub fn perk_price(self, perk: Id<Perk>, content: &Content) -> Result<u64, Refusal> {
        self.perks.price(perk, self.legacy.rank, content)
    }

    /// How many more levels of the perk the hero's echoes would buy, and for how much.
    pub fn affordable_levels(self, perk: Id<Perk>, content: &Content) -> (u32, u64) {
        self.perks.affordable(perk, self.legacy, content)
    }

    /// The echoes that reassigning perks would give back.
    pub fn perk_refund(self, content: &Content) -> u64 {
        self.perks.refund(content)
    }

    /// How many relics the hero can wear.
    pub fn relic_slots(self, content: &Content) -> usize {
        relics::slots_for(self.legacy, self.challenges, content)
    }

    /// The price of the relic's next tier, whether or not the hero can pay it.
    pub fn relic_price(self, relic: Id<Relic>, content: &Content) -> Result<&Price, Refusal> {
        self.relics.price(relic, self.records, content)
    }

    /// Whether the hero may go to where `mob` lives.
    pub fn can_reach(self, mob: Id<Mob>, content: &Content) -> bool {
        content.sources().get(&mob).is_some_and(|source| match (source.ground, source.floor) {
            (Some(ground), _) => self.is_ground_open(ground, content),
            (None, Some(floor)) => {
                self.is_deep_open(content) && floor <= self.records.deepest_floor + FLOORS_PER_GUARDIAN
            }
            (None, None) => self.is_open(CampaignPlace { zone: source.zone, depth: 1 }, content),
        })
    }

    /// The relics that the hero lacks, and may go and get.
    pub fn relics_to_get(self, content: &Content) -> impl Iterator<Item = (Id<Relic>, &Relic)> {
        content
            .relics
            .iter()
            .filter(move |(id, relic)| !self.relics.0.contains_key(id) && self.can_reach(relic.from, content))
    }

    /// Those that the hero may start, and has not completed.
    pub fn challenges_to_try(self, content: &Content) -> impl Iterator<Item = (Id<Challenge>, &Challenge)> {
        content
            .challenges
            .iter()
            .filter(move |&(id, _)| self.is_challenge_open(id, content) && !self.challenges.completed.contains(&id))
    }

    /// Whether the hero has the rank and the feats for it.
    pub fn is_challenge_open(self, challenge: Id<Challenge>, content: &Content) -> bool {
        legacy::is_challenge_open(challenge, self.legacy, self.unlocks, content)
    }

    /// Whether the hero may descend.
    pub fn is_deep_open(self, content: &Content) -> bool {
        deep::is_open(self.legacy, content)
    }

    /// Whether the hero is in a dungeon or the Deep, which no plan or rule cuts short.
    pub fn is_underground(self) -> bool {
        self.dungeons.current.is_some() || self.deep.descent.is_some()
    }

    /// The strata that can be entered directly, each with its first floor.
    pub fn open_strata(self, content: &Content) -> impl Iterator<Item = (Id<Stratum>, u32)> {
        content.entrances().filter(move |&(_, floor)| floor <= self.records.deepest_floor + 1)
    }

    /// How many boons the hero can bear on the floor that they are on, keepsakes aside.
    pub fn room_for_boons(self, content: &Content) -> usize {
        deep::room_for_boons(self.deep.descent.as_ref().map_or(1, |descent| descent.floor), content)
    }

    /// The boons that the next descent would begin with.
    pub fn keepsakes(self, content: &Content) -> Vec<Id<Boon>> {
        deep::keepsakes(self.deep, self.records, content)
    }

    /// The price of the next keepsake, whether or not the hero can pay it.
    pub fn keepsake_price(self, content: &Content) -> Result<Price, Refusal> {
        deep::keepsake_price(self.deep, self.records, content)
    }

    /// The ancestors who go down with the hero, each with their generation.
    pub fn party(self, content: &Content) -> Vec<(u32, &'a Ancestor)> {
        self.lineage.party(self.records.deepest_floor, content).collect()
    }

    /// Whether the hero may take `peril`.
    pub fn is_peril_open(self, peril: &Peril) -> bool {
        perils::is_peril_open(peril, self.legacy.rank, self.records)
    }

    /// How far along `feat` is, and how far it has to get.
    pub fn progress(self, feat: Feat, now_ms: u64) -> (u64, u64) {
        let Self { records, relics, legacy, perks, challenges, lineage, .. } = self;
        Deeds { records, relics, legacy, perks, challenges, lineage, now_ms }.progress(feat)
    }

    /// Whether the hero has come far enough for `panel`.
    pub fn shows(self, panel: Panel, content: &Content) -> bool {
        self.records.revealed.contains(&panel) || content.reveals.values().all(|reveal| reveal.panel != panel)
    }
}
