//! Dungeons: found while fighting, then explored without input.

mod delve;
mod layout;

use bevy::ecs::prelude::*;

pub use delve::{Delve, Dungeons, boss_of, elite_of};
pub use layout::{Holds, Layout};

use super::schedules::{Aftermath, Schedules};

pub(super) fn plugin(schedules: &mut Schedules) {
    schedules.aftermath.add_systems(delve::advance_dungeons.in_set(Aftermath::Dungeon));
}
