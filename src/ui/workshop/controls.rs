//! The controls that several of the Workshop's editors use.

use std::ops::RangeInclusive;

use egui::{RichText, Ui};
use strum::IntoEnumIterator;

use crate::content::defs::{Bonus, ByElement, Stat};
use crate::content::{Content, Id, Kind, Map};
use crate::decimal::Dec;
use crate::rules::resistance;
use crate::ui::fields::TextField;
use crate::ui::theme::{BAD, GOOD};
use crate::ui::widgets::{self, note, pick, section};
use crate::ui::{fields, mob_card};
use crate::words;

const LONGEST_TEXT: usize = 300;
/// For weights, levels and the like.
pub const ANY_COUNT: RangeInclusive<u32> = 0..=1_000_000;

/// A label with a line of text under it.
pub fn text(ui: &mut Ui, label: &str, value: &mut String) {
    note(ui, label);
    TextField { label, hint: "", longest: LONGEST_TEXT.max(value.chars().count()), width: f32::INFINITY }
        .show(ui, value);
}

/// A row for each.
pub fn numbers<const N: usize>(ui: &mut Ui, rows: [(String, &mut Dec); N]) {
    for (label, value) in rows {
        widgets::split(ui, |ui| note(ui, &label), |ui| fields::number(ui, &label, value));
    }
}

/// Likewise for whole numbers.
pub fn counts<const N: usize>(ui: &mut Ui, rows: [(String, &mut u32); N]) {
    for (label, value) in rows {
        widgets::split(ui, |ui| note(ui, &label), |ui| fields::count(ui, &label, value, ANY_COUNT));
    }
}

/// A number that counts only once it is ticked.
pub fn optional_count(ui: &mut Ui, label: &str, value: &mut Option<u32>) {
    let mut is_set = value.is_some();
    let mut number = value.unwrap_or_default();
    let field = tr!("{field}: value", field = label);
    widgets::split(
        ui,
        |ui| ui.checkbox(&mut is_set, label),
        |ui| ui.add_enabled_ui(value.is_some(), |ui| fields::count(ui, &field, &mut number, ANY_COUNT)),
    );
    *value = is_set.then_some(number);
}

/// A list of all the entries of one kind, by name.
pub fn entry<T: Kind>(ui: &mut Ui, label: &str, chosen: &mut Id<T>, content: &Content) {
    pick(ui, label, chosen, by_name(content), |&id| content.name(id).to_owned());
}

fn by_name<T: Kind>(content: &Content) -> Vec<Id<T>> {
    let mut ids: Vec<Id<T>> = T::table(content).ids().collect();
    ids.sort_by_key(|&id| content.name(id));
    ids
}

/// Rows that can be removed, under `heading`, and a list that adds one of `options` with the value `first`.
fn keyed<K: Copy + PartialEq, V: Clone>(
    ui: &mut Ui,
    heading: &str,
    (rows, first): (&mut Vec<(K, V)>, V),
    options: impl IntoIterator<Item = K>,
    name: impl Fn(K) -> String,
    field: impl Fn(&mut Ui, &str, &mut V),
) {
    section(ui, heading);
    rows.retain_mut(|(key, value)| {
        let (label, mut is_kept) = (format!("{heading}: {}", name(*key)), true);
        let controls = |ui: &mut Ui| {
            is_kept = !widgets::tool(ui, "×", &tr!("Remove {entry}", entry = label), true);
            field(ui, &label, value);
        };
        widgets::split(ui, |ui| note(ui, name(*key)), controls);
        is_kept
    });
    let mut added = None;
    let unused = options.into_iter().filter(|option| rows.iter().all(|(key, _)| key != option)).map(Some);
    pick(ui, &tr!("Add to {list}", list = heading), &mut added, unused, |key| key.map_or_else(|| tr!("Add…"), &name));
    rows.extend(added.map(|key| (key, first)));
}

/// Entries of one kind, each with a number such as a chance.
pub fn amounts<T: Kind>(ui: &mut Ui, heading: &str, values: &mut Map<Id<T>, Dec>, first: Dec, content: &Content) {
    let mut rows = values.as_slice().to_vec();
    keyed(ui, heading, (&mut rows, first), by_name(content), |id| content.name(id).to_owned(), fields::number);
    *values = rows.into_iter().collect();
}

/// Entries of one kind, each with a weight.
pub fn weights<T: Kind>(ui: &mut Ui, heading: &str, values: &mut Map<Id<T>, u32>, content: &Content) {
    let mut rows = values.as_slice().to_vec();
    let field = |ui: &mut Ui, label: &str, weight: &mut u32| fields::count(ui, label, weight, ANY_COUNT);
    keyed(ui, heading, (&mut rows, 20), by_name(content), |id| content.name(id).to_owned(), field);
    *values = rows.into_iter().collect();
}

/// Entries of one kind, in order.
pub fn list<T: Kind>(ui: &mut Ui, heading: &str, ids: &mut Vec<Id<T>>, content: &Content) {
    let mut rows: Vec<_> = ids.iter().map(|&id| (id, ())).collect();
    keyed(ui, heading, (&mut rows, ()), by_name(content), |id| content.name(id).to_owned(), |_, _, ()| {});
    *ids = rows.into_iter().map(|(id, ())| id).collect();
}

/// Stats, each with an amount.
pub fn stats(ui: &mut Ui, heading: &str, values: &mut Map<Stat, Dec>) {
    let mut rows = values.as_slice().to_vec();
    let is_share = |stat: Stat| Stat::SCALED.iter().any(|(_, percent)| *percent == stat);
    let name = |stat: Stat| words::stat_name(stat) + if is_share(stat) { " %" } else { "" };
    keyed(ui, heading, (&mut rows, Dec::ONE), Stat::iter(), name, fields::number);
    *values = rows.into_iter().collect();
}

/// Elements, with how far they are from making up a whole.
pub fn shares(ui: &mut Ui, elements: &mut ByElement, content: &Content) {
    let sum: Dec = elements.values().copied().sum();
    amounts(
        ui,
        &trc!("of elements in a hit", "Shares"),
        elements,
        (Dec::HUNDRED - sum).max(Dec::from(10_u32)),
        content,
    );
    if !elements.is_empty() {
        let colour = if sum == Dec::HUNDRED { GOOD } else { BAD };
        ui.label(RichText::new(tr!("They add up to {sum} of 100.", sum)).color(colour));
    }
}

/// What a source comes to, with opposite elements and creature types counted.
pub fn effective(ui: &mut Ui, source: &ByElement, content: &Content) {
    section(ui, &tr!("Effective resistances"));
    for element in content.elements.ids() {
        let value = resistance::against(element, [source].into_iter(), content);
        if !value.is_zero() {
            widgets::fact(ui, content.name(element), mob_card::resistance_text(value));
        }
    }
}

/// One source's own.
pub fn resistances(ui: &mut Ui, resist: &mut ByElement, content: &Content) {
    amounts(ui, &tr!("Resistances"), resist, Dec::from(25_u32), content);
}

/// Its stats, resistances and triggers.
pub fn bonus(ui: &mut Ui, bonus: &mut Bonus, content: &Content) {
    stats(ui, &tr!("Stats"), &mut bonus.stats);
    resistances(ui, &mut bonus.resist, content);
    super::triggers::show(ui, &mut bonus.triggers, content);
}
