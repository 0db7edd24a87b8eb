//! One perk: its price, what it gives, and its switch.

use egui::{RichText, Ui};

use super::theme::GOLD;
use super::view::View;
use super::widgets::{self, note};
use crate::content::Id;
use crate::content::defs::{Automation, Perk, Stat};
use crate::sim::hero::{Sheet, SheetSources};
use crate::sim::legacy::PrestigeRule;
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

/// Draws it, with the button that buys its next level.
pub fn show(ui: &mut Ui, view: &View, id: Id<Perk>, perk: &Perk) {
    let profile = view.profile;
    let level = profile.perks.level(id);
    let price = profile.perk_price(id, view.content);
    let buy = |ui: &mut Ui| match price {
        Ok(price) => view.button(
            ui,
            format!("Buy for {}", view.number(price)),
            price <= profile.legacy.echoes,
            Command::BuyPerk(id),
        ),
        Err(Refusal::AtLimit) => ui.label(RichText::new("Complete").color(GOLD)),
        Err(_) if perk.rank > profile.legacy.rank => ui.weak(format!("Prestige {}", perk.rank)),
        Err(_) => ui.weak(format!("After {}", perk.requires.map_or("", |required| view.content.name(required)))),
    };
    let name = widgets::title(format!("{} {level}/{}", perk.name, perk.levels), 14.0);
    widgets::split(ui, |ui| widgets::line(ui, name), buy);
    note(ui, &perk.description);
    let bonus = words::bonus_lines(&perk.bonus, view.content, view.settings.numbers);
    if !bonus.is_empty() {
        ui.label(RichText::new(format!("Each level: {}", bonus.join(", "))).size(13.0));
    }
    if price.is_ok() {
        next_level(ui, view, id, perk);
    }
    let Some(chore) = perk.automates.filter(|_| level > 0) else { return };
    let mut is_on = !profile.perks.paused.contains(chore);
    if ui.checkbox(&mut is_on, "Switched on").changed() {
        view.order(Command::Automate(chore, is_on));
    }
    if chore == Automation::Prestige && is_on && profile.legacy.rule == PrestigeRule::Never {
        ui.label(RichText::new("It needs a rule: set one under Automatic prestige, above.").color(GOLD));
    }
}
