//! Whether a trigger whose moment has come fires.

use bevy::prelude::*;

use super::agenda::Step;
use super::effects::{Effects, Occasion};
use super::hits::Strike;
use super::situation::{FighterReadOnlyItem, Situation};
use super::triggers::Prompt;
use super::{Power, Source, summons};
use crate::content::defs::{Condition, Effect, Stat, Targets, Trigger};
use crate::content::{Owner, TriggerKey};
use crate::decimal::Dec;
use crate::sim::Beat;

/// Puts the trigger's effects next on the agenda, if it is ready, its condition holds and its dice agree.
pub fn fire(key: TriggerKey, prompt: Prompt, effects: &mut Effects) -> Result {
    let Effects { agenda, content, lineup, dice, journal, fighters } = effects;
    let Some(trigger) = content.trigger(key) else { return Ok(()) };
    let bearer = fighters.get(prompt.bearer)?;
    if matches!(key.owner, Owner::Status(status) if !bearer.statuses.has(status)) {
        if let Some(armed) = fighters.get_mut(prompt.bearer)?.triggers.get_mut(key) {
            armed.due_ms = None;
        }
        return Ok(());
    }
    let Some(target) = prompt.target.or_else(|| lineup.foes_of(prompt.bearer).next()) else { return Ok(()) };
    let situation = Situation { agenda, content, lineup, fighters };
    let is_its_moment = bearer.health.is_alive()
        && bearer.triggers.get(key).is_some_and(|armed| armed.is_ready(trigger, agenda.now_ms))
        && can_matter(trigger, lineup.get(target).is_standing, agenda.outcome.is_some())
        && agenda.may_fire(prompt.bearer, key, prompt.cause)
        && situation.meets(&trigger.when, &bearer, Some(target))
        && !trigger.effects.iter().all(|effect| is_idle(effect, &bearer, &situation));
    if !is_its_moment {
        return Ok(());
    }
    let (strike, strength) = prompt.blow.unwrap_or_else(|| {
        let damage = bearer.stat(Stat::Damage, content);
        let power = Power::new(damage, Dec::ONE);
        let (by, damage_type, cause) = (prompt.bearer, *bearer.damage_type, prompt.cause);
        (Strike { by, source: Source::Attack, power, damage_type, crit: false, cause }, damage)
    });

    let mut bearer = fighters.get_mut(prompt.bearer)?;
    let Some(armed) = bearer.triggers.get_mut(key) else { return Ok(()) };
    armed.counted = armed.counted.saturating_add(1) % trigger.every;
    if armed.counted > 0 || !dice.chance(trigger.chance) {
        return Ok(());
    }
    armed.fired = armed.fired.saturating_add(1);
    armed.ready_ms = agenda.now_ms + trigger.cooldown.millis();
    if !trigger.quiet {
        journal.show(|| Beat::Triggered { by: *bearer.identity, key });
    }
    let cause = agenda.note_firing(prompt.bearer, key, prompt.cause);
    let occasion = Occasion::new(Strike { cause, ..strike }, target, strength, prompt.amount);
    agenda.do_next(|steps: &mut Vec<Step>| occasion.queue(key.owner, &trigger.effects, steps));
    Ok(())
}

/// A trigger that could change nothing does not fire, so that the screen does not say that it acted.
fn can_matter(trigger: &Trigger, is_target_standing: bool, is_decided: bool) -> bool {
    let outlasts_the_fight = |effect: &Effect| {
        let is_for_own_side =
            |layer: &Effect| matches!(layer, Effect::To(Targets::Caster | Targets::Allies | Targets::Weakest, _));
        match effect.unwrapped() {
            (Effect::Heal(_), _) => effect.layers().any(is_for_own_side),
            (inner, _) => matches!(inner, Effect::Drain(_)),
        }
    };
    let needs_no_target = |layer: &Effect| {
        use Effect::*;
        matches!(layer, Gain(_) | Drain(_) | Spread(_) | Chain(..) | Flood(_) | Hasten(_) | Cast(_) | To(..))
            || layer.brings().is_some()
    };
    if is_decided {
        trigger.effects.iter().any(outlasts_the_fight)
    } else {
        is_target_standing || trigger.effects.iter().flat_map(Effect::layers).any(needs_no_target)
    }
}

/// Likewise for an effect that has nothing to work on.
fn is_idle(effect: &Effect, bearer: &FighterReadOnlyItem, situation: &Situation) -> bool {
    match effect.unwrapped().0 {
        Effect::Ally(_) | Effect::Guard(_) => !summons::has_room_for_ally(situation.lineup, situation.agenda),
        Effect::Interrupt => !situation.meets(&Condition::FoeWindingUp, bearer, None),
        Effect::Cleanse if matches!(effect, Effect::To(Targets::Caster | Targets::Allies, _)) => {
            let mut side = situation.fighters.iter_many(situation.lineup.allies_of(bearer.entity));
            !side.any(|one| one.statuses.definitions(situation.content).any(|status| status.harmful))
        }
        _ => false,
    }
}
