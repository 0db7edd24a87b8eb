//! The plan of a dungeon, in its panel and over the fight.

use egui::{Align2, Color32, FontId, Rect, StrokeKind, Ui, Vec2, vec2};

use super::icon;
use super::theme::{self, BAD, GOLD, MUTED, TEXT};
use super::view::View;
use crate::sim::dungeon::{Contents, DungeonRun};

/// Fits the rooms seen so far into `rect`, with the hero walking between them.
pub fn show(ui: &Ui, view: &View, run: &DungeonRun, rect: Rect) {
    let rooms = &run.layout.0;
    let painter = ui.painter();
    let fight = view.sim.fight();
    let cell = |room: usize| vec2(f32::from(rooms[room].cell[0]), f32::from(rooms[room].cell[1]));
    let cells = (0..rooms.len()).fold(Vec2::splat(1.0), |cells, room| cells.max(cell(room) + Vec2::splat(1.0)));
    let side = (rect.size() / cells).min_elem();
    let centre = |room: usize| rect.center() + (cell(room) + Vec2::splat(0.5) - cells / 2.0) * side;
    let seen = (0..rooms.len()).filter(|&room| run.layout.is_seen(room));
    for room in seen.clone() {
        painter.line_segment([centre(room), centre(rooms[room].from)], (side * 0.16, MUTED));
    }
    for room in seen {
        let chamber = &rooms[room];
        let edge = chamber.tag.and_then(|tag| view.content.rooms.get(tag)?.tint).map_or(MUTED, theme::colour);
        painter.rect(
            Rect::from_center_size(centre(room), Vec2::splat(side * 0.72)),
            4,
            if chamber.cleared { theme::LINE } else { theme::NIGHT },
            (1.5, edge),
            StrokeKind::Inside,
        );
        let (mark, colour) = match chamber.holds {
            _ if chamber.cleared => continue,
            Contents::Nothing => (icon::QUESTION_MARK, MUTED),
            Contents::Treasure => (icon::TREASURE_CHEST, GOLD),
            Contents::Pack => (icon::SWORD, TEXT),
            Contents::Elite => (icon::KEY, GOLD),
            Contents::Boss => (icon::SKULL, BAD),
        };
        painter.text(centre(room), Align2::CENTER_CENTER, mark, FontId::proportional((side * 0.44).round()), colour);
    }
    let is_walking = !view.settings.reduced_motion && fight.is_won();
    let glide = |axis: usize| {
        ui.ctx().animate_value_with_time(
            ui.id().with((axis, side as u32)),
            (centre(run.at) - rect.min)[axis],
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
