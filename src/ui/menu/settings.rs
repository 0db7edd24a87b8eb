//! The player's preferences.

use egui::Ui;

use crate::session::Settings;
use crate::ui::intents::Intent;
use crate::ui::shell::Shell;
use crate::ui::widgets::{choice, note, section};
use crate::words::{self, NumberFormat};

fn row<T: PartialEq + Copy>(ui: &mut Ui, heading: &str, value: &mut T, options: &[T], name: impl Fn(T) -> String) {
    section(ui, heading);
    ui.horizontal_wrapped(|ui| {
        for &option in options {
            if choice(ui, *value == option, name(option)).clicked() {
                *value = option;
            }
        }
    });
}

/// A change takes effect, and is saved, at once.
pub fn show(ui: &mut Ui, shell: &Shell, current: &Settings) {
    let mut settings = current.clone();
    row(ui, "Scale", &mut settings.scale, &[0.8, 0.9, 1.0, 1.15, 1.3, 1.5], |scale| words::percent(scale.into()));
    row(ui, "Motion", &mut settings.reduced_motion, &[false, true], |is_reduced| {
        if is_reduced { "Reduced motion" } else { "Full motion" }.to_owned()
    });
    row(ui, "Frame cap", &mut settings.frame_cap, &[15, 30, 60, 120], |cap| format!("{cap} a second"));
    note(ui, "In the background the game draws one frame a second. The fights are the same at any rate.");
    row(
        ui,
        "Numbers",
        &mut settings.numbers,
        &[NumberFormat::Short, NumberFormat::Full, NumberFormat::Scientific],
        |format| words::number(1_234_567, format),
    );
    if settings != *current {
        shell.intend(Intent::Settings(settings));
    }
}
