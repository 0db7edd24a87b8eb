//! `replays`. They are much alike and would be most of a save, so they are packed into one line of text.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fight::SavedCombatant;
use super::packed;
use crate::content::Id;
use crate::content::defs::{Class, Mob, Race, Style};

use crate::sim::Dice;
use crate::sim::combat::Encounter;
use crate::sim::story::{Finish, Opening, Replay, Replays};

/// Packs them only if it is written, which taking the state's hash does not do.
#[derive(Default)]
pub struct SavedReplays(pub Replays);

#[derive(Serialize, Deserialize)]
struct Unpacked {
    wins: BTreeMap<Id<Mob>, SavedReplay>,
    losses: BTreeMap<Id<Mob>, SavedReplay>,
    under_way: Option<SavedOpening>,
}

#[derive(Serialize, Deserialize)]
struct SavedOpening {
    at_ms: u64,
    dice: Dice,
    encounter: Encounter,
    hero: SavedCombatant,
    #[serde(default, skip_serializing_if = "super::is_zero")]
    ancestors: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    party: Vec<SavedCombatant>,
    carried: i64,
    looks: (Id<Race>, Id<Class>, Style),
    level: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedReplay {
    opening: SavedOpening,
    won: bool,
    duration_ms: u64,
    health: i64,
}

impl From<Opening> for SavedOpening {
    fn from(Opening { at_ms, dice, encounter, hero, generation, party, carried, looks, level }: Opening) -> Self {
        let party = party.into_iter().map(Into::into).collect();
        Self { at_ms, dice, encounter, hero: hero.into(), ancestors: generation - 1, party, carried, looks, level }
    }
}

impl From<SavedOpening> for Opening {
    fn from(
        SavedOpening { at_ms, dice, encounter, hero, ancestors, party, carried, looks, level }: SavedOpening,
    ) -> Self {
        let party = party.into_iter().map(Into::into).collect();
        Self {
            at_ms,
            dice,
            encounter,
            hero: hero.into(),
            generation: ancestors.saturating_add(1),
            party,
            carried,
            looks,
            level,
        }
    }
}

fn gather(replays: &BTreeMap<Id<Mob>, Arc<Replay>>) -> BTreeMap<Id<Mob>, SavedReplay> {
    let saved = |Replay { opening, finish: Finish { won, duration_ms, health } }: Replay| SavedReplay {
        opening: opening.into(),
        won,
        duration_ms,
        health,
    };
    replays.iter().map(|(&boss, replay)| (boss, saved(Replay::clone(replay)))).collect()
}

fn put_back(saved: BTreeMap<Id<Mob>, SavedReplay>) -> BTreeMap<Id<Mob>, Arc<Replay>> {
    let replay = |SavedReplay { opening, won, duration_ms, health }| Replay {
        opening: opening.into(),
        finish: Finish { won, duration_ms, health },
    };
    saved.into_iter().map(|(boss, saved)| (boss, Arc::new(replay(saved)))).collect()
}

impl SavedReplays {
    /// Whether the field can be left out.
    pub fn is_empty(&self) -> bool {
        self.0 == Replays::default()
    }
}

impl Serialize for SavedReplays {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Replays { wins, losses, under_way } = &self.0;
        let under_way = under_way.clone().map(|opening| (*opening).into());
        packed::serialize(&Unpacked { wins: gather(wins), losses: gather(losses), under_way }, serializer)
    }
}

impl<'de> Deserialize<'de> for SavedReplays {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Unpacked { wins, losses, under_way } = packed::deserialize(deserializer)?;
        let under_way = under_way.map(|opening| Box::new(opening.into()));
        Ok(Self(Replays { wins: put_back(wins), losses: put_back(losses), under_way }))
    }
}
