//! Saving the hero: now and then, at once after a choice, and before leaving.

use bevy::prelude::*;

use super::{Game, SessionStep, Storage, WallClock};

/// Time that is played and not saved is not lost: it is owed at the next start, and comes out the same.
const AUTOSAVE_MS: u64 = 15_000;

/// When the hero was last saved, and how it went.
#[derive(Resource, Default)]
pub struct Autosave {
    /// Why the last write failed, until a save succeeds.
    pub failure: Option<String>,
    pub(super) saved_ms: u64,
    pub(super) has_unsaved_choice: bool,
}

impl Autosave {
    /// Writes `game` to its slot, and notes how that went.
    pub(super) fn save(&mut self, game: &Game, storage: &Storage, clock: &WallClock) {
        let written = storage.slot(game.slot).write(&game.to_save());
        self.failure = written.err().map(|error| error.to_string());
        self.saved_ms = clock.now_ms;
        self.has_unsaved_choice = false;
    }
}

fn is_save_due(autosave: Res<Autosave>, clock: Res<WallClock>) -> bool {
    autosave.has_unsaved_choice || clock.now_ms.abs_diff(autosave.saved_ms) >= AUTOSAVE_MS
}

/// Saves the hero being played, if there is one.
pub fn save_now(game: If<Res<Game>>, storage: Res<Storage>, clock: Res<WallClock>, mut autosave: ResMut<Autosave>) {
    autosave.save(&game, &storage, &clock);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>();
    app.add_systems(PreUpdate, save_now.run_if(is_save_due).in_set(SessionStep::Autosave));
}
