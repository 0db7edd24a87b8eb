//! A chart of the elements that meet, filled in as the hero sets them off.

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, Vec2, vec2};

use crate::content::Id;
use crate::content::defs::Interaction;
use crate::ui::theme::{self, GOLD, MUTED};
use crate::ui::view::View;
use crate::ui::widgets::{self, note};

fn is_found(id: Id<Interaction>, view: &View) -> bool {
    view.profile.records.triggered.get(id) > 0
}

fn explain(ui: &mut Ui, view: &View, id: Id<Interaction>) {
    let interaction = &view.content.interactions[id];
    let pair = view.content.pair_of(interaction).map(|pair| pair.map(|element| view.content.name(element)));
    if is_found(id, view) {
        let triggered = view.profile.records.triggered.get(id);
        let times = trn!(triggered, "{shown} time", "{shown} times", shown = view.number(triggered));
        widgets::fact(ui, widgets::title(&interaction.name, 14.0).color(GOLD), egui::RichText::new(times).weak());
        note(ui, &interaction.description);
    } else if let Some([one, other]) = pair {
        note(
            ui,
            tr!(
                "{element} and {other_element} do something together. Hit with one after the other to find out what.",
                element = one,
                other_element = other
            ),
        );
    }
}

/// A row and a column for each element, and a mark where two of them meet. Then those that have been found.
pub fn show(ui: &mut Ui, view: &View) {
    let content = view.content;
    let found: Vec<_> = content.interactions.ids().filter(|&id| is_found(id, view)).collect();
    let total = content.interactions.len();
    let tally = trn!(
        total,
        "{found} of {count} interaction found",
        "{found} of {count} interactions found",
        found = found.len()
    );
    widgets::bar(ui, found.len() as u64, total as u64, &tally);

    let side = ui.available_width() / (content.elements.len() + 1) as f32;
    let (whole, _) = ui.allocate_exact_size(Vec2::splat(ui.available_width()), Sense::hover());
    let cell = |column: usize, row: usize| {
        Rect::from_min_size(whole.min + vec2(column as f32, row as f32) * side, Vec2::splat(side))
    };
    for (index, element) in (1..).zip(content.elements.ids()) {
        if index % 2 == 1 {
            for stripe in [cell(1, index).with_max_x(whole.right()), cell(index, 1).with_max_y(whole.bottom())] {
                ui.painter().rect_filled(stripe, 0, Color32::from_white_alpha(6));
            }
        }
        for (is_row, rect) in [(true, cell(0, index)), (false, cell(index, 0))] {
            view.gallery.paint(ui.painter(), &view.element_icon(element), rect, Color32::WHITE);
            ui.interact(rect, ui.id().with((element, is_row)), Sense::hover()).on_hover_text(content.name(element));
        }
    }
    for (id, interaction) in content.interactions.iter() {
        let places = content
            .pair_of(interaction)
            .map(|pair| pair.map(|element| content.elements.position(element).unwrap_or(0) + 1));
        let Some([one, other]) = places else { continue };
        for (column, row) in [(one, other), (other, one)] {
            let rect = cell(column, row);
            let (fill, mark, ink) =
                if is_found(id, view) { (GOLD, "!", theme::NIGHT) } else { (theme::RAISED, "?", MUTED) };
            ui.painter().rect_filled(rect.shrink(1.0), 4, fill);
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, mark, FontId::proportional(side * 0.7), ink);
            let label = if is_found(id, view) { interaction.name.clone() } else { tr!("Not found yet") };
            widgets::explain(widgets::hotspot(ui, rect, (id, column), &label), |ui| explain(ui, view, id));
        }
    }
    for id in found {
        explain(ui, view, id);
    }
}
