//! Game content: definitions, and the pure function from mod files to checked content.

mod definition;
pub mod defs;
mod diagnostic;
mod editor;
mod field;
mod floors;
#[cfg(not(target_arch = "wasm32"))]
mod history;
mod id;
mod integrity;
mod layers;
pub mod limits;
mod lints;
mod manifest;
mod map;
mod optional;
mod owner;
mod package;
mod parse;
pub mod picture;
mod recording;
#[cfg(test)]
mod reference;
mod relation;
mod renames;
mod sections;
mod source_map;
mod spans;
mod svg_links;
mod table;
mod tags;
mod trail;
mod translation;

pub use definition::{Definition, to_ron};
pub use diagnostic::{Diagnostic, did_you_mean};
pub use floors::{FLOORS_PER_GUARDIAN, Floor};
pub use id::Id;
pub use layers::{Layers, ModReport};
pub use lints::Lint;
pub use manifest::{MANIFEST_FILE, Manifest, slug};
pub use map::Map;
pub use owner::{Owner, TriggerKey};
pub use package::Package;
pub use parse::text;
pub use relation::Relation;
pub use sections::{Content, Kind, SECTIONS};
pub use source_map::MobSource;
pub use table::Table;

use defs::{ByElement, Cue, Element, Interaction, Mob, Zone};

impl Content {
    /// Works out what the simulation would otherwise derive in every fight.
    fn link(&mut self, rules: defs::Rules) {
        self.derived.rules = rules;
        let mut campaign: Vec<_> = self.zones.ids().collect();
        campaign.sort_by_key(|&zone| (self.zones[zone].order, zone.as_str()));
        self.derived.campaign = campaign;
        self.derived.flights = self.list_flights();
        self.derived.creature_resistances = self.mobs.values().map(|mob| self.merge_packages(mob)).collect();
        self.derived.elements = self.elements.ids().map(|element| self.links_of(element)).collect();
        self.derived.triggers = self.list_triggers();
        self.derived.sources.take();
    }

    fn links_of(&self, element: Id<Element>) -> ElementLinks {
        let opposers = self.elements.iter().filter(|(_, other)| other.opposite == Some(element));
        let may_join = |rule: &Interaction| {
            let needed = rule.when.iter().find_map(|cue| match *cue {
                Cue::Element(one) => Some([one, one]),
                Cue::Pair(one, other) => Some([one, other]),
                _ => None,
            });
            needed.is_none_or(|either| either.contains(&element))
        };
        let open = |rule: &Interaction| rule.when.iter().copied().filter(|&cue| cue != Cue::Element(element)).collect();
        let joined = self.interactions.iter().filter(|(_, rule)| may_join(rule));
        ElementLinks {
            opposers: opposers.map(|(id, _)| id).collect(),
            interactions: joined.map(|(id, rule)| (id, open(rule))).collect(),
        }
    }

    /// What a hit of `element` has to look at; nothing if its mod is gone.
    pub fn links(&self, element: Id<Element>) -> &ElementLinks {
        static NONE: ElementLinks = ElementLinks { opposers: Vec::new(), interactions: Vec::new() };
        self.elements.position(element).map_or(&NONE, |row| &self.derived.elements[row])
    }

    /// The packages of a mob's types, overridden by its own values.
    pub fn merge_packages(&self, mob: &Mob) -> ByElement {
        // The Workshop's draft may name a type whose mod is off.
        let packages = mob.types.iter().filter_map(|&id| Some(&self.creature_types.get(id)?.resist));
        let mut merged = ByElement::default();
        for &(element, value) in packages.chain([&mob.resist]).flatten() {
            merged.insert(element, value);
        }
        merged
    }

    /// The rules in use, which have the id `"game"`.
    pub fn rules(&self) -> &defs::Rules {
        &self.derived.rules
    }

    /// The zones in the order that they are played. Never empty.
    pub fn campaign(&self) -> &[Id<Zone>] {
        &self.derived.campaign
    }

    /// A creature as one source of resistances.
    pub fn creature_resistances(&self, mob: Id<Mob>) -> ByElement {
        self.mobs.position(mob).map(|row| self.derived.creature_resistances[row].clone()).unwrap_or_default()
    }

    /// The file that a mod has put in place of this sound or music.
    pub fn recording<T: Kind>(&self, id: Id<T>) -> Option<&defs::Recording> {
        self.derived.recordings.get(&format!("{}/{id}", T::SECTION))
    }

    /// The old ids that the loaded mods have given new names.
    pub fn renames(&self) -> &renames::Renames {
        &self.derived.renames
    }

    /// Whether every id in `value` has a definition. Ids from a save may not.
    pub fn knows(&self, value: &impl field::Field) -> bool {
        let mut trail = field::Trail::default();
        value.check(self, &mut trail);
        trail.faults.is_empty()
    }

    /// Every field that names an entry.
    fn references(&self) -> Vec<field::Reference> {
        let mut trail = field::Trail::with_references();
        self.check_fields(&mut trail);
        trail.references.unwrap_or_default()
    }

    /// The display name of `id`, or the id itself if its mod is gone.
    pub fn name<T: Kind>(&self, id: Id<T>) -> &str {
        T::table(self).get(id).and_then(T::name).unwrap_or(id.as_str())
    }
}

/// What a hit of one element has to look at.
#[derive(Clone)]
pub struct ElementLinks {
    /// The elements whose opposite it is.
    pub opposers: Vec<Id<Element>>,
    /// Those that it can set off, each with the cues that having the element does not already meet.
    pub interactions: Vec<(Id<Interaction>, Vec<Cue>)>,
}

#[derive(Clone, Default)]
struct Derived {
    elements: Vec<ElementLinks>,
    rules: defs::Rules,
    campaign: Vec<Id<Zone>>,
    flights: Vec<floors::Flight>,
    creature_resistances: Vec<ByElement>,
    triggers: owner::TriggerTable,
    /// Found when first asked for, since that needs every id to resolve.
    sources: std::sync::OnceLock<std::collections::BTreeMap<Id<Mob>, MobSource>>,
    renames: renames::Renames,
    /// In load order.
    translations: Vec<translation::Translation>,
    fonts: Vec<std::sync::Arc<[u8]>>,
    /// Those that each entry lists, by its path.
    tags: std::collections::BTreeMap<String, Vec<String>>,
    /// The paths of the entries, and of the keys in lists and maps, that any mod has removed.
    removed: std::collections::BTreeSet<String>,
    /// By path, without the ending.
    recordings: std::collections::BTreeMap<String, defs::Recording>,
    /// The section and id of each entry that came from an `optional` file.
    optional: std::collections::BTreeSet<(&'static str, &'static str)>,
}
