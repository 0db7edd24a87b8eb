//! Game time.

use bevy::prelude::*;

/// An hour, in the unit of the game's clock.
pub const HOUR_MS: u64 = 3_600_000;
/// A day, in the unit of the game's clock.
pub const DAY_MS: u64 = 24 * HOUR_MS;

/// The time since the hero was made. Only [`Sim`](super::Sim) moves it.
#[derive(Resource, Default)]
pub struct Clock {
    pub now_ms: u64,
}
