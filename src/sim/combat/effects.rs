//! What each [`Effect`] does.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::agenda::{Agenda, Cause, Step};
use super::hits::Strike;
use super::lineup::{Group, Lineup};
use super::situation::Fighter;
use super::triggers::Prompt;
use super::{ActiveStatus, Extra, Fight, HitLanded, Post, Power, Source, damage, firing, reactions, summons};
use crate::content::defs::{Effect, Element, Moment, Stat, Status};
use crate::content::{Id, Owner};
use crate::decimal::{Dec, dec};
use crate::sim::{Beat, Dice, GameContent, Journal};

/// What an effect follows from.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub strike: Strike,
    pub target: Entity,
    /// What damage over time is a percentage of: the hit before resistances.
    pub strength: Dec,
    /// The damage or healing that set it off.
    pub amount: Dec,
    /// Of the status that was consumed for it, or 1.
    pub stacks: u32,
}

impl Occasion {
    /// With nothing consumed.
    pub fn new(strike: Strike, target: Entity, strength: Dec, amount: Dec) -> Self {
        Self { strike, target, strength, amount, stacks: 1 }
    }

    /// Adds a step for each of `effects`.
    pub fn queue(self, owner: Owner, effects: &[Effect], steps: &mut Vec<Step>) {
        for effect in effects {
            steps.push(Step::Effect(effect.clone(), owner, self));
        }
    }
}

/// All that an effect can reach.
#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    pub agenda: ResMut<'w, Agenda>,
    pub content: GameContent<'s>,
    pub lineup: Res<'w, Lineup>,
    pub dice: ResMut<'w, Dice>,
    pub journal: Journal<'w>,
    pub fighters: Query<'w, 's, Fighter>,
}

/// Queues what a hit that has landed sets off. Then fires triggers and applies effects, until the next step is of
/// another kind.
pub fn apply_effects(mut landed: MessageReader<HitLanded>, mut effects: Effects) -> Result {
    for landed in landed.read() {
        reactions::react_to(landed, &mut effects)?;
    }
    loop {
        match effects.agenda.steps.pop_if(|step| matches!(step, Step::Effect(..) | Step::Trigger(..))) {
            Some(Step::Effect(effect, owner, occasion)) => effects.apply(&effect, owner, occasion)?,
            Some(Step::Trigger(key, prompt)) => firing::fire(key, prompt, &mut effects)?,
            _ => return Ok(()),
        }
    }
}

