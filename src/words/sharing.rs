//! What a hero lacks of a shared build, and where it is to be had.

use super::numbers::listed;
use super::relics::{mob_and_home, relic_source};
use crate::analysis::Lack;
use crate::content::defs::{Ability, Item};
use crate::content::{Content, Id};

/// A whole sentence.
pub fn lack(which: Lack, content: &Content) -> String {
    match which {
        Lack::Class(class) => tr!("The class {class}: choose it at a prestige.", class = content.name(class)),
        Lack::Relic(id) => {
            let how_earned = relic_source(&content.relics[id], content);
            tr!("The relic {relic}: {how_earned}.", relic = content.name(id), how_earned)
        }
        Lack::Tier(id, tier) => tr!("Tier {tier} of {relic}: raise it under Relics.", tier, relic = content.name(id)),
        Lack::Level(level) => tr!("Level {level}: the gear that you have for it waits until then.", level),
        Lack::RelicSlot(rank) => tr!("A relic slot: it opens at prestige {rank}.", rank),
        Lack::AbilitySlots(slots) => {
            trn!(slots, "Room for {count} ability: perks add slots.", "Room for {count} abilities: perks add slots.")
        }
        Lack::Ability(id) => how_learnt(id, content),
        Lack::Item(id) => where_found(id, content),
        Lack::Affix(id) => {
            let rarities = content
                .rarities
                .values()
                .filter(|rarity| rarity.affixes > 0 && rarity.tier >= content.affixes[id].from_tier);
            let plainest = rarities.min_by_key(|rarity| rarity.tier);
            let rarity = plainest.map_or_else(|| trc!("in place of a rarity's name", "rare"), |one| one.name.clone());
            let affix = content.name(id);
            tr!("An item {affix}: found, or rolled at the forge, on {rarity} items and better.", affix, rarity)
        }
    }
}

fn how_learnt(id: Id<Ability>, content: &Content) -> String {
    let ability = &content.abilities[id];
    let of_all = ability.level.map(|level| trc!("after learnt at", "level {level}", level));
    let of_classes = content.classes.values().filter_map(|class| {
        let level = class.abilities.get(&id)?;
        Some(trc!("after learnt at", "{class} level {level}", class = class.name, level))
    });
    let mut levels = listed(of_all.into_iter().chain(of_classes));
    if ability.rank > 0 {
        levels = trc!("after learnt at", "prestige {rank}, {levels}", rank = ability.rank, levels);
    }
    if ability.after.is_empty() {
        return tr!("The ability {ability}: learnt at {levels}.", ability = content.name(id), levels);
    }
    let (ability, how_to_open) = (content.name(id), super::to_open(&ability.after, content));
    tr!("The ability {ability}: learnt at {levels}, once it is open ({how_to_open}).", ability, levels, how_to_open)
}

fn where_found(id: Id<Item>, content: &Content) -> String {
    let (item, kind) = (content.name(id), &content.items[id]);
    match content.mobs.iter().find(|(_, mob)| mob.drops.get(&id).is_some()) {
        Some((mob, _)) => tr!("{item}: dropped by {mob_and_home}.", item, mob_and_home = mob_and_home(mob, content)),
        None if kind.weight > 0 => {
            tr!("{item}: a random drop from item level {level}.", item, level = kind.from_level.max(1))
        }
        None => tr!("{item}: given to a new hero.", item),
    }
}
