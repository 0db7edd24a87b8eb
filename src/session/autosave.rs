//! Saving the hero: now and then, soon after a choice, and before leaving.

use bevy::prelude::*;

use super::{Game, SessionStep, Storage, WallClock};

const AUTOSAVE_MS: u64 = 15_000;
/// Choices that come in a burst share one save.
const SAVE_AFTER_CHOICE_MS: u64 = 500;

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
    let wait_ms = if autosave.has_unsaved_choice { SAVE_AFTER_CHOICE_MS } else { AUTOSAVE_MS };
    clock.now_ms.abs_diff(autosave.saved_ms) >= wait_ms
}

/// Saves the hero being played, if there is one.
pub fn save_now(game: If<Res<Game>>, storage: Res<Storage>, clock: Res<WallClock>, mut autosave: ResMut<Autosave>) {
    autosave.save(&game, &storage, &clock);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>();
    app.add_systems(PreUpdate, save_now.run_if(is_save_due).in_set(SessionStep::Autosave));
}
