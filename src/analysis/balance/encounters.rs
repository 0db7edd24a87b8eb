//! Win rates and lengths of each kind of encounter in each zone.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use strum::IntoEnumIterator;

use super::Plan;
use super::career::Career;
use crate::analysis::{Estimate, Odds};
use crate::content::defs::{Rank, Style, Target, Zone};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::build::AbilityChoice;
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::Encounter;
use crate::sim::{Dice, GameState, Profile, Sim, dungeon};

const WIN_RATE_SLACK: f64 = 0.05;
const SECONDS_SLACK: f64 = 1.0;
/// A new hero meets the first boss of all at about this level, not at level 1.
const FIRST_BOSS_LEVEL: u32 = 5;

/// One kind of encounter in one zone, measured against its target.
#[derive(Serialize)]
pub struct Row {
    pub zone: u32,
    pub zone_name: String,
    pub subzone: u32,
    pub encounter: &'static str,
    /// The boss, if the row is about one.
    pub mob: Option<&'static str>,
    pub level: u32,
    pub fights: u32,
    pub win_rate: f64,
    /// Half the width of the 95% interval.
    pub win_rate_error: f64,
    pub mean_seconds: f64,
    pub target_win_rate: [f64; 2],
    pub target_seconds: [f64; 2],
    pub in_band: bool,
}

/// The win rate and the length that a rank has, unless its zone says otherwise.
fn usual_target(rank: Rank) -> ([f64; 2], [f64; 2]) {
    match rank {
        Rank::Normal | Rank::Summon => ([0.9, 1.0], [5.0, 8.0]),
        Rank::SubzoneBoss => ([0.6, 0.7], [10.0, 15.0]),
        Rank::ZoneBoss => ([0.3, 0.4], [15.0, 25.0]),
        Rank::DungeonElite => ([0.75, 0.85], [8.0, 12.0]),
        Rank::DungeonBoss => ([0.5, 0.6], [12.0, 20.0]),
    }
}

fn target(rank: Rank, zone: &Zone) -> ([f64; 2], [f64; 2]) {
    let Target { wins, seconds } = zone.targets.get(&rank).cloned().unwrap_or_default();
    let (usual_wins, usual_seconds) = usual_target(rank);
    let band = |ends: Vec<Dec>| <[Dec; 2]>::try_from(ends).ok();
    (
        band(wins).map_or(usual_wins, |ends| ends.map(|end| end.to_f64() / 100.0)),
        band(seconds).map_or(usual_seconds, |ends| ends.map(Dec::to_f64)),
    )
}

fn is_within(value: f64, [low, high]: [f64; 2], slack: f64) -> bool {
    (low - slack - 1e-9..=high + slack + 1e-9).contains(&value)
}

/// Unarmed, with no gear, abilities, perks, race or class, and attributes rolled level by level.
pub fn bare_hero(content: &Content, level: u32, rank: u32, dice: &mut Dice) -> Profile {
    let mut profile = Profile::bare(content);
    profile.legacy.rank = rank;
    profile
        .tactics
        .0
        .extend(Style::iter().map(|style| (style, AbilityChoice { slots: Vec::new(), left_empty_at: u32::MAX })));
    for _ in 1..level {
        profile.hero.level_up(content, rank, dice);
    }
    profile
}

/// One kind of encounter, and the heroes who meet it.
#[derive(Clone, Copy)]
pub(super) struct Case {
    place: CampaignPlace,
    rank: Rank,
    level: u32,
    has_real_heroes: bool,
}

/// The rows that must be in band, those of the later subzone bosses, and those of an endless zone's bosses.
pub fn rows(content: &Arc<Content>, plan: &Plan, careers: &[Career]) -> [Vec<Row>; 3] {
    let cases = content.campaign().iter().flat_map(|&zone| Case::all_in(zone, content, careers));
    let (endless, others): (Vec<Case>, Vec<Case>) =
        cases.partition(|case| content.zones[case.place.zone].cycle_growth.is_some());
    let (advisory, required) = others.into_iter().partition(|case| case.is_later_boss());
    let measure = |cases: Vec<Case>| cases.into_par_iter().map(|case| case.measure(content, plan, careers)).collect();
    [required, advisory, endless].map(measure)
}

/// How many standard errors make a 95% interval, for a mean of this many values.
fn students_t(values: usize) -> f64 {
    match values {
        ..=2 => 12.71,
        3 => 4.3,
        4 => 3.18,
        // Within 3% of the true value from here on.
        more => 1.96 + 3.0 / (more - 1) as f64,
    }
}

/// The median level of the heroes taken for `place`; 0 if none got there.
fn usual_level(careers: &[Career], place: CampaignPlace) -> u32 {
    let mut levels: Vec<u32> =
        careers.iter().filter_map(|career| Some(career.heroes.get(&place)?.hero.level)).collect();
    levels.sort_unstable();
    levels.get(levels.len() / 2).copied().unwrap_or(0)
}

impl Case {
    fn encounter(self, content: &Content, dice: &mut Dice) -> Option<Encounter> {
        match self.rank {
            Rank::SubzoneBoss | Rank::ZoneBoss => Some(self.place.boss(content, 1)),
            Rank::DungeonElite => dungeon::elite_of(content, self.place.zone, 1, dice),
            Rank::DungeonBoss => dungeon::boss_of(content, self.place.zone, 1),
            Rank::Normal | Rank::Summon => {
                let depth = 1 + dice.below(content.zones[self.place.zone].depths().into()) as u32;
                Some(CampaignPlace { depth, ..self.place }.mob(content, 1, dice))
            }
        }
    }

