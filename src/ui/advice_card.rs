//! Why a fight was lost, and what to try.

use egui::{RichText, Ui};

use super::items;
use super::theme::GOOD;
use super::view::View;
use super::widgets::{self, note};
use crate::analysis::Change;
use crate::sim::combat::Encounter;
use crate::sim::records::Loss;
use crate::words::{self, percent};

/// `None` if the item has gone since the advice was worked out.
fn change_text(change: Change, encounter: &Encounter, view: &View) -> Option<String> {
    let sheet = view.sim.sheet_for(encounter);
    let text = match change {
        Change::Style(style) => format!("Fight with {style:?}"),
        Change::Wear(uid) => format!("Wear {}", items::name(view.profile.inventory.get(uid)?, view)),
        Change::Slot(index, ability) => {
            let replaced =
                sheet.abilities.get(index).map(|old| format!(" in place of {}", view.content.name(old.ability)));
            format!("Use {}{}", view.content.name(ability), replaced.unwrap_or_default())
        }
    };
    let owner = sheet.build.loadout.map(|name| format!(", in the loadout “{name}”"));
    Some(text + &owner.unwrap_or_default())
}

/// The one change that helps most against `encounter`, with a button that makes it.
pub fn advice(ui: &mut Ui, view: &View, encounter: &Encounter) {
    let Some(found) = view.shell.forecaster.advice(encounter) else {
        return note(ui, "Looking through what you own…");
    };
    let Some((advice, text)) = found.and_then(|advice| Some((advice, change_text(advice.change, encounter, view)?)))
    else {
        return note(ui, "No single change to what you own does much better. Levels and new gear will.");
    };
    let (before, after) = (advice.before, advice.after);
    let gain = match after.win_rate() - before.win_rate() {
        0.02.. => format!("wins rise from {} to {}", percent(before.win_rate()), percent(after.win_rate())),
        _ if after.win_rate() > 0.5 => format!(
            "you win with {} health left, not {}",
            percent(after.winning_margin()),
            percent(before.winning_margin())
        ),
        _ => format!(
            "the enemy is left with {} health, not {}",
            percent(after.losing_margin()),
            percent(before.losing_margin())
        ),
    };
    let label = egui::Label::new(RichText::new(format!("{text}: {gain}.")).size(13.5).color(GOOD)).wrap();
    widgets::split(
        ui,
        |ui| ui.add(label),
        |ui| view.button(ui, "Do it", true, advice.change.command_for(encounter, view.sim)),
    );
}

/// A sentence on what dealt the most damage, or that time ran out.
pub fn cause_of(loss: &Loss, view: &View) -> String {
    if loss.timed_out {
        return "Time ran out: you need more damage.".to_owned();
    }
    let (by_source, by_element) = (&loss.taken.by_source, &loss.taken.by_element);
    let Some(((source, from_source), (element, from_element))) = by_source.largest().zip(by_element.largest()) else {
        return String::new();
    };
    let share = |amount: u64, total: u64| percent(amount as f64 / total.max(1) as f64);
    let source = words::source(source, view.content);
    let element = view.content.name(element);
    format!(
        "{source} dealt {} of the damage, and {} was {element}.",
        share(from_source, by_source.total()),
        share(from_element, by_element.total())
    )
}
