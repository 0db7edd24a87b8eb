//! The Deep: the descent under way, the strata to enter, and what the hero prefers at the doors.

mod ranking;
mod strata;

use egui::{Key, Ui};

use super::tab::{PanelUi, Tab};
use crate::content::defs::Panel;
use crate::sim::Command;
use crate::sim::deep::Descent;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, fact, note, section};
use crate::ui::{boon_card, door_card, icon};
use crate::words;

/// Remembers which of its two pages is on show.
#[derive(Default)]
pub struct DeepPanel {
    shows_ranking: bool,
}

fn under_way(ui: &mut Ui, view: &View, descent: &Descent) {
    let (profile, content) = (view.profile, view.content);
    let strata = content.floor(descent.floor).map(|floor| words::strata(floor, content)).unwrap_or_default();
    section(ui, &tr!("Floor {floor} · {strata}", floor = descent.floor, strata));
    door_card::show(ui, view, descent);
    card(ui, |ui| {
        let (held, most) = (profile.boons.found().len(), profile.room_for_boons(content));
        fact(ui, tr!("Boons"), trc!("boons held, and the room for them", "{held} of {most}", held, most));
        boon_card::tiles(ui, view, profile.boons.found());
        note(ui, tr!("Each guardian that you pass makes room for another. With no room, a door offers a trade."));
        let keepsakes = profile.boons.borne.strip_suffix(profile.boons.found()).unwrap_or_default();
        if !keepsakes.is_empty() {
            fact(ui, tr!("Keepsakes"), keepsakes.len().to_string());
            boon_card::tiles(ui, view, keepsakes);
        }
        view.button(ui, tr!("Leave the Deep"), true, Command::LeaveTheDeep);
    });
}

fn standing(ui: &mut Ui, view: &View) {
    let (profile, content) = (view.profile, view.content);
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        fact(ui, tr!("Deepest floor cleared"), profile.records.deepest_floor.to_string());
        let every = content.rules().deep.floors_per_tier;
        if let Some((relic, tier)) = profile.relics.next_free_tier(profile.equipment, content) {
            let floor = (profile.deep.paid_floor / every + 1) * every;
            note(
                ui,
                tr!(
                    "Clear floor {floor} or a deeper one, and {relic} rises to tier {tier}.",
                    floor,
                    relic = content.name(relic),
                    tier
                ),
            );
        }
        if let Some(last) = &profile.deep.last {
            fact(ui, trc!("before a number", "The last descent ended on floor"), last.floor.to_string());
            ui.push_id("last", |ui| boon_card::tiles(ui, view, &last.boons));
        }
    });
}

impl PanelUi for DeepPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Deep, icon: icon::STAIRS, key: Key::X }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        if content.flights().is_empty() {
            return note(ui, tr!("The mods that are on leave the Deep no strata."));
        }
        if !view.profile.is_deep_open(content) {
            return note(ui, tr!("The Deep opens at prestige {rank}.", rank = content.rules().deep.rank));
        }
        ui.horizontal_wrapped(|ui| {
            for (is_ranking, label) in [(false, tr!("Descent")), (true, tr!("Ranking and keepsakes"))] {
                if widgets::choice(ui, self.shows_ranking == is_ranking, label).clicked() {
                    self.shows_ranking = is_ranking;
                }
            }
        });
        if self.shows_ranking {
            return ranking::show(ui, view);
        }
        match &view.profile.deep.descent {
            Some(descent) => under_way(ui, view, descent),
            None => {
                note(ui, tr!("Wounds carry over, and boons last until you fall. Whatever you find is yours to keep."))
            }
        }
        standing(ui, view);
        strata::show(ui, view);
    }
}
