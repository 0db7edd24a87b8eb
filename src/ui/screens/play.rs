//! The main screen: the header, the fight and the open panel, laid out for the window's size.

use bevy::prelude::*;
use egui::{Align2, CentralPanel, Frame, Margin, Rect, RichText, ScrollArea, Ui, vec2};

use super::Screen;
use crate::content::defs::Panel;
use crate::rules::hero::xp_to_next;
use crate::session::{Game, HeroChanged, PlayRequest, Settings};
use crate::ui::arena::Arena;
use crate::ui::callouts::Callouts;
use crate::ui::frame::{DrawStep, DrawUi, FollowSession, Root};
use crate::ui::intents::Intent;
use crate::ui::log::Log;
use crate::ui::page::Page;
use crate::ui::panels::Panels;
use crate::ui::shell::{Shell, game_was_replaced};
use crate::ui::theme::{ARCANE, MUTED, NIGHT, PANEL, TEXT};
use crate::ui::view::{View, Viewer};
use crate::ui::widgets::{self, is_narrow, is_upright};
use crate::ui::{floor_plan, goal, icon, tab_bar};
use crate::words;

/// In points. The arena gives way to the cards until the log has this much, which is its heading and six lines.
const SHORTEST_LOG: f32 = 178.0;
/// Any shorter, and the fighters would have no room above their bars.
const SHORTEST_ARENA: f32 = 130.0;

/// The parts of the main screen, and which panel is open.
#[derive(Resource, Default)]
pub struct PlayScreen {
    pub open: Option<Panel>,
    arena: Arena,
    log: Log,
    callouts: Callouts,
    /// Of the goal and the callouts, in the last frame.
    cards_height: f32,
    pub panels: Panels,
}

fn header(ui: &mut Ui, view: &View) {
    let content = view.content;
    let profile = view.profile;
    let hero = view.profile.hero;
    let purse = |ui: &mut Ui| {
        if ui.button(format!("{} Menu", icon::LIST)).clicked() {
            view.shell.intend(Intent::Menu(Some(Page::Heroes)));
        }
        for (panel, colour, amount, name) in [
            (Panel::Prestige, ARCANE, profile.legacy.echoes, "echoes"),
            (Panel::Forge, TEXT, profile.inventory.scrap, "scrap"),
        ] {
            if profile.shows(panel, content) && !is_narrow(ui) {
                ui.label(RichText::new(format!("{} {name}  ", view.number(amount))).color(colour));
            }
        }
    };
    let who = |ui: &mut Ui| {
        view.gallery.show(ui, &view.hero_sprite(), 42.0);
        ui.vertical(|ui| {
            ui.set_max_width(ui.available_width().min(460.0));
            ui.spacing_mut().item_spacing.y = 2.0;
            let rank =
                if profile.legacy.rank > 0 { format!(" · prestige {}", profile.legacy.rank) } else { String::new() };
            let generation = match profile.lineage.generation() {
                1 => String::new(),
                later => format!(" · generation {later}"),
            };
            let calling = format!("{} {}{rank}{generation}", content.name(hero.race), content.name(hero.class));
            ui.horizontal(|ui| {
                widgets::line(ui, widgets::title(&hero.name, 16.0));
                widgets::line(ui, RichText::new(calling).small().weak());
            });
            let needed = xp_to_next(&content.rules().hero, hero.level);
            widgets::bar(
                ui,
                profile.experience.0,
                needed,
                &format!("Level {} · {} / {} XP", hero.level, view.number(profile.experience.0), view.number(needed)),
            );
        });
    };
    ui.spacing_mut().interact_size.y = 20.0;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 42.0),
        egui::Layout::right_to_left(egui::Align::Center),
        |ui| {
            purse(ui);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), who);
        },
    );
}

