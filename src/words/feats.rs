//! What opens an option, and what a feat opens.

use super::numbers::{counted, listed};
use crate::content::Content;
use crate::content::defs::Feat;
use crate::sim::records::Unlock;

/// As an order, such as "clear floor 30 of the Deep".
fn feat(feat: Feat, content: &Content) -> String {
    match feat {
        Feat::Level(level) => format!("reach level {level}"),
        Feat::Rank(rank) => format!("reach prestige {rank}"),
        Feat::Kills(count) => format!("kill {}", counted(count, "enemy", "enemies")),
        Feat::Deaths(count) => format!("lose {}", counted(count, "fight", "fights")),
        Feat::Bosses(count) => format!("beat {}", counted(count, "boss", "bosses")),
        Feat::Slain(mob, count) => format!("kill {} {}", content.name(mob), counted(count, "time", "times")),
        Feat::Species(count) => format!("kill {} of mob", counted(count, "kind", "kinds")),
        Feat::Reached(zone) => format!("reach {}", content.name(zone)),
        Feat::DungeonsFound(count) => format!("find {}", counted(count, "dungeon", "dungeons")),
        Feat::Dungeons(count) => format!("clear {}", counted(count, "dungeon", "dungeons")),
        Feat::Items(count) => format!("find {}", counted(count, "item", "items")),
        Feat::NamedItems(count) => format!("find {}", counted(count, "named item", "named items")),
        Feat::Relics(count) => format!("earn {}", counted(count, "relic", "relics")),
        Feat::Salvaged(count) => format!("salvage {}", counted(count, "item", "items")),
        Feat::Forged(count) => format!("use the forge {}", counted(count, "time", "times")),
        Feat::Perks(count) => format!("buy {}", counted(count, "perk level", "perk levels")),
        Feat::Challenges(count) => format!("complete {}", counted(count, "challenge", "challenges")),
        Feat::Cycle(cycle) => format!("reach cycle {cycle}"),
        Feat::Hit(damage) => format!("deal {damage} in one hit"),
        Feat::Triggered(which, count) => format!("set off {} {}", content.name(which), counted(count, "time", "times")),
        Feat::Hours(count) => format!("play for {}", counted(count, "hour", "hours")),
        Feat::Floor(floor) => format!("clear floor {floor} of the Deep"),
        Feat::Generation(generation) => format!("reach generation {generation}"),
        Feat::Campaigns(count) => format!("clear the campaign in {}", counted(count, "life", "lives")),
        Feat::Completed(challenge) => format!("complete the challenge {}", content.name(challenge)),
        Feat::Kept(vow) => format!("keep the vow {}", content.name(vow)),
        Feat::Vows(count) => format!("keep {}", counted(count, "vow", "vows")),
    }
}

/// A sentence, such as "To open it, clear floor 30 of the Deep."
pub fn to_open(after: &[Feat], content: &Content) -> String {
    format!("To open it, {}.", after.iter().map(|&one| feat(one, content)).collect::<Vec<_>>().join(" and "))
}

/// All that waits for `feat`, as in "the boon Kindling, the vow Steel". `None` if nothing does.
pub fn opened_by(feat: Feat, content: &Content) -> Option<String> {
    let name = |(unlock, _): (Unlock, _)| match unlock {
        Unlock::Ability(id) => format!("the ability {}", content.name(id)),
        Unlock::Boon(id) => format!("the boon {}", content.name(id)),
        Unlock::Challenge(id) => format!("the challenge {}", content.name(id)),
        Unlock::Vow(id) => format!("the vow {}", content.name(id)),
    };
    let mut opened = Unlock::all(content).filter(|(_, after)| after.contains(&feat)).peekable();
    opened.peek().is_some().then(|| listed(opened.map(name)))
}
