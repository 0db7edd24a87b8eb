//! The Workshop: edit the content, try it in a fight, and keep it as a mod.

mod draft;
mod editors;
mod trial;

use egui::{Button, RichText, TextEdit, Ui};

use self::draft::Draft;
use self::editors::Editable;
use self::trial::Trial;
use super::intents::{FileRequest, Intent};
use super::page::Page;
use super::shell::Shell;
use super::widgets::{self, card, note, pick, section};
use crate::content::defs::{Ability, Class, Interaction, Mob, Prefix, Race, Room, Zone};
use crate::content::{Content, Id, Kind};
use crate::session::ModRequest;
use crate::ui::diagnostics;
use crate::ui::view::SessionView;

type Editor = fn(&mut Ui, &mut Draft, &mut String);

const EDITORS: [(&str, Editor); 8] = [
    ("Mobs", editor::<Mob>),
    ("Abilities", editor::<Ability>),
    ("Races", editor::<Race>),
    ("Classes", editor::<Class>),
    ("Prefixes", editor::<Prefix>),
    ("Interactions", editor::<Interaction>),
    ("Rooms", editor::<Room>),
    ("Zones", editor::<Zone>),
];

/// The draft and the test fight, which are kept while the menu is closed.
#[derive(Default)]
pub struct Workshop {
    draft: Option<Draft>,
    editor: usize,
    /// The id of the entry in each editor.
    chosen: [String; EDITORS.len()],
    opponent: Option<Id<Mob>>,
    trial: Option<Trial>,
    name: String,
    /// The id that the draft was saved under. The draft is kept until a mod of that id has loaded.
    saved_as: Option<String>,
}

fn choose<T: Kind>(ui: &mut Ui, label: &str, content: &Content, wanted: Id<T>) -> Id<T> {
    let mut ids: Vec<Id<T>> = T::table(content).ids().collect();
    let mut chosen = ids.iter().find(|id| **id == wanted).or(ids.first()).copied().unwrap_or_default();
    ids.sort_by_key(|id| content.name(*id));
    pick(ui, label, &mut chosen, ids, |id| content.name(*id).to_owned());
    chosen
}

fn editor<T: Editable>(ui: &mut Ui, draft: &mut Draft, chosen: &mut String) {
    let id = choose::<T>(ui, "Entry to edit", &draft.content, Id::new(chosen));
    *chosen = id.to_string();
    card(ui, |ui| draft.edit(id, |entry, content| entry.controls(ui, content)));
}

impl Workshop {
    fn test(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView, draft: &Draft) {
        section(ui, "Try it");
        let edited = match &draft.checked {
            Ok(edited) => edited,
            Err(errors) => return diagnostics::show(ui, errors),
        };
        ui.horizontal(|ui| {
            let being_edited = Id::new(&self.chosen[0]);
            let shown = self.opponent.unwrap_or(being_edited);
            let opponent = choose(ui, "Opponent", edited, shown);
            self.opponent = Some(opponent).filter(|&opponent| opponent != being_edited);
            if ui.button("Test fight").clicked() {
                self.trial = Some(Trial::new(session, draft.unedited(), edited.clone(), opponent));
            }
        });
        match &mut self.trial {
            Some(trial) => trial.show(ui, shell, session),
            None => note(
                ui,
                "A copy of your hero fights it, and a forecast compares the odds. Your real hero is not touched.",
            ),
        }
    }

    /// Gives whether the player has discarded the draft.
    fn keep(&mut self, ui: &mut Ui, shell: &Shell, draft: &Draft) -> bool {
        section(ui, "Keep it");
        if draft.is_empty() {
            note(ui, "Your changes appear here as an ordinary mod.");
            return false;
        }
        card(ui, |ui| ui.label(RichText::new(draft.text()).monospace()));
        let buttons = ui.horizontal_wrapped(|ui| {
            ui.add(
                TextEdit::singleline(&mut self.name)
                    .hint_text("My changes")
                    .char_limit(40)
                    .desired_width(150.0)
                    .margin(6),
            );
            let package =
                || draft.package(Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or("My changes"));
            let is_saved = ui.add_enabled(draft.checked.is_ok(), widgets::primary("Save as mod")).clicked();
            if is_saved {
                self.saved_as = package().manifest().ok().map(|manifest| manifest.id);
                shell.intend(Intent::Mod(ModRequest::Install { file_name: package().source, zip: package().to_zip() }));
                shell.intend(Intent::Menu(Some(Page::Mods)));
            }
            if ui.add_enabled(draft.checked.is_ok(), Button::new("Export a zip")).clicked() {
                shell.intend(Intent::File(FileRequest::SaveFile { name: package().source, bytes: package().to_zip() }));
            }
            ui.button("Discard").clicked()
        });
        buttons.inner
    }

    /// The editor, the test fight and the resulting mod, one under another.
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        let layers = &session.library.layers;
        let is_installed = self.saved_as.take_if(|saved| layers.mod_ids().any(|id| id == saved)).is_some();
        let is_current = |draft: &Draft| !is_installed && (!draft.is_empty() || draft.is_built_on(layers));
        let mut draft = self.draft.take().filter(is_current).unwrap_or_else(|| Draft::new(&session.library.layers));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (index, (name, _)) in EDITORS.into_iter().enumerate() {
                if widgets::choice(ui, self.editor == index, name).clicked() {
                    self.editor = index;
                }
            }
        });
        EDITORS[self.editor].1(ui, &mut draft, &mut self.chosen[self.editor]);
        // Checking loads the whole mod, so it waits until a drag is over.
        if !ui.input(|input| input.pointer.any_down()) && draft.check() {
            self.trial = None;
        }
        self.test(ui, shell, session, &draft);
        let is_discarded = self.keep(ui, shell, &draft);
        self.draft = Some(draft).filter(|_| !is_discarded);
    }
}
