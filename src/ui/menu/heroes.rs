//! The page of hero slots, and importing into one.

use egui::Ui;

use super::slot_row::{SlotRow, standing};
use crate::content::Content;
use crate::save::{MAX_SAVE_BYTES, SLOTS, Save};
use crate::ui::fields::TextField;
use crate::ui::gestures::Typing;
use crate::ui::intents::FileKind;
use crate::ui::shell::Shell;
use crate::ui::view::SessionView;
use crate::ui::widgets::{card, note, section};
use crate::ui::{dialogs, hero_files};

/// The slots as last read, and any import in progress.
#[derive(Default)]
pub struct Heroes {
    rows: Vec<SlotRow>,
    pasted: String,
    /// A save that has been read, and needs a slot.
    incoming: Option<Result<Save, String>>,
}

impl Heroes {
    /// Makes the page read the slots again.
    pub fn forget(&mut self) {
        self.rows.clear();
    }

    /// Reads an exported hero. The page then asks for a slot, or says what was wrong.
    pub fn receive(&mut self, bytes: &[u8], content: &Content) {
        let read = Save::read(bytes, content);
        self.incoming = Some(read.map_err(|error| tr!("Nothing was imported: {error}.", error = error.to_string())));
    }

    fn import(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        section(ui, &trc!("heading", "Import"));
        let field = TextField {
            label: &tr!("Exported hero"),
            hint: &tr!("Paste an exported hero here"),
            longest: MAX_SAVE_BYTES as usize + 1,
            width: f32::INFINITY,
        };
        let is_entered = field.show(ui, &mut self.pasted) == Typing::Entered;
        ui.horizontal_wrapped(|ui| {
            let has_text = !self.pasted.is_empty();
            if ui.add_enabled(has_text, egui::Button::new(tr!("Import the text"))).clicked() || (is_entered && has_text)
            {
                self.receive(self.pasted.clone().as_bytes(), &session.content());
            }
            shell.pick_file_on(&ui.button(tr!("Import a file")), FileKind::Hero);
        });
        let Some(incoming) = &self.incoming else { return };
        let mut chosen = None;
        let is_closed = dialogs::closable(ui, "import", 420.0, |ui| match incoming {
            Err(message) => {
                ui.label(message);
            }
            Ok(save) => {
                ui.heading(&save.state.profile.hero.name);
                note(ui, standing(&save.state.profile, &session.content()));
                if save.has_rounded_dice() {
                    note(
                        ui,
                        tr!("Some tool has rounded this save's dice. The hero is whole, and only their luck is new."),
                    );
                }
                for row in &self.rows {
                    let label = match row.is_empty() {
                        true => tr!("Put in slot {slot} (empty)", slot = row.slot),
                        false => tr!("Put in slot {slot} (in use)", slot = row.slot),
                    };
                    if ui.button(label).clicked() {
                        chosen = Some((row.slot, save.clone()));
                    }
                }
            }
        });
        if is_closed || chosen.is_some() {
            self.incoming = None;
        }
        if let Some((slot, save)) = chosen {
            self.pasted.clear();
            hero_files::put_hero(shell, session, slot, save);
        }
    }

    /// Reads the slots on its first frame only, since that parses every save and backup.
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        if self.rows.is_empty() {
            self.rows = SLOTS.map(|slot| SlotRow::read(slot, session)).collect();
        }
        note(ui, tr!("Every hero keeps fighting while you are away or playing another."));
        for row in &mut self.rows {
            card(ui, |ui| row.show(ui, shell, session));
        }
        self.import(ui, shell, session);
    }
}
