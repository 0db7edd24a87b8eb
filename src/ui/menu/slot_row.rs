//! One slot on the page of heroes: who is in it, who has been set aside, and the backups.

use egui::{RichText, Ui};

use crate::content::Content;
use crate::save::{Backup, Save, SaveError};
use crate::session::{HeroRequest, PlayRequest};
use crate::sim::hero::LONGEST_HERO_NAME;
use crate::sim::{Command, Profile};
use crate::ui::art::Sprite;
use crate::ui::fields::TextField;
use crate::ui::gestures::Typing;
use crate::ui::hero_files;
use crate::ui::intents::{Copied, FileRequest, Intent};
use crate::ui::shell::Shell;
use crate::ui::theme::{BAD, GOOD};
use crate::ui::view::SessionView;
use crate::ui::widgets::{self, note};
use crate::words;

/// A slot as it was when it was last read.
pub struct SlotRow {
    pub slot: u32,
    hero: Result<Option<Save>, SaveError>,
    backups: Vec<Backup>,
    /// The files that were set aside because they could not be opened.
    unopened: Vec<String>,
    /// While the hero is being renamed.
    new_name: Option<String>,
}

/// How far a hero has come, in one line.
pub fn standing(profile: &Profile, content: &Content) -> String {
    tr!(
        "Level {level} {class}, prestige {rank}, in {zone}",
        level = profile.hero.level,
        class = content.name(profile.hero.class),
        rank = profile.legacy.rank,
        zone = content.name(profile.campaign.place.zone)
    )
}

/// With no name, the slot's current file.
fn export_as_it_is(shell: &Shell, session: &SessionView, slot: u32, name: Option<&str>) {
    shell.intend(match session.storage.slot(slot).bytes(name) {
        Ok(Some(bytes)) => Intent::File(FileRequest::SaveFile { name: format!("everdelve-slot-{slot}.json"), bytes }),
        Ok(None) | Err(_) => Intent::Toast(tr!("That file cannot be read at all.")),
    });
}

impl SlotRow {
    /// Parses the slot's save and every backup.
    pub fn read(slot: u32, session: &SessionView) -> Self {
        let files = session.storage.slot(slot);
        let content = session.content();
        let hero = files.find(&content).map(|found| found.map(|found| found.save));
        Self { slot, hero, backups: files.backups(&content), unopened: files.unopened(), new_name: None }
    }

    /// Whether a hero can be put here without replacing anything.
    pub fn is_empty(&self) -> bool {
        matches!(self.hero, Ok(None))
    }

    fn rename(&mut self, ui: &mut Ui, shell: &Shell, old: &str) {
        let Some(mut name) = self.new_name.take() else { return };
        ui.horizontal_wrapped(|ui| {
            let field = TextField { label: &tr!("New name"), hint: old, longest: LONGEST_HERO_NAME, width: 160.0 };
            let is_entered = field.show(ui, &mut name) == Typing::Entered;
            if ui.button(tr!("Keep this name")).clicked() || is_entered {
                shell.intend(Intent::Play(PlayRequest::Command(Command::Rename(name))));
            } else {
                self.new_name = Some(name);
            }
        });
    }

    fn hero(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView, stored: Save) {
        let slot = self.slot;
        let content = session.content();
        let live = session.game.as_ref().filter(|game| game.slot == slot);
        let save = live.map_or(stored, |game| game.to_save());
        let profile = &save.state.profile;
        let state = match live {
            Some(_) => RichText::new(trc!("the hero in use", "Playing")).color(GOOD),
            None => RichText::new(trc!("for a saved hero", "Slot {slot}", slot)).weak(),
        };
        ui.horizontal(|ui| {
            shell.gallery(&content).show(ui, &Sprite::of_hero(&profile.hero, profile.equipment.style, &content), 48.0);
            ui.vertical(|ui| {
                widgets::fact(ui, widgets::title(&profile.hero.name, 16.0), state);
                note(ui, standing(profile, &content));
            });
        });
        self.rename(ui, shell, &profile.hero.name);
        ui.horizontal_wrapped(|ui| {
            if live.is_none() && ui.button(trc!("take up this hero", "Play")).clicked() {
                shell.intend(Intent::Hero(HeroRequest::Play(slot)));
            }
            if live.is_some_and(|game| game.missing().is_empty()) && ui.button(tr!("Rename")).clicked() {
                self.new_name = self.new_name.take().xor(Some(String::new()));
            }
            if ui.button(tr!("Export file")).clicked() {
                hero_files::export(shell, &save);
            }
            if ui.button(tr!("Copy as text")).clicked() {
                shell.intend(Intent::File(FileRequest::Copy { what: Copied::Hero, text: save.to_text() }));
            }
            if ui.button(tr!("Delete")).clicked() {
                hero_files::delete_hero(shell, session, slot);
            }
        });
    }

