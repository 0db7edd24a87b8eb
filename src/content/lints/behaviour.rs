//! Abilities, triggers and effects that will not do what their writer meant.

use super::Lint;
use super::unused::{self, Uses};
use crate::content::Content;
use crate::content::defs::{Ability, Condition, Effect, Moment, Targets, Trigger};
use crate::content::field::Trail;
use crate::decimal::Dec;

pub fn lint_ability(ability: &Ability, is_for_heroes: bool, content: &Content, trail: &mut Trail) {
    if ability.multiplier.is_zero() && !ability.elements.is_empty() {
        trail.within("multiplier", |trail| {
            trail.warn(Lint::ZeroStat, "is 0 or missing, so the ability's elements never hit")
        });
    }
    trail.within("chance", |trail| lint_chance(ability.chance, trail));
    trail.within("when", |trail| lint_condition(&ability.when, content, trail));
    let is_aimed_at_foes = matches!(ability.targets, Targets::Foe | Targets::AllFoes);
    if is_aimed_at_foes && helps_the_target(&ability.effects, content) {
        let message = "is the foe, whom the ability then shields or heals; write `targets: Caster`, or use `Gain`";
        trail.within("targets", |trail| trail.warn(Lint::WrongSide, message));
    }
    trail.within("effects", |trail| lint_effects(&ability.effects, is_for_heroes.then_some(true), content, trail));
}

pub fn lint_triggers(
    triggers: &[Trigger],
    is_for_heroes: Option<bool>,
    uses: &Uses,
    content: &Content,
    trail: &mut Trail,
) {
    for trigger in triggers {
        if trigger.chance.is_zero() || !unused::can_come(trigger.on, uses) {
            trail.warn(
                Lint::NeverFires,
                "has one that can never fire: its `chance` is 0, or nothing brings about its moment",
            );
        }
        if trigger.on == Moment::Start && trigger.every > 1 {
            let message = "has one with `every` that waits for the start; for a timer, write such as `on: Every(2)`";
            trail.warn(Lint::NeverFires, message);
        }
        let has_nothing_to_echo = matches!(trigger.on, Moment::Start | Moment::Every(_) | Moment::WindUp);
        if has_nothing_to_echo && trigger.effects.iter().any(|effect| matches!(effect.unwrapped().0, Effect::Echo(..)))
        {
            trail.warn(Lint::DoesNothing, "has an `Echo` at a moment with no damage or healing to echo; use `Burst`");
        }
        let may_be_about_a_friend = matches!(trigger.on, Moment::Healed | Moment::Overhealed | Moment::Applies(_));
        if !may_be_about_a_friend && helps_the_target(&trigger.effects, content) {
            trail.warn(Lint::WrongSide, "has one that shields or heals the foe; write `To(Caster, ..)`, or use `Gain`");
        }
        lint_condition(&trigger.when, content, trail);
        lint_chance(trigger.chance, trail);
        lint_effects(&trigger.effects, is_for_heroes, content, trail);
    }
}

/// `is_for_heroes` is `None` for effects that either side may have.
pub fn lint_effects(effects: &[Effect], is_for_heroes: Option<bool>, content: &Content, trail: &mut Trail) {
    for effect in effects {
        if let Effect::Chance(chance, _) = effect {
            lint_chance(*chance, trail);
        }
        match effect.unwrapped() {
            (Effect::Summon(..), _) if is_for_heroes == Some(true) => {
                trail.warn(Lint::WrongSide, "`Summon` works only for enemies, and does nothing for a hero; use `Ally` or `Guard`");
            }
            (Effect::Ally(_) | Effect::Guard(_), _) if is_for_heroes == Some(false) => {
                trail.warn(Lint::WrongSide, "`Ally` and `Guard` work only for the hero; an enemy uses `Summon`");
            }
            (Effect::Cast(id), _) if has_limits(&content.abilities[*id]) => trail.warn(Lint::IgnoredField, format!(
                "`Cast` uses \"{id}\" every time, whatever its `cooldown`, `when` and `chance`; wrap it in `Chance` to make it rarer"
            )),
            (Effect::Burst(_, percent) | Effect::Echo(_, percent) | Effect::Strike(percent), _)
                if percent.is_positive() && *percent < Dec::ONE =>
            {
                let meant = *percent * Dec::HUNDRED;
                trail.warn(Lint::LooksLikeFraction, format!("deals {percent}% of the damage; write {meant} for {meant}%"));
            }
            _ => {}
        }
    }
}

fn helps_the_target(effects: &[Effect], content: &Content) -> bool {
    let is_for_the_target = |effect: &&Effect| !effect.layers().any(|layer| matches!(layer, Effect::To(..)));
    effects.iter().filter(is_for_the_target).any(|effect| match effect.unwrapped().0 {
        Effect::Apply(status) => content.statuses[*status].shield.is_positive(),
        Effect::Heal(_) => true,
        _ => false,
    })
}

fn lint_condition(condition: &Condition, content: &Content, trail: &mut Trail) {
    for part in condition.parts() {
        if let &(Condition::Stacks(status, stacks) | Condition::TargetStacks(status, stacks)) = part
            && stacks > content.statuses[status].max_stacks
        {
            let message = format!("waits for {stacks} stacks of \"{status}\", which is more than its `max_stacks`");
            trail.warn(Lint::NeverFires, message);
        }
    }
}

fn has_limits(ability: &Ability) -> bool {
    ability.cooldown.is_positive() || ability.when != Condition::Always || ability.chance < Dec::HUNDRED
}

fn lint_chance(chance: Dec, trail: &mut Trail) {
    if chance.is_positive() && chance < Dec::ONE {
        let meant = chance * Dec::HUNDRED;
        trail.warn(
            Lint::LooksLikeFraction,
            format!("a chance is a percentage, so this is {chance}%; write {meant} for {meant}%"),
        );
    }
}
