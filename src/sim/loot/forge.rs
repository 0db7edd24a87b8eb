//! What scrap buys: upgrades and rerolls.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use serde::{Deserialize, Serialize};

use super::{Affixes, Inventory, OwnedItem, Uid};
use crate::content::Id;
use crate::content::defs::{Affix, Automation};
use crate::sim::build::Equipment;
use crate::sim::campaign::Campaign;
use crate::sim::command::Answer;
use crate::sim::hero::Sheet;
use crate::sim::orders::StandingRules;
use crate::sim::records::Records;
use crate::sim::{Dice, GameContent, Refusal};

/// What the player asks of a reroll.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reroll {
    pub uid: Uid,
    /// One of the item's affixes, which stays as it is.
    pub keep: Option<Id<Affix>>,
    /// Has the forge roll and pay again until this comes, or the scrap or the tries run out.
    pub until: Option<Id<Affix>>,
}

impl Reroll {
    /// For one command.
    pub const MOST_TRIES: u32 = 50;
}

/// Affixes that have been paid for, and wait for the player to choose between them and the item's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub uid: Uid,
    pub affixes: Affixes,
    /// How many were paid for.
    pub rolls: u32,
}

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
    fn pay(&mut self, cost: u64) -> Answer {
        self.inventory.scrap = self.inventory.scrap.checked_sub(cost).ok_or(Refusal::NeedsScrap(cost))?;
        self.records.forged += 1;
        Ok(())
    }

    fn rework(&mut self, uid: Uid, work: impl FnOnce(&mut OwnedItem)) -> Answer {
        let rules = self.inventory.rules.clone();
        let item = self.inventory.get_mut(uid).ok_or(Refusal::Gone)?;
        work(item);
        item.appraise(&self.content, &rules);
        self.campaign.end_retreat_soon();
        // The item may be worn, and the sheet does not watch the inventory.
        self.equipment.set_changed();
        Ok(())
    }

    fn upgrade(&mut self, uid: Uid) -> Answer {
        let cost = self.inventory.get(uid).ok_or(Refusal::Gone)?.upgrade_cost(&self.content);
        self.pay(cost.ok_or(Refusal::AtLimit)?)?;
        self.rework(uid, |item| item.upgrades += 1)
    }

    fn cheapest_upgrade(&self) -> Option<(u64, Uid)> {
        let worn = self.equipment.worn.values().filter_map(|&uid| self.inventory.get(uid?));
        worn.filter_map(|item| Some((item.upgrade_cost(&self.content)?, item.uid))).min()
    }
}

/// With the perk for it, buys every upgrade to everyday gear that spare scrap allows, the cheapest first.
pub fn auto_forge(sheet: Res<Sheet>, standing: Res<StandingRules>, mut forge: Forge) {
    while sheet.automates(Automation::Forge)
        && let Some((cost, uid)) = forge.cheapest_upgrade()
        && cost <= standing.spare_scrap(forge.inventory.scrap)
        && forge.upgrade(uid).is_ok()
    {}
}

/// Handles `Command::Upgrade`.
pub fn upgrade(In(uid): In<Uid>, mut forge: Forge) -> Answer {
    forge.upgrade(uid)
}

/// Handles `Command::Reroll`. The last roll is offered, whether or not it has the affix that was wanted.
pub fn reroll(In(Reroll { uid, keep, until }): In<Reroll>, mut forge: Forge, mut dice: ResMut<Dice>) -> Answer {
    let item = forge.inventory.get(uid).ok_or(Refusal::Gone)?.clone();
    let can_come = |wanted| keep != Some(wanted) && item.possible_affixes(&forge.content).any(|(id, _)| id == wanted);
    if !keep.is_none_or(|kept| item.has_affix(kept)) || !until.is_none_or(can_come) {
        return Err(Refusal::CannotRoll);
    }
    let cost = item.reroll_cost(keep.is_some(), &forge.content).ok_or(Refusal::AtLimit)?;
    forge.pay(cost)?;
    for rolls in 1.. {
        let affixes = item.rolled_affixes(keep, &forge.content, &mut dice);
        let has_come = until.is_none_or(|wanted| affixes.iter().any(|&(affix, _)| affix == wanted));
        if has_come || rolls == Reroll::MOST_TRIES || forge.pay(cost).is_err() {
            forge.inventory.offer = Some(Offer { uid, affixes, rolls });
            break;
        }
    }
    Ok(())
}

/// Handles `Command::TakeOffer`.
pub fn take_offer(In(takes): In<bool>, mut forge: Forge) -> Answer {
    let Offer { uid, affixes, .. } = forge.inventory.offer.clone().ok_or(Refusal::Gone)?;
    if takes {
        forge.rework(uid, |item| item.affixes = affixes)?;
    }
    forge.inventory.offer = None;
    Ok(())
}
