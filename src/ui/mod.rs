//! The whole interface. It knows nothing of the window: it draws into any egui context, so tests can drive it.
//!
//! Each part is a plugin that owns its state as a resource, draws in `DrawUi`, and changes the game only by
//! leaving an intent.

mod ability_card;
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
mod diagnostics;
mod dialogs;
mod door_card;
mod fields;
mod floor_plan;
mod forecast_card;
mod forecaster;
mod frame;
pub mod gestures;
mod goal;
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
mod story;
mod tab_bar;
pub mod theme;
mod view;
mod widgets;
mod workshop;

use bevy::prelude::App;

pub use self::frame::draw;
pub use self::intents::{FileArrived, FileKind, FileRequest};
pub use self::panels::Panels;
pub use self::screens::Screen;
pub use self::screens::waiting::LoadingProgress;
pub use self::shell::ForecastBudget;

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
    ));
}
