//! The panels beside the fight, one file each.

mod abilities;
mod achievements;
mod bestiary;
mod challenges;
mod charts;
mod deep;
mod dungeons;
mod family;
mod forecast;
mod forge;
mod gear;
mod group;
mod hero;
mod interaction_chart;
mod loadouts;
mod map;
mod orders;
mod perils;
mod prestige;
mod relics;
mod sharing;
mod tab;

use egui::Ui;

pub use self::group::Group;
use self::tab::PanelUi;
pub use self::tab::Tab;
use super::view::View;
use crate::content::defs::Panel;

/// Every panel with its state, in the order of the tabs.
pub struct Panels(Vec<Box<dyn PanelUi>>);

impl Default for Panels {
    fn default() -> Self {
        Self(vec![
            Box::<hero::HeroPanel>::default(),
            Box::<abilities::AbilitiesPanel>::default(),
            Box::<gear::GearPanel>::default(),
            Box::<relics::RelicsPanel>::default(),
            Box::<map::MapPanel>::default(),
            Box::<orders::OrdersPanel>::default(),
            Box::<perils::PerilsPanel>::default(),
            Box::<forecast::ForecastPanel>::default(),
            Box::<dungeons::DungeonsPanel>::default(),
            Box::<deep::DeepPanel>::default(),
            Box::<forge::ForgePanel>::default(),
            Box::<loadouts::LoadoutsPanel>::default(),
            Box::<prestige::PrestigePanel>::default(),
            Box::<challenges::ChallengesPanel>::default(),
            Box::<family::FamilyPanel>::default(),
            Box::<bestiary::BestiaryPanel>::default(),
            Box::<achievements::AchievementsPanel>::default(),
            Box::<charts::ChartsPanel>::default(),
        ])
    }
}

impl Panels {
    /// All of them, including those that the player has not been shown yet.
    pub fn tabs(&self) -> impl Iterator<Item = Tab> {
        self.0.iter().map(|panel| panel.tab())
    }

    /// Draws the contents of `panel`, without its heading.
    pub fn show(&mut self, ui: &mut Ui, view: &View, panel: Panel) {
        if let Some(open) = self.0.iter_mut().find(|other| other.tab().panel == panel) {
            open.show(ui, view);
        }
    }
}
