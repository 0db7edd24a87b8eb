//! Errors and warnings about the content's files.

use egui::{RichText, ScrollArea, Ui};

use super::theme::{BAD, GOLD};
use super::widgets;
use crate::content::Diagnostic;

/// The same text as on the terminal. The message wraps, and the excerpt under it scrolls.
pub fn show(ui: &mut Ui, diagnostics: &[Diagnostic]) {
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        widgets::edged_card(ui, if diagnostic.is_error { BAD } else { GOLD }, |ui| {
            let whole = diagnostic.to_string();
            let (message, excerpt) = whole.split_once('\n').unwrap_or((&whole, ""));
            ui.vertical(|ui| ui.add(egui::Label::new(message).wrap().selectable(true)));
            let text =
                egui::Label::new(RichText::new(excerpt).monospace()).extend().halign(egui::Align::Min).selectable(true);
            ScrollArea::horizontal().id_salt(index).show(ui, |ui| ui.vertical(|ui| ui.add(text)));
        });
    }
}
