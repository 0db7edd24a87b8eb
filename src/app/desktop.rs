//! The desktop: a data folder, file dialogs, a window icon, and reloading files as they are saved.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use bevy::prelude::{App, FileDragAndDrop, Local, MessageReader, NonSend, Update};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use etcetera::BaseStrategy;
use notify::{RecursiveMode, Watcher};

use super::loading::BaseFiles;
use super::sitting::Sitting;
use super::{Arrival, Platform, Shared};
use crate::cli::Options;
use crate::content::limits::MAX_ZIP_BYTES;
use crate::content::{Diagnostic, Id, Package};
use crate::files::{read_at_most, write_atomically};
use crate::save::{Folder, Store};
use crate::ui::{FileKind, FileRequest};

/// An editor's save is several changes to the folder, and they are taken as one.
const SETTLING: Duration = Duration::from_millis(100);
const ICON_SIDE: u32 = 64;
const NO_DISPLAY: &str = "there is no display to open the game on. These work without one: `everdelve sim`, `inspect`, `hit`, `balance`, `check` and `mod`; see `everdelve --help`";

/// Hands things from other threads to the game, and wakes it to take them.
#[derive(Clone)]
struct Courier {
    arrivals: Sender<Arrival>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

impl Courier {
    fn deliver(&self, arrival: Arrival) {
        self.arrivals.send(arrival).ok();
        self.event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }
}

struct Desktop {
    options: Options,
    courier: Courier,
    arrivals: Receiver<Arrival>,
}

fn read(kind: FileKind, path: &Path) -> Arrival {
    match read_at_most(path, MAX_ZIP_BYTES) {
        Ok(bytes) => Arrival::File { kind, name: path.file_name().unwrap_or_default().display().to_string(), bytes },
        Err(error) => Arrival::Notice(format!("{} cannot be read: {error}.", path.display())),
    }
}

fn ask_player(request: FileRequest) -> Option<Arrival> {
    match request {
        FileRequest::PickFile(kind) => Some(read(kind, &rfd::FileDialog::new().pick_file()?)),
        FileRequest::SaveFile { name, bytes } => {
            let path = rfd::FileDialog::new().set_file_name(name).save_file()?;
            write_atomically(&path, &bytes)
                .err()
                .map(|error| Arrival::Notice(format!("{} cannot be written: {error}.", path.display())))
        }
    }
}

impl Platform for Desktop {
    fn given_mods(&self) -> Vec<Package> {
        self.options.given_mods()
    }

    /// On a thread of its own, so that the game goes on behind the dialog.
    fn run(&self, request: FileRequest) {
        let courier = self.courier.clone();
        thread::spawn(move || ask_player(request).map(|arrival| courier.deliver(arrival)));
    }

    fn next_arrival(&self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
    }

    fn report(&self, diagnostics: &[Diagnostic]) {
        diagnostics.iter().for_each(|diagnostic| eprintln!("{diagnostic}\n"));
    }

    fn is_in_front(&self, window_has_focus: bool) -> bool {
        window_has_focus
    }
}

fn watch(options: Options, installed_mods: PathBuf, courier: &Courier) -> Result<()> {
    let roots: Vec<PathBuf> = options
        .base_folder()
        .iter()
        .chain(&options.mods)
        .chain([&installed_mods])
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    let (sender, events) = channel();
    let mut watcher = notify::recommended_watcher(sender)?;
    for root in &roots {
        match root.parent().filter(|_| root.is_file()) {
            // A zip is replaced rather than changed, which only its folder sees.
            Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive)?,
            None => watcher.watch(root, RecursiveMode::Recursive)?,
        }
    }
    let is_change = |event: &notify::Event| {
        !event.kind.is_access() && event.paths.iter().any(|path| roots.iter().any(|root| path.starts_with(root)))
    };
    for _ in events.iter().flatten().filter(is_change) {
        thread::sleep(SETTLING);
        events.try_iter().for_each(drop);
        courier.deliver(Arrival::Changed(options.base()));
    }
    Ok(())
}

fn take_dropped_files(sitting: NonSend<Shared>, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let is_zip = path_buf.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
            sitting.borrow_mut().receive(read(if is_zip { FileKind::Mod } else { FileKind::Hero }, path_buf));
        }
    }
}

fn set_icon(sitting: NonSend<Shared>, mut is_set: Local<bool>) {
    let Some(content) = sitting.borrow().session().filter(|_| !*is_set).map(|session| session.content()) else {
        return;
    };
    let pixels = content.art.get(Id::new("icon")).and_then(|picture| picture.render([ICON_SIDE; 2], ""));
    let icon = pixels.and_then(|pixels| winit::window::Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok());
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
    *is_set = true;
}

/// Bevy's only way of saying that it found no display, or no way to draw on it, is to panic.
fn build_if_possible(base: BaseFiles) -> Option<App> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let app = panic::catch_unwind(AssertUnwindSafe(|| super::build(base)));
    panic::set_hook(usual_hook);
    app.ok()
}

pub fn open(options: &Options) -> Result<ExitCode> {
    let base = match options.base_folder() {
        Some(folder) => {
            BaseFiles::in_folder(&folder).with_context(|| format!("{} cannot be read", folder.display()))?
        }
        None => BaseFiles::embedded(),
    };
    let mut app = build_if_possible(base).context(NO_DISPLAY)?;
    let root = match &options.data_dir {
        Some(folder) => folder.clone(),
        None => etcetera::base_strategy::choose_native_strategy()?.data_dir().join("everdelve"),
    };
    let folder = Folder::claim(&root).with_context(|| format!("{} cannot be used for saves", root.display()))?;
    if folder.is_none() {
        eprintln!("Everdelve is already open on {}, so this copy does nothing.", root.display());
    }

    let (sender, arrivals) = channel();
    let courier = Courier { arrivals: sender, event_loop: (**app.world().resource::<EventLoopProxyWrapper>()).clone() };
    let watched = (options.clone(), courier.clone());
    thread::spawn(move || {
        watch(watched.0, root.join("mods"), &watched.1)
            .map_err(|error| eprintln!("Files will not reload as they change: {error}"))
    });
    let sitting = Sitting::new(
        Box::new(Desktop { options: options.clone(), courier, arrivals }),
        folder.map(|folder| Box::new(folder) as Box<dyn Store>),
    );
    app.insert_non_send(Shared::new(RefCell::new(sitting))).add_systems(Update, (take_dropped_files, set_icon));
    Ok(std::process::Termination::report(app.run()))
}
