//! Forecasts on show: the odds against a boss or a dungeon, the yield of a place, and what a change would do.

use egui::{Color32, RichText, Ui};

use super::art::Sprite;
use super::forecaster::Forecast;
use super::theme::{BAD, GOLD, GOOD, MUTED, TEXT};
use super::view::View;
use super::widgets::{self, note};
use super::{bosses, mob_card};
use crate::analysis::{Change, Estimate, FarmingPlace, Odds, Spread, Yield};
use crate::content::Id;
use crate::content::defs::{Stratum, Zone};
use crate::sim::combat::Encounter;
use crate::words::{fixed, percent};

/// What stands in for a forecast that is not ready.
pub fn working() -> String {
    tr!("Working it out…")
}

/// `text` in `colour`, or marked as no longer true.
pub fn marked(text: String, colour: Color32, is_current: bool) -> RichText {
    if is_current {
        RichText::new(text).color(colour)
    } else {
        RichText::new(trc!("an outdated forecast", "Was: {forecast}", forecast = text)).color(MUTED)
    }
}

/// `write` is given the chance and its margin of error.
fn chance(Forecast { value: odds, is_current }: Forecast<Odds>, write: fn(String, String) -> String) -> RichText {
    let colour = match odds.win_rate() {
        0.7.. => GOOD,
        0.3.. => GOLD,
        _ => BAD,
    };
    let text = write(percent(odds.win_rate()), percent(odds.uncertainty().max(0.01)));
    marked(text, colour, is_current)
}

/// Names the build that `encounter` is fought with, if there is more than one that it could be.
fn fought_with(encounter: &Encounter, view: &View) -> Option<String> {
    match view.profile.loadouts.bound_to(encounter) {
        Some(loadout) => Some(tr!("Fought with the loadout “{loadout}”.", loadout = loadout.name)),
        None => view.sheet.build.loadout.as_ref().map(|_| tr!("Fought with your everyday gear.")),
    }
}

/// The boss's portrait, the chance to beat it, and its hint.
pub fn boss_odds(ui: &mut Ui, view: &View, encounter: &Encounter) {
    let Some(boss) = encounter.boss() else { return };
    let mob = &view.content.mobs[boss.mob];
    ui.horizontal_top(|ui| {
        view.gallery.show(ui, &Sprite::of_look(&mob.look), 64.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(widgets::title(&mob.name, 14.5));
            note(ui, fought_with(encounter, view).unwrap_or_default());
            let Some(forecast) = view.shell.forecaster.odds(encounter, None) else { return note(ui, working()) };
            ui.label(chance(forecast, |chance, margin| tr!("{chance} to win, ± {margin}", chance, margin)));
            let odds = forecast.value;
            if odds.wins > 0 {
                let (seconds, percent) = (fixed(odds.mean_seconds(), 0), percent(odds.winning_margin()));
                note(ui, tr!("A win takes {seconds} s and leaves you {percent} health.", seconds, percent));
            }
            if odds.wins < odds.fights {
                note(ui, tr!("A loss leaves the boss {percent} health.", percent = percent(odds.losing_margin())));
            }
        });
    });
    mob_card::hints(ui, view, boss.mob);
}

/// The chance to clear the dungeon that waits in `zone`, from its first room to its last. Gives whether it is known.
pub fn dungeon_odds(ui: &mut Ui, view: &View, zone: Id<Zone>) -> bool {
    let forecast = view.shell.forecaster.dungeon_odds(zone);
    let write =
        |chance: String, margin: String| trc!("a dungeon", "{chance} to clear all of it, ± {margin}", chance, margin);
    ui.label(forecast.map_or(RichText::new(working()).weak(), |forecast| chance(forecast, write)));
    forecast.is_some()
}

/// Where descents from `stratum` would end, by the player's ranking. It is worked out only once it is in sight.
pub fn depth(ui: &mut Ui, view: &View, stratum: Id<Stratum>) {
    let is_in_sight = ui.clip_rect().contains(ui.cursor().min);
    let text = match is_in_sight.then(|| view.shell.forecaster.depth(stratum)).flatten() {
        Some(Forecast { value: Spread { lowest, median, highest, count }, is_current }) => {
            let text = if lowest == highest {
                trn!(
                    count,
                    "You would fall on about floor {median} (all {count} try)",
                    "You would fall on about floor {median} (all {count} tries)",
                    median
                )
            } else {
                trn!(
                    count,
                    "You would fall on about floor {median} ({lowest} to {highest} in {count} try)",
                    "You would fall on about floor {median} ({lowest} to {highest} in {count} tries)",
                    median,
                    lowest,
                    highest
                )
            };
            marked(text, TEXT, is_current)
        }
        None => RichText::new(working()).weak(),
    };
    ui.add(egui::Label::new(text.size(13.0)).wrap());
}

