//! The steps that get one thing that the player wants.

use crate::content::defs::{Challenge, Item, Mob, Rank, Relic};
use crate::content::{Content, Id};
use crate::sim::campaign::CampaignPlace;
use crate::sim::orders::{Goal, Step, Task};

/// Every errand has a limit, so that one that is beyond the hero does not hold up the rest of the plan.
const HUNT_MINUTES: u32 = 60;
const LONG_MINUTES: u32 = 180;

/// Something to go and get.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Relic(Id<Relic>),
    /// From this mob.
    Drop(Id<Item>, Id<Mob>),
    Challenge(Id<Challenge>),
}

/// What brings the hero up against `mob` again and again. `None` for one that lives nowhere.
fn task_to_meet(mob: Id<Mob>, content: &Content) -> Option<Task> {
    let source = content.sources().get(&mob)?;
    let place = CampaignPlace { zone: source.zone, depth: source.depth };
    if let Some(floor) = source.floor {
        return Some(Task::Descend(Some(content.floor(floor)?.flight.stratum)));
    }
    Some(match (source.ground, source.rank) {
        (Some(ground), _) => {
            let family = content.grounds[ground].families.values().find(|family| family.mobs.contains(&mob));
            Task::Hunt { ground, leader: family?.mobs.last().copied(), perils: Default::default() }
        }
        (None, Rank::DungeonBoss | Rank::DungeonElite) => Task::Dungeons(source.zone),
        (None, Rank::SubzoneBoss | Rank::ZoneBoss) => Task::FarmBoss(place),
        (None, Rank::Normal) => Task::Farm { place: Some(place), perils: Default::default() },
        (None, Rank::Summon) => return None,
    })
}

impl Errand {
    /// None, if no step can get it.
    pub fn steps(self, content: &Content) -> Vec<Step> {
        let fetch = |mob, goal| {
            let task = task_to_meet(mob, content)?;
            let minutes = if matches!(task, Task::Hunt { .. }) { HUNT_MINUTES } else { LONG_MINUTES };
            Some(Step::new(task).until(goal).at_most(minutes))
        };
        match self {
            Self::Relic(relic) => Vec::from_iter(fetch(content.relics[relic].from, Goal::Relic(relic))),
            Self::Drop(item, mob) => Vec::from_iter(fetch(mob, Goal::Item(item))),
            // A challenge starts the run over, and this way the run is paid for.
            Self::Challenge(challenge) => vec![
                Step::new(Task::PushOn).until(Goal::PrestigeAllowed),
                Step::new(Task::Challenge(challenge)).at_most(LONG_MINUTES),
            ],
        }
    }
}
