//! Gear that stays on through a prestige.

use bevy::prelude::*;
use enumset::EnumSet;

use super::{Challenges, Legacy, Perks};
use crate::content::Content;
use crate::content::defs::Slot;
use crate::sim::GameContent;
use crate::sim::hero::Character;

/// In these slots the hero can wear all that they could in an earlier run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heirlooms {
    pub slots: EnumSet<Slot>,
    /// The highest level of the latest runs.
    pub level: u32,
}

impl Heirlooms {
    /// A challenge is met without them.
    pub(in crate::sim) fn new(perks: &Perks, legacy: &Legacy, challenges: &Challenges, content: &Content) -> Self {
        let owned = content.perks.iter().filter(|&(id, _)| perks.level(id) > 0);
        let slots: EnumSet<Slot> = owned.flat_map(|(_, perk)| perk.heirlooms.iter().copied()).collect();
        if slots.is_empty() || challenges.under_way(content).is_some() {
            return Self::default();
        }
        let last_levels = legacy.past_runs.iter().filter_map(|(_, levels)| levels.last());
        Self { slots, level: last_levels.map(|&(level, _)| level).max().unwrap_or(0) }
    }
}

/// Runs as a run begins, a challenge ends, or a perk is bought.
pub fn inherit(
    content: GameContent,
    perks: Res<Perks>,
    legacy: Res<Legacy>,
    challenges: Res<Challenges>,
    mut hero: ResMut<Character>,
) {
    hero.heirlooms = Heirlooms::new(&perks, &legacy, &challenges, &content);
}
