//! An ability, wherever it is shown.

use egui::{RichText, Ui};

use super::view::View;
use super::widgets::{self, note};
use crate::content::Id;
use crate::content::defs::Ability;
use crate::words;

/// Its icon, name, numbers and description. Nothing if it has gone with a mod.
pub fn ability(ui: &mut Ui, view: &View, id: Id<Ability>) {
    let Some(ability) = view.content.abilities.get(id) else { return };
    ui.horizontal_top(|ui| {
        view.gallery.show(ui, &view.ability_icon(id), 36.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(widgets::title(&ability.name, 14.5));
            ui.label(RichText::new(words::ability_summary(ability, view.content)).size(13.0));
            note(ui, &ability.description);
        });
    });
}
