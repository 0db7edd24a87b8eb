//! Which language the game speaks: the player's choice, or else the system's.

use bevy::prelude::*;

use super::{ContentChanged, Library, Settings};
use crate::content::Content;
use crate::language::{self, Header};

/// The code of the language that everything is written in.
pub const ENGLISH: &str = "en";

/// The system's, the most wanted first. The window sets it.
#[derive(Resource, Default)]
pub struct SystemLanguages(pub Vec<String>);

/// The first of `wanted` that the game can speak. `None` for English as it is written.
fn best_match<'a>(wanted: impl Iterator<Item = &'a String>, content: &Content) -> Option<String> {
    let known: Vec<String> = content.languages().into_iter().map(|header| header.code).collect();
    let at_large = |code: &str| code.split('-').next().unwrap_or_default().to_owned();
    for code in wanted.map(|code| Header::plain_code(code)) {
        let language = at_large(&code);
        let exact = known.iter().find(|known| **known == code).or(known.iter().find(|known| **known == language));
        let found = exact.or(known.iter().find(|known| language != ENGLISH && at_large(known) == language));
        if found.is_some() || language == ENGLISH {
            return found.cloned();
        }
    }
    None
}

/// A language whose mod is off gives way to the system's until it is back.
pub(super) fn follow_language(
    settings: Res<Settings>,
    system: Res<SystemLanguages>,
    mut library: If<ResMut<Library>>,
    mut changed: MessageWriter<ContentChanged>,
) {
    if settings.is_changed() || library.is_changed() {
        let code = best_match(settings.language.iter().chain(&system.0), &library.content());
        if library.layers.language().map(|(code, _)| code) != code.as_deref() {
            library.layers.set_language(code.as_deref());
            changed.write(ContentChanged);
        }
    }
    language::speak(library.layers.language().map(|(_, catalog)| catalog.clone()));
}
