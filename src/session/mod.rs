//! One sitting at the game: the mods, the hero being played, the wall clock and autosave.
//!
//! The time is always passed in, so all of this is tested without a window or a real clock.

mod away;
mod game;
mod library;
mod settings;

use std::sync::Arc;
use std::time::Duration;

pub use away::Summary;
pub use game::{Game, LONGEST_AWAY_MS};
pub use library::{Library, Listing};
pub use settings::Settings;

use crate::content::{Content, Package};
use crate::save::{Save, Store, Vault};
use crate::sim::{Command, Refusal};

const AUTOSAVE_MS: u64 = 15_000;
/// Choices that come in a burst share one save.
const SAVE_AFTER_CHOICE_MS: u64 = 500;

/// How often the hero and the content have each been replaced, so that views can start afresh.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Epoch {
    pub hero: u64,
    pub content: u64,
}

pub struct Session {
    store: Box<dyn Store>,
    pub settings: Settings,
    pub library: Library,
    /// `None` on the creation and hero screens.
    pub game: Option<Game>,
    /// Waiting for the player to read them.
    pub notices: Vec<String>,
    /// Why the last save failed, until one succeeds.
    pub save_failure: Option<String>,
    pub epoch: Epoch,
    now_ms: u64,
    saved_ms: u64,
    has_unsaved_choice: bool,
}

pub fn wall_clock_ms() -> u64 {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

impl Session {
    /// Loads the installed mods, and continues the hero who was played last.
    pub fn open(store: Box<dyn Store>, mut library: Library, now_ms: u64) -> Self {
        let settings = Settings::load(&*store);
        library.restack(&*store, &settings);
        let mut session = Self {
            store,
            settings,
            library,
            game: None,
            notices: Vec::new(),
            save_failure: None,
            epoch: Epoch::default(),
            now_ms,
            saved_ms: now_ms,
            has_unsaved_choice: false,
        };
        if !session.library.broken().is_empty() {
            session
                .notices
                .push("A mod has errors, so the game runs without it. The Mods screen shows them.".to_owned());
        }
        session.play(session.settings.slot);
        session
    }

    pub fn content(&self) -> Arc<Content> {
        self.library.content()
    }

    pub fn now_ms(&self) -> u64 {
        self.now_ms
    }

    pub fn vault(&self, slot: u32) -> Vault<'_> {
        Vault { store: &*self.store, slot }
    }

    /// Plays the time up to `now_ms`, or as much of it as fits in `budget`.
    pub fn tick(&mut self, now_ms: u64, budget: Duration) {
        self.now_ms = now_ms;
        let Some(game) = &mut self.game else { return };
        game.play_until(now_ms, budget);
        if now_ms.abs_diff(self.saved_ms) >= if self.has_unsaved_choice { SAVE_AFTER_CHOICE_MS } else { AUTOSAVE_MS } {
            self.save();
        }
    }

    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.as_mut().ok_or(Refusal::Gone)?.sim.command(command)?;
        self.has_unsaved_choice = true;
        Ok(())
    }

    pub fn save(&mut self) {
        let Some(game) = &self.game else { return };
        self.save_failure = self.vault(game.slot).write(&game.to_save()).err().map(|error| error.to_string());
        (self.saved_ms, self.has_unsaved_choice) = (self.now_ms, false);
    }

    pub fn save_settings(&mut self) {
        if let Err(error) = self.settings.save(&*self.store) {
            self.save_failure = Some(error.to_string());
        }
    }

    /// Saves the hero being played, and gives whether it is safe to leave.
    fn can_leave(&mut self) -> bool {
        self.save();
        let is_unsaved = self.game.is_some() && self.save_failure.is_some();
        if is_unsaved {
            self.notices.push(
                "This hero cannot be saved, and leaving would lose progress. Export the hero or free some space first."
                    .to_owned(),
            );
        }
        !is_unsaved
    }

    /// Switches to the hero in `slot`, if there is one.
    pub fn play(&mut self, slot: u32) {
        if !self.can_leave() {
            return;
        }
        match self.vault(slot).find(&self.content()) {
            Ok(None) => {}
            Ok(Some(found)) => {
                match found.stands_in_for {
                    None => self.take_up(slot, found.save),
                    Some(fault) => {
                        self.notices.push(format!("In slot {slot}, {fault}. The newest good backup has been loaded, and the damaged file is kept."));
                        self.put(slot, found.save);
                    }
                }
            }
            Err(error) => self.notices.push(format!("In slot {slot}, {error}. The file has been left as it is.")),
        }
    }

    /// Plays a new, imported or restored hero in `slot`. Whatever was there is set aside.
    pub fn put(&mut self, slot: u32, save: Save) {
        if !self.can_leave() {
            return;
        }
        match self.vault(slot).set_aside(&self.content(), self.now_ms) {
            Ok(()) => {
                self.take_up(slot, save);
                self.save();
            }
            Err(error) => {
                self.notices.push(format!("Slot {slot} is unchanged, because its file could not be kept: {error}."))
            }
        }
    }

    fn take_up(&mut self, slot: u32, save: Save) {
        self.game = Some(Game::new(slot, save, self.content(), self.now_ms));
        self.epoch.hero += 1;
        if self.settings.slot != slot {
            self.settings.slot = slot;
            self.save_settings();
        }
    }

    pub fn delete(&mut self, slot: u32) {
        match self.vault(slot).delete() {
            Ok(()) => drop(self.game.take_if(|game| game.slot == slot)),
            Err(error) => self.notices.push(format!("Slot {slot} could not be deleted: {error}.")),
        }
        self.epoch.hero += 1;
    }

    /// A mod with errors is installed too, so that the list can show them.
    pub fn install_mod(&mut self, file_name: &str, zip: &[u8]) {
        let package = Package::from_zip(file_name, zip);
        match library::install(&*self.store, &package) {
            Ok(name) => self.turn_mod(&name, true),
            Err(message) => self.notices.push(message),
        }
    }

    pub fn uninstall_mod(&mut self, name: &str) {
        match self.store.remove(&library::key(name)) {
            // Forgets that it was off, so that a later mod of this name starts on.
            Ok(()) => self.turn_mod(name, true),
            Err(error) => self.notices.push(format!("{name} could not be removed: {error}.")),
        }
    }

    pub fn turn_mod(&mut self, name: &str, on: bool) {
        self.settings.mods_off.retain(|other| other != name);
        self.settings.mods_off.extend((!on).then(|| name.to_owned()));
        self.save_settings();
        self.library.restack(&*self.store, &self.settings);
        self.adopt_content();
    }

    /// After files have changed. The content in play stays unless all that was sound still is.
    pub fn reload(&mut self, base: &Package, given: Vec<Package>) {
        if self.library.reload(base, given, &*self.store, &self.settings) {
            self.adopt_content();
        }
    }

    fn adopt_content(&mut self) {
        let content = self.content();
        if let Some(game) = &mut self.game {
            game.adopt(content);
        }
        self.epoch.content += 1;
    }
}
