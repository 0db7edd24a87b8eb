//! The files of one mod, read from a folder, a zip or the binary.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::diagnostic::Location;
use super::field::{Field, Trail};
use super::limits::{MAX_DIAGNOSTICS, MAX_FILE_BYTES, MAX_FILES, MAX_FONT_BYTES, MAX_UNPACKED_BYTES, MAX_ZIP_BYTES};
use super::manifest::MANIFEST_FILE;
use super::spans::Spans;
use super::{Content, Diagnostic, Lint, Manifest, parse};

static BASE_GAME: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");

/// A mod's files. One that could not be read is still a package, so that it stays in the list.
#[derive(Clone, Default)]
pub struct Package {
    /// Where it came from, for messages.
    pub source: String,
    /// By path from the folder of `mod.ron`, with forward slashes.
    pub files: BTreeMap<String, Arc<[u8]>>,
    pub unreadable: Option<String>,
    /// Files that will not do what was meant, each with why.
    pub doubts: Vec<(String, &'static str)>,
}

const NOT_READ: &str = "this file is not read, since its name does not end in .ron, .svg, .png, .wav, .ogg or .po";
const TOO_LARGE: &str = "this file is left out, since it is over 8 MB (24 MB for a font), or the mod has over 64 MB of sounds, fonts and translations";
const NAME_NOT_UTF8: &str = "this name is not stored as UTF-8, so its letters may be misread; use `everdelve mod pack`";

/// Whether `path` has one of `endings`, and was not left by an editor or an archiver.
fn ends_in(path: &str, endings: &[&str]) -> bool {
    let is_litter = path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
    !is_litter && endings.iter().any(|ending| path.to_lowercase().ends_with(ending))
}

/// A kind of file that the game is whole without. One that is too large is left out with a warning.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extra {
    Sound,
    Translation,
    Font,
}

fn is_in_folder(path: &str, names: &[&str]) -> bool {
    path.to_lowercase().split('/').rev().skip(1).any(|folder| names.contains(&folder))
}

impl Extra {
    fn of(path: &str) -> Option<Self> {
        if is_in_folder(path, &["sounds", "music"]) && ends_in(path, &[".wav", ".ogg"]) {
            Some(Self::Sound)
        } else if is_in_folder(path, &["fonts"]) && ends_in(path, &[".ttf", ".otf", ".ttc"]) {
            Some(Self::Font)
        } else {
            ends_in(path, &[".po"]).then_some(Self::Translation)
        }
    }
}

/// Whether a path is a mod's own file, and not a note.
fn is_content(path: &str) -> bool {
    ends_in(path, &[".ron", ".svg", ".png"]) || Extra::of(path).is_some()
}

