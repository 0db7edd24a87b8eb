//! Ids that mods have renamed. Saves and other mods that use an old id read it as the new one.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::id::plain;
use super::{Id, Kind};

/// For each section, such as `mobs`, old ids and what they are called now.
#[derive(Clone, Default)]
pub struct Renames(BTreeMap<String, BTreeMap<String, String>>);

thread_local! {
    // Serde's derived code cannot carry context down to an id, so it is set around the parse.
    static ACTIVE: RefCell<Renames> = RefCell::default();
}

impl Renames {
    /// Notes that `old` is now called `new`, along with any id that had become `old`.
    pub fn insert(&mut self, section: &str, old: &str, new: &str) {
        let old = plain(old);
        let new = plain(new);
        let ids = self.0.entry(section.to_owned()).or_default();
        // An id renamed twice goes straight to its latest name.
        for name in ids.values_mut() {
            if *name == old {
                name.clone_from(&new);
            }
        }
        let latest = ids.get(&new).cloned().unwrap_or(new);
        ids.insert(old, latest);
    }

    /// What `id` is called now, which is `id` itself unless it was renamed.
    pub fn latest<T: Kind>(&self, id: Id<T>) -> Id<T> {
        self.0.get(T::SECTION).and_then(|ids| ids.get(id.as_str())).map_or(id, |name| Id::new(name))
    }

    /// Likewise by the name of a section.
    pub fn latest_in<'a>(&'a self, section: &str, id: &'a str) -> &'a str {
        self.0.get(section).and_then(|ids| ids.get(id)).map_or(id, String::as_str)
    }

    /// Runs `parse` with every id that it reads brought up to date.
    pub fn during<R>(&self, parse: impl FnOnce() -> R) -> R {
        let outer = ACTIVE.replace(self.clone());
        let parsed = parse();
        ACTIVE.set(outer);
        parsed
    }
}

/// The latest name of `id` inside `Renames::during`, and `id` itself outside it.
pub(super) fn current<T: Kind>(id: Id<T>) -> Id<T> {
    ACTIVE.with_borrow(|renames| renames.latest(id))
}
