//! What a race or a class gives, wherever one is chosen.

use egui::Ui;

use super::bonus_card;
use super::theme::GOLD;
use super::widgets::note;
use crate::content::defs::{Bonus, Class, Race};
use crate::content::{Content, Id};
use crate::words;

fn describe(ui: &mut Ui, description: &str, bonus: &Bonus, more: Vec<String>, content: &Content) {
    ui.label(description);
    note(ui, [words::bonus_lines(bonus, content, Default::default()), more].concat().join(", "));
}

/// Its description and bonus.
pub fn race(ui: &mut Ui, id: Id<Race>, content: &Content) {
    if let Some(race) = content.races.get(id) {
        describe(ui, &race.description, &race.bonus, Vec::new(), content);
    }
}

/// Its description, bonus, style, own abilities and signature.
pub fn class(ui: &mut Ui, id: Id<Class>, content: &Content) {
    let Some(class) = content.classes.get(id) else { return };
    let abilities = class.abilities.iter().map(|&(ability, level)| {
        trc!("what a class gives", "{ability} at level {level}", ability = content.name(ability), level)
    });
    let style = trc!("what a class gives", "starts with {style}", style = words::style_name(class.style));
    let more = [style].into_iter().chain(abilities).collect();
    describe(ui, &class.description, &class.bonus, more, content);
    signature(ui, id, content);
}

/// What the class's signature does, if it has one.
pub fn signature(ui: &mut Ui, id: Id<Class>, content: &Content) {
    let Some(signature) = content.classes.get(id).and_then(|class| class.signature.as_ref()) else { return };
    let lines = words::bonus_lines(&signature.bonus, content, Default::default()).join(". ");
    let label = egui::Label::new(egui::RichText::new(format!("{}. {lines}.", signature.name)).size(13.0).color(GOLD));
    ui.add(label.wrap());
    egui::CollapsingHeader::new(tr!("What that means"))
        .show_unindented(ui, |ui| bonus_card::terms(ui, [&signature.bonus], content));
}
