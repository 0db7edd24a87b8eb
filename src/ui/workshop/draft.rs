//! The Workshop's edits, and the ordinary mod that they amount to.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::content::{Content, Definition, Diagnostic, Id, Kind, Layers, Manifest, Package, to_ron};

/// Unsaved edits, kept as patches to the content that they were made on.
pub struct Draft {
    under: Layers,
    /// A copy with the edits in it. It may break the rules, so it is never played.
    pub content: Content,
    /// The changed fields of each entry, by section and id.
    patches: BTreeMap<&'static str, BTreeMap<String, Vec<String>>>,
    /// The content with the mod loaded on top.
    pub checked: Result<Arc<Content>, Vec<Diagnostic>>,
    is_unchecked: bool,
}

impl Draft {
    /// Starts with no edits, on top of the mods in `under`.
    pub fn new(under: &Layers) -> Self {
        Self {
            under: under.clone(),
            content: Content::clone(&under.content()),
            patches: BTreeMap::new(),
            checked: Ok(under.content()),
            is_unchecked: false,
        }
    }

    /// True again once every edit has been put back as it was.
    pub fn is_empty(&self) -> bool {
        self.patches.values().all(BTreeMap::is_empty)
    }

    /// The content that the edits were made to, which a mod turned off since is still part of.
    pub fn unedited(&self) -> Arc<Content> {
        self.under.content()
    }

    /// False once the loaded mods have changed since the draft began.
    pub fn is_built_on(&self, layers: &Layers) -> bool {
        Arc::ptr_eq(&self.under.content(), &layers.content())
    }

    /// Lets `editor` change one entry, and records how it then differs from the original.
    pub fn edit<T: Kind + Definition>(&mut self, id: Id<T>, editor: impl FnOnce(&mut T, &Content)) {
        let Some(mut entry) = T::table(&self.content).get(id).cloned() else { return };
        editor(&mut entry, &self.content);
        if entry.changes_since(&T::table(&self.content)[id]).is_empty() {
            return;
        }
        let section = self.patches.entry(T::SECTION).or_default();
        let changes = entry.changes_since(&T::table(&self.under.content())[id]);
        section.insert(id.to_string(), changes);
        section.retain(|_, changes| !changes.is_empty());
        if let Some(old) = T::table_mut(&mut self.content).get_mut(id) {
            *old = entry;
        }
        self.is_unchecked = true;
    }

    /// The patches as a mod's RON file.
    pub fn text(&self) -> String {
        let entry = |(id, changes): (&String, &Vec<String>)| {
            let fields: String = changes.iter().map(|change| format!("                {change},\n")).collect();
            format!("            {}: (\n{fields}            ),\n", to_ron(id))
        };
        let sections = self.patches.iter().filter(|(_, entries)| !entries.is_empty());
        let sections: String = sections
            .map(|(section, entries)| {
                format!("        {section}: {{\n{}        }},\n", entries.iter().map(entry).collect::<String>())
            })
            .collect();
        format!("(\n    patch: (\n{sections}    ),\n)\n")
    }

    /// Its id is one that no loaded mod has, and it loads after them all, since it may patch what they add.
    pub fn package(&self, name: &str) -> Package {
        let loaded: BTreeSet<String> = self.under.mod_ids().map(str::to_owned).collect();
        let named =
            |number: u32| Manifest::named(&if number == 1 { name.to_owned() } else { format!("{name} {number}") });
        let mut manifest = (1..1000).map(named).find(|manifest| !loaded.contains(&manifest.id)).unwrap_or_default();
        manifest.after = loaded.into_iter().collect();
        Package::from_texts(
            &format!("{}.zip", manifest.id),
            &[("mod.ron", &manifest.to_text()), ("changes.ron", &self.text())],
        )
    }

    /// Gives whether there was anything new to check.
    pub fn check(&mut self) -> bool {
        let is_new = std::mem::take(&mut self.is_unchecked);
        if is_new {
            let mut layers = self.under.clone();
            let report = layers.add_all(&[self.package("Workshop")]).remove(0);
            self.checked = if report.is_loaded() { Ok(layers.content()) } else { Err(report.diagnostics) };
        }
        is_new
    }
}
