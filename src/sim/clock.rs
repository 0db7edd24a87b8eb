//! Game time.

use bevy::prelude::*;

/// A minute, in the unit of the game's clock.
pub const MINUTE_MS: u64 = 60_000;
/// An hour, in the unit of the game's clock.
pub const HOUR_MS: u64 = 60 * MINUTE_MS;
/// A day, in the unit of the game's clock.
pub const DAY_MS: u64 = 24 * HOUR_MS;

/// The time since the hero was made. Only [`Sim`](super::Sim) moves it.
#[derive(Resource, Default)]
pub struct Clock {
    pub now_ms: u64,
}
