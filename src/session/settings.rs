//! The player's preferences, shared by all heroes.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Autosave, SessionStep, Storage};
use crate::save::SLOTS;
use crate::words::NumberFormat;

const KEY: &str = "settings.json";

/// The changed fields of each entry, as a patch writes them, by section and id.
pub type Patches = BTreeMap<String, BTreeMap<String, Vec<String>>>;

/// Written to storage whenever it changes.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub scale: f32,
    pub reduced_motion: bool,
    /// Frames a second.
    pub frame_cap: u32,
    pub numbers: NumberFormat,
    /// A code such as `de`; `None` to follow the system.
    pub language: Option<String>,
    /// From 0 to 100.
    pub music_volume: u32,
    /// From 0 to 100.
    pub effects_volume: u32,
    pub muted: bool,
    pub fullscreen: bool,
    /// Whether the desktop's window is a strip with only the fight and the goal.
    pub compact: bool,
    pub strip_on_top: bool,
    /// When the hero is stuck, and the window is behind others.
    pub asks_for_attention: bool,
    /// Whether a hero has ever left as a file or as text.
    pub has_exported: bool,
    /// The hero who was played last.
    pub slot: u32,
    /// File names of installed mods.
    pub mods_off: Vec<String>,
    /// The edits in the Workshop that are not a mod yet.
    pub workshop_draft: Patches,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scale: 1.0,
            reduced_motion: false,
            frame_cap: 60,
            numbers: NumberFormat::default(),
            language: None,
            music_volume: 60,
            effects_volume: 60,
            muted: false,
            fullscreen: false,
            compact: false,
            strip_on_top: true,
            asks_for_attention: true,
            has_exported: false,
            slot: *SLOTS.start(),
            mods_off: Vec::new(),
            workshop_draft: Patches::new(),
        }
    }
}

impl Settings {
    /// `name` is the mod's file.
    pub(super) fn turn_mod(&mut self, name: String, on: bool) {
        self.mods_off.retain(|other| *other != name);
        if !on {
            self.mods_off.push(name);
        }
    }
}

/// The player has chosen these settings.
#[derive(Message, Clone, Debug)]
pub struct ChangeSettings(pub Settings);

/// Settings that cannot be read are not worth keeping the player from the game.
fn load_settings(storage: If<Res<Storage>>, mut settings: ResMut<Settings>) {
    let read = || serde_json::from_str(crate::content::text(&storage.read(KEY).ok()??).ok()?).ok();
    let stored: Settings = read().unwrap_or_default();
    *settings = Settings {
        scale: stored.scale.clamp(0.5, 3.0),
        frame_cap: stored.frame_cap.clamp(5, 240),
        music_volume: stored.music_volume.min(100),
        effects_volume: stored.effects_volume.min(100),
        slot: stored.slot.clamp(*SLOTS.start(), *SLOTS.end()),
        ..stored
    };
}

fn change_settings(mut changes: MessageReader<ChangeSettings>, mut settings: ResMut<Settings>) {
    for ChangeSettings(chosen) in changes.read() {
        settings.clone_from(chosen);
    }
}

fn save_settings(settings: Res<Settings>, storage: If<Res<Storage>>, mut autosave: ResMut<Autosave>) {
    // Nothing is written for the defaults, so a file that could not be read stays until the player chooses.
    if settings.is_changed() && !(settings.is_added() && *settings == Settings::default()) {
        let json = serde_json::to_vec_pretty(&*settings).expect("settings are plain data");
        if let Err(error) = storage.write(KEY, &json) {
            autosave.failure = Some(error.to_string());
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().add_message::<ChangeSettings>();
    app.add_systems(Startup, load_settings);
    app.add_systems(PreUpdate, change_settings.in_set(SessionStep::Settings));
    app.add_systems(PreUpdate, save_settings.after(SessionStep::Autosave));
}
