//! Turning items into scrap.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Bag, Inventory, ItemBagged, Uid};
use crate::content::defs::Stat;
use crate::sim::build::{Equipment, Loadouts};
use crate::sim::command::Answer;
use crate::sim::hero::{Character, Sheet};
use crate::sim::records::Records;
use crate::sim::{GameContent, LARGEST_COUNT, Refusal};

/// The only way that an item leaves the inventory.
#[derive(SystemParam)]
pub struct Salvager<'w, 's> {
    content: GameContent<'s>,
    hero: Res<'w, Character>,
    sheet: Res<'w, Sheet>,
    equipment: Res<'w, Equipment>,
    loadouts: Res<'w, Loadouts>,
    inventory: ResMut<'w, Inventory>,
    records: ResMut<'w, Records>,
}

impl Salvager<'_, '_> {
    fn bag(&self) -> Bag<'_> {
        Bag { inventory: &self.inventory, equipment: &self.equipment, loadouts: &self.loadouts, level: self.hero.level }
    }

    /// The caller has made sure that the item is not protected.
    fn scrap(&mut self, uid: Uid) {
        if let Some(item) = self.inventory.remove(uid) {
            let scrap = item.salvage_value(&self.content, self.sheet.stats[Stat::Salvage]);
            self.inventory.scrap = (self.inventory.scrap + scrap).min(LARGEST_COUNT);
            self.records.items_salvaged += 1;
        }
    }
}

/// Salvages a find that is a spare, and of a rarity that the player does not keep.
pub fn salvage_filtered_find(mut bagged: MessageReader<ItemBagged>, mut salvager: Salvager) {
    for find in bagged.read() {
        let Salvager { content, inventory, .. } = &salvager;
        if content.rarities[find.rarity].tier <= inventory.rules.salvage_tier
            && inventory.get(find.uid).is_some_and(|item| salvager.bag().is_spare(item, content))
        {
            salvager.scrap(find.uid);
        }
    }
}

/// Salvages one spare for a find that the bag has no room for. Never more, since a bag can shrink when a mod goes. A
/// bag of nothing but keepers overflows.
pub fn make_room(mut bagged: MessageReader<ItemBagged>, mut salvager: Salvager) {
    for find in bagged.read() {
        if salvager.inventory.get(find.uid).is_some()
            && salvager.bag().len() > salvager.sheet.bag_size()
            && let Some(uid) = salvager.bag().worst_spare(&salvager.content)
        {
            salvager.scrap(uid);
        }
    }
}

/// Handles `Command::Salvage`.
pub fn salvage(In(uid): In<Uid>, mut salvager: Salvager) -> Answer {
    if salvager.bag().is_protected(salvager.inventory.get(uid).ok_or(Refusal::Gone)?) {
        return Err(Refusal::Protected);
    }
    salvager.scrap(uid);
    Ok(())
}

/// Handles `Command::SalvageSpares`.
pub fn salvage_spares(mut salvager: Salvager) -> Answer {
    let bag = salvager.bag();
    let spares: Vec<Uid> =
        bag.items().filter(|item| bag.is_spare(item, &salvager.content)).map(|item| item.uid).collect();
    for uid in spares {
        salvager.scrap(uid);
    }
    Ok(())
}

/// The ancestor takes what is worn, and the rest is salvaged, locked or not. The heir has the starting items.
pub fn leave_items_behind(mut salvager: Salvager) {
    let uids: Vec<Uid> = salvager.inventory.items().map(|item| item.uid).collect();
    for uid in uids {
        if salvager.equipment.is_worn(uid) {
            salvager.inventory.remove(uid);
        } else {
            salvager.scrap(uid);
        }
    }
    salvager.inventory.offer = None;
    salvager.inventory.add_starting_items(&salvager.content);
}
