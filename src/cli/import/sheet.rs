//! Reads a CSV file as spreadsheets save it.

use anyhow::{Result, anyhow, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use crate::content::{did_you_mean, slug, text};

const COLUMNS: [&str; 7] = ["name", "damage", "zone", "alignment", "defence", "magic_defence", "flags"];

/// One mob's cells, found by the names of their columns.
pub struct Row {
    /// As the spreadsheet counts them.
    pub number: usize,
    cells: Vec<(String, String)>,
}

impl Row {
    /// `None` if the cell is empty or the column absent.
    pub fn get(&self, column: &str) -> Option<&str> {
        self.cells
            .iter()
            .find(|(name, _)| name == column)
            .map(|(_, cell)| cell.as_str())
            .filter(|cell| !cell.is_empty())
    }
}

/// Cells that look the same are the same, whatever spaces and accents they were saved with.
fn as_typed(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

fn column_name(heading: &str) -> String {
    slug(heading).replace("defense", "defence")
}

/// The rows below the headings. The separator is whichever one makes a row hold `name` and `damage`.
pub fn read(bytes: &[u8]) -> Result<Vec<Row>> {
    let text = text(bytes).map_err(|_| anyhow!("this file is not UTF-8 text; save it again as \"CSV UTF-8\""))?;
    for separator in [b',', b';', b'\t'] {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes());
        let records = reader.records().collect::<Result<Vec<_>, _>>()?;
        let is_headings = |record: &csv::StringRecord| {
            COLUMNS[..2].iter().all(|column| record.iter().any(|cell| column_name(cell) == *column))
        };
        let Some(top) = records.iter().position(is_headings) else { continue };
        let columns: Vec<String> = records[top].iter().map(column_name).collect();
        check_columns(&columns)?;
        let filled = records[top + 1..].iter().filter(|record| record.iter().any(|cell| !cell.is_empty()));
        return filled.map(|record| row(record, &columns, text)).collect();
    }
    bail!("no row has the headings \"name\" and \"damage\"")
}

/// Refuses a heading that is repeated or misspelt, and warns of one that is not used.
fn check_columns(columns: &[String]) -> Result<()> {
    for (index, column) in columns.iter().enumerate().filter(|(_, column)| !column.is_empty()) {
        ensure!(!columns[..index].contains(column), "the column \"{column}\" appears twice");
        if !COLUMNS.contains(&column.as_str()) {
            // A slip of one letter in a column that is missing is a typo; "note" or "tags" is a column of its own.
            let missing = COLUMNS.into_iter().filter(|known| !columns.iter().any(|given| given == known));
            let one_slip_away = missing.filter(|known| strsim::damerau_levenshtein(column, known) == 1);
            let near_miss = did_you_mean(column, one_slip_away);
            ensure!(near_miss.is_empty(), "unknown column \"{column}\"{near_miss}");
            eprintln!("warning: the column \"{column}\" is not used");
        }
    }
    Ok(())
}

fn row(record: &csv::StringRecord, columns: &[String], text: &str) -> Result<Row> {
    // The reader gives the position before any blank lines that it skipped.
    let (line, rest) =
        record.position().map_or((0, ""), |start| (start.line() as usize, &text[start.byte() as usize..]));
    let number = line + rest.chars().take_while(|c| "\r\n".contains(*c)).filter(|c| *c == '\n').count();
    ensure!(
        record.iter().skip(columns.len()).all(str::is_empty),
        "row {number} has more cells than there are headings; put quotes around a cell that holds the separator"
    );
    Ok(Row { number, cells: columns.iter().cloned().zip(record.iter().map(as_typed)).collect() })
}
