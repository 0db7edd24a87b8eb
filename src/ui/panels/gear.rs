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

impl Order {
    fn name(self) -> String {
        match self {
            Self::Newest => trc!("order of the bag", "Newest first"),
            Self::Best => trc!("order of the bag", "Best first"),
            Self::Rarest => trc!("order of the bag", "Rarest first"),
            Self::Slot => trc!("order of the bag", "Slot first"),
        }
    }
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
        worn.map_or(tr!("In the empty slot:"), |worn| tr!("In place of {item}:", item = items::full_name(worn, view))),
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
            note(ui, format!("{} {}", words::refusal(refusal), tr!("If you could wear it now:")));
            compare(ui, view, item);
        }
        Ok(()) if is_worn && view.sheet.build.loadout.is_some() && profile.equipment.is_worn(item.uid) => {
            note(ui, tr!("Your everyday gear has it too, and taking it off takes it out of both."));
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
            view.button(ui, trc!("button: stop wearing it", "Take off"), true, Command::Unequip(slot));
            if view.sheet.build.loadout.is_none() {
                let is_pinned = profile.equipment.pinned.contains(slot);
                let (label, command) = if is_pinned {
                    (trc!("button on an item", "Unpin"), Command::Unpin(slot))
                } else {
                    (trc!("button on an item", "Pin"), Command::Pin(slot))
                };
                view.button(ui, label, true, command);
            }
        } else {
            view.button(
                ui,
                trc!("button on an item", "Equip"),
                profile.can_wear(item, view.content).is_ok(),
                Command::Equip(item.uid),
            );
        }
        view.button(
            ui,
            if item.locked { trc!("button on an item", "Unlock") } else { trc!("button on an item", "Lock") },
            true,
            Command::Lock(item.uid, !item.locked),
        );
        let scrap = item.salvage_value(view.content, view.sheet.stats[Stat::Salvage]);
        view.button(
            ui,
            trn!(scrap, "Salvage for {shown} scrap", "Salvage for {shown} scrap", shown = view.number(scrap)),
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
            .map_or(trc!("what to salvage", "Nothing"), |rarity| tr!("{rarity} and below", rarity = rarity.name))
    };
    let tiers = content.rarities.values().filter(|rarity| rarity.weight > 0).map(|rarity| rarity.tier);
    let setting = |ui: &mut Ui, name: &str, list: &mut dyn FnMut(&mut Ui)| {
        widgets::split(ui, |ui| ui.add(egui::Label::new(name).wrap()), list);
    };
    setting(ui, &trc!("before a list of goals", "Auto-equip for"), &mut |ui| {
        pick(ui, &tr!("Auto-equip goal"), &mut rules.goal, content.gear_goals.ids().map(Some).chain([None]), |goal| {
            goal.map_or_else(|| trc!("auto-equip", "Off"), |goal| content.name(goal).to_owned())
        });
    });
    setting(ui, &trc!("before a list of elements", "Also seek to resist"), &mut |ui| {
        pick(
            ui,
            &tr!("Resistance to seek"),
            &mut rules.focus,
            [None].into_iter().chain(content.elements.ids().map(Some)),
            |focus| focus.map_or_else(|| trc!("what to resist", "Nothing"), |focus| content.name(focus).to_owned()),
        );
    });
    setting(ui, &tr!("Salvage new finds"), &mut |ui| {
        pick(ui, &tr!("Salvage filter"), &mut rules.salvage_tier, [0].into_iter().chain(tiers.clone()), tier_name);
    });
    ui.horizontal_wrapped(|ui| {
        rules.keep_affixes.retain(|&affix| !ui.button(format!("{} ×", content.name(affix))).clicked());
        let mut added = None;
        let mut others: Vec<_> = content.affixes.iter().filter(|(id, _)| !rules.keep_affixes.contains(id)).collect();
        others.sort_by_key(|(_, affix)| (!affix.bonus.has_behaviour(), &affix.name));
        pick(ui, &tr!("Affix to keep"), &mut added, others.into_iter().map(|(id, _)| Some(id)), |affix| {
            affix.map_or_else(|| trc!("opens a list of affixes", "Keep items…"), |affix| content.name(affix).to_owned())
        });
        rules.keep_affixes.extend(added);
    });
    note(
        ui,
        tr!(
            "A full bag salvages an extra copy of a named item, or else its worst spare. What is worn, locked, in a loadout or the best of its kind is always kept, and so is the best of each kind with an affix that you keep."
        ),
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
                        response.on_hover_text(tr!("{slot}: empty", slot = words::slot_name(slot)));
                    }
                }
            }
        });
        let pinned = view.profile.equipment.pinned;
        view.name_loadout(ui);
        if !pinned.is_empty() {
            note(
                ui,
                tr!(
                    "Pinned in everyday gear, so that auto-equip leaves them alone in this run: {slots}.",
                    slots = words::slots(pinned)
                ),
            );
            if ui.button(tr!("Hand back to auto-equip")).clicked() {
                for slot in pinned {
                    view.order(Command::Unpin(slot));
                }
            }
        }
    }

    fn salvage_question(&self, spares: usize) -> String {
        let question = trn!(
            spares,
            "Salvage {count} item: all that is not worn, locked, in a loadout, the best of its kind or kept for an affix?",
            "Salvage {count} items: all that is not worn, locked, in a loadout, the best of its kind or kept for an affix?"
        );
        if self.search.trim().is_empty() {
            question
        } else {
            format!("{question} {}", tr!("That counts the whole bag, whatever the search shows."))
        }
    }

    fn bag(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        let inventory = view.profile.inventory;
        let mut bag: Vec<&OwnedItem> = view.unworn().collect();
        section(ui, &tr!("Bag: {items} of {size}", items = bag.len(), size = view.sheet.bag_size()));
        ui.horizontal_wrapped(|ui| {
            pick(
                ui,
                &tr!("Sort the bag"),
                &mut self.order,
                [Order::Newest, Order::Best, Order::Rarest, Order::Slot],
                |order| order.name(),
            );
            if ui.button(tr!("Salvage spares")).clicked() {
                let bag = view.profile.bag();
                let question = self.salvage_question(bag.items().filter(|item| bag.is_spare(item, content)).count());
                view.order_if_sure(question, trc!("button: confirms salvaging", "Salvage"), Command::SalvageSpares);
            }
        });
        TextField {
            label: &tr!("Search the bag"),
            hint: &tr!("Search by name, affix or effect"),
            longest: 40,
            width: f32::INFINITY,
        }
        .show(ui, &mut self.search);
        if !self.search.trim().is_empty() {
            bag.retain(|item| items::matches(item, &self.search, view));
            note(ui, trn!(bag.len(), "{count} item matches the search.", "{count} items match the search."));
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
                trn!(
                    inventory.dormant_count(),
                    "Kept safe until their mod is back: {count} item.",
                    "Kept safe until their mod is back: {count} items."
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
        section(ui, &tr!("New finds"));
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
