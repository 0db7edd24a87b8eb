//! Moving through the campaign: the boss-retry rule, retreat, gates and travel.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Spot;
use crate::content::defs::{Ground, Stat, Zone};
use crate::content::{Content, Id};
use crate::sim::combat::Site;
use crate::sim::play::{Board, Play};
use crate::sim::{Event, Profile, Refusal};

/// Where a hero who was driven back will return to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Retreat {
    pub from: Spot,
    pub kills_left: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    pub spot: Spot,
    /// The `order` of the spot's zone, to find the nearest one if its mod goes.
    zone_order: u32,
    /// The deepest subzone opened in each zone in this run.
    pub opened: BTreeMap<Id<Zone>, u32>,
    /// Towards the boss.
    pub kills: u32,
    /// Whether the boss here has won since the hero came, and so returns sooner.
    pub retrying: bool,
    /// In a row, to normal mobs or in a hunting ground.
    pub losses: u32,
    pub retreat: Option<Retreat>,
    /// Whether the player has asked not to call bosses.
    pub farming: bool,
    /// Of the endless zone, counted from 1.
    pub cycle: u32,
}

impl Campaign {
    pub(in crate::sim) fn new(content: &Content) -> Self {
        let mut campaign = Self { cycle: 1, ..Self::default() };
        campaign.arrive(Spot { zone: content.campaign()[0], depth: 1 }, content);
        campaign
    }

    /// Stands at `spot`, with the count and the requirement reset.
    pub fn arrive(&mut self, spot: Spot, content: &Content) {
        (self.spot, self.zone_order) = (spot, content.zones[spot.zone].order);
        (self.kills, self.retrying, self.losses, self.retreat) = (0, false, 0, None);
        self.open(spot);
    }

    fn open(&mut self, spot: Spot) {
        let deepest = self.opened.entry(spot.zone).or_default();
        *deepest = spot.depth.max(*deepest);
    }

    pub fn kills_needed(&self, content: &Content) -> u32 {
        let rules = &content.rules().campaign;
        if self.retrying { rules.kills_to_retry } else { rules.kills_to_boss }
    }

    pub(in crate::sim) fn end_retreat_soon(&mut self) {
        if let Some(retreat) = &mut self.retreat {
            retreat.kills_left = 0;
        }
    }

    /// Moves a hero whose subzone is gone to the nearest earlier one. Says whether it had to.
    pub(in crate::sim) fn fit_to(&mut self, content: &Content) -> bool {
        self.retreat = self.retreat.filter(|retreat| retreat.from.exists(content));
        if self.spot.exists(content) {
            return false;
        }
        let nearest = Spot::all(content)
            .rfind(|spot| spot.zone == self.spot.zone)
            .or_else(|| Spot::all(content).rfind(|spot| content.zones[spot.zone].order <= self.zone_order));
        self.arrive(nearest.unwrap_or(Spot { zone: content.campaign()[0], depth: 1 }), content);
        true
    }
}

impl Profile {
    /// Reaching a zone opens all before it, so a zone that a mod puts there is open too.
    pub fn is_open(&self, spot: Spot, content: &Content) -> bool {
        let opened = &self.campaign.opened;
        let mut later_zones = content.campaign().iter().skip_while(|&&zone| zone != spot.zone).skip(1);
        spot.exists(content)
            && content.zones[spot.zone].rank <= self.legacy.rank
            && (opened.get(&spot.zone).is_some_and(|&deepest| spot.depth <= deepest)
                || later_zones.any(|zone| opened.contains_key(zone)))
    }

    pub fn is_ground_open(&self, ground: Id<Ground>, content: &Content) -> bool {
        content.grounds.get(ground).is_some_and(|ground| {
            ground.rank <= self.legacy.rank && ground.after.is_none_or(|zone| self.records.reached.contains(&zone))
        })
    }

    /// Where beating the boss at `spot` leads; `None` at a prestige gate or the very end.
    pub fn way_on(&self, spot: Spot, content: &Content) -> Option<Spot> {
        let is_open = |next: &Spot| content.zones[next.zone].rank <= self.legacy.rank;
        let new_cycle = content.zones[spot.zone].cycle_growth.map(|_| Spot { depth: 1, ..spot });
        spot.next(content).filter(is_open).or(new_cycle)
    }
}

pub fn advance_campaign(mut board: ResMut<Board>) {
    let mut play = board.play();
    match play.fight.encounter.site {
        Site::Campaign => play.finish_campaign_fight(),
        Site::Ground(ground) => play.finish_hunt(ground),
        Site::Dungeon => {}
    }
}

