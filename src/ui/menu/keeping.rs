//! Where the heroes are kept, and how safely.

use egui::Ui;

use crate::ui::device::{DeviceRequest, Keeping};
use crate::ui::intents::Intent;
use crate::ui::shell::Shell;
use crate::ui::widgets::{note, section};

/// The data folder on the desktop, or the browser's answer on lasting storage.
pub fn show(ui: &mut Ui, shell: &Shell) {
    let button = |ui: &mut Ui, label: String, request: DeviceRequest| {
        if ui.button(label).clicked() {
            shell.intend(Intent::Device(request));
        }
    };
    if let Some(folder) = &shell.device.data_folder {
        section(ui, &trc!("the heroes", "Where they are kept"));
        note(ui, folder);
        button(ui, tr!("Open the folder"), DeviceRequest::OpenDataFolder);
    }
    if let Some(page) = shell.device.page {
        section(ui, &trc!("the heroes", "Where they are kept"));
        ui.label(page.keeping.in_words());
        ui.horizontal_wrapped(|ui| {
            if page.keeping == Keeping::Evictable {
                button(ui, trc!("ask the browser to keep the heroes", "Ask it to keep them"), DeviceRequest::AskToKeep);
            }
            if page.can_install {
                button(ui, tr!("Install the app"), DeviceRequest::Install);
            }
        });
    }
}
