//! What was found, against the targets for builds.

use super::BuildsReport;
use super::walls::Wall;
use crate::analysis::balance::Measure;
use crate::analysis::balance::pacing::median;
use crate::content::Content;

const NO_LIMIT: f64 = f64::INFINITY;
/// The first zone in which a hero has a relic slot.
const FIRST_WITH_ANSWERS: u32 = 3;

/// How much lower the best build's level is than the default's, as a share.
pub fn share_lower(wall: &Wall) -> f64 {
    1.0 - f64::from(wall.best_level()) / f64::from(wall.default_level)
}

/// `cleared` has the times of the `casual` games and of the `active` ones.
pub fn measures(report: &BuildsReport, cleared: [&[Option<u64>]; 2], content: &Content) -> Vec<Measure> {
    let walls = &report.builds;
    let lower = walls.iter().filter(|wall| share_lower(wall) >= 0.1 - 1e-9).count();
    let fewest_answers =
        walls.iter().filter(|wall| wall.zone >= FIRST_WITH_ANSWERS).map(Wall::answers).min().unwrap_or(0);

    let firsts =
        |relic| walls.iter().filter(|wall| wall.best.first().is_some_and(|best| best.relics.contains(&relic))).count();
    let commonest = content.relics.ids().max_by_key(|&relic| firsts(relic)).unwrap_or_default();

    let is_near = |wall: &Wall, relic| {
        wall.best.iter().any(|found| found.relics.contains(&relic) && found.is_near(wall.best_level()))
    };
    let has_a_use = |relic| walls.iter().chain(&report.later_builds).any(|wall| is_near(wall, relic));
    let unused: Vec<_> =
        content.relics.ids().filter(|&relic| !has_a_use(relic)).map(|relic| format!(" {relic}")).collect();

    let mut measures = vec![
        Measure::new(
            "Bosses that the best build beats 10% sooner",
            lower as f64,
            [(walls.len() as f64 * 0.8).ceil(), NO_LIMIT],
        ),
        Measure::new("Fewest answers to a boss, from zone 3 on", fewest_answers as f64, [3.0, NO_LIMIT]),
        Measure::new(
            format!("Most bosses with one relic in the best build ({commonest})"),
            firsts(commonest) as f64,
            [0.0, 4.0],
        ),
        Measure::new(format!("Relics near the best for no boss{}", unused.concat()), unused.len() as f64, [0.0, 0.0]),
    ];
    for stakes in &report.stakes {
        let name = |what: &str| format!("Gate {}: {what}", stakes.gate);
        measures.push(Measure::new(
            name("percent of fights lost at the most XP"),
            stakes.best.share_lost * 100.0,
            [2.0, 15.0],
        ));
        measures.push(Measure::new(
            name("XP of a build for perils, times the default's"),
            stakes.best.xp_an_hour / stakes.default.xp_an_hour,
            [1.5, NO_LIMIT],
        ));
    }
    let [casual, active] = cleared.map(|times| median(times, |ms| ms.map(|ms| ms as f64)));
    measures.push(Measure::new("Campaign cleared under active, times as fast", casual / active, [2.0, NO_LIMIT]));
    measures
}
