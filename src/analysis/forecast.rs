//! What would happen, found by playing it on a copy of the game.

use std::sync::Arc;

use super::Estimate;
use crate::content::defs::{Automation, Zone};
use crate::content::{Content, Id};
use crate::sim::combat::Encounter;
use crate::sim::orders::StandingRules;
use crate::sim::{Command, Dice, Duel, GameState, HOUR_MS, Profile, Sim};

/// How many fights the odds on screen come from.
pub const FORECAST_FIGHTS: u32 = 1000;

/// The game as it stands, with the dice that forecasts use.
pub fn forecast_state(sim: &Sim) -> GameState {
    GameState { dice: Dice::for_copy(0), ..sim.state() }
}

/// A copy of the game, after those of `commands` that it accepts.
pub fn copy_of(sim: &Sim, commands: impl IntoIterator<Item = Command>) -> Sim {
    let mut copy = Sim::new(sim.content().clone(), forecast_state(sim));
    for command in commands {
        copy.command(command).ok();
    }
    copy
}

/// Switches off the standing rules that would move the hero, or buy them something, in the middle of a sample.
pub(super) fn stay_put(sim: &Sim) -> Command {
    let rules = sim.profile().standing;
    let paused = rules.paused | Automation::Dungeons | Automation::Prestige;
    Command::SetStandingRules(StandingRules { wishes: Vec::new(), paused, ..rules.clone() })
}

/// Whether a new hero of some class wins a fight within the first hour.
pub fn can_begin(content: &Arc<Content>) -> bool {
    let race = content.races.ids().next().unwrap_or_default();
    content.classes.ids().any(|class| {
        let mut sim = Sim::new(content.clone(), GameState::new(0, Profile::new(content, "", race, class)));
        (0..60).any(|_| {
            sim.advance(HOUR_MS / 60);
            sim.profile().records.kills > 0
        })
    })
}

/// Tries at a whole dungeon, in which wounds carry over as they would.
pub struct DungeonTrial {
    copy: Sim,
    start: GameState,
    zone: Id<Zone>,
    runs: u32,
    cleared: u32,
}

impl DungeonTrial {
    /// For the waiting dungeon of `zone`.
    pub fn new(sim: &Sim, zone: Id<Zone>) -> Self {
        let copy = copy_of(sim, [stay_put(sim), Command::Travel(sim.profile().campaign.place)]);
        Self { start: copy.state(), copy, zone, runs: 0, cleared: 0 }
    }

    /// Plays it once more, and gives how often that has been.
    pub fn run(&mut self) -> u32 {
        const LOOK_EVERY_MS: u64 = 20_000;
        self.copy.restore(GameState { dice: Dice::for_copy(self.runs), ..self.start.clone() });
        self.copy.command(Command::EnterDungeon(self.zone)).ok();
        while self.copy.profile().dungeons.current.is_some() {
            self.copy.advance(LOOK_EVERY_MS);
        }
        self.cleared +=
            u32::from(self.copy.profile().records.dungeons_cleared > self.start.profile.records.dungeons_cleared);
        self.runs += 1;
        self.runs
    }

    /// Only its wins say anything.
    pub fn odds(&self) -> Odds {
        Odds { fights: self.runs, wins: self.cleared, ..Odds::default() }
    }
}

/// The results of many tries at one fight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub fights: u32,
    pub wins: u32,
    won_ms: u64,
    health_left: f64,
    foe_health_left: f64,
}

impl Odds {
    /// Plays `encounter` this many times on `copy`.
    pub fn of(copy: &mut Sim, encounter: &Encounter, fights: u32) -> Self {
        let mut odds = Self::default();
        odds.add_fights(copy, encounter, fights);
        odds
    }

    /// Plays it this many times more.
    pub fn add_fights(&mut self, copy: &mut Sim, encounter: &Encounter, fights: u32) {
        self.extend((self.fights..self.fights + fights).map(|number| copy.numbered_duel(encounter, number)));
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.fights.max(1))
    }

    /// The win rate, for comparing with another.
    pub fn chance(self) -> Estimate {
        let mean = self.win_rate();
        Estimate { mean, error: (mean * (1.0 - mean) / f64::from(self.fights.max(1))).sqrt() }
    }

    /// Half the width of the 95% Wilson interval around the win rate.
    pub fn uncertainty(&self) -> f64 {
        const Z: f64 = 1.96;
        let (rate, fights) = (self.win_rate(), f64::from(self.fights.max(1)));
        Z * (rate * (1.0 - rate) / fights + Z * Z / (4.0 * fights * fights)).sqrt() / (1.0 + Z * Z / fights)
    }

    /// Of the fights that were won.
    pub fn mean_seconds(&self) -> f64 {
        self.won_ms as f64 / 1000.0 / f64::from(self.wins.max(1))
    }

    /// The hero's share of health after a win.
    pub fn winning_margin(&self) -> f64 {
        self.health_left / f64::from(self.wins.max(1))
    }

    /// The enemy's share of health after a loss.
    pub fn losing_margin(&self) -> f64 {
        self.foe_health_left / f64::from((self.fights - self.wins).max(1))
    }

    /// Higher is better, even between two builds that never win.
    pub fn score(&self) -> f64 {
        self.win_rate() + (self.health_left - self.foe_health_left) / f64::from(self.fights.max(1))
    }
}

impl Extend<Duel> for Odds {
    fn extend<I: IntoIterator<Item = Duel>>(&mut self, duels: I) {
        for duel in duels {
            self.fights += 1;
            if duel.won {
                self.wins += 1;
                self.won_ms += duel.duration_ms;
                self.health_left += duel.margin;
            } else {
                self.foe_health_left += duel.margin;
            }
        }
    }
}
