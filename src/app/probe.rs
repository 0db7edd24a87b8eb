//! Publishes the game's state and the place of each labelled control, which is how tests play the real thing.

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput};
use serde_json::json;
use web_time::Instant;

use super::platform::Platform;
use crate::session::Game;

/// The time that frames have taken from their first system to their last, which leaves out rendering.
#[derive(Resource, Default)]
struct Work {
    began: Option<Instant>,
    total: Duration,
}

fn begin_frame(mut work: ResMut<Work>, mut contexts: Query<&mut EguiContext>) {
    work.began = Some(Instant::now());
    for mut context in &mut contexts {
        context.get_mut().enable_accesskit();
    }
}

fn publish(
    mut work: ResMut<Work>,
    platform: NonSend<Platform>,
    frames: Res<FrameCount>,
    game: Option<Res<Game>>,
    egui: Single<(&mut EguiContext, &EguiOutput)>,
) {
    let (mut context, output) = egui.into_inner();
    let spent = work.began.map_or(Duration::ZERO, |began| began.elapsed());
    work.total += spent;
    let zoom = f64::from(context.get_mut().zoom_factor());
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let controls = nodes.filter_map(|(_, node)| {
        let label = node.label().or(node.value())?;
        let centre = node.bounds().map(|bounds| [bounds.x0.midpoint(bounds.x1), bounds.y0.midpoint(bounds.y1)])?;
        let is_text = !node.supports_action(egui::accesskit::Action::Click);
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
        .publish(&json!({ "frames": frames.0, "work_ms": work.total.as_millis() as u64, "controls": controls.collect::<Vec<_>>(), "game": game }).to_string());
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Work>().add_systems(First, begin_frame).add_systems(Last, publish);
}
