//! Rules that single fields must meet, and the limits on what a mod may hold.

use super::defs::Element;
use super::{Id, Map};
use crate::decimal::{Dec, dec};

/// For one file of a mod, unpacked, and for an imported sheet.
pub const MAX_FILE_BYTES: u64 = 8 << 20;
/// One with all of Chinese, Japanese and Korean takes about 16 MB.
pub const MAX_FONT_BYTES: u64 = 24 << 20;
/// For a mod's archive, before it is unpacked.
pub const MAX_ZIP_BYTES: u64 = 32 << 20;
/// For all of a mod's files together.
pub const MAX_UNPACKED_BYTES: u64 = 64 << 20;
/// For one mod. Only content files count.
pub const MAX_FILES: usize = 10_000;
/// How deep RON brackets and SVG elements may go, since both parsers recurse.
pub const MAX_NESTING: usize = 64;
/// In pixels, for a PNG.
pub const MAX_IMAGE_SIDE: usize = 4096;
/// For one SVG, which is parsed again each time that it is drawn.
pub const MAX_SVG_BYTES: usize = 512 << 10;
/// A sound file is played up to here.
pub const MAX_RECORDING_SECONDS: usize = 300;
/// For one mod: more than anyone reads, and few enough to render at once.
pub const MAX_DIAGNOSTICS: usize = 200;
/// For casts out of turn, triggers and extra blows together. It cuts short any chain of them.
pub const MAX_CASTS_PER_INSTANT: u32 = 64;
/// That stand beside the hero at once, ancestors aside.
pub const MAX_ALLIES: usize = 3;
/// That the hero bears at once, keepsakes aside.
pub const MAX_BOONS: usize = 24;
/// That can be bought.
pub const MAX_KEEPSAKES: u32 = 8;
/// The simple conditions in one condition, and how deep they are nested.
pub const MAX_CONDITION_PARTS: usize = 8;
/// For the triggers of one bonus, the effects of one trigger, and the like.
const MAX_LISTED: usize = 16;

type Verdict = Result<(), String>;

fn demand(holds: bool, message: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(message()) }
}

/// The rule that a number is from `low` to `high`, both included.
pub fn within<T: Into<Dec> + Copy>(low: i64, high: i64) -> impl Fn(&T) -> Verdict {
    move |value| {
        let value: Dec = (*value).into();
        demand((dec(low)..=dec(high)).contains(&value), || format!("is {value}, but must be from {low} to {high}"))
    }
}

/// From 0 to 100.
pub fn percentage(value: &Dec) -> Verdict {
    within(0, 100)(value)
}

/// From 0 to a million.
pub fn multiplier(value: &Dec) -> Verdict {
    within(0, 1_000_000)(value)
}

/// Shorter intervals would make an hour of play take too long to simulate.
pub fn interval(seconds: &Dec) -> Verdict {
    demand((100..=3_600_000).contains(&seconds.millis()), || {
        format!("is {seconds}, but an interval must be from 0.1 to 3600 seconds")
    })
}

/// From 0 seconds to an hour.
pub fn duration(seconds: &Dec) -> Verdict {
    within(0, 3600)(seconds)
}

/// Must hold more than spaces.
pub fn text(value: &impl AsRef<str>) -> Verdict {
    demand(!value.as_ref().trim().is_empty(), || "is missing".to_owned())
}

/// Must have at least one entry.
pub fn listed<T>(values: &impl AsRef<[T]>) -> Verdict {
    demand(!values.as_ref().is_empty(), || "is empty, but needs at least one entry".to_owned())
}

/// Must be short enough to go through on every hit.
pub fn few<T>(values: &impl AsRef<[T]>) -> Verdict {
    let count = values.as_ref().len();
    demand(count <= MAX_LISTED, || format!("has {count} entries, but may have at most {MAX_LISTED}"))
}

/// Must have a weight above 0, so that something can be drawn.
pub fn spawn_table<K>(weights: &Map<K, u32>) -> Verdict {
    demand(weights.values().any(|weight| *weight > 0), || {
        "is an empty spawn table; give it an entry with a weight above 0".to_owned()
    })
}

/// Each must be above 0, and together they must make 100.
pub fn shares(shares: &Map<Id<Element>, Dec>) -> Verdict {
    demand(shares.values().all(|share| share.is_positive()), || "has a share that is not above 0".to_owned())?;
    let total: Dec = shares.values().copied().sum();
    demand(total == Dec::HUNDRED, || format!("shares sum to {total}, but must sum to 100"))
}

/// As `shares`, but may be empty.
pub fn shares_or_none(elements: &Map<Id<Element>, Dec>) -> Verdict {
    if elements.is_empty() { Ok(()) } else { shares(elements) }
}

/// From -100 to 100, or to 200 for a source that `may_absorb`.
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

/// From -100 to 100, for a source that can never absorb.
pub fn plain_resistances(values: &Map<Id<Element>, Dec>) -> Verdict {
    resistances(values, false)
}
