//! A list of steps, and changes to it that keep its jumps pointing at the same steps.

use serde::{Deserialize, Serialize};

use super::{Fallback, Sign, Step, Task};
use crate::printable;
use crate::sim::build::LONGEST_NAME;

/// At any rank.
pub const MOST_STEPS: usize = 24;

/// Steps, in the order in which they are followed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan(pub Vec<Step>);

impl Plan {
    /// Whether it keeps to the limits, and every jump lands on a step.
    pub fn is_sound(&self) -> bool {
        let is_sound = |step: &Step| {
            let is_stuck_at_once =
                matches!(step.if_stuck, Some(Fallback { after: Sign::Losses(0) | Sign::MinutesWithoutLevel(0), .. }));
            !is_stuck_at_once
                && step.clone().jumps_mut().all(|index| *index < self.0.len())
                && step.loadouts().all(|name| printable::name(name, LONGEST_NAME) == name)
        };
        self.0.len() <= MOST_STEPS && self.0.iter().all(is_sound)
    }

    fn renumber(&mut self, new_index: impl Fn(usize) -> usize) {
        for index in self.0.iter_mut().flat_map(Step::jumps_mut) {
            *index = new_index(*index);
        }
    }

    /// Puts `step` before the one at `at`.
    pub fn insert(&mut self, at: usize, step: Step) {
        self.renumber(|index| if index >= at { index + 1 } else { index });
        self.0.insert(at, step);
    }

    /// A jump to the step that goes lands on the one that takes its place, or on the last.
    pub fn remove(&mut self, at: usize) {
        self.0.remove(at);
        let last = self.0.len().saturating_sub(1);
        self.renumber(|index| if index > at { index - 1 } else { index.min(last) });
    }

    /// Swaps the step at `at` with the one before it.
    pub fn raise(&mut self, at: usize) {
        self.0.swap(at - 1, at);
        self.renumber(|index| match index {
            _ if index == at => at - 1,
            _ if index == at - 1 => at,
            _ => index,
        });
    }

    /// Without the steps before `at`, unless a jump may lead back to them.
    pub fn remaining_from(&self, at: usize) -> Self {
        let mut rest = self.clone();
        if rest.0.iter_mut().flat_map(Step::jumps_mut).all(|index| *index >= at) {
            rest.0.drain(..at);
            rest.renumber(|index| index - at);
        }
        rest
    }

    /// Where a step for something that the player wants goes: after the errands that follow `from`, and before the
    /// first step that may take days. It stays out of a loop, or it would be done again in every round.
    pub fn place_for_errand(&self, from: usize) -> usize {
        let is_errand = |step: &&Step| step.most_minutes.is_some() || matches!(step.task, Task::Wear(_));
        let at = from + self.0[from..].iter().take_while(is_errand).count();
        let loops =
            self.0[at..].iter().filter_map(|step| if let Task::Repeat(first) = step.task { Some(first) } else { None });
        loops.fold(at, usize::min)
    }
}
