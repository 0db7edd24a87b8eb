//! What a hero lacks of a shared build, and where it is to be had.

use super::numbers::listed;
use super::relics::{mob_and_home, relic_source};
use crate::analysis::Lack;
use crate::content::defs::{Ability, Item};
use crate::content::{Content, Id};

/// A whole sentence.
pub fn lack(which: Lack, content: &Content) -> String {
    match which {
        Lack::Class(class) => format!("The class {}: choose it at a prestige.", content.name(class)),
        Lack::Relic(id) => format!("The relic {}: {}.", content.name(id), relic_source(&content.relics[id], content)),
        Lack::Tier(id, tier) => format!("Tier {tier} of {}: raise it under Relics.", content.name(id)),
        Lack::Level(level) => format!("Level {level}: the gear that you have for it waits until then."),
        Lack::RelicSlot(rank) => format!("A relic slot: it opens at prestige {rank}."),
        Lack::AbilitySlots(slots) => format!("Room for {slots} abilities: perks add slots."),
        Lack::Ability(id) => format!("The ability {}: {}.", content.name(id), how_learnt(id, content)),
        Lack::Item(id) => format!("{}: {}.", content.name(id), where_found(id, content)),
        Lack::Affix(id) => {
            let rarities = content
                .rarities
                .values()
                .filter(|rarity| rarity.affixes > 0 && rarity.tier >= content.affixes[id].from_tier);
            let plainest = rarities.min_by_key(|rarity| rarity.tier).map_or("rare", |rarity| &rarity.name);
            format!("An item {}: found, or rolled at the forge, on {plainest} items and better.", content.name(id))
        }
    }
}

fn how_learnt(id: Id<Ability>, content: &Content) -> String {
    let ability = &content.abilities[id];
    let rank = if ability.rank > 0 { format!("prestige {}, ", ability.rank) } else { String::new() };
    let of_classes = content
        .classes
        .values()
        .filter_map(|class| Some(format!("{} level {}", class.name, class.abilities.get(&id)?)));
    let levels = listed(ability.level.map(|level| format!("level {level}")).into_iter().chain(of_classes));
    let feats = if ability.after.is_empty() {
        String::new()
    } else {
        format!(", once it is open ({})", super::to_open(&ability.after, content))
    };
    format!("learnt at {rank}{levels}{feats}")
}

fn where_found(id: Id<Item>, content: &Content) -> String {
    let item = &content.items[id];
    match content.mobs.iter().find(|(_, mob)| mob.drops.get(&id).is_some()) {
        Some((mob, _)) => format!("dropped by {}", mob_and_home(mob, content)),
        None if item.weight > 0 => format!("a random drop from item level {}", item.from_level.max(1)),
        None => "given to a new hero".to_owned(),
    }
}
