//! What an hour in one place would bring.

use super::Estimate;
use super::forecast::stay_put;
use crate::content::Id;
use crate::content::defs::Ground;
use crate::sim::campaign::CampaignPlace;
use crate::sim::perils::Area;
use crate::sim::{Command, HOUR_MS, Sim};

/// The sample is measured in stretches of this length, whose spread says how far it can be trusted.
const STRETCH_MS: u64 = 60_000;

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

    /// Whose perils count there.
    pub fn area(self) -> Area {
        match self {
            Self::Subzone(place) => Area::Zone(place.zone),
            Self::Ground(ground) => Area::Ground(ground),
        }
    }

    /// What takes the hero there to stay, which is what a [`Yield`] measures.
    pub fn command(self) -> Command {
        match self {
            Self::Subzone(place) => Command::Farm(place),
            Self::Ground(ground) => Command::Hunt(ground),
        }
    }
}

/// Each for one hour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Yield {
    pub xp: Estimate,
    pub drops: Estimate,
    pub deaths: Estimate,
    pub fights: Estimate,
    /// Of the fights, from 0 to 1.
    pub share_lost: f64,
    /// Or has had the perils there lifted.
    pub is_driven_back: bool,
}

impl Yield {
    /// For choosing between places or builds: nothing, if the hero could not stay.
    pub fn lasting_xp(&self) -> f64 {
        if self.is_driven_back { 0.0 } else { self.xp.mean }
    }

    /// Whether it gives more XP than `other`, by more than luck explains.
    pub fn is_surely_better_than(&self, other: &Self) -> bool {
        self.lasting_xp() > other.lasting_xp() && (other.is_driven_back || self.xp.differs_from(other.xp))
    }

    /// Farms for `sample_ms` on `copy`, and scales the gains to an hour.
    pub fn of(copy: &mut Sim, place: FarmingPlace, sample_ms: u64) -> Self {
        for command in [stay_put(copy), place.command()] {
            copy.command(command).ok();
        }
        let totals = |copy: &Sim| {
            let records = copy.profile().records;
            [records.xp, records.items_found, records.deaths, copy.fights_begun()]
        };
        let lifted = copy.profile().records.perils_lifted;
        let has_held = |copy: &Sim| FarmingPlace::of(copy) == place && copy.profile().records.perils_lifted == lifted;
        let mut readings = vec![totals(copy)];
        while readings.len() as u64 <= sample_ms / STRETCH_MS && has_held(copy) {
            copy.advance(STRETCH_MS);
            readings.push(totals(copy));
        }
        let [xp, drops, deaths, fights] = std::array::from_fn(|total| {
            let gains = readings.windows(2).map(|pair| pair[1][total] - pair[0][total]);
            Estimate::of(gains.map(|gain| gain as f64 * (HOUR_MS / STRETCH_MS) as f64))
        });
        Self {
            xp,
            drops,
            deaths,
            fights,
            share_lost: deaths.mean / fights.mean.max(1.0),
            is_driven_back: !has_held(copy),
        }
    }
}
