//! One zone's encounters, measured in seconds, with how sure each figure is and what would mend a boss.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use super::Plan;
use super::career::Career;
use super::encounters::{Case, Row};
use crate::content::defs::Zone;
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::campaign::CampaignPlace;

/// Games are played two at a time, for as long as they come to no more fights than this. It is a count and not a
/// time, so that one seed always gives one report.
const FIGHTS_TO_SPEND: u64 = 160_000;
const GAMES_AT_ONCE: u32 = 2;
/// A suggestion is searched for from no potency at all to this many times the present one.
const WIDEST_FACTOR: f64 = 4.0;
const HALVINGS: u32 = 8;
const FIGHTS_FOR_A_GUESS: u32 = 400;

/// A row, with what only the report on one zone works out.
#[derive(Serialize)]
pub struct ZoneRow {
    #[serde(flatten)]
    pub row: Row,
    /// For a boss whose win rate is out of band: what would put that in the middle of it. `None` if nothing would.
    pub suggested_potency: Option<f64>,
}

/// All of one zone's encounters.
#[derive(Serialize)]
pub struct ZoneReport {
    /// How many `casual` games gave heroes to the bosses that need real ones.
    pub games: usize,
    pub rows: Vec<ZoneRow>,
}

fn careers_through(zone: Id<Zone>, content: &Arc<Content>, plan: &Plan) -> Vec<Career> {
    let places: Vec<CampaignPlace> = CampaignPlace::all(content).filter(|place| place.zone == zone).collect();
    let mut careers: Vec<Career> = Vec::new();
    loop {
        let played = careers.len() as u32;
        let spent: u64 = careers.iter().map(|career| career.fights).sum();
        let would_spend = spent + spent * u64::from(GAMES_AT_ONCE) / u64::from(played.max(1));
        if played >= plan.heroes || would_spend > FIGHTS_TO_SPEND {
            return careers;
        }
        let games = played..plan.heroes.min(played + GAMES_AT_ONCE);
        careers.par_extend(games.into_par_iter().map(|index| Career::play_for(&places, content, plan.seed_of(index))));
    }
}

fn suggest_potency(case: Case, row: &Row, content: &Content, plan: &Plan, careers: &[Career]) -> Option<f64> {
    let boss = Id::new(row.mob.filter(|_| row.fights > 0 && !row.wins_in_band())?);
    let wanted = row.target_win_rate[0].midpoint(row.target_win_rate[1]);
    let plan = Plan { fights: plan.fights.min(FIGHTS_FOR_A_GUESS), ..*plan };
    let is_won_often_enough = |potency: f64| {
        let mut altered = content.clone();
        altered.mobs.get_mut(boss).expect("the row is about this mob").potency = Dec::from_f64(potency);
        case.measure(&Arc::new(altered), &plan, careers).win_rate >= wanted
    };
    let (mut low, mut high) = (0.0, content.mobs[boss].potency.to_f64().max(1.0) * WIDEST_FACTOR);
    if !is_won_often_enough(low) || is_won_often_enough(high) {
        return None;
    }
    for _ in 0..HALVINGS {
        let middle = low.midpoint(high);
        if is_won_often_enough(middle) { low = middle } else { high = middle }
    }
    Some((low.midpoint(high) * 100.0).round() / 100.0)
}

impl ZoneReport {
    /// The rows are those of the whole report, from fewer games where a zone is far along the road.
    pub fn new(zone: Id<Zone>, content: &Arc<Content>, plan: &Plan) -> Self {
        let careers = careers_through(zone, content, plan);
        let measure = |case: Case| {
            let row = case.measure(content, plan, &careers);
            ZoneRow { suggested_potency: suggest_potency(case, &row, content, plan, &careers), row }
        };
        Self {
            games: careers.len(),
            rows: Case::all_in(zone, content, &careers).into_par_iter().map(measure).collect(),
        }
    }

    /// Whether every row meets its target.
    pub fn is_in_band(&self) -> bool {
        self.rows.iter().all(|row| row.row.in_band)
    }
}
