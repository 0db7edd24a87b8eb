//! A whole combatant as one value: how it is spawned, and gathered again for saving and drawing.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::agenda::Agenda;
use super::components::{Boss, Hero, Summoned};
use super::lineup::{Lineup, Member};
use super::{
    Abilities, Attack, AttackTimer, Fight, Health, HitLanded, Identity, Resistances, Side, Stats, Statuses, Triggers,
};
use crate::content::Content;
use crate::content::defs::{DamageType, Stat};
use crate::decimal::Dec;

/// The components that every combatant has. Its markers follow from them.
#[derive(Bundle, Clone, Debug, Default, PartialEq)]
pub struct Combatant {
    pub identity: Identity,
    pub side: Side,
    pub health: Health,
    pub stats: Stats,
    pub damage_type: DamageType,
    pub attack: Attack,
    pub resistances: Resistances,
    pub timer: AttackTimer,
    pub statuses: Statuses,
    pub abilities: Abilities,
    pub triggers: Triggers,
}

/// Which marker a combatant has.
#[derive(PartialEq)]
pub enum Marker {
    Hero,
    Summoned,
    Boss,
    None,
}

impl Marker {
    /// It follows from who the combatant is, and so is not saved.
    pub fn of(identity: &Identity, side: Side) -> Self {
        match identity.foe {
            None if identity.is_hero() => Self::Hero,
            Some(_) if identity.is_summon() => Self::Summoned,
            Some(foe) if foe.rank.is_boss() && side == Side::Enemies => Self::Boss,
            _ => Self::None,
        }
    }
}

/// The entity of a combatant from the last fight.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Body {
    identity: &'static mut Identity,
    side: &'static mut Side,
    health: &'static mut Health,
    stats: &'static mut Stats,
    damage_type: &'static mut DamageType,
    attack: &'static mut Attack,
    resistances: &'static mut Resistances,
    timer: &'static mut AttackTimer,
    statuses: &'static mut Statuses,
    abilities: &'static mut Abilities,
    triggers: &'static mut Triggers,
}

impl Combatant {
    /// A stat with statuses counted.
    pub fn stat(&self, stat: Stat, content: &Content) -> Dec {
        self.stats.get(stat, &self.statuses, content)
    }

    /// Whether `content` defines all that it names.
    pub(in crate::sim) fn is_known(&self, content: &Content) -> bool {
        self.identity.foe.is_none_or(|foe| foe.is_known(content))
            && content.knows(&self.attack.elements)
            && self.attack.conversions.as_deref().unwrap_or_default().iter().all(|(_, change)| content.knows(change))
            && self.abilities.winding.is_none_or(|ability| content.abilities.contains(ability))
            && self.statuses.0.iter().all(|status| content.statuses.contains(status.id))
            && self.abilities.slots.iter().all(|slot| content.abilities.contains(slot.ability))
    }

    /// After a load, or a change of content, for one that [`Self::is_known`].
    pub(in crate::sim) fn fit_to(&mut self, content: &Content) {
        self.statuses.fit_to(content);
        self.triggers.fit_to(content);
        self.arm_own_triggers(content);
    }

    /// Makes it a new entity, with its marker.
    pub(super) fn spawn(self, commands: &mut Commands) -> Entity {
        match Marker::of(&self.identity, self.side) {
            Marker::Hero => commands.spawn((self, Hero)).id(),
            Marker::Summoned => commands.spawn((self, Summoned)).id(),
            Marker::Boss => commands.spawn((self, Boss)).id(),
            Marker::None => commands.spawn(self).id(),
        }
    }

    /// Takes over an entity that has its marker, which is several times quicker than spawning one.
    pub(super) fn take_over(self, mut body: BodyItem) {
        // Taken apart by name, so that a new component cannot be forgotten here.
        let Self {
            identity,
            side,
            health,
            stats,
            damage_type,
            attack,
            resistances,
            timer,
            statuses,
            abilities,
            triggers,
        } = self;
        *body.identity = identity;
        *body.side = side;
        *body.health = health;
        *body.stats = stats;
        *body.damage_type = damage_type;
        *body.attack = attack;
        *body.resistances = resistances;
        *body.timer = timer;
        *body.abilities = abilities;
        *body.triggers = triggers;
        // Keeps the room that earlier fights made.
        body.statuses.0.clone_from(&statuses.0);
    }

    fn of_entity(entity: EntityRef) -> Option<Self> {
        Some(Self {
            identity: *entity.get()?,
            side: *entity.get()?,
            health: *entity.get()?,
            stats: entity.get().cloned()?,
            damage_type: *entity.get()?,
            attack: entity.get().cloned()?,
            resistances: entity.get().cloned()?,
            timer: *entity.get()?,
            statuses: entity.get().cloned()?,
            abilities: entity.get().cloned()?,
            triggers: entity.get().cloned()?,
        })
    }
}

/// Copies of all the combatants, in spawn order.
pub fn gather(world: &World) -> Vec<Combatant> {
    let members = world.resource::<Lineup>().members();
    let mut all: Vec<Combatant> =
        members.filter_map(|member| Combatant::of_entity(world.entity(member.entity))).collect();
    all.sort_by_key(|combatant| combatant.identity.id);
    all
}

/// Puts `combatants` in place of those in `world`.
pub fn restore(world: &mut World, combatants: Vec<Combatant>) {
    for old in world.resource_mut::<Lineup>().take() {
        world.despawn(old.entity);
    }
    let mut lineup = Lineup::default();
    for combatant in combatants {
        let Combatant { identity, side, health, .. } = combatant;
        let entity = combatant.spawn(&mut world.commands());
        lineup.add(Member { entity, identity, side, is_standing: health.is_alive() });
    }
    world.flush();
    world.insert_resource(Agenda::between_instants(lineup.outcome(), &world.resource::<Fight>().encounter.rooms));
    world.insert_resource(lineup);
    world.resource_mut::<Messages<HitLanded>>().clear();
}

/// The share of its full health that `side` has left, summons aside.
pub fn health_left(world: &World, side: Side) -> f64 {
    let members = world.resource::<Lineup>().members();
    let counted = members.filter(|member| member.side == side && !member.identity.is_summon());
    let healths = counted.filter_map(|member| world.get::<Health>(member.entity));
    let (left, full) = healths.fold((0, 0), |(left, full), health| (left + health.current, full + health.max));
    left as f64 / full.max(1) as f64
}
