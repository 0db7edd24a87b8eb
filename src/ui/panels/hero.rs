//! The hero's style, attributes, stats and resistances, each with where it comes from.

use egui::{Key, RichText, Ui};
use strum::IntoEnumIterator;

use super::tab::{PanelUi, Tab};
use crate::content::Owner;
use crate::content::defs::{Attribute, Bonus, ByElement, Panel, Stat, Style};
use crate::decimal::Dec;
use crate::language::with_decimal_mark;
use crate::rules::{hero, resistance};
use crate::sim::Command;
use crate::sim::hero::Origin;
use crate::ui::theme::GOLD;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, explain_text, fact, note, section};
use crate::ui::{bonus_card, icon, items, mob_card};
use crate::words;

/// Shows where each of the hero's numbers comes from.
#[derive(Default)]
pub struct HeroPanel;

fn origin_name(origin: Origin, view: &View) -> String {
    let profile = view.profile;
    let content = view.content;
    match origin {
        Origin::Attribute(attribute) => words::attribute_name(attribute),
        Origin::Rank => tr!("Prestige {rank}", rank = profile.legacy.rank),
        Origin::Race => content.name(profile.hero.race).to_owned(),
        Origin::Class => content.name(profile.hero.class).to_owned(),
        Origin::Item(uid) => profile.inventory.get(uid).map(|item| items::name(item, view)).unwrap_or_default(),
        Origin::Signature(class) => words::owner(Owner::Signature(class), content),
        Origin::Relic(relic) => content.name(relic).to_owned(),
        Origin::Behaviour(owner) | Origin::Other(owner) => words::owner(owner, content),
        Origin::Base => trc!("source of a stat", "Base"),
        Origin::Family => trc!("source of a stat", "Family"),
        Origin::Perks => trc!("source of a stat", "Perks"),
        Origin::Challenges => trc!("source of a stat", "Challenges"),
        Origin::Achievements => trc!("source of a stat", "Achievements"),
    }
}

fn styles(ui: &mut Ui, view: &View) {
    ui.horizontal_wrapped(|ui| {
        for style in Style::iter() {
            if widgets::choice(ui, view.sheet.build.style == style, words::style_name(style)).clicked() {
                view.order(Command::ChooseStyle(style));
            }
        }
    });
    let elements = words::shares(&view.sheet.attack.elements, view.content);
    let seconds = with_decimal_mark(&(view.sheet.attack_wait_ms() as f64 / 1000.0).to_string());
    let defence = words::defence(view.sheet.build.style.damage_type());
    note(
        ui,
        tr!("You strike with {elements} every {seconds} s, against the enemy's {defence}.", elements, seconds, defence),
    );
}

fn attribute_help(ui: &mut Ui, view: &View, attribute: Attribute) {
    let rules = &view.content.rules().hero;
    let growth = trn!(
        rules.points_per_level,
        "Each level adds {count} point at random, up to a cap that prestige raises.",
        "Each level adds {count} points at random, up to a cap that prestige raises."
    );
    let lead = trn!(
        rules.points_per_modifier,
        "Every {count} point above {start} gives:",
        "Every {count} points above {start} give:",
        start = rules.attribute_start
    );
    note(ui, format!("{growth} {lead}"));
    let each = Bonus { stats: rules.per_modifier.get(&attribute).cloned().unwrap_or_default(), ..Bonus::default() };
    ui.label(words::bonus_lines(&each, view.content, view.settings.numbers).join("\n"));
}

fn attributes(ui: &mut Ui, view: &View) {
    let rules = &view.content.rules().hero;
    let cap = hero::attribute_cap(rules, view.profile.legacy.rank);
    ui.spacing_mut().item_spacing.x = 20.0;
    ui.columns(2, |columns| {
        for (index, attribute) in Attribute::iter().enumerate() {
            let value = view.profile.hero.attributes[attribute];
            let row = fact(&mut columns[index / 3], words::attribute_name(attribute), format!("{value} / {cap}"));
            explain_text(row, &columns[index / 3], |ui| attribute_help(ui, view, attribute));
        }
    });
}

fn stat_sources(ui: &mut Ui, view: &View, stat: Stat) {
    note(ui, words::stat_help(stat));
    let sources = |ui: &mut Ui, stat: Stat| {
        for (origin, bonus) in view.sheet.sources.iter().filter(|(_, bonus)| !bonus.stat(stat).is_zero()) {
            fact(ui, origin_name(*origin, view), words::stat_amount(stat, bonus.stat(stat), view.settings.numbers));
        }
    };
    sources(ui, stat);
    if stat == Stat::Damage {
        fact(ui, trc!("source of a stat", "Weapon"), format!("×{}", words::exact(view.sheet.weapon_power)));
    }
    if let Some(percent) = stat.scaled_by() {
        sources(ui, percent);
    }
}

