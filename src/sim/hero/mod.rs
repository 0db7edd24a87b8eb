//! The hero: levels, attributes, abilities, and the sheet of stats that they add up to.

mod levels;
mod sheet;
mod tactics;

use bevy::ecs::prelude::*;

pub use levels::Hero;
pub use sheet::{Origin, Sheet};
pub use tactics::{Slotted, Tactics};

use super::schedules::{Aftermath, Schedules};

pub(super) fn plugin(schedules: &mut Schedules) {
    schedules
        .aftermath
        .add_systems((levels::grant_xp.in_set(Aftermath::Xp), levels::start_recovery.in_set(Aftermath::Recover)));
}
