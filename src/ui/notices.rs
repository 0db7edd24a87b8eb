//! What the game tells the player: warnings, notices and toasts.

use bevy::prelude::*;
use egui::{Align2, Area, Frame, Order, Ui, vec2};

use super::dialogs;
use super::frame::{DrawStep, DrawUi, FollowSession, Root};
use super::intents::{Copied, FileArrived, FileDone, FileFailure, FileRequest, Intent};
use super::page::Page;
use super::shell::Shell;
use super::{fields, hero_files, theme, widgets};
use crate::session::{Autosave, CommandAnswered, Game, Library, Notices, WallClock};
use crate::words;

/// A toast stays this long, and longer by the length of its text.
const TOAST_MS: u64 = 2500;
const MS_PER_LETTER: u64 = 50;

/// The latest toast, with the time at which it appeared.
#[derive(Resource, Default)]
struct Toast(Option<(String, u64)>);

/// A toast has appeared, with this text.
#[derive(Message)]
pub struct Toasted(pub String);

/// Whether a strip brings bad news.
pub enum Strip {
    Warning,
    Offer,
}

/// A strip across the top that stays for as long as its cause does. Gives whether its button was pressed.
pub fn strip(ui: &mut Ui, kind: Strip, text: &str, button: &str) -> bool {
    let fill = match kind {
        Strip::Warning => theme::WARNING,
        Strip::Offer => theme::CARD,
    };
    let mut is_pressed = false;
    egui::Panel::top(text.to_owned()).frame(Frame::new().fill(fill).inner_margin(6)).show(ui, |ui| {
        widgets::split(ui, |ui| ui.add(egui::Label::new(text).wrap()), |ui| is_pressed = ui.button(button).clicked());
    });
    is_pressed
}

fn take_toasts(mut intents: MessageReader<Intent>, mut toasts: MessageWriter<Toasted>) {
    for intent in intents.read() {
        if let Intent::Toast(text) = intent {
            toasts.write(Toasted(text.clone()));
        }
    }
}

fn toast_refusals(mut answers: MessageReader<CommandAnswered>, mut toasts: MessageWriter<Toasted>) {
    for refusal in answers.read().filter_map(|answered| answered.0.err()) {
        toasts.write(Toasted(words::refusal(refusal)));
    }
}

fn show_toasts(mut toasts: MessageReader<Toasted>, clock: Res<WallClock>, mut toast: ResMut<Toast>) {
    if let Some(Toasted(text)) = toasts.read().last() {
        toast.0 = Some((text.clone(), clock.now_ms));
    }
}

fn done_text(done: &FileDone) -> String {
    match done {
        FileDone::Saved { path } => tr!("Saved as {path}", path),
        FileDone::Copied(Copied::Hero) => tr!("The hero is on the clipboard."),
        FileDone::Copied(Copied::Build) => tr!("The build is on the clipboard."),
        FileDone::Copied(Copied::Orders) => tr!("The plan is on the clipboard."),
    }
}

fn failure_text(failure: &FileFailure) -> String {
    match failure {
        FileFailure::Read { path, cause } => tr!("{path} cannot be read: {cause}.", path, cause),
        FileFailure::Write { path, cause } => tr!("{path} cannot be written: {cause}.", path, cause),
        FileFailure::ShowFolder { folder, cause } => {
            tr!("No program could be started to show {folder}: {cause}.", folder, cause)
        }
        FileFailure::Copy(Copied::Hero) => tr!("The clipboard did not take the hero."),
        FileFailure::Copy(Copied::Build) => tr!("The clipboard did not take the build."),
        FileFailure::Copy(Copied::Orders) => tr!("The clipboard did not take the plan."),
    }
}

fn report_files(mut arrived: MessageReader<FileArrived>, shell: Res<Shell>, mut notices: ResMut<Notices>) {
    for file in arrived.read() {
        match file {
            FileArrived::Read { .. } => {}
            FileArrived::Done(done) => {
                shell.intend(Intent::Toast(done_text(done)));
                if matches!(done, FileDone::Copied(Copied::Hero)) {
                    shell.intend(Intent::NoteExport);
                }
            }
            FileArrived::Failed(failure) => notices.0.push(failure_text(failure)),
            FileArrived::Unanswered(FileRequest::SaveFile { name, bytes }) => shell.confirm(
                tr!(
                    "No file was chosen, or no dialog could be opened. Save {file} in the game's data folder?",
                    file = name
                ),
                tr!("Save it there"),
                Intent::File(FileRequest::KeepFile { name: name.clone(), bytes: bytes.clone() }),
            ),
            FileArrived::Unanswered(_) => {
                let advice = tr!("No file was chosen. If no dialog opened, drop the file on this window instead.");
                shell.intend(Intent::Toast(advice));
            }
        }
    }
}

fn warn_of_failed_save(mut root: ResMut<Root>, shell: Res<Shell>, autosave: Res<Autosave>, game: If<Res<Game>>) {
    if let Some(cause) = &autosave.failure
        && strip(
            &mut root,
            Strip::Warning,
            &tr!("The game cannot be saved: {cause}. Your last save is whole.", cause),
            &tr!("Export this hero"),
        )
    {
        hero_files::export(&shell, &game.to_save());
    }
}

fn warn_of_broken_file(mut root: ResMut<Root>, shell: Res<Shell>, library: If<Res<Library>>) {
    if !library.held_back.is_empty()
        && strip(
            &mut root,
            Strip::Warning,
            &tr!("A changed file has errors, so the game goes on as it was."),
            &tr!("Show the errors"),
        )
    {
        shell.intend(Intent::Menu(Some(Page::Mods)));
    }
}

fn draw_oldest_notice(root: Res<Root>, mut notices: ResMut<Notices>) {
    let Some(notice) = notices.0.first() else { return };
    let is_read = dialogs::closable(&root, notice, 440.0, |ui| {
        ui.label(notice);
    });
    if is_read {
        notices.0.remove(0);
    }
}

fn draw_toast(root: Res<Root>, shell: Res<Shell>, clock: Res<WallClock>, mut toast: ResMut<Toast>) {
    if let Some(complaint) = fields::take_complaint(root.ctx()) {
        shell.intend(Intent::Toast(complaint));
    }
    let stay_ms = |text: &str| TOAST_MS + MS_PER_LETTER * text.chars().count() as u64;
    toast.0.take_if(|(text, since_ms)| clock.now_ms.abs_diff(*since_ms) > stay_ms(text));
    let Some((text, _)) = &toast.0 else { return };
    let area = Area::new(egui::Id::new(("toast", text)))
        .order(Order::Tooltip)
        .anchor(Align2::CENTER_TOP, vec2(0.0, 64.0))
        .default_width((root.ctx().content_rect().width() - 24.0).min(520.0))
        .interactable(false);
    area.show(root.ctx(), |ui| Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| ui.label(text)));
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toast>().add_message::<Toasted>();
    app.add_systems(PreUpdate, (take_toasts, toast_refusals, show_toasts, report_files).chain().in_set(FollowSession));
    app.add_systems(DrawUi, (warn_of_failed_save, warn_of_broken_file).chain().in_set(DrawStep::Warnings));
    app.add_systems(DrawUi, (draw_oldest_notice, draw_toast).chain().in_set(DrawStep::Notices));
}
