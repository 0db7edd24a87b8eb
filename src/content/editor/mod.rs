//! Applies one mod to a copy of the content, noting what it does and where it goes wrong.

mod files;
mod likeness;
mod patching;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use strum::IntoEnumIterator;

use self::likeness::Likeness;
use super::diagnostic::{Location, did_you_mean};
use super::field::Trail;
use super::limits::MAX_DIAGNOSTICS;
use super::lints::{Doubt, Lint};
use super::manifest::MANIFEST_FILE;
use super::sections::{ContentFile, SECTIONS};
use super::spans::Spans;
use super::{Content, Definition, Diagnostic, Id, Kind, Manifest, Package, integrity, lints, parse};

/// One mod's changes in progress. Its content is fit to keep only if there are no diagnostics.
pub(super) struct Editor<'a> {
    pub content: Content,
    package: &'a Package,
    file: &'a str,
    /// For each `section.id` that this mod has touched: each file that did, and the key that it did so under.
    origins: BTreeMap<String, Vec<(&'a str, &'static str)>>,
    /// The paths of the entries that this mod has added.
    added: BTreeSet<String>,
    likenesses: BTreeMap<String, Likeness>,
    removed_earlier: BTreeSet<String>,
    spans: Spans<'a>,
    has_removed: bool,
    pub diagnostics: Vec<Diagnostic>,
    /// Of files, or parts of them, that are left out.
    pub file_warnings: Vec<Diagnostic>,
    pub changes: Vec<String>,
    pub written: Vec<String>,
    /// Every likely mistake in the content, whichever mod made it.
    pub doubts: Vec<Doubt>,
}

/// The `section.id` that a field's path starts with.
fn subject_of(path: &str) -> &str {
    path.match_indices('.').nth(1).map_or(path, |(end, _)| &path[..end])
}

impl<'a> Editor<'a> {
    /// Starts on `content`, the copy that `package` will change.
    pub fn new(content: Content, package: &'a Package) -> Self {
        Self {
            removed_earlier: content.derived.removed.clone(),
            content,
            package,
            file: MANIFEST_FILE,
            origins: BTreeMap::new(),
            added: BTreeSet::new(),
            likenesses: BTreeMap::new(),
            spans: Spans::default(),
            has_removed: false,
            diagnostics: Vec::new(),
            file_warnings: Vec::new(),
            changes: Vec::new(),
            written: Vec::new(),
            doubts: Vec::new(),
        }
    }

