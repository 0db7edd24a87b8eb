//! What perils are worth to a hero who waits at a rank gate.

use std::sync::Arc;

use serde::Serialize;

use super::candidate::{Candidate, Judge, Stock};
use crate::analysis::{FarmingPlace, PerilSearch, Sampled, Yield};
use crate::content::defs::{Class, Item, Relic};
use crate::content::{Content, Id};
use crate::sim::combat::PerilLevels;
use crate::sim::loot::GearRules;
use crate::sim::{Command, GameState, HOUR_MS, Profile, Sim};

/// Of farming: for each look at a build, for one choice of perils, and for the figures that are reported.
const LOOKS_MS: [u64; 3] = [HOUR_MS / 20, HOUR_MS / 6, HOUR_MS / 2];
const PERILS_MS: u64 = HOUR_MS / 2;
const PROOF_MS: u64 = 4 * HOUR_MS;
/// How often the build and the perils are fitted to each other.
const ROUNDS: usize = 3;

/// One build under the perils that pay it best.
#[derive(Clone, Serialize)]
pub struct Farming {
    pub perils: PerilLevels,
    pub xp_an_hour: f64,
    pub share_lost: f64,
}

/// What was found at one gate.
#[derive(Serialize)]
pub struct Stakes {
    /// The rank that opens it.
    pub gate: u32,
    pub xp_an_hour_without_perils: f64,
    pub default: Farming,
    pub best: Farming,
    pub class: Id<Class>,
    pub weapon: Id<Item>,
    pub relics: Vec<Id<Relic>>,
}

struct Field<'a> {
    sim: Sim,
    stock: &'a Stock<'a>,
    hero: &'a Profile,
    place: FarmingPlace,
    perils: PerilLevels,
}

impl Field<'_> {
    fn enter(&mut self, build: Option<&Candidate>, seed: u64) {
        let hero = build.map_or_else(|| self.hero.clone(), |build| self.stock.dress(self.hero, build));
        let mut state = GameState { now_ms: hero.run.last_level_ms, ..GameState::new(seed, hero) };
        state.leave_fight();
        self.sim.restore(state);
        // The build that is measured has to stay as it is.
        let rules = GearRules { goal: None, ..self.sim.profile().inventory.rules.clone() };
        for command in [Command::SetGearRules(rules), Command::SetPerils(self.place.area(), self.perils.clone())] {
            self.sim.command(command).ok();
        }
    }

    fn hour(&mut self, build: Option<&Candidate>, seed: u64, sample_ms: u64) -> Yield {
        self.enter(build, seed);
        Yield::of(&mut self.sim, self.place, sample_ms)
    }

    /// Sets the perils that pay `build` best, and measures them on fresh dice.
    fn fit_perils(&mut self, build: Option<&Candidate>) -> Farming {
        self.enter(build, 0);
        let Sampled { levels, .. } = PerilSearch::new(&self.sim, self.place, PERILS_MS).finish();
        self.perils = levels;
        let hour = self.hour(build, 1, PROOF_MS);
        Farming { perils: self.perils.clone(), xp_an_hour: hour.lasting_xp(), share_lost: hour.share_lost }
    }
}

impl Judge for Field<'_> {
    fn score(&mut self, build: &Candidate, look: usize) -> f64 {
        self.hour(Some(build), 2 + look as u64, LOOKS_MS[look]).lasting_xp()
    }
}

/// For `hero`, who is about to take the prestige that opens a gate, where that hero stands.
pub fn measure(content: &Arc<Content>, hero: &Profile) -> Stakes {
    let place = hero.campaign.place;
    let stock = Stock::new(hero, content.zones[place.zone].order, |_| false, content);
    let sim = Sim::new(content.clone(), GameState::new(0, hero.clone()));
    let mut field =
        Field { sim, stock: &stock, hero, place: FarmingPlace::Subzone(place), perils: PerilLevels::default() };

    let xp_an_hour_without_perils = field.hour(None, 1, PROOF_MS).lasting_xp();
    let default = field.fit_perils(None);
    let (mut build, mut best) = (stock.plain(hero), default.clone());
    for _ in 0..ROUNDS {
        build = stock.improve(build, hero, &stock.parts(hero), &[], &mut field);
        best = field.fit_perils(Some(&build));
    }
    let Candidate { class, weapon, relics, .. } = build;
    Stakes { gate: hero.legacy.rank + 1, xp_an_hour_without_perils, default, best, class, weapon, relics }
}
