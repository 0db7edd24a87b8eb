//! A vow, and the art that keeping it earns.

use egui::{RichText, Ui};

use crate::content::defs::{Feat, Vow};
use crate::content::{Id, Owner};
use crate::sim::records::Unlock;
use crate::ui::theme::{GOLD, GOOD};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note};
use crate::ui::{bonus_card, icon};
use crate::words;

/// What an ancestor who has kept it does.
pub fn art(ui: &mut Ui, view: &View, vow: &Vow) {
    ui.label(widgets::title(tr!("As an ancestor: {art}", art = vow.art.name), 13.5).color(GOLD));
    bonus_card::lines(ui, &vow.art.bonus, view.content);
    bonus_card::terms(ui, [&vow.art.bonus], view.content);
}

/// Its rule and its art, and what else keeping it opens.
pub fn show(ui: &mut Ui, view: &View, id: Id<Vow>) {
    let (vow, is_kept) = (&view.content.vows[id], view.profile.records.vows_kept.contains(&id));
    ui.spacing_mut().item_spacing.y = 3.0;
    let name = |ui: &mut Ui| {
        view.gallery.show(ui, &view.owner_icon(Owner::Vow(id)), 28.0);
        widgets::line(ui, widgets::title(&vow.name, 14.5));
    };
    let state = if is_kept { trc!("a vow", "Kept") } else { String::new() };
    widgets::split(ui, name, |ui| ui.label(RichText::new(state).color(GOOD)));
    ui.label(&vow.description);
    bonus_card::lines(ui, &vow.bonus, view.content);
    bonus_card::terms(ui, [&vow.bonus], view.content);
    art(ui, view, vow);
    if let Some(opened) = words::opened_by(Feat::Kept(id), view.content).filter(|_| !is_kept) {
        note(ui, trc!("a vow", "Keeping it also opens {things}.", things = opened));
    }
}

/// Every vow, folded away.
pub fn all(ui: &mut Ui, view: &View) {
    let content = view.content;
    let kept = content.vows.ids().filter(|id| view.profile.records.vows_kept.contains(id)).count();
    egui::CollapsingHeader::new(tr!("Vows: {kept} of {total} kept", kept, total = content.vows.len()))
        .id_salt("vows")
        .show_unindented(ui, |ui| {
            for (id, vow) in content.vows.iter() {
                card(ui, |ui| {
                    show(ui, view, id);
                    if !view.profile.unlocks.has(Unlock::Vow(id), content) {
                        note(ui, format!("{} {}", icon::LOCK_SIMPLE, words::to_open(&vow.after, content)));
                    }
                });
            }
        });
}
