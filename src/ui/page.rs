//! The menu's pages, which any part of the interface may ask to open.

/// One tab of the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Heroes,
    Settings,
    Help,
    Mods,
    Workshop,
}

impl Page {
    /// As its tab shows it.
    pub fn name(self) -> String {
        match self {
            Self::Heroes => trc!("menu page", "Heroes"),
            Self::Settings => trc!("menu page", "Settings"),
            Self::Help => trc!("menu page", "Help"),
            Self::Mods => trc!("menu page", "Mods"),
            Self::Workshop => trc!("menu page", "Workshop"),
        }
    }
}
