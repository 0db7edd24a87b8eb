//! Applies one mod to a copy of the content, noting what it does and where it goes wrong.

use std::collections::BTreeMap;

use super::defs::{Picture, Recording};
use super::diagnostic::{Location, did_you_mean};
use super::field::{Field, Trail};
use super::limits::MAX_DIAGNOSTICS;
use super::manifest::MANIFEST_FILE;
use super::package::is_recording;
use super::sections::{ContentFile, SECTIONS};
use super::spans::Spans;
use super::{Content, Diagnostic, Id, Kind, Manifest, Package, integrity, lints, parse};

/// One mod's changes in progress. Its content is fit to keep only if there are no diagnostics.
pub(super) struct Editor<'a> {
    pub content: Content,
    package: &'a Package,
    file: &'a str,
    /// The file of this mod that last touched each `section.id`.
    origins: BTreeMap<String, &'a str>,
    spans: Spans<'a>,
    has_removed: bool,
    pub diagnostics: Vec<Diagnostic>,
    /// Of files that are left out.
    pub file_warnings: Vec<Diagnostic>,
    pub changes: Vec<String>,
    pub written: Vec<String>,
    /// Every likely mistake in the content by its field path, whichever mod made it.
    pub doubts: Vec<(String, String)>,
}

impl<'a> Editor<'a> {
    /// Starts on `content`, the copy that `package` will change.
    pub fn new(content: Content, package: &'a Package) -> Self {
        Self {
            content,
            package,
            file: MANIFEST_FILE,
            origins: BTreeMap::new(),
            spans: Spans::default(),
            has_removed: false,
            diagnostics: Vec::new(),
            file_warnings: Vec::new(),
            changes: Vec::new(),
            written: Vec::new(),
            doubts: Vec::new(),
        }
    }

