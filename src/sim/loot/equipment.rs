//! Putting items on, by hand and by the player's goal.

use super::{GearRules, OwnedItem, Uid};
use crate::content::Content;
use crate::content::defs::{Slot, Style, Twist};
use crate::sim::play::Play;
use crate::sim::{Profile, Refusal};

impl Profile {
    /// The only style that the challenge under way allows.
    pub fn forced_style(&self, content: &Content) -> Option<Style> {
        self.twists(content)
            .iter()
            .find_map(|twist| if let Twist::OnlyStyle(style) = twist { Some(*style) } else { None })
    }

    pub fn can_wear(&self, item: &OwnedItem, content: &Content) -> Result<(), Refusal> {
        let style = content.items[item.base].weapon.as_ref().map(|weapon| weapon.style);
        if item.level > self.hero.level {
            Err(Refusal::NeedsLevel(item.level))
        } else if style.zip(self.forced_style(content)).is_some_and(|(style, forced)| style != forced) {
            Err(Refusal::Forbidden)
        } else {
            Ok(())
        }
    }

    /// The active loadout's items, with everyday gear wherever one of them cannot be worn.
    pub fn gear_in_use(&self, content: &Content) -> Vec<&OwnedItem> {
        let in_slot = |slot: Slot| {
            let outfits =
                self.loadouts.active().map(|loadout| &loadout.outfit).into_iter().chain([&self.inventory.worn]);
            outfits
                .filter_map(|outfit| self.inventory.get(outfit[slot as usize]?))
                .find(|item| content.items[item.base].slot == slot && self.can_wear(item, content).is_ok())
        };
        Slot::ALL.into_iter().filter_map(in_slot).collect()
    }

    /// The wearable item of most worth. Among equals, the one found first.
    pub fn best_for(&self, slot: Slot, style: Style, content: &Content) -> Option<&OwnedItem> {
        let fits = |item: &&OwnedItem| {
            item.kind.slot == slot
                && item.kind.style.is_none_or(|own| own == style)
                && self.can_wear(item, content).is_ok()
        };
        self.inventory.items().filter(fits).max_by_key(|item| (item.worth, std::cmp::Reverse(item.uid)))
    }
}

impl Play<'_> {
    /// Whether anything changed.
    pub(in crate::sim) fn auto_equip(&mut self) -> bool {
        Slot::ALL.into_iter().filter(|&slot| self.auto_equip_slot(slot)).count() > 0
    }

    pub(super) fn auto_equip_slot(&mut self, slot: Slot) -> bool {
        let inventory = &self.profile.inventory;
        let worn = inventory.worn[slot as usize];
        let is_free = inventory.rules.goal.is_some() && !inventory.pinned[slot as usize];
        let best = self
            .profile
            .best_for(slot, inventory.style, self.content)
            .map(|item| item.uid)
            .filter(|&best| is_free && worn != Some(best));
        if best.is_some() {
            self.profile.inventory.worn[slot as usize] = best;
        }
        best.is_some()
    }

    pub(in crate::sim) fn equip(&mut self, uid: Uid) -> Result<(), Refusal> {
        let content = self.content;
        let item = self.profile.inventory.get(uid).ok_or(Refusal::Gone)?;
        self.profile.can_wear(item, content)?;
        let base = &content.items[item.base];
        self.profile.inventory.pin(base.slot, Some(uid));
        self.profile.inventory.style = self.profile.inventory.style_in_hand(content);
        self.profile.campaign.end_retreat_soon();
        Ok(())
    }

    pub(in crate::sim) fn unpin(&mut self, slot: Slot) {
        self.profile.inventory.pinned[slot as usize] = false;
        self.auto_equip_slot(slot);
    }

    pub(in crate::sim) fn choose_style(&mut self, style: Style) -> Result<(), Refusal> {
        if self.profile.forced_style(self.content).is_some_and(|forced| forced != style) {
            return Err(Refusal::Forbidden);
        }
        let weapon = self.profile.best_for(Slot::Weapon, style, self.content).ok_or(Refusal::NoWeapon)?.uid;
        let inventory = &mut self.profile.inventory;
        (inventory.style, inventory.worn[Slot::Weapon as usize], inventory.pinned[Slot::Weapon as usize]) =
            (style, Some(weapon), false);
        Ok(())
    }

    pub(in crate::sim) fn set_gear_rules(&mut self, rules: GearRules) {
        let content = self.content;
        self.profile.inventory.rules = rules;
        self.profile.inventory.appraise(content);
        self.auto_equip();
    }

    /// At the start of a run: takes off what is now out of reach, and takes up a weapon.
    pub(in crate::sim) fn redress(&mut self) {
        let content = self.content;
        for slot in Slot::ALL {
            if self.profile.inventory.worn_in(slot).is_some_and(|item| self.profile.can_wear(item, content).is_err()) {
                self.profile.inventory.worn[slot as usize] = None;
                self.profile.inventory.pinned[slot as usize] = false;
            }
        }
        let style = self.profile.forced_style(content).unwrap_or(self.profile.inventory.style);
        self.profile.inventory.style = style;
        if self.profile.inventory.worn_in(Slot::Weapon).is_none() {
            self.choose_style(style).ok();
        }
        self.auto_equip();
    }
}
