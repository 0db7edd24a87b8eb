//! Items: drops, the bag, what is worn, the forge and loadouts.

mod drops;
mod equipment;
mod forge;
mod inventory;
mod item;
mod loadouts;

use bevy::ecs::prelude::*;

pub use inventory::{GearRules, Inventory};
pub use item::{OwnedItem, Uid};
pub use loadouts::{Binding, LONGEST_NAME, Loadout, Loadouts};

use super::schedules::{Aftermath, Muster, Schedules};

pub(super) fn plugin(schedules: &mut Schedules) {
    schedules.muster.add_systems(loadouts::swap_loadout.in_set(Muster::Prepare));
    schedules.field.add_systems(loadouts::swap_loadout.in_set(Muster::Prepare));
    schedules.aftermath.add_systems(drops::drop_loot.in_set(Aftermath::Loot));
}
