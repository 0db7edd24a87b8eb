//! The plan that the game offers. It is safe, and a player who thinks can do better.

use super::Errand;
use crate::content::Content;
use crate::content::defs::Relic;
use crate::sim::orders::{MOST_WISHES, Plan, StandingRules, Step, Task, Wish};
use crate::sim::{Command, ProfileView};

/// Of relics, in one plan. More would crowd out the road.
const MOST_ERRANDS: usize = 2;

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
        && profile.can_reach(relic.from, content)
}

impl Suggestion {
    /// Easy relics first, and then the road. The last step has no end, so that no absence is too long for it.
    pub fn new(profile: ProfileView, content: &Content) -> Self {
        let wanted = content
            .relics
            .iter()
            .filter(|(id, relic)| !profile.relics.0.contains_key(id) && is_easy(relic, profile, content));
        let errands = wanted.flat_map(|(id, _)| Errand::Relic(id).steps(content));
        let room = MOST_ERRANDS.min(profile.steps_allowed(content).saturating_sub(1));
        let mut steps: Vec<Step> =
            errands.filter(|step| profile.is_step_open(step.task.kind(), content)).take(room).collect();
        steps.push(Step::new(Task::PushOnAndPrestige));
        // A list of the player's own may be saving up for something.
        let is_own = |wish: &Wish| wish.names_one_thing();
        let has_relics = profile.relic_slots(content) > 0;
        let mut wishes = Vec::from_iter([Wish::AnyPerk].into_iter().chain(has_relics.then_some(Wish::WornRelics)));
        wishes.retain(|wish| !profile.standing.wishes.contains(wish) && !profile.standing.wishes.iter().any(is_own));
        wishes.truncate(MOST_WISHES.saturating_sub(profile.standing.wishes.len()));
        Self { plan: Plan(steps), wishes }
    }

    /// Whether the plan in force has nothing more to it, and this one has.
    pub fn is_due(&self, profile: ProfileView) -> bool {
        let orders = profile.orders;
        match orders.step() {
            None => true,
            Some(step) => !orders.is_paused && self.plan.0.len() > 1 && self.plan.0.last() == Some(step),
        }
    }

    /// What accepts it.
    pub fn commands(&self, profile: ProfileView) -> Vec<Command> {
        let wishes = [profile.standing.wishes.as_slice(), &self.wishes].concat();
        let rules = Command::SetStandingRules(StandingRules { wishes, ..profile.standing.clone() });
        vec![rules, Command::FollowPlan(self.plan.clone())]
    }
}
