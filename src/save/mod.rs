//! Saves: their format, where they are kept, and their backups.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
mod migrations;
mod store;
mod transfer;
mod vault;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use format::{Departure, MAX_SAVE_BYTES, Save, SaveError};
pub use store::Store;
pub use vault::{Backup, SLOTS, Vault};
