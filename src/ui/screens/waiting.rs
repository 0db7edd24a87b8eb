//! The pages shown before there is a game: loading, and why it cannot start.

use std::sync::Arc;

use bevy::prelude::*;
use egui::mutex::Mutex;
use egui::{CentralPanel, Frame, ScrollArea, Ui};

use super::Screen;
use crate::session::BaseErrors;
use crate::ui::frame::{DrawStep, DrawUi, Root};
use crate::ui::theme::{self, GOLD};
use crate::ui::{diagnostics, widgets};

/// A centred column on an empty window.
pub fn page(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::default().frame(Frame::new().fill(theme::NIGHT).inner_margin(16)).show(ui, |ui| {
        let column = egui::Rect::from_center_size(
            ui.max_rect().center(),
            egui::vec2(width.min(ui.available_width()), ui.available_height()),
        );
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                ui.add_space(column.height() * 0.2);
                ui.vertical_centered(contents);
            });
        });
    });
}

/// How many of the base game's files have been read, and how many there are. The loader holds a clone.
#[derive(Resource, Clone, Default)]
pub struct LoadingProgress(Arc<Mutex<(usize, usize)>>);

impl LoadingProgress {
    /// Can be called from any thread.
    pub fn set(&self, read: usize, files: usize) {
        *self.0.lock() = (read, files);
    }
}

fn draw_loading(mut root: ResMut<Root>, progress: Res<LoadingProgress>) {
    let (read, files) = *progress.0.lock();
    let text = match files {
        0 => tr!("Loading"),
        _ => trn!(files, "Loading {read} of {count} file", "Loading {read} of {count} files", read),
    };
    page(&mut root, 360.0, |ui| {
        ui.label(widgets::title("Everdelve", 38.0).color(GOLD));
        widgets::bar(ui, read as u64, files.max(1) as u64, &text);
    });
}

/// Says why the game cannot start, and what the player can do about it.
fn draw_blocked(mut root: ResMut<Root>, base_errors: Option<Res<BaseErrors>>) {
    page(&mut root, 760.0, |ui| match base_errors {
        Some(errors) => {
            ui.label(widgets::title(tr!("The game's files have errors"), 24.0).color(GOLD));
            ui.label(tr!("Your saves are untouched. The game starts as soon as the files are mended."));
            diagnostics::show(ui, &errors.0);
        }
        None => {
            ui.label(widgets::title(tr!("Everdelve is already open"), 24.0).color(GOLD));
            ui.label(tr!("Two copies would overwrite each other's saves, so this one does nothing. \
                Use the other, or close it and open this one again."));
        }
    });
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LoadingProgress>();
    app.add_systems(
        DrawUi,
        (draw_loading.run_if(in_state(Screen::Loading)), draw_blocked.run_if(in_state(Screen::Blocked)))
            .in_set(DrawStep::Screen),
    );
}
