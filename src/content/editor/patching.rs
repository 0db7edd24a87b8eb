//! Patches and removals, of one entry or of all that a pattern or a tag selects.

use std::collections::BTreeSet;

use wildmatch::WildMatchPattern;

use super::Editor;
use crate::content::diagnostic::did_you_mean;
use crate::content::field::{Field, Lack, Trail};
use crate::content::id::plain;
use crate::content::limits::MAX_DIAGNOSTICS;
use crate::content::lints::Lint;
use crate::content::{Content, Id, Kind};

/// `*` stands for any run of letters, and nothing else is special.
type Pattern = WildMatchPattern<'*', '\0'>;

/// The entries that `key` selects, if it is a pattern or a tag.
fn selected<T: Kind>(key: &str, content: &Content) -> Option<Vec<Id<T>>> {
    let ids = T::table(content).ids();
    match key.strip_prefix('#') {
        Some(tag) => Some(ids.filter(|id| content.has_tag(T::SECTION, id.as_str(), tag)).collect()),
        None => key
            .contains('*')
            .then(|| Pattern::new(key))
            .map(|pattern| ids.filter(|id| pattern.matches(id.as_str())).collect()),
    }
}

impl Editor<'_> {
    fn was_removed(&self, path: &str) -> bool {
        self.removed_earlier.contains(&plain(path))
    }

    fn report_absent<T: Kind>(&mut self, id: Id<T>, path: &str, verb: &str) {
        let hint = if self.diagnostics.len() < MAX_DIAGNOSTICS {
            did_you_mean(id.as_str(), T::table(&self.content).ids().map(Id::as_str))
        } else {
            String::new()
        };
        self.error(path, &format!("there is no such id to {verb}{hint}"));
    }

    /// Changes what `key` names: an id, a pattern or a tag, any of which may be missing if it starts with `?`.
    pub fn patch<T: Kind + Field>(&mut self, key: Id<T>, patch: T::Patch) {
        if T::table(&self.content).contains(key) {
            self.patch_one(key, key, patch, false);
            return;
        }
        let (is_optional, bare) = key.as_str().strip_prefix('?').map_or((false, key.as_str()), |bare| (true, bare));
        let (id, selection) = (self.content.renames().latest(Id::<T>::new(bare)), selected::<T>(bare, &self.content));
        match selection {
            Some(ids) if !ids.is_empty() => {
                let lacked = ids.into_iter().map(|id| self.patch_one(key, id, patch.clone(), true));
                let lacked_by_all = lacked.reduce(|so_far, next| &so_far & &next).unwrap_or_default();
                for name in lacked_by_all.iter().filter(|_| !is_optional) {
                    let path = self.touch(key, key);
                    self.doubt(Lint::MatchesNothing, &path, &format!("changes \"{name}\", which none of these has"));
                }
            }
            None if T::table(&self.content).contains(id) => {
                self.patch_one(key, id, patch, false);
            }
            _ if is_optional => {}
            Some(_) => {
                let path = self.touch(key, key);
                self.doubt(
                    Lint::MatchesNothing,
                    &path,
                    "selects nothing, so this patch does nothing; if it may, start it with `?`",
                );
            }
            None => match self.touch(key, key) {
                path if self.was_removed(&path) => {
                    self.doubt(
                        Lint::AlreadyRemoved,
                        &path,
                        "has been removed by an earlier mod, so this patch does nothing",
                    );
                }
                path => self.report_absent(key, &path, "patch"),
            },
        }
    }

    /// One of many is passed over where it lacks what the patch would change. Gives the keys that it lacks.
    fn patch_one<T: Kind + Field>(
        &mut self,
        key: Id<T>,
        id: Id<T>,
        patch: T::Patch,
        is_one_of_many: bool,
    ) -> BTreeSet<String> {
        let path = self.touch(key, id);
        let mut trail = Trail::default();
        if let Some(row) = T::table_mut(&mut self.content).get_mut(id) {
            trail.within(&path, |trail| row.edit(patch, trail));
        }
        for (field, message) in trail.faults {
            self.error(&field, &message);
        }
        let lacked = trail.lacks.iter().map(|lack| lack.key.to_string()).collect();
        for Lack { field, key, message, was_to_remove } in trail.lacks.into_iter().filter(|_| !is_one_of_many) {
            if !self.was_removed(&format!("{field}.{key}")) {
                self.error(&field, &message);
            } else if !was_to_remove {
                self.doubt(
                    Lint::AlreadyRemoved,
                    &field,
                    &format!("has lost \"{key}\" to an earlier mod, so that is not changed"),
                );
            }
        }
        self.content.derived.removed.extend(trail.removed.iter().map(|path| plain(path)));
        let fields = if trail.written.is_empty() { std::slice::from_ref(&path) } else { &trail.written };
        self.changes.extend(fields.iter().map(|field| format!("patches {field}")));
        self.written.extend(trail.written);
        lacked
    }

    /// Takes a definition out. That an earlier mod already has is no fault.
    pub fn remove<T: Kind>(&mut self, id: Id<T>) {
        let path = self.touch(id, id);
        self.has_removed = true;
        self.content.set_optional(id, false);
        if T::table_mut(&mut self.content).remove(id).is_some() {
            self.changes.push(format!("removes {path}"));
            self.content.derived.tags.remove(&path);
            self.content.derived.removed.insert(path);
        } else if !self.was_removed(&path) {
            self.report_absent(id, &path, "remove");
        }
    }
}
