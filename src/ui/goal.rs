//! Where the hero is, and the one thing to do next.

use egui::{RichText, Ui};

use super::theme::GOLD;
use super::view::View;
use super::{icon, relic_card, widgets};
use crate::analysis::FarmingPlace;
use crate::content::defs::Panel;
use crate::sim::Command;
use crate::words;

struct Goal {
    text: String,
    /// What is done, out of what is needed.
    progress: (u32, u32),
    tally: String,
}

fn levels(text: String, view: &View, needed: u32) -> Goal {
    let level = view.profile.hero.level;
    Goal { text, progress: (level, needed), tally: format!("Level {level} of {needed}") }
}

fn next(view: &View) -> Goal {
    let content = view.content;
    let profile = view.profile;
    let campaign = view.profile.campaign;
    if let Some(run) = &profile.dungeons.current {
        let cleared = run.layout.0.iter().filter(|room| room.cleared).count() as u32;
        let rooms = run.layout.0.len() as u32;
        let text = if run.has_key { "Defeat the dungeon's boss" } else { "Find the key" }.to_owned();
        return Goal { text, progress: (cleared, rooms), tally: format!("{cleared} of {rooms} rooms") };
    }
    if let Some(ground) = profile.campaign.hunting {
        let lacked = relic_card::found_in(view, |source| source.ground == Some(ground))
            .filter(|(id, _)| !profile.relics.0.contains_key(id));
        if let Some((_, relic)) = lacked.max_by_key(|(_, relic)| profile.records.slain_count(relic.from)) {
            let slain = profile.records.slain_count(relic.from).min(relic.kills.into()) as u32;
            let text = format!("Hunt {} for {}", content.name(relic.from), relic.name);
            return Goal { text, progress: (slain, relic.kills), tally: format!("{slain} of {} slain", relic.kills) };
        }
        let mobs = content.grounds[ground].families.values().flat_map(|family| &family.mobs);
        let slain = mobs.clone().filter(|&&mob| profile.records.slain_count(mob) > 0).count() as u32;
        let all = mobs.count() as u32;
        return Goal {
            text: "Hunt the leaders for their treasures".to_owned(),
            progress: (slain, all),
            tally: format!("{slain} of {all} kinds slain"),
        };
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
    if let Some(level) = profile.waits_for_level(view.sheet, content) {
        return levels(format!("Grow stronger before facing {}", content.name(boss)), view, level);
    }
    let needed = campaign.kills_needed(content);
    let tally = match needed.saturating_sub(campaign.kills) {
        _ if view.sim.fight().is_with_road_boss() => "The boss is here".to_owned(),
        0 if campaign.farming => "The boss waits for your call".to_owned(),
        0 => "The boss is next".to_owned(),
        left => format!("{} to the boss", words::counted(left, "kill", "kills")),
    };
    let text = match gated.map(|place| &content.zones[place.zone]) {
        None => format!("Defeat {}", content.name(boss)),
        Some(zone) if profile.can_prestige(content) => {
            format!("Take a prestige: {} opens at rank {}", zone.name, zone.rank)
        }
        Some(zone) => {
            let level = profile.legacy.prestige_level(content);
            format!("Reach level {level} and prestige: {} opens at rank {}", zone.name, zone.rank)
        }
    };
    Goal { text, progress: (campaign.kills, needed), tally }
}

fn whereabouts(view: &View) -> String {
    let content = view.content;
    let profile = view.profile;
    let place = match (&profile.dungeons.current, FarmingPlace::of(view.sim)) {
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

/// The name of the place, then the next goal with a bar of its progress.
pub fn show(ui: &mut Ui, view: &View) {
    let goal = next(view);
    let profile = view.profile;
    widgets::split(
        ui,
        |ui| widgets::line(ui, widgets::title(whereabouts(view), 15.0)),
        |ui| {
            let mut calls_bosses = !profile.campaign.farming;
            if profile.campaign.hunting.is_some() {
                view.button(ui, "Back to the road", true, Command::Travel(profile.campaign.place));
            } else if profile.dungeons.current.is_none() && profile.shows(Panel::Map, view.content) {
                let checkbox = ui.checkbox(&mut calls_bosses, "Call bosses");
                if checkbox.on_hover_text("Switch it off to stay here and farm.").changed() {
                    view.order(Command::CallBosses(calls_bosses));
                }
            }
        },
    );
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
