//! The command line. Every command here works without a window.

mod balance;
mod check;
mod hit;
mod import;
mod inspect;
mod modding;
mod output;
mod sim;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use clap::{Parser, Subcommand};

use crate::content::{Content, Id, Kind, Layers, Package, did_you_mean};

/// An idle RPG whose every fight is played out, watched or not. With no command, opens the game.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, clap::Args)]
pub struct Options {
    /// A mod to load, as a folder or a zip; may be repeated
    #[arg(long = "mod", value_name = "PATH", global = true)]
    pub mods: Vec<PathBuf>,
    /// Where saves, settings and installed mods are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,
    /// The base game's folder [default: `assets` in a checkout or beside the program, else the built-in copy]
    #[arg(long, value_name = "DIR", global = true)]
    assets: Option<PathBuf>,
    /// Print one JSON value instead of tables
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play hours of the game at full speed
    Sim(sim::Arguments),
    /// Work out one hit, step by step
    Hit(hit::Arguments),
    /// Show the stats of enemies
    #[command(subcommand)]
    Inspect(inspect::Subject),
    /// Measure win rates, fight lengths and pacing against their targets
    Balance(balance::Arguments),
    /// Validate the base game with these mods, and list every problem
    Check(check::Arguments),
    /// Start, pack or import a mod
    #[command(subcommand)]
    Mod(modding::Task),
}

pub fn run() -> ExitCode {
    let Arguments { command, options } = Arguments::parse();
    let outcome = match command {
        None => open_window(&options),
        Some(Command::Sim(arguments)) => sim::run(&arguments, &options),
        Some(Command::Hit(arguments)) => hit::run(&arguments, &options),
        Some(Command::Inspect(subject)) => inspect::run(&subject, &options),
        Some(Command::Balance(arguments)) => balance::run(&arguments, &options),
        Some(Command::Check(arguments)) => check::run(&arguments, &options),
        Some(Command::Mod(task)) => modding::run(&task, &options),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {}", format!("{error:#}").trim_start_matches("error: "));
        ExitCode::FAILURE
    })
}

#[cfg(feature = "gui")]
use crate::app::desktop::open as open_window;

#[cfg(not(feature = "gui"))]
fn open_window(_: &Options) -> Result<ExitCode> {
    bail!("this build has no window; `everdelve --help` lists the commands that it has")
}

impl Options {
    /// `None` for the built-in copy.
    pub fn base_folder(&self) -> Option<PathBuf> {
        let beside_program = std::env::current_exe().ok().map(|program| program.with_file_name("assets"));
        let is_ours = |folder: &PathBuf| folder.join("mod.ron").is_file() && folder.join("rules.ron").is_file();
        self.assets.clone().or_else(|| [PathBuf::from("assets")].into_iter().chain(beside_program).find(is_ours))
    }

    pub fn base(&self) -> Package {
        self.base_folder().map_or_else(Package::embedded, |folder| Package::open(&folder))
    }

    pub fn given_mods(&self) -> Vec<Package> {
        self.mods.iter().map(|path| Package::open(path)).collect()
    }

    /// A command never runs without a mod that it was given.
    fn layers(&self) -> Result<Layers> {
        let (layers, diagnostics) = Layers::stack(&self.base(), &self.given_mods());
        let text = diagnostics.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n");
        let Some(layers) = layers else { bail!(text) };
        if !text.is_empty() {
            eprintln!("{text}");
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