impl Play<'_> {
    fn finish_campaign_fight(&mut self) {
        let (content, foe) = (self.content, self.fight.encounter.foes[0]);
        let (place, mob) = (self.profile.campaign.spot.place(content), foe.mob);
        match (foe.rank.is_boss(), self.fight.is_won()) {
            (false, true) => {
                self.tell(Event::MobKilled { place, mob });
                self.count_kill();
            }
            (false, false) => {
                self.tell(Event::LostToMob { place, mob });
                self.count_loss();
            }
            (true, true) => {
                self.tell(Event::BossDefeated { place, mob });
                self.pass_boss();
            }
            (true, false) => {
                self.tell(Event::LostToBoss { place, mob });
                (self.profile.campaign.kills, self.profile.campaign.retrying) = (0, true);
            }
        }
    }

    fn count_kill(&mut self) {
        let (content, profile) = (self.content, &*self.profile);
        let (spot, needed) = (profile.campaign.spot, profile.campaign.kills_needed(content));
        let was_trivial = self.now_ms - self.fight.started_ms <= self.sheet.stats[Stat::Hurry].millis()
            && self.sheet.stats[Stat::Hurry].is_positive();
        let hurries = was_trivial
            && !profile.campaign.retrying
            && profile.records.slain_count(spot.subzone(content).boss) > 0
            && profile.way_on(spot, content).is_some();
        let campaign = &mut self.profile.campaign;
        campaign.kills = if hurries { needed } else { campaign.kills.saturating_add(1).min(needed) };
        campaign.losses = 0;
        if let Some(retreat) = &mut campaign.retreat {
            retreat.kills_left = retreat.kills_left.saturating_sub(1);
            if retreat.kills_left == 0 {
                let back = retreat.from;
                self.move_to(back);
            }
        }
    }

    /// Counts a loss in a row, and says whether it is the one that sends the hero back.
    fn is_driven_back(&mut self) -> bool {
        let limit = self.content.rules().campaign.losses_to_retreat;
        let losses = &mut self.profile.campaign.losses;
        *losses = losses.saturating_add(1) % limit;
        *losses == 0
    }

    fn count_loss(&mut self) {
        let (content, from) = (self.content, self.profile.campaign.spot);
        if self.is_driven_back()
            && let Some(back) = from.previous(content)
        {
            self.tell(Event::Retreated);
            self.move_to(back);
            self.profile.campaign.retreat =
                Some(Retreat { from, kills_left: content.rules().campaign.kills_to_return });
        }
    }

    fn pass_boss(&mut self) {
        let (content, now_ms, spot) = (self.content, self.now_ms, self.profile.campaign.spot);
        let profile = &mut *self.profile;
        (profile.campaign.kills, profile.campaign.retrying, profile.campaign.losses) = (0, false, 0);
        profile.records.bosses += 1;
        profile.records.first_boss_ms.get_or_insert(now_ms);
        let next = profile.way_on(spot, content);
        if spot.is_last_of_zone(content) {
            if next.is_some_and(|next| next.zone == spot.zone) {
                profile.campaign.cycle = profile.campaign.cycle.saturating_add(1);
                profile.records.best_cycle = profile.records.best_cycle.max(profile.campaign.cycle);
            }
            if content.zones[spot.zone].ending.is_some() && profile.records.campaign_cleared_ms.is_none() {
                profile.records.campaign_cleared_ms = Some(now_ms);
                self.tell(Event::CampaignCleared);
            }
            self.complete_challenge_at(spot.zone);
        }
        match next {
            Some(next) if self.profile.campaign.farming => self.profile.campaign.open(next),
            Some(next) => self.move_to(next),
            None => {}
        }
    }

    pub(super) fn move_to(&mut self, spot: Spot) {
        let content = self.content;
        let profile = &mut *self.profile;
        profile.campaign.arrive(spot, content);
        profile.records.reached.insert(spot.zone);
        if content.zones[spot.zone].cycle_growth.is_some() {
            profile.records.best_cycle = profile.records.best_cycle.max(profile.campaign.cycle);
        }
        self.tell(Event::Travelled { place: spot.place(content) });
    }

    fn finish_hunt(&mut self, ground: Id<Ground>) {
        if self.fight.is_won() {
            self.profile.campaign.losses = 0;
            return self.tell(Event::HuntWon { ground });
        }
        self.tell(Event::HuntLost { ground });
        if self.is_driven_back() {
            self.profile.hunting = None;
            self.tell(Event::Retreated);
        }
    }

    /// Leaves the fight, and any dungeon, for a hunting ground or the campaign.
    pub(super) fn set_out(&mut self, hunting: Option<Id<Ground>>) {
        self.break_off();
        self.shake_off_wounds();
        (self.profile.hunting, self.profile.dungeons.current, self.profile.campaign.losses) = (hunting, None, 0);
    }

    pub(in crate::sim) fn travel(&mut self, spot: Spot) -> Result<(), Refusal> {
        let is_new = spot != self.profile.campaign.spot;
        if is_new && !self.profile.is_open(spot, self.content) {
            return Err(Refusal::NotOpen);
        }
        if is_new || self.profile.hunting.is_some() || self.profile.dungeons.current.is_some() {
            self.set_out(None);
        }
        if is_new {
            self.move_to(spot);
        }
        self.profile.campaign.retreat = None;
        Ok(())
    }

    pub(in crate::sim) fn hunt(&mut self, ground: Id<Ground>) -> Result<(), Refusal> {
        if !self.profile.is_ground_open(ground, self.content) {
            return Err(Refusal::NotOpen);
        }
        self.set_out(Some(ground));
        self.tell(Event::HuntBegan { ground });
        Ok(())
    }
}
