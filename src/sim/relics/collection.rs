//! The relics that the hero has, and what their next tiers cost.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::content::defs::{Price, Relic, Twist};
use crate::content::{Content, Id};
use crate::sim::build::Equipment;
use crate::sim::command::Answer;
use crate::sim::legacy::{Challenges, Legacy};
use crate::sim::loot::Inventory;
use crate::sim::records::Records;
use crate::sim::story::{Chronicle, Milestone};
use crate::sim::{Clock, Event, GameContent, Journal, Refusal};

/// Those that have been earned, each with its tier. No prestige takes them.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Relics(pub BTreeMap<Id<Relic>, u32>);

/// How many relics the hero can wear.
pub fn slots_for(legacy: &Legacy, challenges: &Challenges, content: &Content) -> usize {
    let open = content.rules().relics.slots.iter().filter(|&&opens_at| opens_at <= legacy.best_rank());
    if challenges.has(Twist::NoRelics, content) { 0 } else { open.count() }
}

impl Relics {
    /// The one that the Deep would raise, and to which tier: one of the lowest, and of those one that is worn.
    pub fn next_free_tier(&self, equipment: &Equipment, content: &Content) -> Option<(Id<Relic>, u32)> {
        let owned = content.relics.ids().filter_map(|id| Some((id, self.tier(id, content)? + 1)));
        let open = owned.filter(|(id, next)| content.relics[*id].tiers.get(next).is_some());
        open.min_by_key(|&(id, next)| (next, !equipment.relics.contains(&id)))
    }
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
    legacy.pay(relics.price(id, &records, &content)?, &mut inventory)?;
    relics.0.entry(id).and_modify(|tier| *tier = (*tier).max(1) + 1);
    Ok(())
}

/// Raises a relic, with no price and no mastery.
pub fn grant_tier(
    content: GameContent,
    clock: Res<Clock>,
    equipment: Res<Equipment>,
    mut relics: ResMut<Relics>,
    mut chronicle: ResMut<Chronicle>,
    mut journal: Journal,
) {
    if let Some((relic, tier)) = relics.next_free_tier(&equipment, &content) {
        relics.0.insert(relic, tier);
        chronicle.note(clock.now_ms, Milestone::RelicRaised(relic, tier));
        journal.tell(Event::RelicRaised { relic, tier });
    }
}
