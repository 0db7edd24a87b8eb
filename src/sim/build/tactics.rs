//! Which abilities the hero knows, and which are slotted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Build, Loadouts};
use crate::content::defs::{Ability, Condition, Style};
use crate::content::{Content, Id};
use crate::sim::command::Answer;
use crate::sim::hero::{Character, Sheet};
use crate::sim::legacy::Legacy;
use crate::sim::{GameContent, Refusal};

/// An ability in a slot, with when to use it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slotted {
    pub ability: Id<Ability>,
    pub when: Condition,
}

/// The player's everyday choice for each style. A style with none uses the defaults.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Tactics(pub BTreeMap<Style, Vec<Slotted>>);

impl Tactics {
    /// `None` returns `style` to the defaults.
    pub(super) fn set(&mut self, style: Style, slots: Option<Vec<Slotted>>) {
        match slots {
            Some(slots) => self.0.insert(style, slots),
            None => self.0.remove(&style),
        };
    }
}

/// What decides which abilities the hero knows.
#[derive(Clone, Copy)]
pub struct Learner<'a> {
    pub hero: &'a Character,
    /// The prestige rank.
    pub rank: u32,
}

impl Learner<'_> {
    /// The level at which this hero's class learns `ability`, if it ever does.
    pub fn learns_at(self, ability: Id<Ability>, content: &Content) -> Option<u32> {
        let of_class = content.classes.get(self.hero.class).and_then(|class| class.abilities.get(&ability));
        of_class.copied().or(content.abilities.get(ability)?.level)
    }

    /// Whether the hero knows `ability`, and it suits `style`.
    pub fn can_use(self, ability: Id<Ability>, style: Style, content: &Content) -> bool {
        let Some(definition) = content.abilities.get(ability) else { return false };
        definition.style.is_none_or(|needed| needed == style)
            && definition.rank <= self.rank
            && self.learns_at(ability, content).is_some_and(|level| level <= self.hero.level)
    }

    /// All that the hero can use with `style`, the highest priority first.
    pub fn usable_abilities(self, style: Style, content: &Content) -> Vec<Slotted> {
        let mut usable: Vec<_> = content.abilities.iter().filter(|(id, _)| self.can_use(*id, style, content)).collect();
        usable.sort_by_key(|(_, ability)| Reverse(ability.priority));
        usable.into_iter().map(|(ability, definition)| Slotted { ability, when: definition.when }).collect()
    }

    /// The usable part of the build's abilities. The defaults stand in for a choice that is absent, and for chosen
    /// abilities that are out of reach, as after a prestige.
    pub(in crate::sim) fn fill_slots(self, build: &Build, slots: usize, content: &Content) -> Vec<Slotted> {
        let chosen = build.abilities.iter().flatten().copied();
        let mut filled: Vec<Slotted> = chosen.filter(|slot| self.can_use(slot.ability, build.style, content)).collect();
        for default in self.usable_abilities(build.style, content) {
            if filled.iter().all(|slot| slot.ability != default.ability) {
                filled.push(default);
            }
        }
        filled.truncate(build.abilities.as_ref().map_or(slots, |chosen| chosen.len().min(slots)));
        filled
    }
}

/// Handles `Command::SlotAbilities`. It changes the build in use, which is a bound loadout while that is on.
pub fn slot_abilities(
    In(slots): In<Option<Vec<Slotted>>>,
    content: GameContent,
    hero: Res<Character>,
    legacy: Res<Legacy>,
    sheet: Res<Sheet>,
    mut tactics: ResMut<Tactics>,
    mut loadouts: ResMut<Loadouts>,
) -> Answer {
    let style = sheet.build.style;
    let chosen = slots.as_deref().unwrap_or_default();
    let learner = Learner { hero: &hero, rank: legacy.rank };
    if !chosen.iter().all(|slot| learner.can_use(slot.ability, style, &content)) {
        return Err(Refusal::NotOpen);
    }
    let is_repeat =
        |(index, slot): (usize, &Slotted)| chosen[..index].iter().any(|other| other.ability == slot.ability);
    if chosen.len() > sheet.ability_slots() || chosen.iter().enumerate().any(is_repeat) {
        return Err(Refusal::AtLimit);
    }
    match loadouts.behind(&sheet.build) {
        Some(loadout) => loadout.abilities = slots,
        None => tactics.set(style, slots),
    }
    Ok(())
}