    /// Does every file's removals, then the additions, then the patches, and checks the result.
    pub fn apply(&mut self, mut files: Vec<(&'a str, ContentFile)>, manifest: &Manifest) {
        let before = self.content.clone();
        for step in [ContentFile::remove, ContentFile::add, ContentFile::patch] {
            for (path, file) in &mut files {
                self.file = path;
                step(file, self);
            }
        }
        self.add_art();
        self.add_recordings();
        self.file = MANIFEST_FILE;
        self.add_renames(manifest);

        let mut trail = Trail::default();
        self.drop_what_lacks_its_needs(&before);
        integrity::check_essentials(&self.content, &mut trail);
        self.content.check_fields(&mut trail);
        if trail.faults.is_empty() {
            integrity::check_loops(&self.content, &mut trail);
            self.content.link(self.content.rules[Id::new(integrity::RULES_ID)].clone());
            lints::find(&self.content, &mut trail);
        }
        self.doubts.extend(trail.warnings);
        for (path, message) in trail.faults {
            self.report(Diagnostic::error, &path, &message);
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
            self.doubts.push((path, "is left out, since this mod removes something that it needs".to_owned()));
        }
    }

    /// Notes a problem at a field path, pointing into the file that last touched that definition.
    pub fn report(&mut self, diagnostic: fn(&str, Location) -> Diagnostic, path: &str, message: &str) {
        if self.diagnostics.len() == MAX_DIAGNOSTICS {
            return;
        }
        let subject = path.splitn(3, '.').take(2).collect::<Vec<_>>().join(".");
        let file = self.origins.get(&subject).copied().unwrap_or(self.file);
        let source = self.package.files.get(file).and_then(|bytes| parse::text(bytes).ok());
        let excerpt = source.and_then(|source| Some((source, self.spans.find_path(source, path)?)));
        self.diagnostics.push(diagnostic(
            &format!("`{path}`: {message}"),
            Location { package: &self.package.source, file, excerpt },
        ));
    }

    /// Notes that the current file touches `id`, and gives its path.
    fn touch<T: Kind>(&mut self, id: Id<T>) -> String {
        let path = format!("{}.{id}", T::SECTION);
        self.origins.insert(path.clone(), self.file);
        path
    }

    fn report_absent<T: Kind>(&mut self, id: Id<T>, path: &str, verb: &str) {
        let hint = if self.diagnostics.len() < MAX_DIAGNOSTICS {
            did_you_mean(id.as_str(), T::table(&self.content).ids().map(Id::as_str))
        } else {
            String::new()
        };
        self.report(Diagnostic::error, path, &format!("there is no such id to {verb}{hint}"));
    }

    /// Adds a definition, or reports that its id is empty or taken.
    pub fn add<T: Kind>(&mut self, id: Id<T>, row: T, is_optional: bool) {
        let is_own = self.origins.contains_key(&format!("{}.{id}", T::SECTION));
        let path = self.touch(id);
        if id.as_str().is_empty() {
            return self.report(Diagnostic::error, &path, "an id cannot be empty");
        }
        if self.content.is_optional(id) && !is_own {
            let message = "takes the place of an entry with the same id; choose another id to have both";
            self.doubts.push((path.clone(), message.to_owned()));
        } else if T::table(&self.content).contains(id) {
            return self.report(
                Diagnostic::error,
                &path,
                "this id already exists; choose another, or change it under `patch`",
            );
        }
        T::table_mut(&mut self.content).insert(id, row);
        self.content.set_optional(id, is_optional);
        self.changes.push(format!("adds {path}"));
    }

    /// Changes fields of a definition, or reports that there is none.
    pub fn patch<T: Kind + Field>(&mut self, id: Id<T>, patch: T::Patch) {
        let path = self.touch(id);
        let Some(row) = T::table_mut(&mut self.content).get_mut(id) else {
            return self.report_absent(id, &path, "patch");
        };
        let mut trail = Trail::default();
        trail.within(&path, |trail| row.edit(patch, trail));
        for (field, message) in trail.faults {
            self.report(Diagnostic::error, &field, &message);
        }
        let fields = if trail.written.is_empty() { std::slice::from_ref(&path) } else { &trail.written };
        self.changes.extend(fields.iter().map(|field| format!("patches {field}")));
        self.written.extend(trail.written);
    }

    /// Takes a definition out, or reports that there is none.
    pub fn remove<T: Kind>(&mut self, id: Id<T>) {
        let path = self.touch(id);
        self.has_removed = true;
        self.content.set_optional(id, false);
        match T::table_mut(&mut self.content).remove(id) {
            Some(_) => self.changes.push(format!("removes {path}")),
            None => self.report_absent(id, &path, "remove"),
        }
    }

    fn add_art(&mut self) {
        for (path, bytes) in &self.package.files {
            let lower = path.to_lowercase();
            let Some((name, ending @ ("svg" | "png"))) =
                lower.strip_prefix("art/").and_then(|name| name.rsplit_once('.'))
            else {
                continue;
            };
            let id = Id::new(name);
            let picture = Picture { bytes: bytes.clone(), is_svg: ending == "svg" };
            if let Err(message) = picture.check() {
                self.diagnostics.push(Diagnostic::in_file(&self.package.source, path, &message));
            }
            self.file = path;
            let subject = self.touch(id);
            if self.content.art.contains(id) {
                self.changes.push(format!("replaces {subject}"));
                self.written.push(subject);
            } else {
                self.changes.push(format!("adds {subject}"));
            }
            self.content.art.insert(id, picture);
        }
    }

    /// One that cannot be played is a warning, since the game is whole without it.
    fn add_recordings(&mut self) {
        for (path, bytes) in self.package.files.iter().filter(|(path, _)| is_recording(path)) {
            let lower = path.to_lowercase();
            let (name, ending) = lower.rsplit_once('.').unwrap_or_default();
            let recording = Recording { bytes: bytes.clone(), is_ogg: ending == "ogg" };
            match recording.check() {
                Ok(()) => {
                    self.changes.push(format!("plays {path}"));
                    self.content.derived.recordings.insert(super::id::plain(name), recording);
                }
                Err(why) => self.file_warnings.push(Diagnostic::warning_in_file(&self.package.source, path, &why)),
            }
        }
    }

    fn add_renames(&mut self, manifest: &Manifest) {
        for (section, ids) in &manifest.renamed {
            let path = format!("renamed.{section}");
            if !SECTIONS.contains(&section.as_str()) {
                let hint = did_you_mean(section, SECTIONS.iter().copied());
                self.report(Diagnostic::error, &path, &format!("there is no such section{hint}"));
                continue;
            }
            for (old, new) in ids {
                if self.content.remove_optional(section, old) {
                    self.has_removed = true;
                    let message = format!("\"{old}\" is also the id of another entry, which is therefore left out");
                    self.doubts.push((path.clone(), message));
                }
                if self.content.has(section, old) {
                    self.report(
                        Diagnostic::error,
                        &path,
                        &format!("\"{old}\" still exists, so it cannot be an old name"),
                    );
                } else if !self.content.has(section, new) && ids.get(new).is_none() {
                    self.report(Diagnostic::error, &path, &format!("`{section}` has no \"{new}\""));
                }
                self.content.derived.renames.insert(section, old, new);
            }
        }
    }
}
