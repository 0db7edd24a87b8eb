//! The desktop's store.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::{MAX_SAVE_BYTES, Store};
use crate::content::Package;
use crate::files::{read_at_most, write_atomically};

/// The data folder, held against other copies of the game for as long as this lives.
pub struct Folder {
    root: PathBuf,
    _lock: File,
}

impl Folder {
    /// `None` if another copy of the game holds it.
    pub fn claim(root: &Path) -> io::Result<Option<Self>> {
        fs::create_dir_all(root.join("mods"))?;
        let lock = File::create(root.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { root: root.to_owned(), _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

impl Store for Folder {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        match read_at_most(&self.root.join(key), MAX_SAVE_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.join(key);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        write_atomically(&path, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.root.join(from), self.root.join(to))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        let path = self.root.join(key);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(|name| !name.starts_with('.')).collect()
    }

    fn package(&self, key: &str) -> Package {
        let mut package = Package::open(&self.root.join(key));
        key.clone_into(&mut package.source);
        package
    }
}
