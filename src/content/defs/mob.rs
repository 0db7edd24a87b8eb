//! Enemies, with their ranks, phases and prefixes.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::bonus::plain_bonus;
use super::{
    Ability, Bonus, ByElement, Colour, CreatureType, DamageType, Effect, Item, Look, Picture, Status, Trigger,
};
use crate::content::definition::definition;
use crate::content::field::plain_fields;
use crate::content::limits::{few, multiplier, percentage, plain_resistances, shares_or_none, text, within};
use crate::content::{Id, Map};
use crate::decimal::Dec;

/// How strong an enemy is for its zone.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Rank {
    /// An ordinary mob.
    #[default]
    Normal,
    /// Guards the way to the next subzone.
    SubzoneBoss,
    /// Guards the way to the next zone.
    ZoneBoss,
    /// Holds a dungeon's key, or leads a family in a hunting ground.
    DungeonElite,
    /// Ends a dungeon.
    DungeonBoss,
    /// Brought into a fight by another enemy, or by the hero.
    Summon,
}

impl Rank {
    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// True of elites and leaders too: every rank but a normal mob and a summon.
    pub fn is_boss(self) -> bool {
        !matches!(self, Self::Normal | Self::Summon)
    }
}

plain_fields!(Rank);

definition! {
    /// A turning point in a fight.
    pub struct Phase {
        /// Happens once, when health is at or below this percent; 100 is the start of the fight.
        at: Dec => percentage,
        /// Used at once, without waiting for the attack timer.
        cast: Id<Ability>,
    }

    /// An enemy, whose HP, damage and defences come from the zone where it is met, or an ally, whose come from
    /// the hero.
    pub struct Mob {
        /// Shown to the player.
        name: String => text,
        /// How it is drawn.
        look: Look,
        /// For a boss, its mechanic and the counter to it.
        hint: String,
        /// Of its basic attack.
        damage_type: DamageType,
        /// Shares of its basic attack; empty for the rules' `plain_elements`.
        elements: ByElement => shares_or_none,
        /// Creature types. Where their packages differ, the later one wins.
        types: Vec<Id<CreatureType>>,
        /// Overrides the packages of its types.
        resist: ByElement => plain_resistances,
        /// Multiplies the zone's HP, or for an ally the hero's.
        hp: Dec = Dec::ONE => multiplier,
        /// Multiplies the zone's damage, or for an ally the hero's.
        damage: Dec = Dec::ONE => multiplier,
        /// Replaces the zone's defence.
        defence: Option<u32>,
        /// Replaces the magic defence that `magic_ratio` gives.
        magic_defence: Option<u32>,
        /// Magic defence as a multiple of the zone's defence.
        magic_ratio: Dec = Dec::ONE => multiplier,
        /// In order of priority.
        abilities: Vec<Id<Ability>>,
        /// In the order that they happen.
        phases: Vec<Phase>,
        /// Effects of its basic attack.
        on_hit: Vec<Effect>,
        /// What it does without taking a turn. At most 16.
        triggers: Vec<Trigger> => few,
        /// Its basic attack goes for the first enemy that bears this status, if any does.
        preys_on: Option<Id<Status>>,
        /// Multiplies the power of its abilities.
        potency: Dec = Dec::ONE => multiplier,
        /// Multiplies the shields and healing that it casts, and the HP of its summons.
        guard: Dec = Dec::ONE => multiplier,
        /// Items that it drops, each with its chance.
        drops: Map<Id<Item>, Dec> => |drops: &Map<Id<Item>, Dec>| drops.values().try_for_each(percentage),
    }

    /// A variation on a normal mob or a dungeon elite.
    pub struct Prefix {
        /// Goes before the mob's name.
        name: String => text,
        /// What it does, for tooltips.
        description: String,
        /// How often it is chosen among the prefixes.
        weight: u32 = 1,
        /// Multiplier.
        hp: Dec = Dec::ONE => multiplier,
        /// Multiplier.
        damage: Dec = Dec::ONE => multiplier,
        /// Multiplier.
        defence: Dec = Dec::ONE => multiplier,
        /// Multiplier.
        magic_defence: Dec = Dec::ONE => multiplier,
        /// Multiplies XP and the chance of a drop.
        reward: Dec = Dec::ONE => multiplier,
        /// Replaces the mob's damage type.
        damage_type: Option<DamageType>,
        /// Other stats, such as `Speed` and `Crit`, and resistances.
        bonus: Bonus => plain_bonus,
        /// Added to the mob's.
        abilities: Vec<Id<Ability>>,
        /// Added to the mob's.
        on_hit: Vec<Effect>,
        /// Drawn over the body.
        overlay: Option<Id<Picture>>,
        /// Multiplies the colours of the body.
        tint: Colour,
        /// Multiplies the size of the body.
        scale: Dec = Dec::ONE => within(0, 4),
    }
}
