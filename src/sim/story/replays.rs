//! The first win over each boss and the last loss to it, kept as all that it takes to fight them again.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Chronicle, Milestone};
use crate::content::defs::{Class, Mob, Race, Rank, Style};
use crate::content::{Content, Id};
use crate::sim::combat::{Combatant, Companions, Encounter, Fight, Health, Site};
use crate::sim::hero::{Character, Sheet, Wounds};
use crate::sim::legacy::Challenges;
use crate::sim::lineage::Lineage;
use crate::sim::records::Records;
use crate::sim::{Clock, Dice, GameContent};

/// A fight, just before anyone comes in.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub at_ms: u64,
    pub dice: Dice,
    pub encounter: Encounter,
    pub hero: Combatant,
    /// The hero's.
    pub generation: u32,
    /// The ancestors who were there.
    pub party: Vec<Combatant>,
    /// The damage that the hero brought from the last kill.
    pub carried: i64,
    /// For drawing the hero as they were.
    pub looks: (Id<Race>, Id<Class>, Style),
    pub level: u32,
}

/// Enough of how a fight ended to tell if it would now go differently.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub won: bool,
    pub duration_ms: u64,
    /// Of all who were left, on both sides.
    pub health: i64,
}

/// A fight that can be watched again.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub opening: Opening,
    pub finish: Finish,
}

/// By boss. Forecasts copy the hero often, and so share these.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Replays {
    /// For a boss that fell before replays were kept, the first win since.
    pub wins: BTreeMap<Id<Mob>, Arc<Replay>>,
    pub losses: BTreeMap<Id<Mob>, Arc<Replay>>,
    /// Of the great fight under way.
    pub under_way: Option<Box<Opening>>,
}

impl Opening {
    /// Whether `content` defines all that it names.
    pub fn is_known(&self, content: &Content) -> bool {
        self.encounter.is_known(content) && self.party.iter().chain([&self.hero]).all(|one| one.is_known(content))
    }
}

impl Finish {
    /// Of `fight`, which has just been decided. `healths` are its combatants'.
    pub fn of(fight: &Fight, now_ms: u64, healths: impl Iterator<Item = Health>) -> Self {
        let health = healths.fold(0, |total: i64, health| total.saturating_add(health.current));
        Self { won: fight.is_won(), duration_ms: now_ms - fight.started_ms, health }
    }
}

/// Whether the fight is with a boss of the road or of a dungeon, or with a guardian.
pub fn is_great_fight(fight: Res<Fight>) -> bool {
    fight.encounter.boss().is_some_and(|boss| fight.encounter.site == Site::Campaign || boss.rank == Rank::DungeonBoss)
}

/// Notes how things stand, in case this fight turns out to be one to keep.
pub fn note_opening(
    content: GameContent,
    clock: Res<Clock>,
    dice: Res<Dice>,
    fight: Res<Fight>,
    character: Res<Character>,
    sheet: Res<Sheet>,
    wounds: Res<Wounds>,
    challenges: Res<Challenges>,
    lineage: Res<Lineage>,
    companions: Res<Companions>,
    mut replays: ResMut<Replays>,
) {
    replays.under_way = Some(Box::new(Opening {
        at_ms: clock.now_ms,
        dice: dice.clone(),
        encounter: fight.encounter.clone(),
        hero: Combatant::of_hero_under(&challenges, &sheet, wounds.0, &content, clock.now_ms),
        generation: lineage.generation(),
        party: companions.0.clone(),
        carried: fight.carried,
        looks: (character.race, character.class, sheet.build.style),
        level: character.level,
    }));
}

/// Keeps the fight that has just ended, if it is a loss or the first win.
pub fn keep_replay(
    clock: Res<Clock>,
    fight: Res<Fight>,
    records: Res<Records>,
    healths: Query<&Health>,
    mut replays: ResMut<Replays>,
    mut chronicle: ResMut<Chronicle>,
) {
    let Some(boss) = fight.encounter.boss().map(|boss| boss.mob) else { return };
    if fight.is_won() && records.slain_count(boss) == 1 {
        chronicle.note(clock.now_ms, Milestone::FirstWin(boss));
    }
    let Some(opening) = replays.under_way.take().filter(|opening| opening.at_ms == fight.started_ms) else { return };
    let replay =
        || Arc::new(Replay { opening: *opening, finish: Finish::of(&fight, clock.now_ms, healths.iter().copied()) });
    if fight.is_won() {
        replays.wins.entry(boss).or_insert_with(replay);
    } else {
        replays.losses.insert(boss, replay());
    }
}
