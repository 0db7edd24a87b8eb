//! Floors and doors in words.

use super::numbers::{counted, listed};
use crate::content::defs::{BoonKind, Door};
use crate::content::{Content, Floor};

/// As in "The Ossuary", or "The Ossuary and The Ember Sea" below the last stratum.
pub fn strata(floor: Floor, content: &Content) -> String {
    let mut names: Vec<&str> = floor.flights().map(|flight| content.name(flight.stratum)).collect();
    names.dedup();
    names.join(" and ")
}

/// Those at the end of the floor's flight.
pub fn guardians(floor: Floor, content: &Content) -> String {
    floor.flights().map(|flight| content.name(flight.guardian)).collect::<Vec<_>>().join(" and ")
}

/// What going through it gives, as in "a boon, 2 items".
pub fn door_reward(door: &Door) -> String {
    let rewards = [
        door.boon.map(|kind| if kind == BoonKind::Gift { "a boon" } else { "a boon with a price" }.to_owned()),
        door.heals.is_positive().then(|| format!("{}% health", door.heals)),
        (door.treasures > 0).then(|| counted(door.treasures, "item", "items")),
    ];
    listed(rewards.into_iter().flatten())
}

/// What waits behind it, as in "an elite".
pub fn door_danger(door: &Door, content: &Content) -> String {
    let dangers = [
        door.elite.then(|| "an elite".to_owned()),
        (door.pack > 0).then(|| format!("{} more in each pack", door.pack)),
        (door.prefixes > 0).then(|| format!("{} on every mob", counted(door.prefixes, "prefix", "prefixes"))),
    ];
    listed(dangers.into_iter().flatten().chain(door.rooms.iter().map(|&room| content.name(room).to_owned())))
}
