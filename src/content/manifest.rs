//! `mod.ron`, and the order in which mods load.

use std::collections::BTreeSet;

use super::definition::definition;
use super::limits::text;
use super::{Lint, Map, Relation};

/// The file that makes a folder a mod.
pub const MANIFEST_FILE: &str = "mod.ron";
/// The id of the game's own content.
pub const BASE_ID: &str = "base";

definition! {
    /// The file `mod.ron`.
    pub struct Manifest {
        /// Small letters, digits, `_` and `-`. Other mods and the player's settings refer to it.
        id: String => mod_id,
        /// Shown in the list of mods.
        name: String => text,
        /// Numbers with points between them, such as `"1.2"`, which other mods can ask for.
        version: String,
        /// Shown in the list of mods.
        description: String,
        /// Shown in the list of mods.
        author: String,
        /// Shown in the list of mods.
        licence: String,
        /// Where to read more, or get a new version. It is shown as text.
        link: String,
        /// Mods that must be on, each perhaps with a range, as in `"gravity >=1.2, <2"`. They load first.
        requires: Vec<Relation>,
        /// Mods that load first if they are on.
        after: Vec<String>,
        /// Mods that cannot be on with this one, each perhaps with a range.
        conflicts: Vec<Relation>,
        /// The codes of warnings that are not to be given for this mod.
        allow: Vec<String>,
        /// Files under `fonts/`, for letters that the game's own fonts lack.
        fonts: Vec<String>,
        /// For each section, old ids and their new names, so that saves and other mods keep working.
        renamed: Map<String, Map<String, String>>,
    }
}

/// An id is also the name of the file that an installed mod is kept in.
fn mod_id(id: &impl AsRef<str>) -> Result<(), String> {
    let id = id.as_ref();
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-';
    if (1..=64).contains(&id.len()) && id.chars().all(is_plain) {
        return Ok(());
    }
    Err(format!("is \"{id}\", but must be 1 to 64 small letters, digits, `_` or `-`"))
}

/// The letters and digits of `text` in small letters, with `_` between words.
pub fn slug(text: &str) -> String {
    text.to_lowercase()
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

impl Manifest {
    /// For a new mod. A name in another script gets an id from its hash.
    pub fn named(name: &str) -> Self {
        let mut id = slug(name);
        if mod_id(&id).is_err() || id == BASE_ID {
            id = format!("mod_{:08x}", xxhash_rust::xxh64::xxh64(name.as_bytes(), 0) as u32);
        }
        Self { id, name: name.to_owned(), version: "1.0".to_owned(), ..Self::default() }
    }

    /// The contents of a `mod.ron`, one field to a line.
    pub fn to_text(&self) -> String {
        let layout = ron::ser::PrettyConfig::new().compact_arrays(true).new_line("\n");
        ron::ser::to_string_pretty(self, layout).expect("a manifest is plain data") + "\n"
    }

    /// The mods that load first: those in `requires`, then those in `after`.
    pub fn dependencies(&self) -> impl Iterator<Item = &String> {
        self.requires.iter().map(|needed| &needed.id).chain(&self.after)
    }

    /// Whether it asks not to be given this kind of warning.
    pub fn allows(&self, lint: Lint) -> bool {
        self.allow.iter().any(|code| code == lint.code())
    }
}

/// Positions in `manifests` by dependencies and then by id, and those that a cycle holds back.
pub fn load_order(manifests: &[&Manifest]) -> (Vec<usize>, Vec<usize>) {
    let mut waiting: Vec<usize> = (0..manifests.len()).collect();
    waiting.sort_by_key(|&index| &manifests[index].id);
    let mut order = Vec::new();
    loop {
        let unloaded: BTreeSet<&String> = waiting.iter().map(|&index| &manifests[index].id).collect();
        let is_ready = |&index: &usize| manifests[index].dependencies().all(|id| !unloaded.contains(id));
        match waiting.iter().position(is_ready) {
            Some(next) => order.push(waiting.remove(next)),
            None => return (order, waiting),
        }
    }
}
