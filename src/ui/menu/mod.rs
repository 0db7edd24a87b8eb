//! The menu: heroes and their saves, settings, help, mods and the Workshop.

mod help;
mod heroes;
mod mods;
mod settings;

use egui::Ui;

use super::page::Page;
use super::view::{Intent, Shell};
use super::workshop::Workshop;
use crate::session::Session;
use crate::ui::widgets;

/// The open page, and what each page remembers.
#[derive(Default)]
pub struct Menu {
    pub page: Option<Page>,
    pub heroes: heroes::Heroes,
    workshop: Workshop,
}

impl Menu {
    /// Draws the open page, if any, as a dialog over the screen.
    pub fn show(&mut self, ui: &Ui, shell: &Shell, session: &mut Session) {
        let Some(page) = self.page else { return };
        let is_dismissed = widgets::dialog(ui, "menu", 720.0, |ui| {
            ui.set_min_height(ui.ctx().content_rect().height() - 60.0);
            ui.horizontal_wrapped(|ui| {
                let (gap, padding) = if widgets::is_narrow(ui) { (2.0, 5.0) } else { (4.0, 10.0) };
                ui.spacing_mut().item_spacing.x = gap;
                ui.spacing_mut().button_padding.x = padding;
                if ui.add(widgets::primary("Back")).clicked() {
                    shell.intend(Intent::Menu(None));
                }
                for other in [Page::Heroes, Page::Settings, Page::Help, Page::Mods, Page::Workshop] {
                    if widgets::choice(ui, page == other, format!("{other:?}")).clicked() {
                        shell.intend(Intent::Menu(Some(other)));
                    }
                }
            });
            ui.separator();
            match page {
                Page::Heroes => self.heroes.show(ui, shell, session),
                Page::Settings => settings::show(ui, session),
                Page::Help => help::show(ui, &session.content()),
                Page::Mods => mods::show(ui, shell, session),
                Page::Workshop => self.workshop.show(ui, shell, session),
            }
        });
        if is_dismissed {
            shell.intend(Intent::Menu(None));
        }
    }
}
