//! Why a fight was lost, and what to try.

use egui::Ui;

use super::forecaster::Forecast;
use super::theme::{ARCANE, GOOD};
use super::view::View;
use super::widgets::{self, note};
use super::{forecast_card, items, relic_card};
use crate::analysis::{Advice, Change, Gain, Odds};
use crate::sim::combat::Encounter;
use crate::sim::hero::Sheet;
use crate::sim::records::Loss;
use crate::words::{self, percent};

/// `None` if the item has gone since the advice was worked out. `sheet` is the one for the fight.
fn change_text(change: Change, sheet: &Sheet, view: &View) -> Option<String> {
    let text = match change {
        Change::Style(style) => trc!("advice", "Fight with {style}", style = words::style_name(style)),
        Change::Wear(uid) => {
            trc!("advice", "Wear {item}", item = items::full_name(view.profile.inventory.get(uid)?, view))
        }
        Change::Slot(index, ability) => {
            let ability = view.content.name(ability);
            match sheet.abilities.get(index).map(|old| view.content.name(old.ability)) {
                Some(old) => trc!("advice", "Use {ability} in place of {old}", ability, old),
                None => trc!("advice", "Use {ability}", ability),
            }
        }
        Change::Relic(index, relic) => {
            let item = view.content.name(relic);
            match sheet.build.relics.get(index).map(|&(old, _)| view.content.name(old)) {
                Some(old) => trc!("advice", "Wear {item} in place of {old}", item, old),
                None => trc!("advice", "Wear {item}", item),
            }
        }
    };
    Some(match (&sheet.build.loadout, &view.sheet.build.loadout) {
        (Some(loadout), _) => tr!("{advice}, in the loadout “{loadout}”", advice = text, loadout),
        (None, Some(_)) => tr!("{advice}, in your everyday build", advice = text),
        (None, None) => text,
    })
}

fn gain_text(Advice { gain, before, after, .. }: Advice) -> String {
    let shares = |share: fn(&Odds) -> f64| (percent(share(&before)), percent(share(&after)));
    match gain {
        Gain::Wins => {
            let (before, after) = shares(Odds::win_rate);
            trc!("what advice gains", "wins rise from {before} to {after}", before, after)
        }
        Gain::Safer => {
            let (before, after) = shares(Odds::winning_margin);
            trc!("what advice gains", "you win with {after} health left, not {before}", before, after)
        }
        Gain::Closer => {
            let (before, after) = shares(Odds::losing_margin);
            trc!("what advice gains", "the enemy is left with {after} health, not {before}", before, after)
        }
    }
}

/// The one change that helps most against `encounter`, and the relic that would if the hero had it.
pub fn advice(ui: &mut Ui, view: &View, encounter: &Encounter) {
    best_change(ui, view, encounter);
    relic_to_get(ui, view, encounter);
}

fn relic_to_get(ui: &mut Ui, view: &View, encounter: &Encounter) {
    let Some(Forecast { value: Some(advice), is_current }) = view.shell.forecaster.relic_to_get(encounter) else {
        return;
    };
    let Change::Relic(_, id) = advice.change else { return };
    let relic = &view.content.relics[id];
    let text = tr!(
        "With the relic {relic}, {gain}. It takes {kills}.",
        relic = relic.name,
        gain = gain_text(advice),
        kills = words::relic_source(relic, view.content)
    );
    let sentence = |ui: &mut Ui| {
        let label = ui.add(egui::Label::new(forecast_card::marked(text, ARCANE, is_current).size(13.5)).wrap());
        widgets::explain_text(label, ui, |ui| relic_card::describe(ui, view, id));
    };
    widgets::split(ui, sentence, |ui| ui.allocate_ui(egui::vec2(110.0, 0.0), |ui| relic_card::errand(ui, view, id)));
}

/// With a button that makes it.
fn best_change(ui: &mut Ui, view: &View, encounter: &Encounter) {
    let looking = || tr!("Looking through what you own…");
    let Some(Forecast { value, is_current }) = view.shell.forecaster.advice(encounter) else {
        return note(ui, looking());
    };
    let Some(advice) = value else {
        return note(
            ui,
            if is_current {
                tr!("No single change to what you own is sure to do better. Levels and new gear will.")
            } else {
                looking()
            },
        );
    };
    let Some(change) = change_text(advice.change, &view.sim.sheet_for(encounter), view) else {
        return note(ui, tr!("The item that would have helped has been salvaged."));
    };
    let text = forecast_card::marked(format!("{change}: {}.", gain_text(advice)), GOOD, is_current);
    let sentence = |ui: &mut Ui| {
        let label = ui.add(egui::Label::new(text.size(13.5)).wrap());
        if let Change::Wear(uid) = advice.change
            && let Some(item) = view.profile.inventory.get(uid)
        {
            widgets::explain_text(label, ui, |ui| items::describe(ui, view, item));
        } else if let Change::Relic(_, relic) = advice.change {
            widgets::explain_text(label, ui, |ui| relic_card::describe(ui, view, relic));
        }
    };
    widgets::split(ui, sentence, |ui| {
        if ui.add_enabled(is_current, egui::Button::new(tr!("Do it"))).clicked() {
            view.order(advice.change.command_for(encounter, view.sim));
        }
    });
}

/// A sentence on what dealt the most damage, or that time ran out.
pub fn cause_of(loss: &Loss, view: &View) -> String {
    if loss.timed_out {
        return tr!("Time ran out: you need more damage.");
    }
    let (by_source, by_element) = (&loss.taken.by_source, &loss.taken.by_element);
    let Some(((source, from_source), (element, from_element))) = by_source.largest().zip(by_element.largest()) else {
        return String::new();
    };
    let share = |amount: u64, total: u64| percent(amount as f64 / total.max(1) as f64);
    tr!(
        "{source} dealt {source_percent} of the damage, and {element_percent} was {element}.",
        source = words::source(source, view.content),
        source_percent = share(from_source, by_source.total()),
        element_percent = share(from_element, by_element.total()),
        element = view.content.name(element)
    )
}
