//! Floors and doors in words.

use super::numbers::listed;
use crate::content::defs::{BoonKind, Door};
use crate::content::{Content, Floor};

fn joined<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let both = |first: String, second: String| trc!("two names", "{first} and {second}", first, second);
    names.map(str::to_owned).reduce(both).unwrap_or_default()
}

/// As in "The Ossuary", or "The Ossuary and The Ember Sea" below the last stratum.
pub fn strata(floor: Floor, content: &Content) -> String {
    let mut names: Vec<&str> = floor.flights().map(|flight| content.name(flight.stratum)).collect();
    names.dedup();
    joined(names.into_iter())
}

/// Those at the end of the floor's flight.
pub fn guardians(floor: Floor, content: &Content) -> String {
    joined(floor.flights().map(|flight| content.name(flight.guardian)))
}

/// What going through it gives, as in "a boon, 2 items".
pub fn door_reward(door: &Door) -> String {
    let rewards = [
        door.boon.map(|kind| {
            if kind == BoonKind::Gift {
                trc!("a door's reward", "a boon")
            } else {
                trc!("a door's reward", "a boon with a price")
            }
        }),
        door.heals.is_positive().then(|| trc!("a door's reward", "{percent}% health", percent = door.heals)),
        (door.treasures > 0).then(|| trn!(door.treasures, "{count} item", "{count} items")),
    ];
    listed(rewards.into_iter().flatten())
}

/// What waits behind it, as in "an elite".
pub fn door_danger(door: &Door, content: &Content) -> String {
    let dangers = [
        door.elite.then(|| trc!("a door's danger", "an elite")),
        (door.pack > 0).then(|| trn!(door.pack, "{count} more in each pack", "{count} more in each pack")),
        (door.prefixes > 0)
            .then(|| trn!(door.prefixes, "{count} prefix on every mob", "{count} prefixes on every mob")),
    ];
    listed(dangers.into_iter().flatten().chain(door.rooms.iter().map(|&room| content.name(room).to_owned())))
}
