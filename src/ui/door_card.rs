//! The doors that the hero waits before, each with its danger and its reward.

use egui::{RichText, Ui};

use super::theme::{BAD, GOLD, GOOD, LINE, MUTED};
use super::view::View;
use super::widgets::{self, edged_card, note};
use super::{bonus_card, boon_card};
use crate::sim::Command;
use crate::sim::deep::{Descent, Doorway};
use crate::words;

/// Three doors stand side by side from this width, in points.
const SIDE_BY_SIDE: f32 = 640.0;

/// Its reward and its danger.
pub fn describe(ui: &mut Ui, view: &View, doorway: Doorway) {
    let (content, door) = (view.content, &view.content.doors[doorway.door]);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(tr!("Reward: {reward}", reward = words::door_reward(door))).size(13.0).color(GOOD));
        let colour = if door.has_danger() { BAD } else { MUTED };
        ui.label(
            RichText::new(tr!("Danger: {danger}", danger = words::door_danger(door, content))).size(13.0).color(colour),
        );
    });
    if let Some(boon) = doorway.boon {
        boon_card::brief(ui, view, boon);
        bonus_card::terms(ui, [&content.boons[boon].bonus], content);
    }
    if let Some(old) = doorway.in_place_of {
        ui.label(RichText::new(tr!("In place of the lowest in your ranking:")).size(13.0).color(GOLD));
        boon_card::brief(ui, view, old);
    }
}

/// As on the button that takes it.
pub fn label(doorway: Doorway, view: &View) -> String {
    let name = doorway.boon.map_or(view.content.name(doorway.door), |boon| view.content.name(boon));
    trc!("a door or its boon", "Take {name}", name)
}

fn one(ui: &mut Ui, view: &View, doorway: Doorway, is_favourite: bool) {
    edged_card(ui, if is_favourite { GOLD } else { LINE }, |ui| {
        let name = |ui: &mut Ui| {
            view.gallery.show(ui, &view.door_icon(doorway.door), 28.0);
            widgets::line(ui, widgets::title(view.content.name(doorway.door), 14.5));
        };
        widgets::split(ui, name, |ui| {
            if widgets::tool(ui, &trc!("a door or its boon", "Take"), &label(doorway, view), true) {
                view.order(Command::ChooseDoor(doorway));
            }
        });
        describe(ui, view, doorway);
        if doorway.boon.is_some() && ui.small_button(tr!("Go through without the boon")).clicked() {
            view.order(Command::ChooseDoor(Doorway::bare(doorway.door)));
        }
    });
}

/// Draws nothing while the hero is not at any. The one that the ranking would take is edged in gold.
pub fn show(ui: &mut Ui, view: &View, descent: &Descent) {
    let health = descent.lowest_health(view.profile.wounds, view.sheet);
    let Some(favourite) = view.profile.deep.ranking.choose(&descent.doors, health, view.content) else { return };
    let left = words::duration(view.sim.fight().due_ms.saturating_sub(view.sim.now_ms()) + 999);
    let text = tr!(
        "In {duration} your ranking takes the door in gold. Lowest health: {percent}%.",
        duration = left,
        percent = health.floor()
    );
    widgets::split(ui, |ui| note(ui, text), |ui| view.button(ui, tr!("More time"), true, Command::WaitAtDoors));
    let first = descent.doors.iter().position(|&doorway| doorway == favourite);
    let first = first.or_else(|| descent.doors.iter().position(|doorway| doorway.door == favourite.door));
    let draw = |ui: &mut Ui, index: usize| {
        ui.push_id(index, |ui| one(ui, view, descent.doors[index], first == Some(index)));
    };
    if ui.available_width() >= SIDE_BY_SIDE {
        ui.columns(descent.doors.len(), |columns| {
            for (index, column) in columns.iter_mut().enumerate() {
                column.vertical(|ui| draw(ui, index));
            }
        });
    } else {
        for index in 0..descent.doors.len() {
            draw(ui, index);
        }
    }
}
