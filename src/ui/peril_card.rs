//! What perils would pay where the hero is, and which pay best.

use egui::{RichText, Ui};

use super::forecast_card::{marked, working};
use super::forecaster::Forecast;
use super::theme::{BAD, GOOD, TEXT};
use super::view::View;
use super::widgets;
use crate::analysis::{FarmingPlace, Sampled, Yield};
use crate::sim::Command;
use crate::sim::combat::PerilLevels;
use crate::words;

/// Whether other perils would do better than those that are set.
pub enum Suggested {
    Working,
    Nothing,
    Better(Sampled),
}

fn hour_text(hour: &Yield, view: &View) -> String {
    tr!(
        "{xp} XP an hour, losing {percent} of fights",
        xp = view.number(hour.xp.mean as u64),
        percent = words::percent(hour.share_lost)
    )
}

/// An hour here under `levels`, coloured by how it compares with one as things are.
pub fn price(ui: &mut Ui, view: &View, lead: &str, levels: PerilLevels) {
    let (forecaster, place) = (&view.shell.forecaster, FarmingPlace::of(view.sim));
    let is_in_sight = ui.clip_rect().expand(60.0).contains(ui.cursor().min);
    let hours =
        is_in_sight.then(|| forecaster.hourly(place, None).zip(forecaster.under_perils(place, levels))).flatten();
    let text = match hours {
        None => RichText::new(working()).weak(),
        Some((_, then)) if then.value.is_driven_back => {
            marked(trc!("after a choice of perils", "{choice}: too hard for now.", choice = lead), BAD, then.is_current)
        }
        Some((Forecast { value: now, .. }, Forecast { value: then, is_current })) => {
            let colour = match then.xp.differs_from(now.xp) {
                false => TEXT,
                true if then.xp.mean > now.xp.mean => GOOD,
                true => BAD,
            };
            marked(format!("{lead}: {}.", hour_text(&then, view)), colour, is_current)
        }
    };
    ui.add(egui::Label::new(text.size(13.0)).wrap());
}

/// Only a gain that is beyond luck, and true of the hero as they are, is suggested.
pub fn suggested(view: &View) -> Suggested {
    let (forecaster, place) = (&view.shell.forecaster, FarmingPlace::of(view.sim));
    match forecaster.hourly(place, None).zip(forecaster.best_perils(place)) {
        Some((now, best)) if now.is_current && best.is_current => {
            if best.value.hour.is_surely_better_than(&now.value) {
                Suggested::Better(best.value)
            } else {
                Suggested::Nothing
            }
        }
        _ => Suggested::Working,
    }
}

/// With a button that sets them.
pub fn suggest(ui: &mut Ui, view: &View, Sampled { levels, hour }: &Sampled) {
    let text = tr!(
        "Suggested perils: {perils}. That is {hourly_yield}.",
        perils = words::perils(levels, view.content),
        hourly_yield = hour_text(hour, view)
    );
    let command = Command::SetPerils(FarmingPlace::of(view.sim).area(), levels.clone());
    widgets::split(
        ui,
        |ui| ui.add(egui::Label::new(RichText::new(text).size(13.5).color(GOOD)).wrap()),
        |ui| view.button(ui, trc!("perils", "Set them"), true, command),
    );
}
