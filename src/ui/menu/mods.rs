//! The installed mods: on and off, their errors, and what each changed.

use egui::{CollapsingHeader, RichText, ScrollArea, Ui};

use crate::session::{Listing, ModRequest};
use crate::ui::diagnostics;
use crate::ui::intents::{FileKind, FileRequest, Intent};
use crate::ui::shell::Shell;
use crate::ui::theme::{BAD, GOOD, MUTED};
use crate::ui::view::SessionView;
use crate::ui::widgets::{self, card, note};

fn listing(ui: &mut Ui, shell: &Shell, session: &SessionView, listing: &Listing) {
    let report = &listing.report;
    let name = report
        .manifest
        .as_ref()
        .map_or(report.source.clone(), |manifest| format!("{} {}", manifest.name, manifest.version));
    let (state, colour) = match (listing.is_on, report.is_loaded()) {
        (false, _) => ("Off", MUTED),
        (true, true) => ("Loaded", GOOD),
        (true, false) => ("Has errors", BAD),
    };
    widgets::fact(ui, widgets::title(&name, 15.0), RichText::new(state).color(colour));
    note(ui, report.manifest.as_ref().map_or("", |manifest| &manifest.description));
    diagnostics::show(ui, &report.diagnostics);
    if !report.changes.is_empty() {
        CollapsingHeader::new(format!("What it changes ({})", report.changes.len())).show(ui, |ui| {
            ScrollArea::vertical().max_height(220.0).min_scrolled_height(220.0).show_rows(
                ui,
                17.0,
                report.changes.len(),
                |ui, rows| {
                    for change in &report.changes[rows] {
                        widgets::line(ui, change);
                    }
                },
            );
        });
    }
    let Some(installed) = listing.installed_as.clone() else {
        note(ui, format!("Given on the command line: {}", report.source));
        return;
    };
    ui.horizontal_wrapped(|ui| {
        if ui.button(if listing.is_on { "Turn off" } else { "Turn on" }).clicked() {
            shell.intend(Intent::Mod(ModRequest::Turn(installed.clone(), !listing.is_on)));
        }
        if let Some(manifest) = &report.manifest
            && ui.button("Export a zip").clicked()
        {
            let bytes = session.storage.installed_mod(&installed).to_zip();
            shell.intend(Intent::File(FileRequest::SaveFile { name: format!("{}.zip", manifest.id), bytes }));
        }
        if ui.button("Remove").clicked() {
            shell.confirm(
                format!("Remove {name} and delete its files? Heroes keep what it gave them, for when it is back."),
                "Remove it",
                Intent::Mod(ModRequest::Uninstall(installed)),
            );
        }
    });
}

/// A card for each mod, under the button that installs another.
pub fn show(ui: &mut Ui, shell: &Shell, session: &SessionView) {
    note(
        ui,
        "A mod adds, patches or removes anything in the game. Turning one off loses nothing: what it gave your hero waits for its return.",
    );
    shell.pick_file_on(&ui.add(widgets::primary("Install a zip")), FileKind::Mod);
    diagnostics::show(ui, &session.library.refused);
    if !session.library.held_back.is_empty() {
        ui.label(RichText::new("The last change to the files has errors, so the game goes on as it was.").color(BAD));
        ui.push_id("held back", |ui| diagnostics::show(ui, &session.library.held_back));
    }
    if session.library.listings.is_empty() {
        note(ui, "No mods are installed. The Workshop makes one without any files.");
    }
    for one in &session.library.listings {
        ui.push_id(&one.report.source, |ui| card(ui, |ui| listing(ui, shell, session, one)));
    }
}
