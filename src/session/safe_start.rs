//! A way in past a mod that crashes the game.
//!
//! A mark is stored while installed mods are being loaded and first drawn. A start that finds it still there goes
//! without them.

use bevy::prelude::*;

use super::{Notices, Settings, Storage, library};

/// The page writes it too, in `web/src/start.js`.
const MARK: &str = "loading-mods";
const FRAMES_ON_TRIAL: u32 = 3;

/// How many more frames have to pass before the mods are trusted.
#[derive(Resource, Default)]
pub struct Trial(u32);

impl Trial {
    /// Call it before mods are loaded.
    pub(super) fn begin(&mut self, storage: &Storage) {
        if !library::installed(storage).is_empty() {
            // With a full store there is no mark, and the game starts as it would without this.
            storage.write(MARK, b"").ok();
        }
        self.0 = FRAMES_ON_TRIAL;
    }
}

fn end_trial(storage: If<Res<Storage>>, mut trial: ResMut<Trial>) {
    if trial.0 == 1 {
        storage.remove(MARK).ok();
    }
    trial.0 = trial.0.saturating_sub(1);
}

/// A game that is closed has not crashed.
pub fn clear_mark(storage: If<Res<Storage>>) {
    storage.remove(MARK).ok();
}

#[derive(Resource)]
struct WentWithoutMods;

fn go_without_mods(storage: If<Res<Storage>>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let installed = library::installed(&storage);
    let is_any_on = installed.iter().any(|name| !settings.mods_off.contains(name));
    if is_any_on && matches!(storage.read(MARK), Ok(Some(_))) {
        settings.mods_off = installed;
        commands.insert_resource(WentWithoutMods);
    }
}

/// Only once the game has loaded, and so knows the player's language.
fn say_so(_: If<Res<WentWithoutMods>>, mut notices: ResMut<Notices>) {
    notices.0.push(tr!("The game stopped before it had got going with your mods, so they have been turned off. \
            Turn them on again, one at a time, under Menu → Mods."));
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trial>();
    app.add_systems(PostStartup, go_without_mods);
    app.add_systems(
        PreUpdate,
        say_so
            .run_if(resource_added::<super::Library>)
            .after(super::SessionStep::Mods)
            .before(super::SessionStep::Heroes),
    );
    app.add_systems(First, end_trial);
}
