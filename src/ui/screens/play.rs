//! The main screen: the header, the fight and the open panel, laid out for the window's size.

use std::collections::BTreeMap;

use bevy::prelude::*;
use egui::{Align2, CentralPanel, Frame, Margin, Rect, ScrollArea, Ui, vec2};

use super::{Screen, strip};
use crate::content::defs::Panel;
use crate::session::{Game, HeroChanged, PlayRequest, Settings};
use crate::ui::arena::Arena;
use crate::ui::callouts::Callouts;
use crate::ui::frame::{DrawStep, DrawUi, FollowSession, Root};
use crate::ui::intents::Intent;
use crate::ui::log::Log;
use crate::ui::panels::{Group, Panels};
use crate::ui::shell::{Happened, Shell, game_was_replaced};
use crate::ui::tab_bar::Tabs;
use crate::ui::theme::{MUTED, NIGHT, PANEL};
use crate::ui::todo::Todo;
use crate::ui::view::{View, Viewer};
use crate::ui::widgets::{self, is_upright};
use crate::ui::{ChooseSounds, access, floor_plan, goal, header};
use crate::words;

/// In points. The arena gives way to the cards until the log has this much, which is its heading and six lines.
const SHORTEST_LOG: f32 = 178.0;
/// Any shorter, and the fighters would have no room above their bars.
const SHORTEST_ARENA: f32 = 130.0;
/// With less height than this, the story goes beside the arena and not under it.
const LOWEST_FOR_COLUMN: f32 = 400.0;
const NARROWEST_PANEL: f32 = 400.0;
const ROOM_FOR_FIXED_ROW: f32 = 400.0;

/// The parts of the main screen, and which panel is open.
#[derive(Resource, Default)]
pub struct PlayScreen {
    pub open: Option<Panel>,
    last_open: BTreeMap<Group, Panel>,
    arena: Arena,
    log: Log,
    callouts: Callouts,
    /// Of the goal and the callouts, in the last frame.
    cards_height: f32,
    pub panels: Panels,
}

impl PlayScreen {
    fn panel(&mut self, ui: &mut Ui, view: &View, tabs: &Tabs, panel: Panel) {
        let row = |ui: &mut Ui| {
            Frame::new().inner_margin(Margin { bottom: 0, ..Margin::same(8) }).show(ui, |ui| tabs.row(ui, panel))
        };
        // With little height, the row of panels scrolls away with the rest.
        let is_row_fixed = ui.available_height() >= ROOM_FOR_FIXED_ROW;
        if is_row_fixed {
            row(ui);
        }
        ScrollArea::vertical().id_salt(panel as u8).auto_shrink(false).show(ui, |ui| {
            if !is_row_fixed {
                row(ui);
            }
            Frame::new().inner_margin(Margin { top: 2, ..Margin::same(10) }).show(ui, |ui| {
                widgets::heading(ui, &words::panel_name(panel));
                self.panels.show(ui, view, panel);
            });
            access::scroll_by_keys(ui);
        });
    }

    /// The goal and the cards, and the log in what room they leave.
    fn story(&mut self, ui: &mut Ui, view: &View, todos: &[Todo]) {
        let side = ((ui.available_width() - 900.0) / 2.0).clamp(10.0, 127.0) as i8;
        Frame::new().inner_margin(Margin::symmetric(side, 4)).show(ui, |ui| {
            let cards = ScrollArea::vertical().id_salt("cards").min_scrolled_height(0.0).show(ui, |ui| {
                goal::show(ui, view);
                self.callouts.show(ui, view, todos, self.open);
            });
            self.cards_height = cards.content_size.y;
            self.log.show(ui, view);
        });
    }

    fn arena(&mut self, ui: &mut Ui, view: &View, height: f32) {
        let arena = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
        self.arena.show(ui, view, height);
        if let Some(run) = view.profile.dungeons.current.as_ref().filter(|_| self.open != Some(Panel::Dungeons)) {
            let size = vec2(0.42, 0.3) * height.min(arena.width() * 0.82);
            let inset = Align2::RIGHT_TOP.align_size_within_rect(size, arena.shrink(10.0));
            ui.painter().rect(inset.expand(4.0), 6, NIGHT, (1.0, MUTED), egui::StrokeKind::Inside);
            floor_plan::show(ui, view, run, inset);
        }
    }

