//! The content's own texts, and the translations that the mods bring.

use std::sync::Arc;

use super::field::Trail;
use super::{Content, parse};
use crate::language::{Catalog, Header};

/// One `.po` file.
#[derive(Clone)]
pub struct Translation {
    pub header: Header,
    pub bytes: Arc<[u8]>,
}

/// The game's own. A page fetches them once it has started, to keep its first load small.
#[cfg(not(target_arch = "wasm32"))]
pub fn shipped() -> impl Iterator<Item = Arc<[u8]>> {
    static FOLDER: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/languages");
    FOLDER
        .files()
        .filter(|file| file.path().extension().is_some_and(|ending| ending == "po"))
        .map(|file| file.contents().into())
}

impl Translation {
    /// Reads only its header, since a player needs one language at most.
    pub(super) fn of_game(bytes: Arc<[u8]>) -> Option<Self> {
        Some(Self { header: Header::read(parse::text(&bytes).ok()?, "").ok()?, bytes })
    }
}

/// A text's context is its field's path. Perks are grouped by their branch, so those have to stay alike.
fn context_of(path: &str) -> &str {
    if path.starts_with("perks.") && path.ends_with(".branch") { "perks.branch" } else { path }
}

impl Content {
    /// Each language once, in the order of their codes. It is a model's work if any of its files is.
    pub fn languages(&self) -> Vec<Header> {
        let mut languages: Vec<Header> = Vec::new();
        for Translation { header, .. } in &self.derived.translations {
            match languages.iter_mut().find(|known| known.code == header.code) {
                Some(known) => {
                    known.name = known.name.take().or(header.name.clone());
                    known.is_by_model |= header.is_by_model;
                }
                None => languages.push(header.clone()),
            }
        }
        languages.sort_by(|one, other| one.code.cmp(&other.code));
        languages
    }

    /// All the files for `code`, over those for its language at large: `pt-br` falls back on `pt`.
    pub fn catalog(&self, code: &str) -> Catalog {
        let mut catalog = Catalog::default();
        let at_large = code.split_once('-').map(|(language, _)| language);
        for code in at_large.into_iter().chain([code]) {
            for file in self.derived.translations.iter().filter(|file| file.header.code == code) {
                catalog.add(parse::text(&file.bytes).unwrap_or_default());
            }
        }
        catalog
    }

    /// A copy with its names and descriptions in the language of `catalog`. It plays exactly as this one does.
    pub(super) fn translated(&self, catalog: &Catalog) -> Self {
        let mut copy = self.clone();
        copy.visit_texts(&mut Trail::default(), &mut |path, text| {
            if let Some(translation) = catalog.content_text(context_of(path), text) {
                *text = translation.to_owned();
            }
        });
        copy
    }

    /// Every text that a player can see, after its context, in the order of the sections.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn texts(&self) -> Vec<crate::language::template::Original> {
        let (mut texts, mut seen) = (Vec::new(), std::collections::HashSet::new());
        self.clone().visit_texts(&mut Trail::default(), &mut |path, text| {
            if !text.trim().is_empty() && seen.insert((context_of(path).to_owned(), text.clone())) {
                let (context, text) = (context_of(path).to_owned().into(), text.clone().into());
                texts.push(crate::language::template::Original { file: "", context, text, plural: None });
            }
        });
        texts
    }

    /// The fonts that mods bring, for letters that the game's own lack.
    pub fn fonts(&self) -> &[Arc<[u8]>] {
        &self.derived.fonts
    }
}
