//! The abilities in the hero's slots, their order and conditions, and those in reserve.

use egui::{Button, Key, Ui};

use super::tab::{PanelUi, Tab};
use crate::analysis::Change;
use crate::content::Id;
use crate::content::defs::{Ability, Condition, Panel, Twist};
use crate::sim::Command;
use crate::sim::build::Slotted;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::ui::{ability_card, condition_editor, forecast_card, icon};
use crate::words;

/// Edits the slots in use, with a forecast for each ability in reserve.
#[derive(Default)]
pub struct AbilitiesPanel;

/// The usual ones, with the slot's own and its ability's, so that any change can be undone.
fn conditions(slot: &Slotted, view: &View) -> Vec<Condition> {
    let marks = view.content.elements.values().filter_map(|element| element.mark).map(Condition::TargetHas);
    let own = [slot.when.clone(), view.content.abilities[slot.ability].when.clone()];
    let mut all = vec![Condition::Always, Condition::AgainstBosses, Condition::AgainstPacks, Condition::FoeWindingUp];
    for when in own.into_iter().chain([30, 50, 70].map(Condition::HealthBelow)).chain(marks) {
        if !all.contains(&when) {
            all.push(when);
        }
    }
    all
}

/// What the player chose and cannot use now.
fn waiting(ui: &mut Ui, view: &View) {
    let sheet = view.sheet;
    let mut waiting = sheet.build.abilities.as_ref().map(|choice| choice.slots.clone()).unwrap_or_default();
    waiting.retain(|chosen| sheet.abilities.iter().all(|slot| slot.ability != chosen.ability));
    if !waiting.is_empty() {
        note(
            ui,
            format!("Also chosen, and kept until they can be used: {}.", words::ability_names(&waiting, view.content)),
        );
    }
}

/// A condition of several parts took some building, so the player is asked before a ready-made one replaces it.
fn pick_condition(ui: &mut Ui, view: &View, index: usize) {
    let (old, mut slots) = (&view.sheet.abilities[index], view.sheet.abilities.clone());
    let text = |when: &Condition| words::capitalised(&words::condition(when, view.content));
    widgets::pick(ui, "When to use it", &mut slots[index].when, conditions(old, view), text);
    if slots[index] == *old {
        return;
    }
    let command = Command::SlotAbilities(Some(slots));
    if matches!(old.when, Condition::All(_) | Condition::Any(_)) {
        view.order_if_sure(format!("Replace the condition “{}”?", text(&old.when)), "Replace it", command);
    } else {
        view.order(command);
    }
}

fn slotted(ui: &mut Ui, view: &View) {
    let mut slots = view.sheet.abilities.clone();
    for (index, slot) in view.sheet.abilities.iter().enumerate() {
        ui.push_id(slot.ability, |ui| {
            card(ui, |ui| {
                ability_card::ability(ui, view, slot.ability);
                ui.horizontal_wrapped(|ui| {
                    pick_condition(ui, view, index);
                    if ui.add_enabled(index > 0, Button::new("Raise")).clicked() {
                        slots.swap(index - 1, index);
                    }
                    if ui.button("Remove").clicked() {
                        let others = view.sheet.abilities.iter().filter(|other| *other != slot).cloned().collect();
                        view.order(Command::SlotAbilities(Some(others)));
                    }
                });
                egui::CollapsingHeader::new("Build a condition").show_unindented(ui, |ui| {
                    note(ui, format!("Used when: {}.", words::condition(&slot.when, view.content)));
                    condition_editor::show(ui, view.content.name(slot.ability), &mut slots[index].when, view.content);
                });
            });
        });
    }
    if slots != view.sheet.abilities {
        view.order(Command::SlotAbilities(Some(slots)));
    }
}

fn in_reserve(ui: &mut Ui, view: &View, ability: Id<Ability>) {
    ability_card::ability(ui, view, ability);
    let (filled, room) = (view.sheet.abilities.len(), view.sheet.ability_slots);
    let indices = if filled < room { filled..filled + 1 } else { 0..room };
    ui.horizontal_wrapped(|ui| {
        for index in indices.clone() {
            let label = view
                .sheet
                .abilities
                .get(index)
                .map_or("Add".to_owned(), |old| format!("Replace {}", view.content.name(old.ability)));
            let change = Change::Slot(index, ability);
            view.button(ui, label, true, change.command(view.sim))
                .on_hover_ui(|ui| forecast_card::effect_of(ui, view, change));
        }
    });
    if let Some(last) = indices.last().filter(|_| ui.is_rect_visible(ui.min_rect())) {
        forecast_card::effect_on_boss(ui, view, Change::Slot(last, ability));
    }
}

impl PanelUi for AbilitiesPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Abilities, icon: icon::MAGIC_WAND, key: Key::A }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let profile = view.profile;
        let sheet = view.sheet;
        let content = view.content;
        note(ui, "The first ability that is ready, and whose condition holds, is used. Each style has its own slots.");
        view.name_loadout(ui);
        let owner =
            sheet.build.loadout.as_ref().map_or(format!("{:?}", sheet.build.style), |name| format!("Loadout “{name}”"));
        section(ui, &format!("{owner} slots: {} of {}", sheet.abilities.len(), sheet.ability_slots));
        slotted(ui, view);
        waiting(ui, view);
        if profile.challenges.has(Twist::NoAbilities, content) {
            return note(ui, "The challenge forbids abilities. Your choices are kept for when it ends.");
        }
        view.button(ui, "Choose for me", sheet.build.abilities.is_some(), Command::SlotAbilities(None));

        let is_spare = |known: &Slotted| sheet.abilities.iter().all(|slot| slot.ability != known.ability);
        let spares: Vec<Slotted> =
            profile.learner().usable_abilities(sheet.build.style, content).into_iter().filter(is_spare).collect();
        if !spares.is_empty() {
            section(ui, "In reserve");
            note(ui, "Each forecast is for the last slot. With a mouse, point at a button for the others.");
        }
        for spare in &spares {
            card(ui, |ui| in_reserve(ui, view, spare.ability));
        }

        let suits = |(id, ability): &(Id<Ability>, &Ability)| {
            ability.style.is_none_or(|style| style == sheet.build.style)
                && !profile.learner().can_use(*id, sheet.build.style, content)
        };
        let mut later: Vec<_> = content
            .abilities
            .iter()
            .filter(suits)
            .filter_map(|(id, ability)| Some((ability.rank, profile.learner().learns_at(id, content)?, id)))
            .collect();
        later.sort();
        if !later.is_empty() {
            section(ui, "Still to learn");
        }
        for (rank, level, id) in later {
            let needs = if rank > profile.legacy.rank {
                format!("Prestige {rank}, level {level}")
            } else {
                format!("Level {level}")
            };
            widgets::explain(widgets::fact(ui, content.name(id), egui::RichText::new(needs).weak()), |ui| {
                ability_card::ability(ui, view, id)
            });
        }
    }
}
