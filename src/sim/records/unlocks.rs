//! Options that feats open.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Achieved, Records};
use crate::content::defs::{Ability, Boon, Challenge, Feat, Vow};
use crate::content::{Content, Id};
use crate::sim::GameContent;

/// Something that has an `after` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Unlock {
    Ability(Id<Ability>),
    Boon(Id<Boon>),
    Challenge(Id<Challenge>),
    Vow(Id<Vow>),
}

/// Those whose feats have been done. They stay open, in every life.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Unlocks(pub BTreeSet<Unlock>);

impl Unlock {
    /// The feats that open it; `None` if its mod is off.
    pub fn after(self, content: &Content) -> Option<&[Feat]> {
        Some(match self {
            Self::Ability(id) => &content.abilities.get(id)?.after,
            Self::Boon(id) => &content.boons.get(id)?.after,
            Self::Challenge(id) => &content.challenges.get(id)?.after,
            Self::Vow(id) => &content.vows.get(id)?.after,
        })
    }

    /// Each that waits for any feats, with those.
    pub fn all(content: &Content) -> impl Iterator<Item = (Self, &[Feat])> {
        let abilities = content.abilities.iter().map(|(id, one)| (Self::Ability(id), &one.after[..]));
        let boons = content.boons.iter().map(|(id, one)| (Self::Boon(id), &one.after[..]));
        let challenges = content.challenges.iter().map(|(id, one)| (Self::Challenge(id), &one.after[..]));
        let vows = content.vows.iter().map(|(id, one)| (Self::Vow(id), &one.after[..]));
        abilities.chain(boons).chain(challenges).chain(vows).filter(|(_, after)| !after.is_empty())
    }
}

impl Unlocks {
    /// Whether it is defined, and waits for nothing more.
    pub fn has(&self, unlock: Unlock, content: &Content) -> bool {
        unlock.after(content).is_some_and(|after| after.is_empty() || self.0.contains(&unlock))
    }
}

/// Opens each option whose feats are all done.
pub fn unlock_options(content: GameContent, achieved: Achieved, records: Res<Records>, mut unlocks: ResMut<Unlocks>) {
    let deeds = achieved.deeds(&records);
    for (unlock, after) in Unlock::all(&content) {
        if !unlocks.0.contains(&unlock) && deeds.has_done_all(after) {
            unlocks.0.insert(unlock);
        }
    }
}
