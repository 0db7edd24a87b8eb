//! Joins egui's accessibility tree to the system's screen reader.
//!
//! bevy_egui's own way builds the tree whether or not anyone reads it, and passes on none of the reader's requests.

use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiInputSet, EguiOutput};

fn has_reader(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

fn take_requests(
    mut requests: MessageReader<ActionRequest>,
    egui: Single<(Entity, &mut EguiContext)>,
    mut events: MessageWriter<EguiInputEvent>,
) {
    let (context, mut egui) = egui.into_inner();
    egui.get_mut().enable_accesskit();
    for request in requests.read() {
        events.write(EguiInputEvent { context, event: egui::Event::AccessKitActionRequest(request.0.clone()) });
    }
}

fn share_tree(output: Single<&EguiOutput>, _: NonSendMarker) {
    let Some(update) = &output.platform_output.accesskit_update else { return };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        for adapter in adapters.values_mut() {
            adapter.update_if_active(|| update.clone());
        }
    });
}

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(PreUpdate, take_requests.run_if(has_reader).in_set(EguiInputSet::ReadBevyMessages));
    app.add_systems(Last, share_tree.run_if(has_reader));
}
