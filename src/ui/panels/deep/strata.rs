//! The strata, each with its rule, its guardians and the way in.

use egui::{Align2, Color32, Sense, Ui, vec2};

use crate::content::defs::{Mob, Stratum};
use crate::content::{FLOORS_PER_GUARDIAN, Id};
use crate::sim::Command;
use crate::ui::art::Sprite;
use crate::ui::theme::{self, TEXT};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::ui::{forecast_card, icon, mob_card, replay};

fn banner(ui: &mut Ui, view: &View, stratum: &Stratum, first: u32, is_open: bool) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
    let tint = Color32::from_gray(if is_open { 230 } else { 70 });
    view.gallery.paint_cover(ui.painter(), &Sprite::plain(stratum.backdrop), rect, 6, tint);
    let last = first + stratum.guardians.len() as u32 * FLOORS_PER_GUARDIAN - 1;
    let text = trc!("a stratum and its floors", "{stratum} · {first} to {last}", stratum = stratum.name, first, last);
    widgets::outlined(
        ui.painter(),
        rect.left_center() + vec2(10.0, 0.0),
        Align2::LEFT_CENTER,
        &text,
        theme::display(15.0),
        TEXT,
    );
}

/// One that has not been met is a silhouette.
fn guardian(ui: &mut Ui, view: &View, id: Id<Mob>, floor: u32) {
    let (mob, is_met) = (&view.content.mobs[id], view.profile.records.has_met(id));
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(52.0, 52.0), Sense::hover());
        let tint = if is_met { Color32::WHITE } else { Color32::from_black_alpha(170) };
        view.gallery.paint(ui.painter(), &Sprite::of_look(&mob.look), rect, tint);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let title = match is_met {
                true => tr!("Floor {floor}: {guardian}", floor, guardian = mob.name),
                false => tr!("Floor {floor}: not met yet", floor),
            };
            ui.label(widgets::title(title, 13.5));
            if is_met {
                mob_card::hint(ui, mob);
                replay::buttons(ui, view, id);
            }
        });
    });
}

/// The deepest that is open comes first, after the next that is not.
pub fn show(ui: &mut Ui, view: &View) {
    let (profile, content) = (view.profile, view.content);
    let open = profile.open_strata(content).count();
    section(ui, &tr!("Strata"));
    if open == content.entrances().count() {
        note(ui, tr!("Below the deepest stratum, every floor mixes two of them, and guardians come in pairs."));
    }
    let shown: Vec<_> = content.entrances().take(open + 1).enumerate().collect();
    for (index, (id, first)) in shown.into_iter().rev() {
        let stratum = &content.strata[id];
        card(ui, |ui| {
            banner(ui, view, stratum, first, index < open);
            if index >= open {
                let condition = tr!("Clear floor {floor} to enter here.", floor = first - 1);
                return note(ui, format!("{} {condition}", icon::LOCK_SIMPLE));
            }
            note(ui, &stratum.description);
            for room in stratum.rooms.iter().map(|&room| &content.rooms[room]) {
                ui.label(egui::RichText::new(format!("{}: {}", room.name, room.description)).size(13.0));
            }
            if profile.deep.descent.is_none() {
                widgets::split(
                    ui,
                    |ui| forecast_card::depth(ui, view, id),
                    |ui| {
                        let label = tr!("Descend from {stratum}", stratum = stratum.name);
                        if widgets::tool(ui, &tr!("Descend"), &label, true) {
                            view.order(Command::Descend(Some(id)));
                        }
                    },
                );
            }
            for (count, &mob) in (1..).zip(&stratum.guardians) {
                guardian(ui, view, mob, first + count * FLOORS_PER_GUARDIAN - 1);
            }
        });
    }
}
