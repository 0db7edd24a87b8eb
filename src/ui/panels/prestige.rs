//! Beginning again: what it gains and resets, and the perks.

use egui::{Button, Key, RichText, Ui};

use super::tab::{PanelUi, Tab};
use crate::content::Id;
use crate::content::defs::{Bonus, Class, Panel, Race, Stat};
use crate::rules::hero::attribute_cap;
use crate::sim::{Command, HOUR_MS};

use crate::ui::theme::{ARCANE, GOLD};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, fact, note, pick, section};
use crate::ui::{callings, goal, icon, perk_card};
use crate::words;

/// Remembers whether the next prestige is to reassign perks, and the branch of perks on show.
#[derive(Default)]
pub struct PrestigePanel {
    reassigns: bool,
    /// The start of the run that it was ticked in.
    run_started_ms: u64,
    branch: String,
}

fn gains(ui: &mut Ui, view: &View) {
    let content = view.content;
    let profile = view.profile;
    let rank = view.profile.legacy.rank;
    let rules = &content.rules().hero;
    let echoes = profile.echo_sources(content);
    let reward = RichText::new(format!("+{}", view.number(echoes.reward(view.sheet))));
    widgets::explain_text(fact(ui, tr!("Echoes, for perks"), reward.color(ARCANE)), ui, |ui| {
        let sources = [
            (trc!("source of echoes", "Levels"), echoes.levels),
            (tr!("Subzones opened"), echoes.subzones),
            (tr!("Points lost to the cap"), echoes.lost_points),
        ];
        for (source, amount) in sources {
            fact(ui, source, words::decimal(amount, view.settings.numbers));
        }
        fact(ui, tr!("Echo gain"), words::signed_percent(view.sheet.stats[Stat::Echoes]));
    });
    let run_ms = view.sim.now_ms() - profile.run.started_ms;
    if profile.can_prestige(content) && run_ms > 0 {
        let hourly = echoes.reward(view.sheet) as f64 * HOUR_MS as f64 / run_ms as f64;
        fact(ui, tr!("Echoes an hour, over {duration}", duration = words::duration(run_ms)), words::fixed(hourly, 1));
    }
    fact(ui, tr!("Attribute cap"), format!("{} → {}", attribute_cap(rules, rank), attribute_cap(rules, rank + 1)));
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
        let opens = tr!("Prestige {rank} opens {places}", rank = next_gate, places = names.join(", "));
        ui.label(RichText::new(opens).color(GOLD));
    }
    note(
        ui,
        tr!(
            "Your level, attributes and place on the road start again, and perils are lifted. Items, relics, scrap, perks and records stay, and each item but an heirloom waits for its level."
        ),
    );
}

/// The choice is part of the hero, so that a prestige by the rule keeps to it too.
fn return_as(ui: &mut Ui, view: &View) -> (Id<Race>, Id<Class>) {
    let content = view.content;
    let chosen = view.profile.legacy.next_calling(view.profile.hero, content);
    let (mut race, mut class) = chosen;
    section(ui, &trc!("heading over a race and a class", "Return as"));
    pick(ui, &tr!("Race"), &mut race, content.races.ids(), |race| content.name(*race).to_owned());
    callings::race(ui, race, content);
    pick(ui, &tr!("Class"), &mut class, content.classes.ids(), |class| content.name(*class).to_owned());
    callings::class(ui, class, content);
    if (race, class) != chosen {
        view.order(Command::ReturnAs(race, class));
    }
    (race, class)
}

fn offer(ui: &mut Ui, view: &View, reassigns: &mut bool) {
    let (profile, content) = (view.profile, view.content);
    let level = profile.hero.level;
    let needed = profile.legacy.prestige_level(content);
    let rank = profile.legacy.rank + 1;
    let can = profile.can_prestige(content);
    let progress = if can {
        tr!("Ready since level {needed}", needed)
    } else {
        tr!("Level {level} of the {needed} needed", level, needed)
    };
    widgets::bar(ui, level.into(), needed.into(), &progress);
    if !can {
        note(ui, goal::way_to_prestige(view));
    }
    gains(ui, view);
    let (race, class) = return_as(ui, view);
    let refund = profile.perk_refund(content);
    if refund > 0 {
        let label = trn!(
            refund,
            "Choose my perks anew, with {shown} echo back",
            "Choose my perks anew, with {shown} echoes back",
            shown = view.number(refund)
        );
        let checkbox = ui.checkbox(reassigns, label);
        widgets::hint_text(checkbox, &tr!("Automation, heirlooms and starting levels stay."));
    }
    let label = tr!("Take prestige {rank}", rank);
    if ui.add_enabled(can, if can { widgets::primary(label) } else { Button::new(label) }).clicked() {
        let question = tr!(
            "Take prestige {rank}, and start the road again as {race} {class}?",
            rank,
            race = content.name(race),
            class = content.name(class)
        );
        let verb = tr!("Begin again");
        if *reassigns && refund > 0 {
            let warning = tr!(
                "Your perks are sold back, but for automation, heirlooms and starting levels. The wish list keeps only what it names."
            );
            view.order_if_sure(format!("{question} {warning}"), verb, Command::PrestigeAndReassign(race, class));
        } else {
            view.order_if_sure(question, verb, Command::Prestige(race, class));
        }
    }
}

impl PanelUi for PrestigePanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Prestige, icon: icon::CROWN, key: Key::P }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let started_ms = view.profile.run.started_ms;
        self.reassigns &= std::mem::replace(&mut self.run_started_ms, started_ms) == started_ms;
        card(ui, |ui| offer(ui, view, &mut self.reassigns));
        let echoes = view.profile.legacy.echoes;
        let heading =
            trn!(echoes, "Perks: {shown} echo to spend", "Perks: {shown} echoes to spend", shown = view.number(echoes));
        section(ui, &heading);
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
            card(ui, |ui| perk_card::show(ui, view, id, definition));
        }
    }
}
