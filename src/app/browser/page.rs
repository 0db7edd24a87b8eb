//! The page as an installed app: its storage's standing, its updates, its languages and its title.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::session::{ENGLISH, Library, SessionStep};
use crate::ui::{DeviceRequest, Headline, Shell};

#[wasm_bindgen(js_namespace = everdelveHost)]
extern "C" {
    fn standing() -> String;
    #[wasm_bindgen(js_name = askToKeep)]
    fn ask_to_keep();
    #[wasm_bindgen(js_name = takeUpdate)]
    fn take_update();
    fn install();
    #[wasm_bindgen(js_name = takeTranslation)]
    fn take_translation() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(text: &str);
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(code: &str);
}

fn read_standing(mut shell: ResMut<Shell>) -> Result {
    shell.device.page = Some(serde_json::from_str(&standing())?);
    Ok(())
}

fn take_translations(mut library: If<ResMut<Library>>) {
    while let Some(bytes) = take_translation() {
        library.add_own_translation(bytes.into());
    }
}

fn obey(mut requests: MessageReader<DeviceRequest>) {
    for request in requests.read() {
        match request {
            DeviceRequest::AskToKeep => ask_to_keep(),
            DeviceRequest::TakeUpdate => take_update(),
            DeviceRequest::Install => install(),
            DeviceRequest::Quit | DeviceRequest::OpenDataFolder => {}
        }
    }
}

fn show_headline(headline: Res<Headline>) {
    set_title(&headline.title);
}

fn show_language(library: Res<Library>) {
    set_language(library.layers.language().map_or(ENGLISH, |(code, _)| code));
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (read_standing, take_translations).in_set(SessionStep::Outside));
    app.add_systems(
        Last,
        (
            obey,
            show_headline.run_if(resource_changed::<Headline>),
            show_language.run_if(resource_exists_and_changed::<Library>),
        ),
    );
}
