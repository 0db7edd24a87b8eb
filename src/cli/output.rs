//! Tables, JSON and progress on the terminal.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use indicatif::ProgressBar;
use serde::Serialize;

use super::Options;
use crate::printable;

impl Options {
    /// Prints `value` under `--json`, and `text` otherwise.
    pub(super) fn print(&self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<ExitCode> {
        let text = if self.json { serde_json::to_string_pretty(value)? } else { text() };
        match writeln!(io::stdout(), "{}", printable::lines(&text)) {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::SUCCESS),
        }
    }
}

/// Writes to standard error. If nobody reads that any more, the exit status still tells the outcome.
pub fn warn(text: &str) {
    writeln!(io::stderr(), "{}", printable::lines(text)).ok();
}

/// Lays out `rows` in aligned columns, as a Markdown table.
pub fn table<const N: usize>(headings: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows = rows.into_iter().map(|row| row.map(|cell| printable::line(&cell)));
    let mut table = comfy_table::Table::new();
    table.load_preset(comfy_table::presets::ASCII_MARKDOWN).set_header(headings).add_rows(rows);
    table.to_string()
}

/// Hidden unless standard error is a terminal.
pub fn progress(steps: u64) -> ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{wide_bar} {percent}% {eta}").expect("the template is valid");
    ProgressBar::new(steps).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
