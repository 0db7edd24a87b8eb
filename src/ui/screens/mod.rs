//! What fills the whole window, or interrupts it.

pub mod away;
pub mod creation;
pub mod ending;
pub mod play;
pub mod waiting;
