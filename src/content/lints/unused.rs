//! Entries that nothing in the game ever brings into play.

use std::collections::BTreeSet;

use super::Lint;
use crate::content::defs::{
    Ability, Affix, Boon, CreatureType, Door, Element, Moment, Music, Picture, Prefix, Rarity, Room, Sound, Status,
};
use crate::content::field::{Reference, Trail};
use crate::content::sections::SECTIONS;
use crate::content::{Content, Id, Kind};

/// Fields that only ask about an id, or guard against it.
const ASKING: [&str; 10] =
    ["when", "on", "preys_on", "resist", "broken_by", "aura", "affinity", "scale", "opposite", "heals_all_but"];
/// Folders whose pictures are seen only where a definition names them.
const FIGURES: [&str; 5] = ["creatures", "bosses", "heroes", "prefixes", "backdrops"];

/// The entries that another entry brings into play, and those that one asks about.
pub struct Uses {
    brought: BTreeSet<(&'static str, &'static str)>,
    asked_about: BTreeSet<(&'static str, &'static str)>,
}

impl Uses {
    pub fn of(references: &[Reference]) -> Self {
        let from_others = references.iter().filter(|one| !one.from.split('.').take(2).eq([one.section, one.id]));
        let brings =
            |one: &&Reference| !one.only_asks && !ASKING.contains(&one.from.rsplit('.').next().unwrap_or_default());
        Self {
            brought: from_others.filter(brings).map(|one| (one.section, one.id)).collect(),
            asked_about: references.iter().filter(|one| !brings(one)).map(|one| (one.section, one.id)).collect(),
        }
    }

    pub fn brings<T: Kind>(&self, id: Id<T>) -> bool {
        self.brought.contains(&(T::SECTION, id.as_str()))
    }

    pub fn asks_about<T: Kind>(&self, id: Id<T>) -> bool {
        self.asked_about.contains(&(T::SECTION, id.as_str()))
    }

    pub fn names<T: Kind>(&self, id: Id<T>) -> bool {
        self.brings(id) || self.asks_about(id)
    }
}

/// Whether an id such as `elements/fire` is named after an entry that exists. `None` if its folder is no section.
fn has_namesake(id: &str, content: &Content) -> Option<bool> {
    let (folder, name) = id.split_once('/')?;
    let section = if folder == "signatures" { "classes" } else { folder };
    SECTIONS.contains(&section).then(|| content.has(section, name))
}

fn is_heard(sound: &str, content: &Content) -> bool {
    has_namesake(sound, content) == Some(true) || Sound::CUES.contains(&sound)
}

fn is_played(music: &str, content: &Content) -> bool {
    has_namesake(music, content) == Some(true) || ["default", "dungeon"].contains(&music)
}

/// Whether a sound file with a name such as `sounds/crit` is ever played.
pub fn is_recording_used(name: &str, content: &Content) -> bool {
    let (section, id) = name.split_once('/').unwrap_or_default();
    content.has(section, id) || if section == Sound::SECTION { is_heard(id, content) } else { is_played(id, content) }
}

fn each_unused<T: Kind>(content: &Content, trail: &mut Trail, fix: &str, is_unused: impl Fn(Id<T>, &T) -> bool) {
    for (id, _) in T::table(content).iter().filter(|&(id, entry)| is_unused(id, entry)) {
        trail.within(format!("{}.{id}", T::SECTION), |trail| {
            trail.warn(Lint::NeverUsed, format!("is never used: {fix}"))
        });
    }
}

pub fn find(content: &Content, uses: &Uses, trail: &mut Trail) {
    let max_level = content.rules().hero.max_level;
    let fix = "give it a `level` that a hero can reach, or list it in the `abilities` of a mob or a class";
    each_unused(content, trail, fix, |id, one: &Ability| {
        one.level.is_none_or(|level| level > max_level) && !uses.brings(id)
    });
    each_unused(content, trail, "give it to someone with `Apply` or `Gain`", |id, _: &Status| !uses.brings(id));
    each_unused(content, trail, "list it in the `elements` of a mob, an ability or a weapon", |id, _: &Element| {
        !uses.brings(id)
    });
    each_unused(content, trail, "list it in a mob's `types`", |id, _: &CreatureType| !uses.brings(id));
    let fix = "list it in a place's `rooms`, or give it a `dungeon_weight`";
    each_unused(content, trail, fix, |id, one: &Room| one.dungeon_weight == 0 && !uses.brings(id));
    let fix = "give it a `weight`, or make it an item's `rarity`";
    each_unused(content, trail, fix, |id, one: &Rarity| one.weight == 0 && !uses.brings(id));

    let fix = "give it a `weight` above 0";
    each_unused(content, trail, fix, |_, one: &Prefix| one.weight == 0);
    each_unused(content, trail, fix, |_, one: &Door| one.weight == 0);
    each_unused(content, trail, fix, |_, one: &Boon| one.weight == 0);
    let top_tier = content.rarities.values().filter(|rarity| rarity.affixes > 0).map(|rarity| rarity.tier).max();
    let fix = "give it a `weight` above 0, and a `from_tier` that a rarity with affixes has";
    each_unused(content, trail, fix, |_, one: &Affix| one.weight == 0 || Some(one.from_tier) > top_tier);

    let fix = "name it in a `look` or as a `backdrop`, or for an icon, call the file after the id that it stands for";
    each_unused(content, trail, fix, |id, _: &Picture| {
        let is_figure = id.as_str().split_once('/').is_some_and(|(folder, _)| FIGURES.contains(&folder));
        let is_misnamed_icon = !id.as_str().starts_with("items/") && has_namesake(id.as_str(), content) == Some(false);
        !uses.names(id) && (is_figure || is_misnamed_icon)
    });

    let fix = "its id is none of those in docs/sound.md, and no music plays it";
    each_unused(content, trail, fix, |id, _: &Sound| !is_heard(id.as_str(), content) && !uses.names(id));

    each_unused(content, trail, "call it `zones/ID` or `strata/ID` after its place", |id, _: &Music| {
        !is_played(id.as_str(), content)
    });
}

/// Whether anything in the game can bring about `moment`.
pub fn can_come(moment: Moment, uses: &Uses) -> bool {
    match moment {
        Moment::Applies(status) => uses.brings(status),
        Moment::HitWith(element) => uses.brings(element),
        Moment::HealthFalls(percent) => percent.is_positive(),
        _ => true,
    }
}
