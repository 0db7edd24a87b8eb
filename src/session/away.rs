//! The summary of time away. It comes from the saved state alone, so it cannot disagree with the hero.

use std::cmp::Reverse;

use crate::content::Id;
use crate::content::defs::{Achievement, Challenge, Mob};
use crate::save::Departure;
use crate::sim::Sim;
use crate::sim::loot::OwnedItem;
use crate::sim::records::Records;
use crate::sim::story::{Chronicle, Discovery, Milestone};

const FINDS_SHOWN: usize = 4;

/// What came of one stretch of time away.
#[derive(Clone, Debug)]
pub struct AwaySummary {
    pub departure: Departure,
    pub played_ms: u64,
    /// As the time away ended.
    pub level: u32,
    pub levels: u64,
    pub prestiges: u32,
    pub kills: u64,
    pub bosses: u64,
    pub dungeons: u64,
    pub dungeons_displaced: u64,
    pub descents: u64,
    pub deepest_floor: u32,
    pub challenges: Vec<Id<Challenge>>,

    pub perils_lifted: u64,
    pub items: u64,
    pub achievements: Vec<Id<Achievement>>,
    pub discoveries: Vec<Discovery>,
    pub echoes: u64,
    /// The chronicle of that time, after the start of the step that was under way.
    pub story: Vec<(u64, Milestone)>,
    /// If the chronicle no longer goes back to the departure, the time that it starts after.
    pub forgotten_ms: Option<u64>,
    pub deaths: u64,
    /// The enemy behind the most deaths, and how many.
    pub nemesis: Option<(Id<Mob>, u64)>,
    pub best_finds: Vec<OwnedItem>,
}

/// Notes how things stand as time away begins.
pub fn departure(sim: &Sim) -> Departure {
    let profile = sim.profile();
    Departure {
        game_ms: sim.now_ms(),
        level: profile.hero.level,
        rank: profile.legacy.rank,
        next_uid: profile.inventory.next_uid,
        records: profile.records.clone(),
        achievements: profile.achievements.clone(),
        challenges: Some(profile.challenges.completed.clone()),

        forfeited_ms: 0,
    }
}

fn story_since(left_ms: u64, chronicle: &Chronicle) -> Vec<(u64, Milestone)> {
    let is_of_a_step =
        |(_, milestone): &&(u64, Milestone)| matches!(milestone, Milestone::StepBegan(..) | Milestone::StepEnded(_));
    let last_before = chronicle.entries.iter().filter(|(at_ms, _)| *at_ms <= left_ms).rfind(is_of_a_step);
    let under_way = last_before.filter(|(_, milestone)| matches!(milestone, Milestone::StepBegan(..)));
    under_way.into_iter().chain(chronicle.since(left_ms)).cloned().collect()
}

impl AwaySummary {
    /// What has changed in `sim` since `departure`.
    pub(super) fn since(departure: Departure, sim: &Sim) -> Self {
        let (profile, before) = (sim.profile(), &departure.records);
        let gained = |count: fn(&Records) -> u64| count(profile.records).saturating_sub(count(before));
        let losses = profile
            .records
            .lost_to
            .iter()
            .map(|(mob, count)| (*mob, count.saturating_sub(before.lost_to.get(mob).copied().unwrap_or(0))));
        let mut best_finds: Vec<OwnedItem> =
            profile.inventory.items().filter(|item| item.uid >= departure.next_uid).cloned().collect();
        best_finds.sort_by_key(|item| Reverse((sim.content().rarities[item.rarity].tier, item.worth)));
        let mut kinds = std::collections::BTreeSet::new();
        best_finds.retain(|item| kinds.insert(item.base));
        best_finds.truncate(FINDS_SHOWN);
        Self {
            played_ms: sim.now_ms().saturating_sub(departure.game_ms),
            level: profile.hero.level,
            levels: gained(|records| records.levels_gained),
            prestiges: profile.legacy.rank.saturating_sub(departure.rank),
            kills: gained(|records| records.kills),
            bosses: gained(|records| records.bosses),
            dungeons: gained(|records| records.dungeons_cleared),
            dungeons_displaced: gained(|records| records.dungeons_displaced),
            descents: gained(|records| records.descents),
            deepest_floor: profile.records.deepest_floor,
            challenges: departure
                .challenges
                .iter()
                .flat_map(|then| profile.challenges.completed.difference(then))
                .copied()
                .collect(),

            perils_lifted: gained(|records| records.perils_lifted),
            items: gained(|records| records.items_found),
            achievements: profile
                .achievements
                .0
                .keys()
                .filter(|id| !departure.achievements.0.contains_key(id))
                .copied()
                .collect(),
            discoveries: profile
                .discoveries
                .0
                .iter()
                .filter(|&(_, &at_ms)| at_ms > departure.game_ms)
                .map(|(&one, _)| one)
                .collect(),
            echoes: gained(|records| records.echoes),
            story: story_since(departure.game_ms, profile.chronicle),
            forgotten_ms: profile.chronicle.forgotten_ms.filter(|&at_ms| at_ms > departure.game_ms),
            deaths: gained(|records| records.deaths),
            nemesis: losses.filter(|(_, count)| *count > 0).max_by_key(|(_, count)| *count),
            best_finds,
            departure,
        }
    }
}
