//! Where the hero is, and the one thing to do next.

use egui::{RichText, Ui};

use super::theme::{ARCANE, GOLD};
use super::view::View;
use super::{icon, relic_card, widgets};
use crate::analysis::{FarmingPlace, Yield};
use crate::content::defs::{Ground, Panel};
use crate::content::{FLOORS_PER_GUARDIAN, Id};
use crate::rules::hero::xp_to_next;
use crate::sim::deep::Descent;
use crate::sim::orders::Task;
use crate::sim::{Command, HOUR_MS};
use crate::words;

struct Goal {
    text: String,
    /// What is done, out of what is needed.
    progress: (u32, u32),
    tally: String,
}

/// About how long the hero would need, at the pace that a forecast gives for this place. `None` until that is known.
fn time_for(view: &View, work: impl Fn(&Yield) -> f64) -> Option<String> {
    let hour = view.shell.forecaster.hourly(FarmingPlace::of(view.sim), None).filter(|hour| hour.is_current)?.value;
    let hours = work(&hour);
    (hours.is_finite() && !hour.is_driven_back).then(|| words::roughly((hours * HOUR_MS as f64) as u64))
}

fn time_to_prestige(view: &View) -> Option<String> {
    let (profile, rules) = (view.profile, &view.content.rules().hero);
    let levels = profile.hero.level..profile.legacy.prestige_level(view.content).min(rules.max_level);
    let xp: f64 = levels.map(|level| xp_to_next(rules, level) as f64).sum();
    time_for(view, |hour| (xp - profile.experience.0 as f64).max(0.0) / hour.xp.mean)
}

/// A sentence on what the next prestige needs.
pub fn way_to_prestige(view: &View) -> String {
    if view.profile.can_prestige(view.content) {
        return tr!("You can take a prestige now.");
    }
    let level = view.profile.legacy.prestige_level(view.content);
    match time_to_prestige(view) {
        Some(duration) => tr!("A prestige needs level {level}: {duration} away at this pace.", level, duration),
        None => tr!("A prestige needs level {level}.", level),
    }
}

fn hunt(view: &View, ground: Id<Ground>) -> Goal {
    let (profile, content) = (view.profile, view.content);
    let families = &content.grounds[ground].families;
    let quarry = profile.campaign.quarry.filter(|&leader| content.grounds[ground].family_of(leader).is_some());
    let lacked = relic_card::found_in(view, |source| source.ground == Some(ground))
        .filter(|(id, relic)| !profile.relics.0.contains_key(id) && quarry.is_none_or(|leader| leader == relic.from));
    if let Some((_, relic)) = lacked.max_by_key(|(_, relic)| profile.records.slain_count(relic.from)) {
        let slain = profile.records.slain_count(relic.from).min(relic.kills.into()) as u32;
        let share =
            content.rules().campaign.leader_chance.percent().to_f64() / quarry.map_or(families.len(), |_| 1) as f64;
        let time = time_for(view, |hour| f64::from(relic.kills - slain) / (hour.fights.mean * share));
        let tally = match time {
            Some(duration) => tr!("{slain} of {needed} slain, {duration} to go", slain, needed = relic.kills, duration),
            None => tr!("{slain} of {needed} slain", slain, needed = relic.kills),
        };
        return Goal {
            text: trc!("goal", "Hunt {mob} for {relic}", mob = content.name(relic.from), relic = relic.name),
            progress: (slain, relic.kills),
            tally,
        };
    }
    let mobs = families.values().flat_map(|family| &family.mobs);
    let slain = mobs.clone().filter(|&&mob| profile.records.slain_count(mob) > 0).count() as u32;
    let all = mobs.count() as u32;
    Goal {
        text: tr!("Hunting for drops: no relic is left to earn this way"),
        progress: (slain, all),
        tally: trn!(all, "{slain} of {count} kind slain", "{slain} of {count} kinds slain", slain),
    }
}

