//! The browser. Its storage, files and locks are reached through `web/src/host.js`.

use std::cell::RefCell;
use std::io;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::loading::BaseFiles;
use super::platform::{Host, Platform};
use crate::content::Package;
use crate::save::{Save, SaveSlot, Store};
use crate::session::{Game, Storage};
use crate::ui::{FileArrived, FileRequest};

#[wasm_bindgen(js_namespace = everdelveHost)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(key: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(key: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn rename(from: &str, to: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), JsValue>;
    fn list(folder: &str) -> Vec<String>;
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(then: JsValue);
    #[wasm_bindgen(js_name = onLeave)]
    fn on_leave(then: JsValue);
    #[wasm_bindgen(js_name = holdsLock)]
    fn holds_lock() -> bool;
    #[wasm_bindgen(js_name = isInFront)]
    fn is_in_front() -> bool;
    #[wasm_bindgen(js_name = isProbed)]
    fn is_probed() -> bool;
    fn publish(probe: &str);
}

struct PageStorage;

fn failure(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_else(|| format!("{thrown:?}")))
}

impl Store for PageStorage {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        read(key).map_err(failure)
    }

    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        write(key, bytes).map_err(failure)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        rename(from, to).map_err(failure)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        remove(key).map_err(failure)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        list(folder)
    }

    fn package(&self, key: &str) -> Package {
        Package::from_zip(key, &read(key).ok().flatten().unwrap_or_default())
    }
}

#[derive(Default)]
struct Browser {
    picked: Rc<RefCell<Option<FileArrived>>>,
}

impl Host for Browser {
    fn given_mods(&self) -> Vec<Package> {
        Vec::new()
    }

    fn start(&self, request: FileRequest) {
        match request {
            FileRequest::SaveFile { name, bytes } => download(&name, &bytes),
            FileRequest::PickFile(kind) => {
                let picked = self.picked.clone();
                pick_file(Closure::once_into_js(move |name: String, bytes: Vec<u8>| {
                    picked.replace(Some(FileArrived::Read { kind, name, bytes }));
                }));
            }
        }
    }

    fn next_file(&self) -> Option<FileArrived> {
        self.picked.take()
    }

    /// The page's focus, since the canvas gives up its own while text is typed.
    fn is_in_front(&self, _: bool) -> bool {
        is_in_front()
    }
}

/// The hero and its slot as of the last frame. A tab is hidden or closed between frames, out of reach of the world.
#[derive(Resource, Clone, Default)]
struct PartingSave(Arc<Mutex<Option<(u32, Save)>>>);

impl PartingSave {
    fn write(&self) {
        if let Ok(parting) = self.0.lock()
            && let Some((slot, save)) = &*parting
        {
            // A failure shows with the next autosave, if there is one.
            SaveSlot { store: &PageStorage, slot: *slot }.write(save).ok();
        }
    }
}

fn keep_parting_save(game: Option<Res<Game>>, parting: Res<PartingSave>) {
    if let Ok(mut parting) = parting.0.lock() {
        *parting = game.map(|game| (game.slot, game.to_save()));
    }
}

/// With `?probe` in the address, tells the page the game's state and where each labelled control is.
fn probe(game: Option<Res<Game>>, egui: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, output) = egui.into_inner();
    context.get_mut().enable_accesskit();
    let zoom = f64::from(context.get_mut().zoom_factor());
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let controls = nodes.filter_map(|(_, node)| {
        let label = node.label().or(node.value())?;
        let centre = node.bounds().map(|bounds| [bounds.x0.midpoint(bounds.x1), bounds.y0.midpoint(bounds.y1)])?;
        Some(json!({ "label": label, "x": centre[0] * zoom, "y": centre[1] * zoom }))
    });
    let game = game.filter(|game| game.catching_up().is_none()).map(|game| {
        let records = game.sim.profile().records;
        json!({
            "now_ms": game.sim.now_ms(),
            "state_hash": game.to_save().state_hash(),
            "kills": records.kills,
            "slain": records.slain,
            "style": game.sim.sheet().build.style,
        })
    });
    publish(&json!({ "controls": controls.collect::<Vec<_>>(), "game": game }).to_string());
}

/// Starts the game in the page's canvas.
pub fn open() -> ExitCode {
    let mut app = super::build(BaseFiles::Embedded);
    app.insert_non_send(Platform(Box::<Browser>::default()));
    if holds_lock() {
        app.insert_resource(Storage(Box::new(PageStorage)));
    }
    let parting = PartingSave::default();
    app.insert_resource(parting.clone()).add_systems(Last, keep_parting_save);
    on_leave(Closure::<dyn Fn()>::new(move || parting.write()).into_js_value());
    if is_probed() {
        app.add_systems(Last, probe);
    }
    app.run();
    ExitCode::SUCCESS
}
