//! What opens an option, and what a feat opens.

use super::numbers::listed;
use crate::content::Content;
use crate::content::defs::Feat;
use crate::sim::records::Unlock;

/// As an order, such as "clear floor 30 of the Deep".
fn feat(feat: Feat, content: &Content) -> String {
    match feat {
        Feat::Level(level) => trc!("feat, as an order", "reach level {level}", level),
        Feat::Rank(rank) => trc!("feat, as an order", "reach prestige {rank}", rank),
        Feat::Kills(count) => trn!(count, "kill {count} enemy", "kill {count} enemies"),
        Feat::Deaths(count) => trn!(count, "lose {count} fight", "lose {count} fights"),
        Feat::Bosses(count) => trn!(count, "beat {count} boss", "beat {count} bosses"),
        Feat::Slain(mob, count) => {
            trn!(count, "kill {mob} {count} time", "kill {mob} {count} times", mob = content.name(mob))
        }
        Feat::Species(count) => trn!(count, "kill {count} kind of mob", "kill {count} kinds of mob"),
        Feat::Reached(zone) => trc!("feat, as an order", "reach {zone}", zone = content.name(zone)),
        Feat::DungeonsFound(count) => trn!(count, "find {count} dungeon", "find {count} dungeons"),
        Feat::Dungeons(count) => trn!(count, "clear {count} dungeon", "clear {count} dungeons"),
        Feat::Items(count) => trn!(count, "find {count} item", "find {count} items"),
        Feat::NamedItems(count) => trn!(count, "find {count} named item", "find {count} named items"),
        Feat::Relics(count) => trn!(count, "earn {count} relic", "earn {count} relics"),
        Feat::Salvaged(count) => trn!(count, "salvage {count} item", "salvage {count} items"),
        Feat::Forged(count) => trn!(count, "use the forge {count} time", "use the forge {count} times"),
        Feat::Perks(count) => trn!(count, "buy {count} perk level", "buy {count} perk levels"),
        Feat::Challenges(count) => trn!(count, "complete {count} challenge", "complete {count} challenges"),
        Feat::Cycle(cycle) => trc!("feat, as an order", "reach cycle {cycle}", cycle),
        Feat::Hit(damage) => trc!("feat, as an order", "deal {damage} in one hit", damage),
        Feat::Triggered(which, count) => {
            let interaction = content.name(which);
            trn!(count, "set off {interaction} {count} time", "set off {interaction} {count} times", interaction)
        }
        Feat::Hours(count) => trn!(count, "play for {count} hour", "play for {count} hours"),
        Feat::Floor(floor) => trc!("feat, as an order", "clear floor {floor} of the Deep", floor),
        Feat::Generation(generation) => trc!("feat, as an order", "reach generation {generation}", generation),
        Feat::Campaigns(count) => {
            trn!(count, "clear the campaign in {count} life", "clear the campaign in {count} lives")
        }
        Feat::Completed(id) => {
            trc!("feat, as an order", "complete the challenge {challenge}", challenge = content.name(id))
        }
        Feat::Kept(vow) => trc!("feat, as an order", "keep the vow {vow}", vow = content.name(vow)),
        Feat::Vows(count) => trn!(count, "keep {count} vow", "keep {count} vows"),
    }
}

/// A sentence, such as "To open it, clear floor 30 of the Deep."
pub fn to_open(after: &[Feat], content: &Content) -> String {
    let both = |first: String, second: String| trc!("two feats", "{first} and {second}", first, second);
    let feats = after.iter().map(|&one| feat(one, content)).reduce(both).unwrap_or_default();
    tr!("To open it, {feats}.", feats)
}

/// All that waits for `feat`, as in "the boon Kindling, the vow Steel". `None` if nothing does.
pub fn opened_by(feat: Feat, content: &Content) -> Option<String> {
    let name = |(unlock, _): (Unlock, _)| match unlock {
        Unlock::Ability(id) => trc!("what a feat opens", "the ability {ability}", ability = content.name(id)),
        Unlock::Boon(id) => trc!("what a feat opens", "the boon {boon}", boon = content.name(id)),
        Unlock::Challenge(id) => trc!("what a feat opens", "the challenge {challenge}", challenge = content.name(id)),
        Unlock::Vow(id) => trc!("what a feat opens", "the vow {vow}", vow = content.name(id)),
    };
    let mut opened = Unlock::all(content).filter(|(_, after)| after.contains(&feat)).peekable();
    opened.peek().is_some().then(|| listed(opened.map(name)))
}
