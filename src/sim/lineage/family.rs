//! The family tree, and the party that is chosen from it.

use std::sync::Arc;

use bevy::ecs::message::PopulatedMessageReader;
use bevy::prelude::*;

use super::Ancestor;
use crate::content::defs::Class;
use crate::content::{Content, Id};
use crate::sim::build::Slotted;
use crate::sim::campaign::ZoneCleared;
use crate::sim::combat::Post;
use crate::sim::command::Answer;
use crate::sim::deep::Deep;
use crate::sim::records::{Records, Unlocks};
use crate::sim::{Clock, GameContent, Refusal};

/// The ancestors, and what the living hero has from them.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Lineage {
    /// The first generation first. Forecasts copy the hero often, and so share these.
    pub ancestors: Vec<Arc<Ancestor>>,
    /// The generations that the player has chosen for the Deep; `None` for the latest.
    pub chosen: Option<Vec<u32>>,
    /// The class whose signature the living hero has as a second one.
    pub signature: Option<Id<Class>>,
    pub born_ms: u64,
    /// When the living hero cleared the campaign, and so could retire.
    pub cleared_ms: Option<u64>,
}

impl Lineage {
    /// That of the living hero, from 1.
    pub fn generation(&self) -> u32 {
        self.ancestors.len() as u32 + 1
    }

    /// `None` for the living hero's generation, or a later one.
    pub fn ancestor(&self, generation: u32) -> Option<&Ancestor> {
        self.ancestors.get(generation.checked_sub(1)? as usize).map(Arc::as_ref)
    }

    /// Whether an ancestor was of this class.
    pub fn has_class(&self, class: Id<Class>) -> bool {
        self.ancestors.iter().any(|ancestor| ancestor.class == class)
    }

    /// How many ancestors can go with a hero who has cleared this floor.
    pub fn places(deepest_floor: u32, content: &Content) -> usize {
        content.rules().lineage.places.iter().filter(|&&floor| floor <= deepest_floor).count()
    }

    /// Those who go down with the hero, each with their generation.
    pub fn party(&self, deepest_floor: u32, content: &Content) -> impl Iterator<Item = (u32, &Ancestor)> {
        let latest = (1..self.generation()).rev().filter(|_| self.chosen.is_none());
        let wanted = self.chosen.iter().flatten().copied().chain(latest).take(Self::places(deepest_floor, content));
        wanted.filter_map(|generation| Some((generation, self.ancestor(generation)?)))
    }
}

/// The first fall in a life of the campaign's last boss lets the hero retire.
pub fn note_campaign_cleared(
    mut cleared: PopulatedMessageReader<ZoneCleared>,
    content: GameContent,
    clock: Res<Clock>,
    mut lineage: ResMut<Lineage>,
) {
    for &ZoneCleared(zone) in cleared.read() {
        if lineage.cleared_ms.is_none() && content.zones[zone].ending.is_some() {
            lineage.cleared_ms = Some(clock.now_ms);
        }
    }
}

/// Handles `Command::ChooseParty`. Those who have set out on a descent see it through, wounds and all.
pub fn choose_party(
    In(chosen): In<Option<Vec<u32>>>,
    content: GameContent,
    records: Res<Records>,
    deep: Res<Deep>,
    mut lineage: ResMut<Lineage>,
) -> Answer {
    if deep.descent.is_some() {
        return Err(Refusal::NotOpen);
    }
    let wanted = chosen.as_deref().unwrap_or_default();
    if !wanted.iter().all(|&generation| lineage.ancestor(generation).is_some()) {
        return Err(Refusal::Gone);
    }
    let has_repeat = wanted.iter().enumerate().any(|(index, one)| wanted[..index].contains(one));
    if has_repeat || wanted.len() > Lineage::places(records.deepest_floor, &content) {
        return Err(Refusal::AtLimit);
    }
    lineage.chosen = chosen;
    Ok(())
}

/// Handles `Command::SetAncestorTactics`. An ability whose mod is off may stay where it is.
pub fn set_tactics(
    In((generation, post, abilities)): In<(u32, Post, Vec<Slotted>)>,
    content: GameContent,
    unlocks: Res<Unlocks>,
    mut lineage: ResMut<Lineage>,
) -> Answer {
    let old = lineage.ancestor(generation).ok_or(Refusal::Gone)?;
    let can_use = |slot: &Slotted| {
        old.abilities.contains(slot) || old.learner(&unlocks).can_use(slot.ability, old.style(&content), &content)
    };
    if !abilities.iter().all(can_use) {
        return Err(Refusal::NotOpen);
    }
    Slotted::fit(&abilities, old.ability_slots)?;
    let new = Ancestor { post, abilities, ..old.clone() };
    lineage.ancestors[generation as usize - 1] = Arc::new(new);
    Ok(())
}
