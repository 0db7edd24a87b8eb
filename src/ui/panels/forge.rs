//! Spending scrap on upgrades and rerolls.

use egui::{Key, RichText, Ui, Vec2};
use strum::IntoEnumIterator;

use super::tab::{PanelUi, Tab};
use crate::content::defs::{Affix, Bonus, Panel, Slot};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::Command;
use crate::sim::loot::{Affixes, Offer, OwnedItem, Reroll, Uid};
use crate::ui::theme::GOLD;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, pick, section};
use crate::ui::{bonus_card, icon, items};
use crate::words;

/// Works on the chosen item, or else on the one that has a roll waiting, or else on the first one worn.
#[derive(Default)]
pub struct ForgePanel {
    chosen: Option<Uid>,
    keep: Option<Id<Affix>>,
    until: Option<Id<Affix>>,
    /// The roll that has been scrolled into view.
    shown: Option<Offer>,
}

/// What `affixes` would give on `item`.
fn rolled(ui: &mut Ui, heading: &str, affixes: &Affixes, item: &OwnedItem, content: &Content) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.label(widgets::title(heading, 13.0).color(GOLD));
    for &(id, roll) in affixes {
        ui.label(RichText::new(words::capitalised(content.name(id))).size(13.5).strong());
        let Some(affix) = content.affixes.get(id) else { continue };
        let mut numbers = Bonus::default();
        numbers.stats.add_scaled(&affix.scaled, item.full_power(content) * Dec::from(roll).percent());
        numbers.merge(&affix.bonus, Dec::from(roll).percent());
        let lines =
            [words::bonus_lines(&numbers, content, Default::default()), words::behaviour_lines(&affix.bonus, content)];
        note(ui, lines.concat().join(", "));
        bonus_card::terms(ui, [&affix.bonus], content);
    }
}

fn offered(ui: &mut Ui, view: &View, offer: &Offer, item: &OwnedItem) {
    widgets::edged_card(ui, GOLD, |ui| {
        ui.label(trn!(
            offer.rolls,
            "After {count} roll for {item}:",
            "After {count} rolls for {item}:",
            item = items::name(item, view)
        ));
        let sides = [
            (trc!("heading: the affixes that an item has", "Now"), &item.affixes),
            (trc!("heading: the affixes just rolled", "New"), &offer.affixes),
        ];
        ui.columns(2, |columns| {
            for (column, (heading, affixes)) in columns.iter_mut().zip(sides) {
                column.vertical(|ui| rolled(ui, &heading, affixes, item, view.content));
            }
        });
        ui.horizontal_wrapped(|ui| {
            view.button(ui, trc!("affixes", "Keep the old"), true, Command::TakeOffer(false));
            view.button(ui, trc!("affixes", "Take the new"), true, Command::TakeOffer(true));
        });
    });
}

fn buy(ui: &mut Ui, view: &View, label: String, cost: Option<u64>, command: Command) {
    view.button(ui, label, cost.is_some_and(|cost| cost <= view.profile.inventory.scrap), command);
}

fn scrap(amount: u64, view: &View) -> String {
    trn!(amount, "{shown} scrap", "{shown} scrap", shown = view.number(amount))
}

/// Stats that grow with the item's power are only named.
fn gift_of(affix: &Affix, content: &Content) -> String {
    let scaled = affix.scaled.keys().map(|&stat| words::stat_name(stat));
    words::listed(scaled.chain(words::bonus_lines(&affix.bonus, content, Default::default())))
}

