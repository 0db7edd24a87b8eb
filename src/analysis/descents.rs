//! How deep the hero would get, found by descending on a copy of the game.

use super::forecast::{copy_of, stay_put};
use crate::content::Id;
use crate::content::defs::Stratum;
use crate::sim::{Command, Dice, GameState, MINUTE_MS, Profile, Sim};

/// Short enough to play within a frame.
const SLICE_MS: u64 = 2 * MINUTE_MS;

/// Under a mod, a descent might never end.
const LONGEST_MS: u64 = 180 * MINUTE_MS;

/// Descents by the player's ranking, each with dice of its own.
pub struct DescentTrial {
    copy: Sim,
    start: GameState,
    from: Option<Id<Stratum>>,
    next_dice: u32,
    /// The floor on which each has ended.
    pub floors: Vec<u32>,
}

impl DescentTrial {
    /// Plays nothing yet. `from` is as for `Command::Descend`.
    pub fn new(sim: &Sim, from: Option<Id<Stratum>>) -> Self {
        let mut copy = copy_of(sim, [stay_put(sim), Command::Travel(sim.profile().campaign.place)]);
        let mut start = copy.state();
        // Leaving a descent must not move the usual entrance.
        start.profile.deep.last.clone_from(&sim.profile().deep.last);
        copy.restore(start.clone());
        Self { copy, start, from, next_dice: 0, floors: Vec::new() }
    }

    /// Plays a little more. Gives whether the hero may descend there at all.
    pub fn step(&mut self) -> bool {
        if self.copy.profile().deep.descent.is_none() {
            self.copy.restore(GameState { dice: Dice::for_copy(self.next_dice), ..self.start.clone() });
            self.next_dice += 1;
            return self.copy.command(Command::Descend(self.from)).is_ok();
        }
        self.copy.advance(SLICE_MS);
        if self.copy.now_ms() >= self.start.now_ms + LONGEST_MS {
            self.copy.command(Command::LeaveTheDeep).ok();
        }
        let deep = self.copy.profile().deep;
        self.floors.extend(deep.last.as_ref().filter(|_| deep.descent.is_none()).map(|last| last.floor));
        true
    }

    /// The mean floor on which the descents with these dice end, for the hero as `change` leaves them.
    pub fn mean_floor(&mut self, dice: std::ops::Range<u32>, change: impl FnOnce(&mut Profile)) -> f64 {
        change(&mut self.start.profile);
        self.floors.clear();
        self.next_dice = dice.start;
        while self.floors.len() < dice.len() && self.step() {}
        self.floors.iter().copied().map(f64::from).sum::<f64>() / dice.len() as f64
    }
}
