//! All that the hero owns. Wearing an item only points at it, so nothing moves and nothing is lost.

use serde::{Deserialize, Serialize};

use super::{OwnedItem, Uid};
use crate::content::defs::{Element, GearGoal, Slot, Style};
use crate::content::{Content, Id};
use crate::decimal::Dec;

/// An item for each slot, in the order of [`Slot::ALL`].
pub type Outfit = [Option<Uid>; Slot::ALL.len()];

/// What the player wants done with finds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GearRules {
    /// What auto-equip looks for; `None` turns it off.
    pub goal: Option<Id<GearGoal>>,
    /// A resistance to seek as well.
    pub focus: Option<Id<Element>>,
    /// Finds of this rarity tier or lower are salvaged, unless they are the best of their kind.
    pub salvage_tier: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inventory {
    /// In the order found, which is the order of their uids.
    pub(super) items: Vec<OwnedItem>,
    pub next_uid: Uid,
    pub worn: Outfit,
    /// Slots that the player set by hand, which auto-equip leaves alone.
    pub pinned: [bool; Slot::ALL.len()],
    /// The style that auto-equip keeps to.
    pub style: Style,
    pub rules: GearRules,
    pub scrap: u64,
}

impl Inventory {
    pub(in crate::sim) fn starting(content: &Content, style: Style) -> Self {
        let mut inventory = Self {
            style,
            rules: GearRules { goal: content.gear_goals.ids().next(), ..GearRules::default() },
            ..Self::default()
        };
        let plainest =
            content.rarities.iter().min_by_key(|(_, rarity)| rarity.tier).map(|(id, _)| id).unwrap_or_default();
        for &base in &content.rules().hero.starting_items {
            let item = &content.items[base];
            let uid = inventory.add(
                OwnedItem {
                    locked: true,
                    ..OwnedItem::new(Uid(0), base, item.rarity.unwrap_or(plainest), 1, Dec::ZERO)
                },
                content,
            );
            if item.weapon.as_ref().is_none_or(|weapon| weapon.style == style) {
                inventory.worn[item.slot as usize] = Some(uid);
            }
        }
        inventory
    }

    /// Gives `item` its uid.
    pub fn add(&mut self, mut item: OwnedItem, content: &Content) -> Uid {
        item.uid = self.next_uid;
        self.next_uid.0 += 1;
        item.appraise(content, &self.rules);
        self.items.push(item);
        Uid(self.next_uid.0 - 1)
    }

    pub(super) fn position(&self, uid: Uid) -> Option<usize> {
        self.items.binary_search_by_key(&uid, |item| item.uid).ok().filter(|&index| !self.items[index].is_dormant())
    }

    pub fn get(&self, uid: Uid) -> Option<&OwnedItem> {
        self.position(uid).map(|index| &self.items[index])
    }

    pub(in crate::sim) fn get_mut(&mut self, uid: Uid) -> Option<&mut OwnedItem> {
        self.position(uid).map(|index| &mut self.items[index])
    }

    /// Worn or not, but not dormant.
    pub fn items(&self) -> impl Iterator<Item = &OwnedItem> + Clone {
        self.items.iter().filter(|item| !item.is_dormant())
    }

    pub fn dormant_count(&self) -> usize {
        self.items.len() - self.items().count()
    }

    pub fn is_worn(&self, uid: Uid) -> bool {
        self.worn.contains(&Some(uid))
    }

    pub fn bag(&self) -> impl Iterator<Item = &OwnedItem> + Clone {
        self.items().filter(|item| !self.is_worn(item.uid))
    }

    /// The length of [`Self::bag`], without its search of what is worn for every item.
    pub fn bag_len(&self) -> usize {
        // A mod that moves an item to another slot can leave it worn in both.
        let is_first = |slot: &Slot| !self.worn[..*slot as usize].contains(&self.worn[*slot as usize]);
        self.items().count() - Slot::ALL.into_iter().filter(is_first).filter_map(|slot| self.worn_in(slot)).count()
    }

    pub fn worn_in(&self, slot: Slot) -> Option<&OwnedItem> {
        self.get(self.worn[slot as usize]?)
    }

    /// The style of the weapon worn outside any loadout.
    pub fn style_in_hand(&self, content: &Content) -> Style {
        self.worn_in(Slot::Weapon)
            .and_then(|item| content.items[item.base].weapon.as_ref())
            .unwrap_or(&content.rules().hero.unarmed)
            .style
    }

    pub(in crate::sim) fn pin(&mut self, slot: Slot, item: Option<Uid>) {
        (self.worn[slot as usize], self.pinned[slot as usize]) = (item, true);
    }

    pub(in crate::sim) fn appraise(&mut self, content: &Content) {
        self.items.iter_mut().for_each(|item| item.appraise(content, &self.rules));
    }

    /// Whether nothing owned outdoes `item` among its kind: copies of one named item, weapons of
    /// one style, or the other items of one slot. What a hero of `level` can wear only later, as
    /// after a prestige, outdoes nothing that can be worn sooner.
    pub fn is_best_of_kind(&self, item: &OwnedItem, level: u32) -> bool {
        let outdoes = |other: &OwnedItem| {
            (other.worth, item.uid) > (item.worth, other.uid) && other.level <= item.level.max(level)
        };
        if item.kind.is_named {
            !self.items.iter().any(|other| other.base == item.base && outdoes(other))
        } else {
            let is_kin = |other: &OwnedItem| (other.kind.slot, other.kind.style) == (item.kind.slot, item.kind.style);
            !self.items.iter().any(|other| is_kin(other) && outdoes(other))
        }
    }

    pub(in crate::sim) fn is_sound(&self) -> bool {
        self.items.is_sorted_by(|a, b| a.uid < b.uid) && self.items.last().is_none_or(|last| last.uid < self.next_uid)
    }
}
