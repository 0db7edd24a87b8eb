//! The way to the panels: a tab for each group, down the side or along the bottom, and a row of the open group's panels.

use std::collections::BTreeMap;

use egui::{Align2, Button, FontId, Frame, Pos2, Rect, Response, RichText, Sense, Ui, Vec2, vec2};
use strum::IntoEnumIterator;

use super::intents::Intent;
use super::panels::{Group, Panels, Tab};
use super::theme::{self, GOLD, MUTED, NIGHT, TEXT};
use super::todo::Todo;
use super::view::View;
use super::widgets::{self, is_upright};
use super::{access, icon};
use crate::content::defs::Panel;
use crate::words;

const TAB_HEIGHT: f32 = 46.0;
const RAIL_WIDTH: f32 = 72.0;
/// A tab that is shorter than this has its name and no icon.
const SHORTEST_WITH_ICON: f32 = 38.0;
/// With less width than this for each, the panels of a row have no icons.
const NARROWEST_WITH_ICON: f32 = 115.0;

/// What the tabs show on this frame.
pub struct Tabs<'a> {
    view: &'a View<'a>,
    /// Those that the hero has come far enough for.
    shown: Vec<Tab>,
    /// The panel of each thing that waits, most important first.
    waiting: Vec<Panel>,
    open: Option<Panel>,
}

/// A number on a gold disc, which a screen reader is told of too.
pub fn badge(ui: &Ui, control: &Response, at: Pos2, count: usize) {
    if count > 0 {
        ui.painter().circle(at, 7.5, GOLD, (1.0, NIGHT));
        ui.painter().text(at, Align2::CENTER_CENTER, count, theme::display(10.5), NIGHT);
        access::describe(control, || trn!(count, "{count} waiting", "{count} waiting"));
    }
}

impl<'a> Tabs<'a> {
    /// `open` is the panel that is open now.
    pub fn new(view: &'a View<'a>, panels: &Panels, todos: &[Todo], open: Option<Panel>) -> Self {
        let shown = panels.tabs().filter(|tab| view.profile.shows(tab.panel, view.content)).collect();
        Self { view, shown, waiting: todos.iter().filter_map(|todo| todo.panel(view)).collect(), open }
    }

    fn panels_of(&self, group: Group) -> impl Iterator<Item = &Tab> {
        self.shown.iter().filter(move |tab| Group::of(tab.panel) == group)
    }

    /// A panel that is new, or else the one that was open last.
    fn way_into(&self, group: Group, last_open: &BTreeMap<Group, Panel>) -> Option<Panel> {
        let panels = || self.panels_of(group).map(|tab| tab.panel);
        let new = panels().find(|panel| !self.view.seen.panels.contains(panel));
        new.or(panels().find(|panel| last_open.get(&group) == Some(panel))).or(panels().next())
    }

    /// `None` is the fight's own tab.
    fn tab(&self, ui: &mut Ui, group: Option<Group>, last_open: &BTreeMap<Group, Panel>, size: Vec2) {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let (name, glyph) =
            group.map_or_else(|| (trc!("tab", "Fight"), icon::SWORD), |group| (group.name(), group.icon()));
        let response = widgets::hotspot(ui, rect, glyph, &name);
        let is_open = self.open.map(Group::of) == group;
        access::mark_chosen(&response, is_open);
        if is_open || response.hovered() {
            ui.painter().rect_filled(rect, 6, if is_open { theme::RAISED } else { theme::CARD });
        }
        label(ui, rect, glyph, &name, is_open);
        let count = self.waiting.iter().filter(|&&panel| Some(Group::of(panel)) == group).count();
        badge(ui, &response, rect.right_top() + vec2(-8.0, 8.0), count);
        if response.clicked() {
            let panel = group.filter(|_| !is_open).and_then(|group| self.way_into(group, last_open));
            self.view.shell.intend(Intent::Open(panel));
        }
    }

    /// Takes its room from `ui`, unless no panel has been shown yet.
    pub fn bar(&self, ui: &mut Ui, last_open: &BTreeMap<Group, Panel>) {
        if self.shown.is_empty() {
            return;
        }
        let groups = Group::iter().filter(|&group| self.panels_of(group).next().is_some());
        let tabs: Vec<Option<Group>> = [None].into_iter().chain(groups.map(Some)).collect();
        let frame = Frame::new().fill(NIGHT).inner_margin(4);
        let fill = |ui: &mut Ui, size: Vec2| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            for &group in &tabs {
                self.tab(ui, group, last_open, size);
            }
        };
        if is_upright(ui) {
            egui::Panel::bottom("tab bar").frame(frame).resizable(false).exact_size(TAB_HEIGHT + 10.0).show(ui, |ui| {
                let size = vec2(ui.available_width() / tabs.len() as f32, TAB_HEIGHT);
                ui.horizontal(|ui| fill(ui, size));
            });
        } else {
            egui::Panel::left("tab rail").frame(frame).resizable(false).exact_size(RAIL_WIDTH).show(ui, |ui| {
                let height = (ui.available_height() / tabs.len() as f32).min(TAB_HEIGHT + 10.0);
                fill(ui, vec2(ui.available_width(), height));
            });
        }
    }

    /// The panels in the same group as the open one.
    pub fn row(&self, ui: &mut Ui, open: Panel) {
        let tabs: Vec<&Tab> = self.panels_of(Group::of(open)).collect();
        let has_icons = ui.available_width() / tabs.len() as f32 >= NARROWEST_WITH_ICON;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            ui.spacing_mut().button_padding = vec2(6.0, 8.0);
            for tab in tabs {
                let (name, is_open) = (words::panel_name(tab.panel), tab.panel == open);
                let text = RichText::new(if has_icons { format!("{} {name}", tab.icon) } else { name }).size(13.5);
                let button = Button::new(text).selected(is_open).wrap_mode(egui::TextWrapMode::Extend);
                let response = ui.add(button.stroke((1.0, if is_open { GOLD } else { theme::RAISED })));
                access::mark_chosen(&response, is_open);
                let count = self.waiting.iter().filter(|&&panel| panel == tab.panel).count();
                badge(ui, &response, response.rect.right_top() + vec2(-5.0, 2.0), count);
                if response.clicked() {
                    self.view.open(tab.panel);
                }
            }
        });
    }
}

fn label(ui: &Ui, rect: Rect, glyph: &str, name: &str, is_open: bool) {
    let (ink, glyph_ink) = if is_open { (GOLD, GOLD) } else { (TEXT, MUTED) };
    let painter = ui.painter();
    let font = widgets::font_to_fit(painter, name, FontId::proportional(12.0), rect.width() - 2.0);
    if rect.height() < SHORTEST_WITH_ICON {
        painter.text(rect.center(), Align2::CENTER_CENTER, name, font, ink);
        return;
    }
    painter.text(rect.center() + vec2(0.0, 12.0), Align2::CENTER_CENTER, name, font, ink);
    painter.text(rect.center() - vec2(0.0, 7.0), Align2::CENTER_CENTER, glyph, FontId::proportional(20.0), glyph_ink);
}
