//! Turns a chosen action into strikes and effects at particular targets.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::actions::{ActionChosen, Choice};
use super::agenda::{Agenda, Step};
use super::effects::Occasion;
use super::hits::Strike;
use super::lineup::{Group, Lineup};
use super::{Power, Source, Stats, Statuses};
use crate::content::defs::{Ability, DamageType, Stat, Targets};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::rules::hit;
use crate::sim::{Beat, Dice, GameContent, Journal};

/// The parts of a combatant that set the power of its strikes.
#[derive(QueryData)]
pub struct Attacker {
    entity: Entity,
    stats: &'static Stats,
    statuses: &'static Statuses,
    damage_type: &'static DamageType,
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
        }
    }
}

/// Finds the targets of the chosen action, and puts a step on the agenda for each.
pub fn aim(
    mut chosen: MessageReader<ActionChosen>,
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    lineup: Res<Lineup>,
    mut dice: ResMut<Dice>,
    mut journal: Journal,
    attackers: Query<Attacker>,
) -> Result {
    // A cleave waits for the first hit, whose effects can change it.
    if let Some(Step::Cleave(first, target)) = agenda.steps.pop_if(|step| matches!(step, Step::Cleave(..))) {
        let share = attackers.get(first.by)?.stat(Stat::Cleave, &content).percent();
        if share.is_positive() {
            let cleave = Strike { source: Source::Cleave, power: Power::new(first.power.total(), share), ..first };
            agenda.steps.push(Step::Strike(cleave, target));
        }
    }
    for &ActionChosen { by, choice } in chosen.read() {
        let attacker = attackers.get(by)?;
        agenda.reached.clear();
        match choice {
            Choice::OpeningShot => aim_opening_shot(&attacker, &lineup, &mut agenda, &content, &mut dice),
            Choice::BasicAttack => aim_basic_attack(&attacker, &lineup, &mut agenda, &content, &mut dice),
            Choice::Ability(ability) => {
                journal.show(|| Beat::Cast { by: lineup.get(by).identity, ability });
                aim_ability(ability, &attacker, &lineup, &mut agenda, &content, &mut dice);
            }
        }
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

fn aim_basic_attack(attacker: &AttackerItem, lineup: &Lineup, agenda: &mut Agenda, content: &Content, dice: &mut Dice) {
    let mut foes = lineup.foes_of(attacker.entity);
    let Some(target) = foes.next() else { return };
    let strike = attacker.strike(Source::Attack, Dec::ONE, content, dice);
    agenda.reached.push(target);
    agenda.do_next(|steps| {
        steps.push(Step::Strike(strike, target));
        if let Some(behind) = foes.next() {
            steps.push(Step::Cleave(strike, behind));
        }
    });
}

fn aim_ability(
    id: Id<Ability>,
    attacker: &AttackerItem,
    lineup: &Lineup,
    agenda: &mut Agenda,
    content: &Content,
    dice: &mut Dice,
) {
    let ability = &content.abilities[id];
    let caster = attacker.entity;
    let targets: Group = match ability.targets {
        Targets::Foe => lineup.foes_of(caster).take(1).collect(),
        Targets::AllFoes => lineup.foes_of(caster).collect(),
        Targets::Caster => [caster].into_iter().collect(),
        Targets::Allies => lineup.allies_of(caster).collect(),
        Targets::Mend => {
            [foe_hurt_by_healing(caster, ability, lineup, content).unwrap_or(caster)].into_iter().collect()
        }
    };
    let is_friendly = targets.contains(&caster);
    let mob = lineup.get(caster).identity.mob(content);
    let scale = mob.map_or(Dec::ONE, |mob| if is_friendly { mob.guard } else { mob.potency });
    let hits = ability.multiplier.is_positive();
    let multiplier = if hits { ability.multiplier } else { Dec::ONE };

    let mut strike = attacker.strike(Source::Ability(id), multiplier, content, dice);
    strike.power.scale = scale;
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
                let occasion = Occasion { strike, target, strength: strike.power.total(), dealt: Dec::ZERO };
                occasion.queue(&ability.effects, steps);
            }
        }
    });
}

/// The opponent in front of `caster`, if it is one that `ability` hurts instead of restoring.
pub fn foe_hurt_by_healing(caster: Entity, ability: &Ability, lineup: &Lineup, content: &Content) -> Option<Entity> {
    let target = lineup.foes_of(caster).next()?;
    let types = lineup.get(target).identity.types(content);
    let is_restored = ability.elements.keys().any(|&element| hit::restores(content, element, types));
    (!ability.elements.is_empty() && !is_restored).then_some(target)
}
