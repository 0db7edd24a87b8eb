//! Making a hero. The defaults are fine, so one click begins.

use bevy::prelude::*;
use egui::{CentralPanel, Color32, Frame, ScrollArea, TextEdit, Ui, Vec2};

use super::Screen;
use crate::content::defs::{Bonus, Class, Race};
use crate::content::{Content, Id, Kind};
use crate::save::Save;
use crate::sim::hero::Character;
use crate::sim::{GameState, Profile};
use crate::ui::art::Sprite;
use crate::ui::frame::{DrawStep, DrawUi, FollowSession, Root};
use crate::ui::hero_files;
use crate::ui::intents::Intent;
use crate::ui::page::Page;
use crate::ui::shell::{Shell, game_was_replaced};
use crate::ui::theme::{self, GOLD};
use crate::ui::view::SessionView;
use crate::ui::widgets::{self, note, section};
use crate::words;

const LONGEST_NAME: usize = 20;
const DEFAULT_NAME: &str = "Wren";

/// The choices made so far for a new hero.
#[derive(Resource, Default)]
pub struct Creation {
    /// The slot that the player asked for a new hero in; `None` if there simply is no hero yet.
    slot: Option<u32>,
    name: String,
    race: Id<Race>,
    class: Id<Class>,
}

fn options<T: Kind>(ui: &mut Ui, content: &Content, chosen: &mut Id<T>, about: fn(&T) -> (&String, &Bonus)) {
    let table = T::table(content);
    *chosen = table.ids().find(|id| id == chosen).or(table.ids().next()).unwrap_or_default();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for id in table.ids() {
            if widgets::choice(ui, *chosen == id, content.name(id)).clicked() {
                *chosen = id;
            }
        }
    });
    let Some((description, bonus)) = table.get(*chosen).map(about) else { return };
    ui.scope(|ui| {
        ui.set_min_height(56.0);
        ui.label(description);
        note(ui, words::bonus_lines(bonus, content, Default::default()).join(", "));
    });
}

impl Creation {
    /// Whether the player has asked for the screen, as opposed to having no hero.
    pub fn is_asked_for(&self) -> bool {
        self.slot.is_some()
    }

    fn form(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        let content = session.content();
        ui.vertical_centered(|ui| {
            ui.label(widgets::title("Everdelve", 38.0).color(GOLD));
            note(ui, "Your hero fights on, whether you watch or not.");
            let hero = Character::new(&content, String::new(), self.race, self.class);
            let style = content.classes.get(self.class).map(|class| class.style).unwrap_or_default();
            shell.gallery(&content).show(ui, &Sprite::of_hero(&hero, style, &content), 132.0);
            ui.add(
                TextEdit::singleline(&mut self.name)
                    .hint_text(DEFAULT_NAME)
                    .char_limit(LONGEST_NAME)
                    .desired_width(200.0)
                    .margin(6)
                    .horizontal_align(egui::Align::Center),
            );
        });
        section(ui, "Race");
        options(ui, &content, &mut self.race, |race| (&race.description, &race.bonus));
        section(ui, "Class");
        options(ui, &content, &mut self.class, |class| (&class.description, &class.bonus));
        let (way_out, intent) = match session.game {
            Some(_) => ("Cancel", Intent::CancelCreation),
            None => ("Menu", Intent::Menu(Some(Page::Heroes))),
        };
        let leave = |ui: &mut Ui| {
            if ui.button(way_out).clicked() {
                shell.intend(intent);
            }
        };
        widgets::split(ui, leave, |ui| {
            if ui.add(widgets::primary("Begin").min_size(Vec2::new(190.0, 40.0))).clicked() {
                let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(DEFAULT_NAME);
                let state = GameState::new(session.clock.now_ms, Profile::new(&content, name, self.race, self.class));
                hero_files::put_hero(shell, session, self.slot.unwrap_or(session.settings.slot), Save::new(state, 0));
            }
        });
    }

    /// Takes the whole window, over the first zone's backdrop.
    fn show(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) {
        CentralPanel::default().frame(Frame::new().fill(theme::NIGHT)).show(ui, |ui| {
            let content = session.content();
            let screen = ui.max_rect();
            shell.gallery(&content).paint_cover(
                ui.painter(),
                &Sprite::plain(content.zones[content.campaign()[0]].backdrop),
                screen,
                0,
                Color32::from_gray(215),
            );
            let sheet = egui::Rect::from_center_size(
                screen.center(),
                Vec2::new(460.0, 600.0).min(screen.size() - Vec2::splat(12.0)),
            );
            ui.painter().rect_filled(sheet, 14, theme::PANEL);
            ui.scope_builder(egui::UiBuilder::new().max_rect(sheet.shrink(14.0)), |ui| {
                ScrollArea::vertical().show(ui, |ui| self.form(ui, shell, session))
            });
        });
    }
}

fn open_or_cancel(mut intents: MessageReader<Intent>, mut creation: ResMut<Creation>) {
    for intent in intents.read() {
        match *intent {
            Intent::Create(slot) => *creation = Creation { slot: Some(slot), ..default() },
            Intent::CancelCreation => *creation = Creation::default(),
            _ => {}
        }
    }
}

fn close(mut creation: ResMut<Creation>) {
    *creation = Creation::default();
}

fn draw_creation(mut root: ResMut<Root>, shell: Res<Shell>, session: SessionView, mut creation: ResMut<Creation>) {
    creation.show(&mut root, &shell, &session);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Creation>();
    app.add_systems(PreUpdate, (open_or_cancel, close.run_if(game_was_replaced)).chain().in_set(FollowSession));
    app.add_systems(DrawUi, draw_creation.run_if(in_state(Screen::Creating)).in_set(DrawStep::Screen));
}
