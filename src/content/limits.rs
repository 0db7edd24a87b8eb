//! Rules that single fields must meet, and the limits on what a mod may hold.

use super::defs::Element;
use super::{Id, Map};
use crate::decimal::{Dec, dec};

pub const MAX_FILE_BYTES: u64 = 8 << 20;
pub const MAX_ZIP_BYTES: u64 = 32 << 20;
pub const MAX_UNPACKED_BYTES: u64 = 64 << 20;
pub const MAX_FILES: usize = 10_000;
pub const MAX_NESTING: usize = 64;
pub const MAX_IMAGE_SIDE: usize = 4096;
pub const MAX_SVG_BYTES: usize = 512 << 10;
pub const MAX_CASTS_PER_INSTANT: u32 = 64;

type Verdict = Result<(), String>;

fn demand(holds: bool, message: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(message()) }
}

pub fn within<T: Into<Dec> + Copy>(low: i64, high: i64) -> impl Fn(&T) -> Verdict {
    move |value| {
        let value: Dec = (*value).into();
        demand((dec(low)..=dec(high)).contains(&value), || format!("is {value}, but must be from {low} to {high}"))
    }
}

pub fn percentage(value: &Dec) -> Verdict {
    within(0, 100)(value)
}

pub fn multiplier(value: &Dec) -> Verdict {
    within(0, 1_000_000)(value)
}

/// Shorter intervals would make an hour of play take too long to simulate.
pub fn interval(seconds: &Dec) -> Verdict {
    demand((100..=3_600_000).contains(&seconds.millis()), || {
        format!("is {seconds}, but an interval must be from 0.1 to 3600 seconds")
    })
}

pub fn duration(seconds: &Dec) -> Verdict {
    within(0, 3600)(seconds)
}

pub fn text(value: &impl AsRef<str>) -> Verdict {
    demand(!value.as_ref().trim().is_empty(), || "is missing".to_owned())
}

pub fn listed<T>(values: &impl AsRef<[T]>) -> Verdict {
    demand(!values.as_ref().is_empty(), || "is empty, but needs at least one entry".to_owned())
}

pub fn spawn_table<K>(weights: &Map<K, u32>) -> Verdict {
    demand(weights.values().any(|weight| *weight > 0), || {
        "is an empty spawn table; give it an entry with a weight above 0".to_owned()
    })
}

pub fn shares(shares: &Map<Id<Element>, Dec>) -> Verdict {
    demand(shares.values().all(|share| share.is_positive()), || "has a share that is not above 0".to_owned())?;
    let total: Dec = shares.values().copied().sum();
    demand(total == Dec::HUNDRED, || format!("shares sum to {total}, but must sum to 100"))
}

pub fn shares_or_none(elements: &Map<Id<Element>, Dec>) -> Verdict {
    if elements.is_empty() { Ok(()) } else { shares(elements) }
}

pub fn resistances(values: &Map<Id<Element>, Dec>, may_absorb: bool) -> Verdict {
    for (element, value) in values {
        demand((dec(-100)..=dec(200)).contains(value), || {
            format!("\"{element}\" is {value}, but a resistance must be from -100 to 200")
        })?;
        demand(may_absorb || *value <= Dec::HUNDRED, || {
            format!(
                "\"{element}\" is {value}; absorption, above 100, is only for an item or a status with `absorbs: true`"
            )
        })?;
    }
    Ok(())
}

pub fn plain_resistances(values: &Map<Id<Element>, Dec>) -> Verdict {
    resistances(values, false)
}
