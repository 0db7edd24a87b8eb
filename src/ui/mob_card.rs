//! What is known about an enemy, wherever it is shown.

use egui::{RichText, Ui};

use super::icon;
use super::theme::{ARCANE, BAD, GOLD, GOOD};
use super::view::View;
use super::widgets::{self, fact, note};
use crate::content::Id;
use crate::content::defs::{Awakening, ByElement, DamageType, Element, Mob, Stat};
use crate::decimal::Dec;
use crate::rules::resistance;
use crate::sim::combat::Combatant;
use crate::words;

/// A resistance, in words where the number alone would not say it.
pub fn resistance_text(value: Dec) -> RichText {
    match value {
        Dec::ZERO => RichText::new("0%").weak(),
        Dec::HUNDRED => RichText::new(trc!("to an element", "Immune")).color(GOLD),
        _ if value > Dec::HUNDRED => {
            RichText::new(tr!("Absorbs {percent}%", percent = (value - Dec::HUNDRED).round())).color(GOLD)
        }
        _ => RichText::new(words::signed_percent(value)).color(if value.is_positive() { GOOD } else { BAD }),
    }
}

/// Every resistance that these sources add up to, weakest first.
pub fn resistances(ui: &mut Ui, view: &View, sources: &[&ByElement]) {
    let against = |element| (resistance::against(element, sources.iter().copied(), view.content), element);
    let mut values: Vec<(Dec, Id<Element>)> =
        view.content.elements.ids().map(against).filter(|(value, _)| !value.is_zero()).collect();
    values.sort();
    for (value, element) in values {
        let name = |ui: &mut Ui| {
            view.gallery.show(ui, &view.element_icon(element), 16.0);
            let element = view.content.name(element);
            ui.label(if value.is_positive() {
                tr!("Resists {element}", element)
            } else {
                tr!("Weak to {element}", element)
            });
        };
        widgets::split(ui, name, |ui| ui.label(resistance_text(value)));
    }
}

/// Health, damage, defence and magic defence.
pub fn numbers(ui: &mut Ui, view: &View, values: [Dec; 4], damage_type: DamageType, elements: &ByElement) {
    for (stat, value) in [Stat::Hp, Stat::Damage, Stat::Defence, Stat::MagicDefence].into_iter().zip(values) {
        fact(ui, words::stat_name(stat), words::decimal(value, view.settings.numbers));
    }
    let elements = words::shares(view.content.rules().fights.or_plain(elements), view.content);
    note(ui, tr!("Attacks with {elements}, against {defence}.", elements, defence = words::defence(damage_type)));
}

/// The content's tip on beating `mob`, if it has one.
pub fn hint(ui: &mut Ui, mob: &Mob) {
    if !mob.hint.is_empty() {
        ui.label(RichText::new(format!("{} {}", icon::LIGHTBULB, mob.hint)).size(13.0).color(GOLD));
    }
}

fn awakened(ui: &mut Ui, view: &View, id: Id<Awakening>) {
    let Some(awakening) = view.content.awakenings.get(id) else { return };
    ui.label(
        RichText::new(tr!(
            "Against this generation: {awakening}. {hint}",
            awakening = awakening.name,
            hint = awakening.hint
        ))
        .size(13.0)
        .color(ARCANE),
    );
    note(ui, words::bonus_lines(&awakening.bonus, view.content, view.settings.numbers).join("\n"));
}

/// Its hint, and the further mechanic that it has against this generation.
pub fn hints(ui: &mut Ui, view: &View, mob: Id<Mob>) {
    hint(ui, &view.content.mobs[mob]);
    if let Some(id) = view.profile.lineage.awakening_of(mob, view.content) {
        awakened(ui, view, id);
    }
}

/// Anyone but the hero as they are now, with its statuses and the rooms counted.
pub fn combatant(ui: &mut Ui, view: &View, combatant: &Combatant) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.label(widgets::title(view.name_of(combatant.identity), 15.0));
    for (_, prefix) in combatant.identity.foe.iter().flat_map(|foe| foe.prefixes(view.content)) {
        note(ui, &prefix.description);
    }
    if let Some(mob) = combatant.identity.mob(view.content) {
        hint(ui, mob);
    }
    let is_its_own = |id: &Id<Awakening>| {
        view.content.awakenings.get(*id).map(|one| one.mob) == combatant.identity.foe.map(|foe| foe.mob)
    };
    if let Some(id) = view.sim.fight().encounter.awakening.filter(is_its_own) {
        awakened(ui, view, id);
    }
    let [damage, defence, magic_defence] =
        [Stat::Damage, Stat::Defence, Stat::MagicDefence].map(|stat| combatant.stat(stat, view.content));
    numbers(
        ui,
        view,
        [Dec::from(combatant.health.max.unsigned_abs()), damage, defence, magic_defence],
        combatant.damage_type,
        &combatant.attack.elements,
    );
    let statuses = combatant
        .statuses
        .0
        .iter()
        .filter_map(|status| view.content.statuses.get(status.id))
        .map(|status| &status.bonus.resist);
    let auras = view.sim.fight().rooms().iter().filter_map(|&room| view.content.rooms.get(room)).map(|room| &room.aura);
    let sources: Vec<_> = combatant.resistances.0.iter().chain(statuses).chain(auras).collect();
    resistances(ui, view, &sources);
}
