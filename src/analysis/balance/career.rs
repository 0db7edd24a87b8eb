//! One whole game under a policy, and what the report wants to know about it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::analysis::Policy;
use crate::content::Content;
use crate::sim::progression::Spot;
use crate::sim::{DAY_MS, GameState, HOUR_MS, Profile, Sim};

const LONGEST_CAREER_MS: u64 = 30 * DAY_MS;

#[derive(Default)]
pub struct Career {
    /// The hero on first reaching the level advised for each subzone's boss, at the zone's rank.
    pub heroes: HashMap<Spot, Profile>,
    /// Tries that each zone boss took to beat for the first time.
    pub attempts: HashMap<Spot, u64>,
    /// When in the first hour a panel, subzone, ability, hunting ground or rank first opened.
    pub novelties_ms: Vec<u64>,
    /// The level that the first run ended at, and when it was reached again.
    first_run_level: u32,
    pub regained_ms: Option<u64>,
    pub hourly_levels: Vec<u32>,
    pub leanest_day_xp: Option<u64>,
    pub end: Profile,
}

impl Career {
    /// Plays until the campaign is cleared, or without `to_the_end` until there are no more heroes to take.
    pub fn play(content: &Arc<Content>, policy: Policy, seed: u64, to_the_end: bool) -> Self {
        let mut sim = Sim::new(content.clone(), GameState::with_default_hero(content, seed));
        let spots: Vec<Spot> =
            Spot::all(content).filter(|spot| content.zones[spot.zone].cycle_growth.is_none()).collect();
        let (mut career, mut opened, mut xp_yesterday) = (Self::default(), BTreeSet::new(), 0);
        let is_over = |career: &Self, sim: &Sim| {
            career.heroes.len() == spots.len() && (!to_the_end || sim.profile().records.campaign_cleared_ms.is_some())
        };
        while sim.now_ms() < LONGEST_CAREER_MS && !is_over(&career, &sim) {
            // Levels come quickly at first, and a hero must be caught before the next one.
            let step_ms = if sim.now_ms() < 8 * HOUR_MS { 5_000 } else { 60_000 };
            policy.play(&mut sim, step_ms);
            let (profile, now_ms) = (sim.profile(), sim.now_ms());
            career.note_walls(&spots, profile, content);
            career.note_level(profile, now_ms);
            if now_ms <= HOUR_MS
                && open_things(&sim).into_iter().filter(|thing| opened.insert(thing.clone())).count() > 0
            {
                career.novelties_ms.push(now_ms);
            }
            if now_ms.is_multiple_of(DAY_MS) {
                let earned = profile.records.xp - std::mem::replace(&mut xp_yesterday, profile.records.xp);
                career.leanest_day_xp = Some(career.leanest_day_xp.map_or(earned, |leanest| leanest.min(earned)));
            }
        }
        Self { end: sim.profile().clone(), ..career }
    }

    fn note_walls(&mut self, spots: &[Spot], profile: &Profile, content: &Content) {
        for &spot in spots.iter().filter(|spot| content.zones[spot.zone].rank <= profile.legacy.rank) {
            if profile.hero.level >= content.zones[spot.zone].level_after(spot.depth) {
                self.heroes.entry(spot).or_insert_with(|| profile.clone());
            }
            let boss = spot.subzone(content).boss;
            if spot.is_last_of_zone(content) && profile.records.slain_count(boss) > 0 {
                self.attempts
                    .entry(spot)
                    .or_insert_with(|| profile.records.lost_to.get(&boss).map_or(1, |losses| losses + 1));
            }
        }
    }

    fn note_level(&mut self, profile: &Profile, now_ms: u64) {
        if profile.legacy.rank == 0 {
            self.first_run_level = profile.hero.level;
        } else if profile.hero.level >= self.first_run_level {
            self.regained_ms.get_or_insert(now_ms);
        }
        if now_ms.is_multiple_of(HOUR_MS) {
            self.hourly_levels.push(profile.hero.level);
        }
    }
}

fn open_things(sim: &Sim) -> Vec<String> {
    let (profile, content) = (sim.profile(), sim.content());
    let panels = profile.records.revealed.iter().map(|panel| format!("{panel:?}"));
    let subzones = Spot::all(content).filter(|&spot| profile.is_open(spot, content)).map(|spot| format!("{spot:?}"));
    let abilities = profile
        .usable_abilities(sim.sheet().style, content)
        .into_iter()
        .map(|slot| format!("ability {}", slot.ability));
    let grounds = content
        .grounds
        .ids()
        .filter(|&ground| profile.is_ground_open(ground, content))
        .map(|ground| format!("ground {ground}"));
    panels.chain(subzones).chain(abilities).chain(grounds).chain([format!("rank {}", profile.legacy.rank)]).collect()
}
