//! Whether builds matter: what the best of them do against each boss and under perils.

mod candidate;
mod ladder;
mod stakes;
mod targets;
mod walls;

use std::collections::BTreeSet;
use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use self::ladder::Ladder;
use self::stakes::Stakes;
use self::walls::Wall;
use super::{Measure, Plan};
use crate::analysis::Policy;
use crate::content::Content;
use crate::sim::campaign::CampaignPlace;
use crate::sim::{DAY_MS, GameState, HOUR_MS, Sim};

/// Under each of `casual` and `active`.
const GAMES: u32 = 3;

/// All that `balance --builds` measures.
#[derive(Serialize)]
pub struct BuildsReport {
    /// For the zone bosses of the campaign.
    pub builds: Vec<Wall>,
    /// For the bosses of an endless zone, which count only towards each relic having a use.
    pub later_builds: Vec<Wall>,
    pub stakes: Vec<Stakes>,
    pub targets: Vec<Measure>,
}

/// The campaign's zone bosses and then the endless zones' bosses, each with the rank of the heroes who meet it.
fn bosses(content: &Content) -> Vec<(CampaignPlace, u32)> {
    let last_slot = content.rules().relics.slots.iter().copied().max().unwrap_or(0);
    let with_rank = |place: CampaignPlace| match &content.zones[place.zone] {
        zone if zone.cycle_growth.is_some() => Some((place, zone.rank.max(last_slot))),
        zone => place.is_last_of_zone(content).then_some((place, zone.rank)),
    };
    CampaignPlace::all(content).filter_map(with_rank).collect()
}

fn gates(content: &Content) -> BTreeSet<u32> {
    content.zones.values().map(|zone| zone.rank).filter(|&rank| rank > 0).collect()
}

fn time_to_clear(content: &Arc<Content>, policy: Policy, seed: u64) -> Option<u64> {
    let mut sim = Sim::new(content.clone(), GameState::with_default_hero(content, seed));
    while sim.now_ms() < 30 * DAY_MS && sim.profile().records.campaign_cleared_ms.is_none() {
        policy.play(&mut sim, HOUR_MS);
    }
    sim.profile().records.campaign_cleared_ms
}

/// One piece of the work that needs the ladders.
enum Task {
    Boss(CampaignPlace, u32),
    Gate(u32),
    Campaign(Policy, u64),
}

enum Outcome {
    Wall(Option<Wall>),
    Stakes(Option<Stakes>),
    Cleared(Policy, Option<u64>),
}

impl BuildsReport {
    /// How often [`Self::new`] reports progress.
    pub fn steps(content: &Content) -> u32 {
        3 * GAMES + (bosses(content).len() + gates(content).len()) as u32
    }

    /// Plays the games and the searches, and calls `on_step` as each ends.
    pub fn new(content: &Arc<Content>, plan: &Plan, on_step: impl Fn() + Sync) -> Self {
        let (bosses, gates) = (bosses(content), gates(content));
        let ranks: BTreeSet<u32> =
            bosses.iter().map(|&(_, rank)| rank).chain(gates.iter().map(|gate| gate - 1)).collect();
        let play = |game| {
            Ladder::play(content, plan.seed_of(game), ranks.last().copied().unwrap_or(0), |rank| ranks.contains(&rank))
        };
        let ladders: Vec<Ladder> = (0..GAMES).into_par_iter().map(play).inspect(|_| on_step()).collect();

        // The longest first, and each taken by whichever core is free.
        let tasks = (bosses.iter().rev().map(|&(place, rank)| Task::Boss(place, rank)))
            .chain(
                [Policy::Active, Policy::Casual]
                    .into_iter()
                    .flat_map(|policy| (0..GAMES).map(move |game| Task::Campaign(policy, plan.seed_of(game)))),
            )
            .chain(gates.iter().map(|&gate| Task::Gate(gate)));
        let carry_out = |task| match task {
            Task::Boss(place, rank) => Outcome::Wall(walls::search(content, place, rank, &ladders)),
            Task::Gate(gate) => {
                Outcome::Stakes(ladders[0].last_of(gate - 1).map(|hero| stakes::measure(content, hero)))
            }
            Task::Campaign(policy, seed) => Outcome::Cleared(policy, time_to_clear(content, policy, seed)),
        };
        let mut outcomes: Vec<(usize, Outcome)> = tasks
            .enumerate()
            .par_bridge()
            .map(|(index, task)| (index, carry_out(task)))
            .inspect(|_| on_step())
            .collect();
        outcomes.sort_by_key(|(index, _)| *index);

        let (mut walls, mut stakes, mut casual, mut active) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (_, outcome) in outcomes {
            match outcome {
                Outcome::Wall(wall) => walls.extend(wall),
                Outcome::Stakes(at_gate) => stakes.extend(at_gate),
                Outcome::Cleared(Policy::Active, ms) => active.push(ms),
                Outcome::Cleared(_, ms) => casual.push(ms),
            }
        }
        let is_endless = |wall: &Wall| content.zones[content.campaign()[wall.zone as usize - 1]].cycle_growth.is_some();
        let (later_builds, builds) = walls.into_iter().rev().partition(is_endless);
        let mut report = Self { builds, later_builds, stakes, targets: Vec::new() };
        report.targets = targets::measures(&report, [&casual, &active], content);
        report
    }

    pub const HEADINGS: [&str; 8] = ["Boss", "Default", "Best", "Lower by", "Answers", "Class", "Weapon", "Relics"];

    /// A row for each boss, under [`Self::HEADINGS`].
    pub fn rows<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = [String; 8]> {
        self.builds.iter().chain(&self.later_builds).filter_map(|wall| {
            let best = wall.best.first()?;
            Some([
                format!("{} {}", wall.zone, content.name(wall.mob)),
                wall.default_level.to_string(),
                best.level.to_string(),
                format!("{:.0}%", targets::share_lower(wall) * 100.0),
                wall.answers().to_string(),
                best.class.to_string(),
                best.weapon.to_string(),
                best.relics.iter().map(|relic| relic.as_str()).collect::<Vec<_>>().join(", "),
            ])
        })
    }
}
