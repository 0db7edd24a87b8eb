//! Items: drops, the bag, salvage and the forge.

mod bag;
mod drops;
mod forge;
mod inventory;
mod item;
mod salvage;
mod stowing;

use bevy::prelude::*;

pub use bag::Bag;
pub use drops::DropSource;
pub(super) use drops::open_treasure;
pub use forge::{Offer, Reroll};
pub(super) use forge::{reroll, take_offer, upgrade};
pub(super) use inventory::lock;
pub use inventory::{GearRules, Inventory};
pub use item::{Affixes, OwnedItem, Uid};
pub(super) use salvage::{salvage, salvage_spares};
pub(super) use stowing::ItemBagged;

use super::schedules::{Aftermath, AftermathStep, NewLife, NewLifeStep, Review, ReviewStep, StowFind, StowStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inventory>();
    app.add_message::<stowing::ItemDropped>().add_message::<ItemBagged>();
    app.add_systems(Aftermath, drops::loot_the_slain.in_set(AftermathStep::Loot));
    app.add_systems(StowFind, stowing::bag_find.in_set(StowStep::Bag));
    app.add_systems(
        StowFind,
        (salvage::salvage_filtered_find, salvage::make_room, stowing::announce_find).chain().in_set(StowStep::Salvage),
    );
    app.add_systems(NewLife, salvage::leave_items_behind.in_set(NewLifeStep::Items));
    app.add_systems(Review, forge::auto_forge.in_set(ReviewStep::Forge));
}
