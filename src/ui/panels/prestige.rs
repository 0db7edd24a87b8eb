//! Beginning again: what it gains and resets, the perks, and the automation that they earn.

use egui::{Button, DragValue, Key, RichText, Ui};

use super::tab::{PanelUi, Tab};
use crate::content::Id;
use crate::content::defs::{Automation, Bonus, Class, Panel, Perk, Race, Stat};
use crate::rules::hero::attribute_cap;
use crate::sim::legacy::PrestigeRule;
use crate::sim::{Command, Refusal};
use crate::ui::icon;
use crate::ui::theme::{ARCANE, GOLD};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, fact, note, pick, section};
use crate::words;

/// Remembers the race and class to return as, and the branch of perks on show.
#[derive(Default)]
pub struct PrestigePanel {
    reborn_as: Option<(Id<Race>, Id<Class>)>,
    branch: String,
}

fn gains(ui: &mut Ui, view: &View) {
    let content = view.content;
    let profile = view.profile;
    let rank = view.profile.legacy.rank;
    let rules = &content.rules().hero;
    let echoes = profile.echo_sources(content);
    let reward = RichText::new(format!("+{}", view.number(echoes.reward(view.sheet))));
    widgets::explain(fact(ui, "Echoes, for perks", reward.color(ARCANE)), |ui| {
        let sources = [
            ("Levels", echoes.levels),
            ("Subzones opened", echoes.subzones),
            ("Points lost to the cap", echoes.lost_points),
        ];
        for (source, amount) in sources {
            fact(ui, source, words::decimal(amount, view.settings.numbers));
        }
        fact(ui, "Echo gain", words::signed_percent(view.sheet.stats[Stat::Echoes]));
    });
    fact(ui, "Attribute cap", format!("{} → {}", attribute_cap(rules, rank), attribute_cap(rules, rank + 1)));
    let each_rank = Bonus { stats: rules.per_rank.clone(), ..Bonus::default() };
    ui.label(words::bonus_lines(&each_rank, content, view.settings.numbers).join(", "));
    let zones = content.zones.values().map(|zone| (zone.rank, &zone.name));
    let places: Vec<_> = zones
        .chain(content.grounds.values().map(|ground| (ground.rank, &ground.name)))
        .filter(|(gate, _)| *gate > rank)
        .collect();
    if let Some(next_gate) = places.iter().map(|(gate, _)| *gate).min() {
        let names: Vec<&str> =
            places.iter().filter(|(gate, _)| *gate == next_gate).map(|(_, name)| name.as_str()).collect();
        ui.label(RichText::new(format!("Prestige {next_gate} opens {}", names.join(", "))).color(GOLD));
    }
    note(
        ui,
        "Your level, attributes and place on the road start again. Items, scrap, perks and records stay, and each item waits for its level.",
    );
}

fn rule(ui: &mut Ui, view: &View) {
    let mut rule = view.profile.legacy.rule;
    ui.horizontal_wrapped(|ui| {
        pick(
            ui,
            "Prestige rule",
            &mut rule,
            [PrestigeRule::Never, PrestigeRule::LevelsPast(0), PrestigeRule::Stalled(30)],
            |rule| {
                match rule {
                    PrestigeRule::Never => "Never",
                    PrestigeRule::LevelsPast(_) => "Levels past the one needed",
                    PrestigeRule::Stalled(_) => "Minutes without a level",
                }
                .to_owned()
            },
        );
        if let PrestigeRule::LevelsPast(amount) | PrestigeRule::Stalled(amount) = &mut rule {
            ui.add(DragValue::new(amount).range(0..=1000));
        }
    });
    if rule != view.profile.legacy.rule {
        view.order(Command::SetPrestigeRule(rule));
    }
}

fn perk(ui: &mut Ui, view: &View, id: Id<Perk>, perk: &Perk) {
    let profile = view.profile;
    let level = view.profile.perks.level(id);
    let buy = |ui: &mut Ui| match profile.perk_price(id, view.content) {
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
    widgets::split(
        ui,
        |ui| widgets::line(ui, widgets::title(format!("{} {level}/{}", perk.name, perk.levels), 14.0)),
        buy,
    );
    note(ui, &perk.description);
    let bonus = words::bonus_lines(&perk.bonus, view.content, view.settings.numbers);
    if !bonus.is_empty() {
        ui.label(RichText::new(format!("Each level: {}", bonus.join(", "))).size(13.0));
    }
    let Some(chore) = perk.automates.filter(|_| level > 0) else { return };
    let mut is_on = !profile.perks.paused.contains(chore);
    if ui.checkbox(&mut is_on, "Switched on").changed() {
        view.order(Command::Automate(chore, is_on));
    }
    if chore == Automation::Prestige {
        rule(ui, view);
    }
}

impl PrestigePanel {
    fn offer(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        let profile = view.profile;
        let level = profile.hero.level;
        let needed = profile.legacy.prestige_level(content);
        let rank = profile.legacy.rank + 1;
        widgets::bar(ui, level.into(), needed.into(), &format!("Level {level} of the {needed} needed"));
        gains(ui, view);
        let (race, class) = self.reborn_as.get_or_insert((profile.hero.race, profile.hero.class));
        note(ui, "Return as:");
        ui.horizontal_top(|ui| {
            pick(ui, "Race", race, content.races.ids(), |race| content.name(*race).to_owned());
            pick(ui, "Class", class, content.classes.ids(), |class| content.name(*class).to_owned());
        });
        let label = format!("Take prestige {rank}");
        let can = profile.can_prestige(content);
        if ui.add_enabled(can, if can { widgets::primary(label) } else { Button::new(label) }).clicked() {
            view.order_if_sure(
                format!("Take prestige {rank}, and start the road again?"),
                "Begin again",
                Command::Prestige(*race, *class),
            );
        }
    }
}

impl PanelUi for PrestigePanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Prestige, icon: icon::CROWN, key: Key::P }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        card(ui, |ui| self.offer(ui, view));
        section(ui, &format!("Perks: {} echoes to spend", view.number(view.profile.legacy.echoes)));
        let mut branches: Vec<&String> = Vec::new();
        for perk in view.content.perks.values() {
            if !branches.contains(&&perk.branch) {
                branches.push(&perk.branch);
            }
        }
        if let Some(first) = branches.first().filter(|_| !branches.contains(&&self.branch)) {
            self.branch.clone_from(first);
        }
        ui.horizontal_wrapped(|ui| {
            for branch in branches {
                if widgets::choice(ui, self.branch == *branch, branch).clicked() {
                    self.branch.clone_from(branch);
                }
            }
        });
        for (id, definition) in view.content.perks.iter().filter(|(_, perk)| perk.branch == self.branch) {
            card(ui, |ui| perk(ui, view, id, definition));
        }
    }
}
