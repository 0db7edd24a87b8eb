//! The options that the window and every command share.

use std::path::PathBuf;

use crate::content::Package;

// A doc comment here would replace the first line of `--help`.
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
    pub assets: Option<PathBuf>,
    /// Print one JSON value instead of tables
    #[arg(long, global = true)]
    pub json: bool,
}

impl Options {
    /// `None` for the built-in copy.
    pub fn base_folder(&self) -> Option<PathBuf> {
        let beside_program = std::env::current_exe().ok().map(|program| program.with_file_name("assets"));
        let is_ours = |folder: &PathBuf| folder.join("mod.ron").is_file() && folder.join("rules.ron").is_file();
        self.assets.clone().or_else(|| [PathBuf::from("assets")].into_iter().chain(beside_program).find(is_ours))
    }

    /// The base game's files, read now.
    pub fn base(&self) -> Package {
        self.base_folder().map_or_else(Package::embedded, |folder| Package::open(&folder))
    }

    /// The files of each `--mod`, read now.
    pub fn given_mods(&self) -> Vec<Package> {
        self.mods.iter().map(|path| Package::open(path)).collect()
    }
}
