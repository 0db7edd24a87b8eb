//! Time away as a story: what is new, what came of each step, and what holds the hero up now.

use egui::{Color32, RichText, Ui};

use super::theme::{ARCANE, BAD, GOLD, MUTED, TEXT};
use super::view::View;
use super::widgets::{self, edged_card, note, section};
use super::{advice_card, bosses, goal, replay};
use crate::session::AwaySummary;
use crate::sim::Command;
use crate::sim::orders::{Ending, Task};
use crate::sim::story::{Milestone, Obstacle, Wall};
use crate::words;

/// Room for "12 h 59 min".
const TIME_WIDTH: f32 = 74.0;

/// With what to try. Draws nothing if the hero is getting on.
pub fn held_up(ui: &mut Ui, view: &View) {
    let now_ms = view.sim.now_ms();
    let is_long = |wall: &Wall| now_ms >= wall.since_ms + Wall::SHORTEST_MS;
    let Some(Wall { obstacle, since_ms }) = view.profile.chronicle.wall.filter(is_long) else { return };
    edged_card(ui, GOLD, |ui| {
        let (what, duration) = (words::obstacle(obstacle, view.content), words::duration(now_ms - since_ms));
        let text = tr!("Held up for {duration} by {obstacle}.", duration, obstacle = what);
        ui.add(egui::Label::new(RichText::new(text).color(GOLD)).wrap());
        match obstacle {
            Obstacle::Boss(boss) => {
                advice_card::advice(ui, view, &bosses::next_boss(view));
                replay::button(ui, view, &tr!("Watch the last loss"), view.profile.replays.losses.get(&boss));
            }
            Obstacle::NewBoss(_) => {
                view.button(ui, tr!("Call the boss"), view.profile.leaves_boss(view.content), Command::CallNewBoss);
            }
            Obstacle::Gate(_) => note(ui, goal::way_to_prestige(view)),
        }
    });
}

/// A line for each kind of discovery, and one for achievements.
pub fn news(ui: &mut Ui, view: &View, summary: &AwaySummary) {
    let mut lines = words::discoveries(summary.discoveries.iter().copied(), view.content);
    let achievements = summary.achievements.iter().map(|&id| view.content.name(id).to_owned());
    lines.extend(
        (!summary.achievements.is_empty())
            .then(|| tr!("Achievements: {achievements}", achievements = words::listed(achievements))),
    );
    if !lines.is_empty() {
        section(ui, &trc!("heading over discoveries", "New"));
    }
    for line in lines {
        ui.add(egui::Label::new(RichText::new(line).size(13.5)).wrap());
    }
}

fn colour_of(milestone: &Milestone) -> Color32 {
    match milestone {
        // Every run ends at one.
        Milestone::WallLeft(Wall { obstacle: Obstacle::Gate(_), .. }) => MUTED,
        Milestone::StepBegan(..) | Milestone::Prestige { .. } | Milestone::Generation(_) => ARCANE,
        Milestone::StepEnded(Ending::PassedOver(_) | Ending::Stuck) | Milestone::Remedy(_) | Milestone::WallLeft(_) => {
            BAD
        }
        Milestone::FirstWin(_)
        | Milestone::Challenge(_)
        | Milestone::PlanRanOut
        | Milestone::Descent { is_record: true, .. } => GOLD,
        Milestone::StepEnded(_)
        | Milestone::Reached(_)
        | Milestone::Relic(_)
        | Milestone::RelicRaised(..)
        | Milestone::Descent { .. } => TEXT,
        Milestone::Bought(_) => MUTED,
    }
}

fn entry(ui: &mut Ui, view: &View, after_ms: u64, at_ms: u64, milestone: &Milestone) {
    let colour = colour_of(milestone);
    let text = words::milestone(milestone, at_ms, view.content);
    if matches!(milestone, Milestone::StepBegan(..)) {
        ui.add(egui::Label::new(widgets::title(text, 13.5).color(colour)).wrap());
        return;
    }
    ui.horizontal_top(|ui| {
        ui.allocate_ui(egui::vec2(TIME_WIDTH, 0.0), |ui| {
            ui.set_min_width(TIME_WIDTH);
            ui.label(RichText::new(words::duration(after_ms)).size(12.5).weak());
        });
        ui.vertical(|ui| {
            ui.add(egui::Label::new(RichText::new(text).size(13.0).color(colour)).wrap());
            if let Milestone::FirstWin(boss) = milestone {
                replay::button(ui, view, &trc!("a replay", "Watch"), view.profile.replays.wins.get(boss));
            }
        });
    });
}

/// Each entry with how long after the player left it came.
pub fn by_step(ui: &mut Ui, view: &View, summary: &AwaySummary) {
    let left_ms = summary.departure.game_ms;
    if summary.story.iter().all(|(at_ms, _)| *at_ms <= left_ms) {
        return;
    }
    section(ui, &tr!("How it went"));
    if let Some(forgotten_ms) = summary.forgotten_ms {
        note(
            ui,
            tr!(
                "Some of the first {duration} is too long ago to tell.",
                duration = words::duration(forgotten_ms - left_ms)
            ),
        );
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 16.0;
        let mut is_in_jump = false;
        for (at_ms, milestone) in &summary.story {
            // A jump that is made has nothing to tell: the next line shows where it led.
            let was_in_jump = std::mem::replace(
                &mut is_in_jump,
                matches!(milestone, Milestone::StepBegan(_, step) if matches!(step.task, Task::Repeat(_))),
            );
            if !(is_in_jump || (was_in_jump && *milestone == Milestone::StepEnded(Ending::Done))) {
                entry(ui, view, at_ms.saturating_sub(left_ms), *at_ms, milestone);
            }
        }
    });
}
