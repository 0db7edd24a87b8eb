//! The builds that beat one boss at the lowest level.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::candidate::{Candidate, Judge, Part, Stock, best_of};
use super::ladder::Ladder;
use crate::analysis::Odds;
use crate::analysis::advice::put_at;
use crate::content::defs::{Ability, Class, Item, Mob, Relic, Style};
use crate::content::{Content, Id, MobSource};
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::Encounter;
use crate::sim::{GameState, Profile, Sim};

/// The fights of each look at a build.
const LOOKS: [Range<u32>; 3] = [0..3, 3..15, 15..63];
/// A level is measured in batches of fights, until the outcome is clear or there have been this many.
const BATCH: u32 = 24;
const LEVEL_FIGHTS: u32 = 240;
/// Levels are measured on fights from this number on, so that no build is judged on the dice that chose it.
const FIRST_FRESH_FIGHT: u32 = 1 << 20;
/// How many of the leading builds are searched again, for the best and for each answer to it.
const LEADERS: usize = 2;
/// How many builds with no relic in common are looked for.
const ANSWERS: usize = 3;
/// How often they are looked for, on new dice, before the search gives up.
const MOST_ROUNDS: usize = 4;
/// A build is near the best at up to this multiple of its level.
const NEAR: f64 = 1.05;

/// One build, with the lowest level at which it wins half its fights.
#[derive(Clone, Serialize)]
pub struct Found {
    pub level: u32,
    pub style: Style,
    pub class: Id<Class>,
    pub relics: Vec<Id<Relic>>,
    pub weapon: Id<Item>,
    pub named: Option<Id<Item>>,
    pub abilities: Vec<Id<Ability>>,
    /// At that level. It breaks ties.
    pub win_rate: f64,
}

impl Found {
    /// Whether it needs hardly more than `best_level`.
    pub fn is_near(&self, best_level: u32) -> bool {
        f64::from(self.level) <= f64::from(best_level) * NEAR
    }
}

/// What was found for one boss.
#[derive(Serialize)]
pub struct Wall {
    pub zone: u32,
    pub mob: Id<Mob>,
    pub default_level: u32,
    /// The best for each set of relics, best first.
    pub best: Vec<Found>,
}

impl Wall {
    /// The lowest level that any build needs.
    pub fn best_level(&self) -> u32 {
        self.best.first().map_or(self.default_level, |best| best.level)
    }

    /// How many builds near the best have no relic in common, up to [`ANSWERS`].
    pub fn answers(&self) -> usize {
        answers_among(self.best.iter())
    }
}

fn answers_among<'a>(builds: impl Iterator<Item = &'a Found> + Clone) -> usize {
    let best_level = builds.clone().map(|found| found.level).min().unwrap_or(0);
    let is_answer = |found: &&Found| found.is_near(best_level) && !found.relics.is_empty();
    most_apart(&builds.filter(is_answer).collect::<Vec<_>>(), ANSWERS)
}

fn most_apart(builds: &[&Found], wanted: usize) -> usize {
    let with = |(index, first): (usize, &&Found)| {
        let is_apart = |other: &&Found| other.relics.iter().all(|relic| !first.relics.contains(relic));
        1 + most_apart(&builds[index + 1..].iter().copied().filter(is_apart).collect::<Vec<_>>(), wanted - 1)
    };
    if wanted == 0 { 0 } else { builds.iter().enumerate().map(with).max().unwrap_or(0) }
}

/// Fights one boss with the heroes of the ladders.
struct Trial<'a> {
    sim: Sim,
    encounter: Encounter,
    stock: &'a Stock<'a>,
    ladders: &'a [Ladder],
    rank: u32,
    /// No level above this is tried.
    highest: u32,
    /// The lowest that any build has needed, at which others are judged.
    level: u32,
    /// Of the looks in the search under way. Each search has its own dice.
    first_fight: u32,
    heroes: BTreeMap<u32, Vec<Profile>>,
    /// Best first.
    results: Vec<(Candidate, Found)>,
}

