//! What a combatant is made of.

use std::sync::Arc;

use bevy::ecs::prelude::*;
use bevy::ecs::query::QueryData;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Foe, Statuses};
use crate::content::defs::{Ability, ByElement, Condition, DamageType, Effect, Mob, Rank, Stat};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::rules::StatBlock;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    /// Spawn order within the fight, which breaks every tie. The hero is 0.
    pub id: u32,
    /// `None` for the hero.
    pub foe: Option<Foe>,
}

impl Identity {
    pub const HERO: Self = Self { id: 0, foe: None };

    pub fn is_hero(&self) -> bool {
        self.foe.is_none()
    }

    pub fn is_summon(&self) -> bool {
        self.foe.is_some_and(|foe| foe.rank == Rank::Summon)
    }

    pub fn mob<'a>(&self, content: &'a Content) -> Option<&'a Mob> {
        content.mobs.get(self.foe?.mob)
    }
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Health {
    pub current: i64,
    pub max: i64,
}

impl Health {
    pub fn is_alive(&self) -> bool {
        self.current > 0
    }

    /// What is left, as a percentage.
    pub fn percent(&self) -> Dec {
        Dec::from_millionths(self.current.saturating_mul(Dec::HUNDRED.millionths()) / self.max)
    }
}

/// Before statuses.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats(pub StatBlock);

/// What the basic attack is made of.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attack {
    pub elements: ByElement,
    pub affinity: ByElement,
    /// From the hero's items. A mob's are in its definition.
    pub on_hit: Option<Arc<Vec<Effect>>>,
}

/// The lasting sources of resistance.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Resistances(pub Arc<[ByElement]>);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AttackTimer {
    /// Before speed.
    pub interval_ms: u64,
    /// The length of the wait now running.
    pub span_ms: u64,
    pub due_ms: u64,
    /// While ice holds the timer, what is left of the wait.
    pub held_ms: Option<u64>,
}

impl AttackTimer {
    pub fn wind(&mut self, now_ms: u64, speed: Dec) {
        const SLOWEST: Dec = Dec::from_millionths(100_000);
        let span = if speed.is_zero() {
            self.interval_ms
        } else {
            (Dec::from(self.interval_ms) / speed.boost().max(SLOWEST)).count()
        };
        self.span_ms = span.max(super::Fight::SHORTEST_WAIT_MS);
        self.due_ms = now_ms + self.span_ms;
    }

    pub fn hold(&mut self, held: bool, now_ms: u64) {
        match (held, self.held_ms) {
            (true, None) => self.held_ms = Some(self.due_ms.saturating_sub(now_ms)),
            (false, Some(left_ms)) => (self.due_ms, self.held_ms) = (now_ms + left_ms, None),
            _ => {}
        }
    }

    /// `None` while it is held.
    pub fn due(&self) -> Option<u64> {
        self.held_ms.is_none().then_some(self.due_ms)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Readied {
    pub ability: Id<Ability>,
    pub when: Condition,
    pub ready_ms: u64,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Abilities {
    /// In order of priority.
    pub slots: SmallVec<[Readied; 4]>,
    pub phases_passed: usize,
}

/// A whole combatant, as it is spawned, saved and shown.
#[derive(Bundle, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Combatant {
    pub identity: Identity,
    pub health: Health,
    pub stats: Stats,
    pub damage_type: DamageType,
    pub attack: Attack,
    pub resistances: Resistances,
    pub timer: AttackTimer,
    pub statuses: Statuses,
    pub abilities: Abilities,
}

/// A combatant in the world.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Fighter {
    pub identity: &'static Identity,
    pub health: &'static mut Health,
    pub stats: &'static Stats,
    pub damage_type: &'static DamageType,
    pub attack: &'static Attack,
    pub resistances: &'static Resistances,
    pub timer: &'static mut AttackTimer,
    pub statuses: &'static mut Statuses,
    pub abilities: &'static mut Abilities,
}

/// A [`Fighter`] as plain references, which are half the size to gather at every instant.
pub(super) struct Seated<'w> {
    pub identity: &'w Identity,
    pub health: &'w mut Health,
    pub stats: &'w Stats,
    pub damage_type: &'w DamageType,
    pub attack: &'w Attack,
    pub resistances: &'w Resistances,
    pub timer: &'w mut AttackTimer,
    pub statuses: &'w mut Statuses,
    pub abilities: &'w mut Abilities,
}

impl<'w> From<FighterItem<'w, '_>> for Seated<'w> {
    fn from(fighter: FighterItem<'w, '_>) -> Self {
        Self {
            identity: fighter.identity,
            health: fighter.health.into_inner(),
            stats: fighter.stats,
            damage_type: fighter.damage_type,
            attack: fighter.attack,
            resistances: fighter.resistances,
            timer: fighter.timer.into_inner(),
            statuses: fighter.statuses.into_inner(),
            abilities: fighter.abilities.into_inner(),
        }
    }
}

impl From<FighterReadOnlyItem<'_, '_>> for Combatant {
    fn from(fighter: FighterReadOnlyItem) -> Self {
        Self {
            identity: *fighter.identity,
            health: *fighter.health,
            stats: fighter.stats.clone(),
            damage_type: *fighter.damage_type,
            attack: fighter.attack.clone(),
            resistances: fighter.resistances.clone(),
            timer: *fighter.timer,
            statuses: fighter.statuses.clone(),
            abilities: fighter.abilities.clone(),
        }
    }
}

impl Combatant {
    /// A stat with statuses counted.
    pub fn stat(&self, stat: Stat, content: &Content) -> Dec {
        self.statuses.modify(&self.stats.0, stat, content)
    }

    pub(in crate::sim) fn is_known(&self, content: &Content) -> bool {
        self.identity.foe.is_none_or(|foe| foe.is_known(content))
            && content.knows(&self.attack.elements)
            && self.attack.on_hit.as_deref().is_none_or(|effects| content.knows(effects))
            && self.statuses.0.iter().all(|status| content.statuses.contains(status.id))
            && self.abilities.slots.iter().all(|slot| content.abilities.contains(slot.ability))
    }
}
