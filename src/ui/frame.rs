//! One frame of the interface: the order in which its parts draw, and what they draw on.

use std::sync::Arc;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use egui::{Context, LayerId, Ui, UiBuilder};

use super::screens::strip::is_strip;
use super::{access, gestures, theme};
use crate::session::{Library, SessionStep, Settings};

/// A larger window shows the same layout larger, rather than more empty space.
const ROOMIEST: egui::Vec2 = egui::vec2(1440.0, 810.0);

/// Draws everything on screen.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawUi;

/// The steps of [`DrawUi`], from the back to the front.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum DrawStep {
    Prepare,
    /// Strips along the top, which take their room before the screen does.
    Warnings,
    Screen,
    /// Dialogs that belong to the screen.
    Overlay,
    Replay,
    Menu,
    Notices,
    Questions,
    /// What the player asked for in this frame is sent.
    Intents,
}

/// In `PreUpdate`: the interface takes in what the session has just done, before anything is drawn.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FollowSession;

/// The whole window. It exists only while [`DrawUi`] runs.
#[derive(Resource, Deref, DerefMut)]
pub struct Root(Ui);

#[derive(Resource)]
struct Themed;

/// Runs [`DrawUi`] on `context`, in which a pass has begun.
pub fn draw(world: &mut World, context: &Context) {
    // New fonts can be used only from the next pass on.
    if !world.contains_resource::<Themed>() {
        theme::install(context);
        access::install(context);
        world.insert_resource(Themed);
        return;
    }
    gestures::take_zones(context);
    let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    world.insert_resource(Root(Ui::new(context.clone(), "window".into(), whole)));
    world.run_schedule(DrawUi);
    world.remove_resource::<Root>();
}

fn scale_to_window(root: Res<Root>, settings: Res<Settings>) {
    let window = root.ctx().content_rect().size() * root.ctx().zoom_factor();
    // In eighths, so that resizing the window does not rescale the fonts on every frame.
    let growth = ((window / ROOMIEST).min_elem().max(1.0) * 8.0 + 0.01).floor() / 8.0;
    root.ctx().set_zoom_factor(growth * settings.scale);
}

fn use_fonts_of_mods(root: Res<Root>, library: If<Res<Library>>, mut in_use: Local<Vec<Arc<[u8]>>>) {
    if library.is_changed() && *in_use != library.content().fonts() {
        *in_use = library.content().fonts().to_vec();
        theme::use_fonts(root.ctx(), &in_use);
    }
}

pub(super) fn plugin(app: &mut App) {
    use DrawStep::*;
    app.configure_sets(PreUpdate, FollowSession.after(SessionStep::Autosave));
    app.configure_sets(DrawUi, (Prepare, Warnings, Screen, Overlay, Replay, Menu, Notices, Questions, Intents).chain());
    // They wait until there is room for them.
    app.configure_sets(DrawUi, (Overlay, Replay).run_if(not(is_strip)));
    app.add_systems(DrawUi, (scale_to_window, use_fonts_of_mods).in_set(Prepare));
}
