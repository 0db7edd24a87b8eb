//! The controls for each kind of content that the Workshop edits.

use egui::{RichText, Ui};

use crate::content::defs::{Ability, ByElement, Class, Interaction, Mob, Prefix, Race, Ramp, Room, Zone};
use crate::content::{Content, Definition, Kind};
use crate::decimal::Dec;
use crate::rules::resistance;
use crate::ui::theme::{BAD, GOOD};
use crate::ui::widgets::{self, note, pick, section};
use crate::ui::{fields, mob_card};
use crate::words;

/// A kind of content that has a page in the Workshop.
pub trait Editable: Kind + Definition {
    /// Draws the fields that can be edited, and changes `self` as the player does.
    fn controls(&mut self, ui: &mut Ui, content: &Content);
}

fn numbers<const N: usize>(ui: &mut Ui, rows: [(&str, &mut Dec); N]) {
    for (label, value) in rows {
        widgets::split(ui, |ui| note(ui, label), |ui| fields::number(ui, label, value));
    }
}

/// A number that, once ticked, replaces the one from the zone.
fn replacement(ui: &mut Ui, label: &str, value: &mut Option<u32>) {
    let mut is_set = value.is_some();
    let mut number = value.unwrap_or_default();
    widgets::split(
        ui,
        |ui| ui.checkbox(&mut is_set, label),
        |ui| {
            ui.add_enabled_ui(value.is_some(), |ui| {
                fields::count(ui, &format!("{label}: value"), &mut number, 0..=1_000_000)
            })
        },
    );
    *value = is_set.then_some(number);
}

fn by_element(ui: &mut Ui, heading: &str, values: &mut ByElement, first: Dec, content: &Content) {
    section(ui, heading);
    let mut rows = values.as_slice().to_vec();
    rows.retain_mut(|(element, value)| {
        let mut is_kept = true;
        widgets::split(
            ui,
            |ui| note(ui, content.name(*element)),
            |ui| {
                is_kept = !ui.button("Remove").clicked();
                fields::number(ui, &format!("{heading}: {}", content.name(*element)), value);
            },
        );
        is_kept
    });
    let mut added = None;
    let unused = content.elements.ids().filter(|element| values.get(element).is_none()).map(Some);
    pick(ui, &format!("Add to {heading}"), &mut added, unused, |element| {
        element.map_or("Add an element…", |element| content.name(element)).to_owned()
    });
    *values = rows.into_iter().chain(added.map(|element| (element, first))).collect();
}

fn shares(ui: &mut Ui, elements: &mut ByElement, content: &Content) {
    let sum: Dec = elements.values().copied().sum();
    by_element(ui, "Shares", elements, (Dec::HUNDRED - sum).max(Dec::from(10_u32)), content);
    if !elements.is_empty() {
        let colour = if sum == Dec::HUNDRED { GOOD } else { BAD };
        ui.label(RichText::new(format!("They add up to {sum} of 100.")).color(colour));
    }
}

/// What a source comes to, with opposite elements and creature types counted.
fn effective(ui: &mut Ui, source: &ByElement, content: &Content) {
    section(ui, "Effective resistances");
    for element in content.elements.ids() {
        let value = resistance::against(element, [source].into_iter(), content);
        if !value.is_zero() {
            widgets::fact(ui, content.name(element), mob_card::resistance_text(value));
        }
    }
}

fn resistances(ui: &mut Ui, resist: &mut ByElement, content: &Content) {
    by_element(ui, "Resistances", resist, Dec::from(25_u32), content);
}

impl Editable for Race {
    fn controls(&mut self, ui: &mut Ui, content: &Content) {
        resistances(ui, &mut self.bonus.resist, content);
        effective(ui, &self.bonus.resist, content);
    }
}

impl Editable for Class {
    fn controls(&mut self, ui: &mut Ui, content: &Content) {
        resistances(ui, &mut self.bonus.resist, content);
        effective(ui, &self.bonus.resist, content);
    }
}

impl Editable for Mob {
    fn controls(&mut self, ui: &mut Ui, content: &Content) {
        numbers(
            ui,
            [
                ("Health ×", &mut self.hp),
                ("Damage ×", &mut self.damage),
                ("Ability power ×", &mut self.potency),
                ("Shields and healing ×", &mut self.guard),
                ("Magic defence against defence ×", &mut self.magic_ratio),
            ],
        );
        replacement(ui, "Own defence", &mut self.defence);
        replacement(ui, "Own magic defence", &mut self.magic_defence);
        shares(ui, &mut self.elements, content);
        resistances(ui, &mut self.resist, content);
        effective(ui, &content.merge_packages(self), content);
    }
}

impl Editable for Prefix {
    fn controls(&mut self, ui: &mut Ui, _: &Content) {
        numbers(
            ui,
            [
                ("Health ×", &mut self.hp),
                ("Damage ×", &mut self.damage),
                ("Defence ×", &mut self.defence),
                ("Magic defence ×", &mut self.magic_defence),
                ("Reward ×", &mut self.reward),
            ],
        );
    }
}

impl Editable for Ability {
    fn controls(&mut self, ui: &mut Ui, content: &Content) {
        note(ui, words::ability_summary(self, content));
        numbers(ui, [("Power ×", &mut self.multiplier), ("Cooldown in seconds", &mut self.cooldown)]);
        shares(ui, &mut self.elements, content);
    }
}

impl Editable for Interaction {
    fn controls(&mut self, ui: &mut Ui, content: &Content) {
        note(ui, &self.description);
        by_element(ui, "Multipliers", &mut self.scale, Dec::ONE, content);
    }
}

impl Editable for Room {
    fn controls(&mut self, ui: &mut Ui, content: &Content) {
        note(ui, &self.description);
        resistances(ui, &mut self.aura, content);
        effective(ui, &self.aura, content);
    }
}

impl Editable for Zone {
    fn controls(&mut self, ui: &mut Ui, _: &Content) {
        for (name, Ramp { base, step }) in [
            ("Health", &mut self.hp),
            ("Damage", &mut self.damage),
            ("Defence", &mut self.defence),
            ("XP", &mut self.xp),
            ("Item power", &mut self.item_power),
        ] {
            numbers(
                ui,
                [(&format!("{name} in the first subzone"), base), (&format!("{name} more in each next one"), step)],
            );
        }
    }
}
