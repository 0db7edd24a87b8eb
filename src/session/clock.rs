//! The wall clock, as the session sees it.

use std::time::Duration;

use bevy::prelude::*;

/// The time of this frame. The window sets it from the real clock, and tests as they please.
#[derive(Resource, Default)]
pub struct WallClock {
    /// Since 1970.
    pub now_ms: u64,
    /// Since the frame before.
    pub frame: Duration,
}

impl WallClock {
    /// Begins a frame at `now_ms`, which may be earlier than the last.
    pub fn set(&mut self, now_ms: u64) {
        self.frame = Duration::from_millis(now_ms.saturating_sub(self.now_ms));
        self.now_ms = now_ms;
    }
}

/// The real time, in milliseconds since 1970.
pub fn wall_clock_ms() -> u64 {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WallClock>();
}
