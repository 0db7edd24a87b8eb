//! The chronicle's entries.

use super::behaviours::owner;
use super::names::panel_name;
use super::numbers::{counted, duration, listed};
use super::orders::{ending, remedy, step, step_kind, wish};
use crate::content::{Content, Owner};
use crate::sim::story::{Discovery, Milestone, Obstacle};

/// As in "held up by Thunderhorn".
pub fn obstacle(obstacle: Obstacle, content: &Content) -> String {
    match obstacle {
        Obstacle::Boss(mob) => content.name(mob).to_owned(),
        Obstacle::NewBoss(mob) => format!("{}, who waits for your call", content.name(mob)),
        Obstacle::Gate(zone) => format!("the closed gate of {}", content.name(zone)),
    }
}

/// What it is one of, and its name.
fn discovery(discovery: Discovery, content: &Content) -> (&'static str, String) {
    match discovery {
        Discovery::Zone { id } => ("Zones", content.name(id).to_owned()),
        Discovery::Ground { id } => ("Hunting grounds", content.name(id).to_owned()),
        Discovery::Boss { id } => ("Bosses", content.name(id).to_owned()),
        Discovery::Ability { id } => ("Abilities", content.name(id).to_owned()),
        Discovery::NamedItem { id } => ("Named items", content.name(id).to_owned()),
        Discovery::Relic { id } => ("Relics", content.name(id).to_owned()),
        Discovery::RelicTier { id, tier } => ("Relics", format!("{} at tier {tier}", content.name(id))),
        Discovery::Peril { id } => ("Perils", content.name(id).to_owned()),
        Discovery::Challenge { id } => ("Challenges", content.name(id).to_owned()),
        Discovery::Panel { id } => ("Panels", panel_name(id)),
        Discovery::Stratum { id } => ("Strata", content.name(id).to_owned()),
        Discovery::Guardian { id } => ("Guardians", content.name(id).to_owned()),
        Discovery::Boon { id } => ("Boons", content.name(id).to_owned()),
        Discovery::Vow { id } => ("Vows", content.name(id).to_owned()),
        Discovery::Art { id } => ("Arts", owner(Owner::Art(id), content)),
        Discovery::Step { id } => ("Steps for plans", step_kind(id).to_owned()),
    }
}

/// A line for each kind, as in "Zones: Dark Forest, Mountain Pass".
pub fn discoveries(all: impl Iterator<Item = Discovery>, content: &Content) -> Vec<String> {
    let mut all: Vec<Discovery> = all.collect();
    all.sort();
    let named: Vec<_> = all.into_iter().map(|one| discovery(one, content)).collect();
    let kinds = named.chunk_by(|(one, _), (other, _)| one == other);
    kinds.map(|kind| format!("{}: {}", kind[0].0, listed(kind.iter().map(|(_, name)| name.clone())))).collect()
}

/// A line of the story. `at_ms` is its time.
pub fn milestone(milestone: &Milestone, at_ms: u64, content: &Content) -> String {
    match milestone {
        Milestone::StepBegan(number, began) => format!("Step {number}: {}", step(began, content)),
        Milestone::StepEnded(how) => ending(*how),
        Milestone::Remedy(what) => format!("Stuck, and so had to {}", remedy(what)),
        Milestone::PlanRanOut => "The plan ran out, and the hero pushed on".to_owned(),
        Milestone::Prestige { rank, echoes } => format!("Prestige {rank}, for {}", counted(*echoes, "echo", "echoes")),
        Milestone::FirstWin(boss) => format!("Beat {} for the first time", content.name(*boss)),
        Milestone::Reached(id) => format!("Reached {}", content.name(*id)),
        Milestone::Relic(id) => format!("Earned the relic {}", content.name(*id)),

        Milestone::RelicRaised(id, tier) => format!("The Deep raised {} to tier {tier}", content.name(*id)),
        Milestone::Descent { floor, is_record: true } => format!("A descent ended on floor {floor}, deeper than ever"),
        Milestone::Descent { floor, is_record: false } => format!("A descent ended on floor {floor}"),
        Milestone::Generation(generation) => format!("Generation {generation} began"),
        Milestone::Challenge(id) => format!("Completed the challenge {}", content.name(*id)),
        Milestone::Bought(wishes) => format!("Bought {}", listed(wishes.iter().map(|&one| wish(one, content)))),
        Milestone::WallLeft(wall) => {
            format!(
                "Had been held up for {} by {}",
                duration(at_ms.saturating_sub(wall.since_ms)),
                obstacle(wall.obstacle, content)
            )
        }
    }
}
