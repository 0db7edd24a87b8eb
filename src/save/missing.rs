//! What a hero was played with, and the loaded content lacks.

use std::collections::BTreeSet;

use super::Save;
use crate::content::{Content, Id, Kind, Layers};

/// More than this would only say the same thing again.
const MOST_NAMED: usize = 5;

/// One thing that is not loaded, by its id.
#[derive(Clone, Debug, PartialEq)]
pub enum Missing {
    Mod(String),
    /// A race, a place or the like, in a save that does not list its mods.
    Entry(&'static str),
}

fn unknown<T: Kind>(id: Id<T>, content: &Content) -> Option<&'static str> {
    (!T::table(content).contains(id) && !id.as_str().is_empty()).then_some(id.as_str())
}

impl Save {
    /// Empty if the hero can go on exactly as before.
    pub fn missing_from(&self, layers: &Layers) -> Vec<Missing> {
        if let Some(mods) = &self.mods {
            return mods
                .iter()
                .filter(|id| !layers.mod_ids().any(|loaded| loaded == *id))
                .cloned()
                .map(Missing::Mod)
                .collect();
        }
        let (profile, content) = (&self.state.profile, &*layers.content());
        let own = [
            unknown(profile.hero.race, content),
            unknown(profile.hero.class, content),
            unknown(profile.campaign.place.zone, content),
            profile.campaign.hunting.and_then(|ground| unknown(ground, content)),
            profile.challenges.current.and_then(|challenge| unknown(challenge, content)),
        ];
        let items = profile.inventory.all_items.iter().map(|item| unknown(item.base, content));
        let perks = profile.perks.levels.keys().map(|&perk| unknown(perk, content));
        let kept: BTreeSet<_> = items.chain(perks).flatten().collect();
        own.into_iter().flatten().chain(kept).take(MOST_NAMED).map(Missing::Entry).collect()
    }
}
