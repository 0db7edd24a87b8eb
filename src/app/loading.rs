//! Reads the base game through Bevy's asset server, while the loading screen counts the files.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::Shared;
use crate::content::Package;

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Phase {
    #[default]
    Loading,
    Loaded,
}

/// Files are parsed together, as one package, so each is loaded as plain bytes.
#[derive(Asset, TypePath)]
pub struct File(Arc<[u8]>);

#[derive(Default, TypePath)]
struct FileLoader;

impl AssetLoader for FileLoader {
    type Asset = File;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(&self, reader: &mut dyn Reader, (): &(), _: &mut LoadContext<'_>) -> std::io::Result<File> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(File(bytes.into()))
    }
}

/// Where the base game is, and the paths of its files.
pub struct BaseFiles {
    name: String,
    paths: Vec<String>,
    source: AssetSourceBuilder,
}

#[derive(Resource)]
pub struct Listed {
    name: String,
    paths: Vec<String>,
    handles: Vec<Handle<File>>,
}

impl BaseFiles {
    pub fn embedded() -> Self {
        let (package, root) = (Package::embedded(), Dir::default());
        package.files.iter().for_each(|(path, bytes)| root.insert_asset(path.as_ref(), bytes.to_vec()));
        let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
        Self { name: package.source, paths: package.files.into_keys().collect(), source }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(folder: &std::path::Path) -> std::io::Result<Self> {
        let root = std::path::absolute(folder)?;
        let source = AssetSourceBuilder::new(move || Box::new(bevy::asset::io::file::FileAssetReader::new(&root)));
        Ok(Self { name: folder.display().to_string(), paths: Package::paths_in(folder)?, source })
    }

    /// Has to come before the asset plugin.
    pub fn register(self, app: &mut App) {
        app.register_asset_source(AssetSourceId::Default, self.source).insert_resource(Listed {
            name: self.name,
            paths: self.paths,
            handles: Vec::new(),
        });
    }
}

#[derive(Resource)]
struct Base;

impl AssetCollection for Base {
    fn load(world: &mut World) -> Vec<UntypedHandle> {
        let server = world.resource::<AssetServer>().clone();
        let mut listed = world.resource_mut::<Listed>();
        listed.handles =
            listed.paths.iter().map(|path| server.load(AssetPath::from_path_buf(PathBuf::from(path)))).collect();
        listed.handles.iter().map(|handle| handle.clone().untyped()).collect()
    }

    fn create(_: &mut World) -> Self {
        Self
    }
}

#[derive(SystemParam)]
pub struct Progress<'w> {
    listed: Res<'w, Listed>,
    files: Res<'w, Assets<File>>,
}

impl Progress<'_> {
    pub fn counts(&self) -> (usize, usize) {
        (self.files.len(), self.listed.paths.len())
    }
}

fn start(sitting: NonSend<Shared>, mut listed: ResMut<Listed>, files: Res<Assets<File>>, server: Res<AssetServer>) {
    let handles = std::mem::take(&mut listed.handles);
    let loaded = listed
        .paths
        .iter()
        .zip(&handles)
        .filter_map(|(path, handle)| Some((path.clone(), files.get(handle)?.0.clone())));
    let mut base = Package::new(&listed.name, loaded);
    base.unreadable = handles.iter().find_map(|handle| match server.load_state(handle) {
        bevy::asset::LoadState::Failed(error) => Some(error.to_string()),
        _ => None,
    });
    sitting.borrow_mut().load(&base);
}

pub fn plugin(app: &mut App) {
    let loading =
        LoadingState::new(Phase::Loading).continue_to_state(Phase::Loaded).on_failure_continue_to_state(Phase::Loaded);
    app.init_asset::<File>().init_asset_loader::<FileLoader>().init_state::<Phase>();
    app.add_loading_state(loading.load_collection::<Base>()).add_systems(OnEnter(Phase::Loaded), start);
}
