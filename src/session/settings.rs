//! The player's preferences, shared by all heroes.

use std::io;

use serde::{Deserialize, Serialize};

use crate::save::{SLOTS, Store};
use crate::words::NumberFormat;

const KEY: &str = "settings.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub scale: f32,
    pub reduced_motion: bool,
    /// Frames a second.
    pub frame_cap: u32,
    pub numbers: NumberFormat,
    /// The hero who was played last.
    pub slot: u32,
    /// File names of installed mods.
    pub mods_off: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scale: 1.0,
            reduced_motion: false,
            frame_cap: 60,
            numbers: NumberFormat::default(),
            slot: *SLOTS.start(),
            mods_off: Vec::new(),
        }
    }
}

impl Settings {
    /// Settings that cannot be read are not worth keeping the player from the game.
    pub(super) fn load(store: &dyn Store) -> Self {
        let read = || serde_json::from_str(crate::content::text(&store.read(KEY).ok()??).ok()?).ok();
        let settings: Self = read().unwrap_or_default();
        Self {
            scale: settings.scale.clamp(0.5, 3.0),
            frame_cap: settings.frame_cap.clamp(5, 240),
            slot: settings.slot.clamp(*SLOTS.start(), *SLOTS.end()),
            ..settings
        }
    }

    pub(super) fn save(&self, store: &dyn Store) -> io::Result<()> {
        store.write(KEY, &serde_json::to_vec_pretty(self)?)
    }
}
