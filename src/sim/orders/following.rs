//! Going from one step of the plan to the next.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Ending, Fallback, Goal, Orders, Reason, Remedy, SHORTEST_ROUND_MS, Sign, Step, StepPerils, Stint, Task};
use crate::content::Content;
use crate::sim::deep::{Deep, LastDescent};
use crate::sim::dungeon::Dungeons;
use crate::sim::journal::tell;
use crate::sim::legacy::is_prestige_due;
use crate::sim::schedules::AfterCommand;
use crate::sim::story::{Chronicle, Milestone};
use crate::sim::{Clock, Command, Event, LoadedContent, MINUTE_MS, ProfileView};

/// Stands in for the player: it looks at the hero, and gives commands. `steering.rs` has what it does for each task.
pub struct Deputy<'w> {
    world: &'w mut World,
    pub content: Arc<Content>,
    pub now_ms: u64,
}

/// A plan never cuts a dungeon or a descent short.
pub fn is_due(orders: Res<Orders>, dungeons: Res<Dungeons>, deep: Res<Deep>) -> bool {
    (orders.is_in_force() || (orders.perils_set.is_some() && !orders.is_paused))
        && dungeons.current.is_none()
        && deep.descent.is_none()
}

/// Carries the step under way on, or ends it and begins the next.
pub fn follow_orders(world: &mut World) {
    let mut deputy = Deputy::new(world);
    // Each turn moves to a later step, or jumps back, which it can do only once in an instant.
    while let Some(step) = deputy.step_at_hand() {
        let Some((ending, next)) = deputy.carry_on(&step) else { return };
        deputy.end_step(&step, ending, next);
    }
    deputy.lift_perils();
}

impl<'w> Deputy<'w> {
    pub fn new(world: &'w mut World) -> Self {
        let (content, now_ms) = (world.resource::<LoadedContent>().0.clone(), world.resource::<Clock>().now_ms);
        Self { world, content, now_ms }
    }

