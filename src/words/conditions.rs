//! Conditions in words.

use crate::content::Content;
use crate::content::defs::Condition;

/// A lower-case clause, such as "the target is Burning".
pub fn condition(which: &Condition, content: &Content) -> String {
    clause(which, true, content)
}

fn clause(which: &Condition, holds: bool, content: &Content) -> String {
    let (is, has) = if holds { ("is", "has") } else { ("is not", "lacks") };
    let either = |yes: &str, no: &str| if holds { yes } else { no }.to_owned();
    match which {
        Condition::Always => either("always", "never"),
        Condition::AgainstBosses => either("against a boss", "against no boss"),
        Condition::AgainstPacks => either("against a pack", "against one enemy"),
        Condition::HealthBelow(percent) => format!("health {is} below {percent}%"),
        Condition::Has(status) => format!("{} {}", either("bearing", "without"), content.name(*status)),
        Condition::Stacks(status, least) => {
            format!("{} {least} × {}", either("bearing", "short of"), content.name(*status))
        }
        Condition::Shielded => either("shielded", "unshielded"),
        Condition::TargetHas(status) => format!("the target {has} {}", content.name(*status)),
        Condition::TargetStacks(status, least) => format!("the target {has} {least} × {}", content.name(*status)),
        Condition::TargetHealthBelow(percent) => format!("the target's health {is} below {percent}%"),
        Condition::TargetIs(kind) => format!("the target {is} {}", content.name(*kind)),
        Condition::TargetShielded => format!("the target {is} shielded"),
        Condition::FoeWindingUp => either("an enemy is winding up", "no enemy is winding up"),
        Condition::InRoom(room) => format!("the room {is} {}", content.name(*room)),
        Condition::Night => either("it is night", "it is day"),
        Condition::AllyStanding => either("an ally stands", "no ally stands"),
        Condition::PartyBelow(percent) => {
            format!("{} in the party is below {percent}% health", either("someone", "nobody"))
        }
        Condition::Not(inner) => clause(inner, !holds, content),
        Condition::All(parts) | Condition::Any(parts) => {
            let joint = if matches!(which, Condition::All(_)) == holds { " and " } else { " or " };
            let part = |part: &Condition| {
                let text = clause(part, holds, content);
                if part.parts().len() > 1 { format!("({text})") } else { text }
            };
            parts.iter().map(part).collect::<Vec<_>>().join(joint)
        }
    }
}
