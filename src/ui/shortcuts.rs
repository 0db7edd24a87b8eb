//! The keyboard.

use bevy::prelude::*;
use egui::{Event, Key, Popup};
use strum::IntoEnumIterator;

use super::frame::{DrawStep, DrawUi, Root};
use super::intents::Intent;
use super::page::Page;
use super::screens::Screen;
use super::screens::play::PlayScreen;
use super::view::Viewer;
use crate::content::defs::Style;
use crate::sim::Command;

/// Turns this frame's keys into intents, unless a text field, list or dialog has them.
fn read_keys(ui: Res<Root>, viewer: Viewer, screen: Res<PlayScreen>) {
    if ui.ctx().text_edit_focused()
        || Popup::is_any_open(ui.ctx())
        || ui.memory(|memory| memory.top_modal_layer().is_some())
    {
        return;
    }
    let view = viewer.view();
    let open = screen.open;
    let is_pressed = |wanted: Key| {
        let is_plain_press = |event: &Event| matches!(event, Event::Key { key, pressed: true, modifiers, .. } if *key == wanted && modifiers.is_none());
        ui.input(|input| input.events.iter().any(is_plain_press))
    };
    for tab in screen.panels.tabs().filter(|tab| is_pressed(tab.key) && view.profile.shows(tab.panel, view.content)) {
        view.shell.intend(Intent::Open(Some(tab.panel).filter(|&panel| open != Some(panel))));
    }
    for (key, style) in [Key::Num1, Key::Num2, Key::Num3].into_iter().zip(Style::iter()) {
        if is_pressed(key) {
            view.order(Command::ChooseStyle(style));
        }
    }
    if is_pressed(Key::F1) {
        view.shell.intend(Intent::Menu(Some(Page::Help)));
    }
    if is_pressed(Key::Escape) {
        view.shell.intend(if open.is_some() { Intent::Open(None) } else { Intent::Menu(Some(Page::Heroes)) });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, read_keys.run_if(in_state(Screen::Playing)).in_set(DrawStep::Prepare));
}