impl Effects<'_, '_> {
    fn apply(&mut self, effect: &Effect, owner: Owner, occasion: Occasion) -> Result {
        let Occasion { strike, target, .. } = occasion;
        let (caster, stacks) = (strike.by, Dec::from(occasion.stacks));
        match *effect {
            Effect::Apply(status) => self.give_status(target, status, occasion)?,
            Effect::Gain(status) => self.give_status(caster, status, occasion)?,
            Effect::Remove(status) => {
                if self.end_status(target, status)?.is_some() {
                    self.journal.show(|| Beat::Broke { target: self.lineup.get(target).identity, status });
                }
            }
            Effect::Extend(status, seconds) => {
                self.fighters.get_mut(target)?.statuses.extend(status, seconds.millis(), self.agenda.now_ms)
            }
            Effect::Cleanse => self.cleanse(target)?,
            Effect::Heal(percent) => {
                let guard = self.lineup.get(caster).identity.guard(&self.content);
                let full = dec(self.fighters.get(target)?.health.max);
                self.heal(target, full * percent.percent() * guard * stacks, strike.cause)?;
            }
            Effect::Drain(percent) => self.heal(caster, occasion.amount * percent.percent() * stacks, strike.cause)?,
            Effect::Spread(status) => self.spread(status, occasion)?,
            Effect::Chain(element, status) => self.arc(strike, element, self.linked_neighbours(target, status))?,
            Effect::Flood(element) => {
                let everyone = self.lineup.foes_of(caster).chain(self.lineup.allies_of(caster));
                self.arc(strike, element, everyone.filter(|&other| other != caster).collect())?;
            }
            Effect::Strike(percent) => self.deal(Extra::Strike, percent, owner, occasion)?,
            Effect::Burst(element, percent) => self.deal(Extra::Burst(element), percent, owner, occasion)?,
            Effect::Echo(element, percent) => self.deal(Extra::Echo(element), percent, owner, occasion)?,
            Effect::Hasten(seconds) => {
                for slot in &mut self.fighters.get_mut(caster)?.abilities.slots {
                    slot.ready_ms = slot.ready_ms.saturating_sub((seconds * stacks).millis());
                }
            }
            Effect::Interrupt => {
                let mut target = self.fighters.get_mut(target)?;
                if let Some(ability) = target.abilities.winding.take().filter(|_| target.health.is_alive()) {
                    self.journal.show(|| Beat::Interrupted { who: *target.identity, ability });
                }
            }
            Effect::Summon(mob, count) => {
                summons::call(caster, mob, count, &self.lineup, &mut self.agenda, &self.content)
            }
            Effect::Ally(mob) | Effect::Guard(mob) => {
                let post = if matches!(effect, Effect::Guard(_)) { Post::Front } else { Post::Behind };
                summons::call_ally(&self.fighters.get(caster)?, mob, post, &self.lineup, &mut self.agenda);
            }
            Effect::Cast(ability) => self.agenda.cast_next(caster, ability, strike.cause),
            Effect::Chance(chance, ref inner) => {
                if self.dice.chance(chance) {
                    self.apply(inner, owner, occasion)?;
                }
            }
            Effect::Consume(status, ref inner) | Effect::Spend(status, ref inner) => {
                let bearer = if matches!(effect, Effect::Spend(..)) { caster } else { target };
                if let Some(stacks) = self.end_status(bearer, status)? {
                    self.apply(inner, owner, Occasion { stacks, ..occasion })?;
                }
            }
            Effect::To(targets, ref inner) => self.agenda.do_next(|steps| {
                let health = |one| self.fighters.get(one).ok().map(|one| one.health.percent());
                for target in self.lineup.reached_by(targets, caster, health) {
                    steps.push(Step::Effect(Effect::clone(inner), owner, Occasion { target, ..occasion }));
                }
            }),
        }
        Ok(())
    }

    /// Restores up to `amount` to `target`, if it lives.
    pub fn heal(&mut self, target: Entity, amount: Dec, cause: Cause) -> Result {
        let prompt = Prompt::new(target, cause);
        let mut target = self.fighters.get_mut(target)?;
        let amount = damage::heal(prompt, amount.round(), &mut target.health, &target.triggers, &mut self.agenda);
        if amount > 0 {
            self.journal.show(|| Beat::Healed { target: *target.identity, amount });
        }
        Ok(())
    }

    fn deal(&mut self, extra: Extra, percent: Dec, owner: Owner, occasion: Occasion) -> Result {
        let caster = self.fighters.get(occasion.strike.by)?;
        let basis = match extra {
            Extra::Strike | Extra::Burst(_) => caster.stat(Stat::Damage, &self.content),
            Extra::Echo(_) => occasion.amount,
        };
        if basis.is_positive() && self.lineup.get(occasion.target).is_standing && self.agenda.admit_extra() {
            let strike = Strike {
                source: Source::Extra(owner, extra),
                power: Power { basis, multiplier: percent.percent(), scale: occasion.stacks.into() },
                damage_type: *caster.damage_type,
                crit: extra == Extra::Strike && self.dice.chance(caster.stat(Stat::Crit, &self.content)),
                ..occasion.strike
            };
            self.agenda.reached.push(occasion.target);
            self.agenda.steps.push(Step::Strike(strike, occasion.target));
        }
        Ok(())
    }

