//! The Bevy application: a window with the interface in it, on the desktop or in a browser.

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod loading;
mod sitting;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use bevy::asset::{AssetEventSystems, AssetMetaCheck};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
use egui::{LayerId, Ui, UiBuilder};

use self::loading::{BaseFiles, Progress};
use self::sitting::Sitting;
use crate::content::{Diagnostic, Package};
use crate::ui::{self, FileKind, FileRequest};

const BACKGROUND_FRAME: Duration = Duration::from_secs(1);

/// Something that has come in from outside the game.
enum Arrival {
    File {
        kind: FileKind,
        name: String,
        bytes: Vec<u8>,
    },
    /// The base game or a mod has changed on disk.
    #[cfg(not(target_arch = "wasm32"))]
    Changed(Package),
    #[cfg(not(target_arch = "wasm32"))]
    Notice(String),
}

/// What differs between the desktop and the browser, storage aside.
trait Platform {
    fn given_mods(&self) -> Vec<Package>;
    fn run(&self, request: FileRequest);
    fn next_arrival(&self) -> Option<Arrival>;
    fn report(&self, diagnostics: &[Diagnostic]);
    fn is_in_front(&self, window_has_focus: bool) -> bool;
}

/// The browser also reaches it from outside a frame, to save as the tab is hidden.
type Shared = Rc<RefCell<Sitting>>;

fn build(base: BaseFiles) -> App {
    let window = Window {
        title: "Everdelve".to_owned(),
        name: Some("everdelve".to_owned()),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() });
    let mut app = App::new();
    base.register(&mut app);
    app.add_plugins((plugins, EguiPlugin::default(), loading::plugin))
        .insert_resource(ClearColor(Color::srgb_u8(ui::theme::NIGHT.r(), ui::theme::NIGHT.g(), ui::theme::NIGHT.b())))
        // Otherwise a new glyph or picture reaches the GPU a frame after it is first drawn.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(Update, play)
        .add_systems(EguiPrimaryContextPass, draw)
        .add_systems(Last, pace);
    app
}

fn play(sitting: NonSend<Shared>, windows: Query<&Window>) {
    sitting.borrow_mut().play(windows.iter().any(|window| window.focused));
}

fn draw(
    sitting: NonSend<Shared>,
    mut contexts: EguiContexts,
    progress: Progress,
    mut is_themed: Local<bool>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if std::mem::replace(&mut *is_themed, true) {
        let mut root = Ui::new(
            context.clone(),
            "window".into(),
            UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect()),
        );
        sitting.borrow_mut().draw(&mut root, || progress.counts());
    } else {
        ui::theme::install(context);
    }
    Ok(())
}

/// Frames come from the clock alone. egui's own requests for more are dropped, or no cap would hold.
fn pace(sitting: NonSend<Shared>, mut settings: ResMut<WinitSettings>, mut redraws: ResMut<Messages<RequestRedraw>>) {
    let sitting = sitting.borrow();
    let mode = |has_focus: bool| {
        let wait = sitting.frame_time(has_focus);
        // A page's canvas can regain focus with no event but the click itself.
        let react_to_window_events = cfg!(target_arch = "wasm32") && wait == BACKGROUND_FRAME;
        UpdateMode::Reactive { wait, react_to_device_events: false, react_to_user_events: true, react_to_window_events }
    };
    *settings = WinitSettings { focused_mode: mode(true), unfocused_mode: mode(false) };
    redraws.clear();
}
