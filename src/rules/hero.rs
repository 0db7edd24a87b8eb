//! Attribute modifiers and the curves of levels and prestige.

use crate::content::Map;
use crate::content::defs::{HeroRules, PrestigeRules};
use crate::decimal::{Dec, dec};

/// Whole steps of `points_per_modifier` from the starting value, rounded down; negative below it.
pub fn modifier(rules: &HeroRules, attribute: u32) -> Dec {
    let above_start = i64::from(attribute) - i64::from(rules.attribute_start);
    dec(above_start.div_euclid(rules.points_per_modifier.into()))
}

/// The highest that an attribute can go at prestige rank `rank`.
pub fn attribute_cap(rules: &HeroRules, rank: u32) -> u32 {
    rules.attribute_cap.at(rank.saturating_add(1)).count() as u32
}

/// The XP that takes a hero from `level` to the one after.
pub fn xp_to_next(rules: &HeroRules, level: u32) -> u64 {
    read_curve(&rules.xp_curve, level)
}

/// The level that a hero of rank `rank` needs in order to prestige.
pub fn prestige_level(rules: &PrestigeRules, rank: u32) -> u32 {
    u32::try_from(read_curve(&rules.level, rank)).unwrap_or(u32::MAX)
}

/// Straight lines between the points, flat before the first, and the last line going on, past where a `Dec` stops.
pub(super) fn read_curve(points: &Map<u32, Dec>, x: u32) -> u64 {
    let points = points.as_slice();
    let upper = points.partition_point(|(at, _)| *at < x).clamp(1, points.len() - 1);
    let (x0, y0) = points[upper - 1];
    let (x1, y1) = points[upper];
    let rise = i128::from((y1 - y0).millionths()) * i128::from(x.saturating_sub(x0)) / i128::from(x1 - x0);
    u64::try_from((i128::from(y0.millionths()) + rise) / i128::from(Dec::ONE.millionths())).unwrap_or(u64::MAX)
}
