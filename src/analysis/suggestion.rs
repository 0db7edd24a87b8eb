//! The plan that the game offers. It is safe, and a player who thinks can do better.

use super::Errand;
use crate::content::defs::{Challenge, Relic};
use crate::content::{Content, Id};
use crate::sim::orders::{MOST_WISHES, Orders, Plan, StandingRules, Step, Task, Wish};
use crate::sim::{Command, ProfileView};

/// Of relics, in one plan. More would crowd out the road.
const MOST_ERRANDS: usize = 2;
/// Between descents.
const ROAD_MINUTES: u32 = 180;
/// Of the last run, for a challenge to be offered.
const LONGEST_RUN_SECONDS: u64 = 8 * 3600;
/// In levels, of the hero's runs over a challenge's goal.
const LEAD: u32 = 20;

/// A plan, and the wishes that go with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub plan: Plan,
    /// Those that are not on the list yet.
    pub wishes: Vec<Wish>,
}

/// Whether it lies in a hunting ground that the hero has outgrown.
fn is_easy(relic: &Relic, profile: ProfileView, content: &Content) -> bool {
    let source = content.sources().get(&relic.from).filter(|source| source.ground.is_some());
    source.is_some_and(|source| content.zones[source.zone].exit_level <= profile.hero.level)
}

/// The newest whose goal this rank has outgrown. It is only for an heir whose runs are still short, since it waits
/// for this one to end.
fn easy_challenge(profile: ProfileView, content: &Content) -> Option<Id<Challenge>> {
    let last_run = profile.legacy.past_runs.last().and_then(|(_, levels)| levels.last());
    last_run.filter(|&&(_, seconds)| profile.lineage.generation() > 1 && seconds <= LONGEST_RUN_SECONDS)?;
    let level = profile.legacy.prestige_level(content);
    let easy = profile.challenges_to_try(content).filter(|(_, one)| content.zones[one.goal].exit_level + LEAD <= level);
    easy.map(|(id, _)| id).last()
}

/// The steps that go on for ever, when `first` steps come before them.
fn routine(first: usize, descends: bool) -> Vec<Step> {
    let road = Step::new(Task::PushOnAndPrestige);
    if descends {
        vec![road.at_most(ROAD_MINUTES), Step::new(Task::Descend(None)), Step::new(Task::Repeat(first))]
    } else {
        vec![road]
    }
}

/// Whether the hero has nothing left to do but that routine.
fn is_on_routine(orders: &Orders, descends: bool) -> bool {
    let first = orders.plan.0.len().saturating_sub(routine(0, descends).len());
    orders.at >= first && orders.plan.0[first..] == routine(first, descends)
}

impl Suggestion {
    /// Easy errands first, and then the road, with a descent now and then. It has no end, so that no absence is too
    /// long for it.
    pub fn new(profile: ProfileView, content: &Content) -> Self {
        let is_open = |steps: &[Step]| steps.iter().all(|step| profile.is_step_open(step.task.kind(), content));
        let descends = is_open(&routine(0, true)) && profile.steps_allowed(content) >= routine(0, true).len();
        let room = profile.steps_allowed(content).saturating_sub(routine(0, descends).len());

        let relics = profile.relics_to_get(content).filter(|(_, relic)| is_easy(relic, profile, content));
        let of_relics = relics.map(|(id, _)| Errand::Relic(id).steps(content)).filter(|steps| is_open(steps));
        let of_challenge = easy_challenge(profile, content).map(|id| Errand::Challenge(id).steps(content));
        let mut steps = Vec::new();
        for errand in of_relics.take(MOST_ERRANDS).chain(of_challenge.filter(|steps| is_open(steps))) {
            if steps.len() + errand.len() <= room {
                steps.extend(errand);
            }
        }
        steps.extend(routine(steps.len(), descends));

        // A list of the player's own may be saving up for something.
        let is_own = |wish: &Wish| wish.names_one_thing();
        let relics = (profile.relic_slots(content) > 0).then_some(Wish::WornRelics);
        let mut wishes =
            Vec::from_iter([Some(Wish::AnyPerk), relics, descends.then_some(Wish::Keepsakes)].into_iter().flatten());
        wishes.retain(|wish| !profile.standing.wishes.contains(wish) && !profile.standing.wishes.iter().any(is_own));
        wishes.truncate(MOST_WISHES.saturating_sub(profile.standing.wishes.len()));
        Self { plan: Plan(steps), wishes }
    }

    /// Whether the plan in force has nothing more to it than a routine that was offered, and this one has.
    pub fn is_due(&self, profile: ProfileView) -> bool {
        let orders = profile.orders;
        let has_more_than =
            |descends| is_on_routine(orders, descends) && self.plan.0.len() > routine(0, descends).len();
        orders.step().is_none() || (!orders.is_paused && (has_more_than(false) || has_more_than(true)))
    }

    /// What accepts it.
    pub fn commands(&self, profile: ProfileView) -> Vec<Command> {
        let wishes = [profile.standing.wishes.as_slice(), &self.wishes].concat();
        let rules = Command::SetStandingRules(StandingRules { wishes, ..profile.standing.clone() });
        vec![rules, Command::FollowPlan(self.plan.clone())]
    }
}
