//! One run of the program, from the loading screen to the last save.

use std::time::Duration;

use egui::Ui;

use super::{Arrival, BACKGROUND_FRAME, Platform};
use crate::content::{Diagnostic, Package};
use crate::save::Store;
use crate::session::{Library, Session, wall_clock_ms};
use crate::ui::{self, Interface};

/// How much of a frame goes to playing time away. Long frames keep slow drawing from holding it up.
const CATCH_UP_IN_FRONT: Duration = Duration::from_millis(300);
const CATCH_UP_BEHIND: Duration = Duration::from_millis(700);
/// Forecasts get a quarter of each frame, within these limits.
const FORECASTING: [Duration; 2] = [Duration::from_millis(4), Duration::from_millis(50)];

enum Stage {
    /// With the errors of the base game, once it has been found broken.
    Waiting(Box<dyn Store>, Vec<Diagnostic>),
    Playing(Box<Session>),
    /// Another copy of the game holds the saves.
    LockedOut,
}

pub struct Sitting {
    platform: Box<dyn Platform>,
    stage: Stage,
    interface: Interface,
}

impl Sitting {
    pub fn new(platform: Box<dyn Platform>, store: Option<Box<dyn Store>>) -> Self {
        Self {
            platform,
            stage: store.map_or(Stage::LockedOut, |store| Stage::Waiting(store, Vec::new())),
            interface: Interface::default(),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        if let Stage::Playing(session) = &self.stage { Some(session) } else { None }
    }

    /// Starts the game on `base`, or swaps it in under the game that is running.
    pub fn load(&mut self, base: &Package) {
        let mods = self.platform.given_mods();
        self.stage = match std::mem::replace(&mut self.stage, Stage::LockedOut) {
            Stage::Waiting(store, _) => match Library::new(base, mods) {
                Ok(library) => Stage::Playing(Box::new(Session::open(store, library, wall_clock_ms()))),
                Err(errors) => Stage::Waiting(store, errors),
            },
            Stage::Playing(mut session) => {
                session.reload(base, mods);
                Stage::Playing(session)
            }
            Stage::LockedOut => Stage::LockedOut,
        };
        match &self.stage {
            Stage::Waiting(_, errors) => self.platform.report(errors),
            Stage::Playing(session) if !session.library.held_back.is_empty() => {
                self.platform.report(&session.library.held_back)
            }
            Stage::Playing(session) => {
                session.library.listings.iter().for_each(|listing| self.platform.report(&listing.report.diagnostics))
            }
            Stage::LockedOut => {}
        }
    }

    pub fn receive(&mut self, arrival: Arrival) {
        match (arrival, &mut self.stage) {
            (Arrival::File { kind, name, bytes }, Stage::Playing(session)) => {
                self.interface.receive(kind, &name, &bytes, session)
            }
            #[cfg(not(target_arch = "wasm32"))]
            (Arrival::Changed(base), _) => self.load(&base),
            #[cfg(not(target_arch = "wasm32"))]
            (Arrival::Notice(text), Stage::Playing(session)) => session.notices.push(text),
            _ => {}
        }
    }

    pub fn play(&mut self, window_has_focus: bool) {
        while let Some(arrival) = self.platform.next_arrival() {
            self.receive(arrival);
        }
        self.interface.file_requests.drain(..).for_each(|request| self.platform.run(request));
        if let Stage::Playing(session) = &mut self.stage {
            let frame = Duration::from_millis(wall_clock_ms().saturating_sub(session.now_ms()));
            session.tick(
                wall_clock_ms(),
                if self.platform.is_in_front(window_has_focus) { CATCH_UP_IN_FRONT } else { CATCH_UP_BEHIND },
            );
            self.interface.forecast(session, (frame / 4).clamp(FORECASTING[0], FORECASTING[1]));
        }
    }

    /// `progress` gives the files loaded, and the files in all.
    pub fn draw(&mut self, root: &mut Ui, progress: impl FnOnce() -> (usize, usize)) {
        match &mut self.stage {
            Stage::Playing(session) => self.interface.show(root, session),
            Stage::Waiting(_, errors) if errors.is_empty() => ui::loading(root, progress()),
            Stage::Waiting(_, errors) => ui::halted(
                root,
                "The game's files have errors",
                "Your saves are untouched. The game starts as soon as the files are mended.",
                errors,
            ),
            Stage::LockedOut => ui::halted(
                root,
                "Everdelve is already open",
                "Two copies would overwrite each other's saves, so this one does nothing. Use the other, or close it and open this one again.",
                &[],
            ),
        }
    }

    pub fn frame_time(&self, window_has_focus: bool) -> Duration {
        match &self.stage {
            Stage::Waiting(_, errors) if errors.is_empty() => Duration::from_millis(16),
            Stage::Playing(session) if self.platform.is_in_front(window_has_focus) => {
                Duration::from_secs(1) / session.settings.frame_cap
            }
            _ if self.platform.is_in_front(window_has_focus) => Duration::from_millis(50),
            _ => BACKGROUND_FRAME,
        }
    }

    pub fn save(&mut self) {
        if let Stage::Playing(session) = &mut self.stage {
            session.save();
        }
    }
}

impl Drop for Sitting {
    /// After a panic the state is suspect, and the last autosave is the better one to keep.
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.save();
        }
    }
}
