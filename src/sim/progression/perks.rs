//! The tree of perks that echoes buy.

use crate::content::defs::{Automation, Perk};
use crate::content::{Content, Id};
use crate::sim::play::Play;
use crate::sim::{Profile, Refusal};

impl Profile {
    /// The price of the next level, whether or not the hero can pay it.
    pub fn perk_price(&self, id: Id<Perk>, content: &Content) -> Result<u64, Refusal> {
        let (perk, level) = (content.perks.get(id).ok_or(Refusal::Gone)?, self.perk_level(id));
        if level >= perk.levels {
            Err(Refusal::AtLimit)
        } else if perk.rank > self.legacy.rank || perk.requires.is_some_and(|parent| self.perk_level(parent) == 0) {
            Err(Refusal::NotOpen)
        } else {
            Ok(perk.cost.at(level + 1).count())
        }
    }

    /// Whether switched on or not.
    pub fn owned_automation<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Automation> + 'a {
        content.perks.iter().filter_map(|(id, perk)| perk.automates.filter(|_| self.perk_level(id) > 0))
    }
}

impl Play<'_> {
    pub(in crate::sim) fn buy_perk(&mut self, perk: Id<Perk>) -> Result<(), Refusal> {
        let price = self.profile.perk_price(perk, self.content)?;
        self.profile.legacy.echoes =
            self.profile.legacy.echoes.checked_sub(price).ok_or(Refusal::NeedsEchoes(price))?;
        *self.profile.perks.entry(perk).or_default() += 1;
        Ok(())
    }
}
