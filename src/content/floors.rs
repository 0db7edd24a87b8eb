//! What each floor of the Deep is made of.

use super::defs::{Mob, Stratum, Zone};
use super::{Content, Id};

/// Every floor whose number is a multiple of this has a guardian.
pub const FLOORS_PER_GUARDIAN: u32 = 10;

/// Ten floors, and the guardian on the last of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub stratum: Id<Stratum>,
    pub guardian: Id<Mob>,
}

/// A floor, as the strata lay it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor {
    /// From 1.
    pub number: u32,
    pub flight: Flight,
    /// Below the last stratum, the flight whose rooms, mobs and guardian join in.
    pub joined: Option<Flight>,
    /// Whose row gives the rewards: below the last stratum, still the last one's.
    pub zone: Id<Zone>,
}

impl Floor {
    /// Whether its one fight is with a guardian.
    pub fn is_guarded(self) -> bool {
        self.number.is_multiple_of(FLOORS_PER_GUARDIAN)
    }

    /// One, or two below the last stratum.
    pub fn flights(self) -> impl Iterator<Item = Flight> + Clone {
        [self.flight].into_iter().chain(self.joined)
    }
}

impl Content {
    pub(super) fn list_flights(&self) -> Vec<Flight> {
        let mut strata: Vec<_> = self.strata.iter().collect();
        strata.sort_by_key(|&(id, stratum)| (stratum.order, id.as_str()));
        let flights = strata.into_iter().flat_map(|(id, stratum)| stratum.guardians.iter().map(move |&one| (id, one)));
        flights.map(|(stratum, guardian)| Flight { stratum, guardian }).collect()
    }

    /// From the top to the end of the last stratum. Empty if a mod has removed them all.
    pub fn flights(&self) -> &[Flight] {
        &self.derived.flights
    }

    /// `None` if there are no strata. Below the last they come round again in pairs, a step further apart each time.
    pub fn floor(&self, number: u32) -> Option<Floor> {
        let (flights, index) = (self.flights(), (number.saturating_sub(1) / FLOORS_PER_GUARDIAN) as usize);
        let round = index.checked_div(flights.len())?;
        let joined = (round > 0 && flights.len() > 1).then(|| {
            let gap = 1 + (round + flights.len() / 2) % (flights.len() - 1);
            flights[(index + gap) % flights.len()]
        });
        let zone = self.strata[flights[index.min(flights.len() - 1)].stratum].zone;
        Some(Floor { number, flight: flights[index % flights.len()], joined, zone })
    }

    /// Each stratum with the number of its first floor, from the top.
    pub fn entrances(&self) -> impl DoubleEndedIterator<Item = (Id<Stratum>, u32)> {
        let is_first =
            |&(index, flight): &(usize, &Flight)| index == 0 || self.flights()[index - 1].stratum != flight.stratum;
        let firsts = self.flights().iter().enumerate().filter(is_first);
        firsts.map(|(index, flight)| (flight.stratum, index as u32 * FLOORS_PER_GUARDIAN + 1))
    }

    /// The number of its first floor; `None` if its mod is off.
    pub fn entrance(&self, stratum: Id<Stratum>) -> Option<u32> {
        self.entrances().find(|&(other, _)| other == stratum).map(|(_, floor)| floor)
    }
}
