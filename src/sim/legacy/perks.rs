//! The tree of perks that echoes buy.

use std::collections::BTreeMap;

use bevy::prelude::*;
use enumset::EnumSet;

use super::Legacy;
use crate::content::defs::{Automation, Perk};
use crate::content::{Content, Id};
use crate::sim::command::Answer;
use crate::sim::{GameContent, Refusal};

/// The perks that the hero has bought.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Perks {
    pub levels: BTreeMap<Id<Perk>, u32>,
    /// Automation that the player has switched off.
    pub paused: EnumSet<Automation>,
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

    /// Whether switched on or not.
    pub fn owned_automation(&self, content: &Content) -> EnumSet<Automation> {
        content.perks.iter().filter_map(|(id, perk)| perk.automates.filter(|_| self.level(id) > 0)).collect()
    }
}

/// Handles `Command::BuyPerk`.
pub fn buy_perk(
    In(perk): In<Id<Perk>>,
    content: GameContent,
    mut legacy: ResMut<Legacy>,
    mut perks: ResMut<Perks>,
) -> Answer {
    let price = perks.price(perk, legacy.rank, &content)?;
    legacy.echoes = legacy.echoes.checked_sub(price).ok_or(Refusal::NeedsEchoes(price))?;
    *perks.levels.entry(perk).or_default() += 1;
    Ok(())
}

/// Handles `Command::Automate`.
pub fn automate(In((chore, on)): In<(Automation, bool)>, mut perks: ResMut<Perks>) -> Answer {
    if on {
        perks.paused.remove(chore);
    } else {
        perks.paused.insert(chore);
    }
    Ok(())
}