impl Trial<'_> {
    fn heroes_at(&mut self, level: u32) -> &[Profile] {
        let at_level = |ladder: &Ladder| ladder.hero_at(self.rank, level, self.sim.content());
        self.heroes.entry(level).or_insert_with(|| self.ladders.iter().filter_map(at_level).collect())
    }

    /// Adds `fights` to `odds`, shared among the heroes. With no build, they fight as they are.
    fn fight(&mut self, build: Option<&Candidate>, level: u32, fights: Range<u32>, odds: &mut Odds) {
        let count = self.heroes_at(level).len();
        for (index, hero) in self.heroes[&level].iter().enumerate() {
            self.sim.replace_hero(build.map_or_else(|| hero.clone(), |build| self.stock.dress(hero, build)));
            let numbers = fights.clone().skip(index).step_by(count);
            odds.extend(numbers.map(|number| self.sim.numbered_duel(&self.encounter, number)));
        }
    }

    fn win_rate(&mut self, build: Option<&Candidate>, level: u32) -> f64 {
        let mut odds = Odds::default();
        for first in (FIRST_FRESH_FIGHT..FIRST_FRESH_FIGHT + LEVEL_FIGHTS).step_by(BATCH as usize) {
            self.fight(build, level, first..first + BATCH, &mut odds);
            if odds.fights == 0 || (odds.win_rate() - 0.5).abs() > 1.3 * odds.uncertainty() {
                break;
            }
        }
        odds.win_rate()
    }

    /// The lowest level at which it wins half its fights, and its wins there. It strides out from the best level so
    /// far, and then halves the gap.
    fn level_of(&mut self, build: Option<&Candidate>) -> (u32, f64) {
        let (mut losing, mut winning) = (0, (self.highest, 0.0));
        let (mut level, mut stride) = (self.level, 2);
        while losing + 1 < winning.0 {
            if level <= losing || level >= winning.0 {
                level = u32::midpoint(losing, winning.0);
            }
            match self.win_rate(build, level) {
                rate @ 0.5.. => (winning, level) = ((level, rate), level.saturating_sub(stride)),
                _ => (losing, level) = (level, level + stride),
            }
            stride *= 2;
        }
        winning
    }

    /// Improves `parts` of `build`, or all of them, and puts the result among the others.
    fn search(&mut self, mut build: Candidate, parts: Option<&[Part]>, banned: &[Id<Relic>]) -> Candidate {
        let stock = self.stock;
        self.first_fight += LOOKS[2].end;
        if let Some(hero) = self.heroes_at(self.level).first().cloned() {
            build = stock.improve(build, &hero, parts.unwrap_or(&stock.parts(&hero)), banned, self);
        }
        if self.results.iter().all(|(other, _)| *other != build) {
            let (level, win_rate) = self.level_of(Some(&build));
            let Candidate { class, weapon, named, abilities, relics } = build.clone();
            let style = stock.style_of(&build);
            self.results
                .push((build.clone(), Found { level, style, class, relics, weapon, named, abilities, win_rate }));
            self.results.sort_by(|(_, a), (_, b)| a.level.cmp(&b.level).then(b.win_rate.total_cmp(&a.win_rate)));
            self.level = self.level.min(level);
        }
        build
    }

    /// Unless it is near the best already, puts `relic` in whichever slot of the best build suits it, with a weapon to match.
    fn try_relic(&mut self, relic: Id<Relic>) {
        let best = self.results[0].0.clone();
        if !self.results.iter().any(|(_, found)| found.relics.contains(&relic) && found.is_near(self.level)) {
            let with = |index| Candidate { relics: put_at(index, relic, best.relics.clone()), ..best.clone() };
            if let Some(build) = best_of((0..self.stock.slots).map(with).collect(), None, self) {
                self.search(build, Some(&[Part::Weapon]), &[]);
            }
        }
    }

    fn try_each_relic(&mut self) {
        for &relic in &self.stock.relics {
            self.try_relic(relic);
        }
    }

    /// Searches on from the leading builds without the `banned` relics, and gives the relics of the best such build.
    fn find_answer(&mut self, banned: &[Id<Relic>]) -> Vec<Id<Relic>> {
        let is_free = |build: &&Candidate| build.relics.iter().all(|relic| !banned.contains(relic));
        let builds = self.results.iter().map(|(build, _)| build);
        let mut leaders: Vec<_> = builds.clone().take(1).chain(builds.filter(is_free).take(LEADERS)).cloned().collect();
        leaders.dedup();
        for mut build in leaders {
            build.relics.retain(|relic| !banned.contains(relic));
            build = self.search(build, None, banned);
            self.search(build, None, banned);
        }
        self.results.iter().map(|(build, _)| build).find(is_free).map(|build| build.relics.clone()).unwrap_or_default()
    }
}

impl Judge for Trial<'_> {
    fn score(&mut self, build: &Candidate, look: usize) -> f64 {
        let mut odds = Odds::default();
        let fights = self.first_fight + LOOKS[look].start..self.first_fight + LOOKS[look].end;
        self.fight(Some(build), self.level, fights, &mut odds);
        odds.score()
    }
}

/// Searches for the boss of `place`, with heroes of prestige rank `rank`. `None` if no game came to that rank.
///
/// First comes the best build without relics, then the best with them, and each relic is tried in that. Then come the
/// best build of all, the best without its relics, and the best without those of either. Last, each relic is tried again.
pub fn search(content: &Arc<Content>, place: CampaignPlace, rank: u32, ladders: &[Ladder]) -> Option<Wall> {
    let zone = &content.zones[place.zone];
    let veteran = ladders.iter().find_map(|ladder| ladder.last_of(rank))?;
    let is_ahead = |source: &MobSource| {
        source.zone == place.zone && source.depth >= place.depth && source.rank == zone.boss_rank(source.depth)
    };
    let stock = Stock::new(veteran, zone.order, is_ahead, content);
    let mut trial = Trial {
        sim: Sim::new(content.clone(), GameState::new(0, veteran.clone())),
        encounter: place.boss(content, 1),
        stock: &stock,
        ladders,
        rank,
        highest: zone.exit_level * 2,
        level: zone.exit_level,
        first_fight: 0,
        heroes: BTreeMap::new(),
        results: Vec::new(),
    };

    let (default_level, _) = trial.level_of(None);
    trial.level = default_level;
    let plain = trial.search(stock.plain(veteran), None, &stock.relics);
    trial.search(plain, None, &[]);
    trial.try_each_relic();
    for _ in 0..MOST_ROUNDS {
        let mut banned = Vec::new();
        for _ in 0..ANSWERS {
            banned.extend(trial.find_answer(&banned));
        }
        if stock.relics.is_empty() || answers_among(trial.results.iter().map(|(_, found)| found)) == ANSWERS {
            break;
        }
    }
    trial.try_each_relic();

    let mut best: Vec<Found> = Vec::new();
    for (_, found) in trial.results {
        let is_alike = |other: &Found| {
            other.relics.len() == found.relics.len() && other.relics.iter().all(|relic| found.relics.contains(relic))
        };
        if !best.iter().any(is_alike) {
            best.push(found);
        }
    }
    Some(Wall { zone: place.numbers(content).zone, mob: place.subzone(content).boss, default_level, best })
}
