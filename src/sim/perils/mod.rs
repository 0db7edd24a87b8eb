//! Perils: dangers that the player adds to a place, for more reward.

mod choosing;
mod fights;

use bevy::prelude::*;

pub use choosing::{Area, Perils};
pub(super) use choosing::{is_peril_open, set_perils};

use super::schedules::{Aftermath, AftermathStep, ChooseFight, ChooseStep, NewRun, NewRunStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Perils>();
    app.add_systems(ChooseFight, fights::imperil_fight.in_set(ChooseStep::Perils));
    app.add_systems(Aftermath, fights::lift_after_losses.in_set(AftermathStep::Perils));
    app.add_systems(NewRun, choosing::lift_all.in_set(NewRunStep::Campaign));
}
