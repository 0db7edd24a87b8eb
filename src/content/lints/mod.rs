//! What loads, and is almost surely a mistake. These are warnings, so that a mod that once loaded still does.

mod behaviour;
mod code;
mod idle;
mod unused;
mod zones;

use std::collections::BTreeSet;

use self::behaviour::{lint_ability, lint_effects, lint_triggers};
pub use self::code::{Doubt, Lint};
use self::unused::Uses;
pub use self::unused::is_recording_used;
use super::defs::{ByElement, Effect, Item, Look, Mob};
use super::field::Trail;
use super::{Content, Id, Owner};
use crate::decimal::Dec;

/// Notes each likely mistake as a warning on `trail`. Needs every id to resolve, and the trail's references.
pub fn find(content: &Content, trail: &mut Trail) {
    let met = mobs_met(content);
    let uses = Uses::of(&trail.references.take().unwrap_or_default());
    for (id, mob) in content.mobs.iter() {
        trail.within(format!("mobs.{id}"), |trail| {
            if !met.contains(&id) {
                trail.warn(Lint::NeverMet, "is never met: no zone, hunting ground, stratum or `Summon` has it");
            }
            lint_mob(mob, &uses, content, trail);
        });
    }
    let obtainable = items_obtainable(content);
    for (id, item) in content.items.iter() {
        trail.within(format!("items.{id}"), |trail| {
            if item.weight == 0 && !obtainable.contains(&id) {
                trail.warn(Lint::NeverFound, "is never found: give it a `weight`, or list it in a mob's `drops`");
            }
            trail.within("on_hit", |trail| lint_effects(&item.on_hit, Some(true), content, trail));
        });
    }
    for (id, ability) in content.abilities.iter() {
        let is_for_heroes =
            ability.level.is_some() || content.classes.values().any(|class| class.abilities.get(&id).is_some());
        trail.within(format!("abilities.{id}"), |trail| lint_ability(ability, is_for_heroes, content, trail));
    }
    for (owner, bonus) in content.bonuses() {
        let Some((path, is_for_heroes)) = place_of(owner) else { continue };
        trail.within(path, |trail| {
            trail.within("triggers", |trail| lint_triggers(&bonus.triggers, is_for_heroes, &uses, content, trail));
            trail.within("resist", |trail| lint_resistances(&bonus.resist, trail));
            let is_lasting = !(bonus.converts.is_empty() && bonus.feeds.is_empty() && bonus.loses.is_empty());
            if is_lasting && matches!(owner, Owner::Status(_)) {
                trail.warn(Lint::IgnoredField, "`converts`, `feeds` and `loses` do nothing on a status");
            }
        });
    }
    for (id, relic) in content.relics.iter().filter(|(_, relic)| !met.contains(&relic.from)) {
        let message = format!("is \"{}\", which is never met, so the relic cannot be earned", relic.from);
        trail.within(format!("relics.{id}.from"), |trail| trail.warn(Lint::NeverFound, message));
    }
    zones::find(content, trail);
    unused::find(content, &uses, trail);
    idle::find(content, &uses, trail);
}

fn mobs_met(content: &Content) -> BTreeSet<Id<Mob>> {
    let effects = (content.abilities.values().map(|ability| &ability.effects))
        .chain(content.mobs.values().map(|mob| &mob.on_hit))
        .chain(content.prefixes.values().map(|prefix| &prefix.on_hit))
        .chain(content.elements.values().map(|element| &element.effects))
        .chain(content.interactions.values().map(|interaction| &interaction.effects));
    let of_bonuses = content.bonuses().into_iter().flat_map(|(_, bonus)| &bonus.triggers);
    let triggers = of_bonuses.chain(content.mobs.values().flat_map(|mob| &mob.triggers));
    let summoned = effects.chain(triggers.map(|trigger| &trigger.effects)).flatten().filter_map(Effect::brings);
    content.sources().keys().copied().chain(summoned).collect()
}

