//! What is left to resolve in this instant. It is empty between instants, so a save never holds any of it.
//!
//! Messages pass one hit down the chain. But one hit can lead to others, which have to be resolved before the
//! rest of the action, and that takes a stack.

use std::collections::VecDeque;

use bevy::prelude::*;
use smallvec::SmallVec;

use super::actions::Choice;
use super::effects::Occasion;
use super::hits::Strike;
use super::summons::Summon;
use super::triggers::Prompt;
use super::{Health, Outcome};
use crate::content::defs::{Ability, Effect, Room};
use crate::content::limits::MAX_CASTS_PER_INSTANT;
use crate::content::{Id, Owner, TriggerKey};

/// Something that one combatant is due to do or undergo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Those of its triggers that go by the clock are due.
    TimedTriggers,
    /// The fight is starting, and it has an opening shot.
    Open,
    /// The fight is starting, and it has brought this much damage from its last kill.
    Carry(i64),
    /// Its statuses tick or end.
    TickStatuses,
    /// Its attack timer has fired.
    Turn,
    /// An effect has it use this ability out of turn.
    Cast(Id<Ability>, Cause),
}

/// The trigger that something follows from in this instant, if any, as its place among those that have fired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cause(Option<u8>);

impl Cause {
    /// For what a turn or the clock brings about.
    pub const NONE: Self = Self(None);
}

struct Firing {
    bearer: Entity,
    key: TriggerKey,
    cause: Cause,
}

/// A part of the action under way.
pub enum Step {
    /// For `aim`: this combatant has chosen what to do.
    Aim(Entity, Choice),
    /// For `aim`: the basic attack may go on to this second target.
    Cleave(Strike, Entity),
    /// For `tick_statuses`: the next tick on this bearer.
    Tick(Entity),
    /// For `resolve_hit`: a strike at this target.
    Strike(Strike, Entity),
    /// For `apply_effects`.
    Effect(Effect, Owner, Occasion),
    /// For `apply_effects` too: the moment of this trigger has come.
    Trigger(TriggerKey, Prompt),
}

/// The actions of this instant, and the steps of the one under way.
#[derive(Resource, Default)]
pub struct Agenda {
    /// The instant being resolved, copied from the clock for the systems that have this at hand anyway.
    pub(super) now_ms: u64,
    /// The fight's, copied likewise.
    pub(super) rooms: SmallVec<[Id<Room>; 4]>,
    /// Set as a side falls. Nobody acts or is struck after that, so every fight has exactly one outcome.
    pub(super) outcome: Option<Outcome>,
    /// Whether the timers have fired for this instant, and the fight has not been judged since.
    pub(super) is_open: bool,
    /// The first is next.
    pub(super) actions: VecDeque<(Entity, Action)>,
    pub(super) current: Option<(Entity, Action)>,
    /// The last is next.
    pub(super) steps: Vec<Step>,
    /// Everyone whom the current action has in hand, so that a chain does not hit them twice.
    pub(super) reached: Vec<Entity>,
    /// How many casts the current action has put at the head of `actions`.
    casts_waiting: usize,
    /// Casts out of turn, triggers and extra blows in this instant.
    extras: u32,
    firings: Vec<Firing>,
    /// They come in once the instant is over.
    pub(super) summons: Vec<Summon>,
}

impl Agenda {
    /// Whether the instant has been resolved and judged.
    pub fn is_done(&self) -> bool {
        !self.is_open
    }

    /// How the fight has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether a combatant with this health can still act or be struck.
    pub(super) fn is_in_play(&self, health: &Health) -> bool {
        self.outcome.is_none() && health.is_alive()
    }

    /// Drops what the last fight has left.
    pub(super) fn begin_fight(&mut self, rooms: &[Id<Room>]) {
        self.rooms = SmallVec::from_slice(rooms);
        self.outcome = None;
        self.actions.clear();
        self.summons.clear();
    }

    /// Opens an instant, with its limit on extras unspent.
    pub(super) fn begin_instant(&mut self, now_ms: u64) {
        self.is_open = true;
        self.now_ms = now_ms;
        self.extras = 0;
        self.firings.clear();
    }

    pub(super) fn begin_action(&mut self, by: Entity, action: Action) {
        self.current = Some((by, action));
        self.casts_waiting = 0;
        self.reached.clear();
    }

    /// Counts a cast out of turn or an extra blow, and gives whether this instant has room for it.
    pub(super) fn admit_extra(&mut self) -> bool {
        let has_room = self.extras < MAX_CASTS_PER_INSTANT;
        self.extras += u32::from(has_room);
        has_room
    }

    /// Whether this instant has room for a trigger, and `cause` does not go back to that same trigger.
    pub(super) fn may_fire(&self, bearer: Entity, key: TriggerKey, cause: Cause) -> bool {
        let firing = |Cause(place): Cause| place.map(|place| &self.firings[usize::from(place)]);
        let mut chain = std::iter::successors(firing(cause), |earlier| firing(earlier.cause));
        self.extras < MAX_CASTS_PER_INSTANT && !chain.any(|earlier| earlier.bearer == bearer && earlier.key == key)
    }

    /// Counts a trigger that [`Self::may_fire`], and gives the cause of all that follows from it.
    pub(super) fn note_firing(&mut self, bearer: Entity, key: TriggerKey, cause: Cause) -> Cause {
        self.extras += 1;
        self.firings.push(Firing { bearer, key, cause });
        Cause(Some(self.firings.len() as u8 - 1))
    }

    /// Whether anyone is waiting to come in.
    pub fn has_summons(&self) -> bool {
        !self.summons.is_empty()
    }

    /// Puts the steps that `plan` pushes ahead of all that wait, to be resolved in the order pushed.
    pub(super) fn do_next(&mut self, plan: impl FnOnce(&mut Vec<Step>)) {
        let waiting = self.steps.len();
        plan(&mut self.steps);
        self.steps[waiting..].reverse();
    }

    /// Has `caster` use `ability` once the current action is over, after any cast that the action asked for earlier.
    pub(super) fn cast_next(&mut self, caster: Entity, ability: Id<Ability>, cause: Cause) {
        if self.admit_extra() {
            self.actions.insert(self.casts_waiting, (caster, Action::Cast(ability, cause)));
            self.casts_waiting += 1;
        }
    }

    /// For a game that has been loaded.
    pub(super) fn between_instants(outcome: Option<Outcome>, rooms: &[Id<Room>]) -> Self {
        Self { outcome, rooms: SmallVec::from_slice(rooms), ..default() }
    }
}
