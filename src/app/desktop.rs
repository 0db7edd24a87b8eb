//! The desktop: a data folder, file dialogs and a window icon.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::{ExitCode, Termination};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use anyhow::{Context, Result};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use etcetera::BaseStrategy;

use super::loading::BaseFiles;
use super::platform::{Host, Platform};
use super::watching;
use crate::content::limits::MAX_ZIP_BYTES;
use crate::content::{Id, Package};
use crate::files::{read_at_most, write_atomically};
use crate::options::Options;
use crate::save::Folder;
use crate::session::{Library, Storage};
use crate::ui::{FileArrived, FileKind, FileRequest};

const ICON_SIDE: u32 = 64;
const NO_DISPLAY: &str = "there is no display to open the game on. These work without one: `everdelve sim`, `inspect`, \
    `hit`, `balance`, `check` and `mod`; see `everdelve --help`";

struct Desktop {
    options: Options,
    event_loop: EventLoopProxy<WinitUserEvent>,
    /// From dialogs, to `files`.
    sender: Sender<FileArrived>,
    files: Receiver<FileArrived>,
}

fn read(kind: FileKind, path: &Path) -> FileArrived {
    let name = path.file_name().unwrap_or_default().display().to_string();
    match read_at_most(path, MAX_ZIP_BYTES) {
        Ok(bytes) => FileArrived::Read { kind, name, bytes },
        Err(error) => FileArrived::Failed(format!("{} cannot be read: {error}.", path.display())),
    }
}

fn ask_player(request: FileRequest) -> Option<FileArrived> {
    match request {
        FileRequest::PickFile(kind) => Some(read(kind, &rfd::FileDialog::new().pick_file()?)),
        FileRequest::SaveFile { name, bytes } => {
            let path = rfd::FileDialog::new().set_file_name(name).save_file()?;
            let error = write_atomically(&path, &bytes).err()?;
            Some(FileArrived::Failed(format!("{} cannot be written: {error}.", path.display())))
        }
    }
}

impl Host for Desktop {
    fn given_mods(&self) -> Vec<Package> {
        self.options.given_mods()
    }

    /// On a thread of its own, so that the game goes on behind the dialog.
    fn start(&self, request: FileRequest) {
        let sender = self.sender.clone();
        let event_loop = self.event_loop.clone();
        thread::spawn(move || {
            if let Some(file) = ask_player(request) {
                // Either fails only if the game has closed meanwhile.
                sender.send(file).ok();
                event_loop.send_event(WinitUserEvent::WakeUp).ok();
            }
        });
    }

    fn next_file(&self) -> Option<FileArrived> {
        self.files.try_recv().ok()
    }

    fn is_in_front(&self, window_has_focus: bool) -> bool {
        window_has_focus
    }
}

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut arrived: MessageWriter<FileArrived>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let is_zip = path_buf.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
            arrived.write(read(if is_zip { FileKind::Mod } else { FileKind::Hero }, path_buf));
        }
    }
}

/// It asks for the platform so as to run on the thread that owns the windows.
fn set_icon(library: Res<Library>, _: NonSend<Platform>) {
    let pixels = library.content().art.get(Id::new("icon")).and_then(|picture| picture.render([ICON_SIDE; 2], ""));
    let icon = pixels.and_then(|pixels| winit::window::Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok());
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// Bevy's only way of saying that it found no display, or no way to draw on it, is to panic.
fn build_if_possible(base: BaseFiles) -> Option<App> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let app = panic::catch_unwind(AssertUnwindSafe(|| super::build(base)));
    panic::set_hook(usual_hook);
    app.ok()
}

/// Opens the window, and returns when it closes.
pub fn open(options: &Options) -> Result<ExitCode> {
    let base_folder = options.base_folder();
    if let Some(folder) = &base_folder {
        Package::paths_in(folder).with_context(|| format!("{} cannot be read", folder.display()))?;
    }
    let mut app =
        build_if_possible(base_folder.clone().map_or(BaseFiles::Embedded, BaseFiles::Folder)).context(NO_DISPLAY)?;

    let root = match &options.data_dir {
        Some(folder) => folder.clone(),
        None => etcetera::base_strategy::choose_native_strategy()?.data_dir().join("everdelve"),
    };
    if let Some(folder) =
        Folder::claim(&root).with_context(|| format!("{} cannot be used for saves", root.display()))?
    {
        app.insert_resource(Storage(Box::new(folder)));
    } else {
        warn!("Everdelve is already open on {}, so this copy does nothing.", root.display());
    }

    let (sender, files) = channel();
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_non_send(Platform(Box::new(Desktop { options: options.clone(), event_loop, sender, files })));
    app.add_systems(Update, (take_dropped_files, set_icon.run_if(resource_added::<Library>)));
    watching::watch(&mut app, base_folder.into_iter().chain(options.mods.clone()).chain([root.join("mods")]).collect());
    Ok(app.run().report())
}
