//! The triggers that have just fired, each named with what it did, over its own side of the arena.

use egui::{Align2, Color32, FontId, Rect, Vec2, pos2, vec2};

use super::canvas::Canvas;
use crate::content::{Content, TriggerKey};
use crate::sim::combat::Identity;
use crate::ui::theme::{self, NIGHT, TEXT};
use crate::words;

/// Long enough to read a line.
const SHOWN_MS: u64 = 2800;
const FLASH_MS: u64 = 350;
const ROW_HEIGHT: f32 = 24.0;
/// Clears the chips along the top, and the hero's abilities down the left.
const MARGIN: Vec2 = vec2(52.0, 36.0);

struct Row {
    key: TriggerKey,
    text: String,
    is_with_hero: bool,
    fired_ms: u64,
    /// A trigger that fires again keeps its row, so that the words hold still.
    times: u32,
}

/// Oldest first.
#[derive(Default)]
pub struct TriggerFeed(Vec<Row>);

impl TriggerFeed {
    /// Adds a row, or renews the one that says the same.
    pub fn note(&mut self, by: Identity, key: TriggerKey, at_ms: u64, content: &Content) {
        let text = words::firing(key, content);
        self.0.retain(|row| row.fired_ms + SHOWN_MS > at_ms);
        match self.0.iter_mut().find(|row| row.text == text && row.is_with_hero == by.is_with_hero()) {
            Some(row) => (row.fired_ms, row.times) = (at_ms, row.times.saturating_add(1)),
            None => self.0.push(Row { key, text, is_with_hero: by.is_with_hero(), fired_ms: at_ms, times: 1 }),
        }
    }

    /// As many of the latest as fit in the upper part of the arena.
    pub fn draw(&self, canvas: &Canvas) {
        let room = ((canvas.rect.height() * 0.4 - MARGIN.y) / ROW_HEIGHT).max(1.0) as usize;
        let live: Vec<_> =
            self.0.iter().filter_map(|row| Some((row, canvas.progress(row.fired_ms, SHOWN_MS)?))).collect();
        for (index, &(row, progress)) in live[live.len().saturating_sub(room)..].iter().enumerate() {
            row.draw(
                canvas,
                canvas.rect.top() + MARGIN.y + index as f32 * ROW_HEIGHT,
                ((1.0 - progress) * 6.0).min(1.0),
            );
        }
    }
}

impl Row {
    fn draw(&self, canvas: &Canvas, top: f32, opacity: f32) {
        const ICON: f32 = ROW_HEIGHT - 4.0;
        let (view, painter) = (canvas.view, &canvas.painter);
        let times = if self.times > 1 { format!("{}× ", self.times) } else { String::new() };
        let text = format!("{times}{}", self.text);
        let mut job =
            egui::text::LayoutJob::simple_singleline(text, FontId::proportional(12.5), TEXT.gamma_multiply(opacity));
        job.wrap = egui::text::TextWrapping::truncate_at_width(canvas.rect.width() - MARGIN.x - ICON - 22.0);
        let galley = painter.layout_job(job);

        let size = vec2(galley.size().x + ICON + 14.0, ROW_HEIGHT - 2.0);
        let rect = if self.is_with_hero {
            Align2::LEFT_TOP.anchor_size(pos2(canvas.rect.left() + MARGIN.x, top), size)
        } else {
            Align2::RIGHT_TOP.anchor_size(pos2(canvas.rect.right() - 8.0, top), size)
        };
        let edge = if self.is_with_hero { theme::ARCANE } else { theme::BAD };
        let flash =
            canvas.progress(self.fired_ms, FLASH_MS).map_or(0.0, |progress| (1.0 - progress) * 0.6 * canvas.motion);
        let fill = NIGHT.lerp_to_gamma(edge, flash).gamma_multiply(0.85 * opacity);
        painter.rect(rect, 8, fill, (1.0, edge.gamma_multiply(opacity)), egui::StrokeKind::Inside);
        let icon = Rect::from_min_size(rect.min + vec2(3.0, 1.0), Vec2::splat(ICON));
        view.gallery.paint(painter, &view.owner_icon(self.key.owner), icon, Color32::WHITE.gamma_multiply(opacity));
        painter.galley(pos2(icon.right() + 4.0, rect.center().y - galley.size().y / 2.0), galley, TEXT);
    }
}
