//! What a combatant is made of. Its timer, statuses and triggers have files of their own.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Foe, Statuses};
use crate::content::defs::{Ability, ByElement, Condition, Conversion, CreatureType, Mob, Rank, Stat};
use crate::content::{Content, Id, Owner};
use crate::decimal::Dec;
use crate::rules::StatBlock;
use crate::rules::conversion::convert;

/// Whom a combatant fights for. Either side can hold several.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Heroes,
    Enemies,
}

impl Side {
    /// The side that this one fights.
    pub fn other(self) -> Self {
        match self {
            Self::Heroes => Self::Enemies,
            Self::Enemies => Self::Heroes,
        }
    }
}

// Markers are sparse so that all combatants share one table, which queries walk fastest.

/// Marks the player's own combatant, whose fall loses the fight.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Hero;

/// Marks an enemy that is a boss, an elite or a leader.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Boss;

/// Marks a combatant that another brought in. It gives no reward, and need not be killed.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Summoned;

/// Where a mob or an ancestor on the hero's side stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Post {
    Front,
    Behind,
}

/// Who a combatant is, in a form that outlives its entity: the journal and statuses keep copies.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    /// Spawn order within the fight, which breaks every tie. The hero is 0.
    pub id: u32,
    /// The mob that it is; `None` for the hero and for ancestors.
    pub foe: Option<Foe>,
    /// The generation of the ancestor that it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ancestor: Option<u32>,
    /// For anyone else on the hero's side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub post: Option<Post>,
}

impl Identity {
    /// The hero's, in every fight.
    pub const HERO: Self = Self { id: 0, foe: None, ancestor: None, post: None };

    /// Whether it is the player's own combatant.
    pub fn is_hero(&self) -> bool {
        self.foe.is_none() && self.ancestor.is_none()
    }

    /// Whether another combatant brought it in.
    pub fn is_summon(&self) -> bool {
        self.foe.is_some_and(|foe| foe.rank == Rank::Summon)
    }

    /// Whether it is the hero or an ally of the hero's.
    pub fn is_with_hero(&self) -> bool {
        self.is_hero() || self.post.is_some()
    }

    /// Whether it is a boss, an elite or a leader.
    pub fn is_boss(&self) -> bool {
        self.foe.is_some_and(|foe| foe.rank.is_boss())
    }

    /// Orders a side from front to back.
    pub fn place_in_line(&self) -> (u8, u32) {
        let row = match self.post {
            Some(Post::Behind) => 2,
            _ if self.is_summon() => 0,
            Some(Post::Front) => 1,
            None => 2,
        };
        (row, self.id)
    }

    /// Its definition; `None` for the hero.
    pub fn mob<'a>(&self, content: &'a Content) -> Option<&'a Mob> {
        content.mobs.get(self.foe?.mob)
    }

    /// Its creature types; the hero has none.
    pub(super) fn types<'a>(&self, content: &'a Content) -> &'a [Id<CreatureType>] {
        self.mob(content).map_or(&[], |mob| &mob.types)
    }

    /// The multiplier on its shields, its healing and the HP of its summons.
    pub(super) fn guard(&self, content: &Content) -> Dec {
        self.mob(content).map_or(Dec::ONE, |mob| mob.guard)
    }
}

/// Hit points.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Health {
    pub current: i64,
    pub max: i64,
}

impl Health {
    /// Whether any is left.
    pub fn is_alive(&self) -> bool {
        self.current > 0
    }

    /// What is left, as a percentage.
    pub fn percent(&self) -> Dec {
        Dec::from_millionths(self.current.saturating_mul(Dec::HUNDRED.millionths()) / self.max)
    }
}

/// Stats before statuses.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Stats(pub StatBlock);

impl Stats {
    /// A stat with `statuses` counted. Inlined so that `stat` is a constant, since every attack reads about ten.
    #[inline(always)]
    pub fn get(&self, stat: Stat, statuses: &Statuses, content: &Content) -> Dec {
        if statuses.alter(stat) { statuses.apply_to(self.0[stat], stat, content) } else { self.0[stat] }
    }
}

/// What the basic attack is made of.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Attack {
    /// Already converted.
    pub elements: ByElement,
    pub affinity: ByElement,
    /// Each with what gives it. Abilities that have their own elements go through them too.
    pub conversions: Option<Arc<[(Owner, Conversion)]>>,
}

impl Attack {
    /// With `elements` as they are before `conversions`.
    pub fn new(elements: &ByElement, affinity: ByElement, conversions: Vec<(Owner, Conversion)>) -> Self {
        if conversions.is_empty() {
            return Self { elements: elements.clone(), affinity, conversions: None };
        }
        let elements = convert(elements.as_slice(), conversions.iter().map(|(_, conversion)| conversion));
        Self { elements: elements.into_iter().collect(), affinity, conversions: Some(conversions.into()) }
    }
}

/// The lasting sources of resistance.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Resistances(pub Arc<[ByElement]>);

/// A slotted ability, with when its cooldown ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Readied {
    pub ability: Id<Ability>,
    pub when: Condition,
    pub ready_ms: u64,
}

/// What a combatant can do besides its basic attack.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Abilities {
    /// In order of priority.
    pub slots: SmallVec<[Readied; 4]>,
    /// The one that it is winding up, which lands when its timer next fires.
    pub winding: Option<Id<Ability>>,
}
