//! The relics that the hero has, and what their next tiers cost.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::content::defs::{Price, Relic};
use crate::content::{Content, Id};
use crate::sim::command::Answer;
use crate::sim::legacy::Legacy;
use crate::sim::loot::Inventory;
use crate::sim::records::Records;
use crate::sim::{GameContent, Refusal};

/// Those that have been earned, each with its tier. No prestige takes them.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Relics(pub BTreeMap<Id<Relic>, u32>);

/// How many relics a hero of prestige rank `rank` can wear.
pub fn slots_at(rank: u32, content: &Content) -> usize {
    content.rules().relics.slots.iter().filter(|&&opens_at| opens_at <= rank).count()
}

impl Relics {
    /// `None` for one that is not earned yet, or whose mod is off.
    pub fn tier(&self, id: Id<Relic>, content: &Content) -> Option<u32> {
        Some((*self.0.get(&id)?).clamp(1, content.relics.get(id)?.tiers.len() as u32))
    }

    /// Of the next tier, whether or not the hero can pay it.
    pub(in crate::sim) fn price<'a>(
        &self,
        id: Id<Relic>,
        records: &Records,
        content: &'a Content,
    ) -> Result<&'a Price, Refusal> {
        let next = self.tier(id, content).ok_or(Refusal::NotOpen)? + 1;
        let (relic, rules) = (&content.relics[id], &content.rules().relics);
        if relic.tiers.get(&next).is_none() {
            Err(Refusal::AtLimit)
        } else if next < Relic::MASTERED {
            Ok(&rules.second_tier)
        } else if records.mastery_of(id) < relic.mastery.wins {
            Err(Refusal::NeedsMastery)
        } else {
            Ok(&rules.third_tier)
        }
    }
}

/// Handles `Command::RaiseRelic`.
pub fn raise_relic(
    In(id): In<Id<Relic>>,
    content: GameContent,
    records: Res<Records>,
    mut relics: ResMut<Relics>,
    mut legacy: ResMut<Legacy>,
    mut inventory: ResMut<Inventory>,
) -> Answer {
    let price = relics.price(id, &records, &content)?;
    let (echoes, scrap) = (price.echoes.into(), price.scrap.into());
    let echoes_left = legacy.echoes.checked_sub(echoes).ok_or(Refusal::NeedsEchoes(echoes))?;
    let scrap_left = inventory.scrap.checked_sub(scrap).ok_or(Refusal::NeedsScrap(scrap))?;
    legacy.echoes = echoes_left;
    inventory.scrap = scrap_left;
    relics.0.entry(id).and_modify(|tier| *tier = (*tier).max(1) + 1);
    Ok(())
}