impl ForgePanel {
    fn rerolling(&mut self, ui: &mut Ui, view: &View, item: &OwnedItem) {
        let content = view.content;
        let keepable =
            item.affixes.iter().map(|&(affix, _)| affix).filter(|_| item.reroll_cost(true, content).is_some());
        self.keep = keepable.clone().find(|&affix| self.keep == Some(affix));
        let mut possible: Vec<_> = item.possible_affixes(content).filter(|(id, _)| self.keep != Some(*id)).collect();
        possible.sort_by_key(|(_, affix)| (!affix.bonus.has_behaviour(), &affix.name));
        self.until = possible.iter().map(|&(id, _)| id).find(|&affix| self.until == Some(affix));

        ui.vertical(|ui| {
            pick(
                ui,
                &tr!("Affix to keep through a reroll"),
                &mut self.keep,
                [None].into_iter().chain(keepable.map(Some)),
                |keep| keep.map_or(tr!("Keep no affix"), |affix| tr!("Keep “{affix}”", affix = content.name(affix))),
            );
            pick(
                ui,
                &tr!("Affix to roll for"),
                &mut self.until,
                [None].into_iter().chain(possible.iter().map(|&(id, _)| Some(id))),
                |until| {
                    until.map_or(tr!("Roll once"), |affix| {
                        trc!("reroll until this affix comes", "Until “{affix}”", affix = content.name(affix))
                    })
                },
            );
        });
        let cost = item.reroll_cost(self.keep.is_some(), content);
        if let Some((wanted, cost)) = self.until.zip(cost) {
            let most = cost.saturating_mul(Reroll::MOST_TRIES.into()).min(view.profile.inventory.scrap);
            note(ui, gift_of(&content.affixes[wanted], content));
            note(
                ui,
                tr!(
                    "Each roll is paid for, up to {rolls} of them: at most {scrap}.",
                    rolls = Reroll::MOST_TRIES,
                    scrap = scrap(most, view)
                ),
            );
        }
        let has_offer = view.profile.inventory.offer.as_ref().is_some_and(|offer| offer.uid == item.uid);
        let label = match cost.map(|cost| view.number(cost)) {
            Some(price) if has_offer => tr!("Drop the new roll, and reroll for {price}", price),
            Some(price) => tr!("Reroll for {price}", price),
            None if has_offer => tr!("Drop the new roll, and reroll: at its limit"),
            None => tr!("Reroll: at its limit"),
        };
        buy(ui, view, label, cost, Command::Reroll(Reroll { uid: item.uid, keep: self.keep, until: self.until }));
    }
}

impl PanelUi for ForgePanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Forge, icon: icon::HAMMER, key: Key::O }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let (content, inventory) = (view.content, view.profile.inventory);
        let worn = Slot::iter().filter_map(|slot| view.worn_in(slot));
        let rules = &content.rules().loot;
        let upgrades = trn!(
            rules.max_upgrades,
            "An upgrade adds {percent}% to an item's power, up to {count} time.",
            "An upgrade adds {percent}% to an item's power, up to {count} times.",
            percent = rules.upgrade_power
        );
        let rerolls =
            tr!("A reroll draws new affixes, and you choose between them and the old. Scrap comes from salvage.");
        note(ui, format!("{upgrades} {rerolls}"));
        view.name_loadout(ui);
        section(ui, &scrap(inventory.scrap, view));

        let waiting = inventory.offer.as_ref().and_then(|offer| Some((offer, inventory.get(offer.uid)?)));
        let chosen =
            self.chosen.and_then(|uid| inventory.get(uid)).or(waiting.map(|(_, item)| item)).or(worn.clone().next());
        if let Some(item) = chosen {
            card(ui, |ui| {
                items::describe(ui, view, item);
                let cost = item.upgrade_cost(content);
                let label = match cost {
                    Some(cost) => tr!("Upgrade for {price}", price = view.number(cost)),
                    None => tr!("Upgrade: at its limit"),
                };
                buy(ui, view, label, cost, Command::Upgrade(item.uid));
                if item.reroll_cost(false, content).is_some() {
                    self.rerolling(ui, view, item);
                }
            });
        }
        if let Some((offer, item)) = waiting {
            let card = ui.scope(|ui| offered(ui, view, offer, item)).response;
            if self.shown.replace(offer.clone()).as_ref() != Some(offer) {
                card.scroll_to_me(None);
            }
        }
        for (heading, listed) in [
            (trc!("heading: items that the hero wears", "Worn"), worn.collect::<Vec<_>>()),
            (tr!("In the bag"), view.unworn().collect()),
        ] {
            section(ui, &heading);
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
