//! What a bonus does, with the statuses and allies that it names explained.

use egui::{RichText, Ui};

use super::widgets::note;
use crate::content::Content;
use crate::content::defs::Bonus;
use crate::words;

/// A line for each thing that it does.
pub fn lines(ui: &mut Ui, bonus: &Bonus, content: &Content) {
    for line in words::bonus_lines(bonus, content, Default::default()) {
        ui.add(egui::Label::new(RichText::new(line).size(13.5)).wrap());
    }
}

/// A note on each status and ally that their triggers bring.
pub fn terms<'a>(ui: &mut Ui, bonuses: impl IntoIterator<Item = &'a Bonus>, content: &'a Content) {
    for term in words::glossary(bonuses.into_iter().flat_map(|bonus| &bonus.triggers), content) {
        note(ui, term);
    }
}
