//! Playing without a pointer or without sight: the keyboard's focus, and what a screen reader is told.

mod focus;
mod news;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod outline;
mod tree;

use bevy::prelude::App;
use egui::accesskit::{Role, Toggled};
use egui::{Context, Response, Ui};

pub use self::focus::{has_focus, scroll_by_keys};

/// Says what `ui` as a whole is, such as a dialog.
pub fn set_role(ui: &Ui, role: Role) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_role(role));
}

/// Makes a label one that a screen reader can jump to.
pub fn mark_heading(label: &Response, text: &str) {
    label.ctx.accesskit_node_builder(label.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(text);
    });
}

/// Says whether this is the chosen one of its kind.
pub fn mark_chosen(control: &Response, is_chosen: bool) {
    control.ctx.accesskit_node_builder(control.id, |node| node.set_toggled(Toggled::from(is_chosen)));
}

/// Says in words what a painted control shows beside its name.
pub fn describe(control: &Response, words: impl FnOnce() -> String) {
    control.ctx.accesskit_node_builder(control.id, |node| node.set_description(words()));
}

/// Makes a row that was laid out from the right be read from the left.
pub fn read_backwards(ui: &Ui) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_children(node.children().iter().rev().copied().collect::<Vec<_>>());
    });
}

/// Adds the parts that work on each of egui's passes.
pub fn install(context: &Context) {
    context.add_plugin(focus::FollowFocus::default());
    context.add_plugin(tree::MendTree::default());
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(news::plugin);
}
