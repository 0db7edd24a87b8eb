//! Trying an edit: one fight to watch, and the odds before and after.

use std::sync::Arc;

use egui::Ui;

use crate::analysis::throwaway::Loan;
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
use crate::ui::widgets::{fact, note};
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
    /// Without the edits, unless the enemy is new, and with them.
    forecasts: Vec<(String, Sim, Odds)>,
    /// Whether the hero lacks the slot, level or style for what they were lent.
    is_loan_idle: bool,
}

impl Trial {
    /// Meets `mob` where it lives. With no hero in play, a default one fights.
    pub fn new(session: &SessionView, unedited: Arc<Content>, edited: Arc<Content>, mob: Id<Mob>, loan: &Loan) -> Self {
        let own = session
            .game
            .as_ref()
            .map_or_else(|| GameState::with_default_hero(&edited, session.clock.now_ms), |game| game.sim.state());
        let encounter = Encounter::at_home(mob, &edited);
        let hero_in = |content: &Arc<Content>| {
            let mut state = own.clone();
            loan.give_to(&mut state.profile, content);
            Sim::new(content.clone(), state)
        };
        let sides = [(tr!("Without your edits"), &unedited), (tr!("With your edits"), &edited)];
        let possible = sides.into_iter().filter(|(_, content)| encounter.is_known(content));
        let forecasts =
            possible.map(|(label, content)| (label, copy_of(&hero_in(content), []), Odds::default())).collect();
        let mut watched = hero_in(&edited);
        let is_loan_idle = loan.first_idle(&watched.profile().to_profile(), &edited).is_some();
        watched.set_detail(Detail::EventsAndBeats);
        watched.start_fight(&encounter);
        Self { encounter, watched, arena: Arena::default(), seen_ms: session.clock.now_ms, forecasts, is_loan_idle }
    }

    /// Moves the fight and both forecasts on by one frame, and draws them.
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        let is_new = self.forecasts.iter().all(|(.., odds)| odds.fights == 0);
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
        if self.is_loan_idle {
            note(ui, tr!("Your hero cannot use what is open above, so this fight is without it."));
        }
        for (label, copy, odds) in &mut self.forecasts {
            if odds.fights < FIGHTS {
                odds.add_fights(copy, &self.encounter, FIGHTS_PER_FRAME);
            }
            let (share, seconds) = (words::percent(odds.win_rate()), words::fixed(odds.mean_seconds(), 1));
            fact(
                ui,
                &*label,
                if odds.wins > 0 {
                    tr!("{share} won, in {seconds} s", share, seconds)
                } else {
                    tr!("{share} won", share)
                },
            );
        }
        if is_new {
            ui.scroll_to_cursor(None);
        }
    }
}
