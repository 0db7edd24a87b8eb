//! Conditions in words.

use crate::content::Content;
use crate::content::defs::Condition;

/// A lower-case clause, such as "the target is Burning".
pub fn condition(which: &Condition, content: &Content) -> String {
    clause(which, true, content)
}

fn clause(which: &Condition, holds: bool, content: &Content) -> String {
    match (which, holds) {
        (Condition::Always, true) => trc!("condition, after if", "always"),
        (Condition::Always, false) => trc!("condition, after if", "never"),
        (Condition::AgainstBosses, true) => trc!("condition, after if", "against a boss"),
        (Condition::AgainstBosses, false) => trc!("condition, after if", "against no boss"),
        (Condition::AgainstPacks, true) => trc!("condition, after if", "against a pack"),
        (Condition::AgainstPacks, false) => trc!("condition, after if", "against one enemy"),
        (Condition::HealthBelow(percent), true) => trc!("condition, after if", "health is below {percent}%", percent),
        (Condition::HealthBelow(percent), false) => {
            trc!("condition, after if", "health is not below {percent}%", percent)
        }
        (Condition::Has(id), true) => trc!("condition, after if", "bearing {status}", status = content.name(*id)),
        (Condition::Has(id), false) => trc!("condition, after if", "without {status}", status = content.name(*id)),
        (Condition::Stacks(id, stacks), true) => {
            trc!("condition, after if", "bearing {stacks} × {status}", stacks, status = content.name(*id))
        }
        (Condition::Stacks(id, stacks), false) => {
            trc!("condition, after if", "short of {stacks} × {status}", stacks, status = content.name(*id))
        }
        (Condition::Shielded, true) => trc!("condition, after if", "shielded"),
        (Condition::Shielded, false) => trc!("condition, after if", "unshielded"),
        (Condition::TargetHas(id), true) => {
            trc!("condition, after if", "the target has {status}", status = content.name(*id))
        }
        (Condition::TargetHas(id), false) => {
            trc!("condition, after if", "the target lacks {status}", status = content.name(*id))
        }
        (Condition::TargetStacks(id, stacks), true) => {
            trc!("condition, after if", "the target has {stacks} × {status}", stacks, status = content.name(*id))
        }
        (Condition::TargetStacks(id, stacks), false) => {
            trc!("condition, after if", "the target lacks {stacks} × {status}", stacks, status = content.name(*id))
        }
        (Condition::TargetHealthBelow(percent), true) => {
            trc!("condition, after if", "the target's health is below {percent}%", percent)
        }
        (Condition::TargetHealthBelow(percent), false) => {
            trc!("condition, after if", "the target's health is not below {percent}%", percent)
        }
        (Condition::TargetIs(id), true) => {
            trc!("condition, after if", "the target is {creature_type}", creature_type = content.name(*id))
        }
        (Condition::TargetIs(id), false) => {
            trc!("condition, after if", "the target is not {creature_type}", creature_type = content.name(*id))
        }
        (Condition::TargetShielded, true) => trc!("condition, after if", "the target is shielded"),
        (Condition::TargetShielded, false) => trc!("condition, after if", "the target is not shielded"),
        (Condition::FoeWindingUp, true) => trc!("condition, after if", "an enemy is winding up"),
        (Condition::FoeWindingUp, false) => trc!("condition, after if", "no enemy is winding up"),
        (Condition::InRoom(id), true) => trc!("condition, after if", "the room is {room}", room = content.name(*id)),
        (Condition::InRoom(id), false) => {
            trc!("condition, after if", "the room is not {room}", room = content.name(*id))
        }
        (Condition::Night, true) => trc!("condition, after if", "it is night"),
        (Condition::Night, false) => trc!("condition, after if", "it is day"),
        (Condition::AllyStanding, true) => trc!("condition, after if", "an ally stands"),
        (Condition::AllyStanding, false) => trc!("condition, after if", "no ally stands"),
        (Condition::PartyBelow(percent), true) => {
            trc!("condition, after if", "someone in the party is below {percent}% health", percent)
        }
        (Condition::PartyBelow(percent), false) => {
            trc!("condition, after if", "nobody in the party is below {percent}% health", percent)
        }
        (Condition::Not(inner), _) => clause(inner, !holds, content),
        (Condition::All(parts), true) | (Condition::Any(parts), false) => {
            joined(parts, holds, content, |first, second| trc!("two conditions", "{first} and {second}", first, second))
        }
        (Condition::Any(parts), true) | (Condition::All(parts), false) => {
            joined(parts, holds, content, |first, second| trc!("two conditions", "{first} or {second}", first, second))
        }
    }
}

fn joined(parts: &[Condition], holds: bool, content: &Content, join: fn(String, String) -> String) -> String {
    let part = |part: &Condition| {
        let text = clause(part, holds, content);
        if part.parts().len() > 1 { format!("({text})") } else { text }
    };
    parts.iter().map(part).reduce(join).unwrap_or_default()
}
