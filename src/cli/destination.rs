//! A file that a command is asked to write. It is checked before any work is done, and replaces only its own kind.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

use crate::content::Package;
use crate::content::limits::MAX_FILE_BYTES;
use crate::files::read_at_most;
use crate::language::template;
use crate::save::{MAX_SAVE_BYTES, looks_like_a_save};

/// Enough of a file to tell events or a page by.
const OPENING_BYTES: u64 = 4096;

/// What a command writes.
#[derive(Clone, Copy)]
pub enum Kind {
    Save,
    Events,
    Report,
    Mod,
    Sound,
    Template,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Save => "a save",
            Self::Events => "a list of events",
            Self::Report => "a balance report",
            Self::Mod => "a mod",
            Self::Sound => "a WAV file such as this command writes",
            Self::Template => "a template with no translations",
        }
    }

    fn is_in(self, path: &Path) -> io::Result<bool> {
        let opening = String::from_utf8_lossy(&read_at_most(path, OPENING_BYTES)?).into_owned();
        Ok(match self {
            _ if opening.trim().is_empty() => true,
            Self::Save => looks_like_a_save(&read_at_most(path, MAX_SAVE_BYTES)?),
            Self::Events => opening.starts_with("{\"at_ms\":"),
            Self::Report => opening.starts_with("<!DOCTYPE html>") && opening.contains("Everdelve"),
            Self::Mod => Package::open(path).has_manifest(),
            Self::Template => template::is_blank(&String::from_utf8_lossy(&read_at_most(path, MAX_FILE_BYTES)?)),
            Self::Sound => hound::WavReader::open(path).is_ok_and(|file| file.spec() == super::sound::FORMAT),
        })
    }
}

/// A place that can be written to without loss.
pub struct Destination {
    /// With links followed, so that they stay links.
    path: PathBuf,
    /// Whether it is a pipe or a device, which is written to and not replaced.
    is_stream: bool,
}

impl Destination {
    /// Refuses a path that cannot be written, or that holds something other than `kind`.
    pub fn new(path: &Path, kind: Kind) -> Result<Self> {
        Self::check(path, kind).with_context(|| format!("cannot write {}", path.display()))
    }

    fn check(path: &Path, kind: Kind) -> Result<Self> {
        ensure!(path != Path::new("-"), "standard output holds the results, so name a file or a pipe");
        ensure!(!path.is_dir(), "it is a folder");
        if path.exists() && !path.is_file() {
            return Ok(Self { path: path.to_owned(), is_stream: true });
        }
        let path = if path.exists() || path.is_symlink() {
            let file = path.canonicalize()?;
            ensure!(kind.is_in(&file)?, "it holds something other than {}; remove it or name another", kind.name());
            file
        } else {
            let whole = std::path::absolute(path)?;
            let (folder, name) = whole.parent().zip(whole.file_name()).context("it names no file")?;
            fs::canonicalize(folder).context("its folder is missing")?.join(name)
        };
        // Finds out whether the folder can be written to.
        AtomicWriteFile::open(path.with_file_name("everdelve-trial"))?.discard()?;
        Ok(Self { path, is_stream: false })
    }

    /// Whether writing one would undo the other.
    pub fn is_same_file(&self, other: &Self) -> bool {
        !self.is_stream && self.path == other.path
    }

    /// Writes what `fill` gives. A file is replaced whole or not at all.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let written = if self.is_stream {
            File::options().write(true).open(&self.path).and_then(|mut stream| fill(&mut stream))
        } else {
            AtomicWriteFile::open(&self.path).and_then(|mut file| fill(&mut file).and_then(|()| file.commit()))
        };
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}
