//! What the hero fights with: everyday gear, relics and tactics, the loadouts that stand in for them, and which is in use.

mod equipment;
mod in_use;
mod loadouts;
mod relic_slots;
mod tactics;

use bevy::prelude::*;

pub use equipment::{Equipment, Outfit, Wearer};
pub(super) use equipment::{auto_equip, choose_style, equip, pin, resume_own_style, set_gear_rules, unequip, unpin};
pub use in_use::Build;
pub use loadouts::{Binding, LONGEST_NAME, Loadout, Loadouts};
pub(super) use loadouts::{add_loadout, bind_loadout, delete_loadout, save_loadout, wear_loadout, with_build_for};
pub(super) use relic_slots::wear_relics;
pub(super) use tactics::slot_abilities;
pub use tactics::{AbilityChoice, Learner, Slotted, Tactics};

use super::schedules::{
    LevelUp, LevelUpStep, NewLife, NewLifeStep, NewRun, NewRunStep, SetUpFight, SetUpStep, StowFind, StowStep,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Equipment>().init_resource::<Tactics>().init_resource::<Loadouts>();
    app.add_systems(SetUpFight, loadouts::swap_loadout.in_set(SetUpStep::Loadout));
    app.add_systems(LevelUp, equipment::auto_equip.in_set(LevelUpStep::Gear));
    app.add_systems(StowFind, equipment::wear_find_if_better.in_set(StowStep::Wear));
    app.add_systems(NewLife, equipment::undress_for_new_life.in_set(NewLifeStep::Gear));
    app.add_systems(NewRun, (equipment::dress_for_new_run, equipment::auto_equip).chain().in_set(NewRunStep::Gear));
}
