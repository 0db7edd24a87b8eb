//! The plan, its rehearsal and the standing rules: all that the hero does while the player is away.

mod draft;
mod exchange;
mod in_force;
mod rehearsal;
mod rehearser;
mod standing;
mod step_editor;
mod timeline;

use egui::{Key, Ui};

use super::tab::{PanelUi, Tab};
use crate::content::defs::Panel;
use crate::ui::view::View;
use crate::ui::{icon, widgets};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Plan,
    Rehearse,
    Always,
}

/// Remembers which page is on show, and the state of each.
#[derive(Default)]
pub struct OrdersPanel {
    page: Page,
    draft: draft::DraftEditor,
    exchange: exchange::Exchange,
    rehearsal: rehearsal::RehearsalPage,
    standing: standing::StandingPage,
}

impl PanelUi for OrdersPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Orders, icon: icon::SCROLL, key: Key::N }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        ui.horizontal(|ui| {
            let pages = [
                (Page::Plan, trc!("page of orders", "Plan")),
                (Page::Rehearse, trc!("page of orders", "Rehearse")),
                (Page::Always, trc!("page of orders", "Always")),
            ];
            for (page, label) in pages {
                if widgets::choice(ui, self.page == page, label).clicked() {
                    self.page = page;
                }
            }
        });
        match self.page {
            Page::Plan => {
                self.draft.show(ui, view);
                in_force::show(ui, view);
                self.exchange.show(ui, view);
            }
            Page::Rehearse => self.rehearsal.show(ui, view),
            Page::Always => self.standing.show(ui, view),
        }
    }
}
