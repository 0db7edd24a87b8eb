//! Automatic players. They use the player's commands, and keep no memory outside the game's state,
//! so a run that is split by a save plays the same as one that is not.

mod active;
mod careful;
mod casual;
mod visitor;

use crate::sim::{HOUR_MS, MINUTE_MS, Sim};

const GLANCE_MS: u64 = MINUTE_MS;
/// From the start of one visit to the start of the next.
const VISIT_GAP_MS: u64 = 12 * HOUR_MS;
const VISIT_MINUTES: u64 = 15;

/// How an automatic player plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Policy {
    /// Touches nothing.
    Idle,
    /// Prestiges when allowed, buys perks, and wears the relics that come its way.
    Casual,
    /// Also changes its build to suit the next wall, hunts relics, and farms under perils.
    Active,
    /// Plays the first hour as `Casual`, and then 15 minutes of every twelfth, accepting the game's plan, advice and heir.
    Visitor,
    /// Makes the same visits with the care of `Active`, and writes its own plan.
    Careful,
}

impl Policy {
    /// Plays `ms` more, with a glance at the game on each whole minute.
    pub fn play(self, sim: &mut Sim, ms: u64) {
        let end_ms = sim.now_ms() + ms;
        while self != Self::Idle
            && let glance_ms = (sim.now_ms() / GLANCE_MS + 1) * GLANCE_MS
            && glance_ms <= end_ms
        {
            sim.advance(glance_ms - sim.now_ms());
            self.glance(sim);
        }
        sim.advance(end_ms - sim.now_ms());
    }

    /// The minute of the visit, if one is on. The first hour ends as a visit does, since the player is about to leave.
    fn minute_of_visit(now_ms: u64) -> Option<u64> {
        let first_began_ms = HOUR_MS - VISIT_MINUTES * MINUTE_MS;
        let began_ms = if now_ms < VISIT_GAP_MS { first_began_ms } else { now_ms - now_ms % VISIT_GAP_MS };
        now_ms.checked_sub(began_ms).map(|ms| ms / MINUTE_MS).filter(|&minute| minute < VISIT_MINUTES)
    }

    /// Whether a player who visits is away at this time.
    pub fn is_away(now_ms: u64) -> bool {
        now_ms >= HOUR_MS && Self::minute_of_visit(now_ms).is_none()
    }

    fn glance(self, sim: &mut Sim) {
        if matches!(self, Self::Casual | Self::Active) || sim.now_ms() < HOUR_MS {
            casual::prestige_if_allowed(sim);
        }
        match (self, Self::minute_of_visit(sim.now_ms())) {
            (Self::Active, _) => active::attend(sim),
            (Self::Visitor, Some(minute)) => visitor::accept_offers(sim, minute),
            (Self::Careful, Some(minute)) => careful::attend(sim, minute),
            _ => {}
        }
    }
}
