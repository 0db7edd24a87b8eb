//! Marks, wounds, buffs and shields while they last.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Fight, Identity};
use crate::content::defs::{Stat, Status};
use crate::content::{Content, Id};
use crate::decimal::{Dec, dec};
use crate::rules::{StatBlock, StatSet};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActiveStatus {
    pub id: Id<Status>,
    pub from: Identity,
    pub stacks: u32,
    /// `None` if it lasts the whole fight.
    pub ends_ms: Option<u64>,
    pub tick_ms: Option<u64>,
    /// What tick damage is a percentage of.
    pub strength: Dec,
    /// Multiplies its shield and healing.
    pub guard: Dec,
    /// Damage that it can still soak up.
    pub shield: i64,
    #[serde(skip)]
    gist: Gist,
}

/// What every turn asks of a status, kept beside it so that the answer needs no look-up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Gist {
    alters: StatSet,
    holds: bool,
}

impl Gist {
    fn of(status: &Status) -> Self {
        Self { alters: status.bonus.stats.keys().collect(), holds: status.holds }
    }
}

impl ActiveStatus {
    /// As it would be if put on a bearer with these stats now.
    pub(super) fn new(
        content: &Content,
        id: Id<Status>,
        from: Identity,
        strength: Dec,
        bearer: &StatBlock,
        now_ms: u64,
    ) -> Self {
        let status = &content.statuses[id];
        let endurance = if status.endurable {
            bearer[Stat::Endurance].min(content.rules().fights.max_endurance)
        } else {
            Dec::ZERO
        };
        let length_ms = (status.duration * (-endurance).boost()).millis().max(Fight::SHORTEST_WAIT_MS);
        let guard = from.mob(content).map_or(Dec::ONE, |mob| mob.guard);
        let shield = if status.shield.is_positive() {
            (bearer[Stat::Hp] * status.shield.percent() * guard).round().max(1)
        } else {
            0
        };
        Self {
            id,
            from,
            stacks: 1,
            ends_ms: status.duration.is_positive().then_some(now_ms + length_ms),
            tick_ms: status.tick.as_ref().map(|tick| now_ms + tick.every.millis()),
            strength,
            guard,
            shield,
            gist: Gist::of(status),
        }
    }

    fn due(&self) -> u64 {
        self.ends_ms.unwrap_or(u64::MAX).min(self.tick_ms.unwrap_or(u64::MAX))
    }
}

/// In the order that they were gained.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Statuses(pub Vec<ActiveStatus>);

impl Statuses {
    pub fn get(&self, id: Id<Status>) -> Option<&ActiveStatus> {
        self.0.iter().find(|status| status.id == id)
    }

    /// After a load, or a change of content.
    pub(in crate::sim) fn fit_to(&mut self, content: &Content) {
        self.0.iter_mut().for_each(|status| status.gist = Gist::of(&content.statuses[status.id]));
    }

    pub fn shield(&self) -> i64 {
        self.0.iter().map(|status| status.shield).sum()
    }

    pub(super) fn definitions<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Status> {
        self.0.iter().map(|status| &content.statuses[status.id])
    }

    /// Whether any of them holds the attack timer.
    pub(super) fn hold(&self) -> bool {
        self.0.iter().any(|status| status.gist.holds)
    }

    /// When the next one ticks or ends; `u64::MAX` for never.
    pub(super) fn due(&self) -> u64 {
        self.0.iter().map(ActiveStatus::due).min().unwrap_or(u64::MAX)
    }

    /// Gaining a status again renews it and keeps its rhythm. One that holds cannot be renewed.
    pub(super) fn gain(&mut self, new: ActiveStatus, content: &Content) {
        let status = &content.statuses[new.id];
        match self.0.iter_mut().find(|old| old.id == new.id) {
            None => self.0.push(new),
            Some(_) if status.holds => {}
            Some(old) => {
                *old = ActiveStatus {
                    stacks: old.stacks.saturating_add(1).min(status.max_stacks),
                    tick_ms: old.tick_ms,
                    strength: old.strength.max(new.strength),
                    ..new
                }
            }
        }
    }

    /// Lets shields take what they can of `damage`, and gives that part. Spent shields end.
    pub(super) fn soak(&mut self, damage: i64) -> i64 {
        let mut left = damage;
        self.0.retain_mut(|status| {
            let soaked = status.shield.clamp(0, left);
            left -= soaked;
            status.shield -= soaked;
            soaked == 0 || status.shield > 0
        });
        damage - left
    }

    /// `base[stat]` with every status counted.
    #[inline(always)]
    pub(super) fn modify(&self, base: &StatBlock, stat: Stat, content: &Content) -> Dec {
        let altered = self.0.iter().fold(StatSet::default(), |all, status| all | status.gist.alters);
        if altered.contains(stat) || stat.scaled_by().is_some_and(|percent| altered.contains(percent)) {
            self.add_up(base, stat, content)
        } else {
            base[stat]
        }
    }

    fn add_up(&self, base: &StatBlock, stat: Stat, content: &Content) -> Dec {
        let added = |stat| {
            let givers = self.0.iter().filter(|status| status.gist.alters.contains(stat));
            givers.map(|status| content.statuses[status.id].bonus.stat(stat) * status.stacks.into()).sum::<Dec>()
        };
        let value = base[stat] + added(stat);
        stat.scaled_by().map_or(value, |percent| dec((value * added(percent).boost()).floor().max(0)))
    }
}
