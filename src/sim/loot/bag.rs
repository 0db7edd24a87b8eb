//! The items that are not worn, and which of them may be salvaged.

use super::{Inventory, OwnedItem, Uid};
use crate::content::defs::Item;
use crate::content::{Content, Id};
use crate::sim::build::{Equipment, Loadouts};

/// The inventory, beside all that has a claim on an item.
#[derive(Clone, Copy)]
pub struct Bag<'a> {
    pub inventory: &'a Inventory,
    pub equipment: &'a Equipment,
    pub loadouts: &'a Loadouts,
    /// The hero's.
    pub level: u32,
}

impl<'a> Bag<'a> {
    /// All that is owned but for everyday gear.
    pub fn items(self) -> impl Iterator<Item = &'a OwnedItem> + Clone {
        self.inventory.items().filter(move |item| !self.equipment.is_worn(item.uid))
    }

    /// The length of [`Self::items`], without its search of what is worn for every item.
    pub fn len(self) -> usize {
        let worn = self.equipment.worn.as_slice();
        // A mod that moves an item to another slot can leave it worn in both.
        let distinct = worn.iter().enumerate().filter(|(index, uid)| !worn[..*index].contains(uid));
        self.inventory.items().count() - distinct.filter_map(|(_, &uid)| self.inventory.get(uid?)).count()
    }

    /// Protected items are never salvaged, by the player or by the game.
    pub fn is_protected(self, item: &OwnedItem) -> bool {
        item.locked
            || self.inventory.offer.as_ref().is_some_and(|offer| offer.uid == item.uid)
            || self.equipment.is_worn(item.uid)
            || self.loadouts.saved.iter().any(|loadout| loadout.outfit.as_slice().contains(&Some(item.uid)))
    }

    /// Spares are all that the game ever salvages by itself. An item with an affix from a missing mod cannot be
    /// judged, and so is none.
    pub fn is_spare(self, item: &OwnedItem, content: &Content) -> bool {
        !self.is_protected(item)
            && item.affixes.iter().all(|&(affix, _)| content.affixes.contains(affix))
            && !self.is_best_of_kind(item)
            && !self.is_best_with_kept_affix(item)
    }

    fn is_best_with_kept_affix(self, item: &OwnedItem) -> bool {
        let mut kept = self.inventory.rules.keep_affixes.iter().filter(|&&affix| item.has_affix(affix));
        kept.any(|&affix| self.is_best_among(item, |other| other.has_affix(affix)))
    }

    /// Whether nothing owned outdoes `item` among its kind: copies of one named item, weapons of one style, or the
    /// other items of one slot. What the hero can wear only later, as after a prestige, outdoes nothing that can be
    /// worn sooner.
    pub fn is_best_of_kind(self, item: &OwnedItem) -> bool {
        self.is_best_among(item, |_| true)
    }

    fn is_best_among(self, item: &OwnedItem, is_rival: impl Fn(&OwnedItem) -> bool) -> bool {
        let is_kin = |other: &OwnedItem| {
            if item.kind.is_named {
                other.base == item.base
            } else {
                other.kind.slot == item.kind.slot && other.kind.style == item.kind.style
            }
        };
        let outdoes = |other: &OwnedItem| {
            (other.worth, item.uid) > (item.worth, other.uid) && other.level <= item.level.max(self.level)
        };
        !self.inventory.all_items.iter().any(|other| is_kin(other) && outdoes(other) && is_rival(other))
    }

    /// The spare that a full bag loses first: an extra copy of a named item, or a farmed boss would fill the bag
    /// with one of them, and then the least worthy.
    pub(super) fn worst_spare(self, content: &Content) -> Option<Uid> {
        let mut named: Vec<Id<Item>> = Vec::with_capacity(self.inventory.all_items.len());
        named.extend(self.inventory.all_items.iter().filter(|item| item.kind.is_named).map(|item| item.base));
        let is_sole_copy =
            |item: &OwnedItem| item.kind.is_named && named.iter().filter(|&&base| base == item.base).count() == 1;
        let merit = |item: &OwnedItem| (!item.kind.is_named, item.worth);
        let mut worst: Option<&OwnedItem> = None;
        // The newest is usually the worst, and starting there saves most of the costly checks.
        for item in self.inventory.items().rev() {
            if worst.is_none_or(|worst| merit(item) < merit(worst))
                && !is_sole_copy(item)
                && self.is_spare(item, content)
            {
                worst = Some(item);
            }
        }
        worst.map(|item| item.uid)
    }
}
