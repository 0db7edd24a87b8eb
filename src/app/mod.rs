//! The Bevy application: a window with the interface in it, on the desktop or in a browser.

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;

mod keyboard;
mod loading;
mod pacing;
mod platform;
mod probe;

use bevy::asset::{AssetEventSystems, AssetMetaCheck};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::ExitSystems;
use bevy_egui::{EguiContext, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext};

use self::loading::BaseFiles;
use crate::session::{self, SystemLanguages, clear_mark, save_now};
use crate::ui::{self, theme::NIGHT};

/// The caller adds a `Platform`, and `Storage` unless another copy of the game holds it.
fn build(base: BaseFiles) -> App {
    let window = Window {
        title: "Everdelve".to_owned(),
        name: Some("everdelve".to_owned()),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        // A page's canvas soon takes the size of the page. Until then it must fit in any phone's largest texture.
        resolution: if cfg!(target_arch = "wasm32") { (320, 240).into() } else { default() },
        ..default()
    };
    let bevy = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "everdelve=warn".to_owned(), ..default() });
    let mut app = App::new();
    base.register(&mut app);
    app.add_plugins((bevy, EguiPlugin::default()));
    app.add_plugins((session::plugin, ui::plugin, loading::plugin, platform::plugin, pacing::plugin, keyboard::plugin));
    app.insert_resource(SystemLanguages(sys_locale::get_locales().collect()));
    app.insert_resource(ClearColor(Color::srgb_u8(NIGHT.r(), NIGHT.g(), NIGHT.b())));
    // Otherwise a new glyph or picture reaches the GPU a frame after it is first drawn.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Startup, spawn_camera);
    app.add_systems(EguiPrimaryContextPass, draw_interface);
    app.add_systems(Last, (save_now, clear_mark).run_if(on_message::<AppExit>).after(ExitSystems));
    app
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn draw_interface(world: &mut World, contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>) -> Result {
    let context = contexts.single_mut(world)?.get_mut().clone();
    ui::draw(world, &context);
    Ok(())
}