fn descend(view: &View, descent: &Descent) -> Goal {
    let guarded = descent.floor.next_multiple_of(FLOORS_PER_GUARDIAN);
    let guardians = view.content.floor(guarded).map(|floor| words::guardians(floor, view.content)).unwrap_or_default();
    let tally = match descent.boons_owed {
        0 if !descent.doors.is_empty() => tr!("At the doors to floor {floor}", floor = descent.floor),
        0 => tr!(
            "Fight {number} of {total} on this floor",
            number = descent.fights_won + 1,
            total = descent.fights(view.content)
        ),
        owed => trn!(owed, "{count} boon to choose first", "{count} boons to choose first"),
    };
    let progress = ((descent.floor - 1) % FLOORS_PER_GUARDIAN, FLOORS_PER_GUARDIAN);
    Goal { text: trc!("goal", "Defeat {guardians}, on floor {floor}", guardians, floor = guarded), progress, tally }
}

fn next(view: &View) -> Goal {
    let content = view.content;
    let profile = view.profile;
    let campaign = view.profile.campaign;
    if let Some(descent) = &profile.deep.descent {
        return descend(view, descent);
    }
    if let Some(run) = &profile.dungeons.current {
        let cleared = run.layout.0.iter().filter(|room| room.cleared).count() as u32;
        let rooms = run.layout.0.len() as u32;
        let text = if run.has_key { trc!("goal", "Defeat the dungeon's boss") } else { trc!("goal", "Find the key") };
        let tally = trn!(rooms, "{cleared} of {count} room", "{cleared} of {count} rooms", cleared);
        return Goal { text, progress: (cleared, rooms), tally };
    }
    if let Some(ground) = profile.campaign.hunting {
        return hunt(view, ground);
    }
    if let Some(retreat) = campaign.retreat {
        let needed = content.rules().campaign.kills_to_return;
        let text = trc!("goal", "Regroup, then return to {place}", place = retreat.from.subzone(content).name);
        return Goal {
            text,
            progress: (needed.saturating_sub(retreat.kills_left), needed),
            tally: trn!(retreat.kills_left, "{count} kill to go", "{count} kills to go"),
        };
    }
    let boss = campaign.place.subzone(content).boss;
    let gated = campaign
        .place
        .next(content)
        .filter(|_| profile.way_on(campaign.place, content).is_none() && profile.records.slain_count(boss) > 0);
    let is_held_back = campaign.is_held_back(view.sheet);
    let needed = campaign.kills_needed(content);
    let tally = match needed.saturating_sub(campaign.kills) {
        _ if view.sim.fight().is_with_road_boss() => tr!("The boss is here"),
        0 if campaign.farming || profile.leaves_boss(content) => tr!("The boss waits for your call"),
        0 if is_held_back => tr!("Caution waits for a fair chance"),
        0 => tr!("The boss is next"),
        left => trn!(left, "{count} kill to the boss", "{count} kills to the boss"),
    };
    let text = match gated.map(|place| &content.zones[place.zone]) {
        None if is_held_back => trc!("goal", "Grow stronger before facing {boss} again", boss = content.name(boss)),
        None => trc!("goal", "Defeat {boss}", boss = content.name(boss)),
        Some(zone) if profile.can_prestige(content) => {
            trc!("goal", "Take a prestige: {zone} opens at rank {rank}", zone = zone.name, rank = zone.rank)
        }
        Some(zone) => {
            let (level, rank, zone) = (profile.legacy.prestige_level(content), zone.rank, &zone.name);
            match time_to_prestige(view) {
                Some(duration) => trc!(
                    "goal",
                    "Reach level {level} ({duration}) and prestige: {zone} opens at rank {rank}",
                    level,
                    duration,
                    zone,
                    rank
                ),
                None => {
                    trc!("goal", "Reach level {level} and prestige: {zone} opens at rank {rank}", level, zone, rank)
                }
            }
        }
    };
    Goal { text, progress: (campaign.kills, needed), tally }
}

