//! The notation of a part's notes.

use serde::{Deserialize, Serialize};

use crate::content::field::plain_fields;

const MOST_NOTES_IN_A_BAR: usize = 32;
const FURTHEST_STEP: i32 = 24;

/// A step of the scale, and the share of its bar that has gone when it sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub step: i32,
    pub onset: f64,
}

/// Bars divided by `|`. The words of a bar share its time: a step, steps joined by `+`, or `.` for no new note.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Phrase {
    text: String,
    bars: Vec<Vec<Note>>,
}

impl Phrase {
    /// A phrase that is shorter than the verse starts again.
    pub fn bar(&self, number: usize) -> &[Note] {
        &self.bars[number % self.bars.len()]
    }
}

fn read_bar(bar: &str) -> Result<Vec<Note>, String> {
    let words: Vec<&str> = bar.split_whitespace().collect();
    let mut notes = Vec::new();
    for (index, word) in words.iter().enumerate().filter(|(_, word)| **word != ".") {
        for step in word.split('+') {
            let step = step.parse().ok().filter(|step| (-FURTHEST_STEP..=FURTHEST_STEP).contains(step));
            let step = step.ok_or_else(|| {
                format!("\"{word}\" is not a note; write a step from -{FURTHEST_STEP} to {FURTHEST_STEP}, `0+2` or `.`")
            })?;
            notes.push(Note { step, onset: index as f64 / words.len() as f64 });
        }
    }
    if notes.len() > MOST_NOTES_IN_A_BAR {
        return Err(format!("a bar has {} notes, but may have at most {MOST_NOTES_IN_A_BAR}", notes.len()));
    }
    Ok(notes)
}

impl TryFrom<String> for Phrase {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let bars = text.trim().trim_matches('|').split('|').map(read_bar).collect::<Result<_, _>>()?;
        Ok(Self { text, bars })
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.text
    }
}

plain_fields!(Phrase);
