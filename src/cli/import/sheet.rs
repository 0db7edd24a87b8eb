//! Reads a CSV file as spreadsheets save it.

use anyhow::{Result, anyhow, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use crate::cli::warn;
use crate::content::{did_you_mean, slug, text};

const COLUMNS: [&str; 7] = ["name", "damage", "zone", "alignment", "defence", "magic_defence", "flags"];

/// A last row that no text can hold. The reader lets an open quote run to the end, and then this goes missing.
const END: &str = "\0";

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
    let text = format!("{}\n{END}", text.replace("\r\n", "\n").replace('\r', "\n"));
    for separator in [b',', b';', b'\t'] {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut records = numbered(reader.records().collect::<Result<_, _>>()?, &text);
        let is_headings = |(_, record): &(usize, csv::StringRecord)| {
            COLUMNS[..2].iter().all(|column| record.iter().any(|cell| column_name(cell) == *column))
        };
        let Some(top) = records.iter().position(is_headings) else { continue };
        let columns: Vec<String> = records[top].1.iter().map(column_name).collect();
        check_columns(&columns)?;
        if let Some((number, _)) = records.pop().filter(|(_, last)| last.as_slice() != END) {
            bail!("row {number} opens a quote that is never closed, which would swallow the rows below it");
        }
        let filled = records[top + 1..].iter().filter(|(_, record)| record.iter().any(|cell| !cell.trim().is_empty()));
        return filled.map(|(number, record)| row(*number, record, &columns)).collect();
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
            warn(&format!("warning: the column \"{column}\" is not used"));
        }
    }
    Ok(())
}

/// Each record with its row as a spreadsheet counts: a blank line is a row, and a line break inside a cell is not.
fn numbered(records: Vec<csv::StringRecord>, text: &str) -> Vec<(usize, csv::StringRecord)> {
    let mut number = 0;
    let mut rows = Vec::new();
    for record in records {
        // The reader gives the position before any blank lines that it skipped.
        let rest = record.position().map_or("", |start| &text[start.byte() as usize..]);
        number += 1 + rest.bytes().take_while(|&byte| byte == b'\n').count();
        rows.push((number, record));
    }
    rows
}

fn row(number: usize, record: &csv::StringRecord, columns: &[String]) -> Result<Row> {
    ensure!(
        record.iter().skip(columns.len()).all(|cell| cell.trim().is_empty()),
        "row {number} has more cells than there are headings; put quotes around a cell that holds the separator"
    );
    Ok(Row { number, cells: columns.iter().cloned().zip(record.iter().map(as_typed)).collect() })
}
