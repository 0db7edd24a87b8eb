//! The kinds of content, and the shape of a file that adds, patches and removes them.

use serde::Deserialize;

use super::defs::{
    Ability, Achievement, Affix, Awakening, Boon, Challenge, Class, CreatureType, Door, Element, GearGoal, Ground,
    Interaction, Item, Mob, Music, Peril, Perk, Picture, Prefix, Race, Rarity, Relic, Reveal, Room, Rules, Sound,
    Status, Stratum, Vow, Zone,
};
use super::editor::Editor;
use super::field::{Field, TextVisitor, Trail};
use super::{Definition, Derived, Id, Map, Relation, Table};

/// A type that has a table in [`Content`].
pub trait Kind: Sized + 'static {
    /// The name of its section in a file.
    const SECTION: &'static str;

    /// Where `content` keeps the definitions of this kind.
    fn table(content: &Content) -> &Table<Self>;

    /// The same table, for a mod to change.
    fn table_mut(content: &mut Content) -> &mut Table<Self>;

    /// What the player sees; `None` for a kind that has no names.
    fn name(&self) -> Option<&str>;
}

macro_rules! kind {
    ($section:ident: $type:ty $(, $name:ident)?) => {
        impl Kind for $type {
            const SECTION: &'static str = stringify!($section);

            fn table(content: &Content) -> &Table<Self> {
                &content.$section
            }

            fn table_mut(content: &mut Content) -> &mut Table<Self> {
                &mut content.$section
            }

            fn name(&self) -> Option<&str> {
                None$(.or(Some(self.$name.as_str())))?
            }
        }
    };
}

macro_rules! sections {
    ($($section:ident: $type:ty $(=> $name:ident)?,)*) => {
        /// The base game with its mods applied. Every id in it resolves.
        #[derive(Clone, Default)]
        pub struct Content {
            $(pub $section: Table<$type>,)*
            pub art: Table<Picture>,
            pub(super) derived: Derived,
        }

        $(kind!($section: $type $(, $name)?);)*
        kind!(art: Picture);

        /// The name of every table, as files write it.
        pub const SECTIONS: &[&str] = &[$(stringify!($section),)* "art"];

        /// One RON file of a mod: what it adds, patches and removes.
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct ContentFile {
            /// Whether what it adds gives way to later mods.
            optional: bool,
            /// Mods that have to be on for it to be read at all.
            pub(super) with: Vec<Relation>,
            $($section: Map<Id<$type>, <$type as Definition>::Written>,)*
            patch: Patches,
            remove: Removals,
        }

        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct Patches {
            $($section: Map<Id<$type>, <$type as Field>::Patch>,)*
        }

        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct Removals {
            $($section: Vec<Id<$type>>,)*
            art: Vec<Id<Picture>>,
        }

        impl ContentFile {
            /// Hands the file's removals to `editor`.
            pub(super) fn remove(&mut self, editor: &mut Editor) {
                $(for &id in &self.remove.$section {
                    editor.remove(id);
                })*
                for &id in &self.remove.art {
                    editor.remove(id);
                }
            }

            /// Moves the file's new definitions into `editor`.
            pub(super) fn add(&mut self, editor: &mut Editor) {
                $(for (id, row) in std::mem::take(&mut self.$section).into_entries() {
                    editor.add(id, row, self.optional);
                })*
            }

            /// Moves the file's patches into `editor`.
            pub(super) fn patch(&mut self, editor: &mut Editor) {
                $(for (id, patch) in std::mem::take(&mut self.patch.$section).into_entries() {
                    editor.patch(id, patch);
                })*
            }
        }

        impl Content {
            /// Checks every field. Each fault's path starts with its section and id.
            pub(super) fn check_fields(&self, trail: &mut Trail) {
                $(trail.within(stringify!($section), |trail| {
                    for (id, row) in self.$section.iter() {
                        trail.within(id, |trail| row.check(self, trail));
                    }
                });)*
            }

            /// Goes through every text of every entry.
            pub(super) fn visit_texts(&mut self, trail: &mut Trail, visit: &mut TextVisitor) {
                $(for (id, row) in self.$section.iter_mut() {
                    trail.within(format!("{}.{id}", stringify!($section)), |trail| row.visit_texts(trail, visit));
                })*
            }

            /// The ids of a section by its name, in load order. Any unknown section is read as `art`.
            pub fn ids_of(&self, section: &str) -> Vec<&'static str> {
                match section {
                    $(stringify!($section) => self.$section.ids().map(Id::as_str).collect(),)*
                    _ => self.art.ids().map(Id::as_str).collect(),
                }
            }

            /// The fields of an entry by the name of its section, or with no id their defaults.
            pub(super) fn fields_of(&self, section: &str, id: Option<&str>) -> Vec<(&'static str, String)> {
                match section {
                    $(stringify!($section) => {
                        id.and_then(|id| self.$section.get(Id::new(id))).cloned().unwrap_or_default().fields()
                    })*
                    _ => Vec::new(),
                }
            }

            /// Takes out the optional entries that name something missing, and then those that need them. Gives their
            /// paths. Those that `is_own` claims are left to be reported.
            pub(super) fn drop_all_unmet(&mut self, is_own: impl Fn(&str) -> bool) -> Vec<String> {
                let mut dropped = Vec::new();
                loop {
                    let so_far = dropped.len();
                    $(self.drop_unmet::<$type>(&is_own, &mut dropped);)*
                    if dropped.len() == so_far {
                        return dropped;
                    }
                }
            }

            /// Takes out an entry by the name of its section, if it is optional. Gives whether it was.
            pub(super) fn remove_optional(&mut self, section: &str, id: &str) -> bool {
                match section {
                    $(stringify!($section) if self.is_optional(Id::<$type>::new(id)) => {
                        self.set_optional(Id::<$type>::new(id), false);
                        self.$section.remove(Id::new(id)).is_some()
                    })*
                    _ => false,
                }
            }

            /// Looks an id up by the name of its section. Any unknown section is read as `art`.
            pub fn has(&self, section: &str, id: &str) -> bool {
                match section {
                    $(stringify!($section) => self.$section.contains(Id::new(id)),)*
                    _ => self.art.contains(Id::new(id)),
                }
            }
        }
    };
}

sections! {
    rules: Rules,
    elements: Element => name,
    interactions: Interaction => name,
    creature_types: CreatureType => name,
    rooms: Room => name,
    statuses: Status => name,
    abilities: Ability => name,
    races: Race => name,
    classes: Class => name,
    prefixes: Prefix => name,
    mobs: Mob => name,
    zones: Zone => name,
    grounds: Ground => name,
    items: Item => name,
    rarities: Rarity => name,
    affixes: Affix => name,
    gear_goals: GearGoal => name,
    relics: Relic => name,
    perils: Peril => name,
    strata: Stratum => name,
    doors: Door => name,
    boons: Boon => name,
    vows: Vow => name,
    awakenings: Awakening => name,
    perks: Perk => name,
    challenges: Challenge => name,
    achievements: Achievement => name,
    reveals: Reveal,
    sounds: Sound,
    music: Music,
}
