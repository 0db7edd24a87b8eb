//! Which abilities the hero knows, and which are slotted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::defs::{Ability, Condition, Style};
use crate::content::{Content, Id};
use crate::sim::play::Play;
use crate::sim::{Profile, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slotted {
    pub ability: Id<Ability>,
    pub when: Condition,
}

/// The player's choice for each style. A style with none uses the defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tactics(pub BTreeMap<Style, Vec<Slotted>>);

impl Profile {
    /// The level at which this hero's class learns `ability`, if it ever does.
    pub fn learns_at(&self, ability: Id<Ability>, content: &Content) -> Option<u32> {
        let of_class = content.classes.get(self.hero.class).and_then(|class| class.abilities.get(&ability));
        of_class.copied().or(content.abilities.get(ability)?.level)
    }

    pub fn can_use(&self, ability: Id<Ability>, style: Style, content: &Content) -> bool {
        let Some(definition) = content.abilities.get(ability) else { return false };
        definition.style.is_none_or(|needed| needed == style)
            && definition.rank <= self.legacy.rank
            && self.learns_at(ability, content).is_some_and(|level| level <= self.hero.level)
    }

    /// All that the hero can use with `style`, the highest priority first.
    pub fn usable_abilities(&self, style: Style, content: &Content) -> Vec<Slotted> {
        let mut usable: Vec<_> = content.abilities.iter().filter(|(id, _)| self.can_use(*id, style, content)).collect();
        usable.sort_by_key(|(_, ability)| Reverse(ability.priority));
        usable.into_iter().map(|(ability, definition)| Slotted { ability, when: definition.when }).collect()
    }

    /// The usable part of `chosen`. The defaults stand in for a choice that is absent, and for
    /// chosen abilities that are out of reach, as after a prestige.
    pub(super) fn fill_slots(
        &self,
        chosen: Option<&Vec<Slotted>>,
        style: Style,
        slots: usize,
        content: &Content,
    ) -> Vec<Slotted> {
        let mut filled: Vec<Slotted> =
            chosen.into_iter().flatten().copied().filter(|slot| self.can_use(slot.ability, style, content)).collect();
        for default in self.usable_abilities(style, content) {
            if filled.iter().all(|slot| slot.ability != default.ability) {
                filled.push(default);
            }
        }
        filled.truncate(chosen.map_or(slots, |chosen| chosen.len().min(slots)));
        filled
    }
}

impl Play<'_> {
    /// Changes the slots in use, which are a bound loadout's while it is on.
    pub(in crate::sim) fn slot_abilities(&mut self, slots: Option<Vec<Slotted>>) -> Result<(), Refusal> {
        let (content, style, chosen) = (self.content, self.sheet.style, slots.as_deref().unwrap_or_default());
        if !chosen.iter().all(|slot| self.profile.can_use(slot.ability, style, content)) {
            return Err(Refusal::NotOpen);
        }
        let is_repeat =
            |(index, slot): (usize, &Slotted)| chosen[..index].iter().any(|other| other.ability == slot.ability);
        if chosen.len() > self.sheet.ability_slots() || chosen.iter().enumerate().any(is_repeat) {
            return Err(Refusal::AtLimit);
        }
        let profile = &mut *self.profile;
        match (profile.loadouts.active_mut(), slots) {
            (Some(loadout), slots) => loadout.abilities = slots,
            (None, Some(slots)) => drop(profile.tactics.0.insert(style, slots)),
            (None, None) => drop(profile.tactics.0.remove(&style)),
        }
        Ok(())
    }
}
