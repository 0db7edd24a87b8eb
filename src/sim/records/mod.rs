//! What the hero has done over all runs, and the achievements and panels that come of it.

mod counts;
mod exploits;
mod feats;
mod unlocks;

use bevy::prelude::*;

pub use counts::{Loss, Records};
pub use feats::Achievements;
pub(super) use feats::{Achieved, Deeds};
pub use unlocks::{Unlock, Unlocks};

use super::schedules::{AfterCommand, Aftermath, AftermathStep, NewRun, NewRunStep, Pause, Review, ReviewStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Records>().init_resource::<Achievements>().init_resource::<Unlocks>();
    app.add_systems(Pause, counts::record_damage);
    app.add_systems(Aftermath, (counts::record_damage, counts::record_fight).chain().in_set(AftermathStep::Record));
    app.add_systems(Aftermath, feats::review_when_due.in_set(AftermathStep::Review));
    app.add_systems(
        Aftermath,
        exploits::award_exploits.run_if(exploits::has_boss_fallen).in_set(AftermathStep::Exploits),
    );
    app.add_systems(
        Review,
        (feats::award_achievements, unlocks::unlock_options, feats::reveal_panels).chain().in_set(ReviewStep::Feats),
    );
    app.add_systems(NewRun, feats::review_soon.in_set(NewRunStep::Hero));
    app.add_systems(AfterCommand, feats::review_soon);
}
