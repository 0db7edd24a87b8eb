//! The combat log. Choosing a hit shows each step that produced it.

use std::collections::VecDeque;

use egui::{Align2, Color32, FontId, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::art::Sprite;
use super::dialogs;
use super::theme::{self, ARCANE, BAD, GOLD, GOOD, MUTED, TEXT};
use super::view::View;
use super::{access, event_line, hits, widgets};
use crate::rules::hit::Hit;
use crate::sim::combat::{Power, Source};
use crate::sim::{Beat, Entry, Happening};
use crate::words;

/// Lines older than this many are forgotten.
const KEPT: usize = 300;
const ROW_HEIGHT: f32 = 22.0;
const SMALLEST_FONT: f32 = 10.0;

struct Line {
    text: String,
    colour: Color32,
    icon: Option<Sprite>,
    /// With what dealt it, and the damage that shields took.
    hit: Option<(Box<Hit>, (Source, Power), i64)>,
    is_story: bool,
}

/// The latest lines, already in words, and the hit that is being explained.
#[derive(Default)]
pub struct Log {
    /// Newest first.
    lines: VecDeque<Line>,
    /// Lines wait here while the pointer is over the log, so that a hit holds still to be clicked.
    waiting: VecDeque<Line>,
    hides_blows: bool,
    /// Whether a line had the keyboard's focus in the last frame, which holds the log as the pointer does.
    has_focus: bool,
    /// The heading and steps of the chosen hit.
    explained: Option<(String, Vec<String>)>,
}

fn shown(beat: &Beat, view: &View) -> Option<Line> {
    let text = words::beat(beat, |who| view.name_of(who), view.settings.numbers, view.content)?;
    let (colour, icon) = match *beat {
        Beat::Entered { .. } | Beat::Missed { .. } | Beat::Fell { .. } => (MUTED, None),
        Beat::Cast { ability, .. } => (MUTED, Some(view.ability_icon(ability))),
        Beat::WindUp { ability, .. } | Beat::Interrupted { ability, .. } => (GOLD, Some(view.ability_icon(ability))),
        Beat::Triggered { key, .. } => (ARCANE, Some(view.owner_icon(key.owner))),
        Beat::Healed { .. } => (GOOD, None),
        Beat::Gained { status, .. } => (MUTED, Some(view.status_icon(status))),
        Beat::Broke { status, .. } => (GOLD, Some(view.status_icon(status))),
        Beat::TimedOut => (BAD, None),
        Beat::Struck { target, ref hit, .. } => {
            let of_harm = if target.is_with_hero() { BAD.lerp_to_gamma(TEXT, 0.4) } else { TEXT };
            (
                if hit.damage < 0 { GOOD } else { of_harm },
                hits::main_element(hit).map(|element| view.element_icon(element)),
            )
        }
    };
    let hit = match *beat {
        Beat::Struck { source, power, ref hit, shielded, .. } => Some((hit.clone(), (source, power), shielded)),
        _ => None,
    };
    Some(Line { text, colour, icon, hit, is_story: false })
}

impl Log {
    /// Queues a line for `entry`, if it deserves one.
    pub fn note(&mut self, entry: &Entry, view: &View) {
        let line = match &entry.what {
            Happening::Event(event) => event_line::of(event, view).map(|(text, colour)| Line {
                text,
                colour,
                icon: None,
                hit: None,
                is_story: true,
            }),
            Happening::Beat(beat) => shown(beat, view).filter(|_| !self.hides_blows),
        };
        self.waiting.extend(line);
        self.waiting.drain(..self.waiting.len().saturating_sub(KEPT));
    }

    fn row(ui: &mut Ui, view: &View, line: &Line, index: usize, has_focus: &mut bool) -> Option<(String, Vec<String>)> {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let response = widgets::hotspot(ui, rect, index, &line.text);
        *has_focus |= access::has_focus(&response);
        let painter = ui.painter_at(rect);
        if line.hit.is_some() && response.hovered() {
            painter.rect_filled(rect, 4, theme::CARD);
        }
        if let Some(icon) = &line.icon {
            view.gallery.paint(
                &painter,
                icon,
                Rect::from_center_size(rect.left_center() + vec2(11.0, 0.0), Vec2::splat(16.0)),
                Color32::WHITE,
            );
        }
        let mut font = if line.is_story { theme::display(13.0) } else { FontId::proportional(13.5) };
        // The damage comes last, so a long line shrinks before it is cut.
        let full_width = painter.layout_no_wrap(line.text.clone(), font.clone(), line.colour).size().x;
        font.size = (font.size * (rect.width() - 28.0) / full_width).floor().clamp(SMALLEST_FONT, font.size);
        painter.text(rect.left_center() + vec2(26.0, 0.0), Align2::LEFT_CENTER, &line.text, font, line.colour);
        let (hit, origin, shielded) = line.hit.as_ref().filter(|_| response.clicked())?;
        let shield = (*shielded > 0).then(|| tr!("A shield takes {damage} of it", damage = shielded));
        Some((
            line.text.clone(),
            words::hit_steps(hit, Some(*origin), view.content).into_iter().chain(shield).collect(),
        ))
    }

    /// Fills the rest of `ui`, newest line first.
    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        let room = ui.available_rect_before_wrap();
        // A pointer that happens to rest on a new log would otherwise keep it empty.
        let is_pointed_at =
            ui.rect_contains_pointer(room) && self.lines.len() as f32 * ROW_HEIGHT >= room.height() / 2.0;
        let is_held = std::mem::take(&mut self.has_focus) || is_pointed_at;
        if !is_held {
            for line in self.waiting.drain(..) {
                self.lines.push_front(line);
            }
            self.lines.truncate(KEPT);
        }
        let hint = if is_held { tr!("Held while you point at it") } else { tr!("Choose a hit to see its sums") };
        let heading = |ui: &mut Ui| {
            let title = trc!("record of the fight", "Log");
            access::mark_heading(&ui.label(widgets::title(&title, 15.0).color(GOLD)), &title);
            widgets::line(ui, egui::RichText::new(hint).small().weak());
        };
        widgets::split(ui, heading, |ui| ui.checkbox(&mut self.hides_blows, tr!("Story only")));
        let lines: Vec<&Line> = self.lines.iter().filter(|line| line.is_story || !self.hides_blows).collect();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical().id_salt("log").auto_shrink(false).min_scrolled_height(0.0).show_rows(
                ui,
                ROW_HEIGHT,
                lines.len(),
                |ui, rows| {
                    for index in rows {
                        if let Some(explained) = Self::row(ui, view, lines[index], index, &mut self.has_focus) {
                            self.explained = Some(explained);
                        }
                    }
                },
            );
        });
        let Some((heading, steps)) = &self.explained else { return };
        let is_read = dialogs::closable(ui, "hit", 480.0, |ui| {
            ui.label(widgets::title(heading, 16.0).color(GOLD));
            widgets::card(ui, |ui| {
                for step in steps {
                    ui.label(step);
                }
            });
        });
        if is_read {
            self.explained = None;
        }
    }
}
