//! Pure arithmetic: a hit, resistance stacking, and the stats of heroes and enemies.

pub mod conversion;
pub mod enemy;
pub mod hero;
pub mod hit;
pub mod resistance;
mod stat_block;

pub use stat_block::StatBlock;
