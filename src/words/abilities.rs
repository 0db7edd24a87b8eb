//! Abilities, statuses and their effects in words.

use super::numbers::{NumberFormat, listed};
use super::stats::bonus_lines;
use crate::content::Content;
use crate::content::defs::{Ability, ByElement, Condition, Effect, Status, Targets};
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

/// When a slotted ability is used, as the list of choices puts it.
pub fn condition(condition: Condition, content: &Content) -> String {
    match condition {
        Condition::Always => "Always".to_owned(),
        Condition::AgainstBosses => "Against bosses".to_owned(),
        Condition::AgainstPacks => "Against packs".to_owned(),
        Condition::HealthBelow(share) => format!("Health below {share}%"),
        Condition::TargetHas(status) => format!("Target is {}", content.name(status)),
    }
}

/// A lower-case phrase, such as "applies Burning".
pub fn effect(which: &Effect, content: &Content) -> String {
    match which {
        Effect::Apply(status) => format!("applies {}", content.name(*status)),
        Effect::Gain(status) => format!("gains {}", content.name(*status)),
        Effect::Remove(status) => format!("ends {}", content.name(*status)),
        Effect::Cleanse => "ends harmful statuses".to_owned(),
        Effect::Heal(share) => format!("heals {share}% of health"),
        Effect::Drain(share) => format!("drains {share}% of the damage"),
        Effect::Spread(status) => format!("spreads {}", content.name(*status)),
        Effect::Chain(element, status) => {
            format!("{} jumps along {} neighbours", content.name(*element), content.name(*status))
        }
        Effect::Flood(element) => format!("{} reaches everyone else", content.name(*element)),
        Effect::Summon(mob, count) => format!("summons {count} × {}", content.name(*mob)),
        Effect::Cast(ability) => format!("casts {}", content.name(*ability)),
        Effect::Chance(chance, inner) => format!("{} ({chance}% chance)", effect(inner, content)),
    }
}

/// Its power, effects and cooldown on one line.
pub fn ability_summary(ability: &Ability, content: &Content) -> String {
    let targets = match ability.targets {
        Targets::Foe => "",
        Targets::AllFoes => " to every enemy",
        Targets::Caster => " to the caster",
        Targets::Allies => " to every ally",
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
    power.into_iter().chain(effects).chain(cooldown).collect::<Vec<_>>().join(" · ")
}

/// Its description, bonuses, damage over time and what breaks it.
pub fn status_lines(status: &Status, content: &Content) -> Vec<String> {
    let tick = status.tick.as_ref().and_then(|tick| {
        Some(format!(
            "{}% of the hit that caused it, as {}, every {} s",
            tick.damage,
            content.name(tick.element?),
            tick.every
        ))
    });
    let breakers = status.broken_by.iter().map(|&element| format!("Broken by {}", content.name(element)));
    [status.description.clone()]
        .into_iter()
        .chain(bonus_lines(&status.bonus, content, NumberFormat::Short))
        .chain(tick)
        .chain(breakers)
        .collect()
}
