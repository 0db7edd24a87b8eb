//! `balance`: win rates, fight lengths and pacing against their targets.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::destination::{Destination, Kind};
use super::inspect::find_zone;
use super::{Options, output};
use crate::analysis::balance::{BuildsReport, Measure, Plan, Report, Row, ZoneReport, ZoneRow};

const OUT_OF_BAND: u8 = 3;

const GAMES: u32 = 24;
/// At most. A zone far along the road gets fewer.
const GAMES_FOR_A_ZONE: u32 = 200;

/// How much to measure, and where to write the page.
#[derive(clap::Args)]
pub struct Arguments {
    /// Fights for each row
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    fights: u32,
    /// Casual games to play for the rows that need real heroes [default: 24; with --zone, as many as are quick]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    heroes: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Only this zone, by number, name or id: in seconds, with error bars and a suggestion for each boss
    #[arg(long, value_name = "ZONE", conflicts_with_all = ["pacing", "builds", "html"])]
    zone: Option<String>,
    /// Also measure pacing, which takes minutes
    #[arg(long)]
    pacing: bool,
    /// Also search for the best builds against each boss and under perils, which takes minutes
    #[arg(long)]
    builds: bool,
    /// Also write the report as a page, with curves
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

fn status(is_in_band: bool) -> ExitCode {
    if is_in_band { ExitCode::SUCCESS } else { ExitCode::from(OUT_OF_BAND) }
}

/// What to do about a row that is out of band.
fn advice(ZoneRow { row, suggested_potency }: &ZoneRow) -> Option<String> {
    let subject = row.mob.unwrap_or(row.encounter);
    let more_or_less = |is_more: bool| if is_more { "raise" } else { "lower" };
    Some(match suggested_potency {
        _ if row.in_band => return None,
        _ if row.fights == 0 => {
            format!("{subject}: no hero reached level {} at this zone's rank in 30 days.", row.level)
        }
        Some(potency) => format!("{subject}: try `potency: {potency}`."),
        None if row.wins_in_band() => {
            format!(
                "{subject}: {} its `hp`, and change its `damage` the other way.",
                more_or_less(row.mean_seconds < row.target_seconds[0])
            )
        }
        None => format!("{subject}: {} its `damage` or `hp`.", more_or_less(row.win_rate > row.target_win_rate[1])),
    })
}

fn zone_in_words(report: &ZoneReport) -> String {
    let cells = |ZoneRow { row, .. }: &ZoneRow| {
        let mut cells = row.cells();
        cells[3] += &format!(" ± {:.1}", row.win_rate_error * 100.0);
        cells
    };
    let table = output::table(Row::HEADINGS, report.rows.iter().map(cells));
    let method = format!(
        "Each ± is a 95% interval, and a row is in band within 5 points and 1 s of its target.\nThe later bosses were fought by the heroes of {} games.",
        report.games
    );
    [table, method].into_iter().chain(report.rows.iter().filter_map(advice)).collect::<Vec<_>>().join("\n")
}

/// Prints the report, and exits with 3 if it is out of band.
pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let &Arguments { fights, heroes, seed, pacing, builds, .. } = arguments;
    let heroes = heroes.unwrap_or(if arguments.zone.is_some() { GAMES_FOR_A_ZONE } else { GAMES });
    let plan = Plan { fights, heroes, seed, pacing, builds };
    let page = arguments.html.as_deref().map(|path| Destination::new(path, Kind::Report)).transpose()?;
    let content = options.content()?;
    if let Some(zone) = &arguments.zone {
        let report = ZoneReport::new(find_zone(&content, zone)?, &content, &plan);
        options.print(&report, || zone_in_words(&report))?;
        return Ok(status(report.is_in_band()));
    }
    let progress = output::progress(plan.steps(&content).into());
    let report = Report::new(&content, &plan, || progress.inc(1));
    // The bar clears itself when dropped, which has to come before the report.
    drop(progress);
    options.print(&report, || {
        let rows = |rows: &[Row]| output::table(Row::HEADINGS, rows.iter().map(Row::cells));
        let mut text = format!(
            "Encounters\n{}\n\nLater subzone bosses (advisory)\n{}\n\nBosses of endless zones, in the first cycle (advisory)\n{}",
            rows(&report.rows),
            rows(&report.later_subzone_bosses), rows(&report.endless_bosses)
        );
        if plan.pacing {
            text.push_str("\n\nPacing\n");
            text.push_str(&output::table(Measure::HEADINGS, report.pacing.iter().map(Measure::cells)));
        }
        if let Some(builds) = &report.builds {
            let targets = output::table(Measure::HEADINGS, builds.targets.iter().map(Measure::cells));
            text +=
                &format!("\n\nBuilds\n{}\n\n{targets}", output::table(BuildsReport::HEADINGS, builds.rows(&content)));
        }
        text
    })?;
    if let Some(page) = page {
        page.write(|file| file.write_all(report.to_html().as_bytes()))?;
    }
    Ok(status(report.is_in_band()))
}
