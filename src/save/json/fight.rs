//! `state.fight` and `state.combatants`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::content::defs::{Ability, ByElement, Conversion, DamageType, Interaction, Relic, Stat, Status};
use crate::content::{Id, Map, Owner};
use crate::decimal::Dec;
use crate::sim::Ledger;
use crate::sim::combat::{
    Abilities, ActiveStatus, Armed, Attack, AttackTimer, Combatant, Encounter, Fight, FightState, Foe, Health,
    Identity, Readied, Resistances, Side, Stats, StatusSummary, Statuses, Triggers,
};

/// The fight under way or just over.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedFight {
    stage: FightState,
    encounter: Encounter,
    started_ms: u64,
    rest_began_ms: u64,
    due_ms: u64,
    next_id: u32,
    slain: SmallVec<[Foe; 4]>,
    taken: Ledger,
    #[serde(skip_serializing_if = "super::is_zero")]
    dealt: Ledger,
    #[serde(skip_serializing_if = "super::is_zero")]
    set_off: Vec<Id<Interaction>>,
    relics: SmallVec<[Id<Relic>; 3]>,
    #[serde(skip_serializing_if = "super::is_zero")]
    overkill: i64,
    #[serde(skip_serializing_if = "super::is_zero")]
    carried: i64,
}

impl From<Fight> for SavedFight {
    fn from(fight: Fight) -> Self {
        let Fight {
            state,
            encounter,
            started_ms,
            rest_began_ms,
            due_ms,
            next_id,
            slain,
            taken,
            dealt,
            set_off,
            relics,
            overkill,
            carried,
        } = fight;
        Self {
            stage: state,
            encounter,
            started_ms,
            rest_began_ms,
            due_ms,
            next_id,
            slain,
            taken,
            dealt,
            set_off,
            relics,
            overkill,
            carried,
        }
    }
}

impl From<SavedFight> for Fight {
    fn from(saved: SavedFight) -> Self {
        let SavedFight {
            stage,
            encounter,
            started_ms,
            rest_began_ms,
            due_ms,
            next_id,
            slain,
            taken,
            dealt,
            set_off,
            relics,
            overkill,
            carried,
        } = saved;
        Self {
            state: stage,
            encounter,
            started_ms,
            rest_began_ms,
            due_ms,
            next_id,
            slain,
            taken,
            dealt,
            set_off,
            relics,
            overkill,
            carried,
        }
    }
}

/// One combatant's components.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedCombatant {
    identity: Identity,
    health: SavedHealth,
    /// Only those that are not zero.
    stats: Map<Stat, Dec>,
    damage_type: DamageType,
    attack: SavedAttack,
    resistances: Arc<[ByElement]>,
    timer: SavedTimer,
    statuses: Vec<SavedStatus>,
    abilities: SavedAbilities,
    triggers: Vec<Armed>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedHealth {
    current: i64,
    max: i64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedAttack {
    elements: ByElement,
    affinity: ByElement,
    conversions: Option<Arc<[(Owner, Conversion)]>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedTimer {
    interval_ms: u64,
    span_ms: u64,
    due_ms: u64,
    held_ms: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct SavedStatus {
    id: Id<Status>,
    from: Identity,
    stacks: u32,
    ends_ms: Option<u64>,
    tick_ms: Option<u64>,
    strength: Dec,
    guard: Dec,
    shield: i64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedAbilities {
    slots: SmallVec<[Readied; 4]>,
    winding: Option<Id<Ability>>,
}

impl From<Combatant> for SavedCombatant {
    fn from(combatant: Combatant) -> Self {
        let Combatant {
            identity,
            side: _,
            health: Health { current, max },
            stats: Stats(stats),
            damage_type,
            attack: Attack { elements, affinity, conversions },
            resistances: Resistances(resistances),
            timer: AttackTimer { interval_ms, span_ms, due_ms, held_ms },
            statuses: Statuses(statuses),
            abilities: Abilities { slots, winding },
            triggers: Triggers(triggers),
        } = combatant;
        Self {
            identity,
            health: SavedHealth { current, max },
            stats: stats.iter().collect(),
            damage_type,
            attack: SavedAttack { elements, affinity, conversions },
            resistances,
            timer: SavedTimer { interval_ms, span_ms, due_ms, held_ms },
            statuses: statuses.into_iter().map(SavedStatus::from).collect(),
            abilities: SavedAbilities { slots, winding },
            triggers,
        }
    }
}

impl From<SavedCombatant> for Combatant {
    fn from(saved: SavedCombatant) -> Self {
        let SavedCombatant {
            identity,
            health: SavedHealth { current, max },
            stats,
            damage_type,
            attack: SavedAttack { elements, affinity, conversions },
            resistances,
            timer: SavedTimer { interval_ms, span_ms, due_ms, held_ms },
            statuses,
            abilities: SavedAbilities { slots, winding },
            triggers,
        } = saved;
        Self {
            identity,
            side: if identity.is_with_hero() { Side::Heroes } else { Side::Enemies },
            health: Health { current, max },
            stats: Stats(stats.into()),
            damage_type,
            attack: Attack { elements, affinity, conversions },
            resistances: Resistances(resistances),
            timer: AttackTimer { interval_ms, span_ms, due_ms, held_ms },
            statuses: Statuses(statuses.into_iter().map(ActiveStatus::from).collect()),
            abilities: Abilities { slots, winding },
            triggers: Triggers(triggers),
        }
    }
}

impl From<ActiveStatus> for SavedStatus {
    fn from(status: ActiveStatus) -> Self {
        let ActiveStatus { id, from, stacks, ends_ms, tick_ms, strength, guard, shield, summary: _ } = status;
        Self { id, from, stacks, ends_ms, tick_ms, strength, guard, shield }
    }
}

impl From<SavedStatus> for ActiveStatus {
    /// A `Sim` fills in the summary from its content.
    fn from(SavedStatus { id, from, stacks, ends_ms, tick_ms, strength, guard, shield }: SavedStatus) -> Self {
        Self { id, from, stacks, ends_ms, tick_ms, strength, guard, shield, summary: StatusSummary::default() }
    }
}