    pub fn profile(&self) -> ProfileView<'_> {
        ProfileView::of(self.world)
    }

    pub fn orders(&mut self) -> Mut<'_, Orders> {
        self.world.resource_mut()
    }

    /// The counts of the step under way.
    pub fn stint(&mut self) -> &mut Stint {
        self.orders().into_inner().stint.get_or_insert_default()
    }

    /// Gives whether it was carried out.
    pub fn give(&mut self, command: Command) -> bool {
        let is_done = command.carry_out(self.world).is_ok();
        if is_done {
            self.world.run_schedule(AfterCommand);
        }
        is_done
    }

    /// Whether the player's rule is about to take one.
    pub fn is_prestige_due(&self) -> bool {
        is_prestige_due(self.world, &self.content)
    }

    /// The last one, if it ended after `from_ms`.
    pub fn descent_since(&self, from_ms: u64) -> Option<&LastDescent> {
        self.profile().deep.last.as_ref().filter(|last| last.ended_ms > from_ms)
    }

    pub fn note(&mut self, milestone: Milestone) {
        self.world.resource_mut::<Chronicle>().note(self.now_ms, milestone);
    }

    /// Begins it, if that is still to do. `None` once the plan has run out, or while it waits for its next round.
    fn step_at_hand(&mut self) -> Option<Step> {
        let (now_ms, orders) = (self.now_ms, self.world.resource::<Orders>());
        let step = orders.step().filter(|_| orders.not_before_ms <= now_ms)?.clone();
        if orders.stint.is_none() {
            let (number, records) = (orders.at + 1, self.profile().records);
            let stint = Stint {
                began_ms: now_ms,
                slain_before: if let Some(Goal::Boss(mob)) = step.until { records.slain_count(mob) } else { 0 },
                lifted_before: records.perils_lifted,
                unstuck: (now_ms, records.deaths),
                furthest: self.profile().furthest_place(&self.content),
                rank: self.profile().legacy.rank,
                ..default()
            };
            self.lift_perils();
            self.orders().stint = Some(stint);
            self.orders().round_began_ms.get_or_insert(now_ms);
            self.note(Milestone::StepBegan(number, Box::new(step.clone())));
            tell(self.world, Event::StepBegan { step: number });
        }
        Some(step)
    }

    /// Gives its ending if it is over, with the step to go to if that is not the next.
    fn carry_on(&mut self, step: &Step) -> Option<(Ending, Option<usize>)> {
        let stint = *self.stint();
        let lasted_ms = self.now_ms - stint.began_ms;
        if !step.is_known(&self.content) {
            return Some((Ending::PassedOver(Reason::Missing), None));
        }
        if step.until.is_some_and(|goal| self.is_met(goal, &stint)) {
            return Some((Ending::Done, None));
        }
        if step.most_minutes.is_some_and(|minutes| lasted_ms >= u64::from(minutes) * MINUTE_MS) {
            return Some((Ending::OutOfTime, None));
        }
        if let Some(Fallback { after, then }) = &step.if_stuck
            && self.shows(*after, &stint)
            && let Some(ending) = self.try_remedy(then)
        {
            return Some(ending);
        }
        if let Task::Repeat(index) = step.task {
            let has_time_passed = self.profile().orders.round_began_ms != Some(self.now_ms);
            return Some(match has_time_passed {
                true => (Ending::Done, Some(index)),
                false => (Ending::PassedOver(Reason::NoTimePassed), None),
            });
        }
        let level = self.profile().hero.level;
        if self.stint().farms_at_level == Some(level) {
            return None;
        }
        self.stint().farms_at_level = None;
        self.steer(step).map(|ending| (ending, None))
    }

    fn is_met(&self, goal: Goal, stint: &Stint) -> bool {
        let (profile, content) = (self.profile(), &*self.content);
        match goal {
            Goal::Level(level) => profile.hero.level >= level,
            Goal::Rank(rank) => profile.legacy.rank >= rank,
            Goal::Boss(mob) => profile.records.slain_count(mob) > stint.slain_before,
            Goal::Item(item) => profile.inventory.items().any(|owned| owned.base == item),
            Goal::Relic(relic) => profile.relics.0.contains_key(&relic),
            Goal::Scrap(scrap) => profile.inventory.scrap >= scrap.into(),
            Goal::PrestigeAllowed => profile.can_prestige(content),
            Goal::Floor(floor) => self.descent_since(stint.began_ms).and_then(LastDescent::cleared) >= Some(floor),
            Goal::Gate => profile.way_on(profile.furthest_place(content), content).is_none(),
        }
    }

    fn shows(&self, sign: Sign, &Stint { unstuck: (since_ms, deaths), .. }: &Stint) -> bool {
        let profile = self.profile();
        match sign {
            Sign::Losses(losses) => profile.records.deaths >= deaths + u64::from(losses),
            Sign::MinutesWithoutLevel(minutes) => {
                self.now_ms >= since_ms.max(profile.run.last_level_ms) + u64::from(minutes) * MINUTE_MS
            }
        }
    }

    /// Gives what [`Self::carry_on`] does.
    fn try_remedy(&mut self, remedy: &Remedy) -> Option<(Ending, Option<usize>)> {
        self.stint().unstuck = (self.now_ms, self.profile().records.deaths);
        match remedy {
            Remedy::NextStep => return Some((Ending::Stuck, None)),
            Remedy::GoTo(index) => return Some((Ending::Stuck, Some(*index))),
            Remedy::Wear(name) => {
                if !self.give(Command::WearLoadout(name.clone())) {
                    return Some((Ending::PassedOver(Reason::NoLoadout), None));
                }
            }
            Remedy::Farm => {
                self.lift_perils();
                self.give(Command::Farm(self.profile().campaign.place));
                self.stint().farms_at_level = Some(self.profile().hero.level);
                self.stint().arrived_in_run = None;
            }
        }
        self.note(Milestone::Remedy(remedy.clone()));
        None
    }

    fn end_step(&mut self, step: &Step, ending: Ending, jump: Option<usize>) {
        if matches!(step.task, Task::Challenge(id) if self.profile().challenges.current == Some(id)) {
            self.give(Command::AbandonChallenge);
        }
        let now_ms = self.now_ms;
        let orders = self.orders().into_inner();
        let index = orders.at;
        orders.stint = None;
        orders.endings.insert(index, ending);
        orders.at = jump.unwrap_or(index + 1);
        if orders.at <= index {
            orders.not_before_ms = orders.round_began_ms.take().unwrap_or(now_ms) + SHORTEST_ROUND_MS;
        }
        let (has_run_out, waits) = (orders.step().is_none(), orders.not_before_ms > now_ms);
        self.note(Milestone::StepEnded(ending));
        tell(self.world, Event::StepEnded { step: index + 1, ending });
        if has_run_out {
            self.note(Milestone::PlanRanOut);
            tell(self.world, Event::PlanRanOut);
        }
        if has_run_out || waits {
            self.push_on();
        }
    }

    /// Puts the player's own back in place of a step's, unless those have been changed or lifted since.
    fn lift_perils(&mut self) {
        if let Some(StepPerils { area, levels, replaced }) = self.orders().perils_set.take()
            && self.profile().perils.in_force(area, &self.content) == levels
        {
            self.give(Command::SetPerils(area, replaced));
        }
    }
}
