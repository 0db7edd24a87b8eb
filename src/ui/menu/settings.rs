//! The player's preferences.

use egui::Ui;

use crate::session::Settings;
use crate::ui::access;
use crate::ui::intents::Intent;
use crate::ui::shell::Shell;
use crate::ui::widgets::{choice, note, section};
use crate::words::{self, NumberFormat};

/// How large the interface can be made.
pub const SCALES: [f32; 6] = [0.8, 0.9, 1.0, 1.15, 1.3, 1.5];
const VOLUMES: [u32; 6] = [0, 20, 40, 60, 80, 100];

fn row<T: PartialEq + Copy>(ui: &mut Ui, heading: &str, value: &mut T, options: &[T], name: impl Fn(T) -> String) {
    section(ui, heading);
    ui.horizontal_wrapped(|ui| {
        for &option in options {
            let button = choice(ui, *value == option, name(option));
            access::describe(&button, || heading.to_owned());
            if button.clicked() {
                *value = option;
            }
        }
    });
}

fn sound(ui: &mut Ui, shell: &Shell, settings: &mut Settings) {
    let volume = |volume: u32| if volume == 0 { "Off".to_owned() } else { volume.to_string() };
    row(ui, "Music", &mut settings.music_volume, &VOLUMES, volume);
    row(ui, "Effects", &mut settings.effects_volume, &VOLUMES, volume);
    ui.checkbox(&mut settings.muted, "Mute both (S)");
    if shell.device.lacks_sound {
        note(ui, "No sound device could be opened, so the game is silent. Mute and unmute to try again.");
    }
}

fn window(ui: &mut Ui, settings: &mut Settings) {
    section(ui, "Window");
    ui.checkbox(&mut settings.fullscreen, "Fullscreen (F11)");
    ui.checkbox(&mut settings.strip_on_top, "Keep the strip (Z) over other windows");
    ui.checkbox(&mut settings.asks_for_attention, "Ask for attention when the hero is stuck");
}

/// A change takes effect, and is saved, at once.
pub fn show(ui: &mut Ui, shell: &Shell, current: &Settings) {
    let mut settings = current.clone();
    row(ui, "Scale", &mut settings.scale, &SCALES, |scale| words::percent(scale.into()));
    row(ui, "Motion", &mut settings.reduced_motion, &[false, true], |is_reduced| {
        if is_reduced { "Reduced motion" } else { "Full motion" }.to_owned()
    });
    row(ui, "Frame cap", &mut settings.frame_cap, &[15, 30, 60, 120], |cap| format!("{cap} a second"));
    note(
        ui,
        "In the background the game is silent, and draws one frame a second. The fights are the same at any rate.",
    );
    row(
        ui,
        "Numbers",
        &mut settings.numbers,
        &[NumberFormat::Short, NumberFormat::Full, NumberFormat::Scientific],
        |format| words::number(1_234_567, format),
    );
    sound(ui, shell, &mut settings);
    if shell.device.is_desktop() {
        window(ui, &mut settings);
    }
    if settings != *current {
        shell.intend(Intent::Settings(settings));
    }
}
