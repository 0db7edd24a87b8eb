//! The Workshop's edits, and the ordinary mod that they amount to.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::{Content, Definition, Diagnostic, Id, Kind, Layers, Manifest, Package, to_ron};
use crate::session::{Library, Patches};

/// Unsaved edits, kept as patches to the loaded content.
pub struct Draft {
    under: Layers,
    /// A copy with the edits in it. It may break the rules, so it is never played.
    pub content: Content,
    pub patches: Patches,
    /// The content with the mod loaded on top.
    pub checked: Result<Arc<Content>, Vec<Diagnostic>>,
    /// The ids of edited entries that have gone with their mod.
    pub absent: Vec<String>,
    is_unchecked: bool,
}

impl Draft {
    /// On top of the mods in `under`. Its content is right once [`Self::restore`] has been called for each kind.
    pub fn new(under: &Layers, patches: Patches) -> Self {
        Self {
            under: under.clone(),
            content: Content::clone(&under.content()),
            is_unchecked: !patches.is_empty(),
            patches,
            absent: Vec::new(),
            checked: Ok(under.content()),
        }
    }

    /// Makes the patches of one kind. Those that change nothing, as when they have become a mod, are dropped, and
    /// those whose entry has gone with its mod are kept.
    pub fn restore<T: Kind + Definition>(&mut self) {
        for (id, changes) in self.patches.get(T::SECTION).cloned().unwrap_or_default() {
            let id = Id::<T>::new(&id);
            if let Some(mut entry) = T::table(&self.content).get(id).cloned() {
                entry.apply_changes(&changes);
                self.record(id, entry);
            } else {
                self.absent.push(id.to_string());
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
        if !entry.changes_since(&T::table(&self.content)[id]).is_empty() {
            self.record(id, entry);
        }
    }

    /// Puts `entry` in the content, and notes how it differs from the original.
    fn record<T: Kind + Definition>(&mut self, id: Id<T>, entry: T) {
        let section = self.patches.entry(T::SECTION.to_owned()).or_default();
        section.insert(id.to_string(), entry.changes_since(&T::table(&self.under.content())[id]));
        section.retain(|_, changes| !changes.is_empty());
        self.patches.retain(|_, entries| !entries.is_empty());
        T::table_mut(&mut self.content).insert(id, entry);
        self.is_unchecked = true;
    }

    /// The patches as a mod's RON file.
    pub fn text(&self) -> String {
        let entry = |(id, changes): (&String, &Vec<String>)| {
            let fields: String = changes.iter().map(|change| format!("                {change},\n")).collect();
            format!("            {}: (\n{fields}            ),\n", to_ron(id))
        };
        let section = |(section, entries): (&String, &BTreeMap<_, _>)| {
            format!("        {section}: {{\n{}        }},\n", entries.iter().map(entry).collect::<String>())
        };
        format!("(\n    patch: (\n{}    ),\n)\n", self.patches.iter().map(section).collect::<String>())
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
            self.checked = if report.is_loaded() { Ok(layers.content()) } else { Err(report.diagnostics) };
        }
        is_new
    }
}