    fn fault(&self, ui: &mut Ui, shell: &Shell, session: &SessionView, error: &SaveError) {
        let slot = self.slot;
        ui.label(RichText::new(tr!("Slot {slot}: {error}", slot, error = words::save_error(error))).color(BAD));
        egui::CollapsingHeader::new(tr!("Details"))
            .id_salt((slot, "details"))
            .show(ui, |ui| note(ui, error.to_string()));
        ui.horizontal_wrapped(|ui| {
            if ui.button(tr!("Export file")).clicked() {
                export_as_it_is(shell, session, slot, None);
            }
            if ui.button(tr!("Delete")).clicked() {
                hero_files::delete_hero(shell, session, slot);
            }
        });
    }

    fn earlier(&self, ui: &mut Ui, shell: &Shell, session: &SessionView, Backup { save, set_aside }: &Backup) {
        let age = words::duration(session.clock.now_ms.saturating_sub(save.played_until_ms()));
        let profile = &save.state.profile;
        let progress = standing(profile, &session.content());
        note(ui, tr!("{hero}, as of {duration} ago: {progress}", hero = profile.hero.name, duration = age, progress));
        ui.horizontal_wrapped(|ui| {
            if ui
                .button(if set_aside.is_some() {
                    trc!("a hero who was set aside", "Bring back")
                } else {
                    trc!("a backup", "Restore")
                })
                .clicked()
            {
                hero_files::put_hero(shell, session, self.slot, save.clone());
            }
            if let Some(name) = set_aside
                && ui.button(tr!("Erase")).clicked()
            {
                let question = tr!("Erase {name}? This cannot be undone.", name = hero_files::title(save));
                shell.confirm(
                    question,
                    tr!("Erase for good"),
                    Intent::Hero(HeroRequest::Erase(self.slot, name.clone())),
                );
            }
        });
    }

    fn unopened_file(&self, ui: &mut Ui, shell: &Shell, session: &SessionView, name: &str) {
        ui.horizontal_wrapped(|ui| {
            note(ui, name);
            if ui.button(trc!("button", "Export")).clicked() {
                export_as_it_is(shell, session, self.slot, Some(name));
            }
            if ui.button(tr!("Erase")).clicked() {
                let erase = Intent::Hero(HeroRequest::Erase(self.slot, name.to_owned()));
                shell.confirm(tr!("Erase {name}? This cannot be undone.", name), tr!("Erase for good"), erase);
            }
        });
    }

    /// The hero with their buttons, and the earlier saves under them.
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        match self.hero.clone() {
            Ok(None) => {
                let button = |ui: &mut Ui| {
                    if ui.button(tr!("New hero")).clicked() {
                        shell.intend(Intent::Create(self.slot));
                    }
                };
                widgets::split(ui, |ui| ui.weak(tr!("Slot {slot} is empty", slot = self.slot)), button);
            }
            Err(error) => self.fault(ui, shell, session, &error),
            Ok(Some(save)) => self.hero(ui, shell, session, save),
        }
        for (heading, is_set_aside) in [(trc!("heading over heroes", "Set aside"), true), (tr!("Backups"), false)] {
            let saves = self.backups.iter().filter(|backup| backup.set_aside.is_some() == is_set_aside);
            let count = saves.clone().count();
            if count == 0 {
                continue;
            }
            let header = egui::CollapsingHeader::new(format!("{heading} ({count})")).id_salt((self.slot, is_set_aside));
            header.default_open(is_set_aside && self.is_empty()).show(ui, |ui| {
                for backup in saves {
                    self.earlier(ui, shell, session, backup);
                }
            });
        }
        if !self.unopened.is_empty() {
            let heading = trc!("heading over files of saves", "Not opened ({number})", number = self.unopened.len());
            egui::CollapsingHeader::new(heading).id_salt((self.slot, "unopened")).show(ui, |ui| {
                for name in &self.unopened {
                    self.unopened_file(ui, shell, session, name);
                }
            });
        }
    }
}
