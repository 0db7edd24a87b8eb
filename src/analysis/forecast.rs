//! What would happen, found by playing it on a copy of the game.

use crate::content::Id;
use crate::content::defs::{Automation, Ground};
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::Encounter;
use crate::sim::{Command, Dice, Duel, GameState, HOUR_MS, Sim};

/// Every copy rolls the same dice: comparisons are fair, and the game's own future stays unknown.
const FORECAST_SEED: u64 = 0x5eed;

/// The game as it stands, with the dice that forecasts use.
pub fn forecast_state(sim: &Sim) -> GameState {
    GameState { dice: Dice::new(FORECAST_SEED), ..sim.state() }
}

/// A copy of the game, after those of `commands` that it accepts.
pub fn copy_of(sim: &Sim, commands: impl IntoIterator<Item = Command>) -> Sim {
    let mut copy = Sim::new(sim.content().clone(), forecast_state(sim));
    for command in commands {
        copy.command(command).ok();
    }
    copy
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
        odds.extend((0..fights).map(|_| copy.duel(encounter)));
        odds
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.fights.max(1))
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

/// A place to farm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FarmingPlace {
    Subzone(CampaignPlace),
    Ground(Id<Ground>),
}

impl FarmingPlace {
    /// Where the hero is, dungeons aside.
    pub fn of(sim: &Sim) -> Self {
        sim.profile().campaign.hunting.map_or(Self::Subzone(sim.profile().campaign.place), Self::Ground)
    }

    /// What takes the hero there.
    pub fn command(self) -> Command {
        match self {
            Self::Subzone(place) => Command::Travel(place),
            Self::Ground(ground) => Command::Hunt(ground),
        }
    }
}

/// What an hour in one place would bring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Yield {
    pub xp: u64,
    pub drops: u64,
    pub deaths: u64,
    pub is_driven_back: bool,
}

impl Yield {
    /// Farms for `sample_ms` on `copy`, without calling bosses, and scales the gains to an hour.
    pub fn of(copy: &mut Sim, place: FarmingPlace, sample_ms: u64) -> Self {
        const LOOK_EVERY_MS: u64 = 30_000;
        let stay_put = [Automation::Dungeons, Automation::Prestige].map(|chore| Command::Automate(chore, false));
        for command in stay_put.into_iter().chain([Command::CallBosses(false), place.command()]) {
            copy.command(command).ok();
        }
        let before = copy.profile().records.clone();
        let mut played_ms = 0;
        while played_ms < sample_ms && FarmingPlace::of(copy) == place {
            copy.advance(LOOK_EVERY_MS);
            played_ms += LOOK_EVERY_MS;
        }
        let after = copy.profile().records;
        let hourly = |gain: u64| gain.saturating_mul(HOUR_MS) / played_ms.max(1);
        Self {
            xp: hourly(after.xp - before.xp),
            drops: hourly(after.items_found - before.items_found),
            deaths: hourly(after.deaths - before.deaths),
            is_driven_back: FarmingPlace::of(copy) != place,
        }
    }
}
