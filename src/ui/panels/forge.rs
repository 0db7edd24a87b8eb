//! Spending scrap on upgrades and rerolls.

use egui::{Key, Ui, Vec2};
use strum::IntoEnumIterator;

use super::tab::{PanelUi, Tab};
use crate::content::defs::{Panel, Slot};
use crate::sim::Command;
use crate::sim::loot::Uid;
use crate::ui::view::View;
use crate::ui::widgets::{card, note, section};
use crate::ui::{icon, items};

/// Works on the chosen item, or else on the first one worn.
#[derive(Default)]
pub struct ForgePanel {
    chosen: Option<Uid>,
}

impl PanelUi for ForgePanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Forge, icon: icon::HAMMER, key: Key::O }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        let inventory = view.profile.inventory;
        let worn = Slot::iter().filter_map(|slot| view.worn_in(slot));
        let rules = &content.rules().loot;
        note(
            ui,
            format!(
                "An upgrade adds {}% to an item's power, up to {} times. A reroll draws its affixes again. Scrap comes from salvage.",
                rules.upgrade_power, rules.max_upgrades
            ),
        );
        view.name_loadout(ui);
        section(ui, &format!("{} scrap", view.number(inventory.scrap)));
        let chosen = inventory.items().find(|item| Some(item.uid) == self.chosen).or(worn.clone().next());
        if let Some(item) = chosen {
            card(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for (verb, cost, command) in [
                        ("Upgrade", item.upgrade_cost(content), Command::Upgrade(item.uid)),
                        ("Reroll", item.reroll_cost(content), Command::Reroll(item.uid)),
                    ] {
                        let label = cost.map_or(format!("{verb}: not possible"), |cost| {
                            format!("{verb} for {}", view.number(cost))
                        });
                        view.button(ui, label, cost.is_some_and(|cost| cost <= inventory.scrap), command);
                    }
                });
                items::describe(ui, view, item);
            });
        }
        for (heading, listed) in [("Worn", worn.collect::<Vec<_>>()), ("In the bag", view.unworn().collect())] {
            section(ui, heading);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(2.0);
                for item in listed {
                    if items::tile(ui, view, item, chosen.is_some_and(|chosen| chosen.uid == item.uid)).clicked() {
                        self.chosen = Some(item.uid);
                    }
                }
            });
        }
    }
}
