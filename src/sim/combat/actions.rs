//! The start and the end of one action: choosing what a combatant does, and winding its timer again.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::agenda::{Action, Agenda, Step};
use super::aiming::foe_hurt_by_healing;
use super::components::Boss;
use super::damage::start_phases;
use super::lineup::Lineup;
use super::{Abilities, AttackTimer, Health, Identity, Readied, Stats, Statuses};
use crate::content::defs::{Ability, Condition, Stat, Targets};
use crate::content::limits::MAX_CASTS_PER_INSTANT;
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::{Dice, GameContent};

/// What a combatant has chosen to do.
#[derive(Clone, Copy)]
pub enum Choice {
    OpeningShot,
    BasicAttack,
    Ability(Id<Ability>),
}

/// A combatant is about to act.
#[derive(Message)]
pub struct ActionChosen {
    pub by: Entity,
    pub choice: Choice,
}

/// What a combatant looks at to decide whether an ability suits the moment.
#[derive(SystemParam)]
pub struct Situation<'w, 's> {
    lineup: Res<'w, Lineup>,
    combatants: Query<'w, 's, (&'static Health, &'static Statuses, Has<Boss>)>,
}

impl Situation<'_, '_> {
    fn meets(&self, condition: Condition, actor: Entity) -> bool {
        match condition {
            Condition::Always => true,
            Condition::AgainstBosses => self.combatants.iter().any(|(.., is_boss)| is_boss),
            Condition::AgainstPacks => self.lineup.foes_of(actor).count() > 1,
            Condition::HealthBelow(percent) => {
                self.combatants.get(actor).is_ok_and(|(health, ..)| health.percent() < percent.into())
            }
            Condition::TargetHas(status) => {
                let target = self.lineup.foes_of(actor).next().and_then(|target| self.combatants.get(target).ok());
                target.is_some_and(|(_, statuses, _)| statuses.has(status))
            }
        }
    }

    fn calls_for(&self, slot: &Readied, actor: Entity, content: &Content) -> bool {
        let ability = &content.abilities[slot.ability];
        self.meets(slot.when, actor)
            || (ability.targets == Targets::Mend
                && foe_hurt_by_healing(actor, ability, &self.lineup, content).is_some())
    }
}

/// Takes up the next action, once the last one is finished.
pub fn choose_action(
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    mut dice: ResMut<Dice>,
    situation: Situation,
    mut actors: Query<(&mut Abilities, &AttackTimer, &Health, &Stats, &Statuses)>,
    mut chosen: MessageWriter<ActionChosen>,
) -> Result {
    let now_ms = agenda.now_ms;
    while agenda.current.is_none()
        && let Some((by, action)) = agenda.actions.pop_front()
    {
        let (mut abilities, timer, health, stats, statuses) = actors.get_mut(by)?;
        if !agenda.is_in_play(health) {
            continue;
        }
        let choice = match action {
            // Ice that formed earlier in this instant holds a timer that had already fired.
            Action::Turn if !timer.has_fired(now_ms) => continue,
            Action::Cast(_) if agenda.casts >= MAX_CASTS_PER_INSTANT => continue,
            Action::Turn => {
                let slot = abilities.slots.iter_mut().filter(|slot| slot.ready_ms <= now_ms).find(|slot| {
                    let ability = &content.abilities[slot.ability];
                    situation.calls_for(slot, by, &content)
                        && !(ability.spell && statuses.silence(&content))
                        && dice.chance(ability.chance)
                });
                Some(slot.map_or(Choice::BasicAttack, |slot| {
                    start_cooldown(slot, stats.get(Stat::Haste, statuses, &content), &content, now_ms);
                    Choice::Ability(slot.ability)
                }))
            }
            Action::Cast(ability) => {
                agenda.casts += 1;
                Some(Choice::Ability(ability))
            }
            Action::Open => Some(Choice::OpeningShot),
            Action::TickStatuses => {
                agenda.steps.push(Step::Tick(by));
                None
            }
        };
        agenda.current = Some((by, action));
        if let Some(choice) = choice {
            chosen.write(ActionChosen { by, choice });
        }
    }
    Ok(())
}

fn start_cooldown(slot: &mut Readied, haste: Dec, content: &Content, now_ms: u64) {
    let cooldown = content.abilities[slot.ability].cooldown / haste.boost().max(Dec::ONE.percent());
    slot.ready_ms = now_ms + cooldown.millis();
}

/// Closes the current action, once all its steps are done.
pub fn finish_action(
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    mut actors: Query<(&mut AttackTimer, &mut Statuses, &mut Abilities, &Identity, &Stats, &Health)>,
) -> Result {
    if !agenda.steps.is_empty() {
        return Ok(());
    }
    let Some((actor, action)) = agenda.current.take() else { return Ok(()) };
    let now_ms = agenda.now_ms;
    let (mut timer, mut statuses, mut abilities, identity, stats, health) = actors.get_mut(actor)?;
    match action {
        Action::Turn => timer.wind(stats.get(Stat::Speed, &statuses, &content), now_ms),
        Action::TickStatuses => statuses.expire(now_ms),
        Action::Open if agenda.is_in_play(health) => {
            start_phases(actor, identity, health, &mut abilities, &mut agenda, &content);
        }
        Action::Open | Action::Cast(_) => {}
    }
    timer.follow(&statuses, now_ms);
    Ok(())
}
