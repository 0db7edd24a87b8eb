//! Puts numbers and content into words, for the window and the command line alike.

mod abilities;
mod hit;
mod names;
mod numbers;
mod refusals;
mod stats;

pub use abilities::{ability_summary, condition, effect, shares, status_lines};
pub use hit::{hit_steps, remarks};
pub use names::{attribute_name, defence, dungeon_name, foe, panel_name, place_name, source};
pub use numbers::{NumberFormat, counted, decimal, duration, number, percent, signed_percent};
pub use refusals::refusal;
pub use stats::{bonus_lines, stat_amount, stat_help, stat_name};
