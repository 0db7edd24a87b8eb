//! The heir that the game offers, and when it suggests retiring.

use crate::content::defs::Class;
use crate::content::{Content, Id, Kind};
use crate::sim::ProfileView;
use crate::sim::hero::LONGEST_HERO_NAME;
use crate::sim::legacy::Challenges;
use crate::sim::lineage::Heir;
use crate::sim::records::Unlock;

/// Once the campaign is cleared, and the hero has tried the Deep with the strength that did it.
pub fn is_time_to_retire(profile: ProfileView, content: &Content) -> bool {
    let has_descended_since = |ms| profile.deep.last.as_ref().is_some_and(|last| last.ended_ms > ms);
    profile.lineage.cleared_ms.is_some_and(|ms| has_descended_since(ms) || !profile.is_deep_open(content))
        && profile.challenges.under_way(content).is_none()
}

/// All of its kind, going round from the next.
fn after<T: Kind>(id: Id<T>, content: &Content) -> impl Iterator<Item = Id<T>> {
    let table = T::table(content);
    table.ids().cycle().skip(table.position(id).map_or(0, |place| place + 1)).take(table.len())
}

/// With the first vow that nobody has kept, and of the next race and class that suit it, so that the party is mixed.
pub fn suggested_heir(profile: ProfileView, content: &Content) -> Heir {
    let (hero, lineage) = (profile.hero, profile.lineage);
    let number = format!(" {}", lineage.generation() + 1);
    let founder = lineage.ancestor(1).map_or(&hero.name, |founder| &founder.name);
    let is_new = |&vow: &Id<_>| !profile.records.vows_kept.contains(&vow) && profile.challenges.vow != Some(vow);
    let vow = content.vows.ids().filter(is_new).find(|&vow| profile.unlocks.has(Unlock::Vow(vow), content));
    let only_style = Challenges { vow, ..Challenges::default() }.only_style(content);
    let suits = |&class: &Id<Class>| only_style.is_none_or(|style| content.classes[class].style == style);
    Heir {
        name: founder.chars().take(LONGEST_HERO_NAME - number.len()).chain(number.chars()).collect(),
        race: after(hero.race, content).next().unwrap_or(hero.race),
        class: after(hero.class, content).min_by_key(|class| !suits(class)).unwrap_or(hero.class),
        signature: Some(hero.class).filter(|&class| content.classes.contains(class)),
        vow,
    }
}
