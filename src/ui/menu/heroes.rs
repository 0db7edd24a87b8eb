//! The hero slots, with their backups, export and import.

use egui::{RichText, ScrollArea, TextEdit, Ui};

use crate::content::Content;
use crate::save::{Backup, SLOTS, Save};
use crate::session::HeroRequest;
use crate::sim::Profile;
use crate::ui::art::Sprite;
use crate::ui::hero_files;
use crate::ui::intents::{FileKind, FileRequest, Intent};
use crate::ui::shell::Shell;
use crate::ui::theme::{BAD, GOOD};
use crate::ui::view::SessionView;
use crate::ui::widgets::{self, card, note, section};
use crate::words;

/// A slot as it was when the page opened.
struct SlotRow {
    slot: u32,
    hero: Result<Option<Save>, String>,
    backups: Vec<Backup>,
}

/// The slots as last read, and any import in progress.
#[derive(Default)]
pub struct Heroes {
    rows: Vec<SlotRow>,
    pasted: String,
    /// A save that has been read, and needs a slot.
    incoming: Option<Result<Save, String>>,
}

fn standing(profile: &Profile, content: &Content) -> String {
    format!(
        "Level {} {}, prestige {}, in {}",
        profile.hero.level,
        content.name(profile.hero.class),
        profile.legacy.rank,
        content.name(profile.campaign.place.zone)
    )
}

impl SlotRow {
    fn read(slot: u32, session: &SessionView) -> Self {
        let files = session.storage.slot(slot);
        let content = session.content();
        Self {
            slot,
            hero: files.find(&content).map(|found| found.map(|found| found.save)).map_err(|error| error.to_string()),
            backups: files.backups(&content),
        }
    }

    fn hero(&self, ui: &mut Ui, shell: &Shell, session: &SessionView, stored: &Save) {
        let slot = self.slot;
        let content = session.content();
        let live = session.game.as_ref().filter(|game| game.slot == slot).map(|game| game.to_save());
        let save = live.as_ref().unwrap_or(stored);
        let profile = &save.state.profile;
        ui.horizontal(|ui| {
            shell.gallery(&content).show(ui, &Sprite::of_hero(&profile.hero, profile.equipment.style, &content), 48.0);
            ui.vertical(|ui| {
                widgets::fact(
                    ui,
                    widgets::title(&profile.hero.name, 16.0),
                    if live.is_some() {
                        RichText::new("Playing").color(GOOD)
                    } else {
                        RichText::new(format!("Slot {slot}")).weak()
                    },
                );
                note(ui, standing(profile, &content));
            });
        });
        ui.horizontal_wrapped(|ui| {
            if live.is_none() && ui.button("Play").clicked() {
                shell.intend(Intent::Hero(HeroRequest::Play(slot)));
            }
            if ui.button("Export file").clicked() {
                hero_files::export(shell, save);
            }
            if ui.button("Copy as text").clicked() {
                ui.copy_text(save.to_text());
                shell.intend(Intent::Toast("The hero is on the clipboard.".to_owned()));
            }
            if ui.button("Delete").clicked() {
                shell.confirm(
                    format!("Delete {} and every backup in slot {slot}? This cannot be undone.", profile.hero.name),
                    "Delete for good",
                    Intent::Hero(HeroRequest::Delete(slot)),
                );
            }
        });
    }

    fn show(&self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        let mut offer_new = |text: RichText| {
            let button = |ui: &mut Ui| {
                if ui.button("New hero").clicked() {
                    shell.intend(Intent::Create(self.slot));
                }
            };
            widgets::split(ui, |ui| ui.add(egui::Label::new(text).wrap()), button);
        };
        match &self.hero {
            Ok(None) => offer_new(RichText::new(format!("Slot {} is empty", self.slot)).weak()),
            Err(error) => offer_new(RichText::new(format!("In slot {}, {error}.", self.slot)).color(BAD)),
            Ok(Some(save)) => self.hero(ui, shell, session, save),
        }
        if self.backups.is_empty() {
            return;
        }
        egui::CollapsingHeader::new(format!("Backups ({})", self.backups.len())).id_salt(self.slot).show(ui, |ui| {
            for Backup { save, was_replaced } in &self.backups {
                let age = words::duration(session.clock.now_ms.saturating_sub(save.saved_at_ms));
                let text = format!(
                    "{age} ago{}: {}, {}",
                    if *was_replaced { ", set aside" } else { "" },
                    save.state.profile.hero.name,
                    standing(&save.state.profile, &session.content())
                );
                widgets::split(
                    ui,
                    |ui| note(ui, text),
                    |ui| {
                        if ui.button("Restore").clicked() {
                            hero_files::put_hero(shell, session, self.slot, save.clone());
                        }
                    },
                );
            }
        });
    }
}

impl Heroes {
    /// Makes the page read the slots again.
    pub fn forget(&mut self) {
        self.rows.clear();
    }

    /// Reads an exported hero. The page then asks for a slot, or says what was wrong.
    pub fn receive(&mut self, bytes: &[u8], content: &Content) {
        self.incoming = Some(Save::read(bytes, content).map_err(|error| format!("Nothing was imported: {error}.")));
    }

    fn import(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        section(ui, "Import");
        ScrollArea::vertical().id_salt("pasted").max_height(60.0).show(ui, |ui| {
            let field = ui.add(
                TextEdit::multiline(&mut self.pasted)
                    .hint_text("Paste an exported hero here")
                    .desired_rows(2)
                    .desired_width(f32::INFINITY),
            );
            field.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, "Exported hero"));
        });
        ui.horizontal(|ui| {
            if ui.add_enabled(!self.pasted.is_empty(), egui::Button::new("Import the text")).clicked() {
                self.receive(self.pasted.clone().as_bytes(), &session.content());
            }
            if ui.button("Import a file").clicked() {
                shell.intend(Intent::File(FileRequest::PickFile(FileKind::Hero)));
            }
        });
        let Some(incoming) = &self.incoming else { return };
        let mut chosen = None;
        let is_closed = widgets::closable_dialog(ui, "import", 420.0, |ui| match incoming {
            Err(message) => {
                ui.label(message);
            }
            Ok(save) => {
                ui.heading(&save.state.profile.hero.name);
                note(ui, standing(&save.state.profile, &session.content()));
                for row in &self.rows {
                    let state = if matches!(row.hero, Ok(None)) { "empty" } else { "in use" };
                    if ui.button(format!("Put in slot {} ({state})", row.slot)).clicked() {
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
        note(ui, "Every hero keeps fighting while you are away or playing another.");
        for row in &self.rows {
            card(ui, |ui| row.show(ui, shell, session));
        }
        self.import(ui, shell, session);
    }
}
