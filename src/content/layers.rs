//! Stacks mods on the base game. A mod goes on whole or not at all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::diagnostic::did_you_mean;
use super::editor::Editor;
use super::field::{Field, Trail};
use super::limits::MAX_DIAGNOSTICS;
use super::lints::{Doubt, Lint};
use super::manifest::{BASE_ID, MANIFEST_FILE, load_order};
use super::sections::ContentFile;
use super::translation::Translation;
use super::{Content, Diagnostic, Manifest, Package, Relation, parse};
use crate::language::Catalog;

/// What became of one mod.
#[derive(Clone, Default)]
pub struct ModReport {
    pub source: String,
    /// `None` if `mod.ron` could not be read.
    pub manifest: Option<Manifest>,
    pub diagnostics: Vec<Diagnostic>,
    /// Such as `patches mobs.wolf.hp`.
    pub changes: Vec<String>,
}

impl ModReport {
    /// What `mod.ron` alone says.
    pub fn unloaded(package: &Package) -> Self {
        let manifest = package.manifest();
        Self {
            source: package.source.clone(),
            diagnostics: manifest.clone().err().into_iter().chain(package.warnings()).collect(),
            manifest: manifest.ok(),
            changes: Vec::new(),
        }
    }

    /// Whether the mod is free of errors. Warnings do not keep it out.
    pub fn is_loaded(&self) -> bool {
        !self.diagnostics.iter().any(|diagnostic| diagnostic.is_error)
    }
}

/// One mod that has loaded.
#[derive(Clone)]
pub(super) struct Layer {
    pub manifest: Arc<Manifest>,
    /// With this mod, and none after it.
    pub content: Arc<Content>,
    /// All the mods that it knowingly follows.
    follows: BTreeSet<String>,
}

/// The language that the content is given out in.
#[derive(Clone)]
struct Spoken {
    code: String,
    catalog: Arc<Catalog>,
    content: Arc<Content>,
}

/// Content, and what is needed to put another mod on it.
#[derive(Clone, Default)]
pub struct Layers {
    content: Arc<Content>,
    /// In load order.
    pub(super) loaded: Vec<Layer>,
    /// The mod that last patched each field path.
    writers: BTreeMap<String, String>,
    /// The likely mistakes that earlier mods have been warned of.
    doubts: BTreeSet<Doubt>,
    spoken: Option<Spoken>,
}

impl Layers {
    fn of_base(base: &Package) -> (Self, ModReport) {
        let mut layers = Self::default();
        let report = layers.add_all(std::slice::from_ref(base)).remove(0);
        #[cfg(not(target_arch = "wasm32"))]
        for bytes in super::translation::shipped() {
            layers.add_own_translation(bytes);
        }
        (layers, report)
    }

    /// Puts one of the game's own `.po` files under those of the mods. The language has to be set again afterwards.
    pub fn add_own_translation(&mut self, bytes: Arc<[u8]>) {
        let Some(translation) = Translation::of_game(bytes) else { return };
        self.spoken.take_if(|spoken| spoken.code.starts_with(&translation.header.code));
        Arc::make_mut(&mut self.content).derived.translations.insert(0, translation);
    }

    /// Starts from a base game, which is a mod on nothing.
    pub fn new(base: &Package) -> Result<Self, Vec<Diagnostic>> {
        let (layers, report) = Self::of_base(base);
        if report.is_loaded() { Ok(layers) } else { Err(report.diagnostics) }
    }

    /// The base game with all of `mods`, or `None` if any has an error, and every diagnostic.
    pub fn stack(base: &Package, mods: &[Package]) -> (Option<Self>, Vec<Diagnostic>) {
        let (mut layers, report) = Self::of_base(base);
        let mut reports = vec![report];
        if reports[0].is_loaded() {
            reports.extend(layers.add_all(mods));
        }
        let all_loaded = reports.iter().all(ModReport::is_loaded);
        let diagnostics = reports.into_iter().flat_map(|report| report.diagnostics).collect();
        (all_loaded.then_some(layers), diagnostics)
    }

    /// The mods that have loaded, the base game among them, in load order.
    pub fn mod_ids(&self) -> impl Iterator<Item = &str> {
        self.loaded.iter().map(|layer| layer.manifest.id.as_str())
    }

    /// Those but for the base game, in alphabetical order.
    pub fn added_mods(&self) -> Vec<String> {
        let ids: BTreeSet<&str> = self.mod_ids().filter(|id| *id != BASE_ID).collect();
        ids.into_iter().map(str::to_owned).collect()
    }

