//! What the game calls its enemies, places, panels and attributes.

use super::behaviours::owner;
use crate::analysis::FarmingPlace;
use crate::content::defs::{Attribute, DamageType, Panel, Zone};
use crate::content::{Content, Id};
use crate::sim::build::Binding;
use crate::sim::combat::{Foe, Source};
use crate::sim::perils::Area;

/// The mob's name, after its prefixes.
pub fn foe(foe: Foe, content: &Content) -> String {
    let prefixes = foe.prefixes(content).map(|(_, prefix)| prefix.name.as_str());
    prefixes.chain([content.name(foe.mob)]).collect::<Vec<_>>().join(" ")
}

/// With its first letter a capital.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A place that has perils of its own.
pub fn area(area: Area, content: &Content) -> String {
    match area {
        Area::Zone(zone) => content.name(zone).to_owned(),
        Area::Ground(ground) => place_name(FarmingPlace::Ground(ground), content),
    }
}

/// What dealt some damage, as the log and the charts name it.
pub fn source(source: Source, content: &Content) -> String {
    match source {
        Source::Attack => "Basic attack".to_owned(),
        Source::Opening => "Opening shot".to_owned(),
        Source::Overkill => "Overkill".to_owned(),
        Source::Cleave => "Cleave".to_owned(),
        Source::Ability(ability) => content.name(ability).to_owned(),
        Source::Arc(element) => format!("{} arc", content.name(element)),
        Source::Status(status) => content.name(status).to_owned(),
        Source::Extra(which, _) => owner(which, content),
        Source::Ancestors => "Ancestors".to_owned(),
        Source::Ally(mob) => content.name(mob).to_owned(),
    }
}

/// The defence that stands against it.
pub fn defence(damage_type: DamageType) -> &'static str {
    match damage_type {
        DamageType::Physical => "defence",
        DamageType::Magic => "magic defence",
    }
}

/// The subzone's own name, without its zone. A hunting ground is called one, since it may share a subzone's name.
pub fn place_name(place: FarmingPlace, content: &Content) -> String {
    match place {
        FarmingPlace::Subzone(place) => place.subzone(content).name.clone(),
        FarmingPlace::Ground(ground) => format!("{} hunting ground", content.name(ground)),
    }
}

/// Where a loadout is bound.
pub fn binding(binding: Binding, content: &Content) -> String {
    match binding {
        Binding::Zone(zone) => content.name(zone).to_owned(),
        Binding::Ground(ground) => place_name(FarmingPlace::Ground(ground), content),
        Binding::Dungeons => "Dungeons".to_owned(),
        Binding::Deep => "The Deep".to_owned(),
        Binding::Boss(mob) => format!("{} (boss)", content.name(mob)),
    }
}

/// Reads "a dungeon" if the zone or its dungeon has gone with a mod.
pub fn dungeon_name(zone: Id<Zone>, content: &Content) -> &str {
    content.zones.get(zone).and_then(|zone| zone.dungeon.as_ref()).map_or("a dungeon", |dungeon| &dungeon.name)
}

/// As on its tab and its heading.
pub fn panel_name(panel: Panel) -> String {
    format!("{panel:?}")
}

/// Spelled out, as in "Strength".
pub fn attribute_name(attribute: Attribute) -> &'static str {
    ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"][attribute as usize]
}
