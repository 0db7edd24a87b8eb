//! The triggers that a combatant has, and how far along each is.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::agenda::{Cause, Step};
use super::hits::Strike;
use crate::content::defs::{Moment, Trigger};
use crate::content::{Content, Owner, TriggerKey};
use crate::decimal::Dec;

/// One trigger, as it stands in this fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Armed {
    pub key: TriggerKey,
    /// Copied from the definition, since every hit asks for it.
    #[serde(skip)]
    on: Moment,
    /// For one that goes by the clock: when its moment next comes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) due_ms: Option<u64>,
    /// When its cooldown ends.
    #[serde(default)]
    pub ready_ms: u64,
    /// Moments counted towards its `every`.
    #[serde(default)]
    pub counted: u32,
    #[serde(default)]
    pub fired: u32,
}

impl Armed {
    fn new(key: TriggerKey, trigger: &Trigger) -> Self {
        Self { key, on: trigger.on, due_ms: None, ready_ms: 0, counted: 0, fired: 0 }
    }

    fn start(&mut self, now_ms: u64) {
        self.due_ms = match self.on {
            Moment::Start => Some(now_ms),
            Moment::Every(seconds) => Some(now_ms + seconds.millis()),
            _ => None,
        };
    }

    /// Whether its cooldown is over, and it has firings left.
    pub(super) fn is_ready(&self, trigger: &Trigger, now_ms: u64) -> bool {
        let limit = if matches!(trigger.on, Moment::HealthFalls(_)) { 1 } else { trigger.limit };
        self.ready_ms <= now_ms && (limit == 0 || self.fired < limit)
    }
}

/// A moment that has come for one combatant.
#[derive(Clone, Copy)]
pub struct Prompt {
    pub bearer: Entity,
    /// The other party. With none, it is the enemy in front as the trigger fires.
    pub target: Option<Entity>,
    /// The damage or healing that it is about.
    pub amount: Dec,
    /// The bearer's own blow, with its strength, if that is what it is about.
    pub blow: Option<(Strike, Dec)>,
    pub cause: Cause,
}

impl Prompt {
    /// For a moment that has no other party and no amount.
    pub fn new(bearer: Entity, cause: Cause) -> Self {
        Self { bearer, target: None, amount: Dec::ZERO, blow: None, cause }
    }
}

/// A combatant's triggers, in the order in which they fire.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Triggers(pub Vec<Armed>);

impl Triggers {
    /// Adds the first `count` of an owner's, but for those that are here already.
    pub(in crate::sim) fn arm_first(&mut self, count: usize, owner: Owner, content: &Content) {
        for (index, trigger) in (0..).zip(content.triggers_of(owner)).take(count) {
            let key = TriggerKey { owner, index };
            if self.get(key).is_none() {
                self.0.push(Armed::new(key, trigger));
            }
        }
    }

    /// Adds all of an owner's.
    pub(in crate::sim) fn arm(&mut self, owner: Owner, content: &Content) {
        self.arm_first(usize::MAX, owner, content);
    }

    /// Starts the clocks of all of them.
    pub(super) fn start(&mut self, now_ms: u64) {
        for armed in &mut self.0 {
            armed.start(now_ms);
        }
    }

    /// Starts the clocks of one owner's.
    pub(super) fn restart(&mut self, owner: Owner, now_ms: u64) {
        for armed in self.0.iter_mut().filter(|armed| armed.key.owner == owner) {
            armed.start(now_ms);
        }
    }

    /// The one with this key, if the combatant has it.
    pub fn get(&self, key: TriggerKey) -> Option<&Armed> {
        self.0.iter().find(|armed| armed.key == key)
    }

    pub(super) fn get_mut(&mut self, key: TriggerKey) -> Option<&mut Armed> {
        self.0.iter_mut().find(|armed| armed.key == key)
    }

    /// How often an owner's have fired in this fight.
    pub fn fired_by(&self, owner: Owner) -> u64 {
        self.0.iter().filter(|armed| armed.key.owner == owner).map(|armed| u64::from(armed.fired)).sum()
    }

    /// When the next of those that go by the clock is due; `u64::MAX` for never.
    pub(super) fn due(&self) -> u64 {
        self.0.iter().filter_map(|armed| armed.due_ms).min().unwrap_or(u64::MAX)
    }

    /// Adds a step for each that waits for a moment which `has_come`.
    #[inline(always)]
    pub(super) fn queue(&self, has_come: impl Fn(Moment) -> bool, prompt: Prompt, steps: &mut Vec<Step>) {
        for armed in self.0.iter().filter(|armed| has_come(armed.on)) {
            steps.push(Step::Trigger(armed.key, prompt));
        }
    }

    /// Adds a step for each whose time has come, and sets its next time.
    pub(super) fn queue_due(&mut self, bearer: Entity, now_ms: u64, steps: &mut Vec<Step>) {
        for armed in self.0.iter_mut().filter(|armed| armed.due_ms.is_some_and(|due_ms| due_ms <= now_ms)) {
            steps.push(Step::Trigger(armed.key, Prompt::new(bearer, Cause::NONE)));
            armed.due_ms = if let Moment::Every(seconds) = armed.on { Some(now_ms + seconds.millis()) } else { None };
        }
    }

    /// After a load, or a change of content. Those that are no longer defined go.
    pub(super) fn fit_to(&mut self, content: &Content) {
        self.0.retain_mut(|armed| content.trigger(armed.key).map(|trigger| armed.on = trigger.on).is_some());
    }
}
