//! A save as JSON.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{migrations, transfer};
use crate::content::{Content, text};
use crate::sim::GameState;
use crate::sim::loot::Uid;
use crate::sim::progression::{LARGEST_COUNT, Records};

/// Some fifty times a late save.
pub const MAX_SAVE_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    format: u64,
    /// By the wall clock. Time after this is time away.
    #[serde(default)]
    pub saved_at_ms: u64,
    /// Time away that had not been played yet.
    #[serde(default)]
    pub owed_ms: u64,
    /// Kept until the time away has been played, so that its summary covers all of it.
    #[serde(default)]
    pub departure: Option<Departure>,
    pub state: GameState,
}

/// How things stood when the player left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Departure {
    pub game_ms: u64,
    pub level: u32,
    pub rank: u32,
    pub next_uid: Uid,
    pub records: Records,
    /// Time away beyond the limit.
    pub forfeited_ms: u64,
}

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
    pub fn new(state: GameState, saved_at_ms: u64) -> Self {
        Self { format: migrations::CURRENT_FORMAT, saved_at_ms, owed_ms: 0, departure: None, state }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save is plain data")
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
        let save = content.renames().during(|| Self::deserialize(&tree)).map_err(SaveError::damaged)?;
        save.state.flaw().map_or(Ok(save), |part| Err(SaveError::damaged(format!("{part} makes no sense"))))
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
