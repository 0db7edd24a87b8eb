//! The Workshop: edit the content, try it in a fight, and keep it as a mod.

mod controls;
mod draft;
mod effects;
mod kinds;
mod looks;
mod trial;
mod triggers;

use std::collections::BTreeMap;

use egui::{Button, RichText, Ui};

use self::draft::Draft;
use self::kinds::Editable;
use self::trial::Trial;
use super::fields::TextField;
use super::intents::{FileRequest, Intent};
use super::page::Page;
use super::shell::Shell;
use super::widgets::{self, card, note, section};
use crate::analysis::throwaway::Loan;
use crate::content::defs::{Ability, Class, Interaction, Item, Mob, Prefix, Race, Relic, Room, Zone};
use crate::content::{Content, Id, Kind};
use crate::session::{ModRequest, Patches, Settings};
use crate::ui::diagnostics;
use crate::ui::view::SessionView;

/// The id of the entry on each page, by its section.
type Chosen = BTreeMap<&'static str, &'static str>;

/// The page for one kind of content.
struct Editor {
    name: String,
    section: &'static str,
    show: fn(&mut Ui, &Shell, &SessionView, &mut Draft, &mut Chosen),
    restore: fn(&mut Draft),
}

impl Editor {
    fn of<T: Editable>(name: String) -> Self {
        Self { name, section: T::SECTION, show: editor::<T>, restore: Draft::restore::<T> }
    }

    fn all() -> [Self; 10] {
        [
            Self::of::<Mob>(trc!("Workshop page", "Mobs")),
            Self::of::<Ability>(trc!("Workshop page", "Abilities")),
            Self::of::<Item>(trc!("Workshop page", "Items")),
            Self::of::<Relic>(trc!("Workshop page", "Relics")),
            Self::of::<Zone>(trc!("Workshop page", "Zones")),
            Self::of::<Race>(trc!("Workshop page", "Races")),
            Self::of::<Class>(trc!("Workshop page", "Classes")),
            Self::of::<Prefix>(trc!("Workshop page", "Prefixes")),
            Self::of::<Interaction>(trc!("Workshop page", "Interactions")),
            Self::of::<Room>(trc!("Workshop page", "Rooms")),
        ]
    }
}

/// What is on the bench. The draft's changes are kept in the settings, and so outlast it.
#[derive(Default)]
pub struct Workshop {
    draft: Option<Draft>,
    editor: usize,
    chosen: Chosen,
    opponent: Option<Id<Mob>>,
    trial: Option<Trial>,
    name: String,
}

/// The one on its page, or else the first.
fn chosen_one<T: Kind>(chosen: &Chosen, content: &Content) -> Id<T> {
    let id = chosen.get(T::SECTION).map(|id| Id::new(id)).filter(|&id| T::table(content).contains(id));
    id.unwrap_or_else(|| effects::first(content))
}

fn editor<T: Editable>(ui: &mut Ui, shell: &Shell, session: &SessionView, draft: &mut Draft, chosen: &mut Chosen) {
    let mut id = chosen_one::<T>(chosen, &draft.content);
    ui.horizontal_wrapped(|ui| {
        controls::entry(ui, &tr!("Entry to edit"), &mut id, &draft.content);
        if let Some(fresh) = T::table(&draft.content).get(id).and_then(T::fresh)
            && ui.button(tr!("New, like this")).clicked()
        {
            id = draft.create(id, fresh, session.clock.now_ms);
        }
        if draft.model_of(id).is_some() && ui.button(tr!("Delete this one")).clicked() {
            let question = tr!("Delete {name} from the draft? This cannot be undone.", name = draft.content.name(id));
            shell.confirm(question, tr!("Delete it"), stored(draft.without(id), session));
        }
    });
    chosen.insert(T::SECTION, id.as_str());

    card(ui, |ui| draft.edit(id, |entry, content| entry.controls(ui, shell.gallery(content))));
}

impl Workshop {
    /// The item, relic or ability whose page is open.
    fn loan(&self, content: &Content) -> Loan {
        let mut loan = Loan::default();
        match Editor::all()[self.editor].section {
            Item::SECTION => loan.items.push(chosen_one(&self.chosen, content)),
            Relic::SECTION => loan.relics.push((chosen_one(&self.chosen, content), Relic::MASTERED)),
            Ability::SECTION => loan.abilities.push(chosen_one(&self.chosen, content)),
            _ => {}
        }
        loan
    }

    fn test(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView, draft: &Draft) {
        section(ui, &tr!("Try it"));
        if let Some(id) = draft.absent.first() {
            return note(
                ui,
                tr!("This draft changes “{id}”, whose mod is off. Turn that on, or discard the draft.", id),
            );
        }
        diagnostics::show(ui, &draft.diagnostics);
        let Some(edited) = &draft.checked else { return };
        ui.horizontal_wrapped(|ui| {
            let being_edited = chosen_one(&self.chosen, edited);
            let mut opponent = self.opponent.filter(|&mob| edited.mobs.contains(mob)).unwrap_or(being_edited);
            controls::entry(ui, &tr!("Opponent"), &mut opponent, edited);
            self.opponent = Some(opponent).filter(|&opponent| opponent != being_edited);
            if ui.button(tr!("Test fight")).clicked() {
                self.trial = Some(Trial::new(session, draft.unedited(), edited.clone(), opponent, &self.loan(edited)));
            }
        });
        match &mut self.trial {
            Some(trial) => trial.show(ui, shell, session),
            None => note(
                ui,
                tr!(
                    "A copy of your hero fights it, with the item, relic or ability that is open above, and a forecast compares the odds. Your real hero is not touched."
                ),
            ),
        }
    }

    fn keep(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView, draft: &Draft) {
        section(ui, &tr!("Keep it"));
        if draft.patches.is_empty() {
            return note(
                ui,
                tr!("Your changes appear here as an ordinary mod. Until you save it, they are kept as a draft."),
            );
        }
        card(ui, |ui| ui.label(RichText::new(draft.text()).monospace()));
        ui.horizontal_wrapped(|ui| {
            // In English, like the rest of the mod, since its id is made from it.
            let usual = "My changes";
            TextField { label: &tr!("Mod name"), hint: usual, longest: 40, width: 150.0 }.show(ui, &mut self.name);
            let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(usual);
            let package = || draft.package(name, &session.library);
            if ui.add_enabled(draft.checked.is_some(), widgets::primary(tr!("Save as mod"))).clicked() {
                shell.intend(Intent::Mod(ModRequest::Install { file_name: package().source, zip: package().to_zip() }));
                shell.intend(Intent::Menu(Some(Page::Mods)));
            }
            if ui.add_enabled(draft.checked.is_some(), Button::new(tr!("Export a zip"))).clicked() {
                shell.intend(Intent::File(FileRequest::SaveFile { name: package().source, bytes: package().to_zip() }));
            }
            if ui.button(tr!("Discard")).clicked() {
                let question = tr!("Discard every change in this draft? This cannot be undone.");
                shell.confirm(question, tr!("Discard them"), stored(Patches::new(), session));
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
            for (index, editor) in Editor::all().into_iter().enumerate() {
                if widgets::choice(ui, self.editor == index, editor.name).clicked() {
                    self.editor = index;
                }
            }
        });
        (Editor::all()[self.editor].show)(ui, shell, session, &mut draft, &mut self.chosen);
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
    for editor in Editor::all() {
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
