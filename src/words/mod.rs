//! Puts numbers and content into words, for the window and the command line alike.

mod abilities;
mod beats;
mod behaviours;
mod conditions;
mod costs;
mod deep;
mod effects;
mod feats;
mod hit;
mod names;
mod numbers;
mod orders;
mod refusals;
mod relics;
mod sharing;
mod stats;
mod story;

pub use abilities::{ability_names, ability_summary, shares, status_rules};
pub use beats::{beat, combatant};
pub use behaviours::{behaviour_lines, firing, glossary, moment, owner, trigger};
pub use conditions::condition;
pub use costs::{cost, missing, slots};
pub use deep::{door_danger, door_reward, guardians, strata};
pub use effects::effect;
pub use feats::{opened_by, to_open};
pub use hit::{hit_steps, remarks};
pub use names::{
    area, attribute_name, binding, capitalised, defence, dungeon_name, foe, panel_name, place_name, slot_name, source,
    style_name,
};
pub use numbers::{
    NumberFormat, decimal, duration, exact, fixed, listed, number, percent, read_number, roughly, signed_percent,
};
pub use orders::{ending, sign, standing_rules, step, step_kind, subzone, wish};
pub use refusals::{refusal, save_error};
pub use relics::{mastery, peril_dangers, peril_rewards, perils, relic_source};
pub use sharing::lack;
pub use stats::{bonus_lines, stat_amount, stat_help, stat_name};
pub use story::{discoveries, milestone, obstacle};
