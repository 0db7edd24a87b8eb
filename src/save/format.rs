//! A save, and reading and writing it as text.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use super::json::SaveFile;
use super::{migrations, soundness, transfer};
use crate::content::defs::Panel;
use crate::content::{Content, text};
use crate::sim::loot::Uid;
use crate::sim::records::{Achievements, Records};
use crate::sim::{GameState, LARGEST_COUNT};

/// Some fifty times a late save.
pub const MAX_SAVE_BYTES: u64 = 4 << 20;

/// A hero, with how things stand against the wall clock.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// By the wall clock. Time after this is time away.
    pub saved_at_ms: u64,
    /// Time away that had not been played yet.
    pub owed_ms: u64,
    /// Kept until the time away has been played, so that its summary covers all of it.
    pub departure: Option<Departure>,
    pub state: GameState,
    pub seen: Seen,
}

/// What the player has looked at with this hero. It changes nothing in the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seen {
    pub panels: BTreeSet<Panel>,
    pub ending: bool,
}

/// How things stood when the player left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Departure {
    pub game_ms: u64,
    pub level: u32,
    pub rank: u32,
    pub next_uid: Uid,
    pub records: Records,
    pub achievements: Achievements,
    /// Time away beyond the limit.
    pub forfeited_ms: u64,
}

/// Why a save was not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SaveError {
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save is too large: the limit is {} MB", MAX_SAVE_BYTES >> 20)]
    Oversized,
    #[error("the save is from a newer version of Everdelve (format {0}); update the game to open it")]
    Newer(u64),
    #[error("the save cannot be read: {0}")]
    Unreadable(String),
}

impl SaveError {
    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().chars().take(200).collect())
    }
}

impl Save {
    /// With no time owed, and nothing seen.
    pub fn new(state: GameState, saved_at_ms: u64) -> Self {
        Self { saved_at_ms, owed_ms: 0, departure: None, state, seen: Seen::default() }
    }

    /// As it is kept in a slot.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&SaveFile::from(self.clone())).expect("a save is plain data")
    }

    /// Equal for equal games, on every platform and whatever the wall clock says.
    pub fn state_hash(&self) -> String {
        let json = serde_json::to_vec(&SaveFile::from(self.clone()).state).expect("a save is plain data");
        format!("{:016x}", xxhash_rust::xxh64::xxh64(&json, 0))
    }

    /// Short enough to paste.
    pub fn to_text(&self) -> String {
        transfer::pack(&self.to_json())
    }

    /// Reads either form. Ids that `content` has renamed come back under their new names.
    pub fn read(bytes: &[u8], content: &Content) -> Result<Self, SaveError> {
        if bytes.len() as u64 > MAX_SAVE_BYTES {
            return Err(SaveError::Oversized);
        }
        let json = transfer::unpack(text(bytes).map_err(SaveError::damaged)?)?;
        let mut tree: Value = serde_json::from_str(&json).map_err(SaveError::damaged)?;
        migrations::bring_up_to_date(&mut tree)?;
        if has_impossible_count(&tree) {
            return Err(SaveError::damaged("it holds a number that no game reaches"));
        }
        let save = Self::from(content.renames().during(|| SaveFile::deserialize(&tree)).map_err(SaveError::damaged)?);
        soundness::flaw(&save.state).map_or(Ok(save), |part| Err(SaveError::damaged(format!("{part} makes no sense"))))
    }
}

/// With these refused, sums of saved counts and times cannot overflow.
fn has_impossible_count(tree: &Value) -> bool {
    match tree {
        Value::Number(number) => number.as_i128().is_some_and(|whole| whole.abs() > LARGEST_COUNT.into()),
        Value::Array(values) => values.iter().any(has_impossible_count),
        Value::Object(fields) => fields.iter().any(|(name, value)| name != "dice" && has_impossible_count(value)),
        _ => false,
    }
}
