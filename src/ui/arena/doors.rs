//! The doors of the Deep, where the enemies stood.

use egui::{Align2, Color32, Rect, Ui, Vec2, pos2, vec2};

use super::canvas::Canvas;
use crate::content::Owner;
use crate::sim::Command;
use crate::ui::theme::{self, TEXT};
use crate::ui::{door_card, widgets};

/// The last enemy has fallen by then.
const DELAY_MS: u64 = 800;

/// Pressing one takes it. For a player who was not choosing, it first holds the hero there, so that they can be read.
pub fn show(canvas: &Canvas, ui: &Ui) {
    let view = canvas.view;
    let Some(descent) = view.profile.deep.descent.as_ref().filter(|descent| !descent.doors.is_empty()) else { return };
    let fight = view.sim.fight();
    if !fight.is_left() && canvas.now_ms < fight.rest_began_ms + DELAY_MS {
        return;
    }
    let width = canvas.rect.width().min(canvas.unit * 7.0) * 0.47;
    let lane = width / descent.doors.len() as f32;
    let side = (lane * 0.95).min(canvas.unit * 1.1);
    for (index, &doorway) in descent.doors.iter().enumerate() {
        let foot = pos2(canvas.rect.center().x + 0.04 * width + (index as f32 + 0.5) * lane, canvas.ground());
        let rect = Align2::CENTER_BOTTOM.anchor_size(foot, Vec2::splat(side));
        view.gallery.paint(&canvas.painter, &view.door_icon(doorway.door), rect, Color32::WHITE);
        if let Some(boon) = doorway.boon {
            let above = rect.center_top() - vec2(0.0, side * 0.2 + canvas.wave(1800, index as f32) * 3.0);
            // In a low arena it lies on the door instead.
            let above = above.max(pos2(above.x, canvas.rect.top() + side * 0.25));
            let icon = Rect::from_center_size(above, Vec2::splat(side * 0.42));
            view.gallery.paint(&canvas.painter, &view.owner_icon(Owner::Boon(boon)), icon, Color32::WHITE);
        }
        let name = doorway.boon.map_or(view.content.name(doorway.door), |boon| view.content.name(boon));
        let font = theme::display(if lane < 100.0 { 10.0 } else { 13.0 });
        let text = widgets::fitted(&canvas.painter, name, &font, lane - 4.0);
        widgets::outlined(&canvas.painter, foot + vec2(0.0, 4.0), Align2::CENTER_TOP, &text, font, TEXT);
        let response = widgets::hotspot(ui, rect, ("door", index), &tr!("Door to {name}", name));
        if widgets::hint(response, |ui| door_card::describe(ui, view, doorway)).clicked() {
            view.order(if descent.is_watched { Command::ChooseDoor(doorway) } else { Command::WaitAtDoors });
        }
    }
}
