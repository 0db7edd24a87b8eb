//! Turns a chosen action into strikes and effects at particular targets.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::actions::Choice;
use super::agenda::{Agenda, Cause, Step};
use super::effects::Occasion;
use super::hits::Strike;
use super::lineup::{Group, Lineup};
use super::triggers::Prompt;
use super::{Health, Power, Source, Stats, Statuses, Triggers};
use crate::content::defs::{Ability, DamageType, Moment, Stat, Targets};
use crate::content::{Content, Id, Owner};
use crate::decimal::{Dec, dec};
use crate::rules::hit;
use crate::sim::{Beat, Dice, GameContent, Journal};

/// The parts of a combatant that set the power of its strikes.
#[derive(QueryData)]
pub struct Attacker {
    entity: Entity,
    health: &'static Health,
    stats: &'static Stats,
    statuses: &'static Statuses,
    damage_type: &'static DamageType,
    triggers: &'static Triggers,
}

impl AttackerItem<'_, '_> {
    #[inline(always)]
    fn stat(&self, stat: Stat, content: &Content) -> Dec {
        self.stats.get(stat, self.statuses, content)
    }

    /// Rolls for a crit, once for all the targets of an action.
    fn strike(&self, source: Source, multiplier: Dec, content: &Content, dice: &mut Dice) -> Strike {
        Strike {
            by: self.entity,
            source,
            power: Power::new(self.stat(Stat::Damage, content), multiplier),
            damage_type: *self.damage_type,
            crit: dice.chance(self.stat(Stat::Crit, content)),
            cause: Cause::NONE,
        }
    }
}

/// Finds the targets of the chosen action, and puts a step on the agenda for each.
pub fn aim(
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    lineup: Res<Lineup>,
    mut dice: ResMut<Dice>,
    mut journal: Journal,
    attackers: Query<Attacker>,
) -> Result {
    match agenda.steps.pop_if(|step| matches!(step, Step::Aim(..) | Step::Cleave(..))) {
        Some(Step::Aim(by, choice)) => {
            let attacker = attackers.get(by)?;
            match choice {
                Choice::OpeningShot => aim_opening_shot(&attacker, &lineup, &mut agenda, &content, &mut dice),
                Choice::Overkill(damage) => {
                    let (source, power) = (Source::Overkill, Power::new(dec(damage), Dec::ONE));
                    let strike = Strike {
                        by,
                        source,
                        power,
                        damage_type: *attacker.damage_type,
                        crit: false,
                        cause: Cause::NONE,
                    };
                    agenda.steps.extend(lineup.foes_of(by).next().map(|target| Step::Strike(strike, target)));
                }
                Choice::BasicAttack => {
                    let strike = attacker.strike(Source::Attack, Dec::ONE, &content, &mut dice);
                    aim_basic_attack(strike, &lineup, &mut agenda, &content, &attackers);
                }
                Choice::WindUp(ability) => {
                    journal.show(|| Beat::WindUp { by: lineup.get(by).identity, ability });
                    agenda.do_next(|steps| {
                        for foe in attackers.iter_many(lineup.foes_of(by)) {
                            let prompt = Prompt { target: Some(by), ..Prompt::new(foe.entity, Cause::NONE) };
                            foe.triggers.queue(|moment| moment == Moment::WindUp, prompt, steps);
                        }
                    });
                }
                Choice::Ability(ability, cause) => {
                    journal.show(|| Beat::Cast { by: lineup.get(by).identity, ability });
                    let targets = targets_of(&content.abilities[ability], by, &lineup, &attackers, &content);
                    aim_ability((ability, cause), &attacker, targets, &lineup, &mut agenda, &content, &mut dice);
                }
            }
        }
        // A cleave waits for the first hit, whose effects can change it.
        Some(Step::Cleave(first, target)) => {
            let share = attackers.get(first.by)?.stat(Stat::Cleave, &content).percent();
            if share.is_positive() {
                let cleave = Strike { source: Source::Cleave, power: Power::new(first.power.total(), share), ..first };
                agenda.steps.push(Step::Strike(cleave, target));
            }
        }
        _ => {}
    }
    Ok(())
}

