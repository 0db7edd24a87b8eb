//! The game while it is open: the mods, the hero being played, the wall clock and autosave, as a plugin each.
//!
//! The interface changes heroes, mods and settings only by sending requests. The time and the storage are
//! resources, so all of this is tested without a window or a real clock.

mod autosave;
mod away;
mod clock;
mod game;
mod heroes;
mod language;
mod library;
mod mods;
mod play;
mod safe_start;
mod settings;

use bevy::prelude::*;

pub use autosave::{Autosave, save_now};
pub use away::AwaySummary;
pub use clock::{WallClock, wall_clock_ms};
pub use game::{Game, LONGEST_AWAY_MS};
pub use heroes::{HeroChanged, HeroRequest, SlotsChanged};
pub use language::{ENGLISH, SystemLanguages};
pub use library::{Library, Listing};
pub use mods::{BaseErrors, ContentChanged, ModRequest, PackagesRead};
pub use play::{CatchUpBudget, CommandAnswered, PlayRequest};
pub use safe_start::clear_mark;
pub use settings::{ChangeSettings, Patches, Settings};

use crate::content::Package;
use crate::save::{SaveSlot, Store};

/// The steps of each frame, in `PreUpdate`, so that `States` and the screen follow them in the same frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum SessionStep {
    /// For whatever sets the [`WallClock`] and reads files.
    Outside,
    Settings,
    Mods,
    Heroes,
    Play,
    Autosave,
}

/// Where the player's data is kept. Without it the session does nothing.
#[derive(Resource, Deref)]
pub struct Storage(pub Box<dyn Store>);

impl Storage {
    /// The files of the slot with this number.
    pub fn slot(&self, slot: u32) -> SaveSlot<'_> {
        SaveSlot { store: &*self.0, slot }
    }

    /// The files of the installed mod with this name.
    pub fn installed_mod(&self, name: &str) -> Package {
        self.package(&library::key(name))
    }
}

/// What the player has yet to be told, oldest first.
#[derive(Resource, Default)]
pub struct Notices(pub Vec<String>);

/// Adds the whole session. It starts once there is a [`Storage`], and [`PackagesRead`] has brought a sound base game.
pub fn plugin(app: &mut App) {
    use SessionStep::*;
    app.init_resource::<Notices>();
    app.configure_sets(PreUpdate, (Settings, Mods, Heroes, Play, Autosave).chain().after(Outside));
    app.configure_sets(PreUpdate, (Settings, Mods).run_if(resource_exists::<Storage>));
    app.configure_sets(PreUpdate, Heroes.run_if(resource_exists::<Library>));
    app.add_plugins((
        clock::plugin,
        settings::plugin,
        mods::plugin,
        heroes::plugin,
        play::plugin,
        autosave::plugin,
        safe_start::plugin,
    ));
}
