//! The plan in force, how far the hero has got with it, and the player's commands about it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Plan, Step};
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::PerilLevels;
use crate::sim::command::Answer;
use crate::sim::perils::Area;
use crate::sim::story::{Chronicle, Milestone};
use crate::sim::{Clock, Refusal};

/// A plan goes back to an earlier step at most this often. The hero pushes on for the rest of the time, and so earns
/// something even if every step of the round ends in defeat.
pub const SHORTEST_ROUND_MS: u64 = 600_000;

/// Why a step could not go on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It names something from a mod that is off.
    Missing,
    NotOpen,
    NoLoadout,
    DrivenBack,
    PerilsLifted,
    /// It would have ended a challenge that it does not name.
    InChallenge,
    /// Its own challenge was ended by other means.
    ChallengeLeft,
    /// It would go round and round in one instant.
    NoTimePassed,
}

/// How a step ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Done,
    OutOfTime,
    /// Its remedy led to another step.
    Stuck,
    /// By the player.
    Interrupted,
    PassedOver(Reason),
}

/// What is counted while a step is under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stint {
    pub began_ms: u64,
    /// How often the boss that it waits for had fallen by then.
    pub(super) slain_before: u64,
    /// Likewise for perils being lifted.
    pub(super) lifted_before: u64,
    /// The time and the losses that signs of being stuck are counted from.
    pub(super) unstuck: (u64, u64),
    /// The start of the run in which the hero got to where the task is.
    pub(super) arrived_in_run: Option<u64>,
    /// The furthest open subzone and the rank, as it began.
    pub(super) furthest: CampaignPlace,
    pub(super) rank: u32,
    /// Whether its challenge has been started.
    pub(super) has_started: bool,
    /// The level at which a remedy sent the hero to farm.
    pub farms_at_level: Option<u32>,
}

/// The perils that a step has put in place of the player's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepPerils {
    pub(super) area: Area,
    pub(super) levels: PerilLevels,
    pub(super) replaced: PerilLevels,
}

/// The player's plan.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Orders {
    pub plan: Plan,
    /// The index of the step under way or next. Past the last, the plan has run out.
    pub at: usize,
    pub is_paused: bool,
    /// `None` until that step begins, which is always as a fight ends.
    pub stint: Option<Stint>,
    /// It does not begin before this.
    pub not_before_ms: u64,
    /// When the first step since the last jump back began.
    pub round_began_ms: Option<u64>,
    pub perils_set: Option<StepPerils>,
    /// How each step last ended, by index.
    pub endings: BTreeMap<usize, Ending>,
    /// A plan that the player is still working on. It does nothing.
    pub draft: Option<Plan>,
}

impl Orders {
    /// The step under way or next, whether or not the plan is paused.
    pub fn step(&self) -> Option<&Step> {
        self.plan.0.get(self.at)
    }

    /// Whether the hero is following it.
    pub fn is_in_force(&self) -> bool {
        !self.is_paused && self.step().is_some()
    }

    /// Whether its counts agree with its plan.
    pub fn is_sound(&self) -> bool {
        self.plan.is_sound() && self.at <= self.plan.0.len() && self.draft.as_ref().is_none_or(Plan::is_sound)
    }

    /// Ends the step under way, if one is. It begins afresh when its turn comes.
    fn interrupt(&mut self, chronicle: &mut Chronicle, now_ms: u64) {
        if self.stint.take().is_some() {
            chronicle.note(now_ms, Milestone::StepEnded(Ending::Interrupted));
        }
        self.not_before_ms = 0;
        self.round_began_ms = None;
    }
}

/// Handles `Command::FollowPlan`. If it is the draft, that has served its purpose.
pub fn follow_plan(
    In(plan): In<Plan>,
    clock: Res<Clock>,
    mut orders: ResMut<Orders>,
    mut chronicle: ResMut<Chronicle>,
) -> Answer {
    if !plan.is_sound() {
        return Err(Refusal::UnsoundPlan);
    }
    orders.interrupt(&mut chronicle, clock.now_ms);
    let draft = orders.draft.take().filter(|draft| *draft != plan);
    *orders = Orders { plan, draft, perils_set: orders.perils_set.take(), ..default() };
    Ok(())
}

/// Handles `Command::DraftPlan`.
pub fn draft_plan(In(draft): In<Option<Plan>>, mut orders: ResMut<Orders>) -> Answer {
    if !draft.as_ref().is_none_or(Plan::is_sound) {
        return Err(Refusal::UnsoundPlan);
    }
    orders.draft = draft;
    Ok(())
}

/// Handles `Command::AddSteps`. A draft gets them too, or following it would lose them.
pub fn add_steps(
    In(steps): In<Vec<Step>>,
    clock: Res<Clock>,
    mut orders: ResMut<Orders>,
    mut chronicle: ResMut<Chronicle>,
) -> Answer {
    let with_steps = |mut plan: Plan, from: usize| {
        let at = plan.place_for_errand(from);
        for step in steps.iter().rev() {
            plan.insert(at, step.clone());
        }
        plan.is_sound().then_some((plan, at)).ok_or(Refusal::UnsoundPlan)
    };
    let (plan, inserted_at) = with_steps(orders.plan.clone(), orders.at)?;
    orders.draft = orders.draft.clone().map(|draft| with_steps(draft, 0)).transpose()?.map(|(draft, _)| draft);
    orders.plan = plan;
    orders.endings.retain(|&index, _| index < inserted_at);
    if inserted_at <= orders.at {
        orders.at = inserted_at;
        orders.interrupt(&mut chronicle, clock.now_ms);
    }
    Ok(())
}

/// Handles `Command::GoToStep`, which also ends a pause.
pub fn go_to_step(
    In(index): In<usize>,
    clock: Res<Clock>,
    mut orders: ResMut<Orders>,
    mut chronicle: ResMut<Chronicle>,
) -> Answer {
    orders.plan.0.get(index).ok_or(Refusal::Gone)?;
    orders.interrupt(&mut chronicle, clock.now_ms);
    orders.at = index;
    orders.is_paused = false;
    Ok(())
}

/// Handles `Command::PausePlan`, and every command with which the player takes the lead. The hero stays as they are.
pub fn pause_plan(clock: Res<Clock>, mut orders: ResMut<Orders>, mut chronicle: ResMut<Chronicle>) -> Answer {
    if orders.is_in_force() {
        orders.interrupt(&mut chronicle, clock.now_ms);
        orders.is_paused = true;
    }
    Ok(())
}

/// The plan stays, and the heir begins its step afresh.
pub fn hand_plan_on(clock: Res<Clock>, mut orders: ResMut<Orders>, mut chronicle: ResMut<Chronicle>) {
    orders.interrupt(&mut chronicle, clock.now_ms);
}
