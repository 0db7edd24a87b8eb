//! The balance report: encounters and pacing as the real systems play them, against their targets.

mod builds;
mod career;
mod encounters;
mod html;
mod pacing;
mod party;
mod sixty_days;
mod zone;

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

pub use builds::BuildsReport;
pub use encounters::Row;
pub use pacing::Measure;
pub use zone::{ZoneReport, ZoneRow};

use super::Policy;
use crate::content::Content;
use career::Career;

/// What to measure, and on how large a sample.
#[derive(Clone, Copy)]
pub struct Plan {
    pub fights: u32,
    /// How many `casual` games supply the heroes for the rows that need real ones.
    pub heroes: u32,
    pub seed: u64,
    pub pacing: bool,
    pub builds: bool,
}

/// All that was measured.
#[derive(Serialize)]
pub struct Report {
    pub rows: Vec<Row>,
    /// Advisory: these never fail the report.
    pub later_subzone_bosses: Vec<Row>,
    /// Likewise. Those of an endless zone's first cycle.
    pub endless_bosses: Vec<Row>,
    pub pacing: Vec<Measure>,
    #[serde(flatten)]
    pub builds: Option<BuildsReport>,
    /// For the first few `casual` games, the level at each hour.
    #[serde(skip)]
    curves: Vec<Vec<u32>>,
}

/// Games for the pacing rows, which are medians.
const PACING_SEEDS: u32 = 20;

impl Plan {
    fn casual_games(&self) -> u32 {
        self.heroes.max(if self.pacing { PACING_SEEDS } else { 1 })
    }

    /// How often [`Report::new`] reports progress.
    pub fn steps(&self, content: &Content) -> u32 {
        let pacing = if self.pacing { 5 * PACING_SEEDS } else { 0 };
        self.casual_games() + pacing + if self.builds { BuildsReport::steps(content) } else { 0 }
    }

    /// Plans with different seeds share no game.
    fn seed_of(&self, index: u32) -> u64 {
        xxhash_rust::xxh64::xxh64(&index.to_le_bytes(), self.seed)
    }
}

impl Report {
    /// Plays what `plan` asks for, and calls `on_game` as each game or search ends.
    pub fn new(content: &Arc<Content>, plan: &Plan, on_game: impl Fn() + Sync) -> Self {
        let careers = |policy: Policy, count: u32| -> Vec<Career> {
            (0..count)
                .into_par_iter()
                .map(|index| Career::play(content, policy, plan.seed_of(index), plan.pacing))
                .inspect(|_| on_game())
                .collect()
        };
        let casual = careers(Policy::Casual, plan.casual_games());
        let [rows, later_subzone_bosses, endless_bosses] = encounters::rows(content, plan, &casual);
        let pacing = if plan.pacing {
            let [active, idle, visitor, careful] = [Policy::Active, Policy::Idle, Policy::Visitor, Policy::Careful]
                .map(|policy| careers(policy, PACING_SEEDS));
            let mut measures = pacing::measures(content, &casual, &active, &idle);
            measures.extend(pacing::of_visitors(&visitor, &careful));
            let long_games: Vec<_> = visitor.into_iter().filter_map(|career| career.sixty_days).collect();
            measures.extend(sixty_days::measures(content, &long_games, &on_game));
            measures
        } else {
            Vec::new()
        };
        Self {
            rows,
            later_subzone_bosses,
            endless_bosses,
            pacing,
            builds: plan.builds.then(|| BuildsReport::new(content, plan, &on_game)),
            curves: casual.into_iter().take(5).map(|career| career.hourly_levels).collect(),
        }
    }

    /// Whether every required figure meets its target.
    pub fn is_in_band(&self) -> bool {
        let mut measures = self.pacing.iter().chain(self.builds.iter().flat_map(|builds| &builds.targets));
        self.rows.iter().all(|row| row.in_band) && measures.all(|measure| measure.in_band)
    }
}
