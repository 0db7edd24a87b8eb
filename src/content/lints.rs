//! What loads, and is almost surely a mistake. These are warnings, so that a mod that once loaded still does.

use std::collections::BTreeSet;

use super::defs::{Ability, Condition, Effect, Item, Look, Mob, Targets, Trigger};
use super::field::Trail;
use super::{Content, Id, Owner};
use crate::decimal::Dec;

/// Notes each likely mistake as a warning on `trail`. Needs every id to resolve.
pub fn find(content: &Content, trail: &mut Trail) {
    let met = mobs_met(content);
    for (id, mob) in content.mobs.iter() {
        trail.within(format!("mobs.{id}"), |trail| {
            if !met.contains(&id) {
                trail.warn("is never met: no zone, hunting ground, stratum or `Summon` has it");
            }
            lint_mob(mob, content, trail);
        });
    }
    let obtainable = items_obtainable(content);
    for (id, item) in content.items.iter() {
        trail.within(format!("items.{id}"), |trail| {
            if item.weight == 0 && !obtainable.contains(&id) {
                trail.warn("is never found: give it a `weight`, or list it in a mob's `drops`");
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
            trail.within("triggers", |trail| lint_triggers(&bonus.triggers, is_for_heroes, content, trail));
            let is_lasting = !(bonus.converts.is_empty() && bonus.feeds.is_empty() && bonus.loses.is_empty());
            if is_lasting && matches!(owner, Owner::Status(_)) {
                trail.warn("`converts`, `feeds` and `loses` do nothing on a status");
            }
        });
    }
    for (id, zone) in content.zones.iter() {
        if zone.order == 0 && content.zones.len() > 1 {
            let message = "is 0 or missing, which puts this zone before the first; the base game counts 10, 20, 30";
            trail.within(format!("zones.{id}.order"), |trail| trail.warn(message));
        }
        if zone.xp.at(zone.depths()).is_zero() {
            trail.within(format!("zones.{id}.xp"), |trail| trail.warn("is 0 or missing, so no kill here gives XP"));
        }
    }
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

fn lint_mob(mob: &Mob, content: &Content, trail: &mut Trail) {
    if !mob.phases.is_sorted_by(|earlier, later| earlier.at >= later.at) {
        let message = "are out of order, so one waits for another; list them from the highest `at` to the lowest";
        trail.within("phases", |trail| trail.warn(message));
    }
    trail.within("look", |trail| lint_look(&mob.look, content, trail));
    trail.within("on_hit", |trail| lint_effects(&mob.on_hit, None, content, trail));
    trail.within("triggers", |trail| lint_triggers(&mob.triggers, None, content, trail));
}

fn lint_look(look: &Look, content: &Content, trail: &mut Trail) {
    let classes = content.art[look.art].classes();
    let has_slot = |slot: &String| ["", "-dark", "-light"].iter().any(|end| classes.contains(&*format!("{slot}{end}")));
    for slot in look.palette.keys().filter(|slot| !has_slot(slot)) {
        trail.within("palette", |trail| trail.warn(format!("the picture \"{}\" has no slot \"{slot}\"", look.art)));
    }
    for detail in look.details.iter().filter(|detail| !classes.contains(detail.as_str())) {
        trail.within("details", |trail| trail.warn(format!("the picture \"{}\" has no detail \"{detail}\"", look.art)));
    }
}

fn lint_ability(ability: &Ability, is_for_heroes: bool, content: &Content, trail: &mut Trail) {
    if ability.multiplier.is_zero() && !ability.elements.is_empty() {
        trail.within("multiplier", |trail| trail.warn("is 0 or missing, so the ability's elements never hit"));
    }
    trail.within("chance", |trail| lint_chance(ability.chance, trail));
    let is_aimed_at_foes = matches!(ability.targets, Targets::Foe | Targets::AllFoes);
    let is_for_its_target = |effect: &&Effect| !effect.layers().any(|layer| matches!(layer, Effect::To(..)));
    let helps_its_target = |effect: &Effect| match effect.unwrapped() {
        (Effect::Apply(status), _) => content.statuses[*status].shield.is_positive(),
        (Effect::Heal(_), _) => true,
        _ => false,
    };
    if is_aimed_at_foes && ability.effects.iter().filter(is_for_its_target).any(helps_its_target) {
        let message = "is the foe, whom the ability then shields or heals; write `targets: Caster`, or use `Gain`";
        trail.within("targets", |trail| trail.warn(message));
    }
    trail.within("effects", |trail| lint_effects(&ability.effects, is_for_heroes.then_some(true), content, trail));
}

fn lint_triggers(triggers: &[Trigger], is_for_heroes: Option<bool>, content: &Content, trail: &mut Trail) {
    for trigger in triggers {
        lint_chance(trigger.chance, trail);
        lint_effects(&trigger.effects, is_for_heroes, content, trail);
    }
}

/// `is_for_heroes` is `None` for effects that either side may have.
fn lint_effects(effects: &[Effect], is_for_heroes: Option<bool>, content: &Content, trail: &mut Trail) {
    for effect in effects {
        if let Effect::Chance(chance, _) = effect {
            lint_chance(*chance, trail);
        }
        match effect.unwrapped() {
            (Effect::Summon(..), _) if is_for_heroes == Some(true) => {
                trail.warn("`Summon` works only for enemies, and does nothing for a hero; use `Ally` or `Guard`");
            }
            (Effect::Ally(_) | Effect::Guard(_), _) if is_for_heroes == Some(false) => {
                trail.warn("`Ally` and `Guard` work only for the hero; an enemy uses `Summon`");
            }
            (Effect::Cast(id), _) if has_limits(&content.abilities[*id]) => trail.warn(format!(
                "`Cast` uses \"{id}\" every time, whatever its `cooldown`, `when` and `chance`; wrap it in `Chance` to make it rarer"
            )),
            _ => {}
        }
    }
}

fn has_limits(ability: &Ability) -> bool {
    ability.cooldown.is_positive() || ability.when != Condition::Always || ability.chance < Dec::HUNDRED
}

fn lint_chance(chance: Dec, trail: &mut Trail) {
    if chance.is_positive() && chance < Dec::ONE {
        let meant = chance * Dec::HUNDRED;
        trail.warn(format!("a chance is a percentage, so this is {chance}%; write {meant} for {meant}%"));
    }
}
