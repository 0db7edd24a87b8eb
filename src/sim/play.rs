//! What the systems outside a fight, and the player's commands, work on.

use std::sync::Arc;

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;

use super::combat::{Encounter, Fight, Outcome, Stage};
use super::hero::Sheet;
use super::{Dice, Event, Journal, Profile};
use crate::content::Content;
use crate::content::defs::Stat;
use crate::decimal::Dec;

#[derive(Resource)]
pub struct Rulebook(pub Arc<Content>);

#[derive(Resource)]
pub struct Clock {
    pub now_ms: u64,
}

#[derive(SystemParam)]
pub struct Play<'w> {
    rulebook: Res<'w, Rulebook>,
    clock: Res<'w, Clock>,
    journal: ResMut<'w, Journal>,
    pub dice: ResMut<'w, Dice>,
    pub profile: ResMut<'w, Profile>,
    pub sheet: ResMut<'w, Sheet>,
    pub fight: ResMut<'w, Fight>,
}

impl<'w> Play<'w> {
    /// Borrowed from the world and not from `self`, which stays free to change.
    pub fn content(&self) -> &'w Content {
        &Res::clone(&self.rulebook).into_inner().0
    }

    pub fn now_ms(&self) -> u64 {
        self.clock.now_ms
    }

    pub fn tell(&mut self, event: Event) {
        self.journal.tell(self.clock.now_ms, event);
    }

    /// Call after any change to what the hero's stats come from.
    pub fn refresh_sheet(&mut self) {
        *self.sheet = Sheet::new(&self.profile, self.content());
    }

    pub fn begin_fight(&mut self, encounter: Encounter) {
        *self.fight = Fight::new(encounter, self.clock.now_ms);
    }

    /// Nothing more happens for `seconds`.
    pub fn rest(&mut self, seconds: Dec) {
        self.fight.rest_began_ms = self.clock.now_ms;
        self.fight.due_ms = self.clock.now_ms + seconds.millis().max(Fight::SHORTEST_WAIT_MS);
    }

    pub fn rest_to_recover(&mut self) {
        let speed = self.sheet.stats[Stat::Recovery].boost().max(Dec::ONE.percent());
        self.rest(self.content().rules().fights.recovery / speed);
    }

    /// Walks out of the fight under way, if there is one, with neither a win nor a loss.
    pub fn break_off(&mut self) {
        if self.fight.stage == Stage::Fighting {
            self.fight.stage = Stage::Over(Outcome::Left);
            self.rest_to_recover();
        }
    }
}
