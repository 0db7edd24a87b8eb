//! What the hero wears and carries, and the rules that sort new finds.

use std::cmp::Reverse;

use egui::{Color32, Key, Sense, Ui, Vec2};
use strum::IntoEnumIterator;

use super::tab::{PanelUi, Tab};
use crate::analysis::Change;
use crate::content::defs::{Panel, Slot, Stat};
use crate::sim::Command;
use crate::sim::hero::Sheet;
use crate::sim::loot::{OwnedItem, Uid};
use crate::ui::art::Sprite;
use crate::ui::dialogs;
use crate::ui::fields::TextField;
use crate::ui::theme;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, pick, section};
use crate::ui::{comparison, forecast_card, icon, items};
use crate::words;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Order {
    #[default]
    Newest,
    Best,
    Rarest,
    Slot,
}

/// Remembers how the bag is sorted and searched, and whose dialog is open.
#[derive(Default)]
pub struct GearPanel {
    chosen: Option<Uid>,
    order: Order,
    search: String,
}

/// How the hero would differ with `item` on.
fn compare(ui: &mut Ui, view: &View, item: &OwnedItem) {
    let sources = view.profile.sheet_sources();
    let after = Sheet::with_build(view.sheet.build.wearing(item, sources, view.content), sources, view.content);
    let worn = view.worn_in(item.kind.slot);
    note(
        ui,
        worn.map_or("In the empty slot:".to_owned(), |worn| format!("In place of {}:", items::full_name(worn, view))),
    );
    comparison::show(ui, view, &after);
}

fn details(ui: &mut Ui, view: &View, item: &OwnedItem) {
    let profile = view.profile;
    let slot = view.content.items[item.base].slot;
    let is_worn = view.sheet.build.wears(item);
    let fit = profile.can_wear(item, view.content);
    items::describe(ui, view, item);
    match fit {
        Err(refusal) => {
            ui.separator();
            note(ui, format!("{} If you could wear it now:", words::refusal(refusal)));
            compare(ui, view, item);
        }
        Ok(()) if is_worn && view.sheet.build.loadout.is_some() && profile.equipment.is_worn(item.uid) => {
            note(ui, "Your everyday gear has it too, and taking it off takes it out of both.");
        }
        Ok(()) if is_worn => {}
        Ok(()) => {
            ui.separator();
            compare(ui, view, item);
            forecast_card::effect_of(ui, view, Change::Wear(item.uid));
        }
    }
    ui.horizontal_wrapped(|ui| {
        if is_worn {
            view.button(ui, "Take off", true, Command::Unequip(slot));
            if view.sheet.build.loadout.is_none() {
                let is_pinned = profile.equipment.pinned.contains(slot);
                let (label, command) =
                    if is_pinned { ("Unpin", Command::Unpin(slot)) } else { ("Pin", Command::Pin(slot)) };
                view.button(ui, label, true, command);
            }
        } else {
            view.button(ui, "Equip", profile.can_wear(item, view.content).is_ok(), Command::Equip(item.uid));
        }
        view.button(ui, if item.locked { "Unlock" } else { "Lock" }, true, Command::Lock(item.uid, !item.locked));
        let scrap = view.number(item.salvage_value(view.content, view.sheet.stats[Stat::Salvage]));
        view.button(
            ui,
            format!("Salvage for {scrap} scrap"),
            !profile.bag().is_protected(item),
            Command::Salvage(item.uid),
        );
    });
}

fn rules(ui: &mut Ui, view: &View) {
    let content = view.content;
    let mut rules = view.profile.inventory.rules.clone();
    let tier_name = |tier: &u32| {
        content
            .rarities
            .values()
            .find(|rarity| rarity.tier == *tier)
            .map_or("Nothing".to_owned(), |rarity| format!("{} and below", rarity.name))
    };
    let tiers = content.rarities.values().filter(|rarity| rarity.weight > 0).map(|rarity| rarity.tier);
    let setting = |ui: &mut Ui, name: &str, list: &mut dyn FnMut(&mut Ui)| {
        widgets::split(ui, |ui| ui.add(egui::Label::new(name).wrap()), list);
    };
    setting(ui, "Auto-equip for", &mut |ui| {
        pick(ui, "Auto-equip goal", &mut rules.goal, content.gear_goals.ids().map(Some).chain([None]), |goal| {
            goal.map_or("Off", |goal| content.name(goal)).to_owned()
        });
    });
    setting(ui, "Also seek to resist", &mut |ui| {
        pick(
            ui,
            "Resistance to seek",
            &mut rules.focus,
            [None].into_iter().chain(content.elements.ids().map(Some)),
            |focus| focus.map_or("Nothing", |focus| content.name(focus)).to_owned(),
        );
    });
    setting(ui, "Salvage new finds", &mut |ui| {
        pick(ui, "Salvage filter", &mut rules.salvage_tier, [0].into_iter().chain(tiers.clone()), tier_name);
    });
    ui.horizontal_wrapped(|ui| {
        rules.keep_affixes.retain(|&affix| !ui.button(format!("{} ×", content.name(affix))).clicked());
        let mut added = None;
        let mut others: Vec<_> = content.affixes.iter().filter(|(id, _)| !rules.keep_affixes.contains(id)).collect();
        others.sort_by_key(|(_, affix)| (!affix.bonus.has_behaviour(), &affix.name));
        pick(ui, "Affix to keep", &mut added, others.into_iter().map(|(id, _)| Some(id)), |affix| {
            affix.map_or("Keep items…", |affix| content.name(affix)).to_owned()
        });
        rules.keep_affixes.extend(added);
    });
    note(
        ui,
        "A full bag salvages an extra copy of a named item, or else its worst spare. What is worn, locked, in a loadout or the best of its kind is always kept, and so is the best of each kind with an affix that you keep.",
    );
    if rules != view.profile.inventory.rules {
        view.order(Command::SetGearRules(rules));
    }
}

