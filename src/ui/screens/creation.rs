//! Making a hero. The defaults are fine, so one click begins.

use bevy::prelude::*;
use egui::{CentralPanel, Color32, Frame, Key, ScrollArea, Ui, Vec2};

use super::Screen;
use crate::content::defs::{Class, Race};
use crate::content::{Content, Id, Kind};
use crate::printable;
use crate::save::Save;
use crate::session::HeroChanged;
use crate::sim::hero::{Character, LONGEST_HERO_NAME};
use crate::sim::{GameState, Profile};
use crate::ui::art::Sprite;
use crate::ui::device::Keeping;
use crate::ui::fields::TextField;
use crate::ui::frame::{DrawStep, DrawUi, FollowSession, Root};
use crate::ui::gestures::Typing;
use crate::ui::intents::Intent;
use crate::ui::page::Page;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, GOLD};
use crate::ui::view::SessionView;
use crate::ui::widgets::{self, note, section};
use crate::ui::{callings, hero_files};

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

fn options<T: Kind>(ui: &mut Ui, content: &Content, chosen: &mut Id<T>, describe: fn(&mut Ui, Id<T>, &Content)) {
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
    ui.scope(|ui| {
        ui.set_min_height(56.0);
        describe(ui, *chosen, content);
    });
}

impl Creation {
    /// Whether the player has asked for the screen, as opposed to having no hero.
    pub fn is_asked_for(&self) -> bool {
        self.slot.is_some()
    }

    /// Gives whether the player has pressed Enter to begin.
    fn form(&mut self, ui: &mut Ui, shell: &Shell, session: &SessionView) -> bool {
        let content = session.content();
        // Enter is for whatever has the focus, and for a dialog. With neither, it begins.
        let is_enter_free = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        let heading = ui.vertical_centered(|ui| {
            ui.label(widgets::title("Everdelve", 38.0).color(GOLD));
            note(ui, tr!("Your hero fights on, whether you watch or not."));
            let hero = Character::new(&content, String::new(), self.race, self.class);
            let style = content.classes.get(self.class).map(|class| class.style).unwrap_or_default();
            shell.gallery(&content).show(ui, &Sprite::of_hero(&hero, style, &content), 132.0);
            TextField { label: &tr!("Name"), hint: DEFAULT_NAME, longest: LONGEST_HERO_NAME, width: 200.0 }
                .show(ui, &mut self.name)
        });
        let is_entered =
            heading.inner == Typing::Entered || (is_enter_free && ui.input(|input| input.key_pressed(Key::Enter)));
        section(ui, &tr!("Race"));
        options(ui, &content, &mut self.race, callings::race);
        section(ui, &tr!("Class"));
        options(ui, &content, &mut self.class, callings::class);
        match shell.device.keeping() {
            Some(keeping @ Keeping::Denied) => note(ui, keeping.in_words()),
            Some(_) if !self.is_asked_for() => {
                note(ui, tr!("Played before? If the browser has erased your hero, import a copy from the Menu."))
            }
            _ => {}
        }
        is_entered
    }

    fn buttons(&self, ui: &mut Ui, shell: &Shell, session: &SessionView, is_entered: bool) {
        let content = session.content();
        let (way_out, intent) = match session.game {
            Some(_) => (tr!("Cancel"), Intent::CancelCreation),
            None => (tr!("Menu"), Intent::Menu(Some(Page::Heroes))),
        };
        let leave = |ui: &mut Ui| {
            if ui.button(way_out).clicked() {
                shell.intend(intent);
            }
        };
        widgets::split(ui, leave, |ui| {
            if ui
                .add(widgets::primary(tr!("Begin")).min_size(Vec2::new(ui.available_width().min(340.0) * 0.55, 40.0)))
                .clicked()
                || is_entered
            {
                let typed = printable::name(&self.name, LONGEST_HERO_NAME);
                let name = if typed.is_empty() { DEFAULT_NAME } else { &typed };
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
                Vec2::new(460.0, 700.0).min(screen.size() - Vec2::splat(12.0)),
            );
            ui.painter().rect_filled(sheet, 14, theme::PANEL);
            ui.scope_builder(egui::UiBuilder::new().max_rect(sheet.shrink(14.0)), |ui| {
                // Begin stays in reach, however long the descriptions are.
                let form = ScrollArea::vertical().max_height(ui.available_height() - 48.0).auto_shrink(false);
                let is_entered = form.show(ui, |ui| self.form(ui, shell, session)).inner;
                self.buttons(ui, shell, session, is_entered);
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
    app.add_systems(PreUpdate, (open_or_cancel, close.run_if(on_message::<HeroChanged>)).chain().in_set(FollowSession));
    app.add_systems(DrawUi, draw_creation.run_if(in_state(Screen::Creating)).in_set(DrawStep::Screen));
}
