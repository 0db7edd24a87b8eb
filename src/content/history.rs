//! What the mods have made of one entry, and who refers to it.

use serde::Serialize;

use super::Layers;
use super::layers::Layer;

/// One field of an entry, as it ends up.
#[derive(Serialize)]
pub struct FieldHistory {
    pub field: &'static str,
    pub ron: String,
    /// The mods that changed it, in order. Empty if it has always been the default.
    pub set_by: Vec<String>,
}

/// An entry after all the mods.
#[derive(Serialize)]
pub struct History {
    pub added_by: String,
    pub fields: Vec<FieldHistory>,
    /// The paths of the fields that name it.
    pub referred_to_by: Vec<String>,
}

impl Layers {
    /// The mod that added an entry, and all since.
    fn layers_with(&self, section: &str, id: &str) -> &[Layer] {
        let count = self.loaded.iter().rev().take_while(|layer| layer.content.has(section, id)).count();
        &self.loaded[self.loaded.len() - count..]
    }

    /// The id of the mod that added an entry.
    pub fn adder_of(&self, section: &str, id: &str) -> Option<&str> {
        Some(&self.layers_with(section, id).first()?.manifest.id)
    }
    /// Found by comparing the entry after each mod with what it was before. `None` if there is no such entry.
    pub fn history(&self, section: &str, id: &str) -> Option<History> {
        let content = self.content();
        let layers = self.layers_with(section, id);
        let blank = |(field, ron)| FieldHistory { field, ron, set_by: Vec::new() };
        let mut fields: Vec<FieldHistory> = content.fields_of(section, None).into_iter().map(blank).collect();
        for layer in layers {
            for (history, (_, ron)) in fields.iter_mut().zip(layer.content.fields_of(section, Some(id))) {
                if history.ron != ron {
                    history.ron = ron;
                    history.set_by.push(layer.manifest.id.clone());
                }
            }
        }
        let references = content.references().into_iter().filter(|one| (one.section, one.id) == (section, id));
        let mut referred_to_by: Vec<String> = references.map(|one| one.from).collect();
        referred_to_by.dedup();
        Some(History { added_by: layers.first()?.manifest.id.clone(), fields, referred_to_by })
    }
}
