//! Automatic players. They use the player's commands, and keep no memory outside the game's state,
//! so a run that is split by a save plays the same as one that is not.

mod active;
mod casual;

use crate::sim::Sim;

const GLANCE_MS: u64 = 60_000;

/// How an automatic player plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Policy {
    /// Touches nothing.
    Idle,
    /// Prestiges when allowed, buys perks, and wears the relics that come its way.
    Casual,
    /// Also changes its build to suit the next wall, hunts relics, and farms under perils.
    Active,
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
            casual::prestige_if_allowed(sim);
            if self == Self::Active {
                active::attend(sim);
            }
        }
        sim.advance(end_ms - sim.now_ms());
    }
}
