//! The chance to beat each known boss, and what each place would yield.

use egui::{Key, Ui};

use super::tab::{PanelUi, Tab};
use crate::analysis::FarmingPlace;
use crate::content::Id;
use crate::content::defs::{Mob, Panel};
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::Encounter;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, section};
use crate::ui::{advice_card, bosses, forecast_card, icon};
use crate::words;

/// Remembers which boss the player asked about.
#[derive(Default)]
pub struct ForecastPanel {
    /// `None` follows the next boss.
    boss: Option<Id<Mob>>,
}

fn boss_of(encounter: &Encounter) -> Option<Id<Mob>> {
    encounter.boss().map(|boss| boss.mob)
}

fn place_row(ui: &mut Ui, view: &View, place: FarmingPlace) {
    let profile = view.profile;
    let stays = !profile.is_underground() && (profile.campaign.farming || profile.campaign.hunting.is_some());
    let is_farming_here = stays && FarmingPlace::of(view.sim) == place;
    let name = |ui: &mut Ui| widgets::line(ui, widgets::title(words::place_name(place, view.content), 14.0));
    let label = if is_farming_here { trc!("button: the hero farms here already", "Farming") } else { tr!("Farm here") };
    widgets::split(ui, name, |ui| view.button(ui, label, !is_farming_here, place.command()));
    forecast_card::hourly(ui, view, place);
}

impl PanelUi for ForecastPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Forecast, icon: icon::SCALES, key: Key::F }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        let known = bosses::known_bosses(view);
        note(ui, tr!("Each figure comes from fights played out on a copy of your hero as you are now."));
        if view.profile.deep.descent.is_some() {
            note(
                ui,
                tr!(
                    "They are for the road, without boons or ancestors. Between descents, the Deep panel says how far you would get."
                ),
            );
        }
        let options = [None].into_iter().chain(known.iter().rev().map(boss_of));
        widgets::pick(ui, &tr!("Boss to forecast"), &mut self.boss, options, |boss| {
            boss.map_or_else(|| tr!("The next boss"), |boss| content.name(boss).to_owned())
        });
        let encounter = known
            .into_iter()
            .find(|encounter| boss_of(encounter) == self.boss)
            .unwrap_or_else(|| bosses::next_boss(view));
        card(ui, |ui| {
            forecast_card::boss_odds(ui, view, &encounter);
            advice_card::advice(ui, view, &encounter);
        });

        section(ui, &tr!("An hour in each place"));
        note(ui, tr!("Farming stays in one place and calls no boss. The hour has no dungeon or prestige in it."));
        let grounds = content
            .grounds
            .ids()
            .filter(|&ground| view.profile.is_ground_open(ground, content))
            .rev()
            .map(FarmingPlace::Ground);
        let places = CampaignPlace::all(content)
            .filter(|&place| view.profile.is_open(place, content))
            .rev()
            .map(FarmingPlace::Subzone);
        for place in places.chain(grounds) {
            card(ui, |ui| place_row(ui, view, place));
        }
    }
}
