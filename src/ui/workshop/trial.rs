//! Trying an edit: one fight to watch, and the odds before and after.

use std::sync::Arc;

use egui::Ui;

use crate::analysis::{Odds, copy_of};
use crate::content::defs::Mob;
use crate::content::{Content, Id};
use crate::save::Seen;
use crate::sim::combat::{Encounter, FightState};
use crate::sim::{Detail, GameState, Happening, Sim};
use crate::ui::arena::Arena;
use crate::ui::shell::Shell;
use crate::ui::view::SessionView;
use crate::ui::view::View;
use crate::ui::widgets::fact;
use crate::words;

const FIGHTS: u32 = 400;
const FIGHTS_PER_FRAME: u32 = 5;
/// The picture stops this long after the last blow, before the next fight would begin.
const LINGER_MS: u64 = 1400;

/// A test against one mob, played on copies of the hero.
pub struct Trial {
    encounter: Encounter,
    watched: Sim,
    arena: Arena,
    seen_ms: u64,
    /// Without the edits, and with them.
    forecasts: [(Sim, Odds); 2],
}

impl Trial {
    /// Meets `mob` where it lives. With no hero in play, a default one fights.
    pub fn new(session: &SessionView, unedited: Arc<Content>, edited: Arc<Content>, mob: Id<Mob>) -> Self {
        let state = session
            .game
            .as_ref()
            .map_or_else(|| GameState::with_default_hero(&edited, session.clock.now_ms), |game| game.sim.state());
        let encounter = Encounter::at_home(mob, &edited);
        let forecasts =
            [unedited, edited.clone()].map(|content| (copy_of(&Sim::new(content, state.clone()), []), Odds::default()));
        let mut watched = Sim::new(edited, state);
        watched.set_detail(Detail::EventsAndBeats);
        watched.start_fight(&encounter);
        Self { encounter, watched, arena: Arena::default(), seen_ms: session.clock.now_ms, forecasts }
    }

    /// Moves the fight and both forecasts on by one frame, and draws them.
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        let is_new = self.forecasts[0].1.fights == 0;
        let passed_ms = session.clock.now_ms.saturating_sub(self.seen_ms).min(250);
        self.seen_ms = session.clock.now_ms;
        let fight = self.watched.fight();
        let next_ms = self.watched.now_ms() + passed_ms;
        if fight.state == FightState::Fighting || next_ms < fight.due_ms.min(fight.rest_began_ms + LINGER_MS) {
            self.watched.advance(passed_ms);
        }
        let entries = self.watched.take_entries();
        let seen = Seen::default();
        let view = View::new(shell, &session.settings, &self.watched, &seen);
        for entry in &entries {
            if matches!(entry.what, Happening::Beat(_)) {
                self.arena.note(entry, &view);
            }
        }
        self.arena.show(ui, &view, 240.0);
        for (label, (copy, odds)) in ["Without your edits", "With your edits"].into_iter().zip(&mut self.forecasts) {
            if odds.fights < FIGHTS {
                odds.add_fights(copy, &self.encounter, FIGHTS_PER_FRAME);
            }
            let length = if odds.wins > 0 { format!(", in {:.1} s", odds.mean_seconds()) } else { String::new() };
            fact(ui, label, format!("{} won{length}", words::percent(odds.win_rate())));
        }
        if is_new {
            ui.scroll_to_cursor(None);
        }
    }
}
