//! The whole interface, in egui alone. It knows nothing of Bevy's window, so tests can drive it.

mod ability_card;
mod advice_card;
mod arena;
mod art;
mod bosses;
mod callouts;
mod diagnostics;
mod floor_plan;
mod forecast_card;
mod forecaster;
mod goal;
mod hero_files;
mod hits;
mod icon;
mod items;
mod log;
mod menu;
mod mob_card;
mod notices;
mod page;
mod panels;
mod screens;
mod shortcuts;
pub mod theme;
mod view;
mod widgets;
mod workshop;

use std::time::Duration;

use egui::{Ui, vec2};

use self::menu::Menu;
use self::notices::Notices;
use self::page::Page;
pub use self::panels::Panels;
use self::screens::creation::Creation;
use self::screens::play::PlayScreen;
pub use self::screens::waiting::{halted, loading};
pub use self::view::{FileKind, FileRequest};
use self::view::{Intent, Shell, View};
use crate::session::{Epoch, Session};
use crate::sim::Command;
use crate::words;

/// A larger window shows the same layout larger, rather than more empty space.
const ROOMIEST: egui::Vec2 = vec2(1440.0, 810.0);

/// Everything on screen, and all that it remembers between frames.
#[derive(Default)]
pub struct Interface {
    shell: Shell,
    play: PlayScreen,
    menu: Menu,
    notices: Notices,
    creation: Option<Creation>,
    made_for: Epoch,
    /// For the platform to take and carry out.
    pub file_requests: Vec<FileRequest>,
}

impl Interface {
    /// Takes a file that the player picked or dropped.
    pub fn receive(&mut self, kind: FileKind, name: &str, bytes: &[u8], session: &mut Session) {
        match kind {
            FileKind::Hero => self.menu.heroes.receive(bytes, &session.content()),
            FileKind::Mod => session.install_mod(name, bytes),
        }
        self.menu.page = Some(if kind == FileKind::Hero { Page::Heroes } else { Page::Mods });
    }

    /// Works on the forecasts that the last frame asked for.
    pub fn forecast(&mut self, session: &Session, budget: Duration) {
        if let Some(game) = session.game.as_ref().filter(|_| self.made_for == session.epoch) {
            self.shell.forecaster.work(&game.sim, budget);
        }
    }

    /// Views hold ids and pictures, which another hero or other content would make wrong.
    fn follow(&mut self, session: &Session) {
        let before = std::mem::replace(&mut self.made_for, session.epoch);
        if before == self.made_for {
            return;
        }
        if before.content != session.epoch.content {
            self.shell.art = art::Art::default();
        }
        let is_same_hero = before.hero == session.epoch.hero;
        if !is_same_hero && session.game.is_some() {
            self.menu.page = None;
        }
        let open = self.play.open.filter(|_| is_same_hero);
        self.play = PlayScreen::default();
        self.shell.forecaster = forecaster::Forecaster::default();
        self.play.open = open;
        self.creation = None;
        self.menu.heroes.forget();
    }

    fn game(&mut self, ui: &mut Ui, session: &mut Session) {
        let Some(game) = &mut session.game else { return };
        let entries = game.sim.take_entries();
        let view = View::new(&self.shell, &session.settings, &game.sim);
        if let Some(progress) = game.catching_up() {
            return screens::away::progress(ui, &view, progress);
        }
        self.play.note(&entries, &view);
        shortcuts::obey(ui, &view, &self.play.panels, self.play.open);
        self.play.show(ui, &view);
        match &game.summary {
            Some(summary) if screens::away::summary(ui, &view, summary) => game.summary = None,
            Some(_) => {}
            None => screens::ending::show(ui, &view),
        }
    }

    fn order(&mut self, command: Command, session: &mut Session) {
        let changes_gear = matches!(command, Command::Equip(_) | Command::Unequip(_) | Command::ChooseStyle(_));
        if let Err(refusal) = session.command(command) {
            return self.notices.toast(words::refusal(refusal), session);
        }
        self.shell.forecaster.forget_advice();
        let in_use = session.game.as_ref().and_then(|game| game.sim.profile().loadouts.active());
        if let Some(loadout) = in_use.filter(|_| changes_gear) {
            let text =
                format!("Everyday gear changed. The loadout “{}” stays on here until you update it.", loadout.name);
            self.notices.toast(text, session);
        }
    }

    fn fulfil(&mut self, intent: Intent, session: &mut Session) {
        match intent {
            Intent::Command(command) => self.order(command, session),
            Intent::Open(panel) => {
                self.play.open = panel;
                if let Some(panel) = panel {
                    // It is refused only when there is no hero, and then there is nothing to mark.
                    session.command(Command::MarkSeen(panel)).ok();
                }
            }
            Intent::Menu(page) => {
                self.menu.page = page;
                self.menu.heroes.forget();
            }
            Intent::Create(slot) => {
                self.creation = Some(Creation::new(slot));
                self.menu.page = None;
            }
            Intent::CancelCreation => self.creation = None,
            Intent::Confirm(confirmation) => self.notices.asked = Some(confirmation),
            Intent::FileRequest(request) => self.file_requests.push(request),
            Intent::Toast(text) => self.notices.toast(text, session),
        }
    }

    /// Draws one frame, then carries out what the player asked for in it.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let window = ui.ctx().content_rect().size() * ui.ctx().zoom_factor();
        // In eighths, so that resizing the window does not rescale the fonts on every frame.
        let growth = ((window / ROOMIEST).min_elem().max(1.0) * 8.0 + 0.01).floor() / 8.0;
        ui.ctx().set_zoom_factor(growth * session.settings.scale);
        self.follow(session);
        self.shell.art.begin_frame();
        self.notices.warn(ui, &self.shell, session);
        if session.game.is_none() || self.creation.is_some() {
            self.creation.get_or_insert_with(|| Creation::new(session.settings.slot)).show(ui, &self.shell, session);
        } else {
            self.game(ui, session);
        }
        self.menu.show(ui, &self.shell, session);
        self.notices.show(ui, session);
        for intent in self.shell.take_intents() {
            self.fulfil(intent, session);
        }
    }
}