    /// A shared handle to the content so far, which later mods do not change.
    pub fn content(&self) -> Arc<Content> {
        self.spoken.as_ref().map_or(&self.content, |spoken| &spoken.content).clone()
    }

    /// The code and the catalog of the language that [`Self::content`] is in. `None` for English.
    pub fn language(&self) -> Option<(&str, &Arc<Catalog>)> {
        self.spoken.as_ref().map(|spoken| (spoken.code.as_str(), &spoken.catalog))
    }

    /// Mods are still applied to the English, and the result is translated.
    pub fn set_language(&mut self, code: Option<&str>) {
        self.spoken = code.map(|code| {
            let catalog = Arc::new(self.content.catalog(code));
            Spoken { code: code.to_owned(), content: Arc::new(self.content.translated(&catalog)), catalog }
        });
    }

    /// Adds those of `packages` that are sound, in load order. Reports are in the order given.
    pub fn add_all(&mut self, packages: &[Package]) -> Vec<ModReport> {
        let mut reports: Vec<ModReport> = packages.iter().map(ModReport::unloaded).collect();
        let readable: Vec<(usize, Manifest)> =
            reports.iter().enumerate().filter_map(|(index, report)| Some((index, report.manifest.clone()?))).collect();
        let (order, held_back) = load_order(&readable.iter().map(|(_, manifest)| manifest).collect::<Vec<_>>());
        for (index, manifest) in order.iter().map(|&position| &readable[position]) {
            let (diagnostics, changes) = self.add(&packages[*index], manifest);
            reports[*index].diagnostics = [diagnostics, packages[*index].warnings()].concat();
            reports[*index].diagnostics.retain(|diagnostic| !diagnostic.lint.is_some_and(|lint| manifest.allows(lint)));
            reports[*index].changes = changes;
        }
        if let Some(spoken) = &mut self.spoken {
            spoken.content = Arc::new(self.content.translated(&spoken.catalog));
        }
        let circle: Vec<&str> = held_back.iter().map(|&position| readable[position].1.id.as_str()).collect();
        for (index, _) in held_back.iter().map(|&position| &readable[position]) {
            let message = format!("dependency cycle: these mods wait for each other: {}", circle.join(", "));
            reports[*index].diagnostics.push(Diagnostic::in_file(&packages[*index].source, MANIFEST_FILE, &message));
        }
        reports
    }

    fn layer(&self, id: &str) -> Option<&Layer> {
        self.loaded.iter().find(|layer| layer.manifest.id == id)
    }

    fn add(&mut self, package: &Package, manifest: &Manifest) -> (Vec<Diagnostic>, Vec<String>) {
        let files = match self.check_relations(package, manifest).and_then(|()| self.parse_files(package, manifest)) {
            Ok(files) => files,
            Err(diagnostics) => return (diagnostics, Vec::new()),
        };
        let mut editor = Editor::new(Content::clone(&self.content), package);
        editor.apply(files, manifest);
        if editor.diagnostics.is_empty() {
            let mut follows: BTreeSet<String> = BTreeSet::new();
            for earlier in manifest.dependencies().filter_map(|id| self.layer(id)) {
                follows.extend(earlier.follows.iter().chain([&earlier.manifest.id]).cloned());
            }
            self.warn_of_conflicts(&mut editor, manifest, &follows);
            self.warn_of_new_doubts(&mut editor, manifest);
            self.content = Arc::new(editor.content);
            self.loaded.push(Layer { manifest: Arc::new(manifest.clone()), content: self.content.clone(), follows });
        } else {
            let absent = manifest.after.iter().filter(|id| self.layer(id).is_none()).map(|id| {
                let message =
                    format!("this mod follows the mod \"{id}\", which is missing, off or broken; it may need it");
                Diagnostic::warning_in_file(Lint::AbsentMod, &package.source, MANIFEST_FILE, &message)
            });
            editor.diagnostics.splice(..0, absent);
        }
        ([editor.diagnostics, editor.file_warnings].concat(), editor.changes)
    }

