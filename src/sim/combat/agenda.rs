//! What is left to resolve in this instant. It is empty between instants, so a save never holds any of it.
//!
//! Messages pass one hit down the chain. But one hit can lead to others, which have to be resolved before the
//! rest of the action, and that takes a stack.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::effects::Occasion;
use super::hits::Strike;
use super::summons::Summon;
use super::{Health, Outcome};
use crate::content::Id;
use crate::content::defs::{Ability, Effect};

/// Something that one combatant is due to do or undergo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// The fight is starting: an opening shot, and first phases.
    Open,
    /// Its statuses tick or end.
    TickStatuses,
    /// Its attack timer has fired.
    Turn,
    /// A phase or an effect has it use this ability out of turn.
    Cast(Id<Ability>),
}

/// A part of the action under way.
pub enum Step {
    /// For `aim`: the basic attack may go on to this second target.
    Cleave(Strike, Entity),
    /// For `tick_statuses`: the next tick on this bearer.
    Tick(Entity),
    /// For `resolve_hit`: a strike at this target.
    Strike(Strike, Entity),
    /// For `apply_effects`.
    Effect(Effect, Occasion),
}

/// The actions of this instant, and the steps of the one under way.
#[derive(Resource, Default)]
pub struct Agenda {
    /// The instant being resolved, copied from the clock for the systems that have this at hand anyway.
    pub(super) now_ms: u64,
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
    /// Casts out of turn in this instant.
    pub(super) casts: u32,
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
    pub(super) fn begin_fight(&mut self) {
        self.outcome = None;
        self.actions.clear();
        self.summons.clear();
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

    /// Has `caster` use `ability` as soon as the current action is over.
    pub(super) fn cast_next(&mut self, caster: Entity, ability: Id<Ability>) {
        self.actions.push_front((caster, Action::Cast(ability)));
    }
}
