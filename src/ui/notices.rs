//! What the game tells or asks the player: warnings, notices, questions and toasts.

use bevy::prelude::*;
use egui::{Align2, Area, Color32, Frame, Order, Ui, vec2};

use super::frame::{DrawStep, DrawUi, FollowSession, Root};
use super::intents::{Confirmation, FileArrived, Intent};
use super::page::Page;
use super::shell::Shell;
use super::{hero_files, widgets};
use crate::session::{Autosave, CommandAnswered, Game, Library, Notices, WallClock};
use crate::words;

const TOAST_MS: u64 = 3000;
const WARNING: Color32 = Color32::from_rgb(0x6b, 0x1f, 0x28);

/// The question that waits for an answer, if there is one.
#[derive(Resource, Default)]
struct Question(Option<Confirmation>);

/// The latest toast, with the time at which it appeared.
#[derive(Resource, Default)]
struct Toast(Option<(String, u64)>);

/// A strip across the top that stays for as long as its cause does. Gives whether its button was pressed.
fn strip(ui: &mut Ui, text: &str, button: &str) -> bool {
    let mut is_pressed = false;
    egui::Panel::top(button.to_owned()).frame(Frame::new().fill(WARNING).inner_margin(6)).show(ui, |ui| {
        widgets::split(ui, |ui| ui.add(egui::Label::new(text).wrap()), |ui| is_pressed = ui.button(button).clicked());
    });
    is_pressed
}

fn take_intents(
    mut intents: MessageReader<Intent>,
    clock: Res<WallClock>,
    mut question: ResMut<Question>,
    mut toast: ResMut<Toast>,
) {
    for intent in intents.read() {
        match intent {
            Intent::Confirm(confirmation) => question.0 = Some(Confirmation::clone(confirmation)),
            Intent::Toast(text) => toast.0 = Some((text.clone(), clock.now_ms)),
            _ => {}
        }
    }
}

fn toast_refusals(mut answers: MessageReader<CommandAnswered>, clock: Res<WallClock>, mut toast: ResMut<Toast>) {
    for refusal in answers.read().filter_map(|answered| answered.0.err()) {
        toast.0 = Some((words::refusal(refusal), clock.now_ms));
    }
}

fn report_failed_files(mut arrived: MessageReader<FileArrived>, mut notices: ResMut<Notices>) {
    for file in arrived.read() {
        if let FileArrived::Failed(message) = file {
            notices.0.push(message.clone());
        }
    }
}

fn warn_of_failed_save(mut root: ResMut<Root>, shell: Res<Shell>, autosave: Res<Autosave>, game: If<Res<Game>>) {
    if let Some(cause) = &autosave.failure
        && strip(&mut root, &format!("The game cannot be saved: {cause}. Your last save is whole."), "Export this hero")
    {
        hero_files::export(&shell, &game.to_save());
    }
}

fn warn_of_broken_file(mut root: ResMut<Root>, shell: Res<Shell>, library: If<Res<Library>>) {
    if !library.held_back.is_empty()
        && strip(&mut root, "A changed file has errors, so the game goes on as it was.", "Show the errors")
    {
        shell.intend(Intent::Menu(Some(Page::Mods)));
    }
}

fn draw_question(root: Res<Root>, shell: Res<Shell>, mut question: ResMut<Question>) {
    let Some(asked) = question.0.take() else { return };
    let mut is_agreed = false;
    let mut is_refused = false;
    let is_dismissed = widgets::dialog(&root, "question", 380.0, |ui| {
        ui.label(&asked.question);
        widgets::split(
            ui,
            |ui| is_refused = ui.button("Cancel").clicked(),
            |ui| is_agreed = ui.add(widgets::primary(asked.verb)).clicked(),
        );
    });
    if is_agreed {
        shell.intend(asked.then);
    } else if !is_refused && !is_dismissed {
        question.0 = Some(asked);
    }
}

fn draw_oldest_notice(root: Res<Root>, mut notices: ResMut<Notices>) {
    let Some(notice) = notices.0.first() else { return };
    let is_read = widgets::closable_dialog(&root, "notice", 440.0, |ui| {
        ui.label(notice);
    });
    if is_read {
        notices.0.remove(0);
    }
}

fn draw_toast(root: Res<Root>, clock: Res<WallClock>, mut toast: ResMut<Toast>) {
    toast.0.take_if(|(_, since_ms)| clock.now_ms.abs_diff(*since_ms) > TOAST_MS);
    let Some((text, _)) = &toast.0 else { return };
    let area = Area::new(egui::Id::new("toast"))
        .order(Order::Tooltip)
        .anchor(Align2::CENTER_TOP, vec2(0.0, 64.0))
        .interactable(false);
    area.show(root.ctx(), |ui| Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| ui.label(text)));
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Question>().init_resource::<Toast>();
    app.add_systems(PreUpdate, (take_intents, toast_refusals, report_failed_files).chain().in_set(FollowSession));
    app.add_systems(DrawUi, (warn_of_failed_save, warn_of_broken_file).chain().in_set(DrawStep::Warnings));
    app.add_systems(DrawUi, (draw_question, draw_oldest_notice, draw_toast).chain().in_set(DrawStep::Notices));
}
