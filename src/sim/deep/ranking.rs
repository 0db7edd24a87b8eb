//! How the hero chooses a door when the player does not.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Deep, Doorway};
use crate::content::defs::{Boon, Door};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::command::Answer;

/// What the player prefers. Whatever it leaves out goes by the content's priorities.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ranking {
    /// The best first.
    pub doors: Vec<Id<Door>>,
    /// Likewise. One of these outweighs the kind of door that it is behind.
    pub boons: Vec<Id<Boon>>,
    /// Never taken.
    pub shunned: BTreeSet<Id<Boon>>,
    /// A door that heals comes first while anyone has less than this percent of health.
    pub rests_below: u32,
}

impl Default for Ranking {
    fn default() -> Self {
        Self { doors: Vec::new(), boons: Vec::new(), shunned: BTreeSet::new(), rests_below: 60 }
    }
}

/// Higher is better: the place on the player's list, and then the content's priority.
type Standing = (Option<Reverse<usize>>, u32);

fn place_on<T>(list: &[Id<T>], id: Id<T>) -> Option<Reverse<usize>> {
    list.iter().position(|&other| other == id).map(Reverse)
}

impl Ranking {
    /// Higher is better. One whose mod is off is the lowest.
    pub fn of_boon(&self, id: Id<Boon>, content: &Content) -> Standing {
        let known = content.boons.get(id).filter(|_| !self.shunned.contains(&id));
        known.map_or((None, 0), |boon| (place_on(&self.boons, id), boon.priority.saturating_add(1)))
    }

    /// Higher is better.
    pub fn of_door(&self, id: Id<Door>, content: &Content) -> Standing {
        (place_on(&self.doors, id), content.doors[id].priority)
    }

    /// Whether the hero would leave the boon behind it.
    fn declines(&self, doorway: Doorway, content: &Content) -> bool {
        doorway.boon.is_some_and(|boon| {
            let is_no_better = |old| self.of_boon(old, content) >= self.of_boon(boon, content);
            self.shunned.contains(&boon) || doorway.in_place_of.is_some_and(is_no_better)
        })
    }

    /// The one of `doors` to go through, without its boon if that is declined. `health` is the lowest percent in the
    /// party.
    pub fn choose(&self, doors: &[Doorway], health: Dec, content: &Content) -> Option<Doorway> {
        let merit = |doorway: &&Doorway| {
            let healing = if health < self.rests_below.into() { content.doors[doorway.door].heals } else { Dec::ZERO };
            let (place, priority) = doorway.boon.map_or((None, 0), |boon| self.of_boon(boon, content));
            (healing, !self.declines(**doorway, content), place, self.of_door(doorway.door, content), priority)
        };
        let &best = doors.iter().max_by_key(merit)?;
        Some(if self.declines(best, content) { Doorway::bare(best.door) } else { best })
    }
}

/// Handles `Command::SetRanking`.
pub fn set_ranking(In(ranking): In<Ranking>, mut deep: ResMut<Deep>) -> Answer {
    deep.ranking = ranking;
    Ok(())
}
