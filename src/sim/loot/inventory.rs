//! All that the hero owns.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Offer, OwnedItem, Uid};
use crate::content::defs::{Affix, Element, GearGoal, Style};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::Refusal;
use crate::sim::command::Answer;

/// What the player wants done with finds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GearRules {
    /// What auto-equip looks for; `None` turns it off.
    pub goal: Option<Id<GearGoal>>,
    /// A resistance to seek as well.
    pub focus: Option<Id<Element>>,
    /// Finds of this rarity tier or lower are salvaged, unless they are the best of their kind.
    pub salvage_tier: u32,
    /// The best item of each kind that has one of these is never salvaged by the game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keep_affixes: Vec<Id<Affix>>,
}

/// Items, worn or not, and scrap.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Inventory {
    /// Dormant ones too, in the order found, which is the order of their uids.
    pub all_items: Vec<OwnedItem>,
    pub next_uid: Uid,
    pub rules: GearRules,
    pub scrap: u64,
    pub offer: Option<Offer>,
}

impl Inventory {
    /// The starting items, locked so that every style always has a weapon.
    pub(in crate::sim) fn starting(content: &Content) -> Self {
        let rules = GearRules { goal: content.gear_goals.ids().next(), ..default() };
        let mut inventory = Self { rules, ..default() };
        inventory.add_starting_items(content);
        inventory
    }

    /// For a new hero, or an heir.
    pub(super) fn add_starting_items(&mut self, content: &Content) {
        let plainest = content.rarities.iter().min_by_key(|(_, rarity)| rarity.tier).map(|(id, _)| id);
        for &base in &content.rules().hero.starting_items {
            let rarity = content.items[base].rarity.or(plainest).unwrap_or_default();
            self.add(OwnedItem { locked: true, ..OwnedItem::new(base, rarity, 1, Dec::ZERO) }, content);
        }
    }

    /// Gives `item` its uid.
    pub fn add(&mut self, mut item: OwnedItem, content: &Content) -> Uid {
        let uid = self.next_uid;
        self.next_uid.0 += 1;
        item.uid = uid;
        item.appraise(content, &self.rules);
        self.all_items.push(item);
        uid
    }

    fn position(&self, uid: Uid) -> Option<usize> {
        let index = self.all_items.binary_search_by_key(&uid, |item| item.uid).ok()?;
        (!self.all_items[index].is_dormant()).then_some(index)
    }

    /// `None` for an item that is gone or dormant.
    pub fn get(&self, uid: Uid) -> Option<&OwnedItem> {
        self.position(uid).map(|index| &self.all_items[index])
    }

    /// `None` for an item that is gone or dormant.
    pub(super) fn get_mut(&mut self, uid: Uid) -> Option<&mut OwnedItem> {
        self.position(uid).map(|index| &mut self.all_items[index])
    }

    /// Takes an item out, unless it is gone or dormant.
    pub(super) fn remove(&mut self, uid: Uid) -> Option<OwnedItem> {
        self.position(uid).map(|index| self.all_items.remove(index))
    }

    /// Worn or not, but not dormant.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = &OwnedItem> + Clone {
        self.all_items.iter().filter(|item| !item.is_dormant())
    }

    /// How many items are waiting for their mod to return.
    pub fn dormant_count(&self) -> usize {
        self.all_items.len() - self.items().count()
    }

    /// The style that comes of holding `weapon`, or nothing.
    pub fn style_of(&self, weapon: Option<Uid>, content: &Content) -> Style {
        weapon.and_then(|uid| self.get(uid)?.kind.style).unwrap_or(content.rules().hero.unarmed.style)
    }

    /// Rates every item again, after a load or a change of the rules.
    pub(in crate::sim) fn appraise(&mut self, content: &Content) {
        for item in &mut self.all_items {
            item.appraise(content, &self.rules);
        }
    }
}

/// Handles `Command::Lock`.
pub fn lock(In((uid, locked)): In<(Uid, bool)>, mut inventory: ResMut<Inventory>) -> Answer {
    inventory.get_mut(uid).ok_or(Refusal::Gone)?.locked = locked;
    Ok(())
}
