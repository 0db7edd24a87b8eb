//! Puts numbers and content into words, for the window and the command line alike.

mod abilities;
mod costs;
mod hit;
mod names;
mod numbers;
mod refusals;
mod stats;

pub use abilities::{ability_names, ability_summary, condition, effect, shares, status_lines};
pub use costs::{cost, missing, slots};
pub use hit::{hit_steps, remarks};
pub use names::{attribute_name, binding, defence, dungeon_name, foe, panel_name, place_name, source};
pub use numbers::{NumberFormat, counted, decimal, duration, listed, number, percent, read_number, signed_percent};
pub use refusals::{refusal, save_error};
pub use stats::{bonus_lines, stat_amount, stat_help, stat_name};
