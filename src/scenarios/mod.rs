//! Tests that play the game, one file for each topic. `kit` holds what they share.

mod campaign;
mod challenges;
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
mod stat_lines;
mod time_away;
