//! The game itself: an ECS world whose clock jumps from one due instant to the next.
//!
//! Each topic below is a plugin that owns its resources and systems. [`schedules`] has their order, and [`Sim`]
//! runs them, for live play, time away, forecasts and reports alike.

pub mod build;
pub mod campaign;
mod clock;
pub mod combat;
mod command;
pub mod deep;
mod dice;
pub mod dungeon;
mod game_content;
pub mod hero;
mod journal;
pub mod legacy;
pub mod lineage;
pub mod loot;
pub mod orders;
pub mod perils;
mod profile;
mod questions;
pub mod records;
pub mod relics;
mod runner;
mod schedules;
mod state;
pub mod story;
mod tally;

use bevy::prelude::App;

use clock::Clock;
pub use clock::{DAY_MS, HOUR_MS, MINUTE_MS};
pub use command::{Command, Refusal};
pub use dice::Dice;
use game_content::{GameContent, LoadedContent};
pub use journal::{Beat, Detail, Entry, Event, Happening, PlaceNumbers};
use journal::{Happenings, Journal};
pub use profile::{Profile, ProfileView};
pub use runner::{Duel, Sim};
pub use state::GameState;
pub use tally::{LARGEST_COUNT, Ledger, Tally};

fn plugin(app: &mut App) {
    app.add_plugins((
        schedules::plugin,
        combat::plugin,
        hero::plugin,
        build::plugin,
        loot::plugin,
        campaign::plugin,
        dungeon::plugin,
        deep::plugin,
        legacy::plugin,
        lineage::plugin,
        relics::plugin,
        perils::plugin,
        records::plugin,
        orders::plugin,
        story::plugin,
    ));
}