    fn check_relations(&self, package: &Package, manifest: &Manifest) -> Result<(), Vec<Diagnostic>> {
        let mut errors = Vec::new();
        let mut error = |field: &str, message: String| errors.push(package.error_at(MANIFEST_FILE, field, &message));
        if self.layer(&manifest.id).is_some() {
            error("id", format!("a mod with the id \"{}\" is already loaded", manifest.id));
        }
        for needed @ Relation { id, range } in &manifest.requires {
            match self.layer(id).map(|layer| &*layer.manifest) {
                Some(other) if needed.is_met_by(other) => {}
                Some(Manifest { version, .. }) => {
                    error(
                        "requires",
                        format!("requires the mod \"{id}\" in a version {range}, but it is \"{version}\""),
                    );
                }
                None => {
                    let hint = did_you_mean(id, self.mod_ids());
                    error("requires", format!("requires the mod \"{id}\", which is missing, off or broken{hint}"));
                }
            }
        }
        for other in self.loaded.iter().map(|layer| &*layer.manifest) {
            let refuses = |one: &Manifest, other: &Manifest| one.conflicts.iter().any(|foe| foe.is_met_by(other));
            if refuses(manifest, other) || refuses(other, manifest) {
                error("conflicts", format!("conflicts with the mod \"{}\"; turn one of them off", other.id));
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    /// Leaves out those that are for use `with` a mod that is not on.
    fn parse_files<'a>(
        &self,
        package: &'a Package,
        manifest: &Manifest,
    ) -> Result<Vec<(&'a str, ContentFile)>, Vec<Diagnostic>> {
        let mut files = Vec::new();
        let mut errors = Vec::new();
        let is_content = |path: &str| path != MANIFEST_FILE && path.to_lowercase().ends_with(".ron");
        self.content.renames().during(|| {
            for (path, bytes) in &package.files {
                if !is_content(path) || parse::is_blank(bytes) {
                    continue;
                }
                match parse::parse::<ContentFile>(&package.source, path, bytes) {
                    Ok(file) => files.push((path.as_str(), file)),
                    Err(error) => errors.push(error),
                }
            }
        });
        for (path, file) in &files {
            for Relation { id, .. } in file.with.iter().filter(|with| !manifest.dependencies().any(|id| *id == with.id))
            {
                let hint = did_you_mean(id, manifest.dependencies().map(String::as_str));
                let message = format!("\"{id}\" might load after this mod; add `after: [\"{id}\"]` to mod.ron{hint}");
                errors.push(package.error_at(path, "with", &message));
            }
            let mut trail = Trail::default();
            file.with.check(&self.content, &mut trail);
            errors.extend(
                trail.faults.iter().map(|(_, message)| package.error_at(path, "with", &format!("`with` {message}"))),
            );
        }
        let is_on = |with: &Relation| self.loaded.iter().any(|layer| with.is_met_by(&layer.manifest));
        files.retain(|(_, file)| file.with.iter().all(is_on));
        errors.truncate(MAX_DIAGNOSTICS);
        if errors.is_empty() { Ok(files) } else { Err(errors) }
    }

    /// Those that are allowed are left out here, so that they do not use up the room for diagnostics.
    fn warn_of_new_doubts(&mut self, editor: &mut Editor, manifest: &Manifest) {
        let doubts = std::mem::take(&mut editor.doubts);
        // These are about the mod's own files, and not about the content that the next mod starts from.
        let is_lasting = |doubt: &Doubt| {
            !matches!(doubt.lint, Lint::MatchesNothing | Lint::AlreadyRemoved | Lint::BadFont | Lint::UnknownCode)
        };
        for doubt in doubts.iter().filter(|doubt| !self.doubts.contains(doubt) && !manifest.allows(doubt.lint)) {
            editor.warn(doubt);
        }
        self.doubts = doubts.into_iter().filter(is_lasting).collect();
    }

    fn warn_of_conflicts(&mut self, editor: &mut Editor, manifest: &Manifest, follows: &BTreeSet<String>) {
        for path in std::mem::take(&mut editor.written) {
            // Setting a whole map also overrides a change to one of its entries, and the reverse.
            let inside = format!("{path}.");
            let below = self
                .writers
                .range(inside.clone()..)
                .take_while(|(other, _)| other.starts_with(&inside))
                .map(|(_, writer)| writer);
            let above = inside.match_indices('.').filter_map(|(end, _)| self.writers.get(&path[..end]));
            let rival = above.chain(below).find(|writer| **writer != manifest.id && !follows.contains(*writer));
            if let Some(rival) = rival {
                let message = format!(
                    "is changed by both \"{rival}\" and \"{0}\", and \"{0}\" comes last; add `after: [\"{rival}\"]` to its mod.ron if that is meant",
                    manifest.id
                );
                editor.warn(&Doubt { lint: Lint::Conflict, path: path.clone(), message });
            }
            self.writers.insert(path, manifest.id.clone());
        }
    }
}
