//! The panels beside the fight, one file each.

mod abilities;
mod achievements;
mod bestiary;
mod challenges;
mod charts;
mod dungeons;
mod forecast;
mod forge;
mod gear;
mod hero;
mod loadouts;
mod map;
mod prestige;

use egui::{Key, Ui};

pub use self::dungeons::floor_plan;
use super::view::View;
use crate::content::defs::Panel;
use crate::ui::icon;

pub struct Tab {
    pub panel: Panel,
    pub icon: &'static str,
    pub key: Key,
}

const fn tab(panel: Panel, icon: &'static str, key: Key) -> Tab {
    Tab { panel, icon, key }
}

pub const TABS: [Tab; 13] = [
    tab(Panel::Hero, icon::USER, Key::H),
    tab(Panel::Abilities, icon::MAGIC_WAND, Key::A),
    tab(Panel::Gear, icon::BACKPACK, Key::G),
    tab(Panel::Map, icon::MAP_TRIFOLD, Key::M),
    tab(Panel::Forecast, icon::SCALES, Key::F),
    tab(Panel::Dungeons, icon::CASTLE_TURRET, Key::D),
    tab(Panel::Forge, icon::HAMMER, Key::O),
    tab(Panel::Loadouts, icon::COAT_HANGER, Key::L),
    tab(Panel::Prestige, icon::CROWN, Key::P),
    tab(Panel::Challenges, icon::FLAG_BANNER, Key::C),
    tab(Panel::Bestiary, icon::PAW_PRINT, Key::B),
    tab(Panel::Achievements, icon::TROPHY, Key::V),
    tab(Panel::Charts, icon::CHART_LINE_UP, Key::T),
];

/// What the player has chosen or typed in each panel.
#[derive(Default)]
pub struct Panels {
    bestiary: bestiary::Bestiary,
    charts: charts::Charts,
    forecast: forecast::Forecast,
    forge: forge::Forge,
    gear: gear::Gear,
    loadouts: loadouts::Loadouts,
    map: map::Map,
    prestige: prestige::Prestige,
}

impl Panels {
    pub fn show(&mut self, ui: &mut Ui, view: &View, panel: Panel) {
        match panel {
            Panel::Hero => hero::show(ui, view),
            Panel::Map => self.map.show(ui, view),
            Panel::Gear => self.gear.show(ui, view),
            Panel::Abilities => abilities::show(ui, view),
            Panel::Forge => self.forge.show(ui, view),
            Panel::Loadouts => self.loadouts.show(ui, view),
            Panel::Dungeons => dungeons::show(ui, view),
            Panel::Forecast => self.forecast.show(ui, view),
            Panel::Prestige => self.prestige.show(ui, view),
            Panel::Challenges => challenges::show(ui, view),
            Panel::Bestiary => self.bestiary.show(ui, view),
            Panel::Achievements => achievements::show(ui, view),
            Panel::Charts => self.charts.show(ui, view),
        }
    }
}
