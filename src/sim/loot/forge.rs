//! Salvage, and what scrap buys.

use super::{OwnedItem, Uid};
use crate::content::Content;
use crate::content::defs::{Slot, Stat};
use crate::sim::play::Play;
use crate::sim::progression::LARGEST_COUNT;
use crate::sim::{Profile, Refusal};

impl Profile {
    /// Protected items are never salvaged, by the player or by the game.
    pub fn is_protected(&self, item: &OwnedItem) -> bool {
        item.locked
            || self.inventory.is_worn(item.uid)
            || self.loadouts.saved.iter().any(|loadout| loadout.outfit.contains(&Some(item.uid)))
    }

    /// Spares are all that the game ever salvages by itself. An item with an affix from a missing
    /// mod cannot be judged, and so is none.
    pub fn is_spare(&self, item: &OwnedItem, content: &Content) -> bool {
        !self.is_protected(item)
            && item.affixes.iter().all(|&(affix, _)| content.affixes.contains(affix))
            && !self.inventory.is_best_of_kind(item, self.hero.level)
    }
}

impl Play<'_> {
    pub(in crate::sim) fn salvage(&mut self, uid: Uid) -> Result<(), Refusal> {
        let content = self.content;
        let profile = &mut *self.profile;
        let index = profile.inventory.position(uid).ok_or(Refusal::Gone)?;
        if profile.is_protected(&profile.inventory.items[index]) {
            return Err(Refusal::Protected);
        }
        let scrap = profile.inventory.items.remove(index).salvage_value(content, self.sheet.stats[Stat::Salvage]);
        profile.inventory.scrap = (profile.inventory.scrap + scrap).min(LARGEST_COUNT);
        profile.records.items_salvaged += 1;
        Ok(())
    }

    pub(in crate::sim) fn salvage_spares(&mut self) {
        let spares: Vec<Uid> = self
            .profile
            .inventory
            .items()
            .filter(|item| self.profile.is_spare(item, self.content))
            .map(|item| item.uid)
            .collect();
        for uid in spares {
            self.salvage(uid).ok();
        }
    }

    pub(in crate::sim) fn upgrade(&mut self, uid: Uid) -> Result<(), Refusal> {
        self.forge(uid, OwnedItem::upgrade_cost, |item, _, _| item.upgrades += 1)
    }

    pub(in crate::sim) fn reroll(&mut self, uid: Uid) -> Result<(), Refusal> {
        self.forge(uid, OwnedItem::reroll_cost, OwnedItem::roll_affixes)
    }

    fn forge(
        &mut self,
        uid: Uid,
        cost: fn(&OwnedItem, &Content) -> Option<u64>,
        work: fn(&mut OwnedItem, &Content, &mut crate::sim::Dice),
    ) -> Result<(), Refusal> {
        let content = self.content;
        let inventory = &mut self.profile.inventory;
        let index = inventory.position(uid).ok_or(Refusal::Gone)?;
        let cost = cost(&inventory.items[index], content).ok_or(Refusal::AtLimit)?;
        inventory.scrap = inventory.scrap.checked_sub(cost).ok_or(Refusal::NeedsScrap(cost))?;
        work(&mut inventory.items[index], content, self.dice);
        inventory.items[index].appraise(content, &inventory.rules);
        self.profile.records.forged += 1;
        self.profile.campaign.end_retreat_soon();
        Ok(())
    }

    /// Buys every upgrade to worn gear that scrap allows, the cheapest first.
    pub(in crate::sim) fn auto_forge(&mut self) {
        let (content, before) = (self.content, self.profile.records.forged);
        loop {
            let worn = Slot::ALL.into_iter().filter_map(|slot| self.profile.inventory.worn_in(slot));
            let cheapest = worn.filter_map(|item| Some((item.upgrade_cost(content)?, item.uid))).min();
            if cheapest.is_none_or(|(_, uid)| self.upgrade(uid).is_err()) {
                break;
            }
        }
        if self.profile.records.forged > before {
            self.refresh_sheet();
        }
    }
}
