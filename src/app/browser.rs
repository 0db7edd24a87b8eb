//! The browser. Its storage, files and locks are reached through `web/src/host.js`.

use std::cell::RefCell;
use std::io;
use std::process::ExitCode;
use std::rc::Rc;

use bevy::prelude::{Last, NonSend, Query};
use bevy_egui::{EguiContext, EguiOutput};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::loading::BaseFiles;
use super::sitting::Sitting;
use super::{Arrival, Platform, Shared};
use crate::content::{Diagnostic, Package};
use crate::save::Store;
use crate::ui::{FileKind, FileRequest};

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
    fn warn(text: &str);
}

struct Storage;

fn failure(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_else(|| format!("{thrown:?}")))
}

impl Store for Storage {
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
    picked: Rc<RefCell<Option<Arrival>>>,
}

impl Platform for Browser {
    fn given_mods(&self) -> Vec<Package> {
        Vec::new()
    }

    fn run(&self, request: FileRequest) {
        let picked = self.picked.clone();
        let keep = move |kind: FileKind| {
            move |name: String, bytes: Vec<u8>| *picked.borrow_mut() = Some(Arrival::File { kind, name, bytes })
        };
        match request {
            FileRequest::SaveFile { name, bytes } => download(&name, &bytes),
            FileRequest::PickFile(kind) => pick_file(Closure::once_into_js(keep(kind))),
        }
    }

    fn next_arrival(&self) -> Option<Arrival> {
        self.picked.take()
    }

    fn report(&self, diagnostics: &[Diagnostic]) {
        diagnostics.iter().for_each(|diagnostic| warn(&diagnostic.to_string()));
    }

    /// The page's focus, since the canvas gives up its own while text is typed.
    fn is_in_front(&self, _: bool) -> bool {
        is_in_front()
    }
}

/// With `?probe` in the address, tells the page the game's state and where each labelled control is.
fn probe(sitting: NonSend<Shared>, mut contexts: Query<(&mut EguiContext, &EguiOutput)>) {
    let (sitting, Ok((mut context, output))) = (sitting.borrow(), contexts.single_mut()) else { return };
    context.get_mut().enable_accesskit();
    let zoom = f64::from(context.get_mut().zoom_factor());
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let controls = nodes.filter_map(|(_, node)| {
        let (label, bounds) = (node.label().or(node.value())?, node.bounds()?);
        let (x, y) = (bounds.x0.midpoint(bounds.x1) * zoom, bounds.y0.midpoint(bounds.y1) * zoom);
        Some(json!({ "label": label, "x": x, "y": y }))
    });
    let game = sitting.session().and_then(|session| session.game.as_ref());
    let game = game.filter(|game| game.catching_up().is_none()).map(|game| {
        let (state, records) = (game.sim.state(), &game.sim.profile().records);
        json!({
            "now_ms": state.now_ms,
            "state_hash": state.hash(),
            "kills": records.kills,
            "slain": records.slain,
            "style": game.sim.sheet().style,
        })
    });
    publish(&json!({ "controls": controls.collect::<Vec<_>>(), "game": game }).to_string());
}

pub fn open() -> ExitCode {
    let sitting = Shared::new(RefCell::new(Sitting::new(
        Box::<Browser>::default(),
        holds_lock().then(|| Box::new(Storage) as Box<dyn Store>),
    )));
    let leaving = sitting.clone();
    on_leave(
        Closure::<dyn Fn()>::new(move || drop(leaving.try_borrow_mut().map(|mut sitting| sitting.save())))
            .into_js_value(),
    );
    let mut app = super::build(BaseFiles::embedded());
    app.insert_non_send(sitting);
    if is_probed() {
        app.add_systems(Last, probe);
    }
    app.run();
    ExitCode::SUCCESS
}
