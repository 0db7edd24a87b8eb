//! Who the hero is.

use bevy::prelude::*;
use enum_map::EnumMap;
use smallvec::SmallVec;
use strum::IntoEnumIterator;

use crate::content::defs::{Attribute, Class, Race, Slot};
use crate::content::{Content, Id};
use crate::printable;
use crate::rules::hero::attribute_cap;
use crate::sim::command::Answer;
use crate::sim::legacy::Heirlooms;
use crate::sim::{Dice, Refusal};

/// In characters.
pub const LONGEST_HERO_NAME: usize = 20;

/// The hero's name, calling, level and attributes.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Character {
    pub name: String,
    pub race: Id<Race>,
    pub class: Id<Class>,
    pub level: u32,
    pub attributes: EnumMap<Attribute, u32>,
    /// Attribute points that found every attribute at the cap.
    pub lost_points: u64,
    pub heirlooms: Heirlooms,
}

impl Character {
    /// At level 1.
    pub fn new(content: &Content, name: String, race: Id<Race>, class: Id<Class>) -> Self {
        let attributes = EnumMap::from_fn(|_| content.rules().hero.attribute_start);
        Self { name, race, class, level: 1, attributes, lost_points: 0, heirlooms: Heirlooms::default() }
    }

    /// The highest level of item that the hero can wear in `slot`.
    pub fn level_for(&self, slot: Slot) -> u32 {
        if self.heirlooms.slots.contains(slot) { self.level.max(self.heirlooms.level) } else { self.level }
    }

    /// Gains a level, and places its points at random below the cap of prestige rank `rank`.
    pub fn level_up(&mut self, content: &Content, rank: u32, dice: &mut Dice) {
        let rules = &content.rules().hero;
        let cap = attribute_cap(rules, rank);
        self.level += 1;
        for _ in 0..rules.points_per_level {
            let open: SmallVec<[Attribute; 6]> =
                Attribute::iter().filter(|&attribute| self.attributes[attribute] < cap).collect();
            match dice.pick(&open) {
                Some(attribute) => self.attributes[attribute] += 1,
                None => self.lost_points += 1,
            }
        }
    }
}

/// Handles `Command::Rename`.
pub fn rename(In(name): In<String>, mut hero: ResMut<Character>) -> Answer {
    let name = printable::name(&name, LONGEST_HERO_NAME);
    if name.is_empty() {
        return Err(Refusal::NoName);
    }
    hero.name = name;
    Ok(())
}
