//! The start and the end of one action: choosing what a combatant does, and winding its timer again.

use bevy::prelude::*;

use super::agenda::{Action, Agenda, Cause, Step};
use super::aiming::foe_hurt_by_healing;
use super::lineup::Lineup;
use super::situation::{Fighter, Situation};
use super::{Abilities, AttackTimer, Stats, Statuses};
use crate::content::Id;
use crate::content::defs::{Ability, Stat, Targets};
use crate::decimal::Dec;
use crate::sim::{Dice, GameContent};

/// What a combatant has chosen to do.
#[derive(Clone, Copy)]
pub enum Choice {
    OpeningShot,
    /// Of this much damage.
    Overkill(i64),
    BasicAttack,
    /// Begins an ability that lands on a later turn.
    WindUp(Id<Ability>),
    Ability(Id<Ability>, Cause),
}

/// Takes up the next action, once the last one is finished.
pub fn choose_action(
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    lineup: Res<Lineup>,
    mut dice: ResMut<Dice>,
    mut fighters: Query<Fighter>,
) -> Result {
    let now_ms = agenda.now_ms;
    while agenda.current.is_none()
        && let Some((by, action)) = agenda.actions.pop_front()
    {
        let actor = fighters.get(by)?;
        if !agenda.is_in_play(actor.health) {
            continue;
        }
        match action {
            // Ice that formed earlier in this instant holds a timer that had already fired.
            Action::Turn if !actor.timer.has_fired(now_ms) => continue,
            Action::Turn => {
                let choice = take_turn(by, &agenda, &content, &lineup, &mut dice, &mut fighters)?;
                agenda.steps.push(Step::Aim(by, choice));
            }
            Action::Cast(ability, cause) => agenda.steps.push(Step::Aim(by, Choice::Ability(ability, cause))),
            Action::Open => agenda.steps.push(Step::Aim(by, Choice::OpeningShot)),
            Action::Carry(damage) => agenda.steps.push(Step::Aim(by, Choice::Overkill(damage))),
            Action::TickStatuses => agenda.steps.push(Step::Tick(by)),
            Action::TimedTriggers => {
                let mut triggers = fighters.get_mut(by)?.triggers;
                agenda.do_next(|steps| triggers.queue_due(by, now_ms, steps));
            }
        }
        agenda.begin_action(by, action);
    }
    Ok(())
}

/// Lets go of an ability that has been wound up. Otherwise picks the first that is ready and suits the moment, and
/// starts its cooldown, or else the basic attack.
fn take_turn(
    by: Entity,
    agenda: &Agenda,
    content: &GameContent,
    lineup: &Lineup,
    dice: &mut Dice,
    fighters: &mut Query<Fighter>,
) -> Result<Choice> {
    let actor = fighters.get(by)?;
    if let Some(ability) = actor.abilities.winding {
        fighters.get_mut(by)?.abilities.winding = None;
        return Ok(Choice::Ability(ability, Cause::NONE));
    }
    let situation = Situation { agenda, content, lineup, fighters };
    let chosen = actor.abilities.slots.iter().position(|slot| {
        if slot.ready_ms > agenda.now_ms {
            return false;
        }
        let ability = &content.abilities[slot.ability];
        let is_called_for = situation.meets(&slot.when, &actor, None)
            || (ability.targets == Targets::Mend && foe_hurt_by_healing(by, ability, lineup, content).is_some());
        is_called_for && !(ability.spell && actor.statuses.silence(content)) && dice.chance(ability.chance)
    });
    let Some(index) = chosen else { return Ok(Choice::BasicAttack) };

    let haste = actor.stat(Stat::Haste, content).boost().max(Dec::ONE.percent());
    let mut abilities = fighters.get_mut(by)?.abilities;
    let id = abilities.slots[index].ability;
    let ability = &content.abilities[id];
    abilities.slots[index].ready_ms = agenda.now_ms + (ability.cooldown / haste).millis();
    if ability.wind_up.is_positive() {
        abilities.winding = Some(id);
        return Ok(Choice::WindUp(id));
    }
    Ok(Choice::Ability(id, Cause::NONE))
}

/// Closes the current action, once all its steps are done.
pub fn finish_action(
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    mut actors: Query<(&mut AttackTimer, &mut Statuses, &Abilities, &Stats)>,
) -> Result {
    if !agenda.steps.is_empty() {
        return Ok(());
    }
    let Some((actor, action)) = agenda.current.take() else { return Ok(()) };
    let now_ms = agenda.now_ms;
    let (mut timer, mut statuses, abilities, stats) = actors.get_mut(actor)?;
    match (action, abilities.winding) {
        (Action::Turn, Some(ability)) => timer.wait(content.abilities[ability].wind_up.millis(), now_ms),
        (Action::Turn, None) => timer.wind(stats.get(Stat::Speed, &statuses, &content), now_ms),
        (Action::TickStatuses, _) => statuses.expire(now_ms),
        (Action::Open | Action::Carry(_) | Action::Cast(..) | Action::TimedTriggers, _) => {}
    }
    timer.follow(&statuses, now_ms);
    Ok(())
}
