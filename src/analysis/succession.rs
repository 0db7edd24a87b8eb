//! The heir that the game offers, and when it suggests retiring.

use crate::content::{Content, Id, Kind};
use crate::sim::ProfileView;
use crate::sim::hero::LONGEST_HERO_NAME;
use crate::sim::lineage::Heir;
use crate::sim::records::Unlock;

/// Once the campaign is cleared, and the hero has tried the Deep with the strength that did it.
pub fn is_time_to_retire(profile: ProfileView, content: &Content) -> bool {
    let has_descended_since = |ms| profile.deep.last.as_ref().is_some_and(|last| last.ended_ms > ms);
    profile.lineage.cleared_ms.is_some_and(|ms| has_descended_since(ms) || !profile.is_deep_open(content))
        && profile.challenges.under_way(content).is_none()
}

fn next_after<T: Kind>(id: Id<T>, content: &Content) -> Id<T> {
    let table = T::table(content);
    table.ids().cycle().nth(table.position(id).map_or(0, |place| place + 1)).unwrap_or(id)
}

/// Of the next race and class, so that the party is mixed, and with the first vow that nobody has kept.
pub fn suggested_heir(profile: ProfileView, content: &Content) -> Heir {
    let (hero, lineage) = (profile.hero, profile.lineage);
    let number = format!(" {}", lineage.generation() + 1);
    let founder = lineage.ancestor(1).map_or(&hero.name, |founder| &founder.name);
    let is_new = |&vow: &Id<_>| !profile.records.vows_kept.contains(&vow) && profile.challenges.vow != Some(vow);
    Heir {
        name: founder.chars().take(LONGEST_HERO_NAME - number.len()).chain(number.chars()).collect(),
        race: next_after(hero.race, content),
        class: next_after(hero.class, content),
        signature: Some(hero.class).filter(|&class| content.classes.contains(class)),
        vow: content.vows.ids().filter(is_new).find(|&vow| profile.unlocks.has(Unlock::Vow(vow), content)),
    }
}
