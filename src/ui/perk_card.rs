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
        let name = words::stat_name(stat);
        note(
            ui,
            if before == after {
                format!(
                    "{name} stays at {} for now: it is rounded down, so this tells as it grows.",
                    view.number(before)
                )
            } else {
                format!("{name} now: {} → {}", view.number(before), view.number(after))
            },
        );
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

/// Draws it, with the buttons that buy it or wish for it.
pub fn show(ui: &mut Ui, view: &View, id: Id<Perk>, perk: &Perk) {
    let profile = view.profile;
    let level = profile.perks.level(id);
    let price = profile.perk_price(id, view.content);
    let locked =
        |ui: &mut Ui, why: String| ui.weak(format!("{} echoes, {why}", view.number(perk.cost.at(level + 1).count())));
    let buy = |ui: &mut Ui| match price {
        Ok(price) => view.button(
            ui,
            format!("Buy for {}", view.number(price)),
            price <= profile.legacy.echoes,
            Command::BuyPerk(id),
        ),
        Err(Refusal::AtLimit) => ui.label(RichText::new("Complete").color(GOLD)),
        Err(_) if perk.rank > profile.legacy.rank => locked(ui, format!("at prestige {}", perk.rank)),
        Err(_) => locked(ui, "locked".to_owned()),
    };
    let name = widgets::title(format!("{} {level}/{}", perk.name, perk.levels), 14.0);
    widgets::split(ui, |ui| widgets::line(ui, name), buy);
    note(ui, &perk.description);
    if let Some(parent) = perk.requires.filter(|&parent| level == 0 && profile.perks.level(parent) == 0) {
        note(ui, format!("It needs {} first.", view.content.name(parent)));
    }
    let bonus = words::bonus_lines(&perk.bonus, view.content, view.settings.numbers);
    if !bonus.is_empty() {
        ui.label(RichText::new(format!("Each level: {}", bonus.join(", "))).size(13.0));
    }
    if !perk.heirlooms.is_empty() {
        let slots = words::slots(perk.heirlooms.iter().copied().collect());
        ui.label(
            RichText::new(format!("Worn from level 1 of a new run, unless it is a challenge: {slots}")).size(13.0),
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
                    format!("Buy {count} levels for {}", view.number(total)),
                    true,
                    Command::BuyPerkLevels(id),
                );
            }
            plan_card::wish_button(ui, view, &wishes_for(id, perk, view));
        });
    }
    if perk.automates.is_some() && level > 0 {
        note(ui, "It is switched and set in Orders, under Always.");
    }
}
