//! The Workshop's edits and new entries, and the ordinary mod that they amount to.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::{Content, Definition, Diagnostic, Id, Kind, Layers, Manifest, Package, slug, to_ron};
use crate::session::{Library, Patches};

/// Starts the first line of a new entry's changes, which are then changes to the entry that it is like.
const LIKE: &str = "like: ";

/// Unsaved work, kept as changes to the loaded content.
pub struct Draft {
    under: Layers,
    /// A copy with the edits in it. It may break the rules, so it is never played.
    pub content: Content,
    pub patches: Patches,
    /// The content with the mod loaded on top, unless it has errors.
    pub checked: Option<Arc<Content>>,
    pub diagnostics: Vec<Diagnostic>,
    /// The ids of entries that the draft needs, and that have gone with their mod.
    pub absent: Vec<String>,
    is_unchecked: bool,
}

fn model_in(changes: &[String]) -> Option<String> {
    ron::from_str(changes.first()?.strip_prefix(LIKE)?).ok()
}

/// `hp: Set(2)` as a new entry writes it: `hp: 2`.
fn plainly(change: &str) -> String {
    let set = change.strip_suffix(')').and_then(|change| change.split_once(": Set("));
    set.map_or_else(|| change.to_owned(), |(field, value)| format!("{field}: {value}"))
}

/// Each section that has entries, with each line of each entry, `depth` steps in.
fn sections_text(sections: &Patches, depth: usize) -> String {
    let indent = "    ".repeat(depth);
    let entry = |(id, lines): (&String, &Vec<String>)| {
        let fields: String = lines.iter().map(|line| format!("{indent}        {line},\n")).collect();
        format!("{indent}    {}: (\n{fields}{indent}    ),\n", to_ron(id))
    };
    let section = |(section, entries): (&String, &BTreeMap<_, _>)| {
        format!("{indent}{section}: {{\n{}{indent}}},\n", entries.iter().map(entry).collect::<String>())
    };
    sections.iter().map(section).collect()
}

impl Draft {
    /// On top of the mods in `under`. Its content is right once [`Self::restore`] has been called for each kind.
    pub fn new(under: &Layers, patches: Patches) -> Self {
        // A translation would otherwise be written into the mod, as its English.
        let mut under = under.clone();
        under.set_language(None);
        Self {
            content: Content::clone(&under.content()),
            is_unchecked: !patches.is_empty(),
            patches,
            absent: Vec::new(),
            checked: Some(under.content()),
            diagnostics: Vec::new(),
            under,
        }
    }

    /// The loaded entry that a new one is like. `None` if `id` is not new, as when it has become part of a mod.
    pub fn model_of<T: Kind>(&self, id: Id<T>) -> Option<Id<T>> {
        let changes = self.patches.get(T::SECTION)?.get(id.as_str())?;
        model_in(changes).filter(|_| !T::table(&self.under.content()).contains(id)).map(|model| Id::new(&model))
    }

    /// Makes the changes of one kind. Those that change nothing, as when they have become a mod, are dropped, and
    /// those whose entry has gone with its mod are kept.
    pub fn restore<T: Kind + Definition>(&mut self) {
        for (id, mut changes) in self.patches.get(T::SECTION).cloned().unwrap_or_default() {
            let id = Id::<T>::new(&id);
            let start = self.model_of(id).unwrap_or(id);
            changes.retain(|change| !change.starts_with(LIKE));
            if let Some(mut entry) = T::table(&self.under.content()).get(start).cloned() {
                entry.apply_changes(&changes);
                self.record(id, entry);
            } else {
                self.absent.push(start.to_string());
            }
        }
    }

    /// The content that the edits are made to.
    pub fn unedited(&self) -> Arc<Content> {
        self.under.content()
    }

