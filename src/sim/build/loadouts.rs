//! Saved sets of gear, abilities and relics, which swap in by themselves where they are bound.

use crate::sim::relics::Relics;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::equipment::Wardrobe;
use super::{AbilityChoice, Build, Outfit, Tactics};
use crate::content::defs::{Ground, Mob, Relic, Slot, Zone};
use crate::content::{Content, Id};
use crate::printable;
use crate::sim::campaign::Campaign;
use crate::sim::combat::{Encounter, Fight, Site};
use crate::sim::command::Answer;
use crate::sim::hero::{Sheet, derive_sheet};
use crate::sim::{GameContent, Refusal};

/// In characters.
pub const LONGEST_NAME: usize = 24;

/// Where a loadout puts itself on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Binding {
    Zone(Id<Zone>),
    Ground(Id<Ground>),
    Dungeons,
    Deep,
    Boss(Id<Mob>),
}

/// Gear, abilities and relics under a name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout {
    pub name: String,
    pub outfit: Outfit,
    /// `None` for the defaults.
    pub abilities: Option<AbilityChoice>,
    /// `None` for the everyday ones, as in a loadout that was saved with no relic on.
    pub relics: Option<Vec<Id<Relic>>>,
    /// A binding belongs to one loadout at most.
    pub bindings: Vec<Binding>,
}

/// The player's loadouts.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Loadouts {
    pub saved: Vec<Loadout>,
    /// The name of the bound loadout that stands in for everyday gear in this fight.
    pub active: Option<String>,
}

impl Loadouts {
    /// The loadout with this name.
    pub fn named(&self, name: &str) -> Option<&Loadout> {
        self.saved.iter().find(|loadout| loadout.name == name)
    }

    fn named_mut(&mut self, name: &str) -> Option<&mut Loadout> {
        self.saved.iter_mut().find(|loadout| loadout.name == name)
    }

    fn add(&mut self, mut new: Loadout, content: &Content) -> Answer {
        new.name = printable::name(&new.name, LONGEST_NAME);
        if new.name.is_empty() {
            return Err(Refusal::NoName);
        }
        if self.named(&new.name).is_some() || self.saved.len() >= content.rules().loot.loadouts as usize {
            return Err(Refusal::AtLimit);
        }
        self.saved.push(new);
        Ok(())
    }

    /// The loadout that `build` comes from, for changing it.
    pub(super) fn behind(&mut self, build: &Build) -> Option<&mut Loadout> {
        self.named_mut(build.loadout.as_ref()?)
    }

    /// Only [`Build::in_use`] asks, and everything else asks the sheet for its result.
    pub(super) fn active(&self) -> Option<&Loadout> {
        self.named(self.active.as_deref()?)
    }

    /// A copy in which the one bound to `encounter`, or none, is on.
    pub fn as_for(&self, encounter: &Encounter) -> Self {
        Self { active: self.bound_to(encounter).map(|loadout| loadout.name.clone()), ..self.clone() }
    }

    /// The one that `encounter` is fought with. A boss's binding comes before that of its place.
    pub fn bound_to(&self, encounter: &Encounter) -> Option<&Loadout> {
        let place = match encounter.site {
            Site::Campaign => Binding::Zone(encounter.zone),
            Site::Ground(ground) => Binding::Ground(ground),
            Site::Dungeon => Binding::Dungeons,
            Site::Deep(_) => Binding::Deep,
        };
        let with = |binding| self.saved.iter().find(|loadout| loadout.bindings.contains(&binding));
        encounter.boss().and_then(|boss| with(Binding::Boss(boss.mob))).or_else(|| with(place))
    }
}

/// Puts on the loadout that is bound to the coming fight, or goes back to everyday gear.
pub fn swap_loadout(fight: Res<Fight>, mut loadouts: ResMut<Loadouts>) {
    let wanted = loadouts.bound_to(&fight.encounter).map(|loadout| &loadout.name);
    if wanted != loadouts.active.as_ref() {
        loadouts.active = wanted.cloned();
    }
}

/// Handles `Command::ForFight`: makes the build for `encounter` the one in use for as long as `change` takes.
pub fn with_build_for(encounter: &Encounter, world: &mut World, change: impl FnOnce(&mut World) -> Answer) -> Answer {
    let put_on = |world: &mut World, name: Option<String>| {
        let was_on = std::mem::replace(&mut world.resource_mut::<Loadouts>().active, name);
        world.run_system_cached(derive_sheet).expect("the world holds every source of the sheet");
        was_on
    };
    let was_on = put_on(world, world.resource::<Loadouts>().as_for(encounter).active);
    let answer = change(world);
    put_on(world, was_on);
    answer
}

/// Handles `Command::SaveLoadout`: the build in use, with the bindings of any loadout of that name.
pub fn save_loadout(
    In(name): In<String>,
    content: GameContent,
    sheet: Res<Sheet>,
    mut loadouts: ResMut<Loadouts>,
) -> Answer {
    let build = &sheet.build;
    let new = Loadout {
        name: printable::name(&name, LONGEST_NAME),
        outfit: build.gear,
        abilities: build.abilities.clone(),
        relics: Some(build.relic_ids()).filter(|relics| !relics.is_empty()),
        bindings: Vec::new(),
    };
    match loadouts.named_mut(&new.name) {
        Some(old) => *old = Loadout { bindings: std::mem::take(&mut old.bindings), ..new },
        None => loadouts.add(new, &content)?,
    }
    Ok(())
}

/// Handles `Command::AddLoadout`. It comes bound to nothing.
pub fn add_loadout(In(loadout): In<Loadout>, content: GameContent, mut loadouts: ResMut<Loadouts>) -> Answer {
    loadouts.add(Loadout { bindings: Vec::new(), ..loadout }, &content)
}

/// Handles `Command::WearLoadout`: makes it the everyday gear. Items that cannot be worn now are passed over.
pub fn wear_loadout(
    In(name): In<String>,
    loadouts: Res<Loadouts>,
    earned: Res<Relics>,
    mut wardrobe: Wardrobe,
    mut tactics: ResMut<Tactics>,
    mut campaign: ResMut<Campaign>,
) -> Answer {
    let loadout = loadouts.named(&name).ok_or(Refusal::Gone)?;
    for uid in loadout.outfit.into_values().flatten() {
        if wardrobe.wear(uid).is_ok() {
            campaign.end_retreat_soon();
        }
    }
    if let Some(relics) = &loadout.relics {
        wardrobe.wear_relics(relics, &earned);
    }
    // Its abilities go with its weapon, and would be wrong for another style's.
    if loadout.outfit[Slot::Weapon].is_none_or(|weapon| wardrobe.is_worn(weapon)) {
        tactics.set(wardrobe.style_in_hand(), loadout.abilities.clone());
    }
    Ok(())
}

/// Handles `Command::BindLoadout`.
pub fn bind_loadout(In((name, binding, bound)): In<(String, Binding, bool)>, mut loadouts: ResMut<Loadouts>) -> Answer {
    loadouts.named(&name).ok_or(Refusal::Gone)?;
    for loadout in &mut loadouts.saved {
        let is_named = loadout.name == name;
        if bound || is_named {
            loadout.bindings.retain(|other| *other != binding);
        }
        if bound && is_named {
            loadout.bindings.push(binding);
        }
    }
    Ok(())
}

/// Handles `Command::DeleteLoadout`.
pub fn delete_loadout(In(name): In<String>, mut loadouts: ResMut<Loadouts>) -> Answer {
    loadouts.saved.retain(|loadout| loadout.name != name);
    Ok(())
}
