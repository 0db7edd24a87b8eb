//! A save's JSON, field for field and in order. The state hash is taken of it too.
//!
//! The simulation's resources and components are gathered into these types and put back, so they are free to change
//! shape. Small values that pass through whole, such as `Foe` and `Slotted`, derive serde where they are declared,
//! and are as fixed as anything here.

mod family;
mod fight;
mod items;
mod orders;
mod packed;
mod profile;
mod progress;
mod records;
mod replays;
mod tactics;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::fight::{SavedCombatant, SavedFight};
use self::profile::SavedProfile;
use self::records::SavedRecords;
use self::replays::SavedReplays;
use super::migrations::CURRENT_FORMAT;
use super::{Departure, Save, Seen};
use crate::content::Id;
use crate::content::defs::Challenge;
use crate::sim::loot::Uid;
use crate::sim::{Dice, GameState};

/// A field that is left out when it says nothing lets a save without it be written back as it was.
fn is_zero<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The whole file.
#[derive(Serialize, Deserialize)]
pub struct SaveFile {
    format: u64,
    #[serde(default)]
    saved_at_ms: u64,
    #[serde(default)]
    owed_ms: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    setback_ms: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mods: Option<Vec<String>>,
    #[serde(default)]
    departure: Option<SavedDeparture>,
    pub state: SavedState,
    /// They change nothing in the game, and so are no part of the state or its hash.
    #[serde(default, skip_serializing_if = "SavedReplays::is_empty")]
    replays: SavedReplays,
}

/// The part of the file that the wall clock has no hand in.
#[derive(Serialize, Deserialize)]
pub struct SavedState {
    now_ms: u64,
    dice: Dice,
    profile: SavedProfile,
    #[serde(default)]
    fight: SavedFight,
    #[serde(default)]
    combatants: Vec<SavedCombatant>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedDeparture {
    game_ms: u64,
    level: u32,
    rank: u32,
    next_uid: Uid,
    records: SavedRecords,
    forfeited_ms: u64,
    /// Those completed by then; `None` if the save does not say.
    challenges: Option<BTreeSet<Id<Challenge>>>,
}

impl From<Save> for SaveFile {
    fn from(save: Save) -> Self {
        let GameState { now_ms, dice, mut profile, fight, combatants } = save.state;
        Self {
            replays: SavedReplays(std::mem::take(&mut profile.replays)),
            format: CURRENT_FORMAT,
            saved_at_ms: save.saved_at_ms,
            owed_ms: save.owed_ms,
            setback_ms: save.setback_ms,
            mods: save.mods,
            departure: save.departure.map(SavedDeparture::from),
            state: SavedState {
                now_ms,
                dice,
                profile: SavedProfile::gather(profile, save.seen),
                fight: fight.into(),
                combatants: combatants.into_iter().map(SavedCombatant::from).collect(),
            },
        }
    }
}

impl From<SaveFile> for Save {
    fn from(file: SaveFile) -> Self {
        let SavedState { now_ms, dice, profile, fight, combatants } = file.state;
        let (profile, seen) = profile.put_back(file.replays.0);
        let combatants = combatants.into_iter().map(Into::into).collect();
        Self {
            saved_at_ms: file.saved_at_ms,
            owed_ms: file.owed_ms,
            setback_ms: file.setback_ms,
            mods: file.mods,
            departure: file.departure.map(Departure::from),
            state: GameState { now_ms, dice, profile, fight: fight.into(), combatants },
            seen,
        }
    }
}

impl From<Departure> for SavedDeparture {
    fn from(
        Departure { game_ms, level, rank, next_uid, records, achievements, challenges, forfeited_ms }: Departure,
    ) -> Self {
        // The summary of time away has no use for what has been seen.
        let records = SavedRecords::gather(records, achievements, BTreeSet::new(), Seen::default());
        Self { game_ms, level, rank, next_uid, records, forfeited_ms, challenges }
    }
}

impl From<SavedDeparture> for Departure {
    fn from(
        SavedDeparture { game_ms, level, rank, next_uid, records, forfeited_ms, challenges }: SavedDeparture,
    ) -> Self {
        let (records, achievements, ..) = records.put_back();
        Self { game_ms, level, rank, next_uid, records, achievements, challenges, forfeited_ms }
    }
}
