//! Time away: its progress, and then what came of it.

use bevy::prelude::*;
use egui::{RichText, Ui};

use super::Screen;
use crate::session::{AwaySummary, LONGEST_AWAY_MS, PlayRequest};
use crate::sim::DAY_MS;
use crate::ui::frame::{DrawStep, DrawUi, Root};
use crate::ui::intents::Intent;
use crate::ui::theme::{BAD, GOLD};
use crate::ui::view::{View, Viewer};
use crate::ui::widgets::{self, card, fact, note, section};
use crate::ui::{dialogs, items, plan_card, story};
use crate::words;

/// Takes the whole window while missed time is played.
fn draw_progress(mut root: ResMut<Root>, viewer: Viewer) {
    let Some((done_ms, total_ms)) = viewer.game.catching_up() else { return };
    let view = viewer.view();
    super::waiting::page(&mut root, 420.0, |ui| {
        view.gallery.show(ui, &view.hero_sprite(), 110.0);
        ui.heading(tr!("Playing your time away"));
        let [done, total] = [done_ms, total_ms].map(words::duration);
        widgets::bar(ui, done_ms, total_ms, &trc!("lengths of time", "{done} of {total}", done, total));
        let (level, kills) = (view.profile.hero.level, view.profile.records.kills);
        ui.label(trn!(
            kills,
            "Level {level} · {shown} kill",
            "Level {level} · {shown} kills",
            level,
            shown = view.number(kills)
        ));
        note(ui, tr!("Every fight is played out. You can close the game now and lose nothing."));
    });
}

fn draw_summary(root: Res<Root>, viewer: Viewer) {
    let view = viewer.view();
    if viewer.game.summary.as_ref().is_some_and(|away| summary(&root, &view, away)) {
        view.shell.intend(Intent::Play(PlayRequest::CloseSummary));
    }
}

/// Gives whether it has been read.
fn summary(ui: &Ui, view: &View, summary: &AwaySummary) -> bool {
    dialogs::ending_in(ui, "away", 480.0, widgets::primary(tr!("Continue")), |ui| {
        ui.label(widgets::title(tr!("Welcome back"), 24.0).color(GOLD));
        let duration = words::duration(summary.played_ms);
        ui.label(tr!("{hero} fought on for {duration}.", hero = view.profile.hero.name, duration));
        if summary.departure.forfeited_ms > 0 {
            let text = trn!(
                LONGEST_AWAY_MS / DAY_MS,
                "Time away counts for up to {count} day, so {duration} was not played.",
                "Time away counts for up to {count} days, so {duration} was not played.",
                duration = words::duration(summary.departure.forfeited_ms)
            );
            ui.label(RichText::new(text).color(BAD));
        }
        card(ui, |ui| {
            if summary.prestiges > 0 {
                let rank = summary.departure.rank;
                fact(ui, tr!("Prestige"), format!("{rank} → {}", rank + summary.prestiges));
                fact(ui, tr!("Echoes earned"), view.number(summary.echoes));
            }
            fact(ui, trc!("of the hero", "Level"), format!("{} → {}", summary.departure.level, summary.level));
            if summary.deepest_floor > summary.departure.records.deepest_floor {
                fact(
                    ui,
                    tr!("Deepest floor cleared"),
                    format!("{} → {}", summary.departure.records.deepest_floor, summary.deepest_floor),
                );
            }
        });
        story::held_up(ui, view);
        plan_card::offer(ui, view);
        story::news(ui, view, summary);
        story::by_step(ui, view, summary);
        section(ui, &trc!("heading over totals", "In all"));
        card(ui, |ui| {
            let counts = [
                (tr!("Levels gained"), summary.levels),
                (tr!("Kills"), summary.kills),
                (tr!("Bosses beaten"), summary.bosses),
                (tr!("Dungeons cleared"), summary.dungeons),
                (tr!("Dungeons given up for later ones"), summary.dungeons_displaced),
                (tr!("Descents"), summary.descents),
                (tr!("Items found"), summary.items),
                (tr!("Fights lost"), summary.deaths),
            ];
            for (name, count) in counts {
                if count > 0 {
                    fact(ui, name, view.number(count));
                }
            }
            for &challenge in &summary.challenges {
                fact(ui, tr!("Challenge completed"), RichText::new(view.content.name(challenge)).color(GOLD));
            }

            if summary.perils_lifted > 0 {
                note(ui, tr!("Your perils were lifted, after too many losses in a row."));
            }
            if let Some((mob, count)) = summary.nemesis {
                let (mob, losses) = (view.content.name(mob), view.number(count));
                note(ui, tr!("Most losses were to {mob}: {losses}.", mob, losses));
            }
        });
        let finds: Vec<_> = summary
            .best_finds
            .iter()
            .filter(|item| view.content.items.contains(item.base) && view.content.rarities.contains(item.rarity))
            .collect();
        if !finds.is_empty() {
            section(ui, &tr!("Best finds"));
        }
        for item in finds {
            ui.horizontal(|ui| {
                items::tile(ui, view, item, false);
                ui.label(
                    RichText::new(format!("{} ({})", items::name(item, view), view.content.name(item.rarity)))
                        .color(items::ink(item, view)),
                );
            });
        }
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, draw_progress.run_if(in_state(Screen::CatchingUp)).in_set(DrawStep::Screen));
    app.add_systems(DrawUi, draw_summary.run_if(in_state(Screen::Playing)).in_set(DrawStep::Overlay));
}
