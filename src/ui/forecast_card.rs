//! Forecasts on show: the odds against a boss, the yield of a place, and what a change would do.

use egui::{RichText, Ui};

use super::art::Sprite;
use super::theme::{BAD, GOLD, GOOD, TEXT};
use super::view::View;
use super::widgets::{self, note};
use super::{bosses, mob_card};
use crate::analysis::{Change, FarmingPlace};
use crate::sim::combat::Encounter;
use crate::words::percent;

const WORKING: &str = "Working it out…";

/// The boss's portrait, the chance to beat it, and its hint.
pub fn boss_odds(ui: &mut Ui, view: &View, encounter: &Encounter) {
    let Some(mob) = encounter.boss().map(|boss| &view.content.mobs[boss.mob]) else { return };
    ui.horizontal_top(|ui| {
        view.gallery.show(ui, &Sprite::of_look(&mob.look), 64.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(widgets::title(&mob.name, 14.5));
            let Some(odds) = view.shell.forecaster.odds(encounter, None) else { return note(ui, WORKING) };
            let colour = if odds.win_rate() >= 0.7 {
                GOOD
            } else if odds.win_rate() >= 0.3 {
                GOLD
            } else {
                BAD
            };
            let chance = format!("{} to win, ± {}", percent(odds.win_rate()), percent(odds.uncertainty().max(0.01)));
            ui.label(RichText::new(chance).color(colour));
            if odds.wins > 0 {
                note(
                    ui,
                    format!(
                        "A win takes {:.0} s and leaves you {} health.",
                        odds.mean_seconds(),
                        percent(odds.winning_margin())
                    ),
                );
            }
            if odds.wins < odds.fights {
                note(ui, format!("A loss leaves the boss {} health.", percent(odds.losing_margin())));
            }
        });
    });
    mob_card::hint(ui, mob);
}

/// What an hour in a place would yield. It is worked out only once it is scrolled into sight.
pub fn hourly(ui: &mut Ui, view: &View, place: FarmingPlace) {
    let is_in_sight = ui.clip_rect().expand(60.0).contains(ui.cursor().min);
    let Some(hourly) = is_in_sight.then(|| view.shell.forecaster.hourly(place, None)).flatten() else {
        ui.weak(WORKING);
        return;
    };
    if hourly.is_driven_back {
        ui.label(RichText::new("Too hard for now: you would be driven back.").color(BAD));
    } else {
        ui.label(format!(
            "Each hour: {} XP, {} drops, {} losses",
            view.number(hourly.xp),
            view.number(hourly.drops),
            view.number(hourly.deaths)
        ));
    }
}

fn shift(ui: &mut Ui, subject: &str, values: Option<[f64; 2]>, write: impl Fn(f64) -> String) {
    let text = values.map_or(RichText::new(WORKING).weak(), |[before, after]| {
        let colour = if write(before) == write(after) {
            TEXT
        } else if after > before {
            GOOD
        } else {
            BAD
        };
        RichText::new(format!("{} → {}", write(before), write(after))).color(colour)
    });
    widgets::fact(ui, RichText::new(subject).size(13.0).weak(), text.size(13.0));
}

/// The chance to beat the next boss, before and after `change`.
pub fn effect_on_boss(ui: &mut Ui, view: &View, change: Change) {
    let encounter = bosses::next_boss(view);
    let forecaster = &view.shell.forecaster;
    let odds = forecaster.odds(&encounter, None).zip(forecaster.odds(&encounter, Some(change)));
    let boss = encounter.boss().map_or("the boss", |boss| view.content.name(boss.mob));
    let win_rates = odds.map(|(before, after)| [before.win_rate(), after.win_rate()]);
    shift(ui, &format!("To beat {boss}"), win_rates, percent);
}

/// What `change` would do to the next boss fight and to farming here.
pub fn effect_of(ui: &mut Ui, view: &View, change: Change) {
    effect_on_boss(ui, view, change);
    let place = FarmingPlace::of(view.sim);
    let forecaster = &view.shell.forecaster;
    let yields = forecaster.hourly(place, None).zip(forecaster.hourly(place, Some(change)));
    let xp = yields.map(|(before, after)| [before.xp as f64, after.xp as f64]);
    let drops = yields.map(|(before, after)| [before.drops as f64, after.drops as f64]);
    shift(ui, "XP an hour here", xp, |xp| view.number(xp as u64));
    shift(ui, "Drops an hour here", drops, |drops| view.number(drops as u64));
}
