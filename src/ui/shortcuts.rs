//! The keyboard.

use egui::{Key, Popup, Ui};

use super::page::Page;
use super::panels::Panels;
use super::view::{Intent, View};
use crate::content::defs::{Panel, Style};
use crate::sim::Command;

/// Turns this frame's keys into intents, unless a text field, list or dialog has them.
pub fn obey(ui: &Ui, view: &View, panels: &Panels, open: Option<Panel>) {
    if ui.ctx().text_edit_focused()
        || Popup::is_any_open(ui.ctx())
        || ui.memory(|memory| memory.top_modal_layer().is_some())
    {
        return;
    }
    let is_pressed = |key: Key| ui.input(|input| input.modifiers.is_none() && input.key_pressed(key));
    for tab in panels.tabs().filter(|tab| is_pressed(tab.key) && view.profile.shows(tab.panel, view.content)) {
        view.shell.intend(Intent::Open(Some(tab.panel).filter(|&panel| open != Some(panel))));
    }
    for (key, style) in [Key::Num1, Key::Num2, Key::Num3].into_iter().zip(Style::ALL) {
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
