//! What a hit does to shields and health, and what follows from wounds: death, or a boss's next phase.

use bevy::prelude::*;

use super::agenda::Agenda;
use super::lineup::Lineup;
use super::{Abilities, AttackTimer, Fight, Health, HitLanded, Identity, Side, Statuses};
use crate::content::Content;
use crate::decimal::Dec;
use crate::sim::{Beat, GameContent, Journal};

/// A hit has taken the last of this combatant's health.
#[derive(Message)]
pub struct Died(Entity);

/// Takes a hit's damage from the target's shields, and the rest from its health. Negative damage heals.
pub fn apply_damage(
    mut landed: MessageReader<HitLanded>,
    content: GameContent,
    mut agenda: ResMut<Agenda>,
    mut journal: Journal,
    mut targets: Query<(&mut Health, &mut Statuses, &mut AttackTimer, &mut Abilities)>,
    mut died: MessageWriter<Died>,
) -> Result {
    for &HitLanded { by, target, entity, source, power, ref hit, .. } in landed.read() {
        let (mut health, mut statuses, mut timer, mut abilities) = targets.get_mut(entity)?;
        let shielded = statuses.soak(hit.damage.max(0));
        timer.follow(&statuses, agenda.now_ms);
        health.current = (health.current - hit.damage + shielded).clamp(0, health.max);
        journal.show(|| Beat::Struck { by, target, source, power, hit: Box::new(hit.clone()), shielded });
        if !health.is_alive() {
            died.write(Died(entity));
        } else if hit.damage > 0 {
            start_phases(entity, &target, &health, &mut abilities, &mut agenda, &content);
        }
    }
    Ok(())
}

/// Takes the dead out of the fighting, and notes whether that has decided it.
pub fn resolve_deaths(
    mut died: MessageReader<Died>,
    mut fight: ResMut<Fight>,
    mut lineup: ResMut<Lineup>,
    mut agenda: ResMut<Agenda>,
    mut journal: Journal,
) {
    for &Died(entity) in died.read() {
        lineup.fell(entity);
        agenda.outcome = lineup.outcome();
        let fallen = lineup.get(entity);
        if fallen.side == Side::Enemies && !fallen.identity.is_summon() {
            fight.slain.extend(fallen.identity.foe);
        }
        journal.show(|| Beat::Fell { who: fallen.identity });
    }
}

/// Queues the cast of each phase that `health` has newly come down to, the earliest first.
pub fn start_phases(
    entity: Entity,
    identity: &Identity,
    health: &Health,
    abilities: &mut Abilities,
    agenda: &mut Agenda,
    content: &Content,
) {
    let Some(mob) = identity.mob(content) else { return };
    let coming = mob.phases.get(abilities.phases_passed..).unwrap_or_default();
    let reached = coming.iter().take_while(|phase| health.percent() <= phase.at).count();
    abilities.phases_passed += reached;
    for phase in coming[..reached].iter().rev() {
        agenda.cast_next(entity, phase.cast);
    }
}

/// Restores up to `amount` to a living combatant.
pub fn heal(identity: &Identity, health: &mut Health, amount: Dec, journal: &mut Journal) {
    let amount = amount.round().min(health.max - health.current);
    if amount > 0 && health.is_alive() {
        health.current += amount;
        journal.show(|| Beat::Healed { target: *identity, amount });
    }
}
