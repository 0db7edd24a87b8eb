//! A mod's files other than RON: pictures, sounds, translations and fonts.

use skrifa::MetadataProvider;

use super::Editor;
use crate::content::defs::{Picture, Recording};
use crate::content::diagnostic::{Location, did_you_mean};
use crate::content::id::plain;
use crate::content::limits::MAX_DIAGNOSTICS;
use crate::content::lints::Lint;

use crate::content::package::Extra;
use crate::content::translation::Translation;
use crate::content::{Diagnostic, Id, Manifest, parse};
use crate::language::{Catalog, Fault, Header};

/// egui would panic on what this refuses.
fn check_font(bytes: &[u8]) -> Result<(), String> {
    let font = skrifa::FontRef::from_index(bytes, 0)
        .map_err(|error| format!("is not a TrueType or OpenType font: {error}"))?;
    let has_letters = font.charmap().has_map() && font.outline_glyphs().format().is_some();
    let has_size =
        font.metrics(skrifa::instance::Size::unscaled(), skrifa::instance::LocationRef::default()).units_per_em > 0;
    if has_letters && has_size { Ok(()) } else { Err("has no letters that can be drawn".to_owned()) }
}

impl Editor<'_> {
    pub(super) fn add_art(&mut self) {
        for (path, bytes) in &self.package.files {
            let lower = path.to_lowercase();
            let Some((name, ending @ ("svg" | "png"))) =
                lower.strip_prefix("art/").and_then(|name| name.rsplit_once('.'))
            else {
                if lower.ends_with(".svg") || lower.ends_with(".png") {
                    self.warn_of_file(Lint::UnreadFile, path, "this picture is not read, since it is not under art/");
                }
                continue;
            };
            let id = Id::new(name);
            let picture = Picture { bytes: bytes.clone(), is_svg: ending == "svg" };
            if let Err(message) = picture.check() {
                self.diagnostics.push(Diagnostic::in_file(&self.package.source, path, &message));
            }
            self.file = path;
            let subject = self.touch(id, id);
            if self.content.art.contains(id) {
                self.changes.push(format!("replaces {subject}"));
                self.written.push(subject);
            } else {
                self.changes.push(format!("adds {subject}"));
            }
            self.content.art.insert(id, picture);
        }
    }

    fn warn_of_file(&mut self, lint: Lint, path: &str, message: &str) {
        if self.file_warnings.len() < MAX_DIAGNOSTICS {
            self.file_warnings.push(Diagnostic::warning_in_file(lint, &self.package.source, path, message));
        }
    }

    /// One that cannot be played is a warning, since the game is whole without it.
    pub(super) fn add_recordings(&mut self) {
        for (path, bytes) in self.package.extras(Extra::Sound) {
            let lower = path.to_lowercase();
            let (name, ending) = lower.rsplit_once('.').unwrap_or_default();
            let recording = Recording { bytes: bytes.clone(), is_ogg: ending == "ogg" };
            match recording.check() {
                Ok(()) if !crate::content::lints::is_recording_used(&plain(name), &self.content) => {
                    self.warn_of_file(
                        Lint::NeverUsed,
                        path,
                        "this is never played: its name is none of those in docs/sound.md",
                    );
                    self.content.derived.recordings.insert(plain(name), recording);
                }
                Ok(()) => {
                    self.changes.push(format!("plays {path}"));
                    self.content.derived.recordings.insert(plain(name), recording);
                }
                Err(why) => self.warn_of_file(Lint::BadSound, path, &why),
            }
        }
    }

    /// An entry that is not sound gets a warning, and its text stays in English.
    pub(super) fn add_translations(&mut self) {
        for (path, bytes) in self.package.extras(Extra::Translation) {
            let source = match parse::text(bytes) {
                Ok(source) => source,
                Err(why) => {
                    self.warn_of_file(Lint::BadTranslation, path, why);
                    continue;
                }
            };
            let stem = path.rsplit('/').next().and_then(|name| name.rsplit_once('.')).unwrap_or_default().0;
            let faults = match Header::read(source, stem) {
                Ok(header) => {
                    self.changes.push(format!("translates into {}", header.code));
                    self.content.derived.translations.push(Translation { header, bytes: bytes.clone() });
                    Catalog::default().add(source)
                }
                Err(fault) => vec![fault],
            };
            let room = MAX_DIAGNOSTICS - self.file_warnings.len();
            self.file_warnings.extend(faults.into_iter().take(room).map(|Fault { message, span }| {
                let location = Location { package: &self.package.source, file: path, excerpt: Some((source, span)) };
                Diagnostic::warning(Lint::BadTranslation, &message, location)
            }));
        }
    }

    pub(super) fn add_fonts(&mut self, manifest: &Manifest) {
        let is_listed = |path: &str| manifest.fonts.iter().any(|name| plain(&name.replace('\\', "/")) == plain(path));
        for (path, _) in self.package.extras(Extra::Font).filter(|(path, _)| !is_listed(path)) {
            self.warn_of_file(Lint::NeverUsed, path, "this font is never used: list it under `fonts` in mod.ron");
        }
        for name in &manifest.fonts {
            let wanted = plain(&name.replace('\\', "/"));
            let found = self.package.extras(Extra::Font).find(|(path, _)| plain(path) == wanted);
            let hint = || did_you_mean(name, self.package.extras(Extra::Font).map(|(path, _)| path.as_str()));
            let font = found.ok_or_else(|| format!("is not a .ttf or .otf file under fonts/ in this mod{}", hint()));
            match font.and_then(|(_, bytes)| check_font(bytes).map(|()| bytes.clone())) {
                Ok(bytes) => {
                    self.changes.push(format!("adds {name}"));
                    self.content.derived.fonts.push(bytes);
                }
                Err(why) => self.doubt(Lint::BadFont, "fonts", &format!("\"{name}\" {why}")),
            }
        }
    }
}
