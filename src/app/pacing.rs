//! Real time: the wall clock, how often a frame is drawn, and how much of one goes to catching up.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::EguiContext;

use super::loading::Files;
use super::platform::Platform;
use crate::session::{CatchUpBudget, SessionStep, Settings, WallClock, wall_clock_ms};
use crate::ui::{Screen, Shell, is_strip};

const LOADING_FRAME: Duration = Duration::from_millis(16);
const BLOCKED_FRAME: Duration = Duration::from_millis(50);
/// The strip is watched from the corner of an eye, while other windows have the focus.
const STRIP_FRAME: Duration = Duration::from_millis(80);
const BACKGROUND_FRAME: Duration = Duration::from_secs(1);

// Long frames keep slow drawing from holding up time away.
const CATCH_UP_IN_FRONT: Duration = Duration::from_millis(300);
const CATCH_UP_BEHIND: Duration = Duration::from_millis(700);

fn read_clock(mut clock: ResMut<WallClock>) {
    clock.set(wall_clock_ms());
}

fn note_whether_in_front(
    platform: NonSend<Platform>,
    windows: Query<&Window>,
    mut shell: ResMut<Shell>,
    mut budget: ResMut<CatchUpBudget>,
) {
    let is_in_front = platform.is_in_front(windows.iter().any(|window| window.focused));
    shell.device.is_in_front = is_in_front;
    budget.0 = if is_in_front { CATCH_UP_IN_FRONT } else { CATCH_UP_BEHIND };
}

/// bevy_egui has egui wake the event loop whenever it would like a frame, which is after nearly every one.
fn ignore_repaint_requests(mut contexts: Query<&mut EguiContext>) {
    for mut context in &mut contexts {
        context.get_mut().set_request_repaint_callback(|_| {});
    }
}

/// Frames come from the clock alone. egui's own requests for more are dropped, or no cap would hold.
fn pace_frames(
    In(is_strip): In<bool>,
    platform: NonSend<Platform>,
    screen: Res<State<Screen>>,
    files: Res<State<Files>>,
    settings: Res<Settings>,
    mut winit: ResMut<WinitSettings>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    let mode = |has_focus: bool| {
        let wait = match screen.get() {
            Screen::Loading => LOADING_FRAME,
            _ if matches!(files.get(), Files::Loading | Files::Reloading) => LOADING_FRAME,
            _ if is_strip => STRIP_FRAME,
            _ if !platform.is_in_front(has_focus) => BACKGROUND_FRAME,
            Screen::Blocked => BLOCKED_FRAME,
            Screen::Creating | Screen::MissingMods | Screen::CatchingUp | Screen::Playing => {
                Duration::from_secs(1) / settings.frame_cap
            }
        };
        // A page's canvas can regain focus with no event but the click itself.
        let react_to_window_events = cfg!(target_arch = "wasm32") && wait == BACKGROUND_FRAME;
        UpdateMode::Reactive { wait, react_to_device_events: false, react_to_user_events: true, react_to_window_events }
    };
    *winit = WinitSettings { focused_mode: mode(true), unfocused_mode: mode(false) };
    redraws.clear();
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (read_clock, note_whether_in_front).in_set(SessionStep::Outside));
    app.add_systems(Last, (ignore_repaint_requests, is_strip.pipe(pace_frames)));
}
