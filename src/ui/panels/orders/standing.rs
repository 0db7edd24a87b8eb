//! The rules that always hold: automation, the rule for prestige, and the wish list.

use std::mem::discriminant;

use egui::{Button, Ui};

use crate::content::defs::Automation;
use crate::sim::Command;
use crate::sim::legacy::PrestigeRule;
use crate::sim::orders::{StandingRules, Wish};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note, pick, section};
use crate::ui::{fields, icon, perk_card};
use crate::words;

/// Remembers a rule for prestige that has not been set yet.
#[derive(Default)]
pub struct StandingPage {
    unset_rule: Option<PrestigeRule>,
}

fn wish_list(ui: &mut Ui, view: &View, wishes: &mut Vec<Wish>) {
    section(ui, &tr!("Wish list"));
    note(ui, tr!("These are bought in order, as soon as they can be. Add a perk or a relic's tier where it is sold."));
    for (index, wish) in wishes.clone().into_iter().enumerate() {
        let name = words::wish(wish, view.content);
        let tools = |ui: &mut Ui| {
            if widgets::tool(ui, &tr!("Remove"), &tr!("Remove {name}", name), true) {
                wishes.remove(index);
            }
            if widgets::tool(ui, icon::ARROW_FAT_UP, &trc!("move up a list", "Raise {name}", name), index > 0) {
                wishes.swap(index - 1, index);
            }
        };
        card(ui, |ui| widgets::split(ui, |ui| ui.add(egui::Label::new(&name).wrap()), tools));
    }
    ui.horizontal_wrapped(|ui| {
        for (wish, label) in
            [(Wish::AnyPerk, tr!("Wish for any perk")), (Wish::WornRelics, tr!("Wish for tiers of worn relics"))]
        {
            if ui.add_enabled(!wishes.contains(&wish), Button::new(label)).clicked() {
                wishes.push(wish);
            }
        }
    });
}

impl StandingPage {
    /// Nothing that is picked or typed here acts until it is set.
    fn prestige_rule(&mut self, ui: &mut Ui, view: &View) {
        let in_force = view.profile.standing.prestige;
        let mut rule = self.unset_rule.unwrap_or(in_force);
        let kinds = [PrestigeRule::Never, PrestigeRule::LevelsPast(5), PrestigeRule::Stalled(30)].map(|kind| {
            [rule, in_force].into_iter().find(|known| discriminant(known) == discriminant(&kind)).unwrap_or(kind)
        });
        ui.horizontal_wrapped(|ui| {
            pick(ui, &tr!("Prestige rule"), &mut rule, kinds, |rule| match rule {
                PrestigeRule::Never => trc!("rule for prestige", "Never"),
                PrestigeRule::LevelsPast(_) => tr!("Levels past the one needed"),
                PrestigeRule::Stalled(_) => tr!("Minutes without a level"),
            });
            if let PrestigeRule::LevelsPast(amount) | PrestigeRule::Stalled(amount) = &mut rule {
                fields::count(ui, &tr!("Number in the rule"), amount, 0..=1000);
            }
        });
        view.button(ui, tr!("Set the rule"), true, Command::SetPrestigeRule(rule));
        note(
            ui,
            match in_force {
                PrestigeRule::Never => tr!("No rule is set, so only a step of your plan takes a prestige."),
                _ if !view.sheet.automates(Automation::Prestige) => trc!("rule for prestige", "It is switched off."),
                PrestigeRule::LevelsPast(extra) => {
                    let level = view.profile.legacy.prestige_level(view.content).saturating_add(extra);
                    tr!("In force: a prestige at level {level}, whatever step the plan is on.", level)
                }
                PrestigeRule::Stalled(minutes) => {
                    tr!("In force: a prestige after {minutes} min without a level.", minutes)
                }
            },
        );
        self.unset_rule = Some(rule).filter(|&rule| rule != in_force);
    }

    /// Each perk that automates: its switch, or its price.
    fn automation(&mut self, ui: &mut Ui, view: &View) {
        section(ui, &tr!("Automation"));
        for (id, perk) in view.content.perks.iter() {
            let Some(chore) = perk.automates else { continue };
            card(ui, |ui| {
                if view.profile.perks.level(id) == 0 {
                    return perk_card::show(ui, view, id, perk);
                }
                let mut is_on = !view.profile.standing.paused.contains(chore);
                if ui.checkbox(&mut is_on, widgets::title(&perk.name, 14.0)).changed() {
                    view.order(Command::Automate(chore, is_on));
                }
                note(ui, &perk.description);
                if chore == Automation::Prestige {
                    ui.push_id(id, |ui| self.prestige_rule(ui, view));
                }
            });
        }
    }

    /// Every change takes effect at once, but for the rule for prestige.
    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        let mut rules: StandingRules = view.profile.standing.clone();
        note(ui, tr!("These hold on every step, and with no plan at all."));
        wish_list(ui, view, &mut rules.wishes);
        widgets::split(
            ui,
            |ui| note(ui, tr!("Scrap that the wish list and the automatic forge leave alone")),
            |ui| fields::count(ui, &tr!("Reserve of scrap"), &mut rules.scrap_reserve, 0..=1_000_000_000),
        );
        ui.checkbox(&mut rules.leaves_new_bosses, tr!("Leave new bosses for me to call"));
        if rules != *view.profile.standing {
            view.order(Command::SetStandingRules(rules));
        }
        self.automation(ui, view);
    }
}
