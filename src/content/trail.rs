//! Follows a walk through a definition, so that what is found can name its field.

use super::lints::{Doubt, Lint};

/// A field that names an entry.
pub struct Reference {
    pub section: &'static str,
    pub id: &'static str,
    /// The field's path.
    pub from: String,
    /// Whether it acts only on what something else has to bring, as `Remove` does.
    pub only_asks: bool,
}

/// A part that a patch wanted to change, and did not find. An earlier mod may have removed it.
pub struct Lack {
    pub field: String,
    pub key: String,
    pub message: String,
    pub was_to_remove: bool,
}

/// Where the walk is, and what it has found.
#[derive(Default)]
pub struct Trail {
    path: Vec<String>,
    is_asking: bool,
    /// Field paths with what is wrong there.
    pub faults: Vec<(String, String)>,
    pub doubts: Vec<Doubt>,
    /// Gathered only if it starts as `Some`.
    pub references: Option<Vec<Reference>>,
    /// Field paths that a patch has overwritten.
    pub written: Vec<String>,
    /// The paths of the keys that a patch has taken out of lists and maps.
    pub removed: Vec<String>,
    pub lacks: Vec<Lack>,
}

impl Trail {
    /// One that gathers references too.
    pub fn with_references() -> Self {
        Self { references: Some(Vec::new()), ..Self::default() }
    }

    /// Such as `mobs.wolf.hp`.
    pub fn path(&self) -> String {
        self.path.join(".")
    }

    /// Runs `walk` one step further down the path.
    pub fn within(&mut self, step: impl ToString, walk: impl FnOnce(&mut Self)) {
        self.path.push(step.to_string());
        walk(self);
        self.path.pop();
    }

    /// Runs `walk`, whose references only ask.
    pub fn asking(&mut self, walk: impl FnOnce(&mut Self)) {
        self.is_asking = true;
        walk(self);
        self.is_asking = false;
    }

    /// Notes what is wrong at the current path.
    pub fn fault(&mut self, message: impl Into<String>) {
        self.faults.push((self.path(), message.into()));
    }

    /// Notes what is doubtful at the current path.
    pub fn warn(&mut self, lint: Lint, message: impl Into<String>) {
        self.doubts.push(Doubt { lint, path: self.path(), message: message.into() });
    }

    /// Notes a fault if a rule from `limits` has failed.
    pub fn require(&mut self, verdict: Result<(), String>) {
        if let Err(message) = verdict {
            self.fault(message);
        }
    }

    pub(super) fn refer(&mut self, section: &'static str, id: &'static str) {
        if let Some(references) = &mut self.references {
            references.push(Reference { section, id, from: self.path.join("."), only_asks: self.is_asking });
        }
    }

    pub(super) fn write(&mut self) {
        self.written.push(self.path());
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.removed.push(format!("{}.{key}", self.path()));
    }

    pub(super) fn lack(&mut self, key: &str, message: String, was_to_remove: bool) {
        self.lacks.push(Lack { field: self.path(), key: key.to_owned(), message, was_to_remove });
    }
}
