//! Building a list of effects.

use std::mem::discriminant;
use std::sync::Arc;

use egui::Ui;

use super::controls::entry;
use crate::content::defs::{Effect, Targets};
use crate::content::{Content, Id, Kind};
use crate::decimal::dec;
use crate::ui::fields;
use crate::ui::widgets::{self, pick};

/// The one that a new choice starts with.
pub fn first<T: Kind>(content: &Content) -> Id<T> {
    T::table(content).ids().next().unwrap_or_default()
}

/// A list of `kinds`, each as it starts out and with its name. Picking another kind replaces `value`.
pub fn pick_kind<T: Clone>(ui: &mut Ui, label: &str, value: &mut T, kinds: &[(T, String)]) {
    let was = kinds.iter().position(|(kind, _)| discriminant(kind) == discriminant(value)).unwrap_or(0);
    let mut kind = was;
    pick(ui, label, &mut kind, 0..kinds.len(), |&kind| kinds[kind].1.clone());
    if kind != was {
        value.clone_from(&kinds[kind].0);
    }
}

fn kinds(content: &Content) -> Vec<(Effect, String)> {
    use Effect::*;
    let (status, element, mob) = (first(content), first(content), first(content));
    let strike = || Arc::new(Strike(dec(50)));
    vec![
        (Strike(dec(50)), trc!("kind of effect", "Strike again, at %")),
        (Burst(element, dec(50)), trc!("kind of effect", "Deal an element, % of damage")),
        (Echo(element, dec(50)), trc!("kind of effect", "Echo as an element, %")),
        (Apply(status), trc!("kind of effect", "Put a status on the target")),
        (Gain(status), trc!("kind of effect", "Gain a status")),
        (Remove(status), trc!("kind of effect", "End a status")),
        (Extend(status, dec(2)), trc!("kind of effect", "Extend a status, seconds")),
        (Spread(status), trc!("kind of effect", "Spread a status")),
        (Cleanse, trc!("kind of effect", "End harmful statuses")),
        (Heal(dec(10)), trc!("kind of effect", "Heal the target, %")),
        (Drain(dec(20)), trc!("kind of effect", "Drain, % of damage")),
        (Chain(element, status), trc!("kind of effect", "Chain along a status")),
        (Flood(element), trc!("kind of effect", "Reach everyone else")),
        (Hasten(dec(1)), trc!("kind of effect", "Shorten cooldowns, seconds")),
        (Interrupt, trc!("kind of effect", "Interrupt")),
        (Summon(mob, 1), trc!("kind of effect", "Summon, for an enemy")),
        (Ally(mob), trc!("kind of effect", "Call an ally")),
        (Guard(mob), trc!("kind of effect", "Call a guard")),
        (Cast(first(content)), trc!("kind of effect", "Cast an ability")),
        (Chance(dec(25), strike()), trc!("kind of effect", "With a chance, %…")),
        (Consume(status, strike()), trc!("kind of effect", "Use up the target's status…")),
        (Spend(status, strike()), trc!("kind of effect", "Spend an own status…")),
        (To(Targets::Caster, Arc::new(Heal(dec(10)))), trc!("kind of effect", "To someone else…")),
    ]
}

/// A list of whom something can reach.
pub fn targets(ui: &mut Ui, label: &str, chosen: &mut Targets) {
    let kinds = [
        (Targets::Foe, tr!("The enemy in front")),
        (Targets::AllFoes, tr!("Every enemy")),
        (Targets::Caster, tr!("The caster")),
        (Targets::Allies, tr!("The caster's side")),
        (Targets::Weakest, tr!("The most hurt on that side")),
        (Targets::Mend, tr!("The caster, or an enemy that healing hurts")),
    ];
    pick_kind(ui, label, chosen, &kinds);
}

fn edit(ui: &mut Ui, label: &str, effect: &mut Effect, content: &Content) {
    use Effect::*;
    pick_kind(ui, label, effect, &kinds(content));
    let (which, number) = (tr!("{field}: which", field = label), tr!("{field}: number", field = label));
    let then = |ui: &mut Ui, inner: &mut Arc<Effect>| {
        edit(ui, &tr!("{field}: then", field = label), Arc::make_mut(inner), content)
    };
    match effect {
        Cleanse | Interrupt => {}
        Apply(status) | Gain(status) | Remove(status) | Spread(status) => entry(ui, &which, status, content),
        Heal(amount) | Drain(amount) | Strike(amount) | Hasten(amount) => fields::number(ui, &number, amount),
        Flood(element) => entry(ui, &which, element, content),
        Ally(mob) | Guard(mob) => entry(ui, &which, mob, content),
        Cast(ability) => entry(ui, &which, ability, content),
        Extend(status, seconds) => {
            entry(ui, &which, status, content);
            fields::number(ui, &number, seconds);
        }
        Burst(element, share) | Echo(element, share) => {
            entry(ui, &which, element, content);
            fields::number(ui, &number, share);
        }
        Chain(element, status) => {
            entry(ui, &which, element, content);
            entry(ui, &tr!("{field}: status", field = label), status, content);
        }
        Summon(mob, count) => {
            entry(ui, &which, mob, content);
            fields::count(ui, &number, count, 1..=8);
        }
        Chance(chance, inner) => {
            fields::number(ui, &number, chance);
            then(ui, inner);
        }
        Consume(status, inner) | Spend(status, inner) => {
            entry(ui, &which, status, content);
            then(ui, inner);
        }
        To(whom, inner) => {
            targets(ui, &which, whom);
            then(ui, inner);
        }
    }
}

/// A row for each. `owner` tells their fields from those of other lists.
pub fn show(ui: &mut Ui, owner: &str, effects: &mut Vec<Effect>, content: &Content) {
    let mut number = 0;
    effects.retain_mut(|effect| {
        number += 1;
        let label = tr!("{owner}, effect {number}", owner, number);
        let row = |ui: &mut Ui| {
            edit(ui, &label, effect, content);
            !widgets::tool(ui, "×", &tr!("Remove {entry}", entry = label), true)
        };
        ui.horizontal_wrapped(row).inner
    });
    if widgets::tool(ui, &tr!("Add an effect"), &tr!("{owner}: add an effect", owner), true) {
        effects.push(Effect::Strike(dec(50)));
    }
}
