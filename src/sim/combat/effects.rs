//! Which effects a hit sets off, and what each [`Effect`] does.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::agenda::{Agenda, Step};
use super::damage::heal;
use super::hits::Strike;
use super::lineup::{Group, Lineup};
use super::summons;
use super::{ActiveStatus, Attack, AttackTimer, Health, HitLanded, Identity, Power, Source, Stats, Statuses};
use crate::content::defs::{Effect, Element, Stat, Status};
use crate::content::{Content, Id};
use crate::decimal::{Dec, dec};
use crate::rules::hit::Hit;
use crate::sim::{Beat, Dice, GameContent, Journal};

/// What an effect follows from.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub strike: Strike,
    pub target: Entity,
    /// What damage over time is a percentage of: the hit before resistances.
    pub strength: Dec,
    pub dealt: Dec,
}

impl Occasion {
    /// Adds a step for each of `effects`.
    pub fn queue(self, effects: &[Effect], steps: &mut Vec<Step>) {
        for effect in effects {
            steps.push(Step::Effect(effect.clone(), self));
        }
    }
}

/// The parts of a combatant that effects read or change.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Affected {
    identity: &'static Identity,
    stats: &'static Stats,
    attack: &'static Attack,
    health: &'static mut Health,
    statuses: &'static mut Statuses,
    timer: &'static mut AttackTimer,
}

/// All that an effect can reach.
#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    agenda: ResMut<'w, Agenda>,
    content: GameContent<'s>,
    lineup: Res<'w, Lineup>,
    dice: ResMut<'w, Dice>,
    journal: Journal<'w>,
    combatants: Query<'w, 's, Affected>,
}

/// Queues what a strike that has landed sets off. Then applies effects until the next step is of another kind.
pub fn apply_effects(mut landed: MessageReader<HitLanded>, mut effects: Effects) -> Result {
    for landed in landed.read() {
        if let Some(strike) = landed.strike {
            let striker = effects.combatants.get(strike.by)?;
            let occasion =
                Occasion { strike, target: landed.entity, strength: landed.hit.base, dealt: dec(landed.hit.damage) };
            effects.agenda.do_next(|steps| set_off(&landed.hit, occasion, &striker, &effects.content, steps));
        }
    }
    while let Some(Step::Effect(effect, occasion)) =
        effects.agenda.steps.pop_if(|step| matches!(step, Step::Effect(..)))
    {
        effects.apply(&effect, occasion)?;
    }
    Ok(())
}

/// In order: the striker's drain, the traits of the hit's elements, its interactions, and the attack's own effects.
fn set_off(hit: &Hit, whole: Occasion, striker: &AffectedReadOnlyItem, content: &Content, steps: &mut Vec<Step>) {
    let drain = striker.stats.get(Stat::Drain, striker.statuses, content);
    if drain.is_positive() {
        steps.push(Step::Effect(Effect::Drain(drain), whole));
    }
    for part in hit.parts.iter().filter(|part| part.damage.is_positive()) {
        let element = &content.elements[part.element];
        if element.mark.is_some() || !element.effects.is_empty() {
            let strength = hit.base * part.share.percent() * part.affinity.boost();
            let occasion = Occasion { strength, dealt: part.damage, ..whole };
            occasion.queue(element.mark.map(Effect::Apply).as_slice(), steps);
            occasion.queue(&element.effects, steps);
        }
    }
    for &interaction in &hit.interactions {
        whole.queue(&content.interactions[interaction].effects, steps);
    }
    match whole.strike.source {
        Source::Ability(ability) => whole.queue(&content.abilities[ability].effects, steps),
        Source::Attack => {
            let of_items = striker.attack.on_hit.as_deref();
            let of_mob = striker.identity.mob(content).map(|mob| &mob.on_hit);
            let of_prefix = striker.identity.foe.and_then(|foe| foe.prefix(content)).map(|prefix| &prefix.on_hit);
            for effects in [of_items, of_mob, of_prefix].into_iter().flatten() {
                whole.queue(effects, steps);
            }
        }
        Source::Opening | Source::Cleave | Source::Arc(_) | Source::Status(_) => {}
    }
}

