//! The five headings that the panels are found under.

use strum::EnumIter;

use crate::content::defs::Panel;
use crate::ui::icon;

/// One tab of the bar, beside the fight's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum Group {
    Build,
    World,
    Plans,
    Legacy,
    Records,
}

impl Group {
    /// The one that holds `panel`.
    pub fn of(panel: Panel) -> Self {
        use Panel::*;
        match panel {
            Hero | Abilities | Gear | Relics | Forge | Loadouts => Self::Build,
            Map | Dungeons | Deep | Perils => Self::World,
            Orders | Forecast => Self::Plans,
            Prestige | Challenges | Family => Self::Legacy,
            Bestiary | Achievements | Charts => Self::Records,
        }
    }

    /// As the tab shows it.
    pub fn name(self) -> String {
        match self {
            Self::Build => trc!("tab", "Build"),
            Self::World => trc!("tab", "World"),
            Self::Plans => trc!("tab", "Plans"),
            Self::Legacy => trc!("tab", "Legacy"),
            Self::Records => trc!("tab", "Records"),
        }
    }

    /// A letter of the icon font.
    pub fn icon(self) -> &'static str {
        match self {
            Self::Build => icon::USER,
            Self::World => icon::MAP_TRIFOLD,
            Self::Plans => icon::SCROLL,
            Self::Legacy => icon::CROWN,
            Self::Records => icon::TROPHY,
        }
    }
}
