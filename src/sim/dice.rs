//! The game's one source of chance.

use bevy::prelude::Resource;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::decimal::Dec;

/// Seeded, saved and the same on every platform.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The same seed always gives the same rolls.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Copies of the game roll these, so that comparisons are fair and the game's own future stays unknown.
    pub fn for_copy(number: u32) -> Self {
        Self::new(0x5eed + u64::from(number))
    }

    /// From 0 to `bound` − 1. One draw always, where rand's ranges may change between versions.
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// True with a chance of `percent`. A certain result draws nothing.
    pub fn chance(&mut self, percent: Dec) -> bool {
        percent >= Dec::HUNDRED
            || (percent.is_positive() && (self.below(Dec::HUNDRED.millionths() as u64) as i64) < percent.millionths())
    }

    /// A multiplier within `percent` of 1.
    pub fn variance(&mut self, percent: Dec) -> Dec {
        let reach = percent.percent().millionths();
        Dec::ONE + Dec::from_millionths(self.below(2 * reach as u64 + 1) as i64 - reach)
    }

    /// One of `choices`, each as likely as the next.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len() as u64) as usize).copied()
    }

    /// `None` if no choice has any weight.
    pub fn weighted<T>(&mut self, mut choices: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let mut roll = self.below(choices.clone().map(|(_, weight)| u64::from(weight)).sum());
        choices.find_map(|(choice, weight)| match roll.checked_sub(weight.into()) {
            Some(rest) => {
                roll = rest;
                None
            }
            None => Some(choice),
        })
    }
}
