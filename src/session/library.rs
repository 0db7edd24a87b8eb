//! The base game and the mods stacked on it.

use std::sync::Arc;

use bevy::prelude::Resource;

use super::{Settings, Storage};
use crate::content::{Content, Diagnostic, Layers, ModReport, Package};

const FOLDER: &str = "mods";

/// One row of the Mods screen.
#[derive(Clone)]
pub struct Listing {
    /// Its name in the store; `None` for a mod given on the command line.
    pub installed_as: Option<String>,
    pub is_on: bool,
    pub report: ModReport,
}

/// All the content in play, and how each mod fared.
#[derive(Resource)]
pub struct Library {
    base: Layers,
    given: Vec<Package>,
    pub layers: Layers,
    pub listings: Vec<Listing>,
    /// Why the last change to the files was not swapped in.
    pub held_back: Vec<Diagnostic>,
    /// Why the last zip did not take the place of the installed version.
    pub refused: Vec<Diagnostic>,
}

/// Where the installed mod with this name is kept.
pub(super) fn key(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

/// The names of the installed mods, in order.
pub(super) fn installed(storage: &Storage) -> Vec<String> {
    let mut names = storage.list(FOLDER);
    names.sort();
    names
}

/// A mod is kept under its id, so that a new version replaces the old.
fn name_for(package: &Package) -> Result<String, String> {
    let stem = match package.manifest() {
        Ok(manifest) => manifest.id,
        Err(error) if !package.has_manifest() => return Err(error.to_string()),
        Err(_) => package
            .source
            .trim_end_matches(".zip")
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .take(40)
            .chain("-broken".chars())
            .collect(),
    };
    Ok(format!("{stem}.zip"))
}

/// Deletes the installed mod with this name.
pub(super) fn uninstall(storage: &Storage, name: &str) -> Result<(), String> {
    storage
        .remove(&key(name))
        .map_err(|error| tr!("{name} could not be removed: {error}.", name, error = error.to_string()))
}

impl Library {
    /// `base` under the installed mods and then those `given`. Only a broken `base` is an error.
    pub(super) fn open(
        base: &Package,
        given: Vec<Package>,
        storage: &Storage,
        settings: &Settings,
    ) -> Result<Self, Vec<Diagnostic>> {
        let base = Layers::new(base)?;
        let mut library = Self {
            layers: base.clone(),
            base,
            given,
            listings: Vec::new(),
            held_back: Vec::new(),
            refused: Vec::new(),
        };
        library.restack(storage, settings);
        Ok(library)
    }

    /// The base game with every mod that is on and sound.
    pub fn content(&self) -> Arc<Content> {
        self.layers.content()
    }

    /// Takes in one of the game's own `.po` files, which a page fetches after it has started.
    #[cfg(target_arch = "wasm32")]
    pub fn add_own_translation(&mut self, bytes: Arc<[u8]>) {
        self.base.add_own_translation(bytes.clone());
        self.layers.add_own_translation(bytes);
    }

    /// Whether any mod has this id, or is stored under it, whether or not it is on.
    pub fn has_mod(&self, id: &str) -> bool {
        self.listings.iter().any(|listing| {
            listing.report.manifest.as_ref().is_some_and(|manifest| manifest.id == id)
                || listing.installed_as == Some(format!("{id}.zip"))
        })
    }

    /// Those that are on but could not be loaded.
    pub fn broken(&self) -> Vec<&ModReport> {
        self.listings
            .iter()
            .filter(|listing| listing.is_on && !listing.report.is_loaded())
            .map(|listing| &listing.report)
            .collect()
    }

    /// The errors that there would be, in `package` or in a mod that works now, if it were installed as `name`.
    fn errors_with(&self, name: &str, package: &Package, storage: &Storage) -> Vec<Diagnostic> {
        let working = self.listings.iter().filter(|listing| listing.is_on && listing.report.is_loaded());
        let others = working.filter_map(|listing| listing.installed_as.as_deref()).filter(|other| *other != name);
        let given = self.given.iter().filter(|given| self.broken().iter().all(|report| report.source != given.source));
        let packages: Vec<Package> =
            others.map(|other| storage.installed_mod(other)).chain(given.chain([package]).cloned()).collect();
        let reports = self.base.clone().add_all(&packages);
        reports.into_iter().filter(|report| !report.is_loaded()).flat_map(|report| report.diagnostics).collect()
    }

    /// Tries `package` before storing it, and gives its name. One with errors is stored too, so that the list can show
    /// them, but never over a version that may work.
    pub(super) fn install(&mut self, package: &Package, storage: &Storage) -> Result<String, String> {
        let name = name_for(package)?;
        let errors = self.errors_with(&name, package, storage);
        let old = self.listings.iter().find(|listing| listing.installed_as.as_ref() == Some(&name));
        if !errors.is_empty() && old.is_some_and(|old| old.report.is_loaded()) {
            self.refused = errors;
            return Err(tr!("{file} brings errors, so the installed version stays as it is.", file = package.source));
        }
        storage
            .write(&key(&name), &package.to_zip())
            .map_err(|error| tr!("The mod could not be stored: {error}.", error = error.to_string()))?;
        Ok(name)
    }

    /// Reads the installed mods again, and stacks those that are on.
    pub(super) fn restack(&mut self, storage: &Storage, settings: &Settings) {
        let (off, on): (Vec<String>, Vec<String>) =
            installed(storage).into_iter().partition(|name| settings.mods_off.contains(name));
        let packages: Vec<Package> =
            on.iter().map(|name| storage.package(&key(name))).chain(self.given.iter().cloned()).collect();
        self.layers = self.base.clone();
        let mut on = on.into_iter();
        self.listings = self
            .layers
            .add_all(&packages)
            .into_iter()
            .map(|report| Listing { installed_as: on.next(), is_on: true, report })
            .collect();
        self.listings.extend(off.into_iter().map(|name| Listing {
            report: ModReport::unloaded(&storage.package(&key(&name))),
            installed_as: Some(name),
            is_on: false,
        }));
        self.listings.sort_by(|a, b| a.report.source.cmp(&b.report.source));
        self.held_back.clear();
        self.refused.clear();
    }

    /// Takes the library that changed files give, unless it breaks what was sound. Gives whether it did.
    pub(super) fn swap_in(&mut self, opened: Result<Self, Vec<Diagnostic>>) -> bool {
        let was_loaded = |report: &&ModReport| {
            self.listings.iter().any(|old| old.is_on && old.report.is_loaded() && old.report.source == report.source)
        };
        let checked = opened.and_then(|fresh| {
            let new_errors: Vec<Diagnostic> =
                fresh.broken().into_iter().filter(was_loaded).flat_map(|report| report.diagnostics.clone()).collect();
            if new_errors.is_empty() { Ok(fresh) } else { Err(new_errors) }
        });
        match checked {
            Ok(fresh) => *self = fresh,
            Err(errors) => self.held_back = errors,
        }
        self.held_back.is_empty()
    }
}
