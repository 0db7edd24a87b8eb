//! What an ability or a trigger can wait for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{CreatureType, Room, Status};
use crate::content::field::{Field, NoParts, Trail};
use crate::content::limits::{MAX_CONDITION_PARTS, listed, within};
use crate::content::{Content, Id};

/// What has to be so for an ability to be used, or a trigger to fire. An ability's target is the enemy in front.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    /// Nothing.
    #[default]
    Always,
    /// The fight has a boss, an elite or a leader.
    AgainstBosses,
    /// Two or more enemies stand.
    AgainstPacks,
    /// The caster's health is below this percent.
    HealthBelow(u32),
    /// The caster bears this status.
    Has(Id<Status>),
    /// The caster bears at least this many stacks of a status.
    Stacks(Id<Status>, u32),
    /// The caster has a shield.
    Shielded,
    /// The target bears this status.
    TargetHas(Id<Status>),
    /// The target bears at least this many stacks of a status.
    TargetStacks(Id<Status>, u32),
    /// The target's health is below this percent.
    TargetHealthBelow(u32),
    /// The target is of this creature type.
    TargetIs(Id<CreatureType>),
    /// The target has a shield.
    TargetShielded,
    /// An enemy is winding up an ability.
    FoeWindingUp,
    /// The room has this tag.
    InRoom(Id<Room>),
    /// It is night in the game.
    Night,
    /// Someone else stands on the caster's side.
    AllyStanding,
    /// Anyone on the caster's side but a summon has less than this percent of health.
    PartyBelow(u32),
    /// Every one of these holds.
    All(Arc<[Condition]>),
    /// At least one of these holds.
    Any(Arc<[Condition]>),
    /// This does not hold.
    Not(Arc<Condition>),
}

impl Condition {
    /// The simple conditions that it is made of.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::parts).collect(),
            Self::Not(inner) => inner.parts(),
            simple => vec![simple],
        }
    }

    fn depth(&self) -> usize {
        match self {
            Self::All(parts) | Self::Any(parts) => 1 + parts.iter().map(Self::depth).max().unwrap_or(0),
            Self::Not(inner) => 1 + inner.depth(),
            _ => 1,
        }
    }

    /// Whether it is small enough to be judged on every turn, and shallow enough to be read from a save.
    pub fn is_within_limit(&self) -> bool {
        self.parts().len().max(self.depth()) <= MAX_CONDITION_PARTS
    }
}

impl Field for Condition {
    type Patch = NoParts;

    fn check(&self, content: &Content, trail: &mut Trail) {
        if !self.is_within_limit() {
            return trail.fault(format!("has more than {MAX_CONDITION_PARTS} parts, or is nested deeper than that"));
        }
        match self {
            Self::HealthBelow(percent) | Self::TargetHealthBelow(percent) | Self::PartyBelow(percent) => {
                trail.require(within(1, 100)(percent))
            }
            Self::Has(status) | Self::TargetHas(status) => status.check(content, trail),
            Self::Stacks(status, stacks) | Self::TargetStacks(status, stacks) => {
                status.check(content, trail);
                trail.require(within(1, 100)(stacks));
            }
            Self::TargetIs(creature) => creature.check(content, trail),
            Self::InRoom(room) => room.check(content, trail),
            Self::All(parts) | Self::Any(parts) => {
                trail.require(listed(parts));
                for part in parts.iter() {
                    part.check(content, trail);
                }
            }
            Self::Not(inner) => inner.check(content, trail),
            Self::Always
            | Self::AgainstBosses
            | Self::AgainstPacks
            | Self::Shielded
            | Self::TargetShielded
            | Self::FoeWindingUp
            | Self::Night
            | Self::AllyStanding => {}
        }
    }
}
