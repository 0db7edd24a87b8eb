//! `balance`: win rates, fight lengths and pacing against their targets.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::destination::{Destination, Kind};
use super::{Options, output};
use crate::analysis::balance::{BuildsReport, Measure, Plan, Report, Row};

const OUT_OF_BAND: u8 = 3;

/// How much to measure, and where to write the page.
#[derive(clap::Args)]
pub struct Arguments {
    /// Fights for each row
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    fights: u32,
    /// Casual games to play for the rows that need real heroes
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = clap::value_parser!(u32).range(1..=1000))]
    heroes: u32,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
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

/// Prints the report, and exits with 3 if it is out of band.
pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let &Arguments { fights, heroes, seed, pacing, builds, .. } = arguments;
    let plan = Plan { fights, heroes, seed, pacing, builds };
    let page = arguments.html.as_deref().map(|path| Destination::new(path, Kind::Report)).transpose()?;
    let content = options.content()?;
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
    Ok(if report.is_in_band() { ExitCode::SUCCESS } else { ExitCode::from(OUT_OF_BAND) })
}
