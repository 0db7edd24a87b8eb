//! What scrap buys: upgrades and rerolls.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Inventory, OwnedItem, Uid};
use crate::content::Content;
use crate::content::defs::Automation;
use crate::sim::build::Equipment;
use crate::sim::campaign::Campaign;
use crate::sim::command::Answer;
use crate::sim::hero::Sheet;
use crate::sim::records::Records;
use crate::sim::{Dice, GameContent, Refusal};

/// The only way that an owned item's stats change.
#[derive(SystemParam)]
pub struct Forge<'w, 's> {
    content: GameContent<'s>,
    inventory: ResMut<'w, Inventory>,
    equipment: ResMut<'w, Equipment>,
    campaign: ResMut<'w, Campaign>,
    records: ResMut<'w, Records>,
}

impl Forge<'_, '_> {
    /// Pays `cost` to have `work` done to an item.
    fn rework(
        &mut self,
        uid: Uid,
        cost: fn(&OwnedItem, &Content) -> Option<u64>,
        work: impl FnOnce(&mut OwnedItem, &Content),
    ) -> Answer {
        let Inventory { scrap, rules, .. } = *self.inventory;
        let item = self.inventory.get_mut(uid).ok_or(Refusal::Gone)?;
        let cost = cost(item, &self.content).ok_or(Refusal::AtLimit)?;
        let scrap_left = scrap.checked_sub(cost).ok_or(Refusal::NeedsScrap(cost))?;
        work(item, &self.content);
        item.appraise(&self.content, &rules);
        self.inventory.scrap = scrap_left;
        self.records.forged += 1;
        self.campaign.end_retreat_soon();
        // The item may be worn, and the sheet does not watch the inventory.
        self.equipment.set_changed();
        Ok(())
    }

    fn upgrade(&mut self, uid: Uid) -> Answer {
        self.rework(uid, OwnedItem::upgrade_cost, |item, _| item.upgrades += 1)
    }

    fn cheapest_upgrade(&self) -> Option<Uid> {
        let worn = self.equipment.worn.values().filter_map(|&uid| self.inventory.get(uid?));
        worn.filter_map(|item| Some((item.upgrade_cost(&self.content)?, item.uid))).min().map(|(_, uid)| uid)
    }
}

/// With the perk for it, buys every upgrade to everyday gear that scrap allows, the cheapest first.
pub fn auto_forge(sheet: Res<Sheet>, mut forge: Forge) {
    if sheet.automates(Automation::Forge) {
        while forge.cheapest_upgrade().is_some_and(|uid| forge.upgrade(uid).is_ok()) {}
    }
}

/// Handles `Command::Upgrade`.
pub fn upgrade(In(uid): In<Uid>, mut forge: Forge) -> Answer {
    forge.upgrade(uid)
}

/// Handles `Command::Reroll`.
pub fn reroll(In(uid): In<Uid>, mut forge: Forge, mut dice: ResMut<Dice>) -> Answer {
    forge.rework(uid, OwnedItem::reroll_cost, |item, content| item.roll_affixes(content, &mut dice))
}
