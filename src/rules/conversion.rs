//! Turning a share of one element into another.

use crate::content::Id;
use crate::content::defs::{Conversion, Element};
use crate::decimal::Dec;

/// `elements` after `conversions`, still summing to the same. Every conversion reads the shares as they were, so
/// nothing is turned twice. Those that together ask for more than all of an element divide it between them.
pub fn convert<'a>(
    elements: &[(Id<Element>, Dec)],
    conversions: impl Iterator<Item = &'a Conversion> + Clone,
) -> Vec<(Id<Element>, Dec)> {
    let mut converted = elements.to_vec();
    for (index, &(element, share)) in elements.iter().enumerate() {
        let takers = conversions.clone().filter(|conversion| conversion.from == element);
        let asked = takers.clone().map(|conversion| conversion.share).sum::<Dec>().max(Dec::HUNDRED);
        for conversion in takers {
            let moved = (share * conversion.share / asked).min(converted[index].1);
            converted[index].1 += -moved;
            match converted.iter_mut().find(|(other, _)| *other == conversion.to) {
                Some((_, total)) => *total += moved,
                None => converted.push((conversion.to, moved)),
            }
        }
    }
    converted.retain(|(_, share)| share.is_positive());
    converted
}
