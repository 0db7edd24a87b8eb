//! `mod new`, `mod pack`, `mod import` and `mod strings`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::destination::{Destination, Kind};
use super::{Options, import, warn};
use crate::content::limits::MAX_ZIP_BYTES;
use crate::content::{Layers, Manifest, Package};
use crate::files::write_atomically;
use crate::language::template::{self, Original};

/// What `mod` is asked to do.
#[derive(clap::Subcommand)]
pub enum Task {
    /// Write a small working mod into a new folder
    New { dir: PathBuf },
    /// Check a mod and pack it as a zip; name what it requires with --mod
    Pack {
        dir: PathBuf,
        #[arg(value_name = "FILE.zip")]
        zip: PathBuf,
    },
    /// Turn a spreadsheet of mobs into a mod in a new folder
    Import {
        #[arg(value_name = "FILE.csv")]
        sheet: PathBuf,
        dir: PathBuf,
    },
    /// Write the template that a translation starts from: the game's, or that of a mod's own texts
    Strings {
        #[arg(value_name = "FILE.pot")]
        file: PathBuf,
        /// The mod; name what it requires with --mod
        dir: Option<PathBuf>,
    },
}

/// Writes the folder or zip, provided that the mod loads, and says what to do next.
pub fn run(task: &Task, options: &Options) -> Result<ExitCode> {
    let (path, next) = match task {
        Task::New { dir } => {
            let next = create(dir, options, |id| Ok(include_str!("starter.ron").replace("MOD", id)))?;
            (dir, next)
        }
        Task::Import { sheet, dir } => {
            let next = create(dir, options, |id| {
                import::to_ron(sheet, id, &*options.content()?).with_context(|| sheet.display().to_string())
            })?;
            (dir, next)
        }
        Task::Strings { file, dir } => {
            let destination = Destination::new(file, Kind::Template)?;
            let (id, texts) = texts_to_translate(dir.as_deref(), options)?;
            destination.write(|file| file.write_all(template::to_pot(&id, &texts).as_bytes()))?;
            (file, format!("It has {} texts. Save a translation of it in a mod, as languages/CODE.po.", texts.len()))
        }
        Task::Pack { dir, zip } => {
            ensure!(
                zip.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")),
                "{} has to end in .zip",
                zip.display()
            );
            let destination = Destination::new(zip, Kind::Mod)?;
            let package = Package::open(dir);
            check(&package, &mut options.layers()?)?;
            let packed = package.to_zip();
            ensure!(
                packed.len() as u64 <= MAX_ZIP_BYTES,
                "the zip would be larger than the limit of {} MB, so the game could not load it",
                MAX_ZIP_BYTES >> 20
            );
            destination.write(|file| file.write_all(&packed))?;
            (zip, "Install it from the game's Mods screen.".to_owned())
        }
    };
    options.print(&json!({"written": path.to_string_lossy()}), || format!("Wrote {}. {next}", path.display()))
}

/// With the id of their mod. Those of a mod are the ones that it adds or changes.
fn texts_to_translate(dir: Option<&Path>, options: &Options) -> Result<(String, Vec<Original>)> {
    let mut layers = options.layers()?;
    let before = layers.content().texts();
    let Some(dir) = dir else { return Ok(("everdelve".to_owned(), template::interface().chain(before).collect())) };
    check(&Package::open(dir), &mut layers)?;
    let old: HashSet<_> = before.iter().map(|one| (&one.context, &one.text)).collect();
    let mut texts = layers.content().texts();
    texts.retain(|one| !old.contains(&(&one.context, &one.text)));
    Ok((layers.mod_ids().last().unwrap_or_default().to_owned(), texts))
}

/// Puts `package` on `layers`, and prints its warnings.
fn check(package: &Package, layers: &mut Layers) -> Result<()> {
    let report = layers.add_all(std::slice::from_ref(package)).remove(0);
    let text = report.diagnostics.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n");
    ensure!(report.is_loaded(), text);
    if !text.is_empty() {
        warn(&text);
    }
    Ok(())
}

/// Writes a mod named after `dir`, with the mobs that `mobs` gives for its id. Nothing is written unless it loads.
fn create(dir: &Path, options: &Options, mobs: impl FnOnce(&str) -> Result<String>) -> Result<String> {
    ensure!(
        fs::read_dir(dir).map_or(true, |mut entries| entries.next().is_none()),
        "{} already holds files; choose a new folder",
        dir.display()
    );
    let manifest = Manifest::named(&std::path::absolute(dir)?.file_name().unwrap_or_default().to_string_lossy());
    let files = [("mod.ron", &*manifest.to_text()), ("mobs.ron", &*mobs(&manifest.id)?)];
    check(&Package::from_texts(&dir.to_string_lossy(), &files), &mut options.layers()?)?;
    let cannot_write = || format!("cannot write {}", dir.display());
    fs::create_dir_all(dir).with_context(cannot_write)?;
    for (name, text) in files {
        write_atomically(&dir.join(name), text.as_bytes()).with_context(cannot_write)?;
    }
    Ok(format!("Play it with: everdelve --mod \"{}\"", dir.display()))
}
