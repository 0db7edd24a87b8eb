//! Elements, and the interactions, creature types and rooms that change a hit.

use serde::{Deserialize, Serialize};

use super::{ByElement, Colour, Effect, Status};
use crate::content::definition::definition;
use crate::content::field::{Field, NoParts, Trail, plain_fields};
use crate::content::limits::{listed, multiplier, percentage, plain_resistances, text};
use crate::content::{Content, Id};
use crate::decimal::Dec;

/// Which defence an attack meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, bevy::ecs::component::Component)]
pub enum DamageType {
    /// Meets defence.
    #[default]
    Physical,
    /// Meets magic defence.
    Magic,
}

/// What drifts through a room, in its tint. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Weather {
    /// Specks that rise, as bubbles and embers do.
    #[default]
    Motes,
    /// Specks that fall.
    Snow,
    /// Streaks that fall.
    Rain,
    /// Streaks that blow across.
    Wind,
}

/// One thing that must be true of a hit for an interaction to apply.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cue {
    /// The attack has this element.
    Element(Id<Element>),
    /// The attack has both elements, or has one while the target bears the other's mark.
    Pair(Id<Element>, Id<Element>),
    /// The target bears this status.
    Mark(Id<Status>),
    /// The room has this tag.
    Room(Id<Room>),
    /// The target is of this creature type.
    Creature(Id<CreatureType>),
    /// It is night in the game.
    Night,
}

plain_fields!(DamageType, Weather);

impl Field for Cue {
    type Patch = NoParts;

    fn check(&self, content: &Content, trail: &mut Trail) {
        match self {
            Self::Element(element) => element.check(content, trail),
            Self::Pair(first, second) => {
                first.check(content, trail);
                second.check(content, trail);
            }
            Self::Mark(status) => status.check(content, trail),
            Self::Room(room) => room.check(content, trail),
            Self::Creature(creature) => creature.check(content, trail),
            Self::Night => {}
        }
    }
}

definition! {
    /// A kind of damage. Its icon is `elements/ID`, if there is one.
    pub struct Element {
        /// Shown to the player.
        name: String => text,
        /// What sets it apart, for tooltips.
        description: String,
        /// Of its numbers, projectiles and bursts.
        colour: Colour,
        /// Resisting this element implies a weakness to that one, by the rules' `opposition`.
        opposite: Option<Id<Element>>,
        /// Percent of physical defence that it passes.
        bypass: Dec => percentage,
        /// If set, the element restores every creature but those of this type.
        heals_all_but: Option<Id<CreatureType>>,
        /// The status that it leaves on whatever it hurts.
        mark: Option<Id<Status>>,
        /// What else happens when it hurts.
        effects: Vec<Effect>,
    }

    /// A rule that changes a hit when elements, marks, rooms or creatures meet.
    pub struct Interaction {
        /// Shown in the steps of a hit.
        name: String => text,
        /// For the help screen.
        description: String,
        /// All must hold.
        when: Vec<Cue> => listed,
        /// Multipliers on the hit's components.
        scale: ByElement => |scale: &ByElement| scale.values().try_for_each(multiplier),
        /// What happens after the hit lands.
        effects: Vec<Effect>,
        /// Interactions that do not apply when this one does.
        replaces: Vec<Id<Interaction>>,
    }

    /// A package of resistances that creatures share.
    pub struct CreatureType {
        /// Shown to the player.
        name: String => text,
        /// A mob's own values override these.
        resist: ByElement => plain_resistances,
    }

    /// A tag that a place can have.
    pub struct Room {
        /// Shown in the arena.
        name: String => text,
        /// What it does, for tooltips.
        description: String,
        /// One more source of resistances for everyone in the room.
        aura: ByElement => plain_resistances,
        /// Statuses that everyone starts a fight with.
        everyone: Vec<Id<Status>>,
        /// Statuses that enemies start a fight with.
        enemies: Vec<Id<Status>>,
        /// How often a dungeon room has this tag; 0 for never.
        dungeon_weight: u32,
        /// Washes over the arena.
        tint: Option<Colour>,
        /// Shown if there is a tint.
        weather: Weather,
    }
}

impl Content {
    /// The two elements that `interaction` needs, counting one whose mark the target has to bear.
    pub fn pair_of(&self, interaction: &Interaction) -> Option<[Id<Element>; 2]> {
        let marker = |status| self.elements.iter().find(|(_, element)| element.mark == Some(status)).map(|(id, _)| id);
        let needed = interaction.when.iter().flat_map(|cue| match *cue {
            Cue::Element(one) => [Some(one), None],
            Cue::Pair(one, other) => [Some(one), Some(other)],
            Cue::Mark(status) => [marker(status), None],
            _ => [None, None],
        });
        needed.flatten().collect::<Vec<_>>().try_into().ok()
    }
}
