//! Where the hero fights next, and what lasts: the campaign, hunting, prestige, perks and records.

mod campaign;
mod encounters;
mod feats;
mod perks;
mod prestige;
mod records;
mod spot;

use bevy::ecs::prelude::*;

pub use campaign::Campaign;
pub use prestige::{Legacy, PrestigeRule, Run};
pub use records::{LARGEST_COUNT, Loss, Records};
pub use spot::Spot;

use super::schedules::{Aftermath, Muster, Schedules};

pub(super) fn plugin(schedules: &mut Schedules) {
    schedules.muster.add_systems(encounters::choose_encounter.in_set(Muster::Choose));
    schedules.aftermath.add_systems((
        records::record_fight.in_set(Aftermath::Record),
        campaign::advance_campaign.in_set(Aftermath::Campaign),
        feats::review_progress.in_set(Aftermath::Review),
    ));
}
