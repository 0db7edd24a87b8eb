//! Gives the hero and each foe a body.

use bevy::ecs::prelude::*;
use bevy::ecs::query::QueryData;

use super::*;
use crate::content::defs::{Ability, Condition, DamageType, Stat, Status, Twist};
use crate::content::{Content, Id};
use crate::decimal::{Dec, dec};
use crate::rules::StatBlock;
use crate::sim::hero::Sheet;
use crate::sim::play::{Board, Play};
use crate::sim::{Beat, Dice, Profile};

/// A combatant that the next fight can take over.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Body {
    entity: Entity,
    identity: &'static mut Identity,
    health: &'static mut Health,
    stats: &'static mut Stats,
    damage_type: &'static mut DamageType,
    attack: &'static mut Attack,
    resistances: &'static mut Resistances,
    timer: &'static mut AttackTimer,
    statuses: &'static mut Statuses,
    abilities: &'static mut Abilities,
}

impl BodyItem<'_, '_> {
    fn turn_into(mut self, new: Combatant) {
        // Taken apart by name, so that a new component cannot be forgotten here.
        let Combatant { identity, health, stats, damage_type, attack, resistances, timer, statuses, abilities } = new;
        (*self.identity, *self.health, *self.stats, *self.damage_type) = (identity, health, stats, damage_type);
        (*self.attack, *self.resistances, *self.timer) = (attack, resistances, timer);
        *self.abilities = abilities;
        // Keeps the room that earlier fights made.
        self.statuses.0.clone_from(&statuses.0);
    }
}

/// Replaces the last fight's combatants. Their entities are reused, which is several times quicker
/// than despawning and spawning.
pub fn field_combatants(mut board: ResMut<Board>, mut bodies: Query<Body>, mut commands: Commands) {
    let mut play = board.play();
    if play.fight.stage != Stage::Fighting {
        return;
    }
    let (content, now_ms, mut bodies) = (play.content, play.now_ms, bodies.iter_mut());
    play.fight.due_ms = now_ms + content.rules().fights.time_limit.millis();
    for seat in 0..=play.fight.encounter.foes.len() {
        let encounter = &play.fight.encounter;
        let mut new = match seat.checked_sub(1) {
            None => hero(content, play.profile, play.sheet, now_ms),
            Some(index) => enemy(content, encounter, encounter.foes[index], Dec::ONE, play.dice, now_ms),
        };
        enter(&mut new, &mut play);
        let has_first_phase =
            new.identity.mob(content).and_then(|mob| mob.phases.first()).is_some_and(|phase| phase.at >= Dec::HUNDRED);
        if has_first_phase || new.stats.0[Stat::Opening].is_positive() {
            play.fight.actions.push_back(Action::Open(new.identity.id));
            play.fight.due_ms = now_ms;
        }
        match bodies.next() {
            None => drop(commands.spawn(new)),
            Some(old) => old.turn_into(new),
        }
    }
    bodies.for_each(|surplus| commands.entity(surplus.entity).despawn());
}

pub fn admit_summons(mut board: ResMut<Board>, present: Query<(Entity, &Identity, &Health)>, mut commands: Commands) {
    let mut play = board.play();
    let summons = std::mem::take(&mut play.fight.summons);
    if play.fight.stage != Stage::Fighting {
        return;
    }
    for (fallen, ..) in present.iter().filter(|(_, identity, health)| identity.is_summon() && !health.is_alive()) {
        commands.entity(fallen).despawn();
    }
    for (foe, toughness) in summons {
        let mut new = enemy(play.content, &play.fight.encounter, foe, toughness, play.dice, play.now_ms);
        enter(&mut new, &mut play);
        commands.spawn(new);
    }
}

