//! Keeps the [`Library`] in step with the files and the player's choices, and the game in step with the library.

use bevy::prelude::*;

use super::language::{SystemLanguages, follow_language};
use super::safe_start::Trial;
use super::{Autosave, Game, Library, Notices, SessionStep, Settings, Storage, library};
use crate::analysis::FarmingPlace;
use crate::content::{Diagnostic, Package};
use crate::words;

/// The game's own files have been read, for the first time or again.
#[derive(Message)]
pub struct PackagesRead {
    pub base: Package,
    /// The mods named on the command line.
    pub given: Vec<Package>,
}

/// Something that the player does with an installed mod, named by its file.
#[derive(Message, Clone, Debug)]
pub enum ModRequest {
    Install { file_name: String, zip: Vec<u8> },
    Uninstall(String),
    Turn(String, bool),
}

/// The library holds other content than before.
#[derive(Message)]
pub struct ContentChanged;

/// Why there is no [`Library`] yet: the base game is broken.
#[derive(Resource)]
pub struct BaseErrors(pub Vec<Diagnostic>);

fn open_packages(
    mut read: MessageReader<PackagesRead>,
    storage: Res<Storage>,
    settings: Res<Settings>,
    library: Option<ResMut<Library>>,
    mut trial: ResMut<Trial>,
    mut changed: MessageWriter<ContentChanged>,
    mut commands: Commands,
) {
    let Some(PackagesRead { base, given }) = read.read().last() else { return };
    if library.is_none() {
        trial.begin(&storage);
    }
    match (Library::open(base, given.clone(), &storage, &settings), library) {
        (opened, Some(mut library)) => {
            if library.swap_in(opened) {
                changed.write(ContentChanged);
            }
        }
        (Ok(first), None) => {
            commands.insert_resource(first);
            commands.remove_resource::<BaseErrors>();
        }
        (Err(errors), None) => commands.insert_resource(BaseErrors(errors)),
    }
}

fn tell_of_broken_mods(library: Res<Library>, mut notices: ResMut<Notices>) {
    if !library.broken().is_empty() {
        notices.0.push(tr!("A mod has errors, so the game runs without it. The Mods screen shows them."));
    }
}

fn take_mod_requests(
    mut requests: MessageReader<ModRequest>,
    mut library: If<ResMut<Library>>,
    storage: Res<Storage>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut trial: ResMut<Trial>,
    mut changed: MessageWriter<ContentChanged>,
) {
    for request in requests.read() {
        let switch = match request {
            ModRequest::Install { file_name, zip } => {
                library.install(&Package::from_zip(file_name, zip), &storage).map(|name| (name, true))
            }
            // Forgets that it was off, so that a later mod of this name starts on.
            ModRequest::Uninstall(name) => library::uninstall(&storage, name).map(|()| (name.clone(), true)),
            ModRequest::Turn(name, on) => Ok((name.clone(), *on)),
        };
        match switch {
            Ok((name, on)) => {
                trial.begin(&storage);
                settings.turn_mod(name, on);
                library.restack(&storage, &settings);
                changed.write(ContentChanged);
            }
            Err(message) => notices.0.push(message),
        }
    }
}

fn adopt_content(
    mut game: If<ResMut<Game>>,
    library: Res<Library>,
    mut autosave: ResMut<Autosave>,
    mut notices: ResMut<Notices>,
) {
    let was_at = FarmingPlace::of(&game.sim);
    let was_called = words::place_name(was_at, game.sim.content());
    let was_in_dungeon = game.sim.profile().dungeons.current.is_some();
    let was_descending = game.sim.profile().deep.descent.is_some();
    let was_waiting = !game.missing().is_empty();
    game.adopt(&library.layers);
    autosave.has_unsaved_choice = true;
    let now_at = FarmingPlace::of(&game.sim);
    if now_at != was_at && !was_waiting {
        let now_called = words::place_name(now_at, game.sim.content());
        notices.0.push(tr!(
            "With this change of mods, your hero has moved from {old_place} to {new_place}.",
            old_place = was_called,
            new_place = now_called
        ));
    }
    if was_descending && game.sim.profile().deep.descent.is_none() {
        notices.0.push(tr!("These mods leave the Deep no strata, so your descent has ended."));
    }
    if was_in_dungeon && game.sim.profile().dungeons.current.is_none() {
        notices.0.push(tr!("The dungeon that you were in has gone with its mod. It waits, and will start afresh."));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemLanguages>();
    app.add_message::<PackagesRead>().add_message::<ModRequest>().add_message::<ContentChanged>();
    app.add_systems(
        PreUpdate,
        (
            open_packages,
            take_mod_requests,
            follow_language,
            tell_of_broken_mods.run_if(resource_added::<Library>),
            adopt_content.run_if(on_message::<ContentChanged>),
        )
            .chain()
            .in_set(SessionStep::Mods),
    );
}
