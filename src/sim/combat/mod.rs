//! Fights: combatants are entities, and small chained systems move them from instant to instant.

mod arena;
mod casting;
mod components;
mod effects;
mod fight;
mod spawn;
mod statuses;
mod timers;

use bevy::ecs::prelude::*;

pub use components::*;
pub use fight::*;
pub use statuses::{ActiveStatus, Statuses};

use super::schedules::{Muster, Schedules};

pub(super) fn plugin(schedules: &mut Schedules) {
    schedules.muster.add_systems(spawn::field_combatants.in_set(Muster::Field));
    schedules.field.add_systems(spawn::field_combatants.in_set(Muster::Field));
    schedules.exchange.add_systems((timers::fire_timers, arena::resolve_actions, timers::judge_fight).chain());
    schedules.summons.add_systems(spawn::admit_summons);
}
