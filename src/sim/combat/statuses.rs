//! Marks, wounds, buffs and shields while they last.

use bevy::ecs::prelude::*;
use enumset::EnumSet;

use super::{AttackTimer, Fight, Identity, Stats};
use crate::content::defs::{Element, Stat, Status};
use crate::content::{Content, Id};
use crate::decimal::{Dec, dec};
use crate::sim::HOUR_MS;

/// A status that a combatant bears.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    pub summary: StatusSummary,
}

/// What every turn asks of a status, kept beside it so that the answer needs no look-up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StatusSummary {
    alters: EnumSet<Stat>,
    holds: bool,
}

impl StatusSummary {
    fn of(status: &Status) -> Self {
        Self { alters: status.bonus.stats.keys().copied().collect(), holds: status.holds }
    }
}

impl ActiveStatus {
    /// As it would be if put on a bearer with these stats now.
    pub(super) fn new(
        id: Id<Status>,
        from: Identity,
        strength: Dec,
        Stats(bearer): &Stats,
        content: &Content,
        now_ms: u64,
    ) -> Self {
        let status = &content.statuses[id];
        let endurance = if status.endurable {
            bearer[Stat::Endurance].min(content.rules().fights.max_endurance)
        } else {
            Dec::ZERO
        };
        let length_ms = (status.duration * (-endurance).boost()).millis().max(Fight::SHORTEST_WAIT_MS);
        let guard = from.guard(content);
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
            summary: StatusSummary::of(status),
        }
    }

    fn due(&self) -> u64 {
        self.ends_ms.unwrap_or(u64::MAX).min(self.tick_ms.unwrap_or(u64::MAX))
    }
}

/// A combatant's statuses, in the order that they were gained.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Statuses(pub Vec<ActiveStatus>);

impl Statuses {
    /// The status with this id, if it is borne.
    pub fn get(&self, id: Id<Status>) -> Option<&ActiveStatus> {
        self.0.iter().find(|status| status.id == id)
    }

    /// Whether the status with this id is borne.
    pub fn has(&self, id: Id<Status>) -> bool {
        self.get(id).is_some()
    }

    /// Ends a status before its time, which may free the bearer's timer.
    pub(super) fn end(&mut self, id: Id<Status>, timer: &mut AttackTimer, now_ms: u64) {
        self.0.retain(|status| status.id != id);
        timer.follow(self, now_ms);
    }

    /// Puts off the end of a status. One that holds cannot be extended, as it cannot be renewed.
    pub(super) fn extend(&mut self, id: Id<Status>, by_ms: u64, now_ms: u64) {
        for status in self.0.iter_mut().filter(|status| status.id == id && !status.summary.holds) {
            status.ends_ms = status.ends_ms.map(|ends_ms| (ends_ms + by_ms).min(now_ms + HOUR_MS));
        }
    }

    /// Ends those whose time is up.
    pub(super) fn expire(&mut self, now_ms: u64) {
        self.0.retain(|status| status.ends_ms.is_none_or(|ends_ms| ends_ms > now_ms));
    }

    /// The first whose tick is due.
    pub(super) fn next_to_tick(&mut self, now_ms: u64) -> Option<&mut ActiveStatus> {
        self.0.iter_mut().find(|status| status.tick_ms.is_some_and(|tick_ms| tick_ms <= now_ms))
    }

    /// The first that a hit with these elements ends.
    pub(super) fn first_broken_by(&self, elements: &[(Id<Element>, Dec)], content: &Content) -> Option<Id<Status>> {
        let is_carried = |breaker: &Id<Element>| elements.iter().any(|(element, _)| element == breaker);
        self.0.iter().map(|status| status.id).find(|&id| content.statuses[id].broken_by.iter().any(is_carried))
    }

    /// After a load, or a change of content.
    pub(super) fn fit_to(&mut self, content: &Content) {
        for status in &mut self.0 {
            status.summary = StatusSummary::of(&content.statuses[status.id]);
        }
    }

    /// The damage that all of them together can still soak up.
    pub fn shield(&self) -> i64 {
        self.0.iter().map(|status| status.shield).sum()
    }

    /// The definition of each.
    pub(super) fn definitions<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Status> {
        self.0.iter().map(|status| &content.statuses[status.id])
    }

    /// Whether any of them holds the attack timer.
    pub(super) fn hold(&self) -> bool {
        self.0.iter().any(|status| status.summary.holds)
    }

    /// Whether any of them stops spells.
    pub(super) fn silence(&self, content: &Content) -> bool {
        self.definitions(content).any(|status| status.silences)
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

    /// Whether any of them changes `stat`.
    #[inline(always)]
    pub(super) fn alter(&self, stat: Stat) -> bool {
        let inputs = stat.scaled_by().map_or(EnumSet::only(stat), |percent| stat | percent);
        self.0.iter().any(|status| !status.summary.alters.is_disjoint(inputs))
    }

    /// `base` of `stat`, with every one of them counted.
    pub(super) fn apply_to(&self, base: Dec, stat: Stat, content: &Content) -> Dec {
        let added = |stat| {
            let givers = self.0.iter().filter(|status| status.summary.alters.contains(stat));
            givers.map(|status| content.statuses[status.id].bonus.stat(stat) * status.stacks.into()).sum::<Dec>()
        };
        let value = base + added(stat);
        stat.scaled_by().map_or(value, |percent| dec((value * added(percent).boost()).floor().max(0)))
    }
}
