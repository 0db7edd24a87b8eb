//! The Workshop: edit the content, try it in a fight, and keep it as a mod.

mod draft;
mod editors;
mod trial;

use egui::{Button, RichText, Ui};

use self::draft::Draft;
use self::editors::Editable;
use self::trial::Trial;
use super::fields::TextField;
use super::intents::{FileRequest, Intent};
use super::page::Page;
use super::shell::Shell;
use super::widgets::{self, card, note, pick, section};
use crate::content::defs::{Ability, Class, Interaction, Mob, Prefix, Race, Room, Zone};
use crate::content::{Content, Id, Kind};
use crate::session::{ModRequest, Patches, Settings};
use crate::ui::diagnostics;
use crate::ui::view::SessionView;

const DEFAULT_NAME: &str = "My changes";

/// The page for one kind of content.
struct Editor {
    name: &'static str,
    show: fn(&mut Ui, &mut Draft, &mut String),
    restore: fn(&mut Draft),
}

impl Editor {
    const fn of<T: Editable>(name: &'static str) -> Self {
        Self { name, show: editor::<T>, restore: Draft::restore::<T> }
    }
}

const EDITORS: [Editor; 8] = [
    Editor::of::<Mob>("Mobs"),
    Editor::of::<Ability>("Abilities"),
    Editor::of::<Race>("Races"),
    Editor::of::<Class>("Classes"),
    Editor::of::<Prefix>("Prefixes"),
    Editor::of::<Interaction>("Interactions"),
    Editor::of::<Room>("Rooms"),
    Editor::of::<Zone>("Zones"),
];

/// What is on the bench. The draft's patches are kept in the settings, and so outlast it.
#[derive(Default)]
pub struct Workshop {
    draft: Option<Draft>,
    editor: usize,
    /// The id of the entry in each editor.
    chosen: [String; EDITORS.len()],
    opponent: Option<Id<Mob>>,
    trial: Option<Trial>,
    name: String,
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
        if let Some(id) = draft.absent.first() {
            return note(
                ui,
                format!("This draft changes “{id}”, whose mod is off. Turn that on, or discard the draft."),
            );
        }
        let edited = match &draft.checked {
            Ok(edited) => edited,
            Err(errors) => return diagnostics::show(ui, errors),
        };
        ui.horizontal_wrapped(|ui| {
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

    fn keep(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView, draft: &Draft) {
        section(ui, "Keep it");
        if draft.patches.is_empty() {
            return note(
                ui,
                "Your changes appear here as an ordinary mod. Until you save it, they are kept as a draft.",
            );
        }
        card(ui, |ui| ui.label(RichText::new(draft.text()).monospace()));
        ui.horizontal_wrapped(|ui| {
            TextField { label: "Mod name", hint: DEFAULT_NAME, longest: 40, width: 150.0 }.show(ui, &mut self.name);
            let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(DEFAULT_NAME);
            let package = || draft.package(name, &session.library);
            if ui.add_enabled(draft.checked.is_ok(), widgets::primary("Save as mod")).clicked() {
                shell.intend(Intent::Mod(ModRequest::Install { file_name: package().source, zip: package().to_zip() }));
                shell.intend(Intent::Menu(Some(Page::Mods)));
            }
            if ui.add_enabled(draft.checked.is_ok(), Button::new("Export a zip")).clicked() {
                shell.intend(Intent::File(FileRequest::SaveFile { name: package().source, bytes: package().to_zip() }));
            }
            if ui.button("Discard").clicked() {
                let question = "Discard every change in this draft? This cannot be undone.".to_owned();
                shell.confirm(question, "Discard them", stored(Patches::new(), session));
            }
        });
    }

    /// For another hero or other content. The draft is put on that again, which empties one that has become a mod.
    pub fn start_afresh(&mut self, shell: &Shell, session: &SessionView) {
        self.trial = None;
        self.draft = None;
        if !session.settings.workshop_draft.is_empty() {
            store_changes(&restored(session), shell, session);
        }
    }

    /// The editor, the test fight and the resulting mod, one under another.
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        let current = self.draft.take().filter(|draft| draft.patches == session.settings.workshop_draft);
        if current.is_none() {
            self.trial = None;
        }
        let mut draft = current.unwrap_or_else(|| restored(session));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (index, editor) in EDITORS.iter().enumerate() {
                if widgets::choice(ui, self.editor == index, editor.name).clicked() {
                    self.editor = index;
                }
            }
        });
        (EDITORS[self.editor].show)(ui, &mut draft, &mut self.chosen[self.editor]);
        if draft.check(&session.library) {
            self.trial = None;
        }
        self.test(ui, shell, session, &draft);
        self.keep(ui, shell, session, &draft);
        store_changes(&draft, shell, session);
        self.draft = Some(draft);
    }
}

/// The stored draft, on the content that is loaded now.
fn restored(session: &SessionView) -> Draft {
    let mut draft = Draft::new(&session.library.layers, session.settings.workshop_draft.clone());
    for editor in EDITORS {
        (editor.restore)(&mut draft);
    }
    draft
}

fn stored(workshop_draft: Patches, session: &SessionView) -> Intent {
    Intent::Settings(Settings { workshop_draft, ..session.settings.clone() })
}

fn store_changes(draft: &Draft, shell: &Shell, session: &SessionView) {
    if draft.patches != session.settings.workshop_draft {
        shell.intend(stored(draft.patches.clone(), session));
    }
}
