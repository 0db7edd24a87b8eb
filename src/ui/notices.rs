//! What the game tells or asks the player: warnings, notices, questions and toasts.

use egui::{Align2, Area, Color32, Frame, Order, Ui, vec2};

use super::page::Page;
use super::view::{Confirmation, Intent, Shell};
use super::{hero_files, widgets};
use crate::session::Session;

const TOAST_MS: u64 = 3000;
const WARNING: Color32 = Color32::from_rgb(0x6b, 0x1f, 0x28);

/// The open question and the current toast: at most one of each.
#[derive(Default)]
pub struct Notices {
    pub asked: Option<Confirmation>,
    /// With the time at which it appeared.
    toast: Option<(String, u64)>,
}

/// A strip across the top that stays for as long as its cause does. Gives whether its button was pressed.
fn strip(ui: &mut Ui, text: &str, button: &str) -> bool {
    let mut is_pressed = false;
    egui::Panel::top(button.to_owned()).frame(Frame::new().fill(WARNING).inner_margin(6)).show(ui, |ui| {
        widgets::split(ui, |ui| ui.add(egui::Label::new(text).wrap()), |ui| is_pressed = ui.button(button).clicked());
    });
    is_pressed
}

impl Notices {
    /// Shows `text` for a few seconds, in place of any earlier toast.
    pub fn toast(&mut self, text: String, session: &Session) {
        self.toast = Some((text, session.now_ms()));
    }

    /// Adds a strip for a failed save or a broken file. Call it before the screen takes the window.
    pub fn warn(&self, ui: &mut Ui, shell: &Shell, session: &Session) {
        if let (Some(cause), Some(game)) = (&session.save_failure, &session.game)
            && strip(ui, &format!("The game cannot be saved: {cause}. Your last save is whole."), "Export this hero")
        {
            hero_files::export(shell, &game.to_save());
        }
        if !session.library.held_back.is_empty()
            && strip(ui, "A changed file has errors, so the game goes on as it was.", "Show the errors")
        {
            shell.intend(Intent::Menu(Some(Page::Mods)));
        }
    }

    fn ask(&mut self, ui: &Ui, session: &mut Session) {
        let Some(asked) = self.asked.take() else { return };
        let (mut is_agreed, mut is_refused) = (false, false);
        let is_dismissed = widgets::dialog(ui, "question", 380.0, |ui| {
            ui.label(&asked.question);
            widgets::split(
                ui,
                |ui| is_refused = ui.button("Cancel").clicked(),
                |ui| is_agreed = ui.add(widgets::primary(asked.verb)).clicked(),
            );
        });
        if is_agreed {
            (asked.act)(session);
        } else if !is_refused && !is_dismissed {
            self.asked = Some(asked);
        }
    }

    /// Draws the question, the oldest notice and the toast over everything else.
    pub fn show(&mut self, ui: &Ui, session: &mut Session) {
        self.ask(ui, session);
        if let Some(notice) = session.notices.first() {
            let is_read = widgets::closable_dialog(ui, "notice", 440.0, |ui| {
                ui.label(notice);
            });
            if is_read {
                session.notices.remove(0);
            }
        }
        self.toast.take_if(|(_, since_ms)| session.now_ms().abs_diff(*since_ms) > TOAST_MS);
        if let Some((text, _)) = &self.toast {
            let area = Area::new(egui::Id::new("toast"))
                .order(Order::Tooltip)
                .anchor(Align2::CENTER_TOP, vec2(0.0, 64.0))
                .interactable(false);
            area.show(ui.ctx(), |ui| Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| ui.label(text)));
        }
    }
}
