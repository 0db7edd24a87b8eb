//! Publishes the game's state and the place of each labelled control, which is how tests play the real thing.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput};
use serde_json::json;

use super::platform::Platform;
use crate::session::Game;

fn publish(
    platform: NonSend<Platform>,
    frames: Res<FrameCount>,
    game: Option<Res<Game>>,
    egui: Single<(&mut EguiContext, &EguiOutput)>,
) {
    let (mut context, output) = egui.into_inner();
    context.get_mut().enable_accesskit();
    let zoom = f64::from(context.get_mut().zoom_factor());
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let controls = nodes.filter_map(|(_, node)| {
        let label = node.label().or(node.value())?;
        let centre = node.bounds().map(|bounds| [bounds.x0.midpoint(bounds.x1), bounds.y0.midpoint(bounds.y1)])?;
        let is_text = node.role() == egui::accesskit::Role::Label;
        Some(json!({ "label": label, "x": centre[0] * zoom, "y": centre[1] * zoom, "is_text": is_text }))
    });
    let game = game.filter(|game| game.catching_up().is_none()).map(|game| {
        let profile = game.sim.profile();
        json!({
            "now_ms": game.sim.now_ms(),
            "state_hash": game.to_save().state_hash(),
            "name": profile.hero.name,
            "kills": profile.records.kills,
            "slain": profile.records.slain,
            "style": game.sim.sheet().build.style,
        })
    });
    platform
        .publish(&json!({ "frames": frames.0, "controls": controls.collect::<Vec<_>>(), "game": game }).to_string());
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, publish);
}