    /// The arena over the story.
    fn fight(&mut self, ui: &mut Ui, view: &View, todos: &[Todo]) {
        let room = ui.available_size();
        let wanted = (room.x * 0.82).min(room.y * 0.56).min(room.y - self.cards_height - SHORTEST_LOG);
        let seconds = if view.settings.reduced_motion { 0.0 } else { 0.25 };
        let height = ui.ctx().animate_value_with_time(ui.id().with("arena height"), wanted, seconds);
        self.arena(ui, view, height.max(SHORTEST_ARENA));
        self.story(ui, view, todos);
    }

    /// The open panel goes beside the fight, or under it on a phone. On its side, a phone has room for only one
    /// thing beside the arena.
    fn show(&mut self, ui: &mut Ui, view: &View) {
        let todos = Todo::all(view);
        if view.is_strip() {
            return strip::show(ui, view, &mut self.arena, &todos);
        }
        egui::Panel::top("header")
            .frame(Frame::new().fill(NIGHT).inner_margin(Margin::symmetric(8, 5)))
            .show(ui, |ui| header::show(ui, view, todos.len()));
        let tabs = Tabs::new(view, &self.panels, &todos, self.open);
        tabs.bar(ui, &self.last_open);

        let (room, ground) = (ui.available_size(), Frame::new().fill(PANEL));
        let is_low = !is_upright(ui) && room.y < LOWEST_FOR_COLUMN;
        if !is_upright(ui) && (self.open.is_some() || is_low) {
            let least = if self.open.is_some() { NARROWEST_PANEL } else { room.x * 0.52 };
            let width = (room.x * 0.36).min(500.0).max(least).min(room.x * 0.7);
            egui::Panel::right("panel").frame(ground).resizable(false).exact_size(width).show(ui, |ui| {
                match self.open {
                    Some(panel) => self.panel(ui, view, &tabs, panel),
                    None => self.story(ui, view, &todos),
                }
            });
        }
        CentralPanel::default().frame(ground).show(ui, |ui| match self.open {
            _ if is_low => self.arena(ui, view, room.y),
            Some(panel) if is_upright(ui) => {
                self.arena(ui, view, (room.y * 0.28).max(SHORTEST_ARENA));
                self.panel(ui, view, &tabs, panel);
            }
            _ => self.fight(ui, view, &todos),
        });
    }
}

/// Starts afresh. The open panel stays open if it is only the content that has changed.
fn reset_screen(mut heroes: MessageReader<HeroChanged>, mut screen: ResMut<PlayScreen>) {
    let is_same_hero = heroes.read().count() == 0;
    *screen = PlayScreen { open: screen.open.filter(|_| is_same_hero), ..default() };
}

fn open_panels(
    mut intents: MessageReader<Intent>,
    mut screen: ResMut<PlayScreen>,
    mut requests: MessageWriter<PlayRequest>,
) {
    for intent in intents.read() {
        if let Intent::Open(panel) = *intent {
            screen.open = panel;
            screen.last_open.extend(panel.map(|panel| (Group::of(panel), panel)));
            requests.write_batch(panel.map(PlayRequest::MarkSeen));
        }
    }
}

/// Hands the journal's new entries to the arena and the log, and then to whatever else listens.
fn read_journal(
    mut game: If<ResMut<Game>>,
    shell: Res<Shell>,
    settings: Res<Settings>,
    mut screen: ResMut<PlayScreen>,
    mut happened: MessageWriter<Happened>,
) {
    let entries = game.sim.take_entries();
    let view = View::new(&shell, &settings, &game.sim, &game.seen);
    for entry in &entries {
        screen.arena.note(entry, &view);
        screen.log.note(entry, &view);
    }
    happened.write_batch(entries.into_iter().map(Happened));
}

fn draw_play_screen(mut root: ResMut<Root>, viewer: Viewer, mut screen: ResMut<PlayScreen>) {
    screen.show(&mut root, &viewer.view());
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayScreen>();
    app.add_systems(PreUpdate, (reset_screen.run_if(game_was_replaced), open_panels).chain().in_set(FollowSession));
    app.add_systems(Update, read_journal.before(ChooseSounds));
    app.add_systems(DrawUi, draw_play_screen.run_if(in_state(Screen::Playing)).in_set(DrawStep::Screen));
}
