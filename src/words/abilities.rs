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
            format!("{share}% {}", content.name(element))
        }
    };
    elements.iter().map(part).collect::<Vec<_>>().join(", ")
}

/// Their names, in order.
pub fn ability_names(slots: &[Slotted], content: &Content) -> String {
    listed(slots.iter().map(|slot| content.name(slot.ability).to_owned()))
}

/// Its power, effects and cooldown on one line.
pub fn ability_summary(ability: &Ability, content: &Content) -> String {
    let targets = match ability.targets {
        Targets::Foe => "",
        Targets::AllFoes => " to every enemy",
        Targets::Caster => " to the caster",
        Targets::Allies => " to every ally",
        Targets::Weakest => " to the most hurt in the party",
        Targets::Mend => " to the caster, or to an enemy that healing hurts",
    };
    let elements = if ability.elements.is_empty() {
        "weapon damage".to_owned()
    } else {
        format!("as {}", shares(&ability.elements, content))
    };
    let power = ability.multiplier.is_positive().then(|| format!("×{} {elements}{targets}", ability.multiplier));
    let effects = ability.effects.iter().map(|which| effect(which, content));
    let cooldown = ability.cooldown.is_positive().then(|| format!("every {} s", ability.cooldown));
    let wind_up = ability.wind_up.is_positive().then(|| format!("after a wind-up of {} s", ability.wind_up));
    power.into_iter().chain(effects).chain(wind_up).chain(cooldown).collect::<Vec<_>>().join(" · ")
}

/// What it does, a line each, without its description.
pub fn status_rules(status: &Status, content: &Content) -> Vec<String> {
    let mut lines = bonus_lines(&status.bonus, content, NumberFormat::Short);
    if let Some(tick) = &status.tick {
        let harm = |element| format!("{}% of the hit that caused it, as {}", tick.damage, content.name(element));
        let healing = tick.heal.is_positive().then(|| format!("Heals {}% of health", tick.heal));
        lines.extend(
            tick.element.map(harm).into_iter().chain(healing).map(|what| format!("{what}, every {} s", tick.every)),
        );
    }
    lines.extend(status.shield.is_positive().then(|| format!("A shield worth {}% of health", status.shield)));
    lines.extend(status.holds.then(|| "Holds the attack timer".to_owned()));
    lines.extend((status.max_stacks > 1).then(|| format!("Stacks up to {} times", status.max_stacks)));
    lines.extend(status.broken_by.iter().map(|&element| format!("Broken by {}", content.name(element))));
    lines
}
