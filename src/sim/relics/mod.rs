//! Relics: earning them, mastering them and raising their tiers. Which are worn is part of the build.

mod collection;
mod earning;

use bevy::prelude::*;

pub use collection::{Relics, slots_for};
pub(super) use collection::{grant_tier, raise_relic};

use super::schedules::{Aftermath, AftermathStep, Review, ReviewStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Relics>();
    app.add_systems(
        Aftermath,
        (earning::count_mastery, earning::claim_from_the_fallen).chain().in_set(AftermathStep::Relics),
    );
    app.add_systems(Review, earning::claim_all_earned.in_set(ReviewStep::Relics));
}
