//! Abilities and statuses in words.

use super::effects::effect;
use super::numbers::{NumberFormat, listed};
use super::stats::bonus_lines;
use crate::content::Content;
use crate::content::defs::{Ability, ByElement, Status, Targets};
use crate::decimal::Dec;
use crate::sim::build::Slotted;

/// As in "60% Fire, 40% Earth". A whole share is the element's name alone.
pub fn shares(elements: &ByElement, content: &Content) -> String {
    let part = |&(element, share): &(_, Dec)| {
        if share == Dec::HUNDRED {
            content.name(element).to_owned()
        } else {
            trc!("a share of some damage", "{percent}% {element}", percent = share, element = content.name(element))
        }
    };
    elements.iter().map(part).collect::<Vec<_>>().join(", ")
}

/// Their names, in order.
pub fn ability_names(slots: &[Slotted], content: &Content) -> String {
    listed(slots.iter().map(|slot| content.name(slot.ability).to_owned()))
}

/// How hard it hits, with what, and whom.
fn power(ability: &Ability, content: &Content) -> String {
    let multiplier = ability.multiplier;
    let power = if ability.elements.is_empty() {
        trc!("an ability's power", "×{multiplier} weapon damage", multiplier)
    } else {
        let elements = shares(&ability.elements, content);
        trc!("an ability's power", "×{multiplier} as {elements}", multiplier, elements)
    };
    match ability.targets {
        Targets::Foe => power,
        Targets::AllFoes => tr!("{power} to every enemy", power),
        Targets::Caster => tr!("{power} to the caster", power),
        Targets::Allies => tr!("{power} to every ally", power),
        Targets::Weakest => tr!("{power} to the most hurt in the party", power),
        Targets::Mend => tr!("{power} to the caster, or to an enemy that healing hurts", power),
    }
}

/// Its power, effects and cooldown on one line.
pub fn ability_summary(ability: &Ability, content: &Content) -> String {
    let power = ability.multiplier.is_positive().then(|| power(ability, content));
    let effects = ability.effects.iter().map(|which| effect(which, content));
    let cooldown = ability.cooldown.is_positive().then(|| tr!("every {seconds} s", seconds = ability.cooldown));
    let wind_up =
        ability.wind_up.is_positive().then(|| tr!("after a wind-up of {seconds} s", seconds = ability.wind_up));
    power.into_iter().chain(effects).chain(wind_up).chain(cooldown).collect::<Vec<_>>().join(" · ")
}

/// What it does, a line each, without its description.
pub fn status_rules(status: &Status, content: &Content) -> Vec<String> {
    let mut lines = bonus_lines(&status.bonus, content, NumberFormat::Short);
    if let Some(tick) = &status.tick {
        let seconds = tick.every;
        if let Some(element) = tick.element {
            let (percent, element) = (tick.damage, content.name(element));
            lines.push(tr!(
                "{percent}% of the hit that caused it, as {element}, every {seconds} s",
                percent,
                element,
                seconds
            ));
        }
        if tick.heal.is_positive() {
            lines.push(tr!("Heals {percent}% of health, every {seconds} s", percent = tick.heal, seconds));
        }
    }
    if status.shield.is_positive() {
        lines.push(tr!("A shield worth {percent}% of health", percent = status.shield));
    }
    if status.holds {
        lines.push(tr!("Holds the attack timer"));
    }
    if status.max_stacks > 1 {
        lines.push(trn!(status.max_stacks, "Stacks up to {count} time", "Stacks up to {count} times"));
    }
    lines.extend(status.broken_by.iter().map(|&element| tr!("Broken by {element}", element = content.name(element))));
    lines
}
