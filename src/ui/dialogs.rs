//! Windows over everything else.

use egui::{Color32, Frame, Id, Modal, ScrollArea, Sense, Ui, vec2};

use super::access;

/// A dialog takes no press until it is this old, or the second half of a double tap would land in it.
const DEAF_SECONDS: f64 = 0.5;
/// On a slow machine that tap can be read later than that, but not after this many frames.
const DEAF_FRAMES: u64 = 3;
const FOOTER_HEIGHT: f32 = 50.0;

/// When a dialog appeared.
#[derive(Clone, Copy)]
struct Opened {
    at_seconds: f64,
    in_frame: u64,
    last_frame: u64,
}

fn is_young(ui: &Ui, id: Id) -> bool {
    let (now, frame) = (ui.input(|input| input.time), ui.ctx().cumulative_frame_nr());
    let known = ui.data(|data| data.get_temp::<Opened>(id)).filter(|opened| opened.last_frame + 1 >= frame);
    let opened = known.unwrap_or(Opened { at_seconds: now, in_frame: frame, last_frame: frame });
    ui.data_mut(|data| data.insert_temp(id, Opened { last_frame: frame, ..opened }));
    now - opened.at_seconds < DEAF_SECONDS || frame - opened.in_frame < DEAF_FRAMES
}

/// `contents` is given the height that it may take. Gives whether the player clicked outside or pressed Escape.
pub fn bare(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui, f32)) -> bool {
    let id = Id::new(name);
    let is_young = is_young(ui, id);
    let room = ui.ctx().content_rect().size() - vec2(40.0, 44.0);
    let modal = Modal::new(id).frame(Frame::window(ui.style()).inner_margin(14));
    let shown = modal.backdrop_color(Color32::from_black_alpha(160)).show(ui.ctx(), |ui| {
        access::set_role(ui, egui::accesskit::Role::Dialog);
        ui.set_width(width.min(room.x));
        contents(ui, room.y);
        if is_young {
            ui.interact(ui.min_rect(), id.with("deaf"), Sense::CLICK);
        }
    });
    !(is_young && shown.backdrop_response.clicked()) && shown.should_close()
}

/// The part of a dialog that scrolls. Its bar has room of its own, and so covers nothing.
pub fn scrolling(ui: &mut Ui, salt: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().scroll.floating_allocated_width = ui.spacing().scroll.bar_width + 2.0;
    ScrollArea::vertical().id_salt(salt).max_height(height).min_scrolled_height(height).show(ui, |ui| {
        contents(ui);
        access::scroll_by_keys(ui);
    });
}

/// A dialog whose `footer`, one row of buttons, stays in reach. Gives whether it was dismissed.
pub fn with_footer(
    ui: &Ui,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
    footer: impl FnOnce(&mut Ui),
) -> bool {
    bare(ui, name, width, |ui, height| {
        scrolling(ui, name, height - FOOTER_HEIGHT, contents);
        ui.separator();
        footer(ui);
    })
}

/// A dialog that ends in one button. Gives whether it was closed, by that or otherwise.
pub fn ending_in(ui: &Ui, name: &str, width: f32, button: egui::Button, contents: impl FnOnce(&mut Ui)) -> bool {
    let mut is_closed = false;
    let is_dismissed = with_footer(ui, name, width, contents, |ui| is_closed = ui.add(button).clicked());
    is_closed || is_dismissed
}

/// A dialog that ends in a Close button. Gives whether it was closed.
pub fn closable(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    ending_in(ui, name, width, egui::Button::new(trc!("button of a dialog", "Close")), contents)
}

/// What was pasted, or why it was not read. `preview` gives whether it has been kept. Gives whether that is over.
pub fn pasted<T>(ui: &Ui, read: &Result<T, String>, preview: impl FnOnce(&mut Ui, &T) -> bool) -> bool {
    let mut is_kept = false;
    let is_closed = closable(ui, "pasted", 420.0, |ui| match read {
        Ok(value) => is_kept = preview(ui, value),
        Err(message) => {
            ui.label(message);
        }
    });
    is_closed || is_kept
}
