//! Damage and healing over time.

use bevy::prelude::*;

use super::agenda::{Agenda, Cause, Step};
use super::damage::heal;
use super::hits::Defender;
use super::triggers::Prompt;
use super::{Health, HitLanded, Identity, Power, Resistances, Source, Statuses, Triggers};
use crate::content::defs::DamageType;
use crate::decimal::{Dec, dec};
use crate::rules::hit::Blow;
use crate::sim::{Beat, GameContent, Journal};

/// Whether the next step is a tick.
pub fn is_tick_next(agenda: Res<Agenda>) -> bool {
    matches!(agenda.steps.last(), Some(Step::Tick(_)))
}

/// Resolves the next tick that is due on a combatant. Its damage meets resistances, but no defence.
pub fn tick_statuses(
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    mut journal: Journal,
    mut bearers: Query<(&Identity, &mut Health, &mut Statuses, &Resistances, &Triggers)>,
    mut landed: MessageWriter<HitLanded>,
) -> Result {
    let Some(Step::Tick(bearer)) = agenda.steps.pop_if(|step| matches!(step, Step::Tick(_))) else { return Ok(()) };
    let (identity, mut health, mut statuses, resistances, triggers) = bearers.get_mut(bearer)?;
    let Some(status) = statuses.next_to_tick(agenda.now_ms) else { return Ok(()) };
    let tick = content.statuses[status.id].tick.as_ref();
    status.tick_ms = tick.map(|tick| agenda.now_ms + tick.every.millis());
    let status = *status;
    if statuses.next_to_tick(agenda.now_ms).is_some() {
        agenda.steps.push(Step::Tick(bearer));
    }
    let Some(tick) = tick.filter(|_| agenda.is_in_play(&health)) else { return Ok(()) };

    let healing = dec(health.max) * tick.heal.percent() * status.guard;
    let amount = heal(Prompt::new(bearer, Cause::NONE), healing.round(), &mut health, triggers, &mut agenda);
    if amount > 0 {
        journal.show(|| Beat::Healed { target: *identity, amount });
    }
    if let Some(element) = tick.element {
        let power = Power { basis: status.strength, multiplier: tick.damage.percent(), scale: status.stacks.into() };
        let blow = Blow {
            power: power.total(),
            damage_type: DamageType::Physical,
            elements: &[(element, Dec::HUNDRED)],
            crit: false,
            penetration: Dec::ZERO,
            affinities: &[],
        };
        let defender = Defender { identity, resistances, statuses: &statuses, rooms: &agenda.rooms };
        let hit = defender.meet(&blow, Dec::ZERO, None, &content);
        landed.write(HitLanded {
            by: status.from,
            target: *identity,
            entity: bearer,
            source: Source::Status(status.id),
            power,
            hit,
            strike: None,
        });
    }
    Ok(())
}
