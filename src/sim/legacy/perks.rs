//! The tree of perks that echoes buy.

use std::collections::BTreeMap;

use bevy::prelude::*;
use enumset::EnumSet;

use super::Legacy;
use super::heirlooms::inherit;
use crate::content::defs::{Automation, Perk};
use crate::content::{Content, Id};
use crate::sim::build::auto_equip;
use crate::sim::command::Answer;
use crate::sim::orders::StandingRules;
use crate::sim::{GameContent, LARGEST_COUNT, Refusal};

/// The perks that the hero has bought.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Perks {
    pub levels: BTreeMap<Id<Perk>, u32>,
}

impl Perks {
    /// How often `perk` has been bought.
    pub fn level(&self, perk: Id<Perk>) -> u32 {
        self.levels.get(&perk).copied().unwrap_or(0)
    }

    /// The price of the next level, for a hero of prestige rank `rank`.
    pub(in crate::sim) fn price(&self, id: Id<Perk>, rank: u32, content: &Content) -> Result<u64, Refusal> {
        let perk = content.perks.get(id).ok_or(Refusal::Gone)?;
        let level = self.level(id);
        if level >= perk.levels {
            Err(Refusal::AtLimit)
        } else if perk.rank > rank || perk.requires.is_some_and(|parent| self.level(parent) == 0) {
            Err(Refusal::NotOpen)
        } else {
            Ok(perk.cost.at(level + 1).count())
        }
    }

    /// How many more levels the echoes would buy, and for how much.
    pub(in crate::sim) fn affordable(&self, id: Id<Perk>, legacy: &Legacy, content: &Content) -> (u32, u64) {
        let (mut after, mut total) = (self.clone(), 0);
        while let Ok(price) = after.price(id, legacy.rank, content)
            && total + price <= legacy.echoes
        {
            *after.levels.entry(id).or_default() += 1;
            total += price;
        }
        (after.level(id) - self.level(id), total)
    }

    /// What the perks that can be chosen anew have cost.
    pub(in crate::sim) fn refund(&self, content: &Content) -> u64 {
        let perks = content.perks.iter().filter(|(_, perk)| perk.can_be_reassigned());
        perks
            .flat_map(|(id, perk)| (1..=self.level(id).min(perk.levels)).map(|level| perk.cost.at(level).count()))
            .sum()
    }

    /// Those whose mod is off stay.
    pub(super) fn drop_reassignable(&mut self, content: &Content) {
        self.levels.retain(|&id, _| !content.perks.get(id).is_some_and(Perk::can_be_reassigned));
    }

    /// Whether switched on or not.
    pub fn owned_automation(&self, content: &Content) -> EnumSet<Automation> {
        content.perks.iter().filter_map(|(id, perk)| perk.automates.filter(|_| self.level(id) > 0)).collect()
    }
}

/// Handles `Command::BuyPerk` and `Command::BuyPerkLevels`: one level, and up to `most` while the echoes last.
pub fn buy_perk(
    In((perk, most)): In<(Id<Perk>, u32)>,
    content: GameContent,
    mut legacy: ResMut<Legacy>,
    mut perks: ResMut<Perks>,
    mut commands: Commands,
) -> Answer {
    let mut buy_level = || {
        let price = perks.price(perk, legacy.rank, &content)?;
        legacy.echoes = legacy.echoes.checked_sub(price).ok_or(Refusal::NeedsEchoes(price))?;
        *perks.levels.entry(perk).or_default() += 1;
        Ok(())
    };
    buy_level()?;
    for _ in 1..most {
        if buy_level().is_err() {
            break;
        }
    }
    // Echoes come with a prestige, so an heirloom is bought just after the one that it should have come through.
    if !content.perks[perk].heirlooms.is_empty() {
        commands.run_system_cached(inherit);
        commands.run_system_cached(auto_equip);
    }
    Ok(())
}

/// The second half of `Command::PrestigeAndReassign`. The wishes that name nothing go, or they would spend it all again.
pub fn reassign_perks(
    content: GameContent,
    mut legacy: ResMut<Legacy>,
    mut perks: ResMut<Perks>,
    mut standing: ResMut<StandingRules>,
) -> Answer {
    standing.wishes.retain(|wish| wish.names_one_thing());
    legacy.echoes = legacy.echoes.saturating_add(perks.refund(&content)).min(LARGEST_COUNT);
    perks.drop_reassignable(&content);
    Ok(())
}
