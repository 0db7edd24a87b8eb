//! Keeps the page's mirror of the interface, `web/src/mirror.js`, up to date.
//!
//! A page cannot tell whether it has a screen reader, so the mirror is always there, but not made on every frame.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiInputSet, EguiOutput};
use wasm_bindgen::prelude::*;

use crate::ui::outline::{Deed, Outline};

const USUAL_GAP: Duration = Duration::from_millis(400);
/// The answer to a key or a press takes a few frames to show, and each of them is mirrored.
const LIVELY_FRAMES: u32 = 4;

#[wasm_bindgen(js_namespace = everdelveHost)]
extern "C" {
    #[wasm_bindgen(js_name = showOutline)]
    fn show_outline(json: &str);
    #[wasm_bindgen(js_name = takeActions)]
    fn take_actions() -> String;
}

#[derive(Resource, Default)]
struct Mirror {
    made: Duration,
    lively_frames: u32,
    /// Whether this frame is to be mirrored.
    is_due: bool,
}

fn take_deeds(context: Single<Entity, With<EguiContext>>, mut events: MessageWriter<EguiInputEvent>) -> Result {
    for event in serde_json::from_str::<Vec<Deed>>(&take_actions())?.iter().filter_map(Deed::to_event) {
        events.write(EguiInputEvent { context: *context, event });
    }
    Ok(())
}

fn ask_for_tree(
    mut inputs: MessageReader<EguiInputEvent>,
    time: Res<Time<Real>>,
    mut mirror: ResMut<Mirror>,
    mut context: Single<&mut EguiContext>,
) {
    let is_deed = |input: &&EguiInputEvent| {
        matches!(input.event, egui::Event::Key { .. } | egui::Event::AccessKitActionRequest(_))
    };
    mirror.lively_frames =
        if inputs.read().filter(is_deed).count() > 0 { LIVELY_FRAMES } else { mirror.lively_frames.saturating_sub(1) };
    mirror.is_due = mirror.lively_frames > 0 || time.elapsed() >= mirror.made + USUAL_GAP;
    if mirror.is_due {
        mirror.made = time.elapsed();
        context.get_mut().enable_accesskit();
    }
}

fn show_tree(mirror: Res<Mirror>, egui: Single<(&mut EguiContext, &EguiOutput)>) -> Result {
    let (mut context, output) = egui.into_inner();
    context.get_mut().disable_accesskit();
    if let Some(update) = output.platform_output.accesskit_update.as_ref().filter(|_| mirror.is_due) {
        show_outline(&serde_json::to_string(&Outline::of(update, context.get_mut().zoom_factor()))?);
    }
    Ok(())
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mirror>();
    app.add_systems(PreUpdate, take_deeds.in_set(EguiInputSet::ReadBevyMessages));
    app.add_systems(Update, ask_for_tree).add_systems(Last, show_tree);
}
