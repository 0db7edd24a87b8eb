//! The keyboard.

use bevy::prelude::*;
use egui::{Event, Key, Popup, Ui};
use strum::IntoEnumIterator;

use super::frame::{DrawStep, DrawUi, Root};
use super::intents::Intent;
use super::page::Page;
use super::screens::Screen;
use super::screens::play::PlayScreen;
use super::shell::Shell;
use super::view::Viewer;
use crate::content::defs::Style;
use crate::session::Settings;
use crate::sim::Command;

const MUTE: Key = Key::S;
const WHAT_NOW: Key = Key::W;
const STRIP: Key = Key::Z;
/// The letters that no panel may have.
#[cfg(test)]
pub const TAKEN: [Key; 3] = [MUTE, WHAT_NOW, STRIP];

fn is_pressed(ui: &Ui, wanted: Key) -> bool {
    let is_plain_press = |event: &Event| match event {
        Event::Key { key, pressed: true, repeat: false, modifiers, .. } => *key == wanted && modifiers.is_none(),
        _ => false,
    };
    ui.input(|input| input.events.iter().any(is_plain_press))
}

/// These work on every screen, and under a dialog.
fn read_settings_keys(ui: Res<Root>, shell: Res<Shell>, settings: Res<Settings>) {
    if is_pressed(&ui, MUTE) && !ui.ctx().text_edit_focused() {
        shell.intend(Intent::Settings(Settings { muted: !settings.muted, ..settings.clone() }));
        shell.intend(Intent::Toast(if settings.muted { tr!("Sound is on.") } else { tr!("Sound is off.") }));
    }
    if is_pressed(&ui, Key::F11) && shell.device.is_desktop() {
        shell.intend(Intent::Settings(Settings { fullscreen: !settings.fullscreen, ..settings.clone() }));
    }
}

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
    let is_pressed = |key: Key| is_pressed(&ui, key);
    if view.shell.device.is_desktop() && (is_pressed(STRIP) || (view.is_strip() && is_pressed(Key::Escape))) {
        view.shell.intend(Intent::Settings(Settings { compact: !view.settings.compact, ..view.settings.clone() }));
    }
    if view.is_strip() {
        return;
    }
    for tab in screen.panels.tabs().filter(|tab| is_pressed(tab.key) && view.profile.shows(tab.panel, view.content)) {
        view.shell.intend(Intent::Open(Some(tab.panel).filter(|&panel| open != Some(panel))));
    }
    for (key, style) in [Key::Num1, Key::Num2, Key::Num3].into_iter().zip(Style::iter()) {
        if is_pressed(key) {
            view.order(Command::ChooseStyle(style));
        }
    }
    if is_pressed(WHAT_NOW) {
        view.shell.intend(Intent::WhatNow);
    }
    if is_pressed(Key::F1) {
        view.shell.intend(Intent::Menu(Some(Page::Help)));
    }
    if is_pressed(Key::Escape) {
        view.shell.intend(if open.is_some() { Intent::Open(None) } else { Intent::Menu(Some(Page::Heroes)) });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        DrawUi,
        (read_settings_keys, read_keys.run_if(in_state(Screen::Playing))).in_set(DrawStep::Prepare),
    );
}
