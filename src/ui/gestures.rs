//! The controls that a web page has to handle itself.
//!
//! A browser shows a phone's keyboard or a file picker only while it is handling the tap, and the game sees the tap a
//! frame later. So each frame lists where such controls are, and the page reports what was typed in them.

use egui::{Context, Id, Response};
use serde::{Deserialize, Serialize};

use super::intents::FileKind;

/// What a tap on a [`Zone`] opens.
#[derive(Clone, Serialize)]
#[serde(tag = "opens", rename_all = "snake_case")]
pub enum Opens {
    Keyboard { label: String, text: String, longest: usize },
    Picker { kind: FileKind },
}

/// One control, with its left, top, width and height in the page's pixels.
#[derive(Clone, Serialize)]
pub struct Zone {
    rect: [f32; 4],
    #[serde(flatten)]
    opens: Opens,
}

/// How far the player has got with a field.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Typing {
    Idle,
    Underway,
    /// By Enter.
    Entered,
    /// By going elsewhere.
    Left,
    /// By Escape.
    Cancelled,
}

/// All of the text that the page holds for the field with this label.
#[derive(Clone, Deserialize)]
pub struct PageEdit {
    pub label: String,
    pub text: String,
    pub typing: Typing,
}

/// Lists `control`, unless it is out of sight or under a dialog.
pub fn offer(control: &Response, opens: Opens) {
    let (context, rect) = (&control.ctx, control.interact_rect);
    let is_under_dialog = !context.memory(|memory| memory.allows_interaction(control.layer_id));
    let is_covered = context.layer_id_at(rect.center()).is_some_and(|top| top != control.layer_id);
    if rect.is_positive() && !is_under_dialog && !is_covered {
        let rect = [rect.left(), rect.top(), rect.width(), rect.height()].map(|points| points * context.zoom_factor());
        context.data_mut(|data| data.get_temp_mut_or_default::<Vec<Zone>>(Id::NULL).push(Zone { rect, opens }));
    }
}

/// The zones of the last frame, which are then forgotten.
pub fn take_zones(context: &Context) -> Vec<Zone> {
    context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}

/// Gives the next frame what the page has reported since the last.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn deliver(context: &Context, edits: Vec<PageEdit>) {
    context.data_mut(|data| data.insert_temp(Id::NULL, edits));
}

/// The page's latest word on the field with this label.
pub fn take_edit(context: &Context, label: &str) -> Option<PageEdit> {
    context.data_mut(|data| {
        data.get_temp_mut_or_default::<Vec<PageEdit>>(Id::NULL).extract_if(.., |edit| edit.label == label).last()
    })
}
