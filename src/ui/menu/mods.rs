//! The installed mods: on and off, their order, their errors, and what each changed.

use egui::{CollapsingHeader, RichText, ScrollArea, Ui};

use crate::content::{Layers, Manifest};
use crate::session::{Listing, ModRequest};
use crate::ui::diagnostics;
use crate::ui::intents::{FileKind, FileRequest, Intent};
use crate::ui::shell::Shell;
use crate::ui::theme::{BAD, GOOD, MUTED};
use crate::ui::view::SessionView;
use crate::ui::widgets::{self, card, note};
use crate::words;

/// Counted from 1, after the base game. `None` if it has not loaded.
fn place_in_order(listing: &Listing, layers: &Layers) -> Option<usize> {
    let manifest = listing.report.manifest.as_ref().filter(|_| listing.is_on && listing.report.is_loaded())?;
    layers.mod_ids().position(|id| id == manifest.id)
}

/// Who made it, and how it stands to other mods.
fn particulars(ui: &mut Ui, manifest: &Manifest, place: Option<usize>, layers: &Layers) {
    let Manifest { author, licence, link, requires, conflicts, .. } = manifest;
    let named = |mods: &[_]| words::listed(mods.iter().map(crate::content::Relation::to_string));
    let lines = [
        (!author.is_empty()).then(|| tr!("By {author}", author)),
        (!licence.is_empty()).then(|| tr!("Licence: {licence}", licence)),
        (!requires.is_empty()).then(|| tr!("Requires: {mods}", mods = named(requires))),
        (!conflicts.is_empty()).then(|| tr!("Cannot be on with: {mods}", mods = named(conflicts))),
    ];
    note(ui, &manifest.description);
    for line in lines.into_iter().flatten() {
        note(ui, line);
    }
    if !link.is_empty() {
        ui.add(egui::Label::new(RichText::new(link).size(13.0)).wrap().selectable(true));
    }
    let Some(place) = place else { return };
    let mut earlier =
        layers.mod_ids().skip(1).filter(|&id| manifest.dependencies().any(|other| other == id)).peekable();
    let order = match earlier.peek() {
        Some(_) => tr!(
            "Number {place} to load, since it asks to follow: {mods}",
            place,
            mods = words::listed(earlier.map(str::to_owned))
        ),
        None => tr!("Number {place} to load, by its id: {id}", place, id = manifest.id),
    };
    note(ui, order);
}

fn changes(ui: &mut Ui, changes: &[String]) {
    CollapsingHeader::new(tr!("What it changes ({number})", number = changes.len())).show(ui, |ui| {
        ScrollArea::vertical().max_height(220.0).min_scrolled_height(220.0).show_rows(
            ui,
            17.0,
            changes.len(),
            |ui, rows| {
                for change in &changes[rows] {
                    widgets::line(ui, change);
                }
            },
        );
    });
}

fn listing(ui: &mut Ui, shell: &Shell, session: &SessionView, listing: &Listing) {
    let (report, layers) = (&listing.report, &session.library.layers);
    let name = report
        .manifest
        .as_ref()
        .map_or(report.source.clone(), |manifest| format!("{} {}", manifest.name, manifest.version));
    let (state, colour) = match (listing.is_on, report.is_loaded()) {
        (false, _) => (trc!("a mod's state", "Off"), MUTED),
        (true, true) => (trc!("a mod's state", "Loaded"), GOOD),
        (true, false) => (trc!("a mod's state", "Has errors"), BAD),
    };
    widgets::fact(ui, widgets::title(&name, 15.0), RichText::new(state).color(colour));
    if let Some(manifest) = &report.manifest {
        particulars(ui, manifest, place_in_order(listing, layers), layers);
    }
    diagnostics::show(ui, &report.diagnostics);
    if !report.changes.is_empty() {
        changes(ui, &report.changes);
    }
    let Some(installed) = listing.installed_as.clone() else {
        note(ui, tr!("Given on the command line: {path}", path = report.source));
        return;
    };
    ui.horizontal_wrapped(|ui| {
        if ui.button(if listing.is_on { tr!("Turn off") } else { tr!("Turn on") }).clicked() {
            shell.intend(Intent::Mod(ModRequest::Turn(installed.clone(), !listing.is_on)));
        }
        if let Some(manifest) = &report.manifest
            && ui.button(tr!("Export a zip")).clicked()
        {
            let bytes = session.storage.installed_mod(&installed).to_zip();
            shell.intend(Intent::File(FileRequest::SaveFile { name: format!("{}.zip", manifest.id), bytes }));
        }
        if ui.button(tr!("Remove")).clicked() {
            shell.confirm(
                tr!("Remove {name} and delete its files? Heroes keep what it gave them, for when it is back.", name),
                tr!("Remove it"),
                Intent::Mod(ModRequest::Uninstall(installed)),
            );
        }
    });
}

/// A card for each mod in load order, under the button that installs another.
pub fn show(ui: &mut Ui, shell: &Shell, session: &SessionView) {
    let library = &session.library;
    note(
        ui,
        tr!(
            "A mod adds, patches or removes anything in the game. Turning one off loses nothing: what it gave your hero waits for its return."
        ),
    );
    shell.pick_file_on(&ui.add(widgets::primary(tr!("Install a zip"))), FileKind::Mod);
    diagnostics::show(ui, &library.refused);
    if !library.held_back.is_empty() {
        ui.label(
            RichText::new(tr!("The last change to the files has errors, so the game goes on as it was.")).color(BAD),
        );
        ui.push_id("held back", |ui| diagnostics::show(ui, &library.held_back));
    }
    match library.listings.len() {
        0 => note(ui, tr!("No mods are installed. The Workshop makes one without any files.")),
        1 => {}
        _ => note(ui, tr!("Where two mods change the same thing, the later one to load has the last word.")),
    }
    let mut listings: Vec<&Listing> = library.listings.iter().collect();
    listings.sort_by_key(|listing| place_in_order(listing, &library.layers).unwrap_or(usize::MAX));
    for one in listings {
        ui.push_id(&one.report.source, |ui| card(ui, |ui| listing(ui, shell, session, one)));
    }
}
