//! The browser. Its storage, files and keyboard are reached through `web/src/host.js`.

mod mirror;
mod page;
mod speaker;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io;
use std::process::ExitCode;
use std::rc::Rc;

use bevy::prelude::*;
use bevy_egui::EguiContext;
use wasm_bindgen::prelude::*;

use super::loading::BaseFiles;
use super::platform::{Host, Platform, copied};
use super::probe;
use crate::content::Package;
use crate::save::Store;
use crate::session::Storage;
use crate::ui::{FileArrived, FileKind, FileRequest, gestures};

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
    fn pick_file(kind: &str);
    #[wasm_bindgen(js_name = onFile)]
    fn on_file(then: JsValue);
    fn copy(text: &str, then: JsValue);
    #[wasm_bindgen(js_name = setZones)]
    fn set_zones(json: &str);
    #[wasm_bindgen(js_name = takeEdits)]
    fn take_edits() -> String;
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

/// What the page has come back with, oldest first.
type Arrivals = Rc<RefCell<VecDeque<FileArrived>>>;

struct Browser(Arrivals);

impl Browser {
    fn new() -> Self {
        let arrivals = Arrivals::default();
        let picked = arrivals.clone();
        let take = move |kind: String, name: String, bytes: Vec<u8>| {
            let kind = if kind == "Mod" { FileKind::Mod } else { FileKind::Hero };
            picked.borrow_mut().push_back(FileArrived::Read { kind, name, bytes });
        };
        on_file(Closure::<dyn Fn(String, String, Vec<u8>)>::new(take).into_js_value());
        Self(arrivals)
    }
}

impl Host for Browser {
    fn given_mods(&self) -> Vec<Package> {
        Vec::new()
    }

    fn start(&self, request: FileRequest) {
        match request {
            FileRequest::SaveFile { name, bytes } | FileRequest::KeepFile { name, bytes } => download(&name, &bytes),
            FileRequest::PickFile(kind) => pick_file(&format!("{kind:?}")),
            FileRequest::Copy { what, text } => {
                let arrivals = self.0.clone();
                copy(
                    &text,
                    Closure::once_into_js(move |is_copied: bool| {
                        arrivals.borrow_mut().push_back(copied(what, is_copied))
                    }),
                );
            }
        }
    }

    fn next_file(&self) -> Option<FileArrived> {
        self.0.borrow_mut().pop_front()
    }

    /// The page's focus, since the canvas gives up its own while text is typed.
    fn is_in_front(&self, _: bool) -> bool {
        is_in_front()
    }

    fn publish(&self, probe: &str) {
        publish(probe);
    }
}

/// Tells the page where the frame's text fields and file buttons are.
fn share_gestures(mut context: Single<&mut EguiContext>) -> Result {
    let context = context.get_mut();
    set_zones(&serde_json::to_string(&gestures::take_zones(context))?);
    Ok(())
}

fn take_typing(mut context: Single<&mut EguiContext>) {
    // Half of a surrogate pair is not text, and the next edit brings the whole field again.
    gestures::deliver(context.get_mut(), serde_json::from_str(&take_edits()).unwrap_or_default());
}

/// Starts the game in the page's canvas. The page has waited for the lock on the saves.
pub fn open() -> ExitCode {
    let mut app = super::build(BaseFiles::Embedded);
    app.insert_non_send(Platform(Box::new(Browser::new()))).insert_resource(Storage(Box::new(PageStorage)));
    app.add_systems(Update, take_typing).add_systems(Last, share_gestures);
    app.add_plugins((mirror::plugin, page::plugin, speaker::plugin));
    if is_probed() {
        app.add_plugins(probe::plugin);
    }
    app.run();
    ExitCode::SUCCESS
}
