//! `check`: every problem in the base game and some mods.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::{Options, warn};
use crate::analysis::can_begin;
use crate::content::{Content, Diagnostic, Layers, Lint, Package};
use crate::language::template;

/// The mods to check, beside those given with `--mod`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Mods, as folders or zips
    paths: Vec<PathBuf>,
    /// Fail on a warning too
    #[arg(long)]
    deny_warnings: bool,
}

/// How much of the interface and the content one language has.
#[derive(Serialize)]
struct Coverage {
    language: String,
    translated: usize,
    texts: usize,
}

fn coverage(content: &Content) -> Vec<Coverage> {
    let originals: Vec<_> = template::interface().chain(content.texts()).collect();
    let measure = |language: String| {
        let catalog = content.catalog(&language);
        Coverage {
            language,
            translated: originals.iter().filter(|text| text.is_in(&catalog)).count(),
            texts: originals.len(),
        }
    };
    content.languages().into_iter().map(|header| measure(header.code)).collect()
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
        let blamed = mods.last().unwrap_or(&base);
        if !blamed.manifest().is_ok_and(|manifest| manifest.allows(Lint::UnbeatableStart)) {
            diagnostics.push(Diagnostic::warning_in_file(Lint::UnbeatableStart, &blamed.source, "", &message));
        }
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
    let is_ok = layers.is_some() && (warnings.is_empty() || !arguments.deny_warnings);
    let translations = layers.map(|layers| coverage(&layers.content())).unwrap_or_default();
    let verdict = || {
        // The game's own languages are of interest only beside a translation.
        let has_translation = mods.iter().any(|one| one.files.keys().any(|path| path.to_lowercase().ends_with(".po")));
        let lines = translations.iter().filter(|_| has_translation).map(|Coverage { language, translated, texts }| {
            format!("{language}: {translated} of {texts} texts are translated\n")
        });
        let outcome = if is_ok { "ok" } else { "failed" };
        format!("{}{outcome} (errors: {}, warnings: {})", lines.collect::<String>(), errors.len(), warnings.len())
    };
    options
        .print(&json!({"ok": is_ok, "errors": errors, "warnings": warnings, "translations": translations}), verdict)?;
    Ok(if is_ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
