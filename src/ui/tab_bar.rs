//! The tabs that open the panels: a rail down the side, or rows along the bottom of a phone.

use egui::{Align2, FontId, Frame, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::icon;
use super::intents::Intent;
use super::panels::{Panels, Tab};
use super::theme::{self, GOLD, MUTED, NIGHT, TEXT};
use super::view::View;
use super::widgets::{self, is_narrow, is_upright};
use crate::content::defs::Panel;
use crate::words;

/// The least room in which the longest name can be read under its icon.
const SMALL_TAB: Vec2 = vec2(54.0, 44.0);

/// Any narrower, and the longest names could not be read.
const NARROWEST_TAB: f32 = 47.0;

/// `None` is the fight's own tab.
fn tab(ui: &mut Ui, view: &View, tab: Option<&Tab>, open: Option<Panel>, size: Vec2) {
    let panel = tab.map(|tab| tab.panel);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let name = panel.map_or("Fight".to_owned(), words::panel_name);
    let response = widgets::hotspot(ui, rect, &name, &name);
    let is_open = open == panel;
    if is_open || response.hovered() {
        ui.painter().rect_filled(rect, 6, if is_open { theme::RAISED } else { theme::CARD });
    }
    label(ui, rect, tab.map_or(icon::SWORD, |tab| tab.icon), &name, is_open);
    if panel.is_some_and(|panel| !view.seen.panels.contains(&panel)) {
        ui.painter().circle_filled(rect.right_top() + vec2(-8.0, 8.0), 4.0, GOLD);
    }
    if response.clicked() {
        view.shell.intend(Intent::Open(panel.filter(|_| !is_open)));
    }
}

fn label(ui: &Ui, rect: Rect, glyph: &str, name: &str, is_open: bool) {
    let (ink, glyph_ink) = if is_open { (GOLD, GOLD) } else { (TEXT, MUTED) };
    let painter = ui.painter();
    let glyph_at = if is_narrow(ui) {
        let font = FontId::proportional((rect.width() * 2.0 / name.len() as f32).min(10.5));
        painter.text(rect.center() + vec2(0.0, 12.0), Align2::CENTER_CENTER, name, font, ink);
        rect.center() - vec2(0.0, 7.0)
    } else {
        painter.text(rect.left_center() + vec2(35.0, 0.0), Align2::LEFT_CENTER, name, FontId::proportional(13.5), ink);
        rect.left_center() + vec2(18.0, 0.0)
    };
    painter.text(glyph_at, Align2::CENTER_CENTER, glyph, FontId::proportional(19.0), glyph_ink);
}

/// Takes its room from `ui`, unless no panel has been shown yet.
pub fn show(ui: &mut Ui, view: &View, panels: &Panels, open: Option<Panel>) {
    let shown: Vec<Tab> = panels.tabs().filter(|tab| view.profile.shows(tab.panel, view.content)).collect();
    let tabs: Vec<Option<&Tab>> = [None].into_iter().chain(shown.iter().map(Some)).collect();
    let frame = Frame::new().fill(NIGHT).inner_margin(4);
    if shown.is_empty() {
        return;
    }
    if is_upright(ui) {
        let rows = tabs.len().div_ceil(((ui.available_width() - 8.0) / NARROWEST_TAB).clamp(1.0, 8.0) as usize);
        let per_row = tabs.len().div_ceil(rows);
        let bar = egui::Panel::bottom("tab bar").frame(frame).resizable(false);
        bar.exact_size(rows as f32 * SMALL_TAB.y + 10.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            let size = vec2(ui.available_width() / per_row as f32, SMALL_TAB.y);
            for row in tabs.chunks(per_row) {
                ui.horizontal(|ui| {
                    for &one in row {
                        tab(ui, view, one, open, size);
                    }
                });
            }
        });
    } else {
        let width = if is_narrow(ui) { SMALL_TAB.x + 12.0 } else { 140.0 };
        egui::Panel::left("tab rail").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ScrollArea::vertical().show(ui, |ui| {
                for &one in &tabs {
                    tab(ui, view, one, open, vec2(ui.available_width(), 36.0));
                }
            });
        });
    }
}
