//! `state.profile.inventory` and `state.profile.loadouts`.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::tactics;
use crate::content::Id;
use crate::content::defs::{Item, Rarity, Relic, Slot, Style};
use crate::decimal::Dec;
use crate::sim::build::{Binding, Equipment, Loadout, Loadouts, Outfit, Slotted};
use crate::sim::loot::{Affixes, GearRules, Inventory, Offer, OwnedItem, Uid};

/// In the order that `Slot` lists them.
type BySlot<T> = [T; 8];

/// What is owned, and which of it is worn.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedInventory {
    items: Vec<SavedItem>,
    next_uid: Uid,
    worn: BySlot<Option<Uid>>,
    pinned: BySlot<bool>,
    style: Style,
    rules: GearRules,
    scrap: u64,
    relics: Vec<Id<Relic>>,
    offer: Option<Offer>,
}

#[derive(Serialize, Deserialize)]
struct SavedItem {
    uid: Uid,
    base: Id<Item>,
    rarity: Id<Rarity>,
    level: u32,
    power: Dec,
    #[serde(default)]
    affixes: Affixes,
    #[serde(default)]
    upgrades: u32,
    #[serde(default)]
    locked: bool,
}

/// The loadouts, and the name of the one that is on.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedLoadouts {
    saved: Vec<SavedLoadout>,
    active: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedLoadout {
    name: String,
    outfit: BySlot<Option<Uid>>,
    abilities: Option<Vec<Slotted>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_empty_at: Option<u32>,
    relics: Option<Vec<Id<Relic>>>,
    bindings: Vec<Binding>,
}

impl SavedInventory {
    /// Two resources share this object.
    pub fn gather(Inventory { all_items, next_uid, rules, scrap, offer }: Inventory, equipment: Equipment) -> Self {
        let Equipment { worn, pinned, style, relics } = equipment;
        let pinned = EnumMap::from_fn(|slot: Slot| pinned.contains(slot)).into_array();
        let items = all_items.into_iter().map(SavedItem::from).collect();
        Self { items, next_uid, worn: worn.into_array(), pinned, style, rules, scrap, relics, offer }
    }

    /// The items lie dormant until a `Sim` has appraised them.
    pub fn put_back(self) -> (Inventory, Equipment) {
        let Self { items, next_uid, worn, pinned, style, rules, scrap, relics, offer } = self;
        let pins = EnumMap::<Slot, bool>::from_array(pinned).into_iter();
        let pinned = pins.filter(|(_, is_pinned)| *is_pinned).map(|(slot, _)| slot).collect();
        let all_items = items.into_iter().map(OwnedItem::from).collect();
        (
            Inventory { all_items, next_uid, rules, scrap, offer },
            Equipment { worn: Outfit::from_array(worn), pinned, style, relics },
        )
    }
}

impl From<OwnedItem> for SavedItem {
    fn from(item: OwnedItem) -> Self {
        let OwnedItem { uid, base, rarity, level, power, affixes, upgrades, locked, worth: _, kind: _ } = item;
        Self { uid, base, rarity, level, power, affixes, upgrades, locked }
    }
}

impl From<SavedItem> for OwnedItem {
    fn from(SavedItem { uid, base, rarity, level, power, affixes, upgrades, locked }: SavedItem) -> Self {
        Self { uid, affixes, upgrades, locked, ..Self::new(base, rarity, level, power) }
    }
}

impl From<Loadouts> for SavedLoadouts {
    fn from(Loadouts { saved, active }: Loadouts) -> Self {
        let gather = |Loadout { name, outfit, abilities, relics, bindings }| {
            let (abilities, left_empty_at) = abilities.map(tactics::gather).unzip();
            SavedLoadout {
                name,
                outfit: outfit.into_array(),
                abilities,
                left_empty_at: left_empty_at.flatten(),
                relics,
                bindings,
            }
        };
        Self { saved: saved.into_iter().map(gather).collect(), active }
    }
}

impl From<SavedLoadouts> for Loadouts {
    fn from(SavedLoadouts { saved, active }: SavedLoadouts) -> Self {
        let put_back = |SavedLoadout { name, outfit, abilities, left_empty_at, relics, bindings }| Loadout {
            name,
            outfit: Outfit::from_array(outfit),
            abilities: abilities.map(|slots| tactics::put_back(slots, left_empty_at)),
            relics,
            bindings,
        };
        Self { saved: saved.into_iter().map(put_back).collect(), active }
    }
}