/// The name of the place where the hero is.
pub fn whereabouts(view: &View) -> String {
    let content = view.content;
    let profile = view.profile;
    let floor = profile.deep.descent.as_ref().and_then(|descent| content.floor(descent.floor));
    let place = match (&profile.dungeons.current, FarmingPlace::of(view.sim)) {
        _ if let Some(floor) = floor => {
            tr!("Floor {floor} · {strata}", floor = floor.number, strata = words::strata(floor, content))
        }
        (Some(run), _) => words::dungeon_name(run.zone, content),
        (None, place @ FarmingPlace::Subzone(subzone)) if content.zones[subzone.zone].cycle_growth.is_some() => {
            tr!("{place} · cycle {cycle}", place = words::place_name(place, content), cycle = profile.campaign.cycle)
        }
        (None, place @ FarmingPlace::Subzone(subzone)) => {
            format!("{} · {}", content.name(subzone.zone), words::place_name(place, content))
        }
        (None, place) => words::place_name(place, content),
    };
    profile
        .challenges
        .under_way(content)
        .map_or(place.clone(), |challenge| format!("{place} ({})", content.name(challenge)))
}

/// The next goal and how far it has got, on one line.
pub fn in_words(view: &View) -> String {
    let Goal { text, tally, .. } = next(view);
    format!("{text} · {tally}")
}

/// The name of the place, then the next goal with a bar of its progress.
pub fn show(ui: &mut Ui, view: &View) {
    let goal = next(view);
    let profile = view.profile;
    widgets::split(
        ui,
        |ui| widgets::line(ui, widgets::title(whereabouts(view), 15.0)),
        |ui| {
            let mut calls_bosses = !profile.campaign.farming;
            if let Some(descent) = &profile.deep.descent {
                if !descent.is_watched {
                    view.button(ui, tr!("Choose doors myself"), true, Command::WaitAtDoors);
                }
            } else if profile.campaign.hunting.is_some() {
                view.button(ui, tr!("Back to the road"), true, Command::Travel(profile.campaign.place));
            } else if profile.leaves_boss(view.content) && profile.campaign.is_boss_due(view.content) {
                view.button(ui, tr!("Call the boss"), true, Command::CallNewBoss);
            } else if profile.dungeons.current.is_none() && profile.shows(Panel::Map, view.content) {
                let checkbox = ui.checkbox(&mut calls_bosses, tr!("Call bosses"));
                if widgets::hint_text(checkbox, &tr!("Switch it off to stay here and farm.")).changed() {
                    view.order(Command::CallBosses(calls_bosses));
                }
            }
        },
    );
    if let Some(step) = profile.orders.step().filter(|_| profile.orders.stint.is_some()) {
        let waits = profile.deep.descent.is_some() && !matches!(step.task, Task::Descend(_));
        let (number, step) = (profile.orders.at + 1, words::step(step, view.content));
        let step = if waits {
            tr!("Step {number}, after this descent: {step}", number, step)
        } else {
            tr!("Step {number}: {step}", number, step)
        };
        let text = format!("{} {step}", icon::SCROLL);
        widgets::line(ui, RichText::new(text).size(13.0).color(ARCANE));
    }
    let text = RichText::new(format!("{} {}", icon::FLAG_PENNANT, goal.text)).color(GOLD);
    let bar = |ui: &mut Ui| widgets::bar(ui, goal.progress.0.into(), goal.progress.1.into(), &goal.tally);
    if ui.available_width() < 700.0 {
        ui.label(text);
        bar(ui);
        return;
    }
    widgets::split(
        ui,
        |ui| widgets::line(ui, text),
        |ui| ui.allocate_ui(egui::vec2((ui.available_width() * 0.4).max(150.0), 17.0), bar),
    );
}
