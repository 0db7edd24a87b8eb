//! What the game calls its enemies, places, panels, slots and attributes.

use super::behaviours::owner;
use crate::analysis::FarmingPlace;
use crate::content::defs::{Attribute, DamageType, Panel, Slot, Style, Zone};
use crate::content::{Content, Id};
use crate::sim::build::Binding;
use crate::sim::combat::{Foe, Source};
use crate::sim::perils::Area;

/// The mob's name with its prefixes, the last of them nearest to it.
pub fn foe(foe: Foe, content: &Content) -> String {
    let prefixes: Vec<&str> = foe.prefixes(content).map(|(_, prefix)| prefix.name.as_str()).collect();
    let mob = content.name(foe.mob).to_owned();
    prefixes.into_iter().rfold(mob, |mob, prefix| trc!("a mob with a prefix", "{prefix} {mob}", prefix, mob))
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
        Source::Attack => trc!("source of damage", "Basic attack"),
        Source::Opening => trc!("source of damage", "Opening shot"),
        Source::Overkill => trc!("source of damage", "Overkill"),
        Source::Cleave => trc!("source of damage", "Cleave"),
        Source::Ability(ability) => content.name(ability).to_owned(),
        Source::Arc(element) => trc!("source of damage", "{element} arc", element = content.name(element)),
        Source::Status(status) => content.name(status).to_owned(),
        Source::Extra(which, _) => owner(which, content),
        Source::Ancestors => trc!("source of damage", "Ancestors"),
        Source::Ally(mob) => content.name(mob).to_owned(),
    }
}

/// The defence that stands against it.
pub fn defence(damage_type: DamageType) -> String {
    match damage_type {
        DamageType::Physical => trc!("what an attack meets, after against", "defence"),
        DamageType::Magic => trc!("what an attack meets, after against", "magic defence"),
    }
}

/// The subzone's own name, without its zone. A hunting ground is called one, since it may share a subzone's name.
pub fn place_name(place: FarmingPlace, content: &Content) -> String {
    match place {
        FarmingPlace::Subzone(place) => place.subzone(content).name.clone(),
        FarmingPlace::Ground(ground) => tr!("{ground} hunting ground", ground = content.name(ground)),
    }
}

/// Where a loadout is bound.
pub fn binding(binding: Binding, content: &Content) -> String {
    match binding {
        Binding::Zone(zone) => content.name(zone).to_owned(),
        Binding::Ground(ground) => place_name(FarmingPlace::Ground(ground), content),
        Binding::Dungeons => trc!("where a loadout is bound", "Dungeons"),
        Binding::Deep => trc!("where a loadout is bound", "The Deep"),
        Binding::Boss(mob) => tr!("{mob} (boss)", mob = content.name(mob)),
    }
}

/// Reads "a dungeon" if the zone or its dungeon has gone with a mod.
pub fn dungeon_name(zone: Id<Zone>, content: &Content) -> String {
    let dungeon = content.zones.get(zone).and_then(|zone| zone.dungeon.as_ref());
    dungeon.map_or_else(|| trc!("in place of a dungeon's name", "a dungeon"), |dungeon| dungeon.name.clone())
}

/// As on its tab and its heading.
pub fn panel_name(panel: Panel) -> String {
    match panel {
        Panel::Hero => trc!("panel", "Hero"),
        Panel::Map => trc!("panel", "Map"),
        Panel::Gear => trc!("panel", "Gear"),
        Panel::Abilities => trc!("panel", "Abilities"),
        Panel::Forge => trc!("panel", "Forge"),
        Panel::Loadouts => trc!("panel", "Loadouts"),
        Panel::Dungeons => trc!("panel", "Dungeons"),
        Panel::Forecast => trc!("panel", "Forecast"),
        Panel::Prestige => trc!("panel", "Prestige"),
        Panel::Challenges => trc!("panel", "Challenges"),
        Panel::Bestiary => trc!("panel", "Bestiary"),
        Panel::Achievements => trc!("panel", "Achievements"),
        Panel::Charts => trc!("panel", "Charts"),
        Panel::Relics => trc!("panel", "Relics"),
        Panel::Perils => trc!("panel", "Perils"),
        Panel::Orders => trc!("panel", "Orders"),
        Panel::Deep => trc!("panel", "Deep"),
        Panel::Family => trc!("panel", "Family"),
    }
}

/// Spelled out, as in "Strength".
pub fn attribute_name(attribute: Attribute) -> String {
    match attribute {
        Attribute::Str => trc!("attribute", "Strength"),
        Attribute::Dex => trc!("attribute", "Dexterity"),
        Attribute::Con => trc!("attribute", "Constitution"),
        Attribute::Int => trc!("attribute", "Intelligence"),
        Attribute::Wis => trc!("attribute", "Wisdom"),
        Attribute::Cha => trc!("attribute", "Charisma"),
    }
}

/// Where an item is worn, as in "Head".
pub fn slot_name(slot: Slot) -> String {
    match slot {
        Slot::Weapon => trc!("gear slot", "Weapon"),
        Slot::Offhand => trc!("gear slot", "Offhand"),
        Slot::Head => trc!("gear slot", "Head"),
        Slot::Body => trc!("gear slot", "Body"),
        Slot::Hands => trc!("gear slot", "Hands"),
        Slot::Feet => trc!("gear slot", "Feet"),
        Slot::Ring => trc!("gear slot", "Ring"),
        Slot::Amulet => trc!("gear slot", "Amulet"),
    }
}

/// A way of fighting, as in "Melee".
pub fn style_name(style: Style) -> String {
    match style {
        Style::Melee => trc!("fighting style", "Melee"),
        Style::Ranged => trc!("fighting style", "Ranged"),
        Style::Magic => trc!("fighting style", "Magic"),
    }
}
