//! The first and last steps of `StowFind`. In between, the find may be put on or salvaged.

use bevy::prelude::*;

use super::{Inventory, OwnedItem, Uid};
use crate::content::Id;
use crate::content::defs::{Item, Rarity};
use crate::sim::build::Equipment;
use crate::sim::records::Records;
use crate::sim::schedules::StowFind;
use crate::sim::{Event, GameContent, Journal};

/// An item has been rolled, and is nobody's yet.
#[derive(Message)]
pub struct ItemDropped(OwnedItem);

/// A find is in the inventory.
#[derive(Message)]
pub struct ItemBagged {
    pub uid: Uid,
    pub base: Id<Item>,
    pub rarity: Id<Rarity>,
}

/// Gives `item` to the hero.
pub fn stow(item: OwnedItem, commands: &mut Commands) {
    commands.write_message(ItemDropped(item));
    commands.run_schedule(StowFind);
}

/// Adds a drop to the inventory and the records.
pub fn bag_find(
    mut dropped: MessageReader<ItemDropped>,
    content: GameContent,
    mut inventory: ResMut<Inventory>,
    mut records: ResMut<Records>,
    mut bagged: MessageWriter<ItemBagged>,
) {
    for ItemDropped(item) in dropped.read() {
        let uid = inventory.add(item.clone(), &content);
        records.items_found += 1;
        if content.items[item.base].rarity.is_some() {
            records.named_items.insert(item.base);
        }
        bagged.write(ItemBagged { uid, base: item.base, rarity: item.rarity });
    }
}

/// Tells the journal of the find, and of what became of it.
pub fn announce_find(
    mut bagged: MessageReader<ItemBagged>,
    inventory: Res<Inventory>,
    equipment: Res<Equipment>,
    mut journal: Journal,
) {
    for &ItemBagged { uid, base, rarity } in bagged.read() {
        let salvaged = inventory.get(uid).is_none();
        journal.tell(Event::ItemFound { item: base, rarity, worn: equipment.is_worn(uid), salvaged });
    }
}
