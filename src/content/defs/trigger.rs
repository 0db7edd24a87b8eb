//! Behaviours: things that happen by themselves in a fight, and lasting changes to how the bearer fights.

use serde::{Deserialize, Serialize};

use super::{Condition, Effect, Element, Interaction, Stat, Status};
use crate::content::definition::definition;
use crate::content::field::{Field, NoParts, Trail};
use crate::content::limits::{duration, few, interval, listed, percentage, within};
use crate::content::{Content, Id};
use crate::decimal::Dec;

/// When a trigger may fire. Its target is the other party, or the enemy in front where there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Moment {
    /// The fight starts, or the bearer comes into it. On a status: it is gained.
    #[default]
    Start,
    /// Each time that this many seconds have passed.
    Every(Dec),
    /// The bearer's basic attack lands.
    Attack,
    /// Any blow of the bearer's lands on an enemy: an attack, an ability, an opening shot, a cleave or a `Strike`.
    Hit,
    /// As `Hit`, for a blow that has this element.
    HitWith(Id<Element>),
    /// As `Hit`, for the blow of an ability.
    AbilityHit,
    /// As `Hit`, for a crit.
    Crit,
    /// A blow of the bearer's misses.
    Missed,
    /// The bearer kills an enemy, by any means.
    Kill,
    /// The bearer has used an ability.
    Ability,
    /// An enemy's blow lands on the bearer.
    Struck,
    /// An enemy's blow misses the bearer.
    Evaded,
    /// The bearer regains health.
    Healed,
    /// The bearer is given more healing than there is room for. `Echo` takes the excess.
    Overhealed,
    /// Damage uses up a shield of the bearer's.
    ShieldBroken,
    /// Damage leaves the bearer's health at or below this percent. It fires once a fight.
    HealthFalls(Dec),
    /// The bearer puts this status on anyone.
    Applies(Id<Status>),
    /// The bearer's damage sets off any interaction.
    Interaction,
    /// The bearer's damage sets off this interaction.
    SetsOff(Id<Interaction>),
    /// An enemy begins to wind up an ability.
    WindUp,
}

impl Field for Moment {
    type Patch = NoParts;

    fn check(&self, content: &Content, trail: &mut Trail) {
        match self {
            Self::Every(seconds) => trail.require(interval(seconds)),
            Self::HealthFalls(percent) => trail.require(percentage(percent)),
            Self::HitWith(element) => element.check(content, trail),
            Self::Applies(status) => status.check(content, trail),
            Self::SetsOff(interaction) => interaction.check(content, trail),
            _ => {}
        }
    }
}

definition! {
    /// Something that its bearer does without taking a turn; see [triggers](triggers.md).
    pub struct Trigger {
        /// The moment that it waits for.
        on: Moment,
        /// What must be so at that moment.
        when: Condition,
        /// It takes only every so-many-th of the moments at which `when` holds.
        every: u32 = 1 => within(1, 1000),
        /// The chance that it then fires.
        chance: Dec = Dec::HUNDRED => percentage,
        /// Seconds after firing in which it takes no moment.
        cooldown: Dec => duration,
        /// The most times that it fires in one fight; 0 for no limit.
        limit: u32,
        /// What it does, in order. At most 16.
        effects: Vec<Effect> => |effects: &Vec<Effect>| listed(effects).and(few(effects)),
        /// Keeps its name out of the arena and the log, for one whose effects speak for themselves.
        quiet: bool,
    }

    /// Turns part of one element into another, in the bearer's attacks and abilities.
    pub struct Conversion {
        /// The element that is taken.
        from: Id<Element>,
        /// The element that it becomes.
        to: Id<Element>,
        /// The percent that is turned.
        share: Dec => percentage,
    }

    /// Adds part of one stat to another. The first keeps its value.
    pub struct Feed {
        /// Read with all that the bearer has, but for statuses and other feeds.
        from: Stat = Stat::Defence,
        /// Gains as it would from an item.
        to: Stat = Stat::Damage,
        /// The percent that is added.
        share: Dec => within(-1000, 1000),
    }
}
