//! What the log and the arena both read from a hit.

use crate::content::Id;
use crate::content::defs::Element;
use crate::rules::hit::Hit;

/// The element with the largest share, or the first of equals.
pub fn main_element(hit: &Hit) -> Option<Id<Element>> {
    hit.parts.iter().rev().max_by_key(|part| part.share).map(|part| part.element)
}
