//! The dungeons that wait, and the plan of the one being explored.

use egui::{Key, Sense, Ui, vec2};

use super::tab::{PanelUi, Tab};
use crate::content::defs::{Panel, Rank};
use crate::sim::Command;
use crate::sim::dungeon::{self, DungeonRun};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::ui::{floor_plan, forecast_card, icon, relic_card};
use crate::words;

/// Enters and leaves dungeons, with the odds of clearing each.
#[derive(Default)]
pub struct DungeonsPanel;

fn exploring(ui: &mut Ui, view: &View, run: &DungeonRun) {
    section(ui, &words::dungeon_name(run.zone, view.content));
    card(ui, |ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 240.0), Sense::hover());
        floor_plan::show(ui, view, run, rect);
        let explored = run.layout.0.iter().filter(|room| room.cleared).count();
        let key =
            if run.has_key { tr!("You have the key to the boss.") } else { tr!("An elite holds the key to the boss.") };
        let progress = trn!(
            run.layout.0.len(),
            "{explored} of {count} room explored.",
            "{explored} of {count} rooms explored.",
            explored
        );
        note(ui, format!("{progress} {key}"));
        if ui.button(tr!("Leave the dungeon")).clicked() {
            view.order_if_sure(
                tr!("Go back to the road?"),
                trc!("button: leave a dungeon", "Leave"),
                Command::Travel(view.profile.campaign.place),
            );
        }
    });
}

impl PanelUi for DungeonsPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Dungeons, icon: icon::CASTLE_TURRET, key: Key::D }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        let dungeons = &view.profile.dungeons;
        note(
            ui,
            tr!(
                "Wounds carry over from room to room, with a full rest before the boss. A loss ends the dungeon, and you keep what you found."
            ),
        );
        if let Some(run) = &dungeons.current {
            exploring(ui, view, run);
        }
        let (waiting, most) = (dungeons.open(content).count(), content.rules().dungeons.max_waiting);
        section(ui, &trc!("dungeons", "Waiting: {waiting} of {most}", waiting, most));
        if dungeons.waiting.is_empty() {
            note(ui, tr!("Any kill in the campaign may turn one up."));
        } else {
            note(ui, tr!("When the list is full, a find in a later zone takes the place of one from the earliest."));
        }
        for &zone in content.campaign().iter().rev() {
            let mut found = dungeons.waiting.iter().filter(|(other, _)| *other == zone);
            let count = found.clone().count();
            let Some(dungeon) = &content.zones[zone].dungeon else { continue };
            let Some(&(_, cycle)) = found.next() else { continue };
            card(ui, |ui| {
                let enter = |ui: &mut Ui| {
                    view.button(
                        ui,
                        trc!("button: enter a dungeon", "Enter"),
                        dungeons.current.is_none(),
                        Command::EnterDungeon(zone),
                    )
                };
                widgets::split(ui, |ui| widgets::line(ui, widgets::title(&dungeon.name, 15.0)), enter);
                note(
                    ui,
                    trn!(
                        count,
                        "{zone} · for level {level} · {count} entrance",
                        "{zone} · for level {level} · {count} entrances",
                        zone = content.name(zone),
                        level = dungeon.level
                    ),
                );
                forecast_card::dungeon_odds(ui, view, zone);
                relic_card::on_offer(ui, view, |source| {
                    source.floor.is_none() && source.zone == zone && source.rank == Rank::DungeonBoss
                });
                if let Some(boss) = dungeon::boss_of(content, zone, cycle) {
                    forecast_card::boss_odds(ui, view, &boss);
                }
            });
        }
    }
}
