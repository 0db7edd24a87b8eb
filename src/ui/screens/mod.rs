//! What fills the window, one screen at a time.

mod away;
mod creation;
mod ending;
mod missing_mods;
pub mod play;
pub mod strip;
pub mod waiting;

use bevy::prelude::*;

use self::creation::Creation;
use super::frame::FollowSession;
use crate::session::{BaseErrors, Game, Library, Storage};

/// Which screen is drawn. It follows from the session, in `choose_screen`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    /// The base game is broken, or another copy of the game holds the saves.
    Blocked,
    Creating,
    /// The hero waits for a mod, or for leave to go on without it.
    MissingMods,
    CatchingUp,
    Playing,
}

fn choose_screen(
    storage: Option<Res<Storage>>,
    base_errors: Option<Res<BaseErrors>>,
    library: Option<Res<Library>>,
    game: Option<Res<Game>>,
    creation: Res<Creation>,
    mut next: ResMut<NextState<Screen>>,
) {
    let screen = match game {
        _ if storage.is_none() || base_errors.is_some() => Screen::Blocked,
        _ if library.is_none() => Screen::Loading,
        None => Screen::Creating,
        Some(_) if creation.is_asked_for() => Screen::Creating,
        Some(game) if !game.missing().is_empty() => Screen::MissingMods,
        Some(game) if game.catching_up().is_some() => Screen::CatchingUp,
        Some(_) => Screen::Playing,
    };
    NextState::set_if_neq(&mut next, screen);
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.add_systems(PreUpdate, choose_screen.after(FollowSession));
    app.add_plugins((
        waiting::plugin,
        creation::plugin,
        missing_mods::plugin,
        away::plugin,
        play::plugin,
        ending::plugin,
    ));
}
