//! The whole interface. It knows nothing of the window: it draws into any egui context, so tests can drive it.
//!
//! Each part is a plugin that owns its state as a resource, draws in `DrawUi`, and changes the game only by
//! leaving an intent.

mod ability_card;
mod access;
mod advice_card;
mod arena;
mod art;
mod bonus_card;
mod boon_card;
mod bosses;
mod callings;
mod callouts;
mod comparison;
mod condition_editor;
mod device;
mod diagnostics;
mod dialogs;
mod door_card;
mod event_line;
mod fields;
mod floor_plan;
mod forecast_card;
mod forecaster;
mod frame;
pub mod gestures;
mod goal;
mod header;
mod headline;
mod hero_files;
mod hits;
mod icon;
mod intents;
mod items;
mod log;
mod menu;
mod mob_card;
mod notices;
mod page;
mod panels;
mod peril_card;
mod perk_card;
mod plan_card;
mod questions;
mod relic_card;
mod replay;
mod screens;
mod shell;
mod shortcuts;
mod slot_editor;
mod sound;
mod story;
mod tab_bar;
pub mod theme;
mod todo;
mod view;
mod what_now;
mod widgets;
mod workshop;

use bevy::prelude::App;

#[cfg(any(test, target_arch = "wasm32"))]
pub use self::access::outline;
pub use self::device::DeviceRequest;
pub use self::frame::draw;
pub use self::headline::Headline;
pub use self::intents::{Copied, FileArrived, FileDone, FileFailure, FileKind, FileRequest};
pub use self::panels::Panels;
pub use self::screens::Screen;
pub use self::screens::strip::{STRIP_SIZE, is_strip};
pub use self::screens::waiting::LoadingProgress;
pub use self::shell::{ForecastBudget, Shell};
pub use self::sound::{ChooseSounds, SoundRequest};
#[cfg(test)]
pub use self::{
    device::{Keeping, PageStanding},
    intents::Intent,
    menu::SCALES,
    page::Page,
    panels::Group,
    shortcuts::TAKEN as TAKEN_KEYS,
};

/// Adds the interface, over a session. Something else has to call [`draw`] on each frame.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        intents::plugin,
        shell::plugin,
        screens::plugin,
        shortcuts::plugin,
        menu::plugin,
        notices::plugin,
        questions::plugin,
        replay::plugin,
        what_now::plugin,
        device::plugin,
        headline::plugin,
        access::plugin,
        sound::plugin,
    ));
}
