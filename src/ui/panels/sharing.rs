//! Copying the build in use as a line of text, and making a loadout of someone else's.

use egui::{RichText, Ui};

use crate::analysis::{MAX_BUILD_BYTES, SharedBuild};
use crate::sim::Command;
use crate::ui::dialogs;
use crate::ui::fields::TextField;

use crate::ui::intents::{Copied, FileRequest, Intent};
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
    let name = (1_u32..)
        .map(|number| trc!("name for a pasted loadout", "Shared {number}", number))
        .find(is_free)
        .unwrap_or_default();
    let (loadout, lacks) = build.adapted(name, view.sim);

    ui.heading(tr!("A shared build"));
    fact(ui, tr!("Class"), content.name(build.class));
    let gear = build.items.iter().map(|&item| content.name(item).to_owned()).chain(
        build
            .affixes
            .iter()
            .map(|&affix| trc!("any item with this affix", "gear {affix}", affix = content.name(affix))),
    );
    note(ui, tr!("Gear: {items}", items = words::listed(gear)));
    note(ui, tr!("Abilities: {abilities}", abilities = words::ability_names(&build.abilities, content)));
    let relics = build.relics.iter().map(|&(relic, tier)| format!("{} {tier}", content.name(relic)));
    note(ui, tr!("Relics: {relics}", relics = words::listed(relics)));

    note(ui, tr!("A build names its weapon, named items and affixes that act. Your everyday gear fills the rest."));

    if lacks.is_empty() {
        ui.label(RichText::new(tr!("You have all that it takes.")).color(GOOD));
    } else {
        ui.label(widgets::title(tr!("You still lack"), 14.0).color(GOLD));
    }
    for lack in lacks {
        ui.label(RichText::new(words::lack(lack, content)).size(13.5));
    }
    let has_room = view.profile.loadouts.saved.len() < content.rules().loot.loadouts as usize;
    note(
        ui,
        if has_room {
            tr!("Keeping it changes nothing that you have on.")
        } else {
            tr!("Delete a loadout to make room for it.")
        },
    );
    let label = tr!("Keep as the loadout “{name}”", name = loadout.name);
    view.button(ui, label, has_room, Command::AddLoadout(Box::new(loadout))).clicked()
}

impl Sharing {
    /// The button that copies, and the field that takes a pasted build.
    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        section(ui, &trc!("heading: sharing with other players", "Share"));
        if ui.button(tr!("Copy the build in use")).clicked() {
            let text = SharedBuild::of(view.sheet, view.profile).to_text();
            view.shell.intend(Intent::File(FileRequest::Copy { what: Copied::Build, text }));
        }
        let (label, hint) = (tr!("Shared build"), tr!("Paste a build here"));
        let field = TextField { label: &label, hint: &hint, longest: MAX_BUILD_BYTES + 1, width: f32::INFINITY };
        if field.with_button(ui, &mut self.pasted, &tr!("Read the build")) {
            let read = SharedBuild::read(&self.pasted, view.content);
            self.read = Some(read.map_err(|error| {
                tr!("That build was not read, and nothing has changed: {reason}.", reason = error.to_string())
            }));
        }

        if self.read.as_ref().is_some_and(|read| dialogs::pasted(ui, read, |ui, build| preview(ui, view, build))) {
            *self = Self::default();
        }
    }
}
