//! The pages shown before there is a game: loading, and why it cannot start.

use egui::{CentralPanel, Frame, ScrollArea, Ui};

use crate::content::Diagnostic;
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

/// The title, over a bar that counts files.
pub fn loading(ui: &mut Ui, (loaded, files): (usize, usize)) {
    page(ui, 360.0, |ui| {
        ui.label(widgets::title("Everdelve", 38.0).color(GOLD));
        widgets::bar(ui, loaded as u64, files as u64, &format!("Loading {loaded} of {files} files"));
    });
}

/// Says why the game cannot start, and what the player can do about it.
pub fn halted(ui: &mut Ui, heading: &str, advice: &str, errors: &[Diagnostic]) {
    page(ui, 760.0, |ui| {
        ui.label(widgets::title(heading, 24.0).color(GOLD));
        ui.label(advice);
        diagnostics::show(ui, errors);
    });
}