impl Effects<'_, '_> {
    fn apply(&mut self, effect: &Effect, occasion: Occasion) -> Result {
        let Occasion { strike, target, .. } = occasion;
        let caster = strike.by;
        match *effect {
            Effect::Apply(status) => self.give_status(target, status, occasion)?,
            Effect::Gain(status) => self.give_status(caster, status, occasion)?,
            Effect::Remove(status) => self.remove_status(target, status)?,
            Effect::Cleanse => self.cleanse(target)?,
            Effect::Heal(percent) => {
                let guard = self.lineup.get(caster).identity.guard(&self.content);
                let full = dec(self.combatants.get(target)?.health.max);
                self.heal(target, full * percent.percent() * guard)?;
            }
            Effect::Drain(percent) => self.heal(caster, occasion.dealt * percent.percent())?,
            Effect::Spread(status) => self.spread(status, occasion)?,
            Effect::Chain(element, status) => self.arc(strike, element, self.linked_neighbours(target, status))?,
            Effect::Flood(element) => {
                let everyone = self.lineup.foes_of(caster).chain(self.lineup.allies_of(caster));
                self.arc(strike, element, everyone.filter(|&other| other != caster).collect())?;
            }
            Effect::Summon(mob, count) => {
                summons::call(caster, mob, count, &self.lineup, &mut self.agenda, &self.content)
            }
            Effect::Cast(ability) => self.agenda.cast_next(caster, ability),
            Effect::Chance(chance, ref effect) => {
                if self.dice.chance(chance) {
                    self.apply(effect, occasion)?;
                }
            }
        }
        Ok(())
    }

    fn heal(&mut self, target: Entity, amount: Dec) -> Result {
        let mut target = self.combatants.get_mut(target)?;
        heal(target.identity, &mut target.health, amount, &mut self.journal);
        Ok(())
    }

    fn give_status(&mut self, bearer: Entity, status: Id<Status>, occasion: Occasion) -> Result {
        let mut bearer = self.combatants.get_mut(bearer)?;
        if !bearer.health.is_alive() {
            return Ok(());
        }
        if !bearer.statuses.has(status) {
            self.journal.show(|| Beat::Gained { target: *bearer.identity, status });
        }
        let from = self.lineup.get(occasion.strike.by).identity;
        let new = ActiveStatus::new(status, from, occasion.strength, bearer.stats, &self.content, self.agenda.now_ms);
        bearer.statuses.gain(new, &self.content);
        bearer.timer.follow(&bearer.statuses, self.agenda.now_ms);
        Ok(())
    }

    fn remove_status(&mut self, bearer: Entity, status: Id<Status>) -> Result {
        let mut bearer = self.combatants.get_mut(bearer)?;
        if bearer.statuses.has(status) {
            bearer.statuses.end(status, bearer.identity, &mut bearer.timer, self.agenda.now_ms, &mut self.journal);
        }
        Ok(())
    }

    fn cleanse(&mut self, bearer: Entity) -> Result {
        let mut bearer = self.combatants.get_mut(bearer)?;
        bearer.statuses.0.retain(|status| !self.content.statuses[status.id].harmful);
        bearer.timer.follow(&bearer.statuses, self.agenda.now_ms);
        Ok(())
    }

    fn spread(&mut self, status: Id<Status>, occasion: Occasion) -> Result {
        let target = self.combatants.get(occasion.target)?;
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
        let bears = |other: &&Entity| self.combatants.get(**other).is_ok_and(|other| other.statuses.has(status));
        before.iter().rev().take_while(bears).chain(after[1..].iter().take_while(bears)).copied().collect()
    }

    /// Sends one element's share of a strike on to those of `targets` that the action has not reached yet.
    fn arc(&mut self, strike: Strike, element: Id<Element>, mut targets: Group) -> Result {
        let elements = strike.elements(self.combatants.get(strike.by)?.attack, &self.content);
        let Some(&(_, share)) = elements.iter().find(|(own, _)| *own == element) else { return Ok(()) };
        targets.retain(|target| !self.agenda.reached.contains(target));
        self.agenda.reached.extend_from_slice(&targets);
        let arc =
            Strike { source: Source::Arc(element), power: Power::new(strike.power.total(), share.percent()), ..strike };
        self.agenda.do_next(|steps| steps.extend(targets.iter().map(|&target| Step::Strike(arc, target))));
        Ok(())
    }
}
