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
use crate::words::percent;

const WORKING: &str = "Working it out…";

/// `text` in `colour`, or marked as no longer true.
pub fn marked(text: String, colour: Color32, is_current: bool) -> RichText {
    if is_current { RichText::new(text).color(colour) } else { RichText::new(format!("Was: {text}")).color(MUTED) }
}

fn chance(Forecast { value: odds, is_current }: Forecast<Odds>, verb: &str) -> RichText {
    let colour = match odds.win_rate() {
        0.7.. => GOOD,
        0.3.. => GOLD,
        _ => BAD,
    };
    let text = format!("{} to {verb}, ± {}", percent(odds.win_rate()), percent(odds.uncertainty().max(0.01)));
    marked(text, colour, is_current)
}

/// Names the build that `encounter` is fought with, if there is more than one that it could be.
fn build_for(encounter: &Encounter, view: &View) -> Option<String> {
    match view.profile.loadouts.bound_to(encounter) {
        Some(loadout) => Some(format!("with the loadout “{}”", loadout.name)),
        None => view.sheet.build.loadout.as_ref().map(|_| "with your everyday gear".to_owned()),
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
            note(ui, build_for(encounter, view).map(|build| format!("Fought {build}.")).unwrap_or_default());
            let Some(forecast) = view.shell.forecaster.odds(encounter, None) else { return note(ui, WORKING) };
            ui.label(chance(forecast, "win"));
            let odds = forecast.value;
            if odds.wins > 0 {
                let left = percent(odds.winning_margin());
                note(ui, format!("A win takes {:.0} s and leaves you {left} health.", odds.mean_seconds()));
            }
            if odds.wins < odds.fights {
                note(ui, format!("A loss leaves the boss {} health.", percent(odds.losing_margin())));
            }
        });
    });
    mob_card::hints(ui, view, boss.mob);
}

/// The chance to clear the dungeon that waits in `zone`, from its first room to its last. Gives whether it is known.
pub fn dungeon_odds(ui: &mut Ui, view: &View, zone: Id<Zone>) -> bool {
    let forecast = view.shell.forecaster.dungeon_odds(zone);
    ui.label(forecast.map_or(RichText::new(WORKING).weak(), |forecast| chance(forecast, "clear all of it")));
    forecast.is_some()
}

/// Where descents from `stratum` would end, by the player's ranking. It is worked out only once it is in sight.
pub fn depth(ui: &mut Ui, view: &View, stratum: Id<Stratum>) {
    let is_in_sight = ui.clip_rect().contains(ui.cursor().min);
    let text = match is_in_sight.then(|| view.shell.forecaster.depth(stratum)).flatten() {
        Some(Forecast { value: Spread { lowest, median, highest, count }, is_current }) => {
            let spread = if lowest == highest {
                format!("all {count} tries")
            } else {
                format!("{lowest} to {highest} in {count} tries")
            };
            marked(format!("You would fall on about floor {median} ({spread})"), TEXT, is_current)
        }
        None => RichText::new(WORKING).weak(),
    };
    ui.add(egui::Label::new(text.size(13.0)).wrap());
}

/// What an hour of farming in a place would yield. It is worked out only once it is scrolled into sight.
pub fn hourly(ui: &mut Ui, view: &View, place: FarmingPlace) {
    let is_in_sight = ui.clip_rect().expand(60.0).contains(ui.cursor().min);
    let Some(Forecast { value, is_current }) = is_in_sight.then(|| view.shell.forecaster.hourly(place, None)).flatten()
    else {
        ui.weak(WORKING);
        return;
    };
    let [xp, drops, losses] = [value.xp, value.drops, value.deaths].map(|rate| view.number(rate.mean as u64));
    ui.label(if value.is_driven_back {
        let has_perils = !view.profile.perils.in_force(place.area(), view.content).is_empty();
        let fate = if has_perils { "the perils here would be lifted" } else { "you would be driven back" };
        marked(format!("Too hard for now: {fate}."), BAD, is_current)
    } else {
        marked(format!("Each hour of farming: {xp} XP, {drops} drops, {losses} losses"), TEXT, is_current)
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
    let text = forecasts.map_or(RichText::new(WORKING).weak(), |(old, new)| {
        let (before, after) = (figure(old.value), figure(new.value));
        let (from, to) = (write(before.mean), write(after.mean));
        let is_current = old.is_current && new.is_current;
        if from == to || !after.differs_from(before) {
            marked(format!("about {from} either way"), TEXT, is_current)
        } else {
            marked(format!("{from} → {to}"), if after.mean > before.mean { GOOD } else { BAD }, is_current)
        }
    });
    widgets::fact(ui, RichText::new(subject).size(13.0).weak(), text.size(13.0));
}

/// The chance to beat the next boss, before and after `change` to the build in use.
pub fn effect_on_boss(ui: &mut Ui, view: &View, change: Change) {
    let encounter = bosses::next_boss(view);
    let boss = encounter.boss().map_or("the boss", |boss| view.content.name(boss.mob));
    let bound = view.profile.loadouts.bound_to(&encounter).map(|loadout| &loadout.name);
    if let Some(build) = build_for(&encounter, view).filter(|_| bound != view.sheet.build.loadout.as_ref()) {
        return note(ui, format!("{boss} is fought {build}, and not with this build."));
    }
    let forecaster = &view.shell.forecaster;
    let odds = forecaster.odds(&encounter, None).zip(forecaster.odds(&encounter, Some(change)));
    shift(ui, &format!("To beat {boss}"), odds, Odds::chance, percent);
}

/// What `change` would do to the next boss fight and to farming here.
pub fn effect_of(ui: &mut Ui, view: &View, change: Change) {
    effect_on_boss(ui, view, change);
    let place = FarmingPlace::of(view.sim);
    let forecaster = &view.shell.forecaster;
    let yields = forecaster.hourly(place, None).zip(forecaster.hourly(place, Some(change)));
    shift(ui, "XP an hour here", yields, |hour: Yield| hour.xp, |xp| view.number(xp as u64));
    shift(ui, "Drops an hour here", yields, |hour: Yield| hour.drops, |drops| view.number(drops as u64));
}