/// Whether a path is not content, but looks meant to be.
fn is_misnamed(path: &str) -> bool {
    let is_art = path.to_lowercase().split('/').any(|part| part == "art");
    ends_in(path, &[".ron.txt", ".ron.rtf", ".svg.txt", ".po.txt"])
        || (is_art && ends_in(path, &[".jpg", ".jpeg", ".gif", ".webp", ".svgz"]))
        || (is_in_folder(path, &["sounds", "music"]) && ends_in(path, &[".mp3", ".flac", ".m4a", ".opus"]))
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Gathers files, and stops at the first limit that they pass.
#[derive(Default)]
struct Intake {
    files: Vec<(String, Arc<[u8]>)>,
    bytes: u64,
    /// Of each [`Extra`].
    extra_bytes: u64,
    doubts: Vec<(String, &'static str)>,
}

impl Intake {
    fn take(&mut self, path: String, reader: impl Read) -> Result<(), String> {
        let extra = Extra::of(&path);
        let limit = match extra {
            Some(Extra::Font) => MAX_FONT_BYTES.min(MAX_UNPACKED_BYTES.saturating_sub(self.extra_bytes)),
            Some(_) => MAX_FILE_BYTES.min(MAX_UNPACKED_BYTES.saturating_sub(self.extra_bytes)),
            None => MAX_FILE_BYTES,
        };
        let mut bytes = Vec::new();
        reader.take(limit + 1).read_to_end(&mut bytes).map_err(|error| format!("{path} cannot be read: {error}"))?;
        let total = if extra.is_some() { &mut self.extra_bytes } else { &mut self.bytes };
        *total += bytes.len() as u64;
        if extra.is_some() && bytes.len() as u64 > limit {
            self.doubts.push((path, TOO_LARGE));
            return Ok(());
        }
        if bytes.len() as u64 > limit {
            return Err(format!("{path} is larger than the limit of {} MB for one file", MAX_FILE_BYTES >> 20));
        }
        if self.bytes > MAX_UNPACKED_BYTES {
            return Err(format!("the mod unpacks to more than the limit of {} MB", MAX_UNPACKED_BYTES >> 20));
        }
        if self.files.len() == MAX_FILES {
            return Err(format!("the mod has more than the limit of {MAX_FILES} files"));
        }
        self.files.push((path, bytes.into()));
        Ok(())
    }
}

impl Package {
    /// Keeps the files that are beside or below the outermost `mod.ron`.
    pub fn new(source: &str, files: impl IntoIterator<Item = (String, Arc<[u8]>)>) -> Self {
        let files: Vec<_> = files.into_iter().collect();
        let roots = files.iter().filter_map(|(path, _)| path.strip_suffix(MANIFEST_FILE));
        let roots: Vec<&str> = roots.filter(|root| root.is_empty() || root.ends_with('/')).collect();
        let root = roots.iter().copied().min_by_key(|root| root.len()).unwrap_or_default();
        let other = roots.iter().find(|other| !other.starts_with(root));
        let unreadable =
            other.map(|other| format!("this holds several mods, such as {root} and {other}; give one at a time"));
        let files = files
            .iter()
            .filter_map(|(path, bytes)| Some((path.strip_prefix(root)?.to_owned(), bytes.clone())))
            .collect();
        Self { source: source.to_owned(), files, unreadable, doubts: Vec::new() }
    }

    /// A package made in memory, from pairs of a path and its text.
    pub fn from_texts(source: &str, files: &[(&str, &str)]) -> Self {
        Self::new(source, files.iter().map(|(path, text)| ((*path).to_owned(), text.as_bytes().into())))
    }

    fn gather(source: &str, fill: impl FnOnce(&mut Intake) -> Result<(), String>) -> Self {
        let mut intake = Intake::default();
        match fill(&mut intake) {
            Ok(()) => Self { doubts: intake.doubts, ..Self::new(source, intake.files) },
            Err(message) => Self { source: source.to_owned(), unreadable: Some(message), ..Self::default() },
        }
    }

    /// From files that have been read already, unless they pass a limit.
    pub fn within_limits(source: &str, files: Vec<(String, Vec<u8>)>) -> Self {
        Self::gather(source, |intake| files.into_iter().try_for_each(|(path, bytes)| intake.take(path, &*bytes)))
    }

    /// The base game as it was when the program was built.
    pub fn embedded() -> Self {
        static UNPACKED: LazyLock<Package> = LazyLock::new(Package::unpack_embedded);
        UNPACKED.clone()
    }

    fn unpack_embedded() -> Self {
        let mut folders = vec![&BASE_GAME];
        let mut files = Vec::new();
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|file| (slashed(file.path()), file.contents().into())));
        }
        Self::new("assets", files.into_iter().filter(|(path, _)| is_content(path)))
    }

    /// Unpacks the content files. A zip that is damaged or over a limit gives an unreadable package.
    pub fn from_zip(source: &str, bytes: &[u8]) -> Self {
        Self::gather(source, |intake| {
            if bytes.len() as u64 > MAX_ZIP_BYTES {
                return Err(format!("the zip is larger than the limit of {} MB", MAX_ZIP_BYTES >> 20));
            }
            let damaged = |error: zip::result::ZipError| format!("this is not a zip that can be read: {error}");
            let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
            for index in 0..archive.len() {
                let entry = archive.by_index(index).map_err(damaged)?;
                let path = entry.enclosed_name().filter(|_| entry.is_file()).map(|path| slashed(&path));
                let Some(path) = path else { continue };
                if is_content(&path) {
                    if std::str::from_utf8(entry.name_raw()).is_err() {
                        intake.doubts.push((path.clone(), NAME_NOT_UTF8));
                    }
                    intake.take(path, entry)?;
                } else if is_misnamed(&path) {
                    intake.doubts.push((path, NOT_READ));
                }
            }
            Ok(())
        })
    }

    /// Reads a folder or a zip. Links inside a folder are not followed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open(path: &Path) -> Self {
        let source = slashed(path);
        let source = source.trim_end_matches('/');
        let unreadable = |error: std::io::Error| format!("cannot be read: {error}");
        if is_content(&slashed(path.file_name().unwrap_or_default().as_ref())) && path.is_file() {
            return Self::gather(source, |_| Err("this is one file of a mod; give the mod's folder or zip".to_owned()));
        }
        if !path.is_dir() {
            return match crate::files::read_at_most(path, MAX_ZIP_BYTES) {
                Ok(bytes) => Self::from_zip(source, &bytes),
                Err(error) => Self::gather(source, |_| Err(unreadable(error))),
            };
        }
        Self::gather(source, |intake| {
            for name in Self::paths_in(path).map_err(unreadable)? {
                let file = std::fs::File::open(path.join(&name)).map_err(unreadable)?;
                intake.take(name, file)?;
            }
            let misnamed = Self::paths_where(path, is_misnamed).map_err(unreadable)?;
            intake.doubts.extend(misnamed.into_iter().map(|name| (name, NOT_READ)));
            Ok(())
        })
    }

    /// The files in `folder` that are content, up to one past the limit.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn paths_in(folder: &Path) -> std::io::Result<Vec<String>> {
        Self::paths_where(folder, is_content)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn paths_where(folder: &Path, is_wanted: fn(&str) -> bool) -> std::io::Result<Vec<String>> {
        let mut paths = Vec::new();
        for entry in walkdir::WalkDir::new(folder) {
            let entry = entry?;
            let path = slashed(entry.path().strip_prefix(folder).unwrap_or(folder));
            if entry.file_type().is_file() && is_wanted(&path) {
                paths.push(path);
            }
            if paths.len() > MAX_FILES {
                break;
            }
        }
        Ok(paths)
    }

    /// The files as an archive that `from_zip` reads back.
    pub fn to_zip(&self) -> Vec<u8> {
        let pack = || -> zip::result::ZipResult<Vec<u8>> {
            let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
            for (path, bytes) in &self.files {
                archive.start_file(path, zip::write::SimpleFileOptions::default())?;
                archive.write_all(bytes)?;
            }
            Ok(archive.finish()?.into_inner())
        };
        pack().expect("distinct paths can be written to memory")
    }

    /// What is doubtful about its files, before any is parsed.
    pub(super) fn warnings(&self) -> Vec<Diagnostic> {
        let warn =
            |(path, why): &(String, &str)| Diagnostic::warning_in_file(Lint::UnreadFile, &self.source, path, why);
        self.doubts.iter().take(MAX_DIAGNOSTICS).map(warn).collect()
    }

    /// Its files of one kind.
    pub(super) fn extras(&self, kind: Extra) -> impl Iterator<Item = (&String, &Arc<[u8]>)> {
        self.files.iter().filter(move |(path, _)| Extra::of(path) == Some(kind))
    }

    /// An error that points at a top-level field of `file`, if that is written there.
    pub(super) fn error_at(&self, file: &str, field: &str, message: &str) -> Diagnostic {
        let source = self.files.get(file).and_then(|bytes| parse::text(bytes).ok());
        let excerpt = source.and_then(|source| Some((source, Spans::default().find_path(source, field)?)));
        Diagnostic::error(message, Location { package: &self.source, file, excerpt })
    }

    /// Whether there is a `mod.ron`, sound or not.
    pub fn has_manifest(&self) -> bool {
        self.files.contains_key(MANIFEST_FILE)
    }

    /// Parses and checks `mod.ron`, or gives the first reason that the package cannot be used.
    pub fn manifest(&self) -> Result<Manifest, Diagnostic> {
        if let Some(message) = &self.unreadable {
            return Err(Diagnostic::in_file(&self.source, "", message));
        }
        let Some(bytes) = self.files.get(MANIFEST_FILE) else {
            let message = "there is no mod.ron here; `everdelve mod new DIR` writes one to start from";
            return Err(Diagnostic::in_file(&self.source, "", message));
        };
        let mut manifest: Manifest = parse::parse(&self.source, MANIFEST_FILE, bytes)?;
        for id in &mut manifest.after {
            *id = super::id::plain(id);
        }
        let mut trail = Trail::default();
        manifest.check(&Content::default(), &mut trail);
        match trail.faults.first() {
            Some((field, message)) => Err(self.error_at(MANIFEST_FILE, field, &format!("`{field}` {message}"))),
            None => Ok(manifest),
        }
    }
}
