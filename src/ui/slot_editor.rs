//! Slotted abilities, with their order and conditions: the hero's, or an ancestor's.

use egui::{Button, Ui};

use super::view::View;
use super::widgets::{self, card, note};
use super::{ability_card, condition_editor};
use crate::content::defs::Condition;
use crate::sim::Command;
use crate::sim::build::Slotted;
use crate::words;

/// The usual ones, with the slot's own and its ability's, so that any change can be undone.
fn conditions(slot: &Slotted, view: &View) -> Vec<Condition> {
    let marks = view.content.elements.values().filter_map(|element| element.mark).map(Condition::TargetHas);
    let usual = view.content.abilities.get(slot.ability).map(|ability| ability.when.clone());
    let own = [slot.when.clone()].into_iter().chain(usual);
    let mut all = vec![Condition::Always, Condition::AgainstBosses, Condition::AgainstPacks, Condition::FoeWindingUp];
    for when in own.chain([30, 50, 70].map(Condition::HealthBelow)).chain(marks) {
        if !all.contains(&when) {
            all.push(when);
        }
    }
    all
}

/// A condition of several parts took some building, so the player is asked before a ready-made one replaces it.
fn pick_condition(ui: &mut Ui, view: &View, slotted: &[Slotted], index: usize, with: impl Fn(Vec<Slotted>) -> Command) {
    let (old, mut slots) = (&slotted[index], slotted.to_vec());
    let text = |when: &Condition| words::capitalised(&words::condition(when, view.content));
    widgets::pick(ui, &tr!("When to use it"), &mut slots[index].when, conditions(old, view), text);
    if slots[index] == *old {
        return;
    }
    if matches!(old.when, Condition::All(_) | Condition::Any(_)) {
        let question = tr!("Replace the condition “{condition}”?", condition = text(&old.when));
        view.order_if_sure(question, trc!("a condition", "Replace it"), with(slots));
    } else {
        view.order(with(slots));
    }
}

/// A card for each of `slotted`. `with` gives the command that puts other slots in their place.
pub fn show(ui: &mut Ui, view: &View, slotted: &[Slotted], with: impl Fn(Vec<Slotted>) -> Command) {
    let mut slots = slotted.to_vec();
    for (index, slot) in slotted.iter().enumerate() {
        ui.push_id(slot.ability, |ui| {
            card(ui, |ui| {
                ability_card::ability(ui, view, slot.ability);
                if !view.content.abilities.contains(slot.ability) {
                    note(ui, tr!("“{id}” is from a mod that is off.", id = slot.ability.to_string()));
                }
                ui.horizontal_wrapped(|ui| {
                    pick_condition(ui, view, slotted, index, &with);
                    if ui.add_enabled(index > 0, Button::new(trc!("move up a list", "Raise"))).clicked() {
                        slots.swap(index - 1, index);
                    }
                    if ui.button(tr!("Remove")).clicked() {
                        view.order(with(slotted.iter().filter(|other| *other != slot).cloned().collect()));
                    }
                });
                egui::CollapsingHeader::new(tr!("Build a condition")).show_unindented(ui, |ui| {
                    note(ui, tr!("Used when: {condition}.", condition = words::condition(&slot.when, view.content)));
                    condition_editor::show(ui, view.content.name(slot.ability), &mut slots[index].when, view.content);
                });
            });
        });
    }
    if slots != slotted {
        view.order(with(slots));
    }
}
