//! What every panel provides.

use egui::{Key, Ui};

use crate::content::defs::Panel;
use crate::ui::view::View;

/// How the player finds and opens a panel.
pub struct Tab {
    pub panel: Panel,
    pub icon: &'static str,
    pub key: Key,
}

/// A panel, with whatever the player has chosen or typed in it.
pub trait PanelUi: Send + Sync {
    /// Says which [`Panel`] this draws. No two may share a panel or a key.
    fn tab(&self) -> Tab;

    /// Draws what goes under the heading, inside a scroll area.
    fn show(&mut self, ui: &mut Ui, view: &View);
}
