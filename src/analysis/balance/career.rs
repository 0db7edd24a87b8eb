//! One whole game under a policy, and what the report wants to know about it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::sixty_days::SixtyDays;
use crate::analysis::Policy;
use crate::content::Content;
use crate::sim::campaign::CampaignPlace;
use crate::sim::{DAY_MS, GameState, HOUR_MS, MINUTE_MS, Profile, ProfileView, Sim};

const LONGEST_CAREER_MS: u64 = 30 * DAY_MS;

/// What was noted as the game was played.
#[derive(Default)]
pub struct Career {
    /// The hero on first reaching the level advised for each subzone's boss, at the zone's rank. In an endless zone, whose
    /// gear outgrows any level, on first coming to the subzone.
    pub heroes: HashMap<CampaignPlace, Profile>,
    /// Tries that each zone boss took to beat for the first time.
    pub attempts: HashMap<CampaignPlace, u64>,
    /// When in the first hour a panel, subzone, ability, hunting ground or rank first opened.
    pub novelties_ms: Vec<u64>,
    /// The level that the first run ended at, and when it was reached again.
    first_run_level: u32,
    pub regained_ms: Option<u64>,
    pub hourly_levels: Vec<u32>,
    pub leanest_day_xp: Option<u64>,
    /// From rank 5: the time that each run took to reach the last zone of the run before, as a share of the time that
    /// the run which first reached it took.
    pub returns: Vec<f64>,
    road: Road,
    pub end: Profile,
    /// How many it took to get there.
    pub fights: u64,
    /// For a visitor, whose game goes on after `end`.
    pub sixty_days: Option<SixtyDays>,
}

/// How far the runs have got. Zones are numbered as on the road.
#[derive(Default)]
struct Road {
    rank: u32,
    furthest: u32,
    /// That of the run before, until this one reaches it.
    to_regain: Option<u32>,
    /// By zone, from the start of the run that first reached it.
    first_took_ms: HashMap<u32, u64>,
}

impl Career {
    /// Plays until the campaign is cleared, or without `to_the_end` until there are no more heroes to take.
    pub fn play(content: &Arc<Content>, policy: Policy, seed: u64, to_the_end: bool) -> Self {
        let places: Vec<CampaignPlace> = CampaignPlace::all(content).collect();
        Self::play_until(&places, content, policy, seed, to_the_end)
    }

    /// Plays as `casual` until there is a hero for each of `places`.
    pub fn play_for(places: &[CampaignPlace], content: &Arc<Content>, seed: u64) -> Self {
        Self::play_until(places, content, Policy::Casual, seed, false)
    }

    fn play_until(
        places: &[CampaignPlace],
        content: &Arc<Content>,
        policy: Policy,
        seed: u64,
        to_the_end: bool,
    ) -> Self {
        let mut sim = Sim::new(content.clone(), GameState::with_default_hero(content, seed));
        let (mut career, mut opened, mut xp_yesterday) = (Self::default(), BTreeSet::new(), 0);
        let is_over = |career: &Self, sim: &Sim| {
            let has_heroes = career.heroes.len() == places.len() || policy != Policy::Casual;
            has_heroes && (!to_the_end || sim.profile().records.campaign_cleared_ms.is_some())
        };
        while sim.now_ms() < LONGEST_CAREER_MS && !is_over(&career, &sim) {
            // Levels come quickly at first, and a hero must be caught before the next one.
            let is_young = sim.now_ms() < 8 * HOUR_MS || career.road.to_regain.is_some();
            let step_ms = if is_young { 5_000 } else { MINUTE_MS - sim.now_ms() % MINUTE_MS };
            policy.play(&mut sim, step_ms);
            let (profile, now_ms) = (sim.profile(), sim.now_ms());
            career.note_walls(places, profile, content);
            career.note_level(profile, now_ms);
            career.note_road(profile, content, now_ms);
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
        let end = sim.profile().to_profile();
        Self {
            end,
            fights: sim.fights_begun(),
            sixty_days: (policy == Policy::Visitor).then(|| SixtyDays::play_on(&mut sim)),
            ..career
        }
    }

    fn note_walls(&mut self, places: &[CampaignPlace], profile: ProfileView, content: &Content) {
        for &place in places.iter().filter(|place| content.zones[place.zone].rank <= profile.legacy.rank) {
            let zone = &content.zones[place.zone];
            let is_ready = match zone.cycle_growth {
                Some(_) => profile.is_open(place, content),
                None => profile.hero.level >= zone.level_after(place.depth),
            };
            if is_ready {
                self.heroes.entry(place).or_insert_with(|| profile.to_profile());
            }
            let boss = place.subzone(content).boss;
            if place.is_last_of_zone(content) && profile.records.slain_count(boss) > 0 {
                self.attempts
                    .entry(place)
                    .or_insert_with(|| profile.records.lost_to.get(&boss).map_or(1, |losses| losses + 1));
            }
        }
    }

    fn note_road(&mut self, profile: ProfileView, content: &Content, now_ms: u64) {
        let (road, run_ms) = (&mut self.road, now_ms - profile.run.started_ms);
        if std::mem::replace(&mut road.rank, profile.legacy.rank) != profile.legacy.rank {
            road.to_regain = Some(road.furthest).filter(|_| profile.legacy.rank >= 5);
        }
        road.furthest = profile.furthest_place(content).numbers(content).zone;
        if let Some(zone) = road.to_regain.take_if(|zone| *zone <= road.furthest) {
            self.returns.push(run_ms as f64 / road.first_took_ms[&zone].max(1) as f64);
        }
        road.first_took_ms.entry(road.furthest).or_insert(run_ms);
    }

    fn note_level(&mut self, profile: ProfileView, now_ms: u64) {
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
    let subzones =
        CampaignPlace::all(content).filter(|&place| profile.is_open(place, content)).map(|place| format!("{place:?}"));
    let abilities = profile
        .learner()
        .usable_abilities(sim.sheet().build.style, content)
        .into_iter()
        .map(|slot| format!("ability {}", slot.ability));
    let grounds = content
        .grounds
        .ids()
        .filter(|&ground| profile.is_ground_open(ground, content))
        .map(|ground| format!("ground {ground}"));
    panels.chain(subzones).chain(abilities).chain(grounds).chain([format!("rank {}", profile.legacy.rank)]).collect()
}
