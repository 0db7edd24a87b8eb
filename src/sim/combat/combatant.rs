//! A whole combatant as one value: how it is made, spawned, and gathered again for saving and drawing.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::agenda::Agenda;
use super::components::{Boss, Hero, Summoned};
use super::lineup::{Lineup, Member};
use super::{
    Abilities, ActiveStatus, Attack, AttackTimer, Encounter, Foe, Health, HitLanded, Identity, Readied, Resistances,
    Side, Stats, Statuses,
};
use crate::content::defs::{Ability, Condition, DamageType, Stat, Status};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::rules::StatBlock;
use crate::sim::Dice;
use crate::sim::hero::Sheet;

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
            None => Self::Hero,
            Some(_) if identity.is_summon() => Self::Summoned,
            Some(foe) if foe.rank.is_boss() && side == Side::Enemies => Self::Boss,
            Some(_) => Self::None,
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
}

fn readied(ability: Id<Ability>, when: Condition, content: &Content, now_ms: u64) -> Readied {
    Readied { ability, when, ready_ms: now_ms + content.abilities[ability].warmup.millis() }
}

impl Combatant {
    /// The hero as `sheet` has it, less `wounds`.
    pub(in crate::sim) fn of_hero(sheet: &Sheet, wounds: u64, content: &Content, now_ms: u64) -> Self {
        let max = sheet.stats[Stat::Hp].floor();
        let slots = sheet.abilities.iter().map(|slot| readied(slot.ability, slot.when, content, now_ms));
        Self {
            identity: Identity::HERO,
            side: Side::Heroes,
            health: Health { current: max.saturating_sub_unsigned(wounds).max(1), max },
            stats: Stats(sheet.stats.clone()),
            damage_type: sheet.build.style.damage_type(),
            attack: sheet.attack.clone(),
            resistances: sheet.resistances.clone(),
            timer: AttackTimer { interval_ms: sheet.interval_ms, ..default() },
            statuses: Statuses::default(),
            abilities: Abilities { slots: slots.collect(), phases_passed: 0 },
        }
    }

    /// An enemy, with its HP and damage rolled. `toughness` multiplies its HP.
    pub(super) fn of_mob(
        foe: Foe,
        toughness: Dec,
        encounter: &Encounter,
        content: &Content,
        dice: &mut Dice,
        now_ms: u64,
    ) -> Self {
        let rules = &content.rules().fights;
        let mob = &content.mobs[foe.mob];
        let prefix = foe.prefix(content);
        let base = foe.stats(content, encounter.zone, encounter.cycle);

        let mut stats = StatBlock::default();
        stats[Stat::Hp] = base.hp * toughness * dice.variance(rules.variance);
        stats[Stat::Damage] = base.damage * dice.variance(rules.variance);
        stats[Stat::Defence] = base.defence;
        stats[Stat::MagicDefence] = base.magic_defence;
        if let Some(prefix) = prefix {
            stats.add(&prefix.bonus.stats);
        }
        stats.settle();

        let max = stats[Stat::Hp].floor();
        let own_resistances = content.creature_resistances(foe.mob);
        let abilities = mob.abilities.iter().chain(prefix.into_iter().flat_map(|prefix| &prefix.abilities));
        let slots = abilities.map(|&ability| readied(ability, content.abilities[ability].when, content, now_ms));
        Self {
            identity: Identity { id: 0, foe: Some(foe) },
            side: Side::Enemies,
            health: Health { current: max, max },
            stats: Stats(stats),
            damage_type: base.damage_type,
            attack: Attack {
                elements: rules.or_plain(&mob.elements).clone(),
                affinity: prefix.map(|prefix| prefix.bonus.affinity.clone()).unwrap_or_default(),
                on_hit: None,
            },
            resistances: Resistances(match prefix {
                None => [own_resistances].into(),
                Some(prefix) => [own_resistances, prefix.bonus.resist.clone()].into(),
            }),
            timer: AttackTimer { interval_ms: base.interval.millis(), ..default() },
            statuses: Statuses::default(),
            abilities: Abilities { slots: slots.collect(), phases_passed: 0 },
        }
    }

    /// Gives it a status before it comes in, as a room or a curse does.
    pub(super) fn start_with(&mut self, status: Id<Status>, content: &Content, now_ms: u64) {
        let new = ActiveStatus::new(status, self.identity, self.stats.0[Stat::Damage], &self.stats, content, now_ms);
        self.statuses.gain(new, content);
    }

    /// Whether it has an opening shot, or a phase that begins at full health.
    pub(super) fn acts_as_fight_opens(&self, content: &Content) -> bool {
        let first_phase = self.identity.mob(content).and_then(|mob| mob.phases.first());
        first_phase.is_some_and(|phase| phase.at >= Dec::HUNDRED) || self.stats.0[Stat::Opening].is_positive()
    }

    /// A stat with statuses counted.
    pub fn stat(&self, stat: Stat, content: &Content) -> Dec {
        self.stats.get(stat, &self.statuses, content)
    }

    /// Whether `content` defines all that it names.
    pub(in crate::sim) fn is_known(&self, content: &Content) -> bool {
        self.identity.foe.is_none_or(|foe| foe.is_known(content))
            && content.knows(&self.attack.elements)
            && self.attack.on_hit.as_deref().is_none_or(|effects| content.knows(effects))
            && self.statuses.0.iter().all(|status| content.statuses.contains(status.id))
            && self.abilities.slots.iter().all(|slot| content.abilities.contains(slot.ability))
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
        let Self { identity, side, health, stats, damage_type, attack, resistances, timer, statuses, abilities } = self;
        *body.identity = identity;
        *body.side = side;
        *body.health = health;
        *body.stats = stats;
        *body.damage_type = damage_type;
        *body.attack = attack;
        *body.resistances = resistances;
        *body.timer = timer;
        *body.abilities = abilities;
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
    world.insert_resource(Agenda { outcome: lineup.outcome(), ..default() });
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
