//! Which relics are worn.

use bevy::prelude::*;

use super::{Equipment, Loadouts};
use crate::content::Id;
use crate::content::defs::{Relic, Twist};
use crate::sim::campaign::Campaign;
use crate::sim::command::Answer;
use crate::sim::hero::Sheet;
use crate::sim::legacy::{Challenges, Legacy};
use crate::sim::relics::{Relics, slots_for};
use crate::sim::{GameContent, Refusal};

/// Handles `Command::WearRelics`. It changes the build in use, which is a bound loadout while that is on. Relics that
/// were chosen and are not to be had now, for want of a slot or of their mod, wait behind the rest for a free slot.
pub fn wear_relics(
    In(mut wanted): In<Vec<Id<Relic>>>,
    content: GameContent,
    sheet: Res<Sheet>,
    relics: Res<Relics>,
    legacy: Res<Legacy>,
    challenges: Res<Challenges>,
    mut equipment: ResMut<Equipment>,
    mut loadouts: ResMut<Loadouts>,
    mut campaign: ResMut<Campaign>,
) -> Answer {
    if challenges.has(Twist::NoRelics, &content) {
        return Err(Refusal::Forbidden);
    }
    let is_at_hand = |&relic: &Id<Relic>| relics.tier(relic, &content).is_some();
    if !wanted.iter().all(is_at_hand) {
        return Err(Refusal::NotOpen);
    }
    let has_repeat = wanted.iter().enumerate().any(|(index, relic)| wanted[..index].contains(relic));
    let slots = slots_for(&legacy, &challenges, &content);
    if has_repeat || wanted.len() > slots {
        return Err(Refusal::AtLimit);
    }
    let chosen = match loadouts.behind(&sheet.build) {
        Some(loadout) => loadout.relics.get_or_insert_default(),
        None => &mut equipment.relics,
    };
    // One that only lacks a slot would step into any that the player has emptied.
    let (worn, is_full) = (sheet.build.relic_ids(), wanted.len() == slots);
    chosen.retain(|relic| !is_at_hand(relic) || (is_full && !worn.contains(relic) && !wanted.contains(relic)));
    wanted.append(chosen);
    *chosen = wanted;
    campaign.end_retreat_soon();
    Ok(())
}
