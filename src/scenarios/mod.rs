//! Tests that play the game, one file for each topic. The kits hold what they share.

mod campaign;
mod challenges;
mod damage_kit;
mod determinism;
mod elements;
mod forecasts;
mod hit_rule;
#[cfg(feature = "gui")]
mod interface;
mod kit;
mod long_game;
mod loot;
mod mechanics;
mod mod_files;
mod mod_layers;
mod saves;
mod session_kit;
mod sides;
mod stat_lines;
mod statuses;
mod time_away;
