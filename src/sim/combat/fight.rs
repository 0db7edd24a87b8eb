//! The fight as a whole: who is in it, where, and what is due next.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::content::defs::{Ability, Element, Ground, Mob, Prefix, Rank, Room, Status, Zone};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::rules::enemy::{EnemyStats, cycle_factor};
use crate::sim::Dice;

/// An enemy before it has a body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    pub mob: Id<Mob>,
    pub prefix: Option<Id<Prefix>>,
    pub rank: Rank,
    /// In the zone's row.
    pub depth: u32,
}

impl Foe {
    pub fn plain(mob: Id<Mob>, rank: Rank, depth: u32) -> Self {
        Self { mob, prefix: None, rank, depth }
    }

    /// A normal mob, which may have a prefix.
    pub fn normal(mob: Id<Mob>, depth: u32, content: &Content, dice: &mut Dice) -> Self {
        let foe = Self::plain(mob, Rank::Normal, depth);
        if dice.chance(content.rules().fights.prefix_chance) { foe.with_any_prefix(content, dice) } else { foe }
    }

    pub fn with_any_prefix(self, content: &Content, dice: &mut Dice) -> Self {
        Self { prefix: dice.weighted(content.prefixes.iter().map(|(id, prefix)| (id, prefix.weight))), ..self }
    }

    pub fn prefix<'a>(&self, content: &'a Content) -> Option<&'a Prefix> {
        content.prefixes.get(self.prefix?)
    }

    /// Before variance.
    pub fn stats(&self, content: &Content, zone: Id<Zone>, cycle: u32) -> EnemyStats {
        let zone = &content.zones[zone];
        let row = EnemyStats::of_rank(content, zone, self.depth, self.rank).grown(cycle_factor(zone, cycle));
        row.for_mob(&content.mobs[self.mob]).with_prefix(self.prefix(content))
    }

    pub(super) fn is_known(&self, content: &Content) -> bool {
        content.mobs.contains(self.mob) && content.knows(&self.prefix)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Site {
    #[default]
    Campaign,
    Ground(Id<Ground>),
    Dungeon,
}

/// All that is needed to set up a fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounter {
    pub site: Site,
    /// Whose row gives the stats and rewards.
    pub zone: Id<Zone>,
    pub cycle: u32,
    pub rooms: SmallVec<[Id<Room>; 4]>,
    /// Front to back.
    pub foes: SmallVec<[Foe; 4]>,
}

impl Encounter {
    pub fn boss(&self) -> Option<Foe> {
        self.foes.iter().copied().find(|foe| foe.rank.is_boss())
    }

    pub(in crate::sim) fn is_known(&self, content: &Content) -> bool {
        content.zones.contains(self.zone)
            && !self.foes.is_empty()
            && self.rooms.iter().all(|&room| content.rooms.contains(room))
            && self.foes.iter().all(|foe| foe.is_known(content))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
    /// Counts as a loss.
    TimedOut,
    /// The hero went elsewhere.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Fighting,
    /// The hero rests until the next fight.
    Over(Outcome),
}

impl Default for Stage {
    fn default() -> Self {
        Self::Over(Outcome::Left)
    }
}

/// What damage came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Attack,
    Opening,
    Cleave,
    Ability(Id<Ability>),
    /// An element that chained or flooded from another target.
    Arc(Id<Element>),
    Status(Id<Status>),
}

/// Totals by key, in the order first seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally<K: Copy>(pub SmallVec<[(K, u64); 4]>);

impl<K: Copy> Default for Tally<K> {
    fn default() -> Self {
        Self(SmallVec::new())
    }
}

impl<K: Copy + PartialEq> Tally<K> {
    pub fn add(&mut self, key: K, amount: u64) {
        match self.0.iter_mut().find(|(other, _)| *other == key) {
            Some((_, total)) => *total = (*total + amount).min(crate::sim::progression::LARGEST_COUNT),
            None => self.0.push((key, amount)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, u64)> {
        self.0.iter().copied()
    }

    pub fn total(&self) -> u64 {
        self.0.iter().fold(0, |total, (_, amount)| total.saturating_add(*amount))
    }

    pub fn largest(&self) -> Option<(K, u64)> {
        self.0.iter().copied().max_by_key(|(_, amount)| *amount)
    }
}

/// Damage in one direction.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub by_element: Tally<Id<Element>>,
    pub by_source: Tally<Source>,
}

/// Something due at this instant, for the combatant with this id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    /// The fight is starting: opening shots and first phases.
    Open(u32),
    /// Statuses tick or end.
    Suffer(u32),
    /// The attack timer has fired.
    Turn(u32),
    Cast(u32, Id<Ability>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    pub stage: Stage,
    pub encounter: Encounter,
    pub started_ms: u64,
    pub rest_began_ms: u64,
    /// The next instant at which anything happens, in a fight or a rest.
    pub due_ms: u64,
    pub next_id: u32,
    /// The enemies killed, summons aside.
    pub slain: SmallVec<[Foe; 4]>,
    /// What has hurt the hero in this fight.
    pub taken: Ledger,
    // These two are emptied within each instant, so a save never has anything in them.
    #[serde(skip)]
    pub(super) actions: VecDeque<Action>,
    /// Each with the multiplier on its HP.
    #[serde(skip)]
    pub(in crate::sim) summons: Vec<(Foe, Dec)>,
}

impl Fight {
    /// No speed or recovery shortens a wait past this, so that time always moves on.
    pub const SHORTEST_WAIT_MS: u64 = 100;

    pub(in crate::sim) fn begin(&mut self, encounter: Encounter, now_ms: u64) {
        (self.stage, self.encounter, self.next_id) = (Stage::Fighting, encounter, 0);
        (self.started_ms, self.rest_began_ms, self.due_ms) = (now_ms, now_ms, now_ms);
        self.slain.clear();
        self.taken.by_element.0.clear();
        self.taken.by_source.0.clear();
        self.actions.clear();
    }

    pub fn is_won(&self) -> bool {
        self.stage == Stage::Over(Outcome::Won)
    }
}
