//! Game content: definitions, and the pure function from mod files to checked content.

mod definition;
pub mod defs;
mod diagnostic;
mod field;
mod homes;
mod id;
mod integrity;
mod layers;
pub mod limits;
mod manifest;
mod map;
mod package;
mod parse;
pub mod picture;
#[cfg(test)]
mod reference;
mod renames;
mod sections;
mod table;

pub use definition::{Definition, to_ron};
pub use diagnostic::{Diagnostic, did_you_mean};
pub use homes::Home;
pub use id::Id;
pub use layers::{Layers, ModReport};
pub use manifest::{Manifest, slug};
pub use map::Map;
pub use package::Package;
pub use parse::text;
pub use sections::{Content, Kind};
pub use table::Table;

use defs::{ByElement, Mob, Zone};

impl Content {
    /// Works out what the simulation would otherwise derive in every fight.
    fn link(&mut self, rules: defs::Rules) {
        self.derived.rules = rules;
        let mut campaign: Vec<_> = self.zones.ids().collect();
        campaign.sort_by_key(|&zone| (self.zones[zone].order, zone.as_str()));
        self.derived.campaign = campaign;
        self.derived.creature_resistances = self.mobs.values().map(|mob| self.merge_packages(mob)).collect();
    }

    /// The packages of a mob's types, overridden by its own values.
    pub fn merge_packages(&self, mob: &Mob) -> ByElement {
        let packages = mob.types.iter().map(|&id| &self.creature_types[id].resist);
        let mut merged = ByElement::default();
        for &(element, value) in packages.chain([&mob.resist]).flatten() {
            merged.insert(element, value);
        }
        merged
    }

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

    pub fn renames(&self) -> &renames::Renames {
        &self.derived.renames
    }

    /// Whether every id in `value` has a definition. Ids from a save may not.
    pub fn knows(&self, value: &impl field::Field) -> bool {
        let mut trail = field::Trail::default();
        value.check(self, &mut trail);
        trail.faults.is_empty()
    }

    /// The display name of `id`, or the id itself if its mod is gone.
    pub fn name<T: Kind>(&self, id: Id<T>) -> &str {
        T::table(self).get(id).and_then(T::name).unwrap_or(id.as_str())
    }
}

#[derive(Clone, Default)]
struct Derived {
    rules: defs::Rules,
    campaign: Vec<Id<Zone>>,
    creature_resistances: Vec<ByElement>,
    renames: renames::Renames,
}
