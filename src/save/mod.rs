//! Saves: their format, where they are kept, and their backups.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
mod json;
mod migrations;
mod missing;
mod slots;
mod soundness;
mod store;
pub mod transfer;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use format::{Departure, MAX_SAVE_BYTES, Save, SaveError, Seen, looks_like_a_save};
pub use missing::Missing;
pub use slots::{Backup, MOST_SET_ASIDE, SLOTS, SaveSlot};
pub use store::Store;
