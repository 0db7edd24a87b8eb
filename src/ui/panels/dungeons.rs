//! The dungeons that wait, and the plan of the one being explored.

use egui::{Align2, Color32, FontId, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::sim::Command;
use crate::sim::dungeon::{self, Delve, Holds};
use crate::ui::theme::{self, BAD, GOLD, MUTED, TEXT};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::ui::{forecast_card, icon};
use crate::words;

/// Fits the rooms seen so far into `rect`, with the hero walking between them.
pub fn floor_plan(ui: &Ui, view: &View, delve: &Delve, rect: Rect) {
    let rooms = &delve.layout.0;
    let painter = ui.painter();
    let fight = view.sim.fight();
    let cell = |room: usize| vec2(f32::from(rooms[room].cell[0]), f32::from(rooms[room].cell[1]));
    let cells = (0..rooms.len()).fold(Vec2::splat(1.0), |cells, room| cells.max(cell(room) + Vec2::splat(1.0)));
    let side = (rect.size() / cells).min_elem();
    let centre = |room: usize| rect.center() + (cell(room) + Vec2::splat(0.5) - cells / 2.0) * side;
    let seen = (0..rooms.len()).filter(|&room| delve.layout.is_seen(room));
    for room in seen.clone() {
        painter.line_segment([centre(room), centre(rooms[room].from)], (side * 0.16, theme::LINE));
    }
    for room in seen {
        let chamber = &rooms[room];
        let edge = chamber.tag.and_then(|tag| view.content.rooms.get(tag)?.tint).map_or(theme::LINE, theme::colour);
        painter.rect(
            Rect::from_center_size(centre(room), Vec2::splat(side * 0.72)),
            4,
            if chamber.cleared { theme::RAISED } else { theme::NIGHT },
            (1.5, edge),
            StrokeKind::Inside,
        );
        let (mark, colour) = match chamber.holds {
            _ if chamber.cleared => continue,
            Holds::Nothing => (icon::QUESTION_MARK, MUTED),
            Holds::Treasure => (icon::TREASURE_CHEST, GOLD),
            Holds::Pack => (icon::SWORD, TEXT),
            Holds::Elite => (icon::KEY, GOLD),
            Holds::Boss => (icon::SKULL, BAD),
        };
        painter.text(centre(room), Align2::CENTER_CENTER, mark, FontId::proportional((side * 0.44).round()), colour);
    }
    let is_walking = !view.settings.reduced_motion && fight.is_won();
    let glide = |axis: usize| {
        ui.ctx().animate_value_with_time(
            ui.id().with((axis, side as u32)),
            (centre(delve.at) - rect.min)[axis],
            if is_walking { 0.6 } else { 0.2 * f32::from(!view.settings.reduced_motion) },
        )
    };
    view.gallery.paint(
        painter,
        &view.hero_sprite(),
        Rect::from_center_size(rect.min + vec2(glide(0), glide(1) - side * 0.1), Vec2::splat(side)),
        Color32::WHITE,
    );
}

fn exploring(ui: &mut Ui, view: &View, delve: &Delve) {
    section(ui, words::dungeon_name(delve.zone, view.content));
    card(ui, |ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 240.0), Sense::hover());
        floor_plan(ui, view, delve, rect);
        let explored = delve.layout.0.iter().filter(|room| room.cleared).count();
        let key = if delve.has_key { "You have the key to the boss." } else { "An elite holds the key to the boss." };
        note(ui, format!("{explored} of {} rooms explored. {key}", delve.layout.0.len()));
        if ui.button("Leave the dungeon").clicked() {
            view.order_if_sure(
                "Leave? You keep what you have found, and this dungeon is gone.".to_owned(),
                "Leave",
                Command::Travel(view.profile.campaign.spot),
            );
        }
    });
}

pub fn show(ui: &mut Ui, view: &View) {
    let content = view.content;
    let dungeons = &view.profile.dungeons;
    note(
        ui,
        "Wounds carry over from room to room, with a full rest before the boss. A loss ends the dungeon, and you keep what you found.",
    );
    if let Some(delve) = &dungeons.current {
        exploring(ui, view, delve);
    }
    section(ui, &format!("Waiting: {} of {}", dungeons.open(content).count(), content.rules().dungeons.max_waiting));
    if dungeons.waiting.is_empty() {
        note(ui, "Any kill in the campaign may turn one up.");
    }
    for &zone in content.campaign().iter().rev() {
        let mut found = dungeons.waiting.iter().filter(|(other, _)| *other == zone);
        let count = found.clone().count();
        let Some(dungeon) = &content.zones[zone].dungeon else { continue };
        let Some(&(_, cycle)) = found.next() else { continue };
        card(ui, |ui| {
            let enter = |ui: &mut Ui| view.button(ui, "Enter", dungeons.current.is_none(), Command::EnterDungeon(zone));
            widgets::split(ui, |ui| widgets::line(ui, widgets::title(&dungeon.name, 15.0)), enter);
            note(
                ui,
                format!(
                    "{} · for level {} · {}",
                    content.name(zone),
                    dungeon.level,
                    words::counted(count as u64, "entrance", "entrances")
                ),
            );
            if let Some(boss) = dungeon::boss_of(content, zone, cycle) {
                forecast_card::boss_odds(ui, view, &boss);
            }
        });
    }
}
