//! Saved sets of gear and abilities, which swap in by themselves where they are bound.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::inventory::Outfit;
use crate::content::Id;
use crate::content::defs::{Ground, Mob, Slot, Zone};
use crate::sim::Refusal;
use crate::sim::combat::{Encounter, Site, Stage};
use crate::sim::hero::Slotted;
use crate::sim::play::{Board, Play};

pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Binding {
    Zone(Id<Zone>),
    Ground(Id<Ground>),
    Dungeons,
    Boss(Id<Mob>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loadout {
    pub name: String,
    pub outfit: Outfit,
    /// `None` for the defaults.
    pub abilities: Option<Vec<Slotted>>,
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loadouts {
    pub saved: Vec<Loadout>,
    /// The bound loadout that stands in for everyday gear in this fight.
    active: Option<String>,
}

impl Loadouts {
    fn named(&self, name: &str) -> Option<&Loadout> {
        self.saved.iter().find(|loadout| loadout.name == name)
    }

    pub fn active(&self) -> Option<&Loadout> {
        self.named(self.active.as_deref()?)
    }

    pub(in crate::sim) fn active_mut(&mut self) -> Option<&mut Loadout> {
        let name = self.active.as_deref()?;
        self.saved.iter_mut().find(|loadout| loadout.name == name)
    }

    /// A binding belongs to one loadout at most.
    pub(in crate::sim) fn bind(&mut self, name: &str, binding: Binding, bound: bool) -> Result<(), Refusal> {
        self.named(name).ok_or(Refusal::Gone)?;
        for loadout in self.saved.iter_mut().filter(|loadout| bound || loadout.name == name) {
            loadout.bindings.retain(|other| *other != binding);
            loadout.bindings.extend((bound && loadout.name == name).then_some(binding));
        }
        Ok(())
    }

    /// A boss's binding comes before that of its place.
    fn bound_to(&self, encounter: &Encounter) -> Option<&Loadout> {
        let place = match encounter.site {
            Site::Campaign => Binding::Zone(encounter.zone),
            Site::Ground(ground) => Binding::Ground(ground),
            Site::Dungeon => Binding::Dungeons,
        };
        let mut wanted = encounter.boss().map(|boss| Binding::Boss(boss.mob)).into_iter().chain([place]);
        wanted.find_map(|binding| self.saved.iter().find(|loadout| loadout.bindings.contains(&binding)))
    }
}

pub fn swap_loadout(mut board: ResMut<Board>) {
    let mut play = board.play();
    let loadouts = &play.profile.loadouts;
    let wanted = loadouts.bound_to(&play.fight.encounter).map(|loadout| &loadout.name);
    if play.fight.stage == Stage::Fighting && wanted != loadouts.active.as_ref() {
        play.profile.loadouts.active = wanted.cloned();
        play.refresh_sheet();
    }
}

impl Play<'_> {
    /// Saves everyday gear and abilities under `name`, keeping the bindings of a loadout of that name.
    pub(in crate::sim) fn save_loadout(&mut self, name: &str) -> Result<(), Refusal> {
        let content = self.content;
        let name: String = name.trim().chars().take(LONGEST_NAME).collect();
        let profile = &mut *self.profile;
        let abilities = profile.tactics.0.get(&profile.inventory.style_in_hand(content)).cloned();
        let loadout = Loadout { name, outfit: profile.inventory.worn, abilities, bindings: Vec::new() };
        let saved = &mut profile.loadouts.saved;
        match saved.iter().position(|old| old.name == loadout.name) {
            Some(index) => saved[index] = Loadout { bindings: saved[index].bindings.clone(), ..loadout },
            None if saved.len() < content.rules().loot.loadouts as usize => saved.push(loadout),
            None => return Err(Refusal::AtLimit),
        }
        Ok(())
    }

    /// Makes a loadout the everyday gear. Items that cannot be worn now are passed over.
    pub(in crate::sim) fn wear_loadout(&mut self, name: &str) -> Result<(), Refusal> {
        let loadout = self.profile.loadouts.named(name).ok_or(Refusal::Gone)?.clone();
        for uid in Slot::ALL.into_iter().filter_map(|slot| loadout.outfit[slot as usize]) {
            self.equip(uid).ok();
        }
        let style = self.profile.inventory.style_in_hand(self.content);
        match loadout.abilities {
            Some(abilities) => self.profile.tactics.0.insert(style, abilities),
            None => self.profile.tactics.0.remove(&style),
        };
        Ok(())
    }
}
