//! The desktop's compact strip: the fight and the goal, and nothing else.

use bevy::prelude::*;
use egui::{CentralPanel, Frame, Margin, RichText, Ui};

use super::Screen;
use crate::session::Settings;
use crate::ui::arena::Arena;
use crate::ui::intents::Intent;
use crate::ui::shell::Shell;
use crate::ui::theme::{BAD, GOLD, NIGHT};
use crate::ui::todo::Todo;
use crate::ui::view::View;
use crate::ui::{goal, icon, widgets};

/// In points.
pub const STRIP_SIZE: egui::Vec2 = egui::vec2(520.0, 196.0);
const LINE_HEIGHT: f32 = 36.0;

/// Whether the window is the strip now. Making a hero, or choosing about a missing mod, needs all of it.
pub fn is_strip(shell: Res<Shell>, settings: Res<Settings>, screen: Res<State<Screen>>) -> bool {
    settings.compact && shell.device.is_desktop() && matches!(screen.get(), Screen::Playing | Screen::CatchingUp)
}

/// What holds the hero up takes the goal's place.
pub fn show(ui: &mut Ui, view: &View, arena: &mut Arena, todos: &[Todo]) {
    CentralPanel::default().frame(Frame::new().fill(NIGHT)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ui.available_height() - LINE_HEIGHT;
        arena.show(ui, view, height);
        let text = match todos.iter().find(|todo| todo.holds_hero_up()) {
            Some(todo) => RichText::new(format!("! {}", todo.in_words(view))).color(BAD),
            None => RichText::new(format!("{} {}", icon::FLAG_PENNANT, goal::in_words(view))).color(GOLD),
        };
        let expand = |ui: &mut Ui| {
            if widgets::tool(ui, icon::ARROWS_OUT_SIMPLE, &tr!("Back to the whole game"), true) {
                view.shell.intend(Intent::Settings(Settings { compact: false, ..view.settings.clone() }));
            }
        };
        Frame::new().inner_margin(Margin::symmetric(8, 3)).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = LINE_HEIGHT - 6.0;
            widgets::split(ui, |ui| widgets::line(ui, text.size(13.0)), expand);
        });
    });
}
