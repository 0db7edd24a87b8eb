//! The desktop: a data folder, the clipboard, dropped files and a window icon.

mod dialogs;
mod screen_reader;
#[cfg(any(windows, target_os = "linux", target_os = "macos"))]
mod speaker;
mod watching;
mod window;

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::{ExitCode, Termination};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use anyhow::{Context, Result, anyhow};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use bevy_egui::EguiClipboard;
use etcetera::BaseStrategy;
use tempfile::TempDir;

use super::loading::BaseFiles;
use super::platform::{Host, Platform, copied};
use super::probe;
use crate::content::{Id, Package};
use crate::options::Options;
use crate::save::{Folder, SLOTS, Save};
use crate::session::{Library, Storage};
use crate::ui::{DeviceRequest, FileArrived, FileFailure, FileKind, FileRequest, Shell};

const ICON_SIDE: u32 = 64;
const WITHOUT_A_WINDOW: &str = "These need no window: `everdelve sim`, `inspect`, `hit`, `balance`, `check` and `mod`; \
    see `everdelve --help`";
/// Names a file for `probe` to write on every frame.
const PROBE_VARIABLE: &str = "EVERDELVE_PROBE";

struct Desktop {
    options: Options,
    /// The data folder.
    /// For a file that no dialog has found a place for.
    exports: PathBuf,
    probe: Option<PathBuf>,
    event_loop: EventLoopProxy<WinitUserEvent>,
    /// From dialogs, to `files`.
    sender: Sender<FileArrived>,
    files: Receiver<FileArrived>,
}

impl Host for Desktop {
    fn given_mods(&self) -> Vec<Package> {
        self.options.given_mods()
    }

    /// On a thread of its own, so that the game goes on behind the dialog.
    fn start(&self, request: FileRequest) {
        let sender = self.sender.clone();
        let event_loop = self.event_loop.clone();
        let exports = self.exports.clone();
        thread::spawn(move || {
            if let Some(file) = dialogs::carry_out(request, &exports) {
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

    fn publish(&self, probe: &str) {
        if let Some(path) = &self.probe {
            // Renamed so that it is never seen half written, and not synced, which would slow the frames it counts.
            let unfinished = path.with_extension("new");
            fs::write(&unfinished, probe).and_then(|()| fs::rename(unfinished, path)).ok();
        }
    }
}

/// The clipboard reports no failure, so the text is read back.
fn copy_heroes(
    mut requests: MessageReader<FileRequest>,
    mut clipboard: ResMut<EguiClipboard>,
    mut arrived: MessageWriter<FileArrived>,
) {
    for request in requests.read() {
        if let FileRequest::Copy { what, text } = request {
            clipboard.set_text(text);
            arrived.write(copied(*what, clipboard.get_text().as_ref() == Some(text)));
        }
    }
}

fn obey(
    mut requests: MessageReader<DeviceRequest>,
    shell: Res<Shell>,
    mut exit: MessageWriter<AppExit>,
    mut arrived: MessageWriter<FileArrived>,
) {
    for request in requests.read() {
        match (request, &shell.device.data_folder) {
            (DeviceRequest::Quit, _) => {
                exit.write(AppExit::Success);
            }
            (DeviceRequest::OpenDataFolder, Some(folder)) => {
                if let Err(error) = open::that_detached(folder) {
                    let failure = FileFailure::ShowFolder { folder: folder.clone(), cause: error.to_string() };
                    arrived.write(FileArrived::Failed(failure));
                }
            }
            _ => {}
        }
    }
}

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut arrived: MessageWriter<FileArrived>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let is_zip = path_buf.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
            arrived.write(dialogs::read(if is_zip { FileKind::Mod } else { FileKind::Hero }, path_buf));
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
fn build_if_possible(base: BaseFiles) -> Result<App> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let app = panic::catch_unwind(AssertUnwindSafe(|| super::build(base)));
    panic::set_hook(usual_hook);
    app.map_err(|panic| {
        let said = panic.downcast_ref::<String>().map_or("", String::as_str);
        let cause = if said.contains("event loop") {
            "there is no display to open the game on"
        } else {
            "there is a display, but no graphics driver that can draw on it; install one for Vulkan, Metal or DirectX 12"
        };
        anyhow!("{cause}. {WITHOUT_A_WINDOW}")
    })
}

/// Opens the window, and returns when it closes. A `throwaway` hero is played in a data folder that goes with it.
pub fn open(options: &Options, throwaway: Option<Save>) -> Result<ExitCode> {
    let base_folder = options.base_folder();
    if let Some(folder) = &base_folder {
        Package::paths_in(folder).with_context(|| format!("{} cannot be read", folder.display()))?;
    }
    let mut app = build_if_possible(base_folder.clone().map_or(BaseFiles::Embedded, BaseFiles::Folder))?;

    let scratch = throwaway.as_ref().map(|_| tempfile::tempdir()).transpose()?;
    let lasting = match &options.data_dir {
        Some(folder) => folder.clone(),
        None => etcetera::base_strategy::choose_native_strategy()?.data_dir().join("everdelve"),
    };
    let root = scratch.as_ref().map_or(&*lasting, TempDir::path).to_owned();
    if let Some(folder) =
        Folder::claim(&root).with_context(|| format!("{} cannot be used for saves", root.display()))?
    {
        let storage = Storage(Box::new(folder));
        if let Some(save) = &throwaway {
            storage.slot(*SLOTS.start()).write(save)?;
            warn!("This is a throwaway hero: nothing is kept, and your own heroes and mods are left alone.");
        }
        app.insert_resource(storage);
    } else {
        warn!("Everdelve is already open on {}, so this copy does nothing.", root.display());
    }

    let (sender, files) = channel();
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let probe = std::env::var_os(PROBE_VARIABLE).map(PathBuf::from);
    if probe.is_some() {
        app.add_plugins(probe::plugin);
    }
    let desktop =
        Desktop { options: options.clone(), exports: lasting.join("exports"), probe, event_loop, sender, files };
    app.insert_non_send(Platform(Box::new(desktop)));
    app.world_mut().resource_mut::<Shell>().device.data_folder =
        Some(std::path::absolute(&root)?.display().to_string());
    app.world_mut().resource_mut::<Shell>().device.is_throwaway = throwaway.is_some();
    app.add_plugins((window::plugin, screen_reader::plugin));
    #[cfg(any(windows, target_os = "linux", target_os = "macos"))]
    app.add_plugins(speaker::plugin);
    app.add_systems(Update, (obey, take_dropped_files, copy_heroes, set_icon.run_if(resource_added::<Library>)));
    watching::watch(&mut app, base_folder.into_iter().chain(options.mods.clone()).chain([root.join("mods")]).collect());
    Ok(app.run().report())
}
