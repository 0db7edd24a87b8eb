//! Keeps the [`Library`] in step with the files and the player's choices, and the game in step with the library.

use bevy::prelude::*;

use super::{Game, Library, Notices, SessionStep, Settings, Storage, library};
use crate::content::{Diagnostic, Package};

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
    /// A mod with errors is installed too, so that the list can show them.
    Install {
        file_name: String,
        zip: Vec<u8>,
    },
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
    mut notices: ResMut<Notices>,
    mut changed: MessageWriter<ContentChanged>,
    mut commands: Commands,
) {
    let Some(PackagesRead { base, given }) = read.read().last() else { return };
    match (Library::open(base, given.clone(), &storage, &settings), library) {
        (opened, Some(mut library)) => {
            if library.swap_in(opened) {
                changed.write(ContentChanged);
            }
        }
        (Ok(first), None) => {
            if !first.broken().is_empty() {
                notices.0.push("A mod has errors, so the game runs without it. The Mods screen shows them.".to_owned());
            }
            commands.insert_resource(first);
            commands.remove_resource::<BaseErrors>();
        }
        (Err(errors), None) => commands.insert_resource(BaseErrors(errors)),
    }
}

fn take_mod_requests(
    mut requests: MessageReader<ModRequest>,
    mut library: If<ResMut<Library>>,
    storage: Res<Storage>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut changed: MessageWriter<ContentChanged>,
) {
    for request in requests.read() {
        let switch = match request {
            ModRequest::Install { file_name, zip } => {
                library::install(&storage, &Package::from_zip(file_name, zip)).map(|name| (name, true))
            }
            // Forgets that it was off, so that a later mod of this name starts on.
            ModRequest::Uninstall(name) => library::uninstall(&storage, name).map(|()| (name.clone(), true)),
            ModRequest::Turn(name, on) => Ok((name.clone(), *on)),
        };
        match switch {
            Ok((name, on)) => {
                settings.turn_mod(name, on);
                library.restack(&storage, &settings);
                changed.write(ContentChanged);
            }
            Err(message) => notices.0.push(message),
        }
    }
}

fn adopt_content(mut game: If<ResMut<Game>>, library: Res<Library>) {
    game.adopt(library.content());
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PackagesRead>().add_message::<ModRequest>().add_message::<ContentChanged>();
    app.add_systems(
        PreUpdate,
        (open_packages, take_mod_requests, adopt_content.run_if(on_message::<ContentChanged>))
            .chain()
            .in_set(SessionStep::Mods),
    );
}
