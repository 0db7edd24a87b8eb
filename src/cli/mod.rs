//! The command line. Every command here works without a window.

mod balance;
mod check;
mod destination;
mod dormant;
mod entries;
mod fight;
mod hero;
mod hit;
mod import;
mod inspect;
mod modding;
mod output;
mod sim;
mod sound;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use clap::Subcommand;

pub use self::hero::HeroFlags;
pub use self::output::warn;
use crate::content::{Content, Id, Kind, Layers, did_you_mean};
use crate::options::Options;

/// What the program can be asked to do in place of opening the window.
#[derive(Subcommand)]
pub enum Command {
    /// Play hours of the game at full speed
    Sim(sim::Arguments),
    /// Work out one hit, step by step
    Hit(hit::Arguments),
    /// Fight one enemy many times, and give the odds
    Fight(fight::Arguments),
    /// Show any entry as the mods leave it, the stats of enemies, or what relics do
    Inspect(inspect::Arguments),
    /// Measure win rates, fight lengths and pacing against their targets
    Balance(balance::Arguments),
    /// Validate the base game with these mods, and list every problem
    Check(check::Arguments),
    /// Start, pack or import a mod, or list its texts for translation
    #[command(subcommand)]
    Mod(modding::Task),
    /// Write a sound or a piece of music as a WAV file, and measure it
    Sound(sound::Arguments),
}

/// Carries out `command`, and prints its result.
pub fn run(command: Command, options: &Options) -> Result<ExitCode> {
    match command {
        Command::Sim(arguments) => sim::run(&arguments, options),
        Command::Hit(arguments) => hit::run(&arguments, options),
        Command::Fight(arguments) => fight::run(&arguments, options),
        Command::Inspect(arguments) => inspect::run(&arguments, options),
        Command::Balance(arguments) => balance::run(&arguments, options),
        Command::Check(arguments) => check::run(&arguments, options),
        Command::Mod(task) => modding::run(&task, options),
        Command::Sound(arguments) => sound::run(&arguments, options),
    }
}

impl Options {
    /// A command never runs without a mod that it was given.
    fn layers(&self) -> Result<Layers> {
        let (layers, diagnostics) = Layers::stack(&self.base(), &self.given_mods());
        let text = diagnostics.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n");
        let Some(layers) = layers else { bail!(text) };
        if !text.is_empty() {
            warn(&text);
        }
        Ok(layers)
    }

    fn content(&self) -> Result<Arc<Content>> {
        Ok(self.layers()?.content())
    }
}

/// An id that the user typed.
fn find<T: Kind>(content: &Content, name: &str) -> Result<Id<T>> {
    let (id, table) = (content.renames().latest(Id::new(name)), T::table(content));
    table
        .contains(id)
        .then_some(id)
        .ok_or_else(|| anyhow!("`{}` has no \"{name}\"{}", T::SECTION, did_you_mean(name, table.ids().map(Id::as_str))))
}
