//! What is kept so that a player who was away can read how it went, and watch the great fights.
//!
//! Nothing here changes how the game goes.

mod chronicle;
mod discoveries;
mod replays;
mod walls;

use bevy::prelude::*;

pub use chronicle::{Chronicle, Milestone};
pub use discoveries::{Discoveries, Discovery};
pub use replays::{Finish, Opening, Replay, Replays};
pub use walls::{Obstacle, Wall};

use super::schedules::{Aftermath, AftermathStep, Review, ReviewStep, SetUpFight, SetUpStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chronicle>().init_resource::<Discoveries>().init_resource::<Replays>();
    app.add_systems(SetUpFight, replays::note_opening.run_if(replays::is_great_fight).in_set(SetUpStep::Story));
    app.add_systems(Aftermath, replays::keep_replay.run_if(replays::is_great_fight).in_set(AftermathStep::Story));
    app.add_systems(Review, (discoveries::discover, walls::watch_wall).chain().in_set(ReviewStep::Story));
}
