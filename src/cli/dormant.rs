//! Says what of a save the loaded mods do not define.

use std::collections::BTreeSet;

use super::output;
use crate::content::{Content, Id, Kind, Layers};
use crate::save::Save;
use crate::words;

fn unknown<T: Kind>(ids: impl IntoIterator<Item = Id<T>>, content: &Content) -> Vec<String> {
    let is_dormant = |id: &Id<T>| !id.as_str().is_empty() && !T::table(content).contains(*id);
    ids.into_iter().filter(is_dormant).map(|id| format!("{}.{id}", T::SECTION)).collect()
}

/// The paths of what the hero has, is or stands in that lies dormant.
pub fn in_save(save: &Save, content: &Content) -> BTreeSet<String> {
    let profile = &save.state.profile;
    let items = &profile.inventory.all_items;
    let choices = profile.tactics.0.values().chain(profile.loadouts.saved.iter().flat_map(|one| &one.abilities));
    [
        unknown([profile.hero.race], content),
        unknown([profile.hero.class], content),
        unknown([profile.campaign.place.zone], content),
        unknown(profile.campaign.hunting, content),
        unknown(items.iter().map(|item| item.base), content),
        unknown(items.iter().flat_map(|item| &item.affixes).map(|&(affix, _)| affix), content),
        unknown(choices.flat_map(|choice| &choice.slots).map(|slot| slot.ability), content),
        unknown(profile.relics.0.keys().copied(), content),
        unknown(profile.boons.borne.iter().copied(), content),
        unknown(profile.perks.levels.keys().copied(), content),
        unknown(profile.achievements.0.keys().copied(), content),
        unknown(profile.challenges.completed.iter().copied().chain(profile.challenges.current), content),
        unknown(profile.challenges.vow, content),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Names the mods that the hero was played with and are not loaded, and what is therefore left out.
pub fn warn_of(save: &Save, layers: &Layers) {
    for missing in save.missing_from(layers) {
        output::warn(&format!("warning: this hero was played with {}, which is not loaded", words::missing(&missing)));
    }
    let dormant = in_save(save, &layers.content());
    if !dormant.is_empty() {
        output::warn(&format!("warning: these are kept, and lie dormant: {}", words::listed(dormant.into_iter())));
    }
}
