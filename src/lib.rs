//! Everdelve, an idle RPG whose every fight is played out, watched or not.
//!
//! The stable interfaces are the command line, mod files and saves. `docs/architecture.md` is the map
//! of the modules below.

// A build that leaves out the window or the commands leaves some of what they share unused.
#![cfg_attr(any(not(feature = "gui"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

// First, so that its macros are in scope everywhere.
#[macro_use]
mod language;

mod analysis;
#[cfg(feature = "gui")]
mod app;
mod audio;
#[cfg(not(target_arch = "wasm32"))]
mod benchmark;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod content;
mod decimal;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod launch;
#[cfg(not(target_arch = "wasm32"))]
mod options;
mod printable;
mod rules;
mod save;
#[cfg(test)]
mod scenarios;
mod session;
mod sim;
#[cfg(feature = "gui")]
mod ui;
mod words;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use benchmark::run as benchmark;

/// Runs the command that the arguments name, or else opens the game.
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return launch::run();
    #[cfg(target_arch = "wasm32")]
    return app::browser::open();
}
