//! How long the game takes, as medians over whole games.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use strum::IntoEnumIterator;

use super::career::Career;
use crate::analysis::Odds;
use crate::content::Content;
use crate::content::defs::Style;
use crate::sim::campaign::CampaignPlace;
use crate::sim::records::Records;
use crate::sim::{Command, GameState, Sim};
use crate::sim::{DAY_MS, HOUR_MS, MINUTE_MS};

const FIGHTS_PER_STYLE: u32 = 100;

/// One figure of the game's pace, against its target.
#[derive(Serialize)]
pub struct Measure {
    pub measure: String,
    /// `null` in JSON for something that never happened.
    pub value: f64,
    pub target: [f64; 2],
    pub in_band: bool,
}

impl Measure {
    pub const HEADINGS: [&str; 4] = ["Measure", "Value", "Target", "In band"];

    pub(super) fn new(measure: impl Into<String>, value: f64, target: [f64; 2]) -> Self {
        Self {
            measure: measure.into(),
            value,
            target,
            in_band: value.is_finite() && (target[0]..=target[1]).contains(&value),
        }
    }

    /// Under [`Self::HEADINGS`].
    pub fn cells(&self) -> [String; 4] {
        let [low, high] = self.target;
        let value = if self.value.is_finite() { format!("{:.2}", self.value) } else { "never".to_owned() };
        [
            self.measure.clone(),
            value,
            if high.is_finite() { format!("{low}-{high}") } else { format!("{low} or more") },
            if self.in_band { "yes" } else { "NO" }.to_owned(),
        ]
    }
}

/// A game in which it never happened counts as the longest.
pub(super) fn median<T>(careers: &[T], value: impl Fn(&T) -> Option<f64>) -> f64 {
    let mut values: Vec<f64> = careers.iter().map(|career| value(career).unwrap_or(f64::INFINITY)).collect();
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}

fn time(careers: &[Career], unit_ms: u64, milestone: fn(&Records) -> Option<u64>) -> f64 {
    median(careers, |career| Some(milestone(&career.end.records)? as f64 / unit_ms as f64))
}

/// In days.
fn cleared(careers: &[Career]) -> f64 {
    time(careers, DAY_MS, |records| records.campaign_cleared_ms)
}

/// The figures for players who look in twice a day.
pub fn of_visitors(visitor: &[Career], careful: &[Career]) -> [Measure; 4] {
    let usual_return =
        |career: &Career| (!career.returns.is_empty()).then(|| median(&career.returns, |&share| Some(share)));
    [
        Measure::new(
            "Prestige 5 for a visitor, hours",
            time(visitor, HOUR_MS, |records| records.prestige_5_ms),
            [0.0, 24.0],
        ),
        Measure::new("Campaign cleared by a visitor, days", cleared(visitor), [7.0, 13.0]),
        Measure::new(
            "The same by a careful one, times as fast",
            cleared(visitor) / cleared(careful),
            [1.4, f64::INFINITY],
        ),
        Measure::new(
            "Back in the last run's last zone, as a share of its first time",
            median(visitor, usual_return),
            [0.0, 0.25],
        ),
    ]
}

/// The other pacing figures, from whole games under each policy.
pub fn measures(content: &Arc<Content>, casual: &[Career], active: &[Career], idle: &[Career]) -> Vec<Measure> {
    let longest_lull = |career: &Career| {
        let (starts, ends) = ([0].iter().chain(&career.novelties_ms), career.novelties_ms.iter().chain([&HOUR_MS]));
        starts.zip(ends).map(|(start, end)| end - start).max().map(|ms| ms as f64 / MINUTE_MS as f64)
    };
    let regained = |career: &Career| {
        career
            .end
            .records
            .first_prestige_ms
            .zip(career.regained_ms)
            .map(|(first, again)| (again - first) as f64 / first as f64)
    };
    let mut measures = vec![
        Measure::new(
            "Longest wait for something new in the first hour, minutes",
            median(casual, longest_lull),
            [0.0, 10.0],
        ),
        Measure::new(
            "First prestige, minutes",
            time(casual, MINUTE_MS, |records| records.first_prestige_ms),
            [30.0, 60.0],
        ),
        Measure::new("Regaining the old level, as a share of the first run", median(casual, regained), [0.0, 0.5]),
        Measure::new("Prestige 5, hours", time(casual, HOUR_MS, |records| records.prestige_5_ms), [4.0, 8.0]),
        Measure::new("Campaign cleared, days", cleared(casual), [7.0, 14.0]),
        Measure::new("The same under active, times as fast", cleared(casual) / cleared(active), [2.0, f64::INFINITY]),
        Measure::new(
            "XP on the leanest of 30 idle days",
            median(idle, |career| Some(career.leanest_day_xp? as f64)),
            [1.0, f64::INFINITY],
        ),
    ];
    let walls: Vec<CampaignPlace> = CampaignPlace::all(content)
        .filter(|place| place.is_last_of_zone(content) && content.zones[place.zone].cycle_growth.is_none())
        .collect();
    measures.extend(walls.iter().map(|wall| {
        let attempts = median(casual, |career| Some(*career.attempts.get(wall)? as f64));
        Measure::new(format!("Attempts at {}", content.name(wall.subzone(content).boss)), attempts, [2.0, 8.0])
    }));
    let best: Vec<Style> = walls.par_iter().map(|&wall| best_style(content, wall, casual)).collect();
    measures.extend(Style::iter().map(|style| {
        let zones: Vec<String> = walls
            .iter()
            .zip(&best)
            .filter(|(_, best)| **best == style)
            .map(|(wall, _)| wall.numbers(content).zone.to_string())
            .collect();
        Measure::new(
            format!("Zone bosses where {style:?} is best ({})", zones.join(", ")),
            zones.len() as f64,
            [2.0, f64::INFINITY],
        )
    }));
    measures
}

/// For the sampled heroes, each with the best weapon of that style that they own.
fn best_style(content: &Arc<Content>, wall: CampaignPlace, careers: &[Career]) -> Style {
    let score = |style: Style| -> f64 {
        let with_style = |hero: &crate::sim::Profile| {
            let mut sim = Sim::new(content.clone(), GameState::new(0, hero.clone()));
            sim.command(Command::ChooseStyle(style)).ok();
            Odds::of(&mut sim, &wall.boss(content, 1), FIGHTS_PER_STYLE).score()
        };
        careers.iter().filter_map(|career| career.heroes.get(&wall)).map(with_style).sum()
    };
    Style::iter()
        .map(|style| (score(style), style))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, style)| style)
        .unwrap_or_default()
}
