//! Reloads the base game and the mods as their files are saved.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use notify::{RecursiveMode, Watcher};

use crate::app::loading::{BaseGame, Files, finish_reloading};
use crate::content::MANIFEST_FILE;

/// An editor's save is several changes to the folder, and they are taken as one.
const SETTLING: Duration = Duration::from_millis(100);

/// Raised by the watching thread.
#[derive(Resource, Clone, Default)]
struct FilesChanged(Arc<AtomicBool>);

/// Watches these folders and zips. Bevy's own watcher sees only files that it has loaded, and so no mod or new file.
pub fn watch(app: &mut App, paths: Vec<PathBuf>) {
    let changed = FilesChanged::default();
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(changed.clone());
    // Here the new state holds within the same frame, before the asset server can have answered.
    app.add_systems(PreUpdate, reload_changed_files.after(finish_reloading));
    thread::spawn(move || {
        let watched = on_each_change(&paths, || {
            changed.0.store(true, Ordering::Relaxed);
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        });
        if let Err(error) = watched {
            warn!("Files will not reload as they change: {error}");
        }
    });
}

fn on_each_change(paths: &[PathBuf], then: impl Fn()) -> notify::Result<()> {
    let roots: Vec<PathBuf> = paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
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
        while events.try_recv().is_ok() {}
        then();
    }
    Ok(())
}

/// The asset's event then brings the mods to be read again too. A change in mid-load waits for that load to end.
fn reload_changed_files(
    changed: Res<FilesChanged>,
    server: Res<AssetServer>,
    base: Option<Res<BaseGame>>,
    files: Res<State<Files>>,
    mut next: ResMut<NextState<Files>>,
    mut commands: Commands,
) {
    if matches!(files.get(), Files::Loading | Files::Reloading) || !changed.0.swap(false, Ordering::Relaxed) {
        return;
    }
    if base.is_some() {
        server.reload(MANIFEST_FILE);
    } else {
        // The first load failed. A loading state cannot be tried again, since it never forgets a failure.
        commands.insert_resource(BaseGame { package: server.load(MANIFEST_FILE) });
    }
    next.set(Files::Reloading);
}
