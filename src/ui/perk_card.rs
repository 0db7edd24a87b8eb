//! One perk: its price, and what it gives.

use egui::{RichText, Ui};

use super::plan_card;
use super::theme::GOLD;
use super::view::View;
use super::widgets::{self, note};
use crate::content::Id;
use crate::content::defs::{Perk, Stat};
use crate::sim::hero::{Sheet, SheetSources};
use crate::sim::orders::{MOST_WISHES, Wish};
use crate::sim::{Command, Refusal};
use crate::words;

/// What one more level would do to the stats that are rounded down, which may be nothing yet.
fn next_level(ui: &mut Ui, view: &View, id: Id<Perk>, perk: &Perk) {
    for (stat, _) in Stat::SCALED.into_iter().filter(|&(_, percent)| !perk.bonus.stat(percent).is_zero()) {
        let mut perks = view.profile.perks.clone();
        *perks.levels.entry(id).or_default() += 1;
        let after = Sheet::new(SheetSources { perks: &perks, ..view.profile.sheet_sources() }, view.content);
        let [before, after] = [view.sheet, &after].map(|sheet| sheet.stats[stat].floor());
        let is_same = before == after;
        let (stat, before, after) = (words::stat_name(stat), view.number(before), view.number(after));
        let text = if is_same {
            tr!("{stat} stays at {value} for now: it is rounded down, so this tells as it grows.", stat, value = before)
        } else {
            tr!("{stat} now: {before} → {after}", stat, before, after)
        };
        note(ui, text);
    }
}

/// The perk to its last level, after the first level of each that it needs.
fn wishes_for(id: Id<Perk>, perk: &Perk, view: &View) -> Vec<Wish> {
    let parents = std::iter::successors(perk.requires, |&parent| view.content.perks.get(parent)?.requires);
    // A mod's perks may need each other in a ring.
    let unbought = parents.take(MOST_WISHES).take_while(|&parent| view.profile.perks.level(parent) == 0);
    let mut wishes: Vec<Wish> = unbought.map(|parent| Wish::Perk(parent, 1)).collect();
    wishes.reverse();
    wishes.push(Wish::Perk(id, perk.levels));
    wishes
}

/// The price of the level after `level`, and why it cannot be bought yet.
fn locked_price(perk: &Perk, level: u32, view: &View) -> String {
    let (echoes, rank) = (perk.cost.at(level + 1).count(), perk.rank);
    let shown = view.number(echoes);
    if rank > view.profile.legacy.rank {
        trn!(echoes, "{shown} echo, at prestige {rank}", "{shown} echoes, at prestige {rank}", shown, rank)
    } else {
        trn!(echoes, "{shown} echo, locked", "{shown} echoes, locked", shown)
    }
}

/// Draws it, with the buttons that buy it or wish for it.
pub fn show(ui: &mut Ui, view: &View, id: Id<Perk>, perk: &Perk) {
    let profile = view.profile;
    let level = profile.perks.level(id);
    let price = profile.perk_price(id, view.content);
    let buy = |ui: &mut Ui| match price {
        Ok(price) => view.button(
            ui,
            tr!("Buy for {price}", price = view.number(price)),
            price <= profile.legacy.echoes,
            Command::BuyPerk(id),
        ),
        Err(Refusal::AtLimit) => ui.label(RichText::new(trc!("a perk at its last level", "Complete")).color(GOLD)),
        Err(_) => ui.weak(locked_price(perk, level, view)),
    };
    let name = widgets::title(format!("{} {level}/{}", perk.name, perk.levels), 14.0);
    widgets::split(ui, |ui| widgets::line(ui, name), buy);
    note(ui, &perk.description);
    if let Some(parent) = perk.requires.filter(|&parent| level == 0 && profile.perks.level(parent) == 0) {
        note(ui, tr!("It needs {perk} first.", perk = view.content.name(parent)));
    }
    let bonus = words::bonus_lines(&perk.bonus, view.content, view.settings.numbers);
    if !bonus.is_empty() {
        ui.label(RichText::new(tr!("Each level: {bonuses}", bonuses = bonus.join(", "))).size(13.0));
    }
    if !perk.heirlooms.is_empty() {
        let slots = words::slots(perk.heirlooms.iter().copied().collect());
        ui.label(
            RichText::new(tr!("Worn from level 1 of a new run, unless it is a challenge: {slots}", slots)).size(13.0),
        );
    }
    if price.is_ok() {
        next_level(ui, view, id, perk);
    }
    if level < perk.levels {
        ui.horizontal_wrapped(|ui| {
            if let (count @ 2.., total) = profile.affordable_levels(id, view.content) {
                view.button(
                    ui,
                    trn!(
                        count,
                        "Buy {count} level for {price}",
                        "Buy {count} levels for {price}",
                        price = view.number(total)
                    ),
                    true,
                    Command::BuyPerkLevels(id),
                );
            }
            plan_card::wish_button(ui, view, &wishes_for(id, perk, view));
        });
    }
    if perk.automates.is_some() && level > 0 {
        note(ui, tr!("It is switched and set in Orders, under Always."));
    }
}
