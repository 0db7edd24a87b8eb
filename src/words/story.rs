//! The chronicle's entries.

use super::behaviours::owner;
use super::names::panel_name;
use super::numbers::{duration, listed};
use super::orders::{ending, step, step_kind, wish};
use crate::content::{Content, Owner};
use crate::sim::orders::Remedy;
use crate::sim::story::{Discovery, Milestone, Obstacle};

/// As in "held up by Thunderhorn".
pub fn obstacle(obstacle: Obstacle, content: &Content) -> String {
    match obstacle {
        Obstacle::Boss(mob) => content.name(mob).to_owned(),
        Obstacle::NewBoss(mob) => {
            trc!("obstacle, after held up by", "{mob}, who waits for your call", mob = content.name(mob))
        }
        Obstacle::Gate(zone) => {
            trc!("obstacle, after held up by", "the closed gate of {zone}", zone = content.name(zone))
        }
    }
}

/// What it is one of, and its name.
fn discovery(discovery: Discovery, content: &Content) -> (String, String) {
    match discovery {
        Discovery::Zone { id } => (trc!("kind of discovery", "Zones"), content.name(id).to_owned()),
        Discovery::Ground { id } => (trc!("kind of discovery", "Hunting grounds"), content.name(id).to_owned()),
        Discovery::Boss { id } => (trc!("kind of discovery", "Bosses"), content.name(id).to_owned()),
        Discovery::Ability { id } => (trc!("kind of discovery", "Abilities"), content.name(id).to_owned()),
        Discovery::NamedItem { id } => (trc!("kind of discovery", "Named items"), content.name(id).to_owned()),
        Discovery::Relic { id } => (trc!("kind of discovery", "Relics"), content.name(id).to_owned()),
        Discovery::RelicTier { id, tier } => {
            (trc!("kind of discovery", "Relics"), tr!("{relic} at tier {tier}", relic = content.name(id), tier))
        }
        Discovery::Peril { id } => (trc!("kind of discovery", "Perils"), content.name(id).to_owned()),
        Discovery::Challenge { id } => (trc!("kind of discovery", "Challenges"), content.name(id).to_owned()),
        Discovery::Panel { id } => (trc!("kind of discovery", "Panels"), panel_name(id)),
        Discovery::Stratum { id } => (trc!("kind of discovery", "Strata"), content.name(id).to_owned()),
        Discovery::Guardian { id } => (trc!("kind of discovery", "Guardians"), content.name(id).to_owned()),
        Discovery::Boon { id } => (trc!("kind of discovery", "Boons"), content.name(id).to_owned()),
        Discovery::Vow { id } => (trc!("kind of discovery", "Vows"), content.name(id).to_owned()),
        Discovery::Art { id } => (trc!("kind of discovery", "Arts"), owner(Owner::Art(id), content)),
        Discovery::Step { id } => (trc!("kind of discovery", "Steps for plans"), step_kind(id)),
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
        Milestone::StepBegan(number, began) => tr!("Step {number}: {step}", number, step = step(began, content)),
        Milestone::StepEnded(how) => ending(*how),
        Milestone::Remedy(Remedy::Wear(loadout)) => tr!("Stuck, and so had to wear “{loadout}”", loadout),
        Milestone::Remedy(Remedy::Farm) => tr!("Stuck, and so had to farm for a level"),
        Milestone::Remedy(Remedy::NextStep) => tr!("Stuck, and so had to go on to the next step"),
        Milestone::Remedy(Remedy::GoTo(index)) => tr!("Stuck, and so had to go to step {number}", number = index + 1),
        Milestone::PlanRanOut => tr!("The plan ran out, and the hero pushed on"),
        Milestone::Prestige { rank, echoes } => {
            trn!(*echoes, "Prestige {rank}, for {count} echo", "Prestige {rank}, for {count} echoes", rank)
        }
        Milestone::FirstWin(boss) => tr!("Beat {mob} for the first time", mob = content.name(*boss)),
        Milestone::Reached(id) => tr!("Reached {zone}", zone = content.name(*id)),
        Milestone::Relic(id) => tr!("Earned the relic {relic}", relic = content.name(*id)),
        Milestone::RelicRaised(id, tier) => {
            tr!("The Deep raised {relic} to tier {tier}", relic = content.name(*id), tier)
        }
        Milestone::Descent { floor, is_record: true } => {
            tr!("A descent ended on floor {floor}, deeper than ever", floor)
        }
        Milestone::Descent { floor, is_record: false } => tr!("A descent ended on floor {floor}", floor),
        Milestone::Generation(generation) => tr!("Generation {generation} began", generation),
        Milestone::Challenge(id) => tr!("Completed the challenge {challenge}", challenge = content.name(*id)),
        Milestone::Bought(wishes) => {
            tr!("Bought {wishes}", wishes = listed(wishes.iter().map(|&one| wish(one, content))))
        }
        Milestone::WallLeft(wall) => tr!(
            "Had been held up for {duration} by {obstacle}",
            duration = duration(at_ms.saturating_sub(wall.since_ms)),
            obstacle = obstacle(wall.obstacle, content)
        ),
    }
}
