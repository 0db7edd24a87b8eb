//! Attack timers, and what is due at an instant.

use bevy::prelude::*;

use super::agenda::{Action, Agenda};
use super::{Fight, Health, Identity, Side, Statuses, Triggers};
use crate::decimal::Dec;
use crate::sim::Clock;

/// Counts down to a combatant's next turn.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct AttackTimer {
    /// Before speed.
    pub interval_ms: u64,
    /// The length of the wait now running.
    pub span_ms: u64,
    pub due_ms: u64,
    /// While ice holds the timer, what is left of the wait.
    pub held_ms: Option<u64>,
}

impl AttackTimer {
    /// `interval_ms`, shortened by `speed` percent more attacks a second.
    pub fn wait_ms(interval_ms: u64, speed: Dec) -> u64 {
        const SLOWEST: Dec = Dec::from_millionths(100_000);
        let span_ms =
            if speed.is_zero() { interval_ms } else { (Dec::from(interval_ms) / speed.boost().max(SLOWEST)).count() };
        span_ms.max(Fight::SHORTEST_WAIT_MS)
    }

    /// Starts a new wait.
    pub(super) fn wind(&mut self, speed: Dec, now_ms: u64) {
        self.wait(Self::wait_ms(self.interval_ms, speed), now_ms);
    }

    /// Starts a wait of this length, whatever the speed.
    pub(super) fn wait(&mut self, span_ms: u64, now_ms: u64) {
        self.span_ms = span_ms.max(Fight::SHORTEST_WAIT_MS);
        self.due_ms = now_ms + self.span_ms;
        self.held_ms = None;
    }

    /// Stops or restarts the timer to match `statuses`. Every change to them is followed by this.
    pub(super) fn follow(&mut self, statuses: &Statuses, now_ms: u64) {
        match (statuses.hold(), self.held_ms) {
            (true, None) => self.held_ms = Some(self.due_ms.saturating_sub(now_ms)),
            (false, Some(left_ms)) => {
                self.due_ms = now_ms + left_ms;
                self.held_ms = None;
            }
            _ => {}
        }
    }

    /// `None` while it is held.
    pub fn due(&self) -> Option<u64> {
        self.held_ms.is_none().then_some(self.due_ms)
    }

    /// Whether its turn has come.
    pub(super) fn has_fired(&self, now_ms: u64) -> bool {
        self.due().is_some_and(|due_ms| due_ms <= now_ms)
    }
}

/// Queues the actions of a new instant: opening shots, timed triggers, statuses, and then turns. The enemies'
/// triggers come before the hero's, so that an ambush is one. The hero wins every other tie.
pub fn fire_timers(
    mut agenda: ResMut<Agenda>,
    clock: Res<Clock>,
    combatants: Query<(Entity, &Identity, &Side, &Health, &AttackTimer, &Statuses, &Triggers)>,
) {
    if agenda.is_open {
        return;
    }
    agenda.begin_instant(clock.now_ms);
    for (entity, _, _, health, timer, statuses, triggers) in &combatants {
        if health.is_alive() && triggers.due() <= clock.now_ms {
            agenda.actions.push_back((entity, Action::TimedTriggers));
        }
        if health.is_alive() && statuses.due() <= clock.now_ms {
            agenda.actions.push_back((entity, Action::TickStatuses));
        }
        if health.is_alive() && timer.has_fired(clock.now_ms) {
            agenda.actions.push_back((entity, Action::Turn));
        }
    }
    if agenda.actions.len() < 2 {
        return;
    }
    agenda.actions.make_contiguous().sort_unstable_by_key(|&(entity, action)| {
        let (_, identity, side, ..) = combatants.get(entity).ok()?;
        let precedence = match (action, side) {
            (Action::Open | Action::Carry(_) | Action::Cast(..), _) => 0,
            (Action::TimedTriggers, Side::Enemies) => 1,
            (Action::TimedTriggers, Side::Heroes) => 2,
            (Action::TickStatuses, Side::Enemies) => 3,
            (Action::TickStatuses, Side::Heroes) => 4,
            (Action::Turn, _) => 5,
        };
        Some((precedence, identity.id, action == Action::Open))
    });
}
