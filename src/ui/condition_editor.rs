//! Building an ability's condition from parts.

use std::mem::discriminant;

use egui::Ui;

use super::fields;
use super::theme::LINE;
use super::widgets::{self, note, pick};
use crate::content::defs::Condition;
use crate::content::limits::MAX_CONDITION_PARTS;
use crate::content::{Content, Id, Kind};

/// One simple condition, and whether it has to hold or to fail.
type Part = (bool, Condition);

/// Whether any one part is enough, and the parts. `None` for a condition with groups inside groups.
fn taken_apart(condition: &Condition) -> Option<(bool, Vec<Part>)> {
    let is_simple = |part: &Condition| !matches!(part, Condition::All(_) | Condition::Any(_) | Condition::Not(_));
    let part = |part: &Condition| match part {
        Condition::Not(inner) => is_simple(inner).then(|| (false, Condition::clone(inner))),
        other => is_simple(other).then(|| (true, other.clone())),
    };
    match condition {
        Condition::Always => Some((false, Vec::new())),
        Condition::All(parts) | Condition::Any(parts) => {
            Some((matches!(condition, Condition::Any(_)), parts.iter().map(part).collect::<Option<_>>()?))
        }
        single => Some((false, vec![part(single)?])),
    }
}

fn put_together(is_any: bool, parts: Vec<Part>) -> Condition {
    let whole = |(holds, part): Part| if holds { part } else { Condition::Not(part.into()) };
    let mut parts: Vec<Condition> = parts.into_iter().map(whole).collect();
    match parts.len() {
        0 | 1 => parts.pop().unwrap_or_default(),
        _ if is_any => Condition::Any(parts.into()),
        _ => Condition::All(parts.into()),
    }
}

fn first<T: Kind>(content: &Content) -> Id<T> {
    T::table(content).ids().next().unwrap_or_default()
}

/// Each kind of part as it starts out, with its name in the list.
fn kinds(content: &Content) -> [(Condition, String); 16] {
    use Condition::*;
    [
        (FoeWindingUp, trc!("kind of condition", "An enemy winds up")),
        (AgainstBosses, trc!("kind of condition", "Against a boss")),
        (AgainstPacks, trc!("kind of condition", "Against a pack")),
        (HealthBelow(50), trc!("kind of condition, before a percentage", "My health is below")),
        (Has(first(content)), trc!("kind of condition, before a status", "I have")),
        (Stacks(first(content), 2), trc!("kind of condition, before a status", "I have stacks of")),
        (Shielded, trc!("kind of condition", "I am shielded")),
        (TargetHealthBelow(30), trc!("kind of condition on the target, before a percentage", "Its health is below")),
        (TargetHas(first(content)), trc!("kind of condition on the target, before a status", "It has")),
        (TargetStacks(first(content), 2), trc!("kind of condition on the target, before a status", "It has stacks of")),
        (TargetIs(first(content)), trc!("kind of condition on the target, before a kind of creature", "It is")),
        (TargetShielded, trc!("kind of condition on the target", "It is shielded")),
        (InRoom(first(content)), trc!("kind of condition, before a kind of room", "The room is")),
        (Night, trc!("kind of condition", "It is night")),
        (AllyStanding, trc!("kind of condition", "An ally stands")),
        (PartyBelow(50), trc!("kind of condition, before a percentage", "Anyone's health is below")),
    ]
}

fn choose<T: Kind>(ui: &mut Ui, label: &str, chosen: &mut Id<T>, content: &Content) {
    let mut ids: Vec<Id<T>> = T::table(content).ids().collect();
    ids.sort_by_key(|&id| content.name(id));
    pick(ui, &trc!("name of a list", "{part}: which", part = label), chosen, ids, |&id| content.name(id).to_owned());
}

fn threshold(ui: &mut Ui, label: &str, value: &mut u32) {
    fields::count(ui, &trc!("name of a field", "{part}: number", part = label), value, 1..=100);
}

/// Gives whether the part is to stay.
fn edit_part(ui: &mut Ui, label: &str, (holds, part): &mut Part, content: &Content) -> bool {
    let kinds = kinds(content);
    let mut kind = kinds.iter().position(|(other, _)| discriminant(other) == discriminant(part));
    let was = kind;
    pick(ui, label, &mut kind, (0..kinds.len()).map(Some), |kind| {
        kind.map_or_else(|| trc!("kind of condition", "Always"), |kind| kinds[kind].1.clone())
    });
    if let Some(kind) = kind.filter(|_| kind != was) {
        part.clone_from(&kinds[kind].0);
    }
    match part {
        Condition::HealthBelow(percent) | Condition::TargetHealthBelow(percent) | Condition::PartyBelow(percent) => {
            threshold(ui, label, percent);
            ui.label("%");
        }
        Condition::Has(status) | Condition::TargetHas(status) => choose(ui, label, status, content),
        Condition::Stacks(status, least) | Condition::TargetStacks(status, least) => {
            choose(ui, label, status, content);
            threshold(ui, label, least);
        }
        Condition::TargetIs(creature) => choose(ui, label, creature, content),
        Condition::InRoom(room) => choose(ui, label, room, content),
        _ => {}
    }
    if widgets::choice(ui, !*holds, trc!("reverses a condition", "Not")).clicked() {
        *holds = !*holds;
    }
    !widgets::tool(ui, "×", &trc!("name of a button that removes it", "{part}: drop", part = label), true)
}

/// Changes `condition` as the player does. `name` tells its fields from those of other editors.
pub fn show(ui: &mut Ui, name: &str, condition: &mut Condition, content: &Content) {
    let Some(before) = taken_apart(condition) else {
        return note(
            ui,
            tr!("This condition has groups within groups. Choose a simple one from the list to build on."),
        );
    };
    let (mut is_any, mut parts) = before.clone();
    let mut number = 0_u32;
    parts.retain_mut(|part| {
        number += 1;
        let label = trc!("part of a condition", "{name}, part {number}", name, number);
        // Framed, since its row may wrap.
        let row = |ui: &mut Ui| ui.horizontal_wrapped(|ui| edit_part(ui, &label, part, content));
        widgets::edged_card(ui, LINE, row).inner
    });
    ui.horizontal_wrapped(|ui| {
        if parts.len() > 1 {
            pick(ui, &trc!("name of a list", "{name}: parts needed", name), &mut is_any, [false, true], |is_any| {
                if *is_any {
                    trc!("parts of a condition", "Any one is enough")
                } else {
                    trc!("parts of a condition", "All must hold")
                }
            });
        }
        if ui.add_enabled(parts.len() < MAX_CONDITION_PARTS, egui::Button::new(tr!("Add a part"))).clicked() {
            parts.push((true, Condition::HealthBelow(50)));
        }
    });
    if (is_any, &parts) != (before.0, &before.1) {
        *condition = put_together(is_any, parts);
    }
}