    fn for_each_file(&mut self, files: &mut [(&'a str, ContentFile)], step: fn(&mut ContentFile, &mut Editor)) {
        for (path, file) in files {
            self.file = path;
            step(file, self);
        }
    }

    /// Does every file's removals, then the additions, then the patches, and checks the result.
    pub fn apply(&mut self, mut files: Vec<(&'a str, ContentFile)>, manifest: &Manifest) {
        let before = self.content.clone();
        self.for_each_file(&mut files, ContentFile::remove);
        self.for_each_file(&mut files, ContentFile::add);
        let errors_so_far = self.diagnostics.len();
        self.fill_likenesses();
        if self.diagnostics.len() > errors_so_far {
            // The entries that are still blank would bury the cause.
            return;
        }
        self.for_each_file(&mut files, ContentFile::patch);
        self.add_art();
        self.add_recordings();
        self.add_translations();
        self.file = MANIFEST_FILE;
        self.add_fonts(manifest);
        self.add_renames(manifest);
        self.check_allowed_codes(manifest);
        self.drop_what_lacks_its_needs(&before);
        self.check_result();
    }

    fn check_result(&mut self) {
        let mut trail = Trail::with_references();
        integrity::check_essentials(&self.content, &mut trail);
        self.content.check_fields(&mut trail);
        if trail.faults.is_empty() {
            integrity::check_loops(&self.content, &mut trail);
            self.content.link(self.content.rules[Id::new(integrity::RULES_ID)].clone());
            lints::find(&self.content, &mut trail);
        }
        // A mod that takes a zone away need not hear of each ability and picture that went with it.
        let is_relevant = |doubt: &Doubt| {
            doubt.lint != Lint::NeverUsed || self.added.contains(&doubt.path) || self.changes_art(&doubt.path)
        };
        let relevant: Vec<Doubt> = trail.doubts.into_iter().filter(is_relevant).collect();
        self.doubts.extend(relevant);
        for (path, message) in trail.faults {
            self.error(&path, &message);
        }
    }

    fn changes_art(&self, path: &str) -> bool {
        path.starts_with("art.") && self.origins.contains_key(path)
    }

    fn check_allowed_codes(&mut self, manifest: &Manifest) {
        for code in manifest.allow.iter().filter(|&code| Lint::iter().all(|lint| lint.code() != code)) {
            let hint = did_you_mean(code, Lint::iter().map(Lint::code));
            self.doubt(Lint::UnknownCode, "allow", &format!("no warning has the code \"{code}\"{hint}"));
        }
    }

    fn drop_what_lacks_its_needs(&mut self, before: &Content) {
        if !self.has_removed {
            return;
        }
        let mut dropped = self.content.drop_all_unmet(|path| self.origins.contains_key(path));
        self.content.drop_unmet_behaviours(before, &mut dropped);
        for path in dropped {
            self.changes.push(format!("removes {path}"));
            self.doubt(Lint::GivesWay, &path, "is left out, since this mod removes something that it needs");
            self.content.derived.removed.insert(path);
        }
    }

    /// The text of `file`, and where in it a path is written.
    fn excerpt(&mut self, file: &str, as_written: &str) -> Option<(&'a str, Range<usize>)> {
        let source = parse::text(self.package.files.get(file)?).ok()?;
        Some((source, self.spans.find_path(source, as_written)?))
    }

    /// The file to blame for `path`, and the path as it is written there. Of several files that touch an entry, that is
    /// the last to name the field, or else the first.
    fn origin_of(&mut self, path: &str) -> Option<(&'a str, String)> {
        let subject = subject_of(path);
        let (section, within) = (subject.split_once('.')?.0, &path[subject.len()..]);
        let origins = self.origins.get(subject)?.clone();
        let mut latest_first = origins.iter().rev();
        let naming = latest_first.find(|(file, key)| {
            let entry = format!("{section}.{key}");
            within.is_empty() || self.excerpt(file, &entry) != self.excerpt(file, &format!("{entry}{within}"))
        });
        naming.or(origins.first()).map(|&(file, key)| (file, format!("{section}.{key}{within}")))
    }

    /// Notes a problem at a field path, pointing into the file to blame.
    fn report(&mut self, path: &str, diagnostic: impl FnOnce(Location) -> Diagnostic) {
        if self.diagnostics.len() == MAX_DIAGNOSTICS {
            return;
        }
        let (file, as_written) = self.origin_of(path).unwrap_or_else(|| (self.file, path.to_owned()));
        let excerpt = self.excerpt(file, &as_written);
        self.diagnostics.push(diagnostic(Location { package: &self.package.source, file, excerpt }));
    }

    fn error(&mut self, path: &str, message: &str) {
        self.report(path, |location| Diagnostic::error(&format!("`{path}`: {message}"), location));
    }

    /// For once the mod is known to load.
    pub fn warn(&mut self, Doubt { lint, path, message }: &Doubt) {
        self.report(path, |location| Diagnostic::warning(*lint, &format!("`{path}`: {message}"), location));
    }

    fn doubt(&mut self, lint: Lint, path: &str, message: &str) {
        self.doubts.push(Doubt { lint, path: path.to_owned(), message: message.to_owned() });
    }

    /// Notes that the current file touches `id`, under a `key` that may be a pattern, and gives its path.
    fn touch<T: Kind>(&mut self, key: Id<T>, id: Id<T>) -> String {
        let path = format!("{}.{id}", T::SECTION);
        self.origins.entry(path.clone()).or_default().push((self.file, key.as_str()));
        path
    }

    /// Adds a definition, or reports that its id is empty or taken.
    pub fn add<T: Kind + Definition>(&mut self, id: Id<T>, written: T::Written, is_optional: bool) {
        let is_own = self.origins.contains_key(&format!("{}.{id}", T::SECTION));
        let path = self.touch(id, id);
        if id.as_str().is_empty() {
            return self.error(&path, "an id cannot be empty");
        }
        if self.content.is_optional(id) && !is_own {
            self.doubt(
                Lint::GivesWay,
                &path,
                "takes the place of an entry with the same id; choose another id to have both",
            );
        } else if T::table(&self.content).contains(id) {
            return self.error(&path, "this id already exists; choose another, or change it under `patch`");
        }
        let (like, tags) = T::heading(&written);
        if !tags.is_empty() {
            self.content.derived.tags.insert(path.clone(), tags.to_vec());
        }
        let mut row = T::default();
        match like.map(|model| self.content.renames().latest(Id::new(model))) {
            Some(model) => {
                self.likenesses.insert(path.clone(), Likeness::new(id, model, written));
            }
            None => row.fill(written),
        }
        T::table_mut(&mut self.content).insert(id, row);
        self.content.set_optional(id, is_optional);
        self.changes.push(format!("adds {path}"));
        self.added.insert(path);
    }

    fn add_renames(&mut self, manifest: &Manifest) {
        for (section, ids) in &manifest.renamed {
            let path = format!("renamed.{section}");
            if !SECTIONS.contains(&section.as_str()) {
                let hint = did_you_mean(section, SECTIONS.iter().copied());
                self.error(&path, &format!("there is no such section{hint}"));
                continue;
            }
            for (old, new) in ids {
                if self.content.remove_optional(section, old) {
                    self.has_removed = true;
                    let message = format!("\"{old}\" is also the id of another entry, which is therefore left out");
                    self.doubt(Lint::GivesWay, &path, &message);
                }
                if self.content.has(section, old) {
                    self.error(&path, &format!("\"{old}\" still exists, so it cannot be an old name"));
                } else if !self.content.has(section, new) && ids.get(new).is_none() {
                    self.error(&path, &format!("`{section}` has no \"{new}\""));
                }
                self.content.derived.renames.insert(section, old, new);
            }
        }
    }
}
