//! The keyboard's focus: it has a ring, is scrolled into view, and comes back after a dialog.

use egui::accesskit::{Action, ActionRequest, TreeId};
use egui::{Context, Event, Id, Key, LayerId, Order, RawInput, Response, StrokeKind, Ui, vec2};

use crate::ui::theme::{NIGHT, TEXT};

/// The share of what is in view that Page Up and Page Down move by.
const PAGE: f32 = 0.8;

/// Unlike egui's own test, this holds while a page has lent its focus to the mirror.
pub fn has_focus(control: &Response) -> bool {
    control.ctx.memory(|memory| memory.has_focus(control.id))
}

/// For the inside of a scroll area, whose text may have no control for the focus to go to.
pub fn scroll_by_keys(ui: &Ui) {
    let pages = ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
    if pages != 0.0 && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        ui.scroll_with_delta(vec2(0.0, pages * PAGE * ui.clip_rect().height()));
    }
}

/// What has had the focus.
#[derive(Default)]
pub struct FollowFocus {
    last: Option<Id>,
    /// It has just gained the focus, and is not wholly in view.
    hidden: Option<Id>,
    before_dialog: Option<Id>,
    had_dialog: bool,
}

impl egui::Plugin for FollowFocus {
    fn debug_name(&self) -> &'static str {
        "follow focus"
    }

    /// A screen reader's request is the one way to scroll to a widget from outside its scroll area.
    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if let Some(id) = self.hidden.take() {
            input.events.push(Event::AccessKitActionRequest(ActionRequest {
                action: Action::ScrollIntoView,
                target_tree: TreeId::ROOT,
                target_node: id.accesskit_id(),
                data: None,
            }));
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let (focused, has_dialog) = ui.memory(|memory| (memory.focused(), memory.top_modal_layer().is_some()));
        if !has_dialog && self.had_dialog {
            if let Some(id) = self.before_dialog {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
        } else if !has_dialog {
            self.before_dialog = focused;
        }
        self.had_dialog = has_dialog;

        let is_new = std::mem::replace(&mut self.last, focused) != focused;
        let Some(control) = focused.and_then(|id| ui.ctx().read_response(id)) else { return };
        if is_new && !control.interact_rect.expand(1.0).contains_rect(control.rect) {
            self.hidden = focused;
        }
        if control.interact_rect.is_positive() {
            // Light on dark, so that it shows on any picture.
            let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::new("focus ring")));
            painter.rect_stroke(control.interact_rect, 6, (4.0, NIGHT), StrokeKind::Middle);
            painter.rect_stroke(control.interact_rect, 6, (2.0, TEXT), StrokeKind::Middle);
        }
    }
}
