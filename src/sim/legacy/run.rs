//! The time since the last prestige or challenge began.

use bevy::prelude::*;

use super::Legacy;
use crate::content::Id;
use crate::content::defs::{Challenge, Class, Race};
use crate::sim::hero::Character;
use crate::sim::schedules::NewRun;
use crate::sim::{Clock, Ledger};

// Both keep a save the same size however long the game is played.
const PAST_RUNS_KEPT: usize = 5;
const CURVE_POINTS_KEPT: usize = 32;

/// How this run has gone.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Run {
    pub started_ms: u64,
    pub last_level_ms: u64,
    /// Levels, each with the seconds into the run at which it came.
    pub levels: Vec<(u32, u64)>,
    pub dealt: Ledger,
    pub taken: Ledger,
}

impl Run {
    /// Adds a point to the run's chart, and thins the chart where it is most crowded.
    pub(in crate::sim) fn note_level(&mut self, level: u32, now_ms: u64) {
        self.last_level_ms = now_ms;
        self.levels.push((level, (now_ms - self.started_ms) / 1000));
        if self.levels.len() > CURVE_POINTS_KEPT {
            let gap_around = |index: &usize| self.levels[index + 1].0.abs_diff(self.levels[index - 1].0);
            let most_crowded = (1..self.levels.len() - 1).min_by_key(gap_around);
            self.levels.remove(most_crowded.unwrap_or(0));
        }
    }
}

/// This run is over, and the next begins like this.
#[derive(Message)]
pub struct RunEnded {
    /// Whether it earns a rank and echoes.
    pub is_prestige: bool,
    pub race: Id<Race>,
    pub class: Id<Class>,
    pub is_new_class: bool,
    pub challenge: Option<Id<Challenge>>,
}

impl RunEnded {
    /// A prestige, after which `hero` is of this race and class.
    pub(super) fn prestige(hero: &Character, (race, class): (Id<Race>, Id<Class>)) -> Self {
        Self { is_prestige: true, race, class, is_new_class: class != hero.class, challenge: None }
    }

    /// Has `NewRun` start the hero over.
    pub(in crate::sim) fn start_next(self, commands: &mut Commands) {
        commands.write_message(self);
        commands.run_schedule(NewRun);
    }
}

/// Keeps the run's levels for the charts, and opens a new one.
pub fn close_run(clock: Res<Clock>, mut run: ResMut<Run>, mut legacy: ResMut<Legacy>) {
    let new = Run { started_ms: clock.now_ms, last_level_ms: clock.now_ms, ..default() };
    let old = std::mem::replace(&mut *run, new);
    let Legacy { rank, past_runs, .. } = &mut *legacy;
    past_runs.extend((!old.levels.is_empty()).then_some((*rank, old.levels)));
    past_runs.drain(..past_runs.len().saturating_sub(PAST_RUNS_KEPT));
}
