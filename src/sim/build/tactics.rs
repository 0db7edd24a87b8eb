//! Which abilities the hero knows, and which are slotted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Build, Loadouts};
use crate::content::defs::{Ability, Class, Condition, Style, Twist};
use crate::content::{Content, Id};
use crate::sim::command::Answer;
use crate::sim::hero::{Character, Sheet};
use crate::sim::legacy::{Challenges, Legacy};
use crate::sim::records::{Unlock, Unlocks};
use crate::sim::{GameContent, Refusal};

/// An ability in a slot, with when to use it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slotted {
    pub ability: Id<Ability>,
    pub when: Condition,
}

impl Slotted {
    /// Refuses a choice that has too many, one twice, or a condition past the limit.
    pub(in crate::sim) fn fit(chosen: &[Self], slots: usize) -> Answer {
        let is_sound =
            |(index, slot): (usize, &Self)| !holds(&chosen[..index], slot.ability) && slot.when.is_within_limit();
        if chosen.len() <= slots && chosen.iter().enumerate().all(is_sound) { Ok(()) } else { Err(Refusal::AtLimit) }
    }
}

/// The abilities that the player has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct AbilityChoice {
    /// In order of priority. Some may be out of reach, as after a prestige, and keep their places until they return.
    pub slots: Vec<Slotted>,
    /// The level at which the player left a slot empty on purpose, or 0. Only abilities learnt later fill it.
    pub left_empty_at: u32,
}

/// The player's everyday choice for each style. A style with none uses the defaults.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Tactics(pub BTreeMap<Style, AbilityChoice>);

impl Tactics {
    /// `None` returns `style` to the defaults.
    pub(super) fn set(&mut self, style: Style, choice: Option<AbilityChoice>) {
        match choice {
            Some(choice) => self.0.insert(style, choice),
            None => self.0.remove(&style),
        };
    }
}

/// What decides which abilities the hero knows.
#[derive(Clone, Copy)]
pub struct Learner<'a> {
    pub class: Id<Class>,
    pub level: u32,
    /// The prestige rank.
    pub rank: u32,
    pub unlocks: &'a Unlocks,
}

impl<'a> Learner<'a> {
    /// The living hero.
    pub fn new(hero: &Character, legacy: &Legacy, unlocks: &'a Unlocks) -> Self {
        Self { class: hero.class, level: hero.level, rank: legacy.rank, unlocks }
    }
    /// The level at which this hero's class learns `ability`, if it ever does.
    pub fn learns_at(self, ability: Id<Ability>, content: &Content) -> Option<u32> {
        let of_class = content.classes.get(self.class).and_then(|class| class.abilities.get(&ability));
        of_class.copied().or(content.abilities.get(ability)?.level)
    }

    /// Whether the hero knows `ability`, and it suits `style`.
    pub fn can_use(self, ability: Id<Ability>, style: Style, content: &Content) -> bool {
        let Some(definition) = content.abilities.get(ability) else { return false };
        definition.style.is_none_or(|needed| needed == style)
            && definition.rank <= self.rank
            && self.learns_at(ability, content).is_some_and(|level| level <= self.level)
            && self.unlocks.has(Unlock::Ability(ability), content)
    }

    /// All that the hero can use with `style`, the highest priority first.
    pub fn usable_abilities(self, style: Style, content: &Content) -> Vec<Slotted> {
        let mut usable: Vec<_> = content.abilities.iter().filter(|(id, _)| self.can_use(*id, style, content)).collect();
        usable.sort_by_key(|(_, ability)| Reverse(ability.priority));
        usable.into_iter().map(|(ability, definition)| Slotted { ability, when: definition.when.clone() }).collect()
    }

    /// The usable part of the build's abilities. The defaults stand in for those that are out of reach, and fill the
    /// slots that the player has not left empty on purpose.
    pub(in crate::sim) fn fill_slots(self, build: &Build, slots: usize, content: &Content) -> Vec<Slotted> {
        let (chosen, left_empty_at) =
            build.abilities.as_ref().map_or((&[][..], 0), |choice| (&choice.slots, choice.left_empty_at));
        let is_regrowing = self.level < left_empty_at;
        let mut filled = chosen.to_vec();
        filled.retain(|slot| self.can_use(slot.ability, build.style, content));
        for default in self.usable_abilities(build.style, content) {
            let is_new = self.learns_at(default.ability, content).is_some_and(|level| level.max(1) > left_empty_at);
            if (is_new || is_regrowing) && !holds(&filled, default.ability) {
                filled.push(default);
            }
        }
        filled.truncate(if is_regrowing { chosen.len().min(slots) } else { slots });
        filled
    }

    /// The choice that puts `wanted` in the slots now, and keeps what was chosen before and is not on show. `None` if
    /// the defaults do just that.
    fn choice_for(self, wanted: Vec<Slotted>, sheet: &Sheet, content: &Content) -> Option<AbilityChoice> {
        let style = sheet.build.style;
        let mut defaults = self.usable_abilities(style, content);
        defaults.truncate(sheet.ability_slots);
        let leaves_gap = wanted.len() < defaults.len();
        let mut slots = wanted;
        for (index, old) in sheet.build.abilities.iter().flat_map(|choice| &choice.slots).enumerate() {
            let is_usable = self.can_use(old.ability, style, content);
            let is_decided =
                holds(&sheet.abilities, old.ability) || holds(&slots, old.ability) || (leaves_gap && is_usable);
            if !is_decided {
                slots.insert(if is_usable { slots.len() } else { index.min(slots.len()) }, old.clone());
            }
        }
        (slots != defaults).then_some(AbilityChoice { slots, left_empty_at: if leaves_gap { self.level } else { 0 } })
    }
}

fn holds(slots: &[Slotted], ability: Id<Ability>) -> bool {
    slots.iter().any(|slot| slot.ability == ability)
}

/// Handles `Command::SlotAbilities`. It changes the build in use, which is a bound loadout while that is on.
pub fn slot_abilities(
    In(slots): In<Option<Vec<Slotted>>>,
    content: GameContent,
    hero: Res<Character>,
    legacy: Res<Legacy>,
    unlocks: Res<Unlocks>,
    challenges: Res<Challenges>,
    sheet: Res<Sheet>,
    mut tactics: ResMut<Tactics>,
    mut loadouts: ResMut<Loadouts>,
) -> Answer {
    if challenges.has(Twist::NoAbilities, &content) {
        return Err(Refusal::Forbidden);
    }
    let style = sheet.build.style;
    let chosen = slots.as_deref().unwrap_or_default();
    let learner = Learner::new(&hero, &legacy, &unlocks);
    if !chosen.iter().all(|slot| learner.can_use(slot.ability, style, &content)) {
        return Err(Refusal::NotOpen);
    }
    Slotted::fit(chosen, sheet.ability_slots)?;
    let choice = slots.and_then(|wanted| learner.choice_for(wanted, &sheet, &content));
    match loadouts.behind(&sheet.build) {
        Some(loadout) => loadout.abilities = choice,
        None => tactics.set(style, choice),
    }
    Ok(())
}
