//! `check`: every problem in the base game and some mods.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::{Options, warn};
use crate::analysis::can_begin;
use crate::content::{Diagnostic, Layers, Package};

/// The mods to check, beside those given with `--mod`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Mods, as folders or zips
    paths: Vec<PathBuf>,
}

/// Lists the diagnostics on standard error, and fails if any is an error.
pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let given: Vec<Package> =
        options.given_mods().into_iter().chain(arguments.paths.iter().map(|path| Package::open(path))).collect();
    // The base game, or an edited copy of it, stands in for the built-in one.
    let (mut bases, mods): (Vec<Package>, Vec<Package>) = given.into_iter().partition(|package| {
        package.files.contains_key("rules.ron") && package.manifest().is_ok_and(|manifest| manifest.id == "base")
    });
    let base = bases.pop().unwrap_or_else(|| options.base());
    let (layers, mut diagnostics) = Layers::stack(&base, &mods);
    if let Some(content) = layers.as_ref().map(Layers::content).filter(|content| !can_begin(content)) {
        let message = format!("`zones.{}`: no new hero wins a fight in this first zone", content.campaign()[0]);
        diagnostics.push(Diagnostic::warning_in_file(&mods.last().unwrap_or(&base).source, "", &message));
    }
    let texts = |errors: bool| {
        diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.is_error == errors)
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    };
    let errors = texts(true);
    let warnings = texts(false);
    for diagnostic in &diagnostics {
        warn(&format!("{diagnostic}\n"));
    }
    let outcome = if layers.is_some() { "ok" } else { "failed" };
    let verdict = || format!("{outcome} (errors: {}, warnings: {})", errors.len(), warnings.len());
    options.print(&json!({"ok": layers.is_some(), "errors": errors, "warnings": warnings}), verdict)?;
    Ok(if layers.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
