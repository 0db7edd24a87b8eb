//! Tests that play the game, one file for each topic. The kits hold what they share.

mod advice;
mod campaign;
mod challenges;
mod choices;
mod costs;
mod damage_kit;
mod deep;
mod deep_kit;
mod determinism;
mod elements;
mod exploits;
mod forecasts;
mod forge;
mod generations;
mod hit_rule;
#[cfg(feature = "gui")]
mod interface;
#[cfg(feature = "gui")]
mod interface_access;
#[cfg(feature = "gui")]
mod interface_builds;
#[cfg(feature = "gui")]
mod interface_care;
#[cfg(feature = "gui")]
mod interface_deep;
#[cfg(feature = "gui")]
mod interface_device;
#[cfg(feature = "gui")]
mod interface_kit;
#[cfg(feature = "gui")]
mod interface_languages;
#[cfg(feature = "gui")]
mod interface_layout;
#[cfg(feature = "gui")]
mod interface_orders;
#[cfg(feature = "gui")]
mod interface_sound;
#[cfg(feature = "gui")]
mod interface_truth;
#[cfg(feature = "gui")]
mod interface_workshop;
pub mod kit;
mod long_game;
mod loot;
mod mechanics;
mod mod_files;
mod mod_layers;
mod mod_reuse;
mod mod_warnings;
mod old_ground;
mod orders;
mod orders_always;
mod perils;
mod random_plans;
mod random_play;
mod random_triggers;
mod rehearsals;
mod relics;
mod saves;
mod session_kit;
mod sharing;
mod sides;
mod slots;
mod sound;
mod stat_lines;
mod statuses;
mod story;
mod time_away;
mod translations;
mod triggers;
