//! Where the hero is, and the one thing to do next.

use egui::{RichText, Ui};

use super::theme::GOLD;
use super::view::View;
use super::{icon, widgets};
use crate::analysis::Haunt;
use crate::content::defs::Panel;
use crate::sim::Command;
use crate::sim::combat::Stage;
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
    let campaign = &view.profile.campaign;
    if let Some(delve) = &profile.dungeons.current {
        let cleared = delve.layout.0.iter().filter(|room| room.cleared).count() as u32;
        let rooms = delve.layout.0.len() as u32;
        let text = if delve.has_key { "Defeat the dungeon's boss" } else { "Find the key" }.to_owned();
        return Goal { text, progress: (cleared, rooms), tally: format!("{cleared} of {rooms} rooms") };
    }
    if let Some(ground) = profile.hunting {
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
    let boss = campaign.spot.subzone(content).boss;
    let gated = campaign
        .spot
        .next(content)
        .filter(|_| profile.way_on(campaign.spot, content).is_none() && profile.records.slain_count(boss) > 0);
    if let Some(zone) = gated.map(|spot| &content.zones[spot.zone]) {
        return levels(
            format!("Prestige: {} opens at rank {}", zone.name, zone.rank),
            view,
            profile.prestige_level(content),
        );
    }
    if let Some(level) = profile.waits_for_level(view.sheet, content) {
        return levels(format!("Grow stronger before facing {}", content.name(boss)), view, level);
    }
    let needed = campaign.kills_needed(content);
    let fight = view.sim.fight();
    let tally = match needed.saturating_sub(campaign.kills) {
        _ if fight.stage == Stage::Fighting && fight.encounter.boss().is_some() => "The boss is here".to_owned(),
        0 if campaign.farming => "The boss waits for your call".to_owned(),
        0 => "The boss is next".to_owned(),
        left => format!("{} to the boss", words::counted(left, "kill", "kills")),
    };
    Goal { text: format!("Defeat {}", content.name(boss)), progress: (campaign.kills, needed), tally }
}

fn whereabouts(view: &View) -> String {
    let content = view.content;
    let profile = view.profile;
    let place = match (&profile.dungeons.current, Haunt::of(view.sim)) {
        (Some(delve), _) => words::dungeon_name(delve.zone, content).to_owned(),
        (None, haunt @ Haunt::Subzone(spot)) if content.zones[spot.zone].cycle_growth.is_some() => {
            format!("{} · cycle {}", words::place_name(haunt, content), profile.campaign.cycle)
        }
        (None, haunt @ Haunt::Subzone(spot)) => {
            format!("{} · {}", content.name(spot.zone), words::place_name(haunt, content))
        }
        (None, haunt) => words::place_name(haunt, content),
    };
    profile.run.challenge.map_or(place.clone(), |challenge| format!("{place} ({})", content.name(challenge)))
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
            if profile.hunting.is_some() {
                view.button(ui, "Back to the road", true, Command::Travel(profile.campaign.spot));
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
    if widgets::is_narrow(ui) {
        widgets::line(ui, text);
        bar(ui);
        return;
    }
    widgets::split(
        ui,
        |ui| widgets::line(ui, text),
        |ui| ui.allocate_ui(egui::vec2((ui.available_width() * 0.4).max(150.0), 17.0), bar),
    );
}
