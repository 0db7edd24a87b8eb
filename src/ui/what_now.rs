//! The one place that answers "what should I do now?".

use bevy::prelude::*;
use egui::{Label, RichText};

use super::frame::{DrawStep, DrawUi, FollowSession, Root};
use super::intents::Intent;
use super::screens::Screen;
use super::shell::game_was_replaced;
use super::theme::GOLD;
use super::todo::Todo;
use super::view::Viewer;
use super::{dialogs, goal, widgets};

#[derive(Resource, Default)]
struct IsOpen(bool);

fn open_or_close(mut intents: MessageReader<Intent>, mut is_open: ResMut<IsOpen>) {
    for intent in intents.read() {
        match intent {
            Intent::WhatNow => is_open.0 = true,
            Intent::Open(_) | Intent::Menu(_) => is_open.0 = false,
            _ => {}
        }
    }
}

fn close(mut is_open: ResMut<IsOpen>) {
    is_open.0 = false;
}

fn draw_list(root: Res<Root>, viewer: Viewer, mut is_open: ResMut<IsOpen>) {
    if !is_open.0 {
        return;
    }
    let view = viewer.view();
    let todos = Todo::all(&view);
    is_open.0 = !dialogs::closable(&root, "what now", 520.0, |ui| {
        widgets::heading(ui, &tr!("What now?"));
        ui.label(RichText::new(tr!("Your hero's goal: {goal}.", goal = goal::in_words(&view))).color(GOLD));
        if todos.is_empty() {
            widgets::note(ui, tr!("Nothing waits for you. Your hero fights on, whether you stay or go."));
        }
        for todo in todos {
            widgets::card(ui, |ui| {
                let (label, intent) = todo.way_there(&view);
                let button = |ui: &mut egui::Ui| {
                    if widgets::tool(ui, &label, &label, true) {
                        view.shell.intend(intent);
                    }
                };
                widgets::text_and_buttons(ui, Label::new(RichText::new(todo.in_words(&view)).size(13.5)), button);
            });
        }
    });
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsOpen>();
    app.add_systems(PreUpdate, (close.run_if(game_was_replaced), open_or_close).chain().in_set(FollowSession));
    app.add_systems(DrawUi, draw_list.run_if(in_state(Screen::Playing)).in_set(DrawStep::Replay));
}
