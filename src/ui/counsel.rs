//! Forecasts put into words: the odds, the yield, why a fight was lost and what to try.

use egui::{RichText, Ui};

use super::art::Sprite;
use super::theme::{BAD, GOLD, GOOD, TEXT};
use super::view::View;
use super::widgets::{self, note};
use super::{dossier, items};
use crate::analysis::{Change, Haunt};
use crate::sim::combat::Encounter;
use crate::sim::dungeon;
use crate::sim::progression::{Loss, Spot};
use crate::words::{self, percent};

const WORKING: &str = "Working it out…";

/// The boss that bars the road, even while the hero has fallen back from it.
pub fn next_boss(view: &View) -> Encounter {
    let campaign = &view.profile.campaign;
    campaign.retreat.map_or(campaign.spot, |retreat| retreat.from).boss(view.content, campaign.cycle)
}

/// In the order of the road, each zone's dungeon boss after its own.
pub fn known_bosses(view: &View) -> Vec<Encounter> {
    let content = view.content;
    let profile = view.profile;
    let cycle = view.profile.campaign.cycle;
    let is_met = |encounter: &Encounter| encounter.boss().is_some_and(|boss| profile.records.has_met(boss.mob));
    let mut known = Vec::new();
    for spot in Spot::all(content) {
        let boss = spot.boss(content, cycle);
        if profile.is_open(spot, content) || is_met(&boss) {
            known.push(boss);
        }
        if spot.is_last_of_zone(content)
            && let Some(boss) = dungeon::boss_of(content, spot.zone, cycle)
            && (is_met(&boss) || profile.dungeons.open(content).any(|zone| zone == spot.zone))
        {
            known.push(boss);
        }
    }
    known
}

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
    dossier::hint(ui, mob);
}

/// What an hour in a place would yield. It is worked out only once it is scrolled into sight.
pub fn hourly(ui: &mut Ui, view: &View, haunt: Haunt) {
    let is_in_sight = ui.clip_rect().expand(60.0).contains(ui.cursor().min);
    let Some(hourly) = is_in_sight.then(|| view.shell.forecaster.hourly(haunt, None)).flatten() else {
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
    let encounter = next_boss(view);
    let forecaster = &view.shell.forecaster;
    let odds = forecaster.odds(&encounter, None).zip(forecaster.odds(&encounter, Some(change)));
    let boss = encounter.boss().map_or("the boss", |boss| view.content.name(boss.mob));
    let win_rates = odds.map(|(before, after)| [before.win_rate(), after.win_rate()]);
    shift(ui, &format!("To beat {boss}"), win_rates, percent);
}

/// What `change` would do to the next boss fight and to farming here.
pub fn effect_of(ui: &mut Ui, view: &View, change: Change) {
    effect_on_boss(ui, view, change);
    let haunt = Haunt::of(view.sim);
    let forecaster = &view.shell.forecaster;
    let yields = forecaster.hourly(haunt, None).zip(forecaster.hourly(haunt, Some(change)));
    let xp = yields.map(|(before, after)| [before.xp as f64, after.xp as f64]);
    let drops = yields.map(|(before, after)| [before.drops as f64, after.drops as f64]);
    shift(ui, "XP an hour here", xp, |xp| view.number(xp as u64));
    shift(ui, "Drops an hour here", drops, |drops| view.number(drops as u64));
}

/// `None` if the item has gone since the advice was worked out.
fn change_text(change: Change, view: &View) -> Option<String> {
    Some(match change {
        Change::Style(style) => format!("Fight with {style:?}"),
        Change::Wear(uid) => format!("Wear {}", items::name(view.profile.inventory.get(uid)?, view)),
        Change::Slot(index, ability) => {
            let replaced =
                view.sheet.abilities.get(index).map(|old| format!(" in place of {}", view.content.name(old.ability)));
            format!("Use {}{}", view.content.name(ability), replaced.unwrap_or_default())
        }
    })
}

/// The one change that helps most against `encounter`, with a button that makes it.
pub fn advice(ui: &mut Ui, view: &View, encounter: &Encounter) {
    let Some(found) = view.shell.forecaster.advice(encounter) else {
        return note(ui, "Looking through what you own…");
    };
    let Some((advice, text)) = found.and_then(|advice| Some((advice, change_text(advice.change, view)?))) else {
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
    widgets::split(ui, |ui| ui.add(label), |ui| view.button(ui, "Do it", true, advice.change.command(view.sim)));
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
