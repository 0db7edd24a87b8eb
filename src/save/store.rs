//! What the game needs of the place that keeps saves, settings and mods.

use std::io;

use crate::content::Package;

/// Where the player's data is kept: a folder, or the browser's storage. Keys look like paths.
pub trait Store: Send + Sync {
    /// `None` if there is no such key.
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>>;

    /// Whole or not at all.
    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()>;

    /// Moves a value to another key.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Deletes a value, or a mod's whole folder.
    fn remove(&self, key: &str) -> io::Result<()>;

    /// The names directly under `folder`, in any order.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Reads an installed mod.
    fn package(&self, key: &str) -> Package;
}
