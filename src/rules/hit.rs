//! One hit. Live fights, forecasts, tooltips and the command line all use [`resolve`].

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::resistance;
use crate::content::defs::{ByElement, CreatureType, Cue, DamageType, Element, Interaction, Room, Status};
use crate::content::{Content, Id};
use crate::decimal::Dec;

/// The attacker's side of a hit.
pub struct Blow<'a> {
    pub power: Dec,
    pub damage_type: DamageType,
    /// Shares, which sum to 100.
    pub elements: &'a [(Id<Element>, Dec)],
    pub crit: bool,
    pub penetration: Dec,
    /// Sources of affinity, which add up.
    pub affinities: &'a [&'a ByElement],
}

/// The target's side of a hit.
#[derive(Default)]
pub struct Guard<'a> {
    /// The defence that the blow's damage type meets.
    pub defence: Dec,
    pub resistances: &'a [&'a ByElement],
    pub marks: &'a [Id<Status>],
    pub types: &'a [Id<CreatureType>],
}

/// Where and when a hit happens. A room's aura is among the guard's resistances.
#[derive(Clone, Copy, Default)]
pub struct Setting<'a> {
    pub rooms: &'a [Id<Room>],
    pub night: bool,
}

/// One element's part in a hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub element: Id<Element>,
    pub share: Dec,
    pub affinity: Dec,
    /// The product of the interactions' multipliers.
    pub scale: Dec,
    /// Before penetration.
    pub stacked_resistance: Dec,
    pub resistance: Dec,
    /// Whether it restores the target, passing defence and resistance.
    pub restores: bool,
    /// Unrounded; negative heals.
    pub damage: Dec,
}

/// Every step of a hit.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub power: Dec,
    pub damage_type: DamageType,
    pub defence: Dec,
    /// After bypass.
    pub effective_defence: Dec,
    pub crit: bool,
    /// After defence and any crit.
    pub base: Dec,
    pub interactions: SmallVec<[Id<Interaction>; 4]>,
    pub parts: SmallVec<[Part; 3]>,
    /// Negative heals.
    pub damage: i64,
}

impl Hit {
    pub fn unrounded(&self) -> Dec {
        self.parts.iter().map(|part| part.damage).sum()
    }
}

/// `setting` is `None` for damage over time, which sets off no interactions.
/// It and its steps are inlined, because returning a [`Hit`] or a [`Part`] copies all of it.
#[inline(always)]
pub fn resolve(content: &Content, blow: &Blow, guard: &Guard, setting: Option<Setting>) -> Hit {
    let effective_defence = match blow.damage_type {
        DamageType::Physical if !guard.defence.is_zero() => {
            let met: Dec =
                blow.elements.iter().map(|&(id, share)| share * (-content.elements[id].bypass).boost()).sum();
            guard.defence * met.percent()
        }
        _ => guard.defence,
    };
    let mut base = (blow.power - effective_defence).max(Dec::ONE);
    if blow.crit {
        base = base * content.rules().fights.crit_multiplier;
    }
    let mut hit = Hit {
        power: blow.power,
        damage_type: blow.damage_type,
        defence: guard.defence,
        effective_defence,
        crit: blow.crit,
        base,
        interactions: setting.map(|setting| interactions(content, blow, guard, setting)).unwrap_or_default(),
        parts: SmallVec::new(),
        damage: 0,
    };
    for &(element, share) in blow.elements {
        hit.parts.push(part(content, blow, guard, &hit.interactions, base, element, share));
    }
    let sum = hit.unrounded();
    hit.damage = if sum.is_positive() { sum.round().max(1) } else { sum.round() };
    hit
}

/// Whether `element` restores a creature of these types.
pub fn restores(content: &Content, element: Id<Element>, types: &[Id<CreatureType>]) -> bool {
    content.elements[element].heals_all_but.is_some_and(|harmed| !types.contains(&harmed))
}

#[inline(always)]
fn part(
    content: &Content,
    blow: &Blow,
    guard: &Guard,
    interactions: &[Id<Interaction>],
    base: Dec,
    element: Id<Element>,
    share: Dec,
) -> Part {
    let mut part = Part {
        element,
        share,
        affinity: Dec::ZERO,
        scale: Dec::ONE,
        stacked_resistance: Dec::ZERO,
        resistance: Dec::ZERO,
        restores: restores(content, element, guard.types),
        damage: Dec::ZERO,
    };
    if part.restores {
        part.damage = -(blow.power * share.percent());
        return part;
    }
    part.affinity = blow.affinities.iter().filter_map(|source| source.get(&element)).copied().sum();
    let multipliers = interactions.iter().filter_map(|&id| content.interactions[id].scale.get(&element));
    part.scale = multipliers.fold(Dec::ONE, |product, multiplier| product * *multiplier);
    part.stacked_resistance = resistance::against(element, guard.resistances.iter().copied(), content);
    part.resistance = resistance::penetrate(part.stacked_resistance, blow.penetration);
    part.damage = base * share.percent() * part.affinity.boost() * part.scale * (Dec::ONE - part.resistance.percent());
    part
}

#[inline(always)]
fn interactions(content: &Content, blow: &Blow, guard: &Guard, setting: Setting) -> SmallVec<[Id<Interaction>; 4]> {
    let carries = |element| blow.elements.iter().any(|(own, _)| *own == element);
    let marked_by = |element: Id<Element>| {
        !guard.marks.is_empty() && content.elements[element].mark.is_some_and(|mark| guard.marks.contains(&mark))
    };
    let holds = |cue: &Cue| match *cue {
        Cue::Element(element) => carries(element),
        Cue::Pair(first, second) => {
            (carries(first) && (carries(second) || marked_by(second))) || (carries(second) && marked_by(first))
        }
        Cue::Mark(status) => guard.marks.contains(&status),
        Cue::Room(room) => setting.rooms.contains(&room),
        Cue::Creature(creature) => guard.types.contains(&creature),
        Cue::Night => setting.night,
    };
    let mut met: SmallVec<[Id<Interaction>; 4]> = SmallVec::new();
    for &(element, _) in blow.elements {
        for (id, cues) in &content.links(element).interactions {
            if cues.iter().all(holds) {
                met.push(*id);
            }
        }
    }
    if met.len() > 1 {
        met.sort_unstable_by_key(|&id| content.interactions.position(id));
        met.dedup();
        let replaced: BTreeSet<_> = met.iter().flat_map(|&id| &content.interactions[id].replaces).collect();
        met.retain(|id| !replaced.contains(id));
    }
    met
}
