//! A hero being played against the wall clock. A closed game, a hidden tab and a sleeping machine all
//! look the same from here: time is owed, and is played as fast as the frame budget allows.

use std::time::Duration;

use bevy::prelude::Resource;
use web_time::Instant;

use super::AwaySummary;
use crate::content::Layers;
use crate::save::{Departure, Missing, Save, Seen};
use crate::sim::{DAY_MS, Detail, Sim};

/// Time away beyond this is not played.
pub const LONGEST_AWAY_MS: u64 = 30 * DAY_MS;
/// A shorter gap is played at once and shown like any other frame.
const SHORTEST_AWAY_MS: u64 = 60_000;
const SLICE_MS: u64 = 120_000;
/// A clock is set by hand to the minute, so putting it right may fall this far short of how far it went back.
const CORRECTION_SLACK_MS: u64 = 120_000;

/// The hero being played. There is none until one is made or continued.
#[derive(Resource)]
pub struct Game {
    pub slot: u32,
    pub sim: Sim,
    pub seen: Seen,
    /// Of the last time away, until the player has read it.
    pub summary: Option<AwaySummary>,
    /// The wall clock, when it was last looked at.
    noted_ms: u64,
    owed_ms: u64,
    setback_ms: u64,
    /// What a jump of the clock did not count for, until the player is told.
    pub(super) withheld_ms: u64,
    departure: Option<Departure>,
    mods: Vec<String>,
    /// The save as it was loaded, for as long as it waits for these. Meanwhile no time is played.
    held: Option<(Save, Vec<Missing>)>,
}

impl Game {
    /// Continues `save`. The time since it was made is owed.
    pub(super) fn new(slot: u32, save: Save, layers: &Layers, now_ms: u64) -> Self {
        let missing = save.missing_from(layers);
        let mut game = Self {
            held: (!missing.is_empty()).then(|| (save.clone(), missing)),
            slot,
            sim: Sim::new(layers.content(), save.state),
            seen: save.seen,
            summary: None,
            noted_ms: if save.saved_at_ms == 0 { now_ms } else { save.saved_at_ms },
            owed_ms: save.owed_ms,
            setback_ms: save.setback_ms,
            withheld_ms: 0,
            departure: save.departure,
            mods: layers.added_mods(),
        };
        game.note_time(now_ms);
        game
    }

    /// The hero as things stand, with any time that is still owed.
    pub fn to_save(&self) -> Save {
        if let Some((save, _)) = &self.held {
            return save.clone();
        }
        let unread = self.summary.as_ref().map(|summary| &summary.departure);
        Save {
            saved_at_ms: self.noted_ms,
            owed_ms: self.owed_ms,
            setback_ms: self.setback_ms,
            mods: Some(self.mods.clone()),
            departure: self.departure.as_ref().or(unread).cloned(),
            state: self.sim.state(),
            seen: self.seen.clone(),
        }
    }

    /// Goes through the save's text, which is where renamed ids are brought up to date.
    pub(super) fn adopt(&mut self, layers: &Layers) {
        let save = self.to_save();
        let save = Save::read(save.to_json().as_bytes(), &layers.content()).unwrap_or(save);
        if self.held.is_some() {
            *self = Self::new(self.slot, save, layers, self.noted_ms);
        } else {
            self.sim = Sim::new(layers.content(), save.state);
            self.mods = layers.added_mods();
        }
    }

    /// What the hero is waiting for, before any time is played.
    pub fn missing(&self) -> &[Missing] {
        self.held.as_ref().map_or(&[], |(_, missing)| missing)
    }

    /// The player has chosen not to wait.
    pub(super) fn go_on_without_mods(&mut self) {
        self.held = None;
    }

    /// While time away is being played: how much of it is done, and how much there is.
    pub fn catching_up(&self) -> Option<(u64, u64)> {
        let done_ms = self.sim.now_ms().saturating_sub(self.departure.as_ref()?.game_ms);
        Some((done_ms, done_ms + self.owed_ms))
    }

    /// The real time from the last look at the clock to `now_ms`. A clock that is set back gives none, and nor does
    /// the jump that puts it right.
    fn time_passed(&mut self, now_ms: u64) -> u64 {
        let back_ms = self.noted_ms.saturating_sub(now_ms);
        if back_ms >= SHORTEST_AWAY_MS {
            self.setback_ms += back_ms;
        }
        let gap_ms = now_ms.saturating_sub(self.noted_ms);
        let is_correction = gap_ms >= SHORTEST_AWAY_MS && gap_ms + CORRECTION_SLACK_MS >= self.setback_ms;
        let withheld_ms = if is_correction { std::mem::take(&mut self.setback_ms).min(gap_ms) } else { 0 };
        self.withheld_ms += withheld_ms;
        gap_ms - withheld_ms
    }

    fn note_time(&mut self, now_ms: u64) {
        self.owed_ms += self.time_passed(now_ms);
        self.noted_ms = now_ms;
        if self.owed_ms >= SHORTEST_AWAY_MS {
            let unread = self.summary.take().map(|summary| summary.departure);
            let departure =
                self.departure.get_or_insert_with(|| unread.unwrap_or_else(|| super::away::departure(&self.sim)));
            departure.forfeited_ms += self.owed_ms.saturating_sub(LONGEST_AWAY_MS);
            self.owed_ms = self.owed_ms.min(LONGEST_AWAY_MS);
        }
    }

    /// Plays the time up to `now_ms`, or as much of it as fits in `budget`.
    pub(super) fn play_until(&mut self, now_ms: u64, budget: Duration) {
        self.note_time(now_ms);
        if self.held.is_some() {
            return;
        }
        self.sim.set_detail(if self.departure.is_some() { Detail::Nothing } else { Detail::EventsAndBeats });
        let began = Instant::now();
        loop {
            let slice_ms = self.owed_ms.min(SLICE_MS);
            self.sim.advance(slice_ms);
            self.owed_ms -= slice_ms;
            if self.owed_ms == 0 || began.elapsed() >= budget {
                break;
            }
        }
        if let Some(departure) = self.departure.take_if(|_| self.owed_ms == 0) {
            self.summary = Some(AwaySummary::since(departure, &self.sim));
        }
    }
}
