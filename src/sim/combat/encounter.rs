//! A fight before it is set up: where it is, and against whom.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::content::defs::{Ground, Mob, Prefix, Rank, Room, Zone};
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
    /// With no prefix.
    pub fn plain(mob: Id<Mob>, rank: Rank, depth: u32) -> Self {
        Self { mob, prefix: None, rank, depth }
    }

    /// A normal mob, which may have a prefix.
    pub fn normal(mob: Id<Mob>, depth: u32, content: &Content, dice: &mut Dice) -> Self {
        let foe = Self::plain(mob, Rank::Normal, depth);
        if dice.chance(content.rules().fights.prefix_chance) { foe.with_any_prefix(content, dice) } else { foe }
    }

    /// Draws a prefix by weight.
    pub fn with_any_prefix(self, content: &Content, dice: &mut Dice) -> Self {
        Self { prefix: dice.weighted(content.prefixes.iter().map(|(id, prefix)| (id, prefix.weight))), ..self }
    }

    /// Its prefix's definition.
    pub fn prefix<'a>(&self, content: &'a Content) -> Option<&'a Prefix> {
        content.prefixes.get(self.prefix?)
    }

    /// The multiplier on the XP and the drops that it gives.
    pub fn reward(&self, content: &Content) -> Dec {
        self.prefix(content).map_or(Dec::ONE, |prefix| prefix.reward)
    }

    /// Before variance.
    pub fn stats(&self, content: &Content, zone: Id<Zone>, cycle: u32) -> EnemyStats {
        let zone = &content.zones[zone];
        let row = EnemyStats::of_rank(content, zone, self.depth, self.rank).grown(cycle_factor(zone, cycle));
        row.for_mob(&content.mobs[self.mob]).with_prefix(self.prefix(content))
    }

    /// Whether `content` defines all that it names.
    pub(super) fn is_known(&self, content: &Content) -> bool {
        content.mobs.contains(self.mob) && content.knows(&self.prefix)
    }
}

/// The part of the game that a fight belongs to.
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
    /// The boss, elite or leader among the foes.
    pub fn boss(&self) -> Option<Foe> {
        self.foes.iter().copied().find(|foe| foe.rank.is_boss())
    }

    /// Whether `content` defines all that it names.
    pub(in crate::sim) fn is_known(&self, content: &Content) -> bool {
        content.zones.contains(self.zone)
            && !self.foes.is_empty()
            && self.rooms.iter().all(|&room| content.rooms.contains(room))
            && self.foes.iter().all(|foe| foe.is_known(content))
    }
}