/// The path of an owner's bonus, and whether heroes have it, if that is known.
fn place_of(owner: Owner) -> Option<(String, Option<bool>)> {
    Some(match owner {
        Owner::Race(id) => (format!("races.{id}.bonus"), Some(true)),
        Owner::Class(id) => (format!("classes.{id}.bonus"), Some(true)),
        Owner::Signature(id) => (format!("classes.{id}.signature.bonus"), Some(true)),
        Owner::Item(id) => (format!("items.{id}.bonus"), Some(true)),
        Owner::Affix(id) => (format!("affixes.{id}.bonus"), Some(true)),
        Owner::Relic(id) => (format!("relics.{id}.tiers"), Some(true)),
        Owner::Perk(id) => (format!("perks.{id}.bonus"), Some(true)),
        Owner::Challenge(id) => (format!("challenges.{id}.reward"), Some(true)),
        Owner::Achievement(id) => (format!("achievements.{id}.reward"), Some(true)),
        Owner::Status(id) => (format!("statuses.{id}.bonus"), None),
        Owner::Prefix(id) => (format!("prefixes.{id}.bonus"), Some(false)),
        Owner::Peril(id) => (format!("perils.{id}.enemies"), Some(false)),
        Owner::Boon(id) => (format!("boons.{id}.bonus"), Some(true)),
        Owner::Vow(id) => (format!("vows.{id}.bonus"), Some(true)),
        Owner::Art(id) => (format!("vows.{id}.art.bonus"), Some(true)),
        Owner::Awakening(id) => (format!("awakenings.{id}.bonus"), Some(false)),
        Owner::Mob(_) | Owner::Ability(_) | Owner::Element(_) | Owner::Interaction(_) => return None,
    })
}

fn items_obtainable(content: &Content) -> BTreeSet<Id<Item>> {
    let dropped = content.mobs.values().flat_map(|mob| mob.drops.keys());
    dropped.chain(&content.rules().hero.starting_items).copied().collect()
}

fn lint_mob(mob: &Mob, uses: &Uses, content: &Content, trail: &mut Trail) {
    if !mob.phases.is_sorted_by(|earlier, later| earlier.at >= later.at) {
        let message = "are out of order, so one waits for another; list them from the highest `at` to the lowest";
        trail.within("phases", |trail| trail.warn(Lint::OutOfOrder, message));
    }
    if mob.phases.iter().any(|phase| phase.at < Dec::ONE) {
        let message = "has one whose `at` is below 1, so the mob falls first; it is a percentage, so write 50 for half";
        trail.within("phases", |trail| trail.warn(Lint::LooksLikeFraction, message));
    }
    if mob.hp.is_zero() {
        trail.within("hp", |trail| {
            trail.warn(Lint::ZeroStat, "is 0, and multiplies the zone's HP; write 1 for an ordinary mob")
        });
    }
    if mob.drops.values().any(|chance| chance.is_zero()) {
        trail.within("drops", |trail| trail.warn(Lint::NeverFound, "has a chance of 0; write a percentage, such as 5"));
    }
    trail.within("resist", |trail| lint_resistances(&mob.resist, trail));
    trail.within("look", |trail| lint_look(&mob.look, content, trail));
    trail.within("on_hit", |trail| lint_effects(&mob.on_hit, None, content, trail));
    trail.within("triggers", |trail| lint_triggers(&mob.triggers, None, uses, content, trail));
}

fn lint_look(look: &Look, content: &Content, trail: &mut Trail) {
    let classes = content.art[look.art].classes();
    for slot in look.palette.keys().filter(|slot| !content.art[look.art].has_slot(slot)) {
        trail.within("palette", |trail| {
            trail.warn(Lint::NotInPicture, format!("the picture \"{}\" has no slot \"{slot}\"", look.art))
        });
    }
    for detail in look.details.iter().filter(|detail| !classes.contains(detail.as_str())) {
        trail.within("details", |trail| {
            trail.warn(Lint::NotInPicture, format!("the picture \"{}\" has no detail \"{detail}\"", look.art))
        });
    }
}

fn lint_resistances(resist: &ByElement, trail: &mut Trail) {
    for &(element, value) in
        resist.iter().filter(|(_, value)| !value.is_zero() && -Dec::ONE < *value && *value < Dec::ONE)
    {
        let meant = value * Dec::HUNDRED;
        trail.warn(
            Lint::LooksLikeFraction,
            format!("a resistance is a percentage, so \"{element}\" is {value}%; write {meant} for {meant}%"),
        );
    }
}
