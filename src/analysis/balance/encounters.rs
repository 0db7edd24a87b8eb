//! Win rates and lengths of each kind of encounter in each zone.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use strum::IntoEnumIterator;

use super::Plan;
use super::career::Career;
use crate::analysis::Odds;
use crate::content::Content;
use crate::content::defs::{Rank, Style};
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
    pub mean_seconds: f64,
    pub target_win_rate: [f64; 2],
    pub target_seconds: [f64; 2],
    pub in_band: bool,
}

/// The win rate and the length aimed at, in the zone with this number.
fn target(rank: Rank, zone: u32) -> ([f64; 2], [f64; 2]) {
    match rank {
        Rank::Normal | Rank::Summon => ([0.9, 1.0], [5.0, 8.0]),
        Rank::SubzoneBoss => {
            (if zone == 1 { [0.75, 0.85] } else { [0.6, 0.7] }, if zone <= 2 { [8.0, 12.0] } else { [10.0, 15.0] })
        }
        Rank::ZoneBoss => {
            (if zone == 1 { [0.35, 0.45] } else { [0.3, 0.4] }, if zone <= 2 { [13.0, 19.0] } else { [15.0, 25.0] })
        }
        Rank::DungeonElite => ([0.75, 0.85], [8.0, 12.0]),
        Rank::DungeonBoss => ([0.5, 0.6], [12.0, 20.0]),
    }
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

#[derive(Clone, Copy)]
struct Case {
    place: CampaignPlace,
    rank: Rank,
    level: u32,
    has_real_heroes: bool,
}

/// The rows that must be in band, those of the later subzone bosses, and those of an endless zone's bosses.
pub fn rows(content: &Arc<Content>, plan: &Plan, careers: &[Career]) -> [Vec<Row>; 3] {
    let (mut required, mut advisory, mut endless) = (Vec::new(), Vec::new(), Vec::new());
    for place in CampaignPlace::all(content).filter(|place| place.depth == 1) {
        let zone = &content.zones[place.zone];
        let bare = |rank, level| Case { place, rank, level, has_real_heroes: false };
        let real = |depth| Case {
            place: CampaignPlace { depth, ..place },
            rank: zone.boss_rank(depth),
            level: zone.level_after(depth),
            has_real_heroes: true,
        };
        if zone.cycle_growth.is_some() {
            let arrival = |depth| Case { level: usual_level(careers, CampaignPlace { depth, ..place }), ..real(depth) };
            endless.extend((1..=zone.depths()).map(arrival));
            continue;
        }
        required.push(bare(Rank::Normal, zone.entry_level));
        required.extend((zone.depths() > 1).then(|| bare(Rank::SubzoneBoss, zone.entry_level.max(FIRST_BOSS_LEVEL))));
        required.push(real(zone.depths()));
        required.extend(
            zone.dungeon
                .iter()
                .flat_map(|dungeon| [Rank::DungeonElite, Rank::DungeonBoss].map(|rank| bare(rank, dungeon.level))),
        );
        advisory.extend((2..zone.depths()).map(real));
    }
    let measure = |cases: Vec<Case>| cases.into_par_iter().map(|case| case.measure(content, plan, careers)).collect();
    [required, advisory, endless].map(measure)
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

    fn odds(self, content: &Arc<Content>, plan: &Plan, careers: &[Career]) -> Odds {
        let mut sim = Sim::new(content.clone(), GameState::new(plan.seed_of(u32::MAX), Profile::bare(content)));
        let (mut dice, mut odds) = (Dice::new(plan.seed_of(u32::MAX - 1)), Odds::default());
        let mut real_heroes = careers.iter().filter_map(|career| career.heroes.get(&self.place)).cycle();
        for _ in 0..plan.fights {
            let hero = if self.has_real_heroes {
                real_heroes.next().cloned()
            } else {
                Some(bare_hero(content, self.level, content.zones[self.place.zone].rank, &mut dice))
            };
            if let Some((hero, encounter)) = hero.zip(self.encounter(content, &mut dice)) {
                sim.replace_hero(hero);
                odds.extend([sim.duel(&encounter)]);
            }
        }
        odds
    }

    fn measure(self, content: &Arc<Content>, plan: &Plan, careers: &[Career]) -> Row {
        let (odds, zone) = (self.odds(content, plan, careers), self.place.numbers(content).zone);
        let (mut target_win_rate, target_seconds) = target(self.rank, zone);
        let is_later = self.has_real_heroes && self.rank == Rank::SubzoneBoss;
        if is_later {
            target_win_rate = [0.6, 0.7];
        }
        let within =
            |value: f64, [low, high]: [f64; 2], slack: f64| (low - slack - 1e-9..=high + slack + 1e-9).contains(&value);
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
            mean_seconds: odds.mean_seconds(),
            target_win_rate,
            target_seconds,
            in_band: within(odds.win_rate(), target_win_rate, WIN_RATE_SLACK)
                && (is_later || within(odds.mean_seconds(), target_seconds, SECONDS_SLACK)),
        }
    }
}

impl Row {
    pub const HEADINGS: [&str; 8] = ["Zone", "Encounter", "Level", "Wins", "Target", "Seconds", "Target", "In band"];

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
