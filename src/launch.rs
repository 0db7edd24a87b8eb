//! Reads the command line, and picks a command or the window. Neither of those knows the other.

use std::process::ExitCode;

use clap::Parser;

#[cfg(feature = "gui")]
use crate::app::desktop::open as open_window;
use crate::cli;
use crate::options::Options;

/// An idle RPG whose every fight is played out, watched or not. With no command, opens the game.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<cli::Command>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    hero: cli::HeroFlags,
}

/// Does what the arguments ask, and prints the error if that fails.
pub fn run() -> ExitCode {
    #[cfg(all(windows, feature = "gui"))]
    let has_console = winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok();
    let Arguments { command, options, hero } = Arguments::parse();
    #[cfg(all(windows, feature = "gui"))]
    let is_unseen = !has_console && command.is_none();
    let outcome = match command {
        Some(_) if hero.are_given() => Err(anyhow::anyhow!("the flags of a throwaway hero go after `sim` or `fight`")),
        Some(command) => cli::run(command, &options),
        None => hero.to_save(&options).and_then(|throwaway| open_window(&options, throwaway)),
    };
    outcome.unwrap_or_else(|error| {
        cli::warn(&format!("error: {}", format!("{error:#}").trim_start_matches("error: ")));
        #[cfg(all(windows, feature = "gui"))]
        if is_unseen {
            rfd::MessageDialog::new().set_title("Everdelve").set_description(format!("{error:#}")).show();
        }
        ExitCode::FAILURE
    })
}

#[cfg(not(feature = "gui"))]
fn open_window(_: &Options, _: Option<crate::save::Save>) -> anyhow::Result<ExitCode> {
    anyhow::bail!("this build has no window; `everdelve --help` lists the commands that it has")
}
