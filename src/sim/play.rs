//! What the systems and the player's commands work on.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::combat::{Encounter, Fight, Outcome, Stage};
use super::hero::Sheet;
use super::{Beat, Dice, Event, Journal, Profile};
use crate::content::Content;
use crate::content::defs::Stat;
use crate::decimal::Dec;

/// All of the game but its combatants. It is one resource because fetching each costs as much as a small
/// system, and nearly every system needs most of it.
#[derive(Resource)]
pub struct Board {
    pub content: Arc<Content>,
    pub now_ms: u64,
    pub journal: Journal,
    pub dice: Dice,
    pub profile: Profile,
    pub sheet: Sheet,
    pub fight: Fight,
}

impl Board {
    pub fn play(&mut self) -> Play<'_> {
        let Self { content, now_ms, journal, dice, profile, sheet, fight } = self;
        Play { content, now_ms: *now_ms, journal, dice, profile, sheet, fight }
    }
}

/// The board at one instant, borrowed in parts so that the content can be read while the rest changes.
pub struct Play<'w> {
    pub content: &'w Content,
    pub now_ms: u64,
    journal: &'w mut Journal,
    pub dice: &'w mut Dice,
    pub profile: &'w mut Profile,
    pub sheet: &'w mut Sheet,
    pub fight: &'w mut Fight,
}

impl Play<'_> {
    pub fn tell(&mut self, event: Event) {
        self.journal.tell(self.now_ms, event);
    }

    pub fn show(&mut self, beat: impl FnOnce() -> Beat) {
        self.journal.show(self.now_ms, beat);
    }

    /// Call after any change to what the hero's stats come from.
    pub fn refresh_sheet(&mut self) {
        *self.sheet = Sheet::new(self.profile, self.content);
    }

    pub fn begin_fight(&mut self, encounter: Encounter) {
        self.fight.begin(encounter, self.now_ms);
    }

    /// Nothing more happens for `seconds`.
    pub fn rest(&mut self, seconds: Dec) {
        self.fight.rest_began_ms = self.now_ms;
        self.fight.due_ms = self.now_ms + seconds.millis().max(Fight::SHORTEST_WAIT_MS);
    }

    pub fn rest_to_recover(&mut self) {
        let speed = self.sheet.stats[Stat::Recovery].boost().max(Dec::ONE.percent());
        self.rest(self.content.rules().fights.recovery / speed);
    }

    /// Walks out of the fight under way, if there is one, with neither a win nor a loss.
    pub fn break_off(&mut self) {
        if self.fight.stage == Stage::Fighting {
            self.fight.stage = Stage::Over(Outcome::Left);
            self.rest_to_recover();
        }
    }
}
