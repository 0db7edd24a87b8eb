//! The menu: heroes and their saves, settings, help, mods and the Workshop.

mod help;
mod heroes;
mod keeping;
mod mods;
mod settings;
mod slot_row;

use bevy::prelude::*;
use egui::Ui;

#[cfg(test)]
pub use self::settings::SCALES;
use super::device::DeviceRequest;
use super::frame::{DrawStep, DrawUi, FollowSession, Root};
use super::intents::{FileArrived, FileKind, Intent};
use super::page::Page;
use super::shell::{Shell, game_was_replaced};
use super::workshop::Workshop;
use crate::session::{Game, HeroChanged, Library, ModRequest, SlotsChanged};
use crate::ui::view::SessionView;
use crate::ui::{dialogs, widgets};

/// The open page, and what each page remembers.
#[derive(Resource, Default)]
struct Menu {
    page: Option<Page>,
    heroes: heroes::Heroes,
    workshop: Workshop,
}

impl Menu {
    /// Draws the open page, if any, as a dialog over the screen.
    fn show(&mut self, ui: &Ui, shell: &Shell, session: &SessionView) {
        let Some(page) = self.page else { return };
        let is_dismissed = dialogs::bare(ui, "menu", 720.0, |ui, height| {
            ui.set_min_height(height);
            let top = ui.cursor().top();
            ui.horizontal_wrapped(|ui| {
                let (gap, padding) = if widgets::is_narrow(ui) { (2.0, 5.0) } else { (4.0, 10.0) };
                ui.spacing_mut().item_spacing.x = gap;
                ui.spacing_mut().button_padding.x = padding;
                if ui.add(widgets::primary(tr!("Back"))).clicked() {
                    shell.intend(Intent::Menu(None));
                }
                for other in [Page::Heroes, Page::Settings, Page::Help, Page::Mods, Page::Workshop] {
                    if widgets::choice(ui, page == other, other.name()).clicked() {
                        shell.intend(Intent::Menu(Some(other)));
                    }
                }
                if shell.device.is_desktop() && ui.button(tr!("Quit")).clicked() {
                    quit(shell, session);
                }
            });
            ui.separator();
            let left = height - (ui.cursor().top() - top);
            dialogs::scrolling(ui, &format!("{page:?}"), left, |ui| match page {
                Page::Heroes => {
                    self.heroes.show(ui, shell, session);
                    keeping::show(ui, shell);
                }
                Page::Settings => settings::show(ui, shell, session),
                Page::Help => help::show(ui, &session.content(), shell.device.is_desktop()),
                Page::Mods => mods::show(ui, shell, session),
                Page::Workshop => self.workshop.show(ui, shell, session),
            });
        });
        if is_dismissed {
            shell.intend(Intent::Menu(None));
        }
    }
}

/// Closing saves the hero, so there is nothing to ask unless saving has been failing.
fn quit(shell: &Shell, session: &SessionView) {
    let quit = Intent::Device(DeviceRequest::Quit);
    match &session.autosave.failure {
        None => shell.intend(quit),
        Some(cause) => shell.confirm(
            tr!("The game cannot be saved: {cause}. Your choices since its last save would be lost.", cause),
            tr!("Quit anyway"),
            quit,
        ),
    }
}

fn turn_page(mut intents: MessageReader<Intent>, mut menu: ResMut<Menu>) {
    for intent in intents.read() {
        menu.page = match *intent {
            Intent::Menu(page) => page,
            Intent::Create(_) => None,
            _ => continue,
        };
        menu.heroes.forget();
    }
}

/// Opens the page on which a picked or dropped file will show.
fn take_files(
    mut arrived: MessageReader<FileArrived>,
    library: If<Res<Library>>,
    mut menu: ResMut<Menu>,
    mut mods: MessageWriter<ModRequest>,
) {
    for file in arrived.read() {
        match file {
            FileArrived::Read { kind: FileKind::Hero, bytes, .. } => {
                menu.heroes.receive(bytes, &library.content());
                menu.page = Some(Page::Heroes);
            }
            FileArrived::Read { kind: FileKind::Mod, name, bytes } => {
                mods.write(ModRequest::Install { file_name: name.clone(), zip: bytes.clone() });
                menu.page = Some(Page::Mods);
            }
            FileArrived::Done(_) | FileArrived::Failed(_) | FileArrived::Unanswered(_) => {}
        }
    }
}

/// Makes way for the hero who has just been taken up.
fn close_for_new_hero(game: Option<Res<Game>>, mut menu: ResMut<Menu>) {
    if game.is_some() {
        menu.page = None;
    }
}

fn read_slots_again(mut menu: ResMut<Menu>) {
    menu.heroes.forget();
}

fn reset_workshop(shell: Res<Shell>, session: If<SessionView>, mut menu: ResMut<Menu>) {
    menu.workshop.start_afresh(&shell, &session);
}

fn draw_menu(root: Res<Root>, shell: Res<Shell>, session: If<SessionView>, mut menu: ResMut<Menu>) {
    menu.show(&root, &shell, &session);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>();
    app.add_systems(
        PreUpdate,
        (
            close_for_new_hero.run_if(on_message::<HeroChanged>),
            read_slots_again.run_if(game_was_replaced.or_eager(on_message::<SlotsChanged>)),
            reset_workshop.run_if(game_was_replaced),
            turn_page,
            take_files,
        )
            .chain()
            .in_set(FollowSession),
    );
    app.add_systems(DrawUi, draw_menu.in_set(DrawStep::Menu));
}
