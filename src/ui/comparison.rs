//! How the hero would differ with another build.

use egui::{RichText, Ui};
use strum::IntoEnumIterator;

use super::theme::{BAD, GOOD, TEXT};
use super::view::View;
use super::widgets::{self, note};
use crate::content::defs::Stat;
use crate::decimal::{Dec, dec};
use crate::language::with_decimal_mark;
use crate::rules::resistance;
use crate::sim::hero::Sheet;
use crate::words;

/// One thing that differs.
struct Row {
    name: String,
    values: [String; 2],
    /// `None` if it is neither better nor worse.
    is_better: Option<bool>,
}

fn seconds_per_attack(sheet: &Sheet) -> Dec {
    Dec::from(sheet.attack_wait_ms()) / dec(1000)
}

fn rows(view: &View, sheets: [&Sheet; 2]) -> Vec<Row> {
    let content = view.content;
    let mut rows = Vec::new();
    let mut numbers = |name: String, more_is_better, value: &dyn Fn(&Sheet) -> Dec, write: &dyn Fn(Dec) -> String| {
        let [before, after] = sheets.map(value);
        let is_better = Some((after > before) == more_is_better);
        rows.push(Row { name, values: [write(before), write(after)], is_better });
    };
    let plain = |value| words::decimal(value, view.settings.numbers);
    for stat in Stat::iter().filter(|stat| Stat::SCALED.iter().all(|(_, percent)| percent != stat)) {
        let write = |value| words::stat_amount(stat, value, view.settings.numbers).trim_start_matches('+').to_owned();
        numbers(words::stat_name(stat), stat != Stat::Miss, &|sheet| sheet.stats[stat], &write);
    }
    let time = |seconds: Dec| tr!("{seconds} s", seconds = with_decimal_mark(&format!("{seconds:.2}")));
    numbers(tr!("Time for each attack"), false, &seconds_per_attack, &time);
    let per_second = |sheet: &Sheet| sheet.stats[Stat::Damage] / seconds_per_attack(sheet);
    numbers(tr!("Damage a second, before defence"), true, &per_second, &plain);
    for (id, element) in content.elements.iter() {
        let resisted = |sheet: &Sheet| resistance::against(id, sheet.resistances.0.iter(), content);
        numbers(tr!("{element} resistance", element = element.name), true, &resisted, &words::signed_percent);
        let affinity = |sheet: &Sheet| sheet.attack.affinity.get(&id).copied().unwrap_or_default();
        numbers(tr!("{element} damage", element = element.name), true, &affinity, &words::signed_percent);
    }
    let mut texts = |name: String, write: &dyn Fn(&Sheet) -> String| {
        rows.push(Row { name, values: sheets.map(write), is_better: None });
    };
    texts(trc!("way of fighting", "Style"), &|sheet| words::style_name(sheet.build.style));
    texts(trc!("before a list of elements", "Strikes with"), &|sheet| words::shares(&sheet.attack.elements, content));
    texts(tr!("Abilities"), &|sheet| words::ability_names(&sheet.abilities, content));
    for &owner in sheets.iter().flat_map(|sheet| &sheet.behaviours) {
        let has = |sheet: &Sheet| {
            if sheet.behaviours.contains(&owner) {
                trc!("whether a build has an effect", "acts")
            } else {
                trc!("whether a build has an effect", "no")
            }
        };
        let is_better = Some(sheets[1].behaviours.contains(&owner));
        rows.push(Row { name: words::owner(owner, content), values: sheets.map(has), is_better });
    }
    rows.retain(|row| row.values[0] != row.values[1]);
    rows
}

/// A line for each thing that `after` has otherwise than the build in use.
pub fn show(ui: &mut Ui, view: &View, after: &Sheet) {
    let rows = rows(view, [view.sheet, after]);
    if rows.is_empty() {
        note(ui, tr!("None of your stats would change."));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for Row { name, values: [before, after], is_better } in rows {
            let shift = RichText::new(format!("{before} → {after}")).size(13.5);
            match is_better {
                Some(is_better) => {
                    widgets::fact(ui, RichText::new(name).size(13.5), shift.color(if is_better { GOOD } else { BAD }))
                }
                None => ui.label(RichText::new(format!("{name}: {before} → {after}")).size(13.5).color(TEXT)),
            };
        }
    });
}
