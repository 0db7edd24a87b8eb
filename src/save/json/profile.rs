//! `state.profile`.

use std::collections::{BTreeMap, BTreeSet};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::family::{SavedDeep, SavedLineage};
use super::items::{SavedInventory, SavedLoadouts};
use super::orders::{SavedChronicle, SavedOrders};
use super::progress::{SavedCampaign, SavedDungeons, SavedLegacy, SavedPerils, SavedRun};
use super::records::SavedRecords;
use super::tactics;
use crate::content::Id;
use crate::content::defs::{Automation, Class, Ground, Perk, Race, Relic, Slot, Style};
use crate::save::Seen;
use crate::sim::Profile;
use crate::sim::build::{Slotted, Tactics};
use crate::sim::hero::{Character, Experience, Wounds};
use crate::sim::legacy::{Challenges, Heirlooms, Perks};
use crate::sim::orders::{StandingRules, Wish};
use crate::sim::records::{Unlock, Unlocks};
use crate::sim::relics::Relics;
use crate::sim::story::{Discoveries, Discovery, Replays};

/// Everything about a hero that outlasts a fight.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedProfile {
    hero: SavedHero,
    tactics: BTreeMap<Style, Vec<Slotted>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    left_empty_at: BTreeMap<Style, u32>,
    inventory: SavedInventory,
    loadouts: SavedLoadouts,
    relics: BTreeMap<Id<Relic>, u32>,
    campaign: SavedCampaign,
    perils: SavedPerils,
    hunting: Option<Id<Ground>>,
    dungeons: SavedDungeons,
    #[serde(skip_serializing_if = "super::is_zero")]
    deep: SavedDeep,
    #[serde(skip_serializing_if = "super::is_zero")]
    lineage: SavedLineage,
    #[serde(skip_serializing_if = "super::is_zero")]
    unlocks: BTreeSet<Unlock>,
    legacy: SavedLegacy,
    perks: BTreeMap<Id<Perk>, u32>,
    paused: BTreeSet<Automation>,
    run: SavedRun,
    records: SavedRecords,
    orders: SavedOrders,
    wishes: Vec<Wish>,
    scrap_reserve: u32,
    leaves_new_bosses: bool,
    chronicle: SavedChronicle,
    discoveries: Vec<(Discovery, u64)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedHero {
    name: String,
    race: Id<Race>,
    class: Id<Class>,
    level: u32,
    xp: u64,
    /// In the order that `Attribute` lists them.
    attributes: [u32; 6],
    lost_points: u64,
    wounds: u64,
    heirloom_slots: Vec<Slot>,
    heirloom_level: u32,
}

impl SavedProfile {
    /// Takes the resources apart by name, so that a new one cannot be forgotten here.
    pub fn gather(profile: Profile, seen: Seen) -> Self {
        let Profile {
            hero: Character { name, race, class, level, attributes, lost_points, heirlooms },
            experience: Experience(xp),
            wounds: Wounds(wounds),
            equipment,
            tactics: Tactics(choices),
            loadouts,
            inventory,
            relics: Relics(relics),
            campaign,
            perils,
            dungeons,
            deep,
            boons,
            lineage,
            legacy,
            perks: Perks { levels },
            challenges: Challenges { current, completed, vow },
            unlocks: Unlocks(unlocks),
            run,
            records,
            achievements,
            orders,
            standing: StandingRules { wishes, scrap_reserve, leaves_new_bosses, prestige, paused },
            chronicle,
            discoveries: Discoveries(discoveries),
            // They are beside the state in the file.
            replays: _,
        } = profile;
        let (mut lists, mut left_empty_at) = (BTreeMap::new(), BTreeMap::new());
        for (style, choice) in choices {
            let (slots, level) = tactics::gather(choice);
            lists.insert(style, slots);
            left_empty_at.extend(level.map(|level| (style, level)));
        }
        Self {
            hero: SavedHero {
                name,
                race,
                class,
                level,
                xp,
                attributes: attributes.into_array(),
                lost_points,
                wounds,
                heirloom_slots: heirlooms.slots.iter().collect(),
                heirloom_level: heirlooms.level,
            },
            tactics: lists,
            left_empty_at,
            inventory: SavedInventory::gather(inventory, equipment),
            loadouts: loadouts.into(),
            relics,
            perils: perils.into(),
            hunting: campaign.hunting,
            campaign: campaign.into(),
            dungeons: dungeons.into(),
            deep: SavedDeep::gather(deep, boons),
            lineage: SavedLineage::gather(lineage, vow),
            unlocks,
            legacy: SavedLegacy::gather(legacy, prestige),
            perks: levels,
            paused: paused.into_iter().collect(),
            run: SavedRun::gather(run, current),
            records: SavedRecords::gather(records, achievements, completed, seen),
            orders: orders.into(),
            wishes,
            scrap_reserve,
            leaves_new_bosses,
            chronicle: chronicle.into(),
            discoveries: discoveries.into_iter().collect(),
        }
    }

    /// The reverse of [`Self::gather`].
    pub fn put_back(self, replays: Replays) -> (Profile, Seen) {
        let SavedHero { name, race, class, level, xp, attributes, lost_points, wounds, heirloom_slots, heirloom_level } =
            self.hero;
        let heirlooms = Heirlooms { slots: heirloom_slots.into_iter().collect(), level: heirloom_level };
        let (legacy, prestige) = self.legacy.put_back();
        let (inventory, equipment) = self.inventory.put_back();
        let (run, current) = self.run.put_back();
        let (records, achievements, completed, seen) = self.records.put_back();
        let (deep, boons) = self.deep.put_back();
        let (lineage, vow) = self.lineage.put_back(records.campaign_cleared_ms);
        let choices = (self.tactics.into_iter())
            .map(|(style, slots)| (style, tactics::put_back(slots, self.left_empty_at.get(&style).copied())));
        let profile = Profile {
            hero: Character {
                name,
                race,
                class,
                level,
                attributes: EnumMap::from_array(attributes),
                lost_points,
                heirlooms,
            },
            experience: Experience(xp),
            wounds: Wounds(wounds),
            equipment,
            tactics: Tactics(choices.collect()),
            loadouts: self.loadouts.into(),
            inventory,
            relics: Relics(self.relics),
            perils: self.perils.into(),
            campaign: self.campaign.put_back(self.hunting),
            dungeons: self.dungeons.into(),
            deep,
            boons,
            lineage,
            legacy,
            perks: Perks { levels: self.perks },
            challenges: Challenges { current, completed, vow },
            unlocks: Unlocks(self.unlocks),
            run,
            records,
            achievements,
            orders: self.orders.into(),
            standing: StandingRules {
                wishes: self.wishes,
                scrap_reserve: self.scrap_reserve,
                leaves_new_bosses: self.leaves_new_bosses,
                prestige,
                paused: self.paused.into_iter().collect(),
            },
            chronicle: self.chronicle.into(),
            discoveries: Discoveries(self.discoveries.into_iter().collect()),
            replays,
        };
        (profile, seen)
    }
}
