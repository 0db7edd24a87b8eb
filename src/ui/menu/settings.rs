//! The player's preferences.

use egui::Ui;

use crate::content::Layers;
use crate::session::{ENGLISH, Settings};
use crate::ui::access;
use crate::ui::icon;
use crate::ui::intents::Intent;
use crate::ui::shell::Shell;
use crate::ui::view::SessionView;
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

/// Each is called what it calls itself, so that it can be found from any other.
fn language(ui: &mut Ui, chosen: &mut Option<String>, layers: &Layers) {
    let languages = layers.content().languages();
    section(ui, &format!("{} {}", icon::TRANSLATE, trc!("setting", "Language")));
    ui.horizontal_wrapped(|ui| {
        let own = [(None, trc!("language", "As the system")), (Some(ENGLISH.to_owned()), "English".to_owned())];
        let of_mods = languages
            .iter()
            .filter(|header| header.code != ENGLISH)
            .map(|header| (Some(header.code.clone()), header.name.clone().unwrap_or(header.code.clone())));
        for (code, name) in own.into_iter().chain(of_mods) {
            if choice(ui, *chosen == code, name).clicked() {
                *chosen = code;
            }
        }
    });
    let spoken = layers.language().map(|(code, _)| code);
    if languages.iter().any(|header| header.is_by_model && Some(&*header.code) == spoken) {
        note(ui, tr!("This translation is model-translated, and no person has checked it."));
    }
}

fn sound(ui: &mut Ui, shell: &Shell, settings: &mut Settings) {
    let volume = |volume: u32| if volume == 0 { trc!("volume", "Off") } else { volume.to_string() };
    row(ui, &trc!("setting", "Music"), &mut settings.music_volume, &VOLUMES, volume);
    row(ui, &trc!("setting", "Effects"), &mut settings.effects_volume, &VOLUMES, volume);
    ui.checkbox(&mut settings.muted, tr!("Mute both (S)"));
    if shell.device.lacks_sound {
        note(ui, tr!("No sound device could be opened, so the game is silent. Mute and unmute to try again."));
    }
}

fn window(ui: &mut Ui, settings: &mut Settings) {
    section(ui, &trc!("setting", "Window"));
    ui.checkbox(&mut settings.fullscreen, tr!("Fullscreen (F11)"));
    ui.checkbox(&mut settings.strip_on_top, tr!("Keep the strip (Z) over other windows"));
    ui.checkbox(&mut settings.asks_for_attention, tr!("Ask for attention when the hero is stuck"));
}

/// A change takes effect, and is saved, at once.
pub fn show(ui: &mut Ui, shell: &Shell, session: &SessionView) {
    let current = &*session.settings;
    let mut settings = current.clone();
    language(ui, &mut settings.language, &session.library.layers);
    row(ui, &trc!("setting", "Scale"), &mut settings.scale, &SCALES, |scale| words::percent(scale.into()));
    row(ui, &trc!("setting", "Motion"), &mut settings.reduced_motion, &[false, true], |is_reduced| {
        if is_reduced { tr!("Reduced motion") } else { tr!("Full motion") }
    });
    row(ui, &trc!("setting", "Frame cap"), &mut settings.frame_cap, &[15, 30, 60, 120], |cap| {
        trc!("frames", "{cap} a second", cap)
    });
    note(
        ui,
        tr!("In the background the game is silent, and draws one frame a second. The fights are the same at any rate."),
    );
    row(
        ui,
        &trc!("setting", "Numbers"),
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
