//! Stacks mods on the base game. A mod goes on whole or not at all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::diagnostic::did_you_mean;
use super::editor::Editor;
use super::manifest::{BASE_ID, MANIFEST_FILE, load_order};
use super::sections::ContentFile;
use super::{Content, Diagnostic, Manifest, Package, parse};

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

/// Content, and what is needed to put another mod on it.
#[derive(Clone, Default)]
pub struct Layers {
    content: Arc<Content>,
    /// Each loaded mod, with all the mods that it knowingly follows.
    loaded: BTreeMap<String, BTreeSet<String>>,
    /// The mod that last patched each field path.
    writers: BTreeMap<String, String>,
    /// The likely mistakes that earlier mods have been warned of.
    doubts: BTreeSet<(String, String)>,
}

impl Layers {
    /// Starts from a base game, which is a mod on nothing.
    pub fn new(base: &Package) -> Result<Self, Vec<Diagnostic>> {
        let mut layers = Self::default();
        let report = layers.add_all(std::slice::from_ref(base)).remove(0);
        if report.is_loaded() { Ok(layers) } else { Err(report.diagnostics) }
    }

    /// The base game with all of `mods`, or `None` if any has an error, and every diagnostic.
    pub fn stack(base: &Package, mods: &[Package]) -> (Option<Self>, Vec<Diagnostic>) {
        let mut layers = Self::default();
        let mut reports = layers.add_all(std::slice::from_ref(base));
        if reports[0].is_loaded() {
            reports.extend(layers.add_all(mods));
        }
        let all_loaded = reports.iter().all(ModReport::is_loaded);
        let diagnostics = reports.into_iter().flat_map(|report| report.diagnostics).collect();
        (all_loaded.then_some(layers), diagnostics)
    }

    /// The mods that have loaded, the base game among them, in alphabetical order.
    pub fn mod_ids(&self) -> impl Iterator<Item = &str> {
        self.loaded.keys().map(String::as_str)
    }

    /// Those but for the base game.
    pub fn added_mods(&self) -> Vec<String> {
        self.mod_ids().filter(|id| *id != BASE_ID).map(str::to_owned).collect()
    }

    /// A shared handle to the content so far, which later mods do not change.
    pub fn content(&self) -> Arc<Content> {
        self.content.clone()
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
            reports[*index].changes = changes;
        }
        let circle: Vec<&str> = held_back.iter().map(|&position| readable[position].1.id.as_str()).collect();
        for (index, _) in held_back.iter().map(|&position| &readable[position]) {
            let message = format!("dependency cycle: these mods wait for each other: {}", circle.join(", "));
            reports[*index].diagnostics.push(Diagnostic::in_file(&packages[*index].source, MANIFEST_FILE, &message));
        }
        reports
    }

    fn add(&mut self, package: &Package, manifest: &Manifest) -> (Vec<Diagnostic>, Vec<String>) {
        let files = match self.check_requirements(package, manifest).and_then(|()| self.parse_files(package)) {
            Ok(files) => files,
            Err(diagnostics) => return (diagnostics, Vec::new()),
        };
        let mut editor = Editor::new(Content::clone(&self.content), package);
        editor.apply(files, manifest);
        if editor.diagnostics.is_empty() {
            let mut follows: BTreeSet<String> = BTreeSet::new();
            for id in manifest.dependencies() {
                if let Some(earlier) = self.loaded.get(id) {
                    follows.extend(earlier.iter().cloned());
                    follows.insert(id.clone());
                }
            }
            self.warn_of_conflicts(&mut editor, manifest, &follows);
            self.warn_of_new_doubts(&mut editor);
            self.loaded.insert(manifest.id.clone(), follows);
            self.content = Arc::new(editor.content);
        } else {
            let absent = manifest.after.iter().filter(|id| !self.loaded.contains_key(*id)).map(|id| {
                let message =
                    format!("this mod follows the mod \"{id}\", which is missing, off or broken; it may need it");
                Diagnostic::warning_in_file(&package.source, MANIFEST_FILE, &message)
            });
            editor.diagnostics.splice(..0, absent);
        }
        ([editor.diagnostics, editor.file_warnings].concat(), editor.changes)
    }

    fn check_requirements(&self, package: &Package, manifest: &Manifest) -> Result<(), Vec<Diagnostic>> {
        let error = |message: &str| Diagnostic::in_file(&package.source, MANIFEST_FILE, message);
        let mut errors = Vec::new();
        if self.loaded.contains_key(&manifest.id) {
            errors.push(error(&format!("a mod with the id \"{}\" is already loaded", manifest.id)));
        }
        for id in &manifest.requires {
            if !self.loaded.contains_key(id) {
                let hint = did_you_mean(id, self.mod_ids());
                errors.push(error(&format!("requires the mod \"{id}\", which is missing, off or broken{hint}")));
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn parse_files<'a>(&self, package: &'a Package) -> Result<Vec<(&'a str, ContentFile)>, Vec<Diagnostic>> {
        let mut files = Vec::new();
        let mut errors = Vec::new();
        let is_content = |path: &str| path != MANIFEST_FILE && path.to_lowercase().ends_with(".ron");
        self.content.renames().during(|| {
            for (path, bytes) in &package.files {
                if !is_content(path) || parse::is_blank(bytes) {
                    continue;
                }
                match parse::parse(&package.source, path, bytes) {
                    Ok(file) => files.push((path.as_str(), file)),
                    Err(error) => errors.push(error),
                }
            }
        });
        if errors.is_empty() { Ok(files) } else { Err(errors) }
    }

    fn warn_of_new_doubts(&mut self, editor: &mut Editor) {
        let doubts = std::mem::take(&mut editor.doubts);
        for (path, message) in doubts.iter().filter(|doubt| !self.doubts.contains(doubt)) {
            editor.report(Diagnostic::warning, path, message);
        }
        self.doubts = doubts.into_iter().collect();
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
                editor.report(Diagnostic::warning, &path, &message);
            }
            self.writers.insert(path, manifest.id.clone());
        }
    }
}