/// What an hour of farming in a place would yield. It is worked out only once it is scrolled into sight.
pub fn hourly(ui: &mut Ui, view: &View, place: FarmingPlace) {
    let is_in_sight = ui.clip_rect().expand(60.0).contains(ui.cursor().min);
    let Some(Forecast { value, is_current }) = is_in_sight.then(|| view.shell.forecaster.hourly(place, None)).flatten()
    else {
        ui.weak(working());
        return;
    };
    let [xp, drops, losses] = [value.xp, value.drops, value.deaths].map(|rate| rate.mean as u64);
    ui.label(if value.is_driven_back {
        let has_perils = !view.profile.perils.in_force(place.area(), view.content).is_empty();
        let text = if has_perils {
            tr!("Too hard for now: the perils here would be lifted.")
        } else {
            tr!("Too hard for now: you would be driven back.")
        };
        marked(text, BAD, is_current)
    } else {
        let text = tr!(
            "Each hour of farming: {xp} XP, {drops}, {losses}",
            xp = view.number(xp),
            drops = trn!(drops, "{shown} drop", "{shown} drops", shown = view.number(drops)),
            losses = trn!(losses, "{shown} loss", "{shown} losses", shown = view.number(losses))
        );
        marked(text, TEXT, is_current)
    });
}

/// One figure before and after a change. A difference that may be luck is not shown as one.
fn shift<T: Copy>(
    ui: &mut Ui,
    subject: &str,
    forecasts: Option<(Forecast<T>, Forecast<T>)>,
    figure: impl Fn(T) -> Estimate,
    write: impl Fn(f64) -> String,
) {
    let text = forecasts.map_or(RichText::new(working()).weak(), |(old, new)| {
        let (before, after) = (figure(old.value), figure(new.value));
        let (from, to) = (write(before.mean), write(after.mean));
        let is_current = old.is_current && new.is_current;
        if from == to || !after.differs_from(before) {
            marked(trc!("with a change or without it", "about {figure} either way", figure = from), TEXT, is_current)
        } else {
            marked(format!("{from} → {to}"), if after.mean > before.mean { GOOD } else { BAD }, is_current)
        }
    });
    widgets::fact(ui, RichText::new(subject).size(13.0).weak(), text.size(13.0));
}

/// The chance to beat the next boss, before and after `change` to the build in use.
pub fn effect_on_boss(ui: &mut Ui, view: &View, change: Change) {
    let encounter = bosses::next_boss(view);
    let boss = encounter
        .boss()
        .map_or_else(|| trc!("in place of its name", "the boss"), |boss| view.content.name(boss.mob).to_owned());
    let bound = view.profile.loadouts.bound_to(&encounter).map(|loadout| &loadout.name);
    if bound != view.sheet.build.loadout.as_ref() {
        let text = match bound {
            Some(loadout) => {
                tr!("{boss} is fought with the loadout “{loadout}”, and not with this build.", boss, loadout)
            }
            None => tr!("{boss} is fought with your everyday gear, and not with this build.", boss),
        };
        return note(ui, text);
    }
    let forecaster = &view.shell.forecaster;
    let odds = forecaster.odds(&encounter, None).zip(forecaster.odds(&encounter, Some(change)));
    shift(ui, &trc!("before a chance", "To beat {boss}", boss), odds, Odds::chance, percent);
}

/// What `change` would do to the next boss fight and to farming here.
pub fn effect_of(ui: &mut Ui, view: &View, change: Change) {
    effect_on_boss(ui, view, change);
    let place = FarmingPlace::of(view.sim);
    let forecaster = &view.shell.forecaster;
    let yields = forecaster.hourly(place, None).zip(forecaster.hourly(place, Some(change)));
    shift(ui, &tr!("XP an hour here"), yields, |hour: Yield| hour.xp, |xp| view.number(xp as u64));
    shift(ui, &tr!("Drops an hour here"), yields, |hour: Yield| hour.drops, |drops| view.number(drops as u64));
}
