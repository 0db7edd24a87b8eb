//! Reads the base game through Bevy's asset server, as one typed asset, and hands it to the session.

use std::io;
use std::path::PathBuf;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, AssetPath, AssetTrackingSystems, LoadContext, UntypedAssetLoadFailedEvent};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::platform::Platform;
use crate::content::{Diagnostic, Package};
use crate::session::{BaseErrors, Library, PackagesRead, SessionStep};
use crate::ui::LoadingProgress;

/// How reading the base game is going. Whether what was read is sound is the session's business.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Files {
    #[default]
    Loading,
    Loaded,
    /// A file could not be read. The screen says which, and a change on disk leads to `Reloading`.
    Failed,
    /// A file has changed, and the asset server is reading them again.
    Reloading,
}

/// A mod's files are parsed together, so the asset is the whole package, named by its manifest.
#[derive(Asset, TypePath)]
pub struct ContentPackage(Package);

/// What has to be loaded before the game can start.
#[derive(AssetCollection, Resource)]
pub struct BaseGame {
    #[asset(path = "mod.ron")]
    #[expect(dead_code, reason = "holding the handle is what keeps the asset loaded, and so able to reload")]
    pub package: Handle<ContentPackage>,
}

/// Where the base game is.
#[derive(Resource, Clone)]
pub enum BaseFiles {
    Embedded,
    #[cfg(not(target_arch = "wasm32"))]
    Folder(PathBuf),
}

impl BaseFiles {
    /// Makes it the default asset source, which has to be done before the asset plugin is added.
    pub fn register(self, app: &mut App) {
        let source = match self.clone() {
            Self::Embedded => {
                let root = Dir::default();
                for (path, bytes) in Package::embedded().files {
                    root.insert_asset(path.as_ref(), bytes.to_vec());
                }
                AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }))
            }
            #[cfg(not(target_arch = "wasm32"))]
            Self::Folder(folder) => {
                // The reader takes a relative path to start beside the program.
                let root = std::path::absolute(&folder).unwrap_or(folder);
                AssetSourceBuilder::new(move || Box::new(bevy::asset::io::file::FileAssetReader::new(&root)))
            }
        };
        app.register_asset_source(AssetSourceId::Default, source).insert_resource(self);
    }

    /// As messages name it.
    fn name(&self) -> String {
        match self {
            Self::Embedded => "assets".to_owned(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Folder(folder) => folder.display().to_string(),
        }
    }

    fn paths(&self) -> io::Result<Vec<String>> {
        match self {
            Self::Embedded => Ok(Package::embedded().files.into_keys().collect()),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Folder(folder) => Package::paths_in(folder),
        }
    }
}

#[derive(TypePath)]
struct PackageLoader {
    base: BaseFiles,
    progress: LoadingProgress,
}

impl FromWorld for PackageLoader {
    fn from_world(world: &mut World) -> Self {
        Self { base: world.resource::<BaseFiles>().clone(), progress: world.resource::<LoadingProgress>().clone() }
    }
}

impl AssetLoader for PackageLoader {
    type Asset = ContentPackage;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, _: &mut dyn Reader, (): &(), context: &mut LoadContext<'_>) -> Result<ContentPackage> {
        let paths = self.base.paths()?;
        let mut files = Vec::new();
        for path in &paths {
            let bytes = context.read_asset_bytes(AssetPath::from_path_buf(PathBuf::from(path))).await?;
            files.push((path.clone(), bytes));
            self.progress.set(files.len(), paths.len());
        }
        Ok(ContentPackage(Package::within_limits(&self.base.name(), files)))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

/// Each time that the asset server has finished with the package, well or badly, tells the session.
fn hand_over_packages(
    mut events: MessageReader<AssetEvent<ContentPackage>>,
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    packages: Res<Assets<ContentPackage>>,
    base_files: Res<BaseFiles>,
    platform: NonSend<Platform>,
    mut read: MessageWriter<PackagesRead>,
) {
    let loaded = events.read().filter_map(|event| match *event {
        AssetEvent::Added { id } | AssetEvent::Modified { id } => Some(packages.get(id)?.0.clone()),
        _ => None,
    });
    let unreadable = failures.read().map(|failure| Package {
        source: base_files.name(),
        unreadable: Some(failure.error.to_string()),
        ..default()
    });
    if let Some(base) = loaded.chain(unreadable).last() {
        read.write(PackagesRead { base, given: platform.given_mods() });
    }
}

/// The session has been told, so the next change can be taken up.
pub fn finish_reloading(mut files: ResMut<NextState<Files>>) {
    files.set(Files::Loaded);
}

/// For a modder with the terminal in view.
fn log_diagnostics(base_errors: Option<Res<BaseErrors>>, library: Option<Res<Library>>) {
    let diagnostics: Vec<&Diagnostic> = match (&base_errors, &library) {
        (Some(errors), _) => errors.0.iter().collect(),
        (_, Some(library)) if !library.held_back.is_empty() => library.held_back.iter().collect(),
        (_, Some(library)) => library.listings.iter().flat_map(|listing| &listing.report.diagnostics).collect(),
        (None, None) => Vec::new(),
    };
    for diagnostic in diagnostics {
        warn!("{diagnostic}");
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<ContentPackage>().init_asset_loader::<PackageLoader>().init_state::<Files>();
    app.add_loading_state(
        LoadingState::new(Files::Loading)
            .continue_to_state(Files::Loaded)
            .on_failure_continue_to_state(Files::Failed)
            .load_collection::<BaseGame>(),
    );
    app.add_systems(PreUpdate, hand_over_packages.after(AssetTrackingSystems).in_set(SessionStep::Outside));
    app.add_systems(
        PreUpdate,
        (log_diagnostics, finish_reloading.run_if(in_state(Files::Reloading)))
            .run_if(on_message::<PackagesRead>)
            .after(SessionStep::Mods),
    );
}
