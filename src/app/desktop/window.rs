//! The window's shape: whole, fullscreen or a strip, and where the player last had it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::{Monitor, WindowLevel, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use serde::{Deserialize, Serialize};
use winit::window::UserAttentionType;

use crate::app::platform::Platform;
use crate::session::{Settings, Storage};
use crate::ui::{Headline, STRIP_SIZE, is_strip};

const KEY: &str = "window.json";
const SMALLEST: Vec2 = Vec2::new(300.0, 300.0);
const LARGEST: Vec2 = Vec2::new(7680.0, 4320.0);
/// A window is in reach if the point this far into it is on a screen.
const GRIP: IVec2 = IVec2::new(80, 40);

/// Apart from the settings, since it belongs to this machine's screens.
#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Placement {
    /// Of the whole window, in logical pixels.
    size: Option<[f32; 2]>,
    /// In physical pixels.
    position: Option<[i32; 2]>,
    strip_position: Option<[i32; 2]>,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Shape {
    #[default]
    Whole,
    Fullscreen,
    Strip {
        size: Vec2,
        is_on_top: bool,
    },
}

impl Placement {
    fn restore(&self, window: &mut Window) {
        let size = self.size.map_or(Window::default().size(), Vec2::from).clamp(SMALLEST, LARGEST);
        window.resolution.set(size.x, size.y);
        if let Some(position) = self.position {
            window.position = WindowPosition::At(position.into());
        }
    }
}

fn choose_shape(In(is_strip): In<bool>, settings: Res<Settings>, mut shape: ResMut<Shape>) {
    let size = Vec2::new(STRIP_SIZE.x, STRIP_SIZE.y) * settings.scale;
    shape.set_if_neq(match settings.fullscreen {
        _ if is_strip => Shape::Strip { size, is_on_top: settings.strip_on_top },
        true => Shape::Fullscreen,
        false => Shape::Whole,
    });
}

fn take_shape(shape: Res<Shape>, placement: Res<Placement>, mut window: Single<&mut Window>) {
    window.mode = WindowMode::Windowed;
    window.window_level = WindowLevel::Normal;
    match *shape {
        Shape::Whole => placement.restore(&mut window),
        Shape::Fullscreen => window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        Shape::Strip { size, is_on_top } => {
            // Its size is not locked: Bevy resizes before it lifts a limit, so the window could not grow again.
            window.set_maximized(false);
            window.resolution.set(size.x, size.y);
            window.window_level = if is_on_top { WindowLevel::AlwaysOnTop } else { WindowLevel::Normal };
            if let Some(position) = placement.strip_position {
                window.position = WindowPosition::At(position.into());
            }
        }
    }
}

fn is_in_reach(position: IVec2, monitors: &Query<&Monitor>) -> bool {
    let screen = |one: &Monitor| {
        IRect::from_corners(one.physical_position, one.physical_position + one.physical_size().as_ivec2())
    };
    monitors.is_empty() || monitors.iter().any(|monitor| screen(monitor).contains(position.saturating_add(GRIP)))
}

/// The screen that it was on may have been unplugged.
fn bring_into_reach(monitors: Query<&Monitor>, mut window: Single<&mut Window>) {
    if matches!(window.position, WindowPosition::At(position) if !is_in_reach(position, &monitors)) {
        window.position = WindowPosition::Centered(MonitorSelection::Primary);
    }
}

/// A window that is minimised says that it is far off the screen, or has no size.
fn note_placement(
    shape: Res<Shape>,
    monitors: Query<&Monitor>,
    window: Single<&Window>,
    mut placement: ResMut<Placement>,
) {
    let position = match window.position {
        WindowPosition::At(position) if is_in_reach(position, &monitors) => Some(position.to_array()),
        _ => None,
    };
    let old = *placement;
    placement.set_if_neq(match *shape {
        Shape::Whole if window.size().cmpge(SMALLEST).all() => {
            Placement { size: Some(window.size().to_array()), position: position.or(old.position), ..old }
        }
        Shape::Strip { .. } => Placement { strip_position: position.or(old.strip_position), ..old },
        Shape::Whole | Shape::Fullscreen => old,
    });
}

/// A failure costs only the window's place, and the hero's next save tells of its cause.
fn save_placement(placement: Res<Placement>, storage: If<Res<Storage>>) {
    if placement.is_changed() {
        storage.write(KEY, &serde_json::to_vec(&*placement).expect("a placement is plain data")).ok();
    }
}

/// Once for each time that the hero becomes stuck. It asks for the platform so as to run on the windows' thread.
fn ask_for_attention(
    headline: Res<Headline>,
    settings: Res<Settings>,
    mut was_held_up: Local<bool>,
    _: NonSend<Platform>,
) {
    let is_news = !std::mem::replace(&mut *was_held_up, headline.is_held_up) && headline.is_held_up;
    if is_news && settings.asks_for_attention {
        WINIT_WINDOWS.with_borrow(|all| {
            for window in all.windows.values().filter(|window| !window.has_focus()) {
                window.request_user_attention(Some(UserAttentionType::Informational));
            }
        });
    }
}

/// The window has not opened yet, so it opens where it was.
pub(super) fn plugin(app: &mut App) {
    let stored = app.world().get_resource::<Storage>().and_then(|storage| storage.read(KEY).ok()?);
    let placement: Placement = stored.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    for mut window in app.world_mut().query::<&mut Window>().iter_mut(app.world_mut()) {
        placement.restore(&mut window);
    }
    app.insert_resource(placement).init_resource::<Shape>();
    let is_time_to_save = on_real_timer(Duration::from_secs(2)).or_eager(on_message::<AppExit>);
    app.add_systems(
        Update,
        (
            note_placement,
            is_strip.pipe(choose_shape),
            (take_shape, bring_into_reach).chain().run_if(resource_changed::<Shape>),
            ask_for_attention,
        )
            .chain(),
    );
    app.add_systems(Last, save_placement.run_if(is_time_to_save).after(bevy::window::ExitSystems));
}
