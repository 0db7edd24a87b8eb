//! Effects in words.

use crate::content::Content;
use crate::content::defs::{Effect, Targets};

/// A lower-case phrase, such as "applies Burning".
pub fn effect(which: &Effect, content: &Content) -> String {
    match *which {
        Effect::Apply(status) => trc!("effect, as a verb phrase", "applies {status}", status = content.name(status)),
        Effect::Gain(status) => trc!("effect, as a verb phrase", "gains {status}", status = content.name(status)),
        Effect::Remove(status) => trc!("effect, as a verb phrase", "ends {status}", status = content.name(status)),
        Effect::Extend(status, seconds) => trc!(
            "effect, as a verb phrase",
            "makes {status} last {seconds} s longer",
            status = content.name(status),
            seconds
        ),
        Effect::Cleanse => trc!("effect, as a verb phrase", "ends harmful statuses"),
        Effect::Heal(percent) => trc!("effect, as a verb phrase", "heals {percent}% of health", percent),
        Effect::Drain(percent) => trc!("effect, as a verb phrase", "drains {percent}% of the damage", percent),
        Effect::Spread(status) => trc!("effect, as a verb phrase", "spreads {status}", status = content.name(status)),
        Effect::Chain(element, status) => {
            let (element, status) = (content.name(element), content.name(status));
            trc!("effect, as a verb phrase", "{element} jumps along {status} neighbours", element, status)
        }
        Effect::Flood(element) => {
            trc!("effect, as a verb phrase", "{element} reaches everyone else", element = content.name(element))
        }
        Effect::Strike(percent) => trc!("effect, as a verb phrase", "strikes for {percent}% damage", percent),
        Effect::Burst(element, percent) => trc!(
            "effect, as a verb phrase",
            "deals {percent}% damage as {element}",
            percent,
            element = content.name(element)
        ),
        Effect::Echo(element, percent) => trc!(
            "effect, as a verb phrase",
            "echoes {percent}% of it as {element}",
            percent,
            element = content.name(element)
        ),
        Effect::Hasten(seconds) => trc!("effect, as a verb phrase", "takes {seconds} s off every cooldown", seconds),
        Effect::Interrupt => trc!("effect, as a verb phrase", "interrupts a wind-up"),
        Effect::Summon(mob, number) => {
            trc!("effect, as a verb phrase", "summons {number} × {mob}", number, mob = content.name(mob))
        }
        Effect::Ally(mob) => trc!("effect, as a verb phrase", "calls {mob}", mob = content.name(mob)),
        Effect::Guard(mob) => {
            trc!("effect, as a verb phrase", "calls {mob} to stand in front", mob = content.name(mob))
        }
        Effect::Cast(ability) => trc!("effect, as a verb phrase", "casts {ability}", ability = content.name(ability)),
        Effect::Chance(percent, ref inner) => {
            trc!("effect, as a verb phrase", "{effect} ({percent}% chance)", effect = effect(inner, content), percent)
        }
        Effect::Consume(status, ref inner) | Effect::Spend(status, ref inner) => {
            let stacks = content.statuses.get(status).is_some_and(|status| status.max_stacks > 1);
            let (status, mut effect) = (content.name(status), effect(inner, content));
            if stacks && counts_stacks(inner) {
                effect = trc!("effect, as a verb phrase", "{effect} for each stack", effect);
            }
            if matches!(which, Effect::Spend(..)) {
                trc!("effect, as a verb phrase", "spends {status} and {effect}", status, effect)
            } else {
                trc!("effect, as a verb phrase", "uses up the target's {status} and {effect}", status, effect)
            }
        }
        Effect::To(targets, ref inner) => aimed(inner, targets, content),
    }
}

fn counts_stacks(which: &Effect) -> bool {
    use Effect::*;
    matches!(which.unwrapped(), (Heal(_) | Drain(_) | Strike(_) | Burst(..) | Echo(..) | Hasten(_), _))
}

fn aimed(which: &Effect, targets: Targets, content: &Content) -> String {
    let effect = effect(which, content);
    match (which, targets) {
        (Effect::Heal(percent), Targets::Caster | Targets::Mend) => {
            trc!("effect, as a verb phrase", "regains {percent}% of health", percent)
        }
        (Effect::Cleanse, Targets::Caster | Targets::Mend) => {
            trc!("effect, as a verb phrase", "sheds harmful statuses")
        }
        (Effect::Apply(_) | Effect::Burst(..) | Effect::Echo(..), _) => match targets {
            Targets::Foe => tr!("{effect} to the enemy in front", effect),
            Targets::AllFoes => tr!("{effect} to every enemy", effect),
            Targets::Caster | Targets::Mend => tr!("{effect} to self", effect),
            Targets::Allies => tr!("{effect} to self and allies", effect),
            Targets::Weakest => tr!("{effect} to the most hurt in the party", effect),
        },
        (_, Targets::Foe) => tr!("{effect}, on the enemy in front", effect),
        (_, Targets::AllFoes) => tr!("{effect}, on every enemy", effect),
        (_, Targets::Caster | Targets::Mend) => tr!("{effect}, on self", effect),
        (_, Targets::Allies) => tr!("{effect}, on self and allies", effect),
        (_, Targets::Weakest) => tr!("{effect}, on the most hurt in the party", effect),
    }
}
