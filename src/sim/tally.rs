//! Running totals.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::combat::Source;
use crate::content::Id;
use crate::content::defs::Element;
use crate::rules::hit::Hit;

/// Totals stop here, where JSON readers still hold whole numbers exactly.
pub const LARGEST_COUNT: u64 = 1 << 53;

/// Totals by key, in the order first seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally<K: Copy>(SmallVec<[(K, u64); 4]>);

impl<K: Copy> Default for Tally<K> {
    fn default() -> Self {
        Self(SmallVec::new())
    }
}

impl<K: Copy + PartialEq> Tally<K> {
    /// Raises the total of `key`, up to [`LARGEST_COUNT`].
    pub fn add(&mut self, key: K, amount: u64) {
        match self.0.iter_mut().find(|(other, _)| *other == key) {
            Some((_, total)) => *total = (*total + amount).min(LARGEST_COUNT),
            None => self.0.push((key, amount)),
        }
    }

    /// Adds one for each of `keys`. Each search goes on from the last, so a long list in a steady order is quick.
    pub fn count_each(&mut self, keys: &[K]) {
        let mut next = 0;
        for &key in keys {
            match (next..self.0.len()).chain(0..next).find(|&index| self.0[index].0 == key) {
                Some(index) => {
                    self.0[index].1 = (self.0[index].1 + 1).min(LARGEST_COUNT);
                    next = index + 1;
                }
                None => self.0.push((key, 1)),
            }
        }
    }

    /// Zero for a key that was never added.
    pub fn get(&self, key: K) -> u64 {
        self.iter().find(|(other, _)| *other == key).map_or(0, |(_, total)| total)
    }

    /// Each key with its total.
    pub fn iter(&self) -> impl Iterator<Item = (K, u64)> {
        self.0.iter().copied()
    }

    /// The sum over all keys.
    pub fn total(&self) -> u64 {
        self.iter().fold(0, |total, (_, amount)| total.saturating_add(amount))
    }

    /// The key with the highest total.
    pub fn largest(&self) -> Option<(K, u64)> {
        self.iter().max_by_key(|(_, amount)| *amount)
    }
}

/// Damage in one direction.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub by_element: Tally<Id<Element>>,
    pub by_source: Tally<Source>,
}

impl Ledger {
    /// Counts a hit that did damage.
    pub(super) fn add(&mut self, hit: &Hit, source: Source) {
        self.by_source.add(source, hit.damage as u64);
        for part in hit.parts.iter().filter(|part| part.damage.is_positive()) {
            self.by_element.add(part.element, part.damage.round().max(1) as u64);
        }
    }
}