    /// Those of one zone, in the order that they are met.
    pub(super) fn all_in(id: Id<Zone>, content: &Content, careers: &[Career]) -> Vec<Self> {
        let (zone, place) = (&content.zones[id], CampaignPlace { zone: id, depth: 1 });
        let bare = |rank, level| Self { place, rank, level, has_real_heroes: false };
        let real = |depth| Self {
            place: CampaignPlace { depth, ..place },
            rank: zone.boss_rank(depth),
            level: zone.level_after(depth),
            has_real_heroes: true,
        };
        if zone.cycle_growth.is_some() {
            let arrival = |depth| Self { level: usual_level(careers, CampaignPlace { depth, ..place }), ..real(depth) };
            return (1..=zone.depths()).map(arrival).collect();
        }
        let mut cases = vec![bare(Rank::Normal, zone.entry_level)];
        cases.extend((zone.depths() > 1).then(|| bare(Rank::SubzoneBoss, zone.entry_level.max(FIRST_BOSS_LEVEL))));
        cases.extend((2..zone.depths()).chain([zone.depths()]).map(real));
        for dungeon in zone.dungeon.iter() {
            cases.extend([Rank::DungeonElite, Rank::DungeonBoss].map(|rank| bare(rank, dungeon.level)));
        }
        cases
    }

    fn is_later_boss(self) -> bool {
        self.has_real_heroes && self.rank == Rank::SubzoneBoss
    }

    /// With half the width of its 95% interval. Real heroes differ far more than one hero's fights do.
    fn odds(self, content: &Arc<Content>, plan: &Plan, careers: &[Career]) -> (Odds, f64) {
        let mut sim = Sim::new(content.clone(), GameState::new(plan.seed_of(u32::MAX), Profile::bare(content)));
        let (mut dice, mut odds) = (Dice::new(plan.seed_of(u32::MAX - 1)), Odds::default());
        let real_heroes: Vec<&Profile> = careers.iter().filter_map(|career| career.heroes.get(&self.place)).collect();
        let mut of_each = vec![Odds::default(); real_heroes.len().max(1)];
        for turn in (0..of_each.len()).cycle().take(plan.fights as usize) {
            let hero = if self.has_real_heroes {
                real_heroes.get(turn).copied().cloned()
            } else {
                Some(bare_hero(content, self.level, content.zones[self.place.zone].rank, &mut dice))
            };
            if let Some((hero, encounter)) = hero.zip(self.encounter(content, &mut dice)) {
                sim.replace_hero(hero);
                let duel = sim.duel(&encounter);
                odds.extend([duel]);
                of_each[turn].extend([duel]);
            }
        }
        let rates = of_each.iter().filter(|odds| odds.fights > 0).map(Odds::win_rate);
        let between_heroes =
            if self.has_real_heroes { Estimate::of(rates.clone()).error * students_t(rates.count()) } else { 0.0 };
        (odds, odds.uncertainty().max(between_heroes).min(1.0))
    }

    pub(super) fn measure(self, content: &Arc<Content>, plan: &Plan, careers: &[Career]) -> Row {
        let ((odds, win_rate_error), zone) = (self.odds(content, plan, careers), self.place.numbers(content).zone);
        let (mut target_win_rate, target_seconds) = target(self.rank, &content.zones[self.place.zone]);
        let is_later = self.is_later_boss();
        if is_later {
            // A zone's own target is for its first boss, whom a bare hero meets.
            target_win_rate = usual_target(self.rank).0;
        }
        Row {
            zone,
            zone_name: content.name(self.place.zone).to_owned(),
            subzone: self.place.depth,
            encounter: self.rank.key(),
            mob: self
                .encounter(content, &mut Dice::new(0))
                .and_then(|encounter| encounter.boss())
                .map(|boss| boss.mob.as_str()),
            level: self.level,
            fights: odds.fights,
            win_rate: odds.win_rate(),
            win_rate_error,
            mean_seconds: odds.mean_seconds(),
            target_win_rate,
            target_seconds,
            in_band: is_within(odds.win_rate(), target_win_rate, WIN_RATE_SLACK)
                && (is_later || is_within(odds.mean_seconds(), target_seconds, SECONDS_SLACK)),
        }
    }
}

impl Row {
    pub const HEADINGS: [&str; 8] = ["Zone", "Encounter", "Level", "Wins", "Target", "Seconds", "Target", "In band"];

    /// Whether its win rate is, whatever its length.
    pub fn wins_in_band(&self) -> bool {
        is_within(self.win_rate, self.target_win_rate, WIN_RATE_SLACK)
    }

    /// Under [`Self::HEADINGS`].
    pub fn cells(&self) -> [String; 8] {
        let ([least, most], [shortest, longest]) = (self.target_win_rate.map(|rate| rate * 100.0), self.target_seconds);
        [
            format!("{} {}", self.zone, self.zone_name),
            self.mob.map_or(self.encounter.to_owned(), |mob| format!("{} ({mob})", self.encounter)),
            self.level.to_string(),
            format!("{:.1}%", self.win_rate * 100.0),
            format!("{least:.0}-{most:.0}%"),
            format!("{:.1}", self.mean_seconds),
            format!("{shortest}-{longest}"),
            if self.in_band { "yes" } else { "NO" }.to_owned(),
        ]
    }
}
