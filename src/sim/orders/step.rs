//! One step of a plan: what to do, until when, and what to try if stuck.

use serde::{Deserialize, Serialize};

use crate::content::defs::{Challenge, Class, Ground, Item, Mob, Race, Relic, StepKind, Stratum, Zone};
use crate::content::{Content, Id};
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::PerilLevels;

/// What a step has the hero do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Task {
    /// From the furthest open subzone, calling bosses.
    PushOn,
    /// Likewise, with a prestige whenever one is allowed.
    PushOnAndPrestige,
    /// The hero pushes on until the place is open.
    Farm {
        /// `None` for the furthest that is open as the step begins.
        place: Option<CampaignPlace>,
        #[serde(default)]
        perils: PerilLevels,
    },
    /// Likewise, but calls its boss whenever it is due, and does not walk on.
    FarmBoss(CampaignPlace),
    Hunt {
        ground: Id<Ground>,
        /// The leader of the one family to hunt; `None` for them all.
        leader: Option<Id<Mob>>,
        #[serde(default)]
        perils: PerilLevels,
    },
    /// Farms the zone, and enters each dungeon that turns up there.
    Dungeons(Id<Zone>),
    /// From this stratum, or else the usual entrance. Once, unless the step has an end of its own.
    Descend(Option<Id<Stratum>>),
    /// Makes the loadout with this name the everyday build.
    Wear(String),
    /// Pushes on until a prestige is allowed, and takes it. `None` keeps to "Return as".
    Prestige(Option<(Id<Race>, Id<Class>)>),
    /// Starts the run over for it, and gives it up if the step ends first.
    Challenge(Id<Challenge>),
    /// From the step with this index.
    Repeat(usize),
}

/// What ends a step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    Level(u32),
    Rank(u32),
    /// It falls during the step.
    Boss(Id<Mob>),
    /// The hero owns one.
    Item(Id<Item>),
    Relic(Id<Relic>),
    Scrap(u32),
    /// The hero's level allows a prestige.
    PrestigeAllowed,
    /// The hero has reached the last subzone that this rank opens.
    Gate,
    /// A descent that ends during the step has cleared it.
    Floor(u32),
}

/// What shows that the hero is stuck. Each is counted from the start of the step, or from the last remedy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sign {
    Losses(u32),
    MinutesWithoutLevel(u32),
}

/// What a hero who is stuck does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remedy {
    /// The loadout with this name.
    Wear(String),
    /// On the road, without the step's perils, until the next level.
    Farm,
    NextStep,
    /// The step with this index.
    GoTo(usize),
}

/// What to do if stuck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fallback {
    pub after: Sign,
    pub then: Remedy,
}

/// A task, with its ends. It is over at the first of them that comes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub task: Task,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<Goal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub most_minutes: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub if_stuck: Option<Fallback>,
}

impl Task {
    /// For asking whether the hero's rank has opened it.
    pub fn kind(&self) -> StepKind {
        match self {
            Self::PushOn | Self::PushOnAndPrestige => StepKind::PushOn,
            Self::Farm { .. } | Self::FarmBoss(_) => StepKind::Farm,
            Self::Hunt { .. } => StepKind::Hunt,
            Self::Dungeons(_) => StepKind::Dungeons,
            Self::Descend(_) => StepKind::Descend,
            Self::Wear(_) => StepKind::Wear,
            Self::Prestige(_) => StepKind::Prestige,
            Self::Challenge(_) => StepKind::Challenge,
            Self::Repeat(_) => StepKind::Repeat,
        }
    }

    /// Whether it is done as soon as it begins, and so has no use for an end.
    pub fn is_instant(&self) -> bool {
        matches!(self, Self::Wear(_) | Self::Repeat(_))
    }

    fn is_known(&self, content: &Content) -> bool {
        let are_known = |perils: &PerilLevels| perils.keys().all(|&peril| content.perils.contains(peril));
        match self {
            Self::PushOn | Self::PushOnAndPrestige | Self::Wear(_) | Self::Repeat(_) => true,
            Self::Farm { place, perils } => place.is_none_or(|place| place.exists(content)) && are_known(perils),
            Self::FarmBoss(place) => place.exists(content),
            Self::Hunt { ground, leader, perils } => {
                let has_family = |ground: &Ground| leader.is_none_or(|leader| ground.family_of(leader).is_some());
                content.grounds.get(*ground).is_some_and(has_family) && are_known(perils)
            }
            Self::Dungeons(zone) => content.zones.get(*zone).is_some_and(|zone| zone.dungeon.is_some()),
            Self::Descend(stratum) => content.knows(stratum),
            Self::Prestige(calling) => {
                calling.is_none_or(|(race, class)| content.races.contains(race) && content.classes.contains(class))
            }
            Self::Challenge(challenge) => content.challenges.contains(*challenge),
        }
    }
}

impl Goal {
    fn is_known(self, content: &Content) -> bool {
        match self {
            Self::Boss(mob) => content.mobs.contains(mob),
            Self::Item(item) => content.items.contains(item),
            Self::Relic(relic) => content.relics.contains(relic),
            Self::Level(_) | Self::Rank(_) | Self::Scrap(_) | Self::PrestigeAllowed | Self::Gate | Self::Floor(_) => {
                true
            }
        }
    }
}

impl Step {
    /// With no end but the task's own.
    pub fn new(task: Task) -> Self {
        Self { task, until: None, most_minutes: None, if_stuck: None }
    }

    /// With `goal` as an end.
    pub fn until(self, goal: Goal) -> Self {
        Self { until: Some(goal), ..self }
    }

    /// With a limit of time.
    pub fn at_most(self, minutes: u32) -> Self {
        Self { most_minutes: Some(minutes), ..self }
    }

    /// Whether `content` defines all that it names.
    pub fn is_known(&self, content: &Content) -> bool {
        self.task.is_known(content) && self.until.is_none_or(|goal| goal.is_known(content))
    }

    /// Whether nothing but a setback ends it.
    pub fn is_endless(&self) -> bool {
        let ends_by_itself =
            self.task.is_instant() || matches!(self.task, Task::Prestige(_) | Task::Challenge(_) | Task::Descend(_));
        !ends_by_itself && self.until.is_none() && self.most_minutes.is_none()
    }

    /// The indices of the steps that it can jump to.
    pub(super) fn jumps_mut(&mut self) -> impl Iterator<Item = &mut usize> {
        let repeat = if let Task::Repeat(index) = &mut self.task { Some(index) } else { None };
        let remedy = match &mut self.if_stuck {
            Some(Fallback { then: Remedy::GoTo(index), .. }) => Some(index),
            _ => None,
        };
        repeat.into_iter().chain(remedy)
    }

    /// The names of the loadouts that it puts on.
    pub fn loadouts(&self) -> impl Iterator<Item = &str> {
        let task = if let Task::Wear(name) = &self.task { Some(name) } else { None };
        let remedy = match &self.if_stuck {
            Some(Fallback { then: Remedy::Wear(name), .. }) => Some(name),
            _ => None,
        };
        task.into_iter().chain(remedy).map(String::as_str)
    }
}