fn aim_opening_shot(attacker: &AttackerItem, lineup: &Lineup, agenda: &mut Agenda, content: &Content, dice: &mut Dice) {
    let share = attacker.stat(Stat::Opening, content).percent();
    if let Some(target) = lineup.foes_of(attacker.entity).next().filter(|_| share.is_positive()) {
        agenda.reached.push(target);
        agenda.steps.push(Step::Strike(attacker.strike(Source::Opening, share, content, dice), target));
    }
}

/// At the enemy in front, or at the first that bears what the attacker preys on. The next in line may be cleaved.
fn aim_basic_attack(strike: Strike, lineup: &Lineup, agenda: &mut Agenda, content: &Content, all: &Query<Attacker>) {
    let prey = lineup.get(strike.by).identity.mob(content).and_then(|mob| mob.preys_on).and_then(|status| {
        lineup.foes_of(strike.by).position(|foe| all.get(foe).is_ok_and(|foe| foe.statuses.has(status)))
    });
    let mut foes = lineup.foes_of(strike.by).skip(prey.unwrap_or(0));
    let Some(target) = foes.next() else { return };
    agenda.reached.push(target);
    agenda.do_next(|steps| {
        steps.push(Step::Strike(strike, target));
        if let Some(behind) = foes.next() {
            steps.push(Step::Cleave(strike, behind));
        }
    });
}

fn targets_of(ability: &Ability, caster: Entity, lineup: &Lineup, all: &Query<Attacker>, content: &Content) -> Group {
    match ability.targets {
        Targets::Mend => {
            [foe_hurt_by_healing(caster, ability, lineup, content).unwrap_or(caster)].into_iter().collect()
        }
        others => lineup.reached_by(others, caster, |one| all.get(one).ok().map(|one| one.health.percent())),
    }
}

fn aim_ability(
    (id, cause): (Id<Ability>, Cause),
    attacker: &AttackerItem,
    targets: Group,
    lineup: &Lineup,
    agenda: &mut Agenda,
    content: &Content,
    dice: &mut Dice,
) {
    let ability = &content.abilities[id];
    let caster = attacker.entity;
    let is_friendly = targets.contains(&caster) || ability.targets == Targets::Weakest;
    let mob = lineup.get(caster).identity.mob(content);
    let scale = mob.map_or(Dec::ONE, |mob| if is_friendly { mob.guard } else { mob.potency });
    let hits = ability.multiplier.is_positive();
    let multiplier = if hits { ability.multiplier } else { Dec::ONE };

    let mut strike = attacker.strike(Source::Ability(id), multiplier, content, dice);
    strike.power.scale = scale;
    strike.cause = cause;
    strike.crit &= !is_friendly;
    if ability.spell {
        strike.damage_type = DamageType::Magic;
    }
    agenda.reached.extend_from_slice(&targets);
    agenda.do_next(|steps| {
        for &target in &targets {
            if hits {
                steps.push(Step::Strike(strike, target));
            } else {
                let occasion = Occasion::new(strike, target, strike.power.total(), Dec::ZERO);
                occasion.queue(Owner::Ability(id), &ability.effects, steps);
            }
        }
        attacker.triggers.queue(|moment| moment == Moment::Ability, Prompt::new(caster, cause), steps);
    });
}

/// The opponent in front of `caster`, if it is one that `ability` hurts instead of restoring.
pub fn foe_hurt_by_healing(caster: Entity, ability: &Ability, lineup: &Lineup, content: &Content) -> Option<Entity> {
    let target = lineup.foes_of(caster).next()?;
    let types = lineup.get(target).identity.types(content);
    let is_restored = ability.elements.keys().any(|&element| hit::restores(content, element, types));
    (!ability.elements.is_empty() && !is_restored).then_some(target)
}
