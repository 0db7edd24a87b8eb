//! What the player can ask for, and where each request goes.

use std::sync::Arc;

use bevy::prelude::*;

use super::device::DeviceRequest;
use super::frame::{DrawStep, DrawUi};
use super::page::Page;
use super::shell::Shell;
use crate::content::defs::Panel;
use crate::session::{ChangeSettings, HeroRequest, ModRequest, PlayRequest, Settings};
use crate::sim::story::Replay;

/// Something that the player asked for. It is sent as a message once the frame is drawn.
#[derive(Message, Clone)]
pub enum Intent {
    Play(PlayRequest),
    Hero(HeroRequest),
    Mod(ModRequest),
    Settings(Settings),
    File(FileRequest),
    Device(DeviceRequest),
    /// Takes the page's new version, if the hero can be saved first.
    SaveAndUpdate,
    /// A hero has been handed over as a file or as text.
    NoteExport,
    WhatNow,
    /// `None` closes the panel.
    Open(Option<Panel>),
    /// `None` closes the menu.
    Menu(Option<Page>),
    /// Opens the creation screen for this slot.
    Create(u32),
    CancelCreation,
    Confirm(Box<Confirmation>),
    Toast(String),
    Watch(Arc<Replay>),
}

/// Something that cannot be undone, held until the player agrees.
#[derive(Clone)]
pub struct Confirmation {
    pub question: String,
    /// The label of the button that agrees.
    pub verb: String,
    pub then: Intent,
}

/// What only the platform can do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileRequest {
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Into the data folder, with no dialog.
    KeepFile {
        name: String,
        bytes: Vec<u8>,
    },
    PickFile(FileKind),
    /// Puts `text` on the clipboard.
    Copy {
        what: Copied,
        text: String,
    },
}

/// What a text for the clipboard holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Copied {
    Hero,
    Build,
    Orders,
}

/// What a file that the player picks or drops is taken to hold.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub enum FileKind {
    Hero,
    Mod,
}

/// What came of a [`FileRequest`] or a drop. It holds no sentences, since only the main thread knows the language.
#[derive(Message)]
pub enum FileArrived {
    Read {
        kind: FileKind,
        name: String,
        bytes: Vec<u8>,
    },
    Done(FileDone),
    Failed(FileFailure),
    /// The dialog gave no file. It may have been cancelled, or never have opened: the desktop cannot tell.
    Unanswered(FileRequest),
}

/// What the platform has done.
pub enum FileDone {
    Saved { path: String },
    Copied(Copied),
}

/// What the platform could not do. A `cause` is in the system's own words.
pub enum FileFailure {
    Read { path: String, cause: String },
    Write { path: String, cause: String },
    ShowFolder { folder: String, cause: String },
    Copy(Copied),
}

/// Those for the session or the platform go as its own messages. The interface's plugins read the rest.
fn send_intents(shell: Res<Shell>, settings: Res<Settings>, mut commands: Commands) {
    for intent in shell.take_intents() {
        match intent {
            Intent::Play(request) => commands.write_message(request),
            Intent::Hero(request) => commands.write_message(request),
            Intent::Mod(request) => commands.write_message(request),
            Intent::Settings(settings) => commands.write_message(ChangeSettings(settings)),
            Intent::File(request) => commands.write_message(request),
            Intent::Device(request) => commands.write_message(request),
            Intent::NoteExport => {
                commands.write_message(ChangeSettings(Settings { has_exported: true, ..settings.clone() }))
            }
            other => commands.write_message(other),
        };
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<FileRequest>().add_message::<FileArrived>();
    app.add_systems(DrawUi, send_intents.in_set(DrawStep::Intents));
}
