//! A choice of abilities, which is a list and a level beside it.

use crate::sim::build::{AbilityChoice, Slotted};

/// A save that gives no level cannot say whether a slot is empty on purpose, so it stays empty.
const EMPTY_FOR_GOOD: u32 = u32::MAX;

/// The list, and the level if there is one to write.
pub fn gather(AbilityChoice { slots, left_empty_at }: AbilityChoice) -> (Vec<Slotted>, Option<u32>) {
    (slots, Some(left_empty_at).filter(|&level| level != EMPTY_FOR_GOOD))
}

/// The reverse of [`gather`].
pub fn put_back(slots: Vec<Slotted>, left_empty_at: Option<u32>) -> AbilityChoice {
    AbilityChoice { slots, left_empty_at: left_empty_at.unwrap_or(EMPTY_FOR_GOOD) }
}
