//! A boon, wherever it is shown.

use egui::{Sense, Ui, Vec2};

use super::bonus_card;
use super::theme::{ARCANE, BAD};
use super::view::View;
use super::widgets::{self, note};
use crate::content::defs::{Boon, BoonKind};
use crate::content::{Id, Owner};
use crate::words;

const TILE: f32 = 32.0;

/// Its icon and name, and a line for each thing that it does. Nothing if it has gone with a mod.
pub fn brief(ui: &mut Ui, view: &View, id: Id<Boon>) {
    let Some(boon) = view.content.boons.get(id) else { return };
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        view.gallery.show(ui, &view.owner_icon(Owner::Boon(id)), 24.0);
        let colour = if boon.kind == BoonKind::Bargain { BAD } else { ARCANE };
        widgets::line(ui, widgets::title(&boon.name, 14.0).color(colour));
    });
    bonus_card::lines(ui, &boon.bonus, view.content);
}

/// Likewise, with its description, its terms, and the boons that it needs or leads to.
pub fn describe(ui: &mut Ui, view: &View, id: Id<Boon>) {
    let content = view.content;
    let Some(boon) = content.boons.get(id) else { return };
    brief(ui, view, id);
    note(ui, &boon.description);
    bonus_card::terms(ui, [&boon.bonus], content);
    if !boon.needs.is_empty() {
        let boons = words::listed(boon.needs.iter().map(|&id| content.name(id).to_owned()));
        note(ui, tr!("Offered only with: {boons}.", boons));
    }
    let is_known = |other| view.profile.records.boons_met.contains(&other);
    for (other, joined) in content.boons.iter().filter(|(_, joined)| joined.needs.contains(&id)) {
        let partners = joined.needs.iter().filter(|&&one| one != id).map(|&one| content.name(one).to_owned());
        let partners = words::listed(partners);
        let text = if is_known(other) {
            tr!("With {partners}, it leads to {boon}.", partners, boon = joined.name)
        } else {
            tr!("With {partners}, it leads to a boon that you have not met.", partners)
        };
        note(ui, text);
    }
}

/// Rows of icons, each of which explains itself.
pub fn tiles(ui: &mut Ui, view: &View, boons: &[Id<Boon>]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for &id in boons.iter().filter(|&&id| view.content.boons.contains(id)) {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(TILE), Sense::hover());
            view.gallery.paint(ui.painter(), &view.owner_icon(Owner::Boon(id)), rect, egui::Color32::WHITE);
            let label = trc!("button that explains it", "About {name}", name = view.content.name(id));
            widgets::explain(widgets::hotspot(ui, rect, id, &label), |ui| describe(ui, view, id));
        }
    });
}
