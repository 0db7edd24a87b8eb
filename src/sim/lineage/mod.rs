//! Generations: retiring, the ancestors that it leaves, and the bosses that learn from them.

mod ancestor;
mod awakening;
mod family;
mod retiring;

use bevy::prelude::*;

pub use ancestor::Ancestor;
pub use family::Lineage;
pub(super) use family::{choose_party, set_tactics};
pub use retiring::Heir;
pub(super) use retiring::{Retired, retire};

use super::schedules::{Aftermath, AftermathStep, NewLife, NewLifeStep, SetUpFight, SetUpStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lineage>().add_message::<Retired>();
    app.add_systems(SetUpFight, awakening::awaken_boss.in_set(SetUpStep::Awakening));
    app.add_systems(Aftermath, family::note_campaign_cleared.in_set(AftermathStep::Lineage));
    app.add_systems(NewLife, retiring::add_ancestor.in_set(NewLifeStep::Lineage));
}