impl PlayScreen {
    fn panel(&mut self, ui: &mut Ui, view: &View, panel: Panel) {
        ScrollArea::vertical().id_salt(panel as u8).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(10).show(ui, |ui| {
                ui.heading(words::panel_name(panel));
                self.panels.show(ui, view, panel);
            });
        });
    }

    fn fight(&mut self, ui: &mut Ui, view: &View) {
        let room = ui.available_size();
        let is_squeezed = is_upright(ui) && self.open.is_some();
        let height = if is_squeezed {
            room.y * 0.3
        } else {
            let beside_cards = room.y - self.cards_height - SHORTEST_LOG;
            let wanted = (room.x * 0.82).min(room.y * 0.56).min(beside_cards);
            let seconds = if view.settings.reduced_motion { 0.0 } else { 0.25 };
            ui.ctx().animate_value_with_time(ui.id().with("arena height"), wanted, seconds)
        }
        .max(SHORTEST_ARENA);
        let arena = Rect::from_min_size(ui.cursor().min, vec2(room.x, height));
        self.arena.show(ui, view, height);
        if let Some(run) = view.profile.dungeons.current.as_ref().filter(|_| self.open != Some(Panel::Dungeons)) {
            let inset = Align2::RIGHT_TOP.align_size_within_rect(vec2(0.42, 0.3) * height, arena.shrink(10.0));
            ui.painter().rect(inset.expand(4.0), 6, NIGHT, (1.0, MUTED), egui::StrokeKind::Inside);
            floor_plan::show(ui, view, run, inset);
        }
        if let Some(panel) = self.open.filter(|_| is_squeezed) {
            return self.panel(ui, view, panel);
        }
        let side = ((room.x - 900.0) / 2.0).clamp(10.0, 127.0) as i8;
        Frame::new().inner_margin(Margin::symmetric(side, 4)).show(ui, |ui| {
            let cards = ScrollArea::vertical().id_salt("cards").min_scrolled_height(0.0).show(ui, |ui| {
                goal::show(ui, view);
                self.callouts.show(ui, view, self.open);
            });
            self.cards_height = cards.content_size.y;
            self.log.show(ui, view);
        });
    }

    /// The open panel goes beside the fight, or under it on a phone.
    fn show(&mut self, ui: &mut Ui, view: &View) {
        egui::Panel::top("header")
            .frame(Frame::new().fill(NIGHT).inner_margin(Margin::symmetric(8, 5)))
            .show(ui, |ui| header(ui, view));
        tab_bar::show(ui, view, &self.panels, self.open);
        if let Some(panel) = self.open.filter(|_| !is_upright(ui)) {
            let width = (ui.available_width() * 0.36).clamp(390.0, 500.0).min(ui.available_width() * 0.55);
            egui::Panel::right("panel")
                .frame(Frame::new().fill(PANEL))
                .resizable(false)
                .exact_size(width)
                .show(ui, |ui| self.panel(ui, view, panel));
        }
        CentralPanel::default().frame(Frame::new().fill(PANEL)).show(ui, |ui| self.fight(ui, view));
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
            requests.write_batch(panel.map(PlayRequest::MarkSeen));
        }
    }
}

/// Hands the journal's new entries to the arena and the log.
fn read_journal(
    mut game: If<ResMut<Game>>,
    shell: Res<Shell>,
    settings: Res<Settings>,
    mut screen: ResMut<PlayScreen>,
) {
    let entries = game.sim.take_entries();
    let view = View::new(&shell, &settings, &game.sim, &game.seen);
    for entry in &entries {
        screen.arena.note(entry, &view);
        screen.log.note(entry, &view);
    }
}

fn draw_play_screen(mut root: ResMut<Root>, viewer: Viewer, mut screen: ResMut<PlayScreen>) {
    screen.show(&mut root, &viewer.view());
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayScreen>();
    app.add_systems(PreUpdate, (reset_screen.run_if(game_was_replaced), open_panels).chain().in_set(FollowSession));
    app.add_systems(Update, read_journal);
    app.add_systems(DrawUi, draw_play_screen.run_if(in_state(Screen::Playing)).in_set(DrawStep::Screen));
}