impl GearPanel {
    fn tile(&mut self, ui: &mut Ui, view: &View, item: &OwnedItem) {
        if items::tile(ui, view, item, self.chosen == Some(item.uid)).clicked() {
            self.chosen = Some(item.uid);
        }
    }

    fn worn(&mut self, ui: &mut Ui, view: &View) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(2.0);
            for slot in Slot::iter() {
                match view.worn_in(slot) {
                    Some(item) => self.tile(ui, view, item),
                    None => {
                        let (rect, response) = ui.allocate_exact_size(Vec2::splat(items::TILE), Sense::hover());
                        ui.painter().rect_filled(rect, 6, theme::NIGHT);
                        view.gallery.paint(
                            ui.painter(),
                            &Sprite::icon("slots", format!("{slot:?}")),
                            rect.shrink(9.0),
                            Color32::from_white_alpha(25),
                        );
                        response.on_hover_text(format!("{slot:?}: empty"));
                    }
                }
            }
        });
        let pinned = view.profile.equipment.pinned;
        view.name_loadout(ui);
        if !pinned.is_empty() {
            note(
                ui,
                format!(
                    "Pinned in everyday gear, so that auto-equip leaves them alone in this run: {}.",
                    words::slots(pinned)
                ),
            );
            if ui.button("Hand back to auto-equip").clicked() {
                for slot in pinned {
                    view.order(Command::Unpin(slot));
                }
            }
        }
    }

    fn bag(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        let inventory = view.profile.inventory;
        let mut bag: Vec<&OwnedItem> = view.unworn().collect();
        section(ui, &format!("Bag: {} of {}", bag.len(), view.sheet.bag_size()));
        ui.horizontal_wrapped(|ui| {
            pick(
                ui,
                "Sort the bag",
                &mut self.order,
                [Order::Newest, Order::Best, Order::Rarest, Order::Slot],
                |order| format!("{order:?} first"),
            );
            if ui.button("Salvage spares").clicked() {
                let bag = view.profile.bag();
let spares = words::counted(bag.items().filter(|item| bag.is_spare(item, content)).count() as u64, "item", "items");
let hidden = if self.search.trim().is_empty() { "" } else { " That counts the whole bag, whatever the search shows." };
let question = format!("Salvage {spares}: all that is not worn, locked, in a loadout, the best of its kind or kept for an affix?{hidden}");
view.order_if_sure(question, "Salvage", Command::SalvageSpares);
            }
        });
        TextField {
            label: "Search the bag",
            hint: "Search by name, affix or effect",
            longest: 40,
            width: f32::INFINITY,
        }
        .show(ui, &mut self.search);
        if !self.search.trim().is_empty() {
            bag.retain(|item| items::matches(item, &self.search, view));
            note(ui, format!("{} the search.", words::counted(bag.len() as u64, "item matches", "items match")));
        }
        match self.order {
            Order::Newest => bag.reverse(),
            Order::Best => bag.sort_by_key(|item| Reverse(item.worth)),
            Order::Rarest => bag.sort_by_key(|item| Reverse((content.rarities[item.rarity].tier, item.worth))),
            Order::Slot => bag.sort_by_key(|item| (content.items[item.base].slot, Reverse(item.worth))),
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(2.0);
            for item in bag {
                self.tile(ui, view, item);
            }
        });
        if inventory.dormant_count() > 0 {
            note(
                ui,
                format!(
                    "Kept safe until their mod is back: {}.",
                    words::counted(inventory.dormant_count() as u64, "item", "items")
                ),
            );
        }
    }
}

impl PanelUi for GearPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Gear, icon: icon::BACKPACK, key: Key::G }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        self.worn(ui, view);
        self.bag(ui, view);
        section(ui, "New finds");
        card(ui, |ui| rules(ui, view));
        // The choice is an id, so a bag that shifts under the dialog cannot change which item it is about.
        let Some(item) = self.chosen.and_then(|uid| view.profile.inventory.get(uid)) else {
            return;
        };
        if dialogs::closable(ui, "item", 400.0, |ui| details(ui, view, item)) {
            self.chosen = None;
        }
    }
}
