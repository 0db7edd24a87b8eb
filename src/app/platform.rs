//! What differs between the desktop and the browser, storage aside.

use bevy::prelude::*;

use crate::content::Package;
use crate::session::SessionStep;
use crate::ui::{Copied, FileArrived, FileDone, FileFailure, FileRequest};

/// The services of the system that the game runs on.
pub trait Host {
    /// The mods named on the command line, read afresh.
    fn given_mods(&self) -> Vec<Package>;
    /// Starts a dialog or a download, and does not wait for it.
    fn start(&self, request: FileRequest);
    /// What a dialog has come back with.
    fn next_file(&self) -> Option<FileArrived>;
    /// Whether the player is looking at the game.
    fn is_in_front(&self, window_has_focus: bool) -> bool;

    /// Puts the probe's JSON where a test can read it.
    fn publish(&self, probe: &str);
}

/// The game's one `NonSend` resource: a browser's objects belong to its main thread.
#[derive(Deref)]
pub struct Platform(pub Box<dyn Host>);

/// What to tell the player, once it is known whether the clipboard took `what`.
pub fn copied(what: Copied, is_copied: bool) -> FileArrived {
    if is_copied { FileArrived::Done(FileDone::Copied(what)) } else { FileArrived::Failed(FileFailure::Copy(what)) }
}

fn start_file_requests(platform: NonSend<Platform>, mut requests: MessageReader<FileRequest>) {
    for request in requests.read() {
        platform.start(request.clone());
    }
}

fn take_files(platform: NonSend<Platform>, mut arrived: MessageWriter<FileArrived>) {
    while let Some(file) = platform.next_file() {
        arrived.write(file);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (start_file_requests, take_files).in_set(SessionStep::Outside));
}
