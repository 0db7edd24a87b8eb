//! The fight as a whole, and the rest that follows it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Encounter, Foe, Site, Source};
use crate::content::Id;
use crate::content::defs::{Interaction, Relic, Room};
use crate::decimal::Dec;
use crate::rules::hit::Hit;
use crate::sim::Ledger;

/// How a fight ended, for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
    /// Counts as a loss.
    TimedOut,
    /// The hero went elsewhere.
    Left,
}

/// Whether the hero is fighting or resting.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FightState {
    Fighting,
    /// The hero rests until the next fight.
    Over(Outcome),
}

impl Default for FightState {
    fn default() -> Self {
        Self::Over(Outcome::Left)
    }
}

/// The fight under way, or the last one while the hero rests.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Fight {
    pub state: FightState,
    pub encounter: Encounter,
    pub started_ms: u64,
    pub rest_began_ms: u64,
    /// The next instant at which anything happens, in a fight or a rest.
    pub due_ms: u64,
    /// The id of the next combatant to come in.
    pub next_id: u32,
    /// The enemies killed, summons aside.
    pub slain: SmallVec<[Foe; 4]>,
    /// What has hurt the hero in this fight.
    pub taken: Ledger,
    /// What the hero's side has dealt, if there is a boss, an elite or a leader.
    pub dealt: Ledger,
    /// Likewise for the interactions that it has set off, each once.
    pub set_off: Vec<Id<Interaction>>,
    /// Those that the hero went in with.
    pub relics: SmallVec<[Id<Relic>; 3]>,
    /// The damage that the last kill had to spare. Once the fight is over, as much of that as carries on.
    pub overkill: i64,
    /// What the fight before has carried into this one.
    pub carried: i64,
}

impl Fight {
    /// No speed or recovery shortens a wait past this, so that time always moves on.
    pub const SHORTEST_WAIT_MS: u64 = 100;

    /// Whether it is still being fought.
    pub fn is_on(&self) -> bool {
        self.state == FightState::Fighting
    }

    /// Whether it is over, and the hero won.
    pub fn is_won(&self) -> bool {
        self.state == FightState::Over(Outcome::Won)
    }

    /// Whether the hero has gone elsewhere since, so that it is no longer the scene.
    pub fn is_left(&self) -> bool {
        self.state == FightState::Over(Outcome::Left)
    }

    /// Whether it is being fought, against a boss that bars the road.
    pub fn is_with_road_boss(&self) -> bool {
        self.is_on() && self.encounter.site == Site::Campaign && self.encounter.boss().is_some()
    }

    /// The rooms that the hero stands in.
    pub fn rooms(&self) -> &[Id<Room>] {
        if self.is_left() { &[] } else { &self.encounter.rooms }
    }

    /// Makes `encounter` the fight. Its combatants come with `SetUpFight`.
    pub(in crate::sim) fn begin(&mut self, encounter: Encounter, now_ms: u64) {
        let carried = if self.is_won() && encounter.site == Site::Campaign { self.overkill } else { 0 };
        *self = Self {
            state: FightState::Fighting,
            encounter,
            started_ms: now_ms,
            rest_began_ms: now_ms,
            due_ms: now_ms,
            next_id: 0,
            slain: SmallVec::new(),
            taken: Ledger::default(),
            dealt: Ledger::default(),
            set_off: Vec::new(),
            relics: SmallVec::new(),
            overkill: 0,
            carried,
        };
    }

    /// Counts a hit of the hero's side.
    pub(in crate::sim) fn note_dealt(&mut self, hit: &Hit, source: Source) {
        self.dealt.add(hit, source);
        for interaction in &hit.interactions {
            if !self.set_off.contains(interaction) {
                self.set_off.push(*interaction);
            }
        }
    }

    /// Nothing more happens for `seconds`.
    pub(in crate::sim) fn rest(&mut self, seconds: Dec, now_ms: u64) {
        self.rest_began_ms = now_ms;
        self.due_ms = now_ms + seconds.millis().max(Self::SHORTEST_WAIT_MS);
    }
}