fn stats(ui: &mut Ui, view: &View) {
    let is_shown = |stat: &Stat| {
        stat.scaled_by().is_some()
            || (view.sheet.sources.iter().any(|(_, bonus)| !bonus.stat(*stat).is_zero())
                && Stat::SCALED.iter().all(|(_, percent)| percent != stat))
    };
    for stat in Stat::iter().filter(is_shown) {
        let amount = words::stat_amount(stat, view.sheet.stats[stat], view.settings.numbers);
        explain_text(fact(ui, words::stat_name(stat), amount.trim_start_matches('+')), ui, |ui| {
            stat_sources(ui, view, stat)
        });
    }
}

/// All that acts by itself, in the order in which it fires.
fn behaviours(ui: &mut Ui, view: &View) {
    let content = view.content;
    for &owner in &view.sheet.behaviours {
        let keys = view.sheet.triggers.0.iter().map(|armed| armed.key).filter(|key| key.owner == owner);
        let triggers = keys.filter_map(|key| content.trigger(key));
        let conversions =
            view.sheet.attack.conversions.as_deref().unwrap_or_default().iter().filter(|(giver, _)| *giver == owner);
        let lasting = Bonus { converts: conversions.map(|(_, one)| one.clone()).collect(), ..Bonus::default() };
        let changes =
            view.sheet.sources.iter().filter(|(origin, _)| *origin == Origin::Behaviour(owner)).map(|(_, bonus)| bonus);
        ui.horizontal(|ui| {
            view.gallery.show(ui, &view.owner_icon(owner), 20.0);
            ui.label(widgets::title(words::owner(owner, content), 13.5));
        });
        for bonus in changes.chain([&lasting]) {
            bonus_card::lines(ui, bonus, content);
        }
        for trigger in triggers.clone() {
            ui.label(RichText::new(words::trigger(trigger, content)).size(13.5));
        }
        note(ui, words::glossary(triggers, content).join("\n"));
    }
    if view.sheet.behaviours.is_empty() {
        note(ui, tr!("Nothing that you have acts by itself."));
    }
}

fn resistances(ui: &mut Ui, view: &View) {
    let content = view.content;
    let fighters = view.sim.on_stage();
    let lasting = view
        .sheet
        .sources
        .iter()
        .filter(|(_, bonus)| !bonus.resist.is_empty())
        .map(|(origin, bonus)| (origin_name(*origin, view), &bonus.resist));
    let statuses = fighters
        .iter()
        .filter(|fighter| fighter.identity.is_hero())
        .flat_map(|hero| &hero.statuses.0)
        .filter_map(|status| content.statuses.get(status.id));
    let rooms = view.sim.fight().rooms().iter().filter_map(|&room| content.rooms.get(room));
    let sources: Vec<(String, &ByElement)> = lasting
        .chain(statuses.map(|status| (status.name.clone(), &status.bonus.resist)))
        .chain(rooms.map(|room| (room.name.clone(), &room.aura)))
        .collect();
    ui.spacing_mut().item_spacing.x = 20.0;
    ui.columns(2, |columns| {
        for column in columns.iter_mut() {
            column.spacing_mut().item_spacing.x = 6.0;
        }
        for (index, (id, element)) in content.elements.iter().enumerate() {
            let value = resistance::against(id, sources.iter().map(|(_, resist)| *resist), content);
            let name = |ui: &mut Ui| {
                view.gallery.show(ui, &view.element_icon(id), 18.0);
                widgets::line(ui, &element.name);
            };
            let row = widgets::split(&mut columns[index % 2], name, |ui| ui.label(mob_card::resistance_text(value)));
            explain_text(row, &columns[index % 2], |ui| {
                ui.label(widgets::title(&element.name, 15.0).color(view.element_ink(id)));
                note(ui, &element.description);
                for (name, resist) in &sources {
                    let label = if resist.get(&id).is_some() {
                        name.clone()
                    } else {
                        tr!("{source} (opposite element)", source = name)
                    };
                    if let Some(value) = resistance::of_source(resist, id, content) {
                        fact(ui, label, mob_card::resistance_text(value));
                    }
                }
                fact(
                    ui,
                    RichText::new(trc!("all resistances together", "Stacked")).color(GOLD),
                    mob_card::resistance_text(value),
                );
                let affinity = view.sheet.attack.affinity.get(&id).copied().unwrap_or(Dec::ZERO);
                fact(ui, tr!("Damage that you deal with it"), words::signed_percent(affinity));
            });
        }
    });
}

impl PanelUi for HeroPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Hero, icon: icon::USER, key: Key::H }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        note(ui, tr!("Point at or tap any line to see where it comes from. A change counts from the next fight."));
        view.name_loadout(ui);
        section(ui, &trc!("heading: way of fighting", "Style"));
        styles(ui, view);
        for (heading, contents) in [
            (tr!("Attributes"), attributes as fn(&mut Ui, &View)),
            (tr!("Stats"), stats),
            (tr!("Behaviours"), behaviours),
            (tr!("Resistances"), resistances),
        ] {
            section(ui, &heading);
            card(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                contents(ui, view);
            });
        }
    }
}
