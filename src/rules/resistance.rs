//! Opposition, stacking and penetration. All values are percentages.

use smallvec::SmallVec;

use crate::content::defs::{ByElement, Element, FightRules};
use crate::content::{Content, Id};
use crate::decimal::Dec;

/// What one source gives against `element`: the value that it names, or else the weakness implied
/// by resisting the opposite.
pub fn of_source(source: &ByElement, element: Id<Element>, content: &Content) -> Option<Dec> {
    named_or_implied(source, element, &content.links(element).opposers, &content.rules().fights)
}

fn named_or_implied(
    source: &ByElement,
    element: Id<Element>,
    opposers: &[Id<Element>],
    rules: &FightRules,
) -> Option<Dec> {
    let mut implied: Option<Dec> = None;
    for &(named, value) in source {
        if named == element {
            return Some(value);
        }
        if opposers.iter().any(|&opposer| opposer == named && value.is_positive()) {
            let weakness = -value * rules.opposition / Dec::HUNDRED;
            implied = Some(implied.map_or(weakness, |other| other.min(weakness)));
        }
    }
    implied
}

/// The values of several sources as one.
fn stack(mut values: impl Iterator<Item = Dec>, rules: &FightRules) -> Dec {
    let Some(first) = values.next() else { return Dec::ZERO };
    let mut sorted: SmallVec<[Dec; 8]> = SmallVec::new();
    sorted.push(first);
    for value in values {
        sorted.push(value);
    }
    let values = sorted.as_mut_slice();
    // Products are rounded, so a fixed order keeps the order of sources out of the result.
    values.sort_unstable();
    match values.last() {
        Some(&highest) if highest >= Dec::HUNDRED => highest,
        _ => {
            let taken = values.iter().fold(Dec::HUNDRED, |taken, value| taken * (-*value).boost());
            (Dec::HUNDRED - taken).clamp(rules.lowest_resistance, rules.highest_resistance)
        }
    }
}

/// The stacked resistance of all `sources` to `element`, before penetration.
pub fn against<'a>(element: Id<Element>, sources: impl Iterator<Item = &'a ByElement>, content: &Content) -> Dec {
    let (opposers, rules) = (&content.links(element).opposers, &content.rules().fights);
    stack(sources.filter_map(|source| named_or_implied(source, element, opposers, rules)), rules)
}

/// Penetration does nothing to immunity, absorption or vulnerability.
pub fn penetrate(resistance: Dec, penetration: Dec) -> Dec {
    if resistance.is_positive() && resistance < Dec::HUNDRED {
        (resistance - penetration.max(Dec::ZERO)).max(Dec::ZERO)
    } else {
        resistance
    }
}