/// Numbers the newcomer, gives it the room's statuses and starts its timer.
fn enter(new: &mut Combatant, play: &mut Play) {
    let (content, now_ms, fight) = (play.content, play.now_ms, &mut *play.fight);
    new.identity.id = fight.next_id;
    fight.next_id = fight.next_id.saturating_add(1);
    for room in fight.encounter.rooms.iter().map(|&room| &content.rooms[room]) {
        let for_enemies = if new.identity.is_hero() { &[][..] } else { &room.enemies };
        room.everyone.iter().chain(for_enemies).for_each(|&status| start_with(new, status, content, now_ms));
    }
    new.timer.wind(now_ms, new.stat(Stat::Speed, content));
    new.timer.hold(new.statuses.hold(), now_ms);
    fight.due_ms = fight.due_ms.min(new.timer.due_ms).min(new.statuses.due());
    play.show(|| Beat::Entered { who: new.identity });
}

fn start_with(new: &mut Combatant, status: Id<Status>, content: &Content, now_ms: u64) {
    new.statuses.gain(
        ActiveStatus::new(content, status, new.identity, new.stats.0[Stat::Damage], &new.stats.0, now_ms),
        content,
    );
}

fn readied(content: &Content, ability: Id<Ability>, when: Option<Condition>, now_ms: u64) -> Readied {
    let definition = &content.abilities[ability];
    Readied { ability, when: when.unwrap_or(definition.when), ready_ms: now_ms + definition.warmup.millis() }
}

fn hero(content: &Content, profile: &Profile, sheet: &Sheet, now_ms: u64) -> Combatant {
    let max = sheet.stats[Stat::Hp].floor();
    let mut hero = Combatant {
        identity: Identity::HERO,
        health: Health { current: max.saturating_sub_unsigned(profile.hero.wounds).max(1), max },
        stats: Stats(sheet.stats.clone()),
        damage_type: sheet.style.damage_type(),
        attack: sheet.attack.clone(),
        resistances: sheet.resistances.clone(),
        timer: AttackTimer { interval_ms: sheet.interval_ms, ..AttackTimer::default() },
        statuses: Statuses::default(),
        abilities: Abilities {
            slots: sheet.abilities.iter().map(|slot| readied(content, slot.ability, Some(slot.when), now_ms)).collect(),
            phases_passed: 0,
        },
    };
    for twist in profile.twists(content) {
        if let Twist::Cursed(status) = *twist {
            start_with(&mut hero, status, content, now_ms);
        }
    }
    hero
}

fn enemy(
    content: &Content,
    encounter: &Encounter,
    foe: Foe,
    toughness: Dec,
    dice: &mut Dice,
    now_ms: u64,
) -> Combatant {
    let (rules, mob, prefix) = (&content.rules().fights, &content.mobs[foe.mob], foe.prefix(content));
    let base = foe.stats(content, encounter.zone, encounter.cycle);
    let mut stats = StatBlock::default();
    stats[Stat::Hp] = base.hp * toughness * dice.variance(rules.variance);
    stats[Stat::Damage] = base.damage * dice.variance(rules.variance);
    stats[Stat::Defence] = base.defence;
    stats[Stat::MagicDefence] = base.magic_defence;
    let own = content.creature_resistances(foe.mob);
    let resistances = Resistances(match prefix {
        None => [own].into(),
        Some(prefix) => [own, prefix.bonus.resist.clone()].into(),
    });
    if let Some(prefix) = prefix {
        stats.add(&prefix.bonus.stats, dec(1));
    }
    stats.settle();
    let max = stats[Stat::Hp].floor();
    let abilities = mob.abilities.iter().chain(prefix.into_iter().flat_map(|prefix| &prefix.abilities));
    Combatant {
        identity: Identity { id: 0, foe: Some(foe) },
        health: Health { current: max, max },
        stats: Stats(stats),
        damage_type: base.damage_type,
        attack: Attack {
            elements: rules.or_plain(&mob.elements).clone(),
            affinity: prefix.map(|prefix| prefix.bonus.affinity.clone()).unwrap_or_default(),
            on_hit: None,
        },
        resistances,
        timer: AttackTimer { interval_ms: base.interval.millis(), ..AttackTimer::default() },
        statuses: Statuses::default(),
        abilities: Abilities {
            slots: abilities.map(|&ability| readied(content, ability, None, now_ms)).collect(),
            phases_passed: 0,
        },
    }
}
