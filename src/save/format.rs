//! A save, and reading and writing it as text.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use serde_json::Value;

use super::json::SaveFile;
use super::transfer::{self, Unpacking};
use super::{migrations, soundness};
use crate::content::defs::{Challenge, Panel};
use crate::content::{Content, Id, text};
use crate::sim::loot::Uid;
use crate::sim::records::{Achievements, Records};
use crate::sim::{GameState, LARGEST_COUNT};

const PREFIX: &str = "EVERDELVE:";

/// Some fifty times a late save.
pub const MAX_SAVE_BYTES: u64 = 4 << 20;

/// A hero, with how things stand against the wall clock.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// By the wall clock. Time after this is time away.
    pub saved_at_ms: u64,
    /// Time away that had not been played yet.
    pub owed_ms: u64,
    /// How far the wall clock has been set back, and not forward again.
    pub setback_ms: u64,
    /// The ids of the mods that the hero was played with; `None` if the save does not say.
    pub mods: Option<Vec<String>>,
    /// Kept until the summary of time away has been read.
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
    /// Those completed, if the save says.
    pub challenges: Option<BTreeSet<Id<Challenge>>>,

    /// Time away beyond the limit.
    pub forfeited_ms: u64,
}

/// Why a save was not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SaveError {
    Damaged(String),
    Oversized,
    Newer(u64),
    UnknownField(String),
    Unreadable(String),
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Damaged(cause) => tr!("the save is damaged: {cause}", cause),
            Self::Oversized => {
                tr!("the save is too large: the limit is {megabytes} MB", megabytes = MAX_SAVE_BYTES >> 20)
            }
            Self::Newer(number) => tr!(
                "the save is from a newer version of Everdelve (format {number}); update the game to open it",
                number
            ),
            Self::UnknownField(field) => {
                tr!("the save has a field `{field}`, which is misspelt or from a newer version of Everdelve", field)
            }
            Self::Unreadable(cause) => tr!("the save cannot be read: {cause}", cause),
        })
    }
}

impl SaveError {
    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().chars().take(200).collect())
    }
}

impl Save {
    /// With no time owed, and nothing seen.
    pub fn new(state: GameState, saved_at_ms: u64) -> Self {
        Self { saved_at_ms, owed_ms: 0, setback_ms: 0, mods: None, departure: None, state, seen: Seen::default() }
    }

    /// The moment by the wall clock that the hero has been played up to.
    pub fn played_until_ms(&self) -> u64 {
        self.saved_at_ms.saturating_sub(self.owed_ms)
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

    /// Whether the dice have been through a tool that holds numbers as 64-bit floats. The hero is whole, but has
    /// another future. Such a float leaves fewer than one word in a hundred as it is, and there are four.
    pub fn has_rounded_dice(&self) -> bool {
        let dice = serde_json::to_value(&self.state.dice).expect("dice are plain data");
        let words: Vec<u64> = dice["s"].as_array().into_iter().flatten().filter_map(Value::as_u64).collect();
        let is_a_float = |&word: &u64| word as f64 as u64 == word || (word as f64).to_string() == word.to_string();
        words.iter().any(|&word| word > LARGEST_COUNT) && words.iter().all(is_a_float)
    }

    /// Short enough to paste.
    pub fn to_text(&self) -> String {
        transfer::pack(PREFIX, &self.to_json())
    }

    /// Reads either form. Ids that `content` has renamed come back under their new names.
    pub fn read(bytes: &[u8], content: &Content) -> Result<Self, SaveError> {
        if bytes.len() as u64 > MAX_SAVE_BYTES {
            return Err(SaveError::Oversized);
        }
        let json = json_in(text(bytes).map_err(SaveError::damaged)?)?;
        let mut tree: Value = serde_json::from_str(&json).map_err(SaveError::damaged)?;
        migrations::bring_up_to_date(&mut tree)?;
        if soundness::has_impossible_count(&tree) {
            return Err(SaveError::damaged(trc!("how a save is damaged", "it holds a number that no game reaches")));
        }
        let save = Self::from(content.renames().during(|| fields_of(&tree))?);
        soundness::flaw(&save.state).map_or(Ok(save), |flaw| Err(SaveError::damaged(flaw)))
    }
}

/// `text` may be JSON already.
fn json_in(text: &str) -> Result<Cow<'_, str>, SaveError> {
    transfer::json_in(PREFIX, text, MAX_SAVE_BYTES).map_err(|error| match error {
        Unpacking::Oversized => SaveError::Oversized,
        other => SaveError::damaged(other),
    })
}

/// Whether these bytes are a save in either form, whether or not this game could play it.
pub fn looks_like_a_save(bytes: &[u8]) -> bool {
    let tree = || serde_json::from_str::<Value>(&json_in(text(bytes).ok()?).ok()?).ok();
    tree().is_some_and(|tree| tree.get("format").is_some() && tree.get("state").is_some())
}

/// A field that is not known is refused: it is misspelt or new, and either way its value would be lost.
fn fields_of(tree: &Value) -> Result<SaveFile, SaveError> {
    let mut unknown = None;
    let mut note = |path: serde_ignored::Path| {
        unknown.get_or_insert(path.to_string());
    };
    let file = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(tree, &mut note));
    match unknown {
        Some(path) => Err(SaveError::UnknownField(path.chars().take(200).collect())),
        None => file.map_err(|error| SaveError::damaged(format!("in `{}`, {}", error.path(), error.inner()))),
    }
}
