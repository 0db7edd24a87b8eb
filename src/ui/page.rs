//! The menu's pages, which any part of the interface may ask to open.

/// One tab of the menu. The variant's name is its label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Heroes,
    Settings,
    Help,
    Mods,
    Workshop,
}
