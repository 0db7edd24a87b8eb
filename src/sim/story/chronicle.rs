//! The latest things worth telling, each with its time.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Wall;
use crate::content::Id;
use crate::content::defs::{Challenge, Mob, Relic, Zone};
use crate::sim::orders::{Ending, Remedy, Step, Wish};

/// Of routine entries, and again of the others. It keeps a save the same size however long the game is played.
const KEPT: usize = 80;

/// One thing worth telling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Milestone {
    /// With its number, from 1.
    StepBegan(usize, Box<Step>),
    StepEnded(Ending),
    /// The hero was stuck, and did this.
    Remedy(Remedy),
    PlanRanOut,
    Prestige {
        rank: u32,
        echoes: u64,
    },
    Reached(Id<Zone>),
    FirstWin(Id<Mob>),
    Relic(Id<Relic>),
    /// By the Deep, to this tier.
    RelicRaised(Id<Relic>, u32),
    /// It ended on this floor.
    Descent {
        floor: u32,
        is_record: bool,
    },
    /// The heir of this generation has taken over.
    Generation(u32),

    Challenge(Id<Challenge>),
    /// From the wish list.
    Bought(Vec<Wish>),
    /// The hero has got past it, or turned away.
    WallLeft(Wall),
}

impl Milestone {
    fn is_routine(&self) -> bool {
        matches!(
            self,
            Self::StepBegan(..)
                | Self::StepEnded(_)
                | Self::Remedy(_)
                | Self::Bought(_)
                | Self::Descent { is_record: false, .. }
        )
    }
}

/// Unlike the journal it is saved, and is written whether or not anyone watches.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Chronicle {
    /// Oldest first.
    pub entries: VecDeque<(u64, Milestone)>,
    /// The time of the last entry that has been dropped to make room.
    pub forgotten_ms: Option<u64>,
    /// What holds the hero up now.
    pub wall: Option<Wall>,
}

impl Chronicle {
    /// Adds an entry, and drops the oldest of its sort if there are too many. So a plan that loops crowds out no news.
    pub(in crate::sim) fn note(&mut self, now_ms: u64, milestone: Milestone) {
        let is_routine = milestone.is_routine();
        self.entries.push_back((now_ms, milestone));
        let mut of_its_sort =
            (0..self.entries.len()).rev().filter(|&index| self.entries[index].1.is_routine() == is_routine);
        if let Some(oldest) = of_its_sort.nth(KEPT) {
            self.forgotten_ms = self.forgotten_ms.max(self.entries.remove(oldest).map(|(at_ms, _)| at_ms));
        }
    }

    /// Those after `from_ms`.
    pub fn since(&self, from_ms: u64) -> impl Iterator<Item = &(u64, Milestone)> + Clone {
        self.entries.iter().filter(move |(at_ms, _)| *at_ms > from_ms)
    }
}
