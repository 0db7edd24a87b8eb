//! Effects in words.

use crate::content::Content;
use crate::content::defs::{Effect, Targets};

/// A lower-case phrase, such as "applies Burning".
pub fn effect(which: &Effect, content: &Content) -> String {
    match *which {
        Effect::Apply(status) => format!("applies {}", content.name(status)),
        Effect::Gain(status) => format!("gains {}", content.name(status)),
        Effect::Remove(status) => format!("ends {}", content.name(status)),
        Effect::Extend(status, seconds) => format!("makes {} last {seconds} s longer", content.name(status)),
        Effect::Cleanse => "ends harmful statuses".to_owned(),
        Effect::Heal(share) => format!("heals {share}% of health"),
        Effect::Drain(share) => format!("drains {share}% of the damage"),
        Effect::Spread(status) => format!("spreads {}", content.name(status)),
        Effect::Chain(element, status) => {
            format!("{} jumps along {} neighbours", content.name(element), content.name(status))
        }
        Effect::Flood(element) => format!("{} reaches everyone else", content.name(element)),
        Effect::Strike(share) => format!("strikes for {share}% damage"),
        Effect::Burst(element, share) => format!("deals {share}% damage as {}", content.name(element)),
        Effect::Echo(element, share) => format!("echoes {share}% of it as {}", content.name(element)),
        Effect::Hasten(seconds) => format!("takes {seconds} s off every cooldown"),
        Effect::Interrupt => "interrupts a wind-up".to_owned(),
        Effect::Summon(mob, count) => format!("summons {count} × {}", content.name(mob)),
        Effect::Ally(mob) => format!("calls {}", content.name(mob)),
        Effect::Guard(mob) => format!("calls {} to stand in front", content.name(mob)),
        Effect::Cast(ability) => format!("casts {}", content.name(ability)),
        Effect::Chance(chance, ref inner) => format!("{} ({chance}% chance)", effect(inner, content)),
        Effect::Consume(status, ref inner) | Effect::Spend(status, ref inner) => {
            let verb = if matches!(which, Effect::Spend(..)) { "spends" } else { "uses up the target's" };
            let stacks = content.statuses.get(status).is_some_and(|status| status.max_stacks > 1);
            let each = if stacks && counts_stacks(inner) { " for each stack" } else { "" };
            format!("{verb} {} and {}{each}", content.name(status), effect(inner, content))
        }
        Effect::To(targets, ref inner) => aimed(inner, targets, content),
    }
}

fn counts_stacks(which: &Effect) -> bool {
    use Effect::*;
    matches!(which.unwrapped(), (Heal(_) | Drain(_) | Strike(_) | Burst(..) | Echo(..) | Hasten(_), _))
}

fn aimed(which: &Effect, targets: Targets, content: &Content) -> String {
    let whom = match targets {
        Targets::Foe => "the enemy in front",
        Targets::AllFoes => "every enemy",
        Targets::Caster | Targets::Mend => "self",
        Targets::Allies => "self and allies",
        Targets::Weakest => "the most hurt in the party",
    };
    match (which, targets) {
        (Effect::Heal(share), Targets::Caster | Targets::Mend) => format!("regains {share}% of health"),
        (Effect::Cleanse, Targets::Caster | Targets::Mend) => "sheds harmful statuses".to_owned(),
        (Effect::Apply(_) | Effect::Burst(..) | Effect::Echo(..), _) => format!("{} to {whom}", effect(which, content)),
        _ => format!("{}, on {whom}", effect(which, content)),
    }
}
