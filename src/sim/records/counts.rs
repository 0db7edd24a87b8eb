//! Counts that no prestige or retirement resets.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::content::defs::{Boon, Interaction, Item, Mob, Panel, Relic, Vow, Zone};
use crate::sim::combat::{Encounter, EnemyKilled, Fight, FightEnded, FightState, HitLanded, Outcome, Source};
use crate::sim::legacy::Run;
use crate::sim::{Clock, Ledger, Tally};

/// The last fight that was lost, for saying why.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loss {
    pub at_ms: u64,
    pub encounter: Encounter,
    pub timed_out: bool,
    pub taken: Ledger,
}

/// Totals, bests and firsts.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub kills: u64,
    pub deaths: u64,
    /// Campaign bosses beaten.
    pub bosses: u64,
    pub xp: u64,
    /// Earned, since they were first counted.
    pub echoes: u64,
    pub levels_gained: u64,
    pub best_level: u32,
    pub best_cycle: u32,
    pub biggest_hit: u64,
    pub dungeons_found: u64,
    pub dungeons_cleared: u64,
    /// Those that waited until a later zone's took their place.
    pub dungeons_displaced: u64,
    pub descents: u64,
    /// The deepest that has been cleared.
    pub deepest_floor: u32,
    /// Those that a door has offered.
    pub boons_met: BTreeSet<Id<Boon>>,
    pub vows_kept: BTreeSet<Id<Vow>>,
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
    /// Wins towards the mastery of each relic.
    pub mastery: BTreeMap<Id<Relic>, u32>,
    /// How often perils have been called off after too many losses.
    pub perils_lifted: u64,
    /// The parts of the game that the hero's feats have unlocked.
    pub revealed: BTreeSet<Panel>,
    pub first_boss_ms: Option<u64>,
    pub first_prestige_ms: Option<u64>,
    pub prestige_5_ms: Option<u64>,
    pub campaign_cleared_ms: Option<u64>,
    /// The first fight to end after this is followed by a review.
    pub next_review_ms: u64,
}

impl Records {
    /// How often `mob` has been killed.
    pub fn slain_count(&self, mob: Id<Mob>) -> u64 {
        self.slain.get(&mob).copied().unwrap_or(0)
    }

    /// How many wins have counted towards the mastery of `relic`.
    pub fn mastery_of(&self, relic: Id<Relic>) -> u32 {
        self.mastery.get(&relic).copied().unwrap_or(0)
    }

    /// Whether the hero has killed `mob` or lost to it.
    pub fn has_met(&self, mob: Id<Mob>) -> bool {
        self.slain.contains_key(&mob) || self.lost_to.contains_key(&mob)
    }
}

/// Adds the hits that the hero has taken and dealt to the ledgers of the fight and the run.
///
/// It takes the messages away, because it runs both when a fight ends and when the clock stops.
pub fn record_damage(
    mut landed: ResMut<Messages<HitLanded>>,
    mut fight: ResMut<Fight>,
    mut run: ResMut<Run>,
    mut records: ResMut<Records>,
) {
    // Only such a fight can be an exploit.
    let has_boss = fight.encounter.boss().is_some();
    for HitLanded { by, target, source, ref hit, .. } in landed.drain() {
        if by.is_hero() {
            records.triggered.count_each(&hit.interactions);
        }
        if hit.damage <= 0 {
            continue;
        }
        if target.is_hero() {
            fight.taken.add(hit, source);
            run.taken.add(hit, source);
        } else if by.is_with_hero() && !target.is_with_hero() {
            let own = if by.is_hero() { source } else { Source::Ancestors };
            let source = by.foe.map_or(own, |ally| Source::Ally(ally.mob));
            run.dealt.add(hit, source);
            if has_boss {
                fight.note_dealt(hit, source);
            }
            records.biggest_hit = records.biggest_hit.max(hit.damage as u64);
        }
    }
}

/// Counts a fight's kills, and keeps the details of a loss.
pub fn record_fight(
    mut killed: MessageReader<EnemyKilled>,
    mut ended: MessageReader<FightEnded>,
    clock: Res<Clock>,
    fight: Res<Fight>,
    mut records: ResMut<Records>,
) {
    for kill in killed.read() {
        records.kills += 1;
        *records.slain.entry(kill.foe.mob).or_default() += 1;
    }
    for loss in ended.read().filter(|ended| !ended.won) {
        records.deaths += 1;
        *records.lost_to.entry(loss.foe.mob).or_default() += 1;
        records.last_loss = Some(Loss {
            at_ms: clock.now_ms,
            encounter: fight.encounter.clone(),
            timed_out: fight.state == FightState::Over(Outcome::TimedOut),
            taken: fight.taken.clone(),
        });
    }
}
