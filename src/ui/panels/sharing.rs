//! Copying the build in use as a line of text, and making a loadout of someone else's.

use egui::{RichText, Ui};

use crate::analysis::{MAX_BUILD_BYTES, SharedBuild};
use crate::sim::Command;
use crate::ui::dialogs;
use crate::ui::fields::TextField;

use crate::ui::intents::{FileRequest, Intent};
use crate::ui::theme::{GOLD, GOOD};
use crate::ui::view::View;
use crate::ui::widgets::{self, fact, note, section};
use crate::words;

/// What has been pasted, and what came of reading it.
#[derive(Default)]
pub struct Sharing {
    pasted: String,
    read: Option<Result<SharedBuild, String>>,
}

/// Gives whether the player has kept it.
fn preview(ui: &mut Ui, view: &View, build: &SharedBuild) -> bool {
    let content = view.content;
    let is_free = |name: &String| view.profile.loadouts.named(name).is_none();
    let name = (1..).map(|number| format!("Shared {number}")).find(is_free).unwrap_or_default();
    let (loadout, lacks) = build.adapted(name, view.sim);

    ui.heading("A shared build");
    fact(ui, "Class", content.name(build.class));
    let gear = build
        .items
        .iter()
        .map(|&item| content.name(item).to_owned())
        .chain(build.affixes.iter().map(|&affix| format!("gear {}", content.name(affix))));
    note(ui, format!("Gear: {}", words::listed(gear)));
    note(ui, format!("Abilities: {}", words::ability_names(&build.abilities, content)));
    note(
        ui,
        format!(
            "Relics: {}",
            words::listed(build.relics.iter().map(|&(relic, tier)| format!("{} {tier}", content.name(relic))))
        ),
    );

    note(ui, "A build names its weapon, named items and affixes that act. Your everyday gear fills the rest.");

    if lacks.is_empty() {
        ui.label(RichText::new("You have all that it takes.").color(GOOD));
    } else {
        ui.label(widgets::title("You still lack", 14.0).color(GOLD));
    }
    for lack in lacks {
        ui.label(RichText::new(words::lack(lack, content)).size(13.5));
    }
    let has_room = view.profile.loadouts.saved.len() < content.rules().loot.loadouts as usize;
    note(
        ui,
        if has_room { "Keeping it changes nothing that you have on." } else { "Delete a loadout to make room for it." },
    );
    view.button(ui, format!("Keep as the loadout “{}”", loadout.name), has_room, Command::AddLoadout(Box::new(loadout)))
        .clicked()
}

impl Sharing {
    /// The button that copies, and the field that takes a pasted build.
    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        section(ui, "Share");
        if ui.button("Copy the build in use").clicked() {
            let text = SharedBuild::of(view.sheet, view.profile).to_text();
            view.shell.intend(Intent::File(FileRequest::Copy { what: "build", text }));
        }
        let field = TextField {
            label: "Shared build",
            hint: "Paste a build here",
            longest: MAX_BUILD_BYTES + 1,
            width: f32::INFINITY,
        };
        if field.with_button(ui, &mut self.pasted, "Read the build") {
            let read = SharedBuild::read(&self.pasted, view.content);
            self.read =
                Some(read.map_err(|error| format!("That build was not read, and nothing has changed: {error}.")));
        }

        if self.read.as_ref().is_some_and(|read| dialogs::pasted(ui, read, |ui, build| preview(ui, view, build))) {
            *self = Self::default();
        }
    }
}
