//! What a hit does to shields and health, and what follows from that: healing, a broken shield, or death.

use bevy::prelude::*;

use super::agenda::{Agenda, Cause};
use super::lineup::Lineup;
use super::triggers::Prompt;
use super::{AttackTimer, Fight, Health, HitLanded, Side, Statuses, Triggers};
use crate::content::defs::Moment;
use crate::decimal::dec;
use crate::sim::{Beat, Journal};

/// A hit has taken the last of this combatant's health.
#[derive(Message)]
pub struct Died {
    entity: Entity,
    /// The damage beyond that.
    overkill: i64,
}

/// Takes a hit's damage from the target's shields, and the rest from its health. Negative damage heals.
pub fn apply_damage(
    mut landed: MessageReader<HitLanded>,
    mut agenda: ResMut<Agenda>,
    mut journal: Journal,
    mut targets: Query<(&mut Health, &mut Statuses, &mut AttackTimer, &Triggers)>,
    mut died: MessageWriter<Died>,
) -> Result {
    for &HitLanded { by, target, entity, source, power, ref hit, strike } in landed.read() {
        let (mut health, mut statuses, mut timer, triggers) = targets.get_mut(entity)?;
        let cause = strike.map_or(Cause::NONE, |strike| strike.cause);
        let borne = statuses.0.len();
        let shielded = statuses.soak(hit.damage.max(0));
        let overkill = hit.damage - shielded - health.current;
        timer.follow(&statuses, agenda.now_ms);
        if hit.damage < 0 {
            heal(Prompt::new(entity, cause), -hit.damage, &mut health, triggers, &mut agenda);
        } else {
            health.current = (health.current - hit.damage + shielded).max(0);
        }
        journal.show(|| Beat::Struck { by, target, source, power, hit: Box::new(hit.clone()), shielded });
        if !health.is_alive() {
            died.write(Died { entity, overkill });
        } else if statuses.0.len() < borne {
            let breaker = strike.map(|strike| strike.by).filter(|_| by.is_with_hero() != target.is_with_hero());
            let prompt = Prompt { target: breaker, amount: dec(hit.damage), ..Prompt::new(entity, cause) };
            agenda.do_next(|steps| triggers.queue(|moment| moment == Moment::ShieldBroken, prompt, steps));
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
    for &Died { entity, overkill } in died.read() {
        fight.overkill = overkill;
        lineup.fell(entity);
        agenda.outcome = lineup.outcome();
        let fallen = lineup.get(entity);
        if fallen.side == Side::Enemies && !fallen.identity.is_summon() {
            fight.slain.extend(fallen.identity.foe);
        }
        journal.show(|| Beat::Fell { who: fallen.identity });
    }
}

/// Restores up to `offered` to the prompt's bearer, if it lives, and gives how much that was.
pub fn heal(prompt: Prompt, offered: i64, health: &mut Health, triggers: &Triggers, agenda: &mut Agenda) -> i64 {
    if offered <= 0 || !health.is_alive() {
        return 0;
    }
    let taken = offered.min(health.max - health.current).max(0);
    health.current += taken;
    agenda.do_next(|steps| {
        for (moment, amount) in [(Moment::Healed, taken), (Moment::Overhealed, offered - taken)] {
            triggers.queue(|own| own == moment && amount > 0, Prompt { amount: dec(amount), ..prompt }, steps);
        }
    });
    taken
}
