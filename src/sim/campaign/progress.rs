//! How far along the road the hero is in this run.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::CampaignPlace;
use crate::content::defs::{Automation, Ground, Mob, Zone};
use crate::content::{Content, Id};
use crate::sim::hero::Sheet;
use crate::sim::orders::StandingRules;
use crate::sim::records::Records;

/// Where a hero who was driven back will return to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Retreat {
    pub from: CampaignPlace,
    pub kills_left: u32,
}

/// Where the hero stood when its mod went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LostPlace {
    place: CampaignPlace,
    kills: u32,
    retrying: bool,
}

/// The hero's place, and the counts that decide what comes next there.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    pub place: CampaignPlace,
    /// The `order` of the place's zone, to find the nearest one if its mod goes.
    pub zone_order: u32,
    /// The deepest subzone opened in each zone in this run.
    pub opened: BTreeMap<Id<Zone>, u32>,
    /// Towards the boss.
    pub kills: u32,
    /// Whether the boss here has won since the hero came, and so returns sooner.
    pub retrying: bool,
    /// What Caution last made of it.
    pub is_worth_calling: Option<bool>,
    /// Whether the player has called it, though new bosses are left to wait.
    pub is_called: bool,
    /// In a row, to normal mobs or in a hunting ground.
    pub losses: u32,
    pub retreat: Option<Retreat>,
    /// Whether the player has asked not to call bosses.
    pub farming: bool,
    /// Of the endless zone, counted from 1.
    pub cycle: u32,
    /// The hunting ground that the hero has left the road for.
    pub hunting: Option<Id<Ground>>,
    /// The leader of the one family that is hunted there.
    pub quarry: Option<Id<Mob>>,
    /// To go back to when their mods return.
    pub lost_places: Vec<LostPlace>,
    /// Likewise.
    pub lost_ground: Option<Id<Ground>>,
}

impl Campaign {
    /// At the start of the road.
    pub(in crate::sim) fn new(content: &Content) -> Self {
        let mut campaign = Self { cycle: 1, ..default() };
        campaign.arrive(CampaignPlace::first(content), content);
        campaign
    }

    /// Stands at `place`, with every count reset.
    pub fn arrive(&mut self, place: CampaignPlace, content: &Content) {
        self.place = place;
        self.zone_order = content.zones[place.zone].order;
        self.kills = 0;
        self.retrying = false;
        self.is_worth_calling = None;
        self.is_called = false;
        self.losses = 0;
        self.retreat = None;
        self.open(place);
    }

    /// Lets the hero travel to `place`, and to the subzones before it.
    pub(super) fn open(&mut self, place: CampaignPlace) {
        let deepest = self.opened.entry(place.zone).or_default();
        *deepest = place.depth.max(*deepest);
    }

    /// Reaching a zone opens all before it, so a zone that a mod puts there is open too.
    pub(in crate::sim) fn is_open(&self, place: CampaignPlace, rank: u32, content: &Content) -> bool {
        let mut later_zones = content.campaign().iter().skip_while(|&&zone| zone != place.zone).skip(1);
        place.exists(content)
            && content.zones[place.zone].rank <= rank
            && (self.opened.get(&place.zone).is_some_and(|&deepest| place.depth <= deepest)
                || later_zones.any(|zone| self.opened.contains_key(zone)))
    }

    /// How many kills bring the boss.
    pub fn kills_needed(&self, content: &Content) -> u32 {
        let rules = &content.rules().campaign;
        if self.retrying { rules.kills_to_retry } else { rules.kills_to_boss }
    }

    /// Whether the hero has the kills for the boss, and wants it.
    pub fn is_boss_due(&self, content: &Content) -> bool {
        self.kills >= self.kills_needed(content) && !self.farming && self.hunting.is_none() && self.retreat.is_none()
    }

    /// Whether Caution has the hero grow stronger before calling the boss again.
    pub fn is_held_back(&self, sheet: &Sheet) -> bool {
        self.retrying && self.is_worth_calling == Some(false) && sheet.automates(Automation::Caution)
    }

    /// Whether the boss is a new one that waits for the player's call.
    pub(in crate::sim) fn leaves_boss(&self, standing: &StandingRules, records: &Records, content: &Content) -> bool {
        standing.leaves_new_bosses && !self.is_called && !records.has_met(self.place.subzone(content).boss)
    }

    /// Starts the count again, towards the smaller `kills_to_retry`.
    pub(super) fn await_boss_again(&mut self) {
        self.kills = 0;
        self.retrying = true;
    }

    /// The player has chosen where to be, so no mod's return will move the hero.
    pub(super) fn forget_lost_places(&mut self) {
        self.lost_places.clear();
        self.lost_ground = None;
    }

    /// Goes back to a place whose mod has returned, unless the hero has got past it. Gives whether that was a move.
    fn return_to_lost_place(&mut self, content: &Content) -> bool {
        let lost = self
            .lost_places
            .extract_if(.., |lost| lost.place.exists(content))
            .max_by_key(|lost| content.zones[lost.place.zone].order);
        let Some(lost) = lost.filter(|lost| self.zone_order <= content.zones[lost.place.zone].order) else {
            return false;
        };
        self.arrive(lost.place, content);
        self.kills = lost.kills;
        self.retrying = lost.retrying;
        true
    }

    /// Counts a loss in a row, and gives whether it is the one that sends the hero back.
    pub(super) fn lose(&mut self, content: &Content) -> bool {
        self.losses = self.losses.saturating_add(1) % content.rules().campaign.losses_to_retreat;
        self.losses == 0
    }

    /// For when the hero has grown stronger: the next kill leads back to where the retreat began.
    pub(in crate::sim) fn end_retreat_soon(&mut self) {
        if let Some(retreat) = &mut self.retreat {
            retreat.kills_left = 0;
        }
    }

    /// Moves a hero whose subzone is gone to the nearest earlier one, and back when it returns. Gives whether it did.
    pub(in crate::sim) fn fit_to(&mut self, content: &Content) -> bool {
        if let Some(ground) = self.hunting.or(self.lost_ground) {
            let exists = content.grounds.contains(ground);
            self.hunting = exists.then_some(ground);
            self.lost_ground = (!exists).then_some(ground);
        }
        let has_returned = self.return_to_lost_place(content);
        self.retreat = self.retreat.filter(|retreat| retreat.from.exists(content));
        if self.place.exists(content) {
            return has_returned;
        }
        self.lost_places.retain(|lost| lost.place.zone != self.place.zone);
        self.lost_places.push(LostPlace { place: self.place, kills: self.kills, retrying: self.retrying });
        let nearest = CampaignPlace::all(content)
            .rfind(|place| place.zone == self.place.zone)
            .or_else(|| CampaignPlace::all(content).rfind(|place| content.zones[place.zone].order <= self.zone_order));
        self.arrive(nearest.unwrap_or(CampaignPlace::first(content)), content);
        true
    }
}