    fn give_status(&mut self, entity: Entity, status: Id<Status>, occasion: Occasion) -> Result {
        let (giver, now_ms) = (self.lineup.get(occasion.strike.by), self.agenda.now_ms);
        let mut bearer = self.fighters.get_mut(entity)?;
        if !bearer.health.is_alive() {
            return Ok(());
        }
        if !bearer.statuses.has(status) {
            self.journal.show(|| Beat::Gained { target: *bearer.identity, status });
            if !self.content.statuses[status].bonus.triggers.is_empty() {
                bearer.triggers.arm(Owner::Status(status), &self.content);
                bearer.triggers.restart(Owner::Status(status), now_ms + Fight::SHORTEST_WAIT_MS);
                // They stay armed from an earlier bearing, and may be waiting on a moment that came before this one.
                self.agenda.steps.retain(|step| {
                    !matches!(step, Step::Trigger(key, prompt) if key.owner == Owner::Status(status) && prompt.bearer == entity)
                });
            }
        }
        let new = ActiveStatus::new(status, giver.identity, occasion.strength, bearer.stats, &self.content, now_ms);
        bearer.statuses.gain(new, &self.content);
        bearer.timer.follow(&bearer.statuses, now_ms);

        let target = Some(entity).filter(|&entity| self.lineup.get(entity).side != giver.side);
        let prompt = Prompt { target, amount: occasion.amount, ..Prompt::new(giver.entity, occasion.strike.cause) };
        let triggers = self.fighters.get(giver.entity)?.triggers;
        self.agenda.do_next(|steps| triggers.queue(|moment| moment == Moment::Applies(status), prompt, steps));
        Ok(())
    }

    /// Gives the stacks that it had, if it was borne.
    fn end_status(&mut self, bearer: Entity, status: Id<Status>) -> Result<Option<u32>> {
        let mut bearer = self.fighters.get_mut(bearer)?;
        let stacks = bearer.statuses.get(status).map(|status| status.stacks);
        bearer.statuses.end(status, &mut bearer.timer, self.agenda.now_ms);
        Ok(stacks)
    }

    fn cleanse(&mut self, bearer: Entity) -> Result {
        let mut bearer = self.fighters.get_mut(bearer)?;
        bearer.statuses.0.retain(|status| !self.content.statuses[status.id].harmful);
        bearer.timer.follow(&bearer.statuses, self.agenda.now_ms);
        Ok(())
    }

    fn spread(&mut self, status: Id<Status>, occasion: Occasion) -> Result {
        let target = self.fighters.get(occasion.target)?;
        let strength = match target.statuses.get(status) {
            Some(borne) => borne.strength,
            // A target that the hit killed never gained the status, but the cloud still spreads.
            None if !target.health.is_alive() => occasion.strength,
            None => return Ok(()),
        };
        let others: Group = self.lineup.allies_of(occasion.target).filter(|&ally| ally != occasion.target).collect();
        for other in others {
            self.give_status(other, status, Occasion { strength, ..occasion })?;
        }
        Ok(())
    }

    /// The unbroken runs of bearers of `status` on either side of `middle`, nearest first.
    fn linked_neighbours(&self, middle: Entity, status: Id<Status>) -> Group {
        let side = self.lineup.get(middle).side;
        let line: Group = (self.lineup.members())
            .filter(|member| member.side == side && (member.is_standing || member.entity == middle))
            .map(|member| member.entity)
            .collect();
        let (before, after) = line.split_at(line.iter().position(|&other| other == middle).unwrap_or(0));
        let bears = |other: &&Entity| self.fighters.get(**other).is_ok_and(|other| other.statuses.has(status));
        before.iter().rev().take_while(bears).chain(after[1..].iter().take_while(bears)).copied().collect()
    }

    /// Sends one element's share of a strike on to those of `targets` that the action has not reached yet.
    fn arc(&mut self, strike: Strike, element: Id<Element>, mut targets: Group) -> Result {
        let elements = strike.elements(self.fighters.get(strike.by)?.attack, &self.content);
        let Some(&(_, share)) = elements.iter().find(|(own, _)| *own == element) else { return Ok(()) };
        targets.retain(|target| !self.agenda.reached.contains(target));
        self.agenda.reached.extend_from_slice(&targets);
        let arc =
            Strike { source: Source::Arc(element), power: Power::new(strike.power.total(), share.percent()), ..strike };
        self.agenda.do_next(|steps| steps.extend(targets.iter().map(|&target| Step::Strike(arc, target))));
        Ok(())
    }
}
