//! One descent, and how it begins and ends.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::doors::offer_doors;
use super::{Boons, Doorway, Ranking, keepsakes};
use crate::content::defs::{Boon, Door, Stratum};
use crate::content::{Content, FLOORS_PER_GUARDIAN, Id};
use crate::decimal::Dec;
use crate::sim::combat::Fight;
use crate::sim::command::Answer;
use crate::sim::dungeon::abandon_dungeon;
use crate::sim::hero::{derive_sheet, shake_off_wounds};
use crate::sim::legacy::Legacy;
use crate::sim::records::Records;
use crate::sim::schedules::SetOut;
use crate::sim::story::{Chronicle, Milestone};
use crate::sim::{Clock, Event, GameContent, Journal, Refusal};

/// The descent that the hero is on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Descent {
    /// The one that it began on.
    pub first_floor: u32,
    /// The one that the hero is on, or that the doors lead to.
    pub floor: u32,
    /// The hero waits before these, if there are any.
    pub doors: Vec<Doorway>,
    /// The one that led to this floor.
    pub door: Option<Id<Door>>,
    /// On this floor.
    pub fights_won: u32,
    /// To choose before the door to the first floor, for a hero who has entered below the top.
    pub boons_owed: u32,
    /// Whether the player chose the last door, and so may want to choose the next.
    pub is_watched: bool,
    /// The percent of health that each ancestor lacks, by generation.
    pub party_wounds: BTreeMap<u32, Dec>,
    /// The record as it began.
    pub floor_to_beat: u32,
}

/// How a descent went.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastDescent {
    pub ended_ms: u64,
    pub first_floor: u32,
    /// The one that the hero did not clear.
    pub floor: u32,
    pub boons: Vec<Id<Boon>>,
}

/// Where the hero is in the Deep, and what the player has set and bought for it.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Deep {
    pub descent: Option<Descent>,
    /// In this life.
    pub last: Option<LastDescent>,
    /// The deepest floor cleared in this life, which relic tiers have been paid for.
    pub paid_floor: u32,
    pub ranking: Ranking,
    /// How many boons each descent begins with.
    pub keepsakes: u32,
}

impl LastDescent {
    /// The deepest floor that it cleared, if it cleared any.
    pub fn cleared(&self) -> Option<u32> {
        (self.floor > self.first_floor).then(|| self.floor - 1)
    }
}

impl Deep {
    /// Where a descent begins if no stratum is named: at the one above that in which the last descent ended.
    pub fn usual_entrance(&self, content: &Content) -> u32 {
        let ended_on = self.last.as_ref().map_or(1, |last| last.floor);
        content.entrances().rev().map(|(_, floor)| floor).filter(|&floor| floor <= ended_on).nth(1).unwrap_or(1)
    }

    /// Takes away the doors that `content` no longer defines, or the whole descent if it has no strata. Gives whether
    /// the descent has gone. Boons stay, and act again when their mod returns.
    pub(in crate::sim) fn fit_to(&mut self, boons: &mut Boons, content: &Content) -> bool {
        let is_gone = self.descent.take_if(|_| content.flights().is_empty()).is_some();
        match &mut self.descent {
            Some(descent) => descent.doors.retain(|doorway| doorway.is_known(content)),
            None => *boons = Boons::default(),
        }
        is_gone
    }
}

/// Whether the hero may descend at all.
pub fn is_open(legacy: &Legacy, content: &Content) -> bool {
    legacy.best_rank() >= content.rules().deep.rank && !content.flights().is_empty()
}

/// Whether a descent is under way.
pub fn is_descending(deep: Res<Deep>) -> bool {
    deep.descent.is_some()
}

/// Handles `Command::Descend`.
pub fn descend(
    In(from): In<Option<Id<Stratum>>>,
    content: GameContent,
    legacy: Res<Legacy>,
    records: Res<Records>,
    deep: Res<Deep>,
    mut commands: Commands,
) -> Answer {
    if deep.descent.is_some() {
        return Err(Refusal::AtLimit);
    }
    let floor = from.map_or(Some(deep.usual_entrance(&content)), |stratum| content.entrance(stratum));
    let floor = floor.ok_or(Refusal::Gone)?;
    if !is_open(&legacy, &content) || floor > records.deepest_floor + 1 {
        return Err(Refusal::NotOpen);
    }
    commands.run_system_cached(abandon_dungeon);
    commands.run_schedule(SetOut);
    commands.run_system_cached_with(begin_descent, floor);
    commands.run_system_cached(offer_doors);
    Ok(())
}

fn begin_descent(
    In(floor): In<u32>,
    content: GameContent,
    mut deep: ResMut<Deep>,
    mut boons: ResMut<Boons>,
    mut records: ResMut<Records>,
    mut journal: Journal,
) {
    let borne = keepsakes(&deep, &records, &content);
    *boons = Boons { keepsakes: borne.len(), borne };
    records.descents += 1;
    deep.descent = Some(Descent {
        first_floor: floor,
        floor,
        boons_owed: floor / FLOORS_PER_GUARDIAN,

        floor_to_beat: records.deepest_floor,
        ..default()
    });
    journal.tell(Event::DescentBegan { floor });
}

/// Handles `Command::LeaveTheDeep`.
pub fn leave_the_deep(deep: Res<Deep>, mut commands: Commands) -> Answer {
    deep.descent.as_ref().ok_or(Refusal::Gone)?;
    commands.run_schedule(SetOut);
    Ok(())
}

/// Ends the descent, if there is one. Its boons go, and all that was found stays.
pub fn end_descent(
    clock: Res<Clock>,
    mut deep: ResMut<Deep>,
    mut boons: ResMut<Boons>,
    content: GameContent,
    mut fight: ResMut<Fight>,
    mut chronicle: ResMut<Chronicle>,
    mut journal: Journal,
    mut commands: Commands,
) {
    let Some(Descent { first_floor, floor, floor_to_beat, doors, .. }) = deep.descent.take() else { return };
    if !doors.is_empty() {
        fight.rest(content.rules().deep.stairs, clock.now_ms);
    }
    let last = LastDescent { ended_ms: clock.now_ms, first_floor, floor, boons: std::mem::take(&mut *boons).borne };
    let is_record = last.cleared().is_some_and(|cleared| cleared > floor_to_beat);
    deep.last = Some(last);
    chronicle.note(clock.now_ms, Milestone::Descent { floor, is_record });
    journal.tell(Event::DescentEnded { floor });
    commands.run_system_cached(derive_sheet);
    commands.run_system_cached(shake_off_wounds);
}

/// An heir begins at the top, and the guardians pay again.
pub fn forget_life(mut deep: ResMut<Deep>) {
    deep.last = None;
    deep.paid_floor = 0;
}
