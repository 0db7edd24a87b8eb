//! Checks that look across definitions.

use std::collections::BTreeMap;

use super::defs::{Ability, Cue, Effect};
use super::field::Trail;
use super::{Content, Id};

/// The one entry of the `rules` section that the game plays by.
pub const RULES_ID: &str = "game";

/// What no game can do without.
pub fn check_essentials(content: &Content, trail: &mut Trail) {
    let essentials = [
        ("rules", content.rules.contains(Id::new(RULES_ID)), "the rules \"game\""),
        ("zones", content.zones.len() > 0, "a zone"),
        ("races", content.races.len() > 0, "a race"),
        ("classes", content.classes.len() > 0, "a class"),
        ("gear_goals", content.gear_goals.len() > 0, "a gear goal"),
        ("rarities", content.rarities.values().any(|rarity| rarity.weight > 0), "a rarity with a weight above 0"),
    ];
    for (section, _, what) in essentials.iter().filter(|(_, present, _)| !present) {
        trail.within(section, |trail| trail.fault(format!("must hold {what}")));
    }
}

/// Needs every id to resolve.
pub fn check_loops(content: &Content, trail: &mut Trail) {
    let casts = content.abilities.iter().map(|(id, ability)| (id, casts_of(ability, content)));
    if let Some((first, chain)) = find_loop(casts.collect()) {
        let message = format!("can trigger each other for ever: {chain}");
        trail.within(format!("abilities.{first}.effects"), |trail| trail.fault(message));
    }
    let requirements = content.perks.iter().map(|(id, perk)| (id, perk.requires.into_iter().collect()));
    if let Some((first, chain)) = find_loop(requirements.collect()) {
        let message = format!("goes round in a circle: {chain}");
        trail.within(format!("perks.{first}.requires"), |trail| trail.fault(message));
    }
    if let Some((first, chain)) = find_loop(content.boons.iter().map(|(id, boon)| (id, boon.needs.clone())).collect()) {
        trail.within(format!("boons.{first}.needs"), |trail| trail.fault(format!("goes round in a circle: {chain}")));
    }
}

/// Every ability that using `ability` may cast, through its own effects, its elements or an interaction.
fn casts_of(ability: &Ability, content: &Content) -> Vec<Id<Ability>> {
    let hits = ability.multiplier.is_positive();
    let may_carry = |element| hits && (ability.elements.is_empty() || ability.elements.get(&element).is_some());
    let may_hold = |cue: &Cue| match *cue {
        Cue::Element(element) => may_carry(element),
        Cue::Pair(first, second) => may_carry(first) || may_carry(second),
        _ => hits,
    };
    let of_elements =
        content.elements.iter().filter(|(id, _)| may_carry(*id)).flat_map(|(_, element)| &element.effects);
    let of_interactions =
        content.interactions.values().filter(|rule| rule.when.iter().all(may_hold)).flat_map(|rule| &rule.effects);
    ability.effects.iter().chain(of_elements).chain(of_interactions).filter_map(Effect::casts).collect()
}

/// A member of a loop in `edges`, and the loop as text.
fn find_loop<T>(mut edges: BTreeMap<Id<T>, Vec<Id<T>>>) -> Option<(Id<T>, String)> {
    // Peel off what leads nowhere. From whatever is left, every path comes round.
    let mut sources: BTreeMap<Id<T>, Vec<Id<T>>> = BTreeMap::new();
    for (&from, targets) in &edges {
        for &to in targets {
            sources.entry(to).or_default().push(from);
        }
    }
    let mut dead_ends: Vec<_> = edges.iter().filter(|(_, targets)| targets.is_empty()).map(|(&id, _)| id).collect();
    while let Some(dead_end) = dead_ends.pop() {
        edges.remove(&dead_end);
        for from in sources.remove(&dead_end).unwrap_or_default() {
            if let Some(targets) = edges.get_mut(&from) {
                targets.retain(|&to| to != dead_end);
                if targets.is_empty() {
                    dead_ends.push(from);
                }
            }
        }
    }
    let mut path = vec![*edges.keys().next()?];
    loop {
        let next = edges[path.last()?][0];
        if let Some(start) = path.iter().position(|&id| id == next) {
            let names: Vec<_> = path[start..].iter().chain([&next]).map(|id| id.as_str()).collect();
            return Some((next, names.join(" -> ")));
        }
        path.push(next);
    }
}
