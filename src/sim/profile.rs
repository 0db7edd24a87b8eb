//! Everything about a hero that outlasts a fight.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::dungeon::Dungeons;
use super::hero::{Hero, Tactics};
use super::loot::{Inventory, Loadouts};
use super::progression::{Campaign, Legacy, Records, Run};
use crate::content::defs::{Automation, Class, Ground, Perk, Race, Twist};
use crate::content::{Content, Id};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub hero: Hero,
    pub tactics: Tactics,
    pub inventory: Inventory,
    pub loadouts: Loadouts,
    pub campaign: Campaign,
    /// The hunting ground that the hero is in.
    pub hunting: Option<Id<Ground>>,
    pub dungeons: Dungeons,
    pub legacy: Legacy,
    pub perks: BTreeMap<Id<Perk>, u32>,
    /// Automation that the player owns but has switched off.
    pub paused: BTreeSet<Automation>,
    pub run: Run,
    pub records: Records,
}

impl Profile {
    /// A level 1 hero at the start of the campaign, with no race, class or items.
    pub fn bare(content: &Content) -> Self {
        let mut profile = Self {
            hero: Hero::new(content, String::new(), Id::default(), Id::default()),
            campaign: Campaign::new(content),
            ..Self::default()
        };
        profile.records.reached.insert(profile.campaign.spot.zone);
        profile
    }

    pub fn new(content: &Content, name: &str, race: Id<Race>, class: Id<Class>) -> Self {
        let style = content.classes.get(class).map(|class| class.style).unwrap_or_default();
        Self {
            hero: Hero::new(content, name.to_owned(), race, class),
            inventory: Inventory::starting(content, style),
            ..Self::bare(content)
        }
    }

    /// The changed rules of the challenge under way.
    pub fn twists<'a>(&self, content: &'a Content) -> &'a [Twist] {
        self.run.challenge.and_then(|id| content.challenges.get(id)).map_or(&[], |challenge| &challenge.twists)
    }

    pub fn perk_level(&self, perk: Id<Perk>) -> u32 {
        self.perks.get(&perk).copied().unwrap_or(0)
    }
}