    /// Lets `editor` change one entry.
    pub fn edit<T: Kind + Definition>(&mut self, id: Id<T>, editor: impl FnOnce(&mut T, &Content)) {
        let Some(mut entry) = T::table(&self.content).get(id).cloned() else { return };
        editor(&mut entry, &self.content);
        if entry != T::table(&self.content)[id] {
            self.record(id, entry);
        }
    }

    /// Adds `entry`, which was made from `source`. Its id ends in part of `now_ms`, so that no other player's is the same.
    pub fn create<T: Kind + Definition>(&mut self, source: Id<T>, entry: T, now_ms: u64) -> Id<T> {
        let model = self.model_of(source).unwrap_or(source);
        let ids = (now_ms..).map(|number| Id::new(&format!("{}_{:05x}", slug(model.as_str()), number % 0x10_0000)));
        let id = ids.take(0x10_0000).find(|&id| !T::table(&self.content).contains(id)).unwrap_or_default();
        let section = self.patches.entry(T::SECTION.to_owned()).or_default();
        section.insert(id.to_string(), vec![format!("{LIKE}{}", to_ron(&model))]);
        self.record(id, entry);
        id
    }

    /// The draft's changes without those to one entry.
    pub fn without<T: Kind>(&self, id: Id<T>) -> Patches {
        let mut patches = self.patches.clone();
        patches.entry(T::SECTION.to_owned()).or_default().remove(id.as_str());
        patches.retain(|_, entries| !entries.is_empty());
        patches
    }

    /// Puts `entry` in the content, and notes how it differs from the original.
    fn record<T: Kind + Definition>(&mut self, id: Id<T>, entry: T) {
        let model = self.model_of(id);
        let mut changes: Vec<String> = model.iter().map(|model| format!("{LIKE}{}", to_ron(model))).collect();
        changes.extend(entry.changes_since(&T::table(&self.under.content())[model.unwrap_or(id)]));
        self.patches = self.without(id);
        if !changes.is_empty() {
            self.patches.entry(T::SECTION.to_owned()).or_default().insert(id.to_string(), changes);
        }
        T::table_mut(&mut self.content).insert(id, entry);
        self.is_unchecked = true;
    }

    /// The draft as a mod's RON file.
    pub fn text(&self) -> String {
        let (mut new, mut patched) = (Patches::new(), Patches::new());
        for (section, entries) in &self.patches {
            for (id, changes) in entries {
                let (kept_in, lines) = match model_in(changes) {
                    Some(_) => (&mut new, changes.iter().map(|change| plainly(change)).collect()),
                    None => (&mut patched, changes.clone()),
                };
                kept_in.entry(section.clone()).or_default().insert(id.clone(), lines);
            }
        }
        let patch = if patched.is_empty() {
            String::new()
        } else {
            format!("    patch: (\n{}    ),\n", sections_text(&patched, 2))
        };
        format!("(\n{}{patch})\n", sections_text(&new, 1))
    }

    /// Its id is one that no other mod has, on or off. It loads after those that are on, since it may patch what they
    /// add.
    pub fn package(&self, name: &str, library: &Library) -> Package {
        let named =
            |number: u32| Manifest::named(&if number == 1 { name.to_owned() } else { format!("{name} {number}") });
        let mut manifest = (1..1000).map(named).find(|manifest| !library.has_mod(&manifest.id)).unwrap_or_default();
        manifest.after = self.under.added_mods();
        Package::from_texts(
            &format!("{}.zip", manifest.id),
            &[("mod.ron", &manifest.to_text()), ("changes.ron", &self.text())],
        )
    }

    /// Gives whether there was anything new to check.
    pub fn check(&mut self, library: &Library) -> bool {
        let is_new = std::mem::take(&mut self.is_unchecked);
        if is_new {
            let mut layers = self.under.clone();
            let report = layers.add_all(&[self.package("Workshop", library)]).remove(0);
            self.checked = report.is_loaded().then(|| layers.content());
            self.diagnostics = report.diagnostics;
        }
        is_new
    }
}
