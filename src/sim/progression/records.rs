//! What the hero has done, over all runs.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::content::defs::{Achievement, Challenge, Interaction, Item, Mob, Panel, Zone};
use crate::sim::combat::{Encounter, Ledger, Outcome, Stage, Tally};
use crate::sim::play::Board;

/// Totals stop here, where JSON readers still hold whole numbers exactly.
pub const LARGEST_COUNT: u64 = 1 << 53;

/// The last fight that was lost, for saying why.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loss {
    pub at_ms: u64,
    pub encounter: Encounter,
    pub timed_out: bool,
    pub taken: Ledger,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub kills: u64,
    pub deaths: u64,
    /// Campaign bosses beaten.
    pub bosses: u64,
    pub xp: u64,
    pub levels_gained: u64,
    pub best_level: u32,
    pub best_cycle: u32,
    pub biggest_hit: u64,
    pub dungeons_found: u64,
    pub dungeons_cleared: u64,
    pub items_found: u64,
    pub items_salvaged: u64,
    pub forged: u64,
    pub slain: BTreeMap<Id<Mob>, u64>,
    /// Lost fights, by the strongest enemy in them.
    pub lost_to: BTreeMap<Id<Mob>, u64>,
    pub last_loss: Option<Loss>,
    pub triggered: Tally<Id<Interaction>>,
    pub reached: BTreeSet<Id<Zone>>,
    pub named_items: BTreeSet<Id<Item>>,
    pub challenges: BTreeSet<Id<Challenge>>,
    /// With when each was earned.
    pub achievements: BTreeMap<Id<Achievement>, u64>,
    pub revealed: BTreeSet<Panel>,
    /// Panels that the player has opened.
    pub seen: BTreeSet<Panel>,
    pub ending_seen: bool,
    pub first_boss_ms: Option<u64>,
    pub first_prestige_ms: Option<u64>,
    pub prestige_5_ms: Option<u64>,
    pub campaign_cleared_ms: Option<u64>,
    pub(in crate::sim) next_review_ms: u64,
}

impl Records {
    pub fn slain_count(&self, mob: Id<Mob>) -> u64 {
        self.slain.get(&mob).copied().unwrap_or(0)
    }

    pub fn has_met(&self, mob: Id<Mob>) -> bool {
        self.slain.contains_key(&mob) || self.lost_to.contains_key(&mob)
    }
}

pub fn record_fight(mut board: ResMut<Board>) {
    let play = board.play();
    let (at_ms, fight, records) = (play.now_ms, &*play.fight, &mut play.profile.records);
    for foe in &fight.slain {
        records.kills += 1;
        *records.slain.entry(foe.mob).or_default() += 1;
    }
    if !fight.is_won() {
        records.deaths += 1;
        *records.lost_to.entry(fight.encounter.boss().unwrap_or(fight.encounter.foes[0]).mob).or_default() += 1;
        records.last_loss = Some(Loss {
            at_ms,
            encounter: fight.encounter.clone(),
            timed_out: fight.stage == Stage::Over(Outcome::TimedOut),
            taken: fight.taken.clone(),
        });
    }
}
