//! The rest after a fight, and the wounds that outlast it.

use bevy::prelude::*;

use super::Sheet;
use crate::content::defs::{Stat, Twist};
use crate::decimal::{Dec, dec};
use crate::sim::combat::{Fight, FightEnded, FightState, Health, Hero, Outcome};
use crate::sim::legacy::{Challenges, Run};
use crate::sim::{Clock, GameContent};

/// HP that will be missing when the next fight starts.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Wounds(pub u64);

impl Wounds {
    /// Restores this percent of the hero's maximum HP.
    pub(in crate::sim) fn heal(&mut self, percent: Dec, sheet: &Sheet) {
        self.0 = self.0.saturating_sub((sheet.stats[Stat::Hp] * percent.percent()).count());
    }
}

/// Starts the rest. Wounds last only after a win: in a dungeon, in the Deep, or where a rule forbids recovery.
pub fn start_recovery(
    mut ended: MessageReader<FightEnded>,
    content: GameContent,
    clock: Res<Clock>,
    sheet: Res<Sheet>,
    run: Res<Run>,
    challenges: Res<Challenges>,
    health: Single<&Health, With<Hero>>,
    mut wounds: ResMut<Wounds>,
    mut fight: ResMut<Fight>,
) {
    for ended in ended.read() {
        let missing = health.max - health.current;
        let has_just_levelled = run.last_level_ms == clock.now_ms;
        let lasting = if !ended.won {
            0
        } else if fight.encounter.keeps_wounds(&content)
            || (!has_just_levelled && challenges.has(Twist::NoRecovery, &content))
        {
            missing
        } else if let Some(breather) = ended.site.breather(&content) {
            missing - (dec(health.max) * breather.percent()).floor()
        } else {
            0
        };
        wounds.0 = lasting.max(0) as u64;
        fight.rest(sheet.recovery_seconds(&content), clock.now_ms);
    }
}

/// Walks out of the fight under way, if there is one, with neither a win nor a loss. The hero's wounds go along.
pub fn break_off(
    content: GameContent,
    clock: Res<Clock>,
    sheet: Res<Sheet>,
    health: Option<Single<&Health, With<Hero>>>,
    mut wounds: ResMut<Wounds>,
    mut fight: ResMut<Fight>,
) {
    if let Some(health) = health.filter(|_| fight.is_on()) {
        wounds.0 = (health.max - health.current).max(0) as u64;
        fight.rest(sheet.recovery_seconds(&content), clock.now_ms);
    }
    fight.state = FightState::Over(Outcome::Left);
}

/// Above ground the hero starts every fight whole, unless a challenge says otherwise.
pub fn shake_off_wounds(content: GameContent, challenges: Res<Challenges>, mut wounds: ResMut<Wounds>) {
    if !challenges.has(Twist::NoRecovery, &content) {
        wounds.0 = 0;
    }
}
