//! What enemies and treasure drop, and what becomes of it.

use bevy::ecs::prelude::*;

use super::{OwnedItem, Uid};
use crate::content::Id;
use crate::content::defs::{Item, Rank, Rarity, Stat, Zone};
use crate::decimal::Dec;
use crate::rules::enemy::cycle_factor;
use crate::sim::Event;
use crate::sim::play::{Board, Play};

/// Where a drop comes from, which sets its level and power.
#[derive(Clone, Copy)]
pub struct Trove {
    pub zone: Id<Zone>,
    pub depth: u32,
    pub cycle: u32,
    pub rank: Rank,
}

pub fn drop_loot(mut board: ResMut<Board>) {
    let mut play = board.play();
    let content = play.content;
    for index in 0..play.fight.slain.len() {
        let (foe, encounter) = (play.fight.slain[index], &play.fight.encounter);
        let trove = Trove { zone: encounter.zone, depth: foe.depth, cycle: encounter.cycle, rank: foe.rank };
        let luck = play.sheet.stats[Stat::Loot].boost() * foe.prefix(content).map_or(Dec::ONE, |prefix| prefix.reward);
        if play.dice.chance(content.rules().fights.rank(foe.rank).drop_chance * luck) {
            play.find_random_item(trove);
        }
        for &(base, chance) in content.mobs.get(foe.mob).into_iter().flat_map(|mob| &mob.drops) {
            if play.dice.chance(chance * luck) {
                play.find_item(base, trove);
            }
        }
    }
}

impl Play<'_> {
    fn item_level(&self, trove: Trove) -> u32 {
        self.content.zones[trove.zone].level_after(trove.depth.saturating_sub(1))
    }

    /// Finds what the dungeon's treasure holds.
    pub(in crate::sim) fn find_treasure(&mut self, zone: Id<Zone>, depth: u32, cycle: u32) {
        self.find_random_item(Trove { zone, depth, cycle, rank: Rank::DungeonElite });
    }

    fn find_random_item(&mut self, trove: Trove) {
        let level = self.item_level(trove);
        let bases =
            self.content.items.iter().filter(|(_, item)| item.from_level <= level).map(|(id, item)| (id, item.weight));
        if let Some(base) = self.dice.weighted(bases) {
            self.find_item(base, trove);
        }
    }

    fn roll_rarity(&mut self, rank: Rank) -> Id<Rarity> {
        let content = self.content;
        let weights = content.rarities.iter().map(|(id, rarity)| (id, rarity.weight));
        let rolls =
            (0..content.rules().fights.rank(rank).rarity_rolls).filter_map(|_| self.dice.weighted(weights.clone()));
        rolls.max_by_key(|&id| content.rarities[id].tier).expect("checked content has a rarity that drops")
    }

    fn find_item(&mut self, base: Id<Item>, trove: Trove) {
        let content = self.content;
        let (definition, zone) = (&content.items[base], &content.zones[trove.zone]);
        let rarity = definition.rarity.unwrap_or_else(|| self.roll_rarity(trove.rank));
        let power = zone.item_power.at(trove.depth) * cycle_factor(zone, trove.cycle);
        let mut item = OwnedItem::new(Uid(0), base, rarity, self.item_level(trove), power);
        item.roll_affixes(content, self.dice);
        let uid = self.profile.inventory.add(item, content);
        self.profile.records.items_found += 1;
        if definition.rarity.is_some() {
            self.profile.records.named_items.insert(base);
        }

        if self.auto_equip_slot(definition.slot) {
            self.profile.campaign.end_retreat_soon();
            self.refresh_sheet();
        }
        let is_filtered = content.rarities[rarity].tier <= self.profile.inventory.rules.salvage_tier;
        if is_filtered && self.profile.inventory.get(uid).is_some_and(|item| self.profile.is_spare(item, content)) {
            self.salvage(uid).ok();
        }
        self.make_room();
        let inventory = &self.profile.inventory;
        self.tell(Event::ItemFound {
            item: base,
            rarity,
            worn: inventory.is_worn(uid),
            salvaged: inventory.get(uid).is_none(),
        });
    }

    /// Salvages spares until the bag fits: extra copies of named items first, or a farmed boss would fill it
    /// with one of them, and then the least worthy. A bag of nothing but keepers may overflow.
    fn make_room(&mut self) {
        let content = self.content;
        for _ in self.sheet.bag_size()..self.profile.inventory.bag_len() {
            let named = self.profile.inventory.items.iter().filter(|item| item.kind.is_named);
            let named: Vec<Id<Item>> = named.map(|item| item.base).collect();
            let is_sole_copy =
                |item: &OwnedItem| item.kind.is_named && named.iter().filter(|&&base| base == item.base).count() == 1;
            let merit = |item: &OwnedItem| (!item.kind.is_named, item.worth);
            let mut worst: Option<&OwnedItem> = None;
            // The newest is usually the worst, and starting there saves most of the costly checks.
            for item in self.profile.inventory.items.iter().rev().filter(|item| !item.is_dormant()) {
                if worst.is_none_or(|worst| merit(item) < merit(worst))
                    && !is_sole_copy(item)
                    && self.profile.is_spare(item, content)
                {
                    worst = Some(item);
                }
            }
            let Some(uid) = worst.map(|item| item.uid) else { return };
            self.salvage(uid).ok();
        }
    }
}
