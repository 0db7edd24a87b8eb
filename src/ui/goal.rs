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
        return "You can take a prestige now.".to_owned();
    }
    let time = time_to_prestige(view).map_or(String::new(), |time| format!(": {time} away at this pace"));
    format!("A prestige needs level {}{time}.", view.profile.legacy.prestige_level(view.content))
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
        let tally =
            format!("{slain} of {} slain{}", relic.kills, time.map_or(String::new(), |time| format!(", {time} to go")));
        return Goal {
            text: format!("Hunt {} for {}", content.name(relic.from), relic.name),
            progress: (slain, relic.kills),
            tally,
        };
    }
    let mobs = families.values().flat_map(|family| &family.mobs);
    let slain = mobs.clone().filter(|&&mob| profile.records.slain_count(mob) > 0).count() as u32;
    let all = mobs.count() as u32;
    Goal {
        text: "Hunting for drops: no relic is left to earn this way".to_owned(),
        progress: (slain, all),
        tally: format!("{slain} of {all} kinds slain"),
    }
}

fn descend(view: &View, descent: &Descent) -> Goal {
    let guarded = descent.floor.next_multiple_of(FLOORS_PER_GUARDIAN);
    let guardians = view.content.floor(guarded).map(|floor| words::guardians(floor, view.content)).unwrap_or_default();
    let tally = match descent.boons_owed {
        0 if !descent.doors.is_empty() => format!("At the doors to floor {}", descent.floor),
        0 => format!("Fight {} of {} on this floor", descent.fights_won + 1, descent.fights(view.content)),
        owed => format!("{} to choose first", words::counted(owed, "boon", "boons")),
    };
    let progress = ((descent.floor - 1) % FLOORS_PER_GUARDIAN, FLOORS_PER_GUARDIAN);
    Goal { text: format!("Defeat {guardians}, on floor {guarded}"), progress, tally }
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
        let text = if run.has_key { "Defeat the dungeon's boss" } else { "Find the key" }.to_owned();
        return Goal { text, progress: (cleared, rooms), tally: format!("{cleared} of {rooms} rooms") };
    }
    if let Some(ground) = profile.campaign.hunting {
        return hunt(view, ground);
    }
    if let Some(retreat) = campaign.retreat {
        let needed = content.rules().campaign.kills_to_return;
        let text = format!("Regroup, then return to {}", retreat.from.subzone(content).name);
        return Goal {
            text,
            progress: (needed.saturating_sub(retreat.kills_left), needed),
            tally: format!("{} to go", words::counted(retreat.kills_left, "kill", "kills")),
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
        _ if view.sim.fight().is_with_road_boss() => "The boss is here".to_owned(),
        0 if campaign.farming || profile.leaves_boss(content) => "The boss waits for your call".to_owned(),
        0 if is_held_back => "Caution waits for a fair chance".to_owned(),
        0 => "The boss is next".to_owned(),
        left => format!("{} to the boss", words::counted(left, "kill", "kills")),
    };
    let text = match gated.map(|place| &content.zones[place.zone]) {
        None if is_held_back => format!("Grow stronger before facing {} again", content.name(boss)),
        None => format!("Defeat {}", content.name(boss)),
        Some(zone) if profile.can_prestige(content) => {
            format!("Take a prestige: {} opens at rank {}", zone.name, zone.rank)
        }
        Some(zone) => {
            let level = profile.legacy.prestige_level(content);
            let time = time_to_prestige(view).map_or(String::new(), |time| format!(" ({time})"));
            format!("Reach level {level}{time} and prestige: {} opens at rank {}", zone.name, zone.rank)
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
        _ if let Some(floor) = floor => format!("Floor {} · {}", floor.number, words::strata(floor, content)),
        (Some(run), _) => words::dungeon_name(run.zone, content).to_owned(),
        (None, place @ FarmingPlace::Subzone(subzone)) if content.zones[subzone.zone].cycle_growth.is_some() => {
            format!("{} · cycle {}", words::place_name(place, content), profile.campaign.cycle)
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
                    view.button(ui, "Choose doors myself", true, Command::WaitAtDoors);
                }
            } else if profile.campaign.hunting.is_some() {
                view.button(ui, "Back to the road", true, Command::Travel(profile.campaign.place));
            } else if profile.leaves_boss(view.content) && profile.campaign.is_boss_due(view.content) {
                view.button(ui, "Call the boss", true, Command::CallNewBoss);
            } else if profile.dungeons.current.is_none() && profile.shows(Panel::Map, view.content) {
                let checkbox = ui.checkbox(&mut calls_bosses, "Call bosses");
                if widgets::hint_text(checkbox, "Switch it off to stay here and farm.").changed() {
                    view.order(Command::CallBosses(calls_bosses));
                }
            }
        },
    );
    if let Some(step) = profile.orders.step().filter(|_| profile.orders.stint.is_some()) {
        let waits = profile.deep.descent.is_some() && !matches!(step.task, Task::Descend(_));
        let step = format!(
            "{}{}: {}",
            profile.orders.at + 1,
            if waits { ", after this descent" } else { "" },
            words::step(step, view.content)
        );
        let text = format!("{} Step {step}", icon::SCROLL);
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
