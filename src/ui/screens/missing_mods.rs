//! A hero whose mods are not all loaded waits here, before any time is played without them.

use bevy::prelude::*;

use super::Screen;
use crate::session::PlayRequest;
use crate::ui::frame::{DrawStep, DrawUi, Root};
use crate::ui::intents::Intent;
use crate::ui::page::Page;
use crate::ui::theme::GOLD;
use crate::ui::view::Viewer;
use crate::ui::widgets::{self, note};
use crate::words;

fn draw_missing_mods(mut root: ResMut<Root>, viewer: Viewer) {
    let view = viewer.view();
    super::waiting::page(&mut root, 440.0, |ui| {
        ui.label(widgets::title(tr!("A mod is missing"), 24.0).color(GOLD));
        ui.label(tr!("{hero} was played with something that is not loaded:", hero = view.profile.hero.name));
        for missing in viewer.game.missing() {
            ui.label(words::missing(missing));
        }
        note(
            ui,
            tr!(
                "Your time away is kept until you choose. Without the mod, what it gave you does nothing until it is back."
            ),
        );
        if ui.add(widgets::primary(trc!("button, to the page of mods", "Open Mods"))).clicked() {
            view.shell.intend(Intent::Menu(Some(Page::Mods)));
        }
        if ui.button(trc!("a mod", "Play without it")).clicked() {
            view.shell.intend(Intent::Play(PlayRequest::GoOnWithoutMods));
        }
    });
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, draw_missing_mods.run_if(in_state(Screen::MissingMods)).in_set(DrawStep::Screen));
}
