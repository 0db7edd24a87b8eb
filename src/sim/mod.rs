//! The game itself: an ECS world whose clock jumps from one due instant to the next.
//!
//! Live play, time away, forecasts and reports all run the systems that [`Sim`] schedules.

pub mod combat;
mod command;
mod dice;
pub mod dungeon;
pub mod hero;
mod journal;
pub mod loot;
mod play;
mod profile;
pub mod progression;
mod schedules;
mod state;

use std::sync::Arc;

use bevy::ecs::prelude::*;

pub use command::{Command, Refusal};
pub use dice::Dice;
pub use journal::{Beat, Detail, Entry, Event, Happening, Journal, Place};
pub use profile::Profile;
pub use state::GameState;

use crate::content::Content;
use combat::{Combatant, Encounter, Fight, FighterReadOnly, Outcome, Stage};
use hero::Sheet;
use play::{Board, Play};
use schedules::Schedules;

pub const HOUR_MS: u64 = 3_600_000;
pub const DAY_MS: u64 = 24 * HOUR_MS;

/// One hero's game.
pub struct Sim {
    world: World,
    schedules: Schedules,
    fighters: QueryState<FighterReadOnly>,
    instants: u64,
}

/// How one fight that was asked for went.
pub struct Duel {
    pub won: bool,
    pub duration_ms: u64,
    /// The winner's remaining share of health, from 0 to 1.
    pub margin: f64,
}

impl Sim {
    /// Continues `state`. Whatever `content` no longer defines lies dormant.
    pub fn new(content: Arc<Content>, mut state: GameState) -> Self {
        state.fit_to(&content);
        let mut world = World::new();
        world.insert_resource(Board {
            sheet: Sheet::new(&state.profile, &content),
            content,
            now_ms: state.now_ms,
            journal: Journal::default(),
            dice: state.dice,
            profile: state.profile,
            fight: state.fight,
        });
        world.spawn_batch(state.combatants);
        Self { schedules: Schedules::new(), fighters: world.query(), world, instants: 0 }
    }

    /// Everything that a save holds.
    pub fn state(&self) -> GameState {
        let board = self.board();
        GameState {
            now_ms: board.now_ms,
            dice: board.dice.clone(),
            profile: board.profile.clone(),
            fight: board.fight.clone(),
            combatants: self.combatants(),
        }
    }

    /// Plays `ms` more. Any slicing of the same time gives the same state.
    pub fn advance(&mut self, ms: u64) {
        let target = self.now_ms().saturating_add(ms);
        let mut next = self.next_instant();
        while next.0 <= target {
            next = self.step(next.1);
        }
        self.board_mut().now_ms = target;
    }

    fn next_instant(&self) -> (u64, Stage) {
        let fight = self.fight();
        (fight.due_ms, fight.stage)
    }

    /// Plays one instant, and gives the next.
    fn step(&mut self, stage: Stage) -> (u64, Stage) {
        self.instants += 1;
        if stage != Stage::Fighting {
            self.schedules.muster.run(&mut self.world);
        } else if let next @ (_, Stage::Fighting) = self.exchange() {
            return next;
        } else {
            self.schedules.aftermath.run(&mut self.world);
            // Nothing reads removals here, and unread ones would pile up.
            self.world.clear_trackers();
        }
        self.next_instant()
    }

    fn exchange(&mut self) -> (u64, Stage) {
        self.schedules.exchange.run(&mut self.world);
        let fight = self.fight();
        if fight.summons.is_empty() {
            return (fight.due_ms, fight.stage);
        }
        self.schedules.summons.run(&mut self.world);
        self.next_instant()
    }

    /// Begins a fight from full health, whatever was going on. Meant for a copy of the game.
    pub fn stage(&mut self, encounter: &Encounter) {
        let mut play = self.play();
        play.profile.hero.wounds = 0;
        play.begin_fight(play.profile.twisted(encounter.clone(), play.content));
        self.schedules.field.run(&mut self.world);
    }

    /// Plays one fight from full health, with no reward or penalty. Meant for a copy of the game.
    pub fn duel(&mut self, encounter: &Encounter) -> Duel {
        self.stage(encounter);
        while self.exchange().1 == Stage::Fighting {}
        self.world.clear_trackers();
        let won = self.fight().stage == Stage::Over(Outcome::Won);
        let winners = self
            .fighters
            .iter(&self.world)
            .filter(|fighter| fighter.identity.is_hero() == won && !fighter.identity.is_summon());
        let (left, full) =
            winners.fold((0, 0), |(left, full), fighter| (left + fighter.health.current, full + fighter.health.max));
        Duel { won, duration_ms: self.now_ms() - self.fight().started_ms, margin: left as f64 / full.max(1) as f64 }
    }

    /// Puts another hero in this copy of the game, which is far quicker than building a new copy.
    pub fn recast(&mut self, profile: Profile) {
        let mut play = self.play();
        *play.profile = profile;
        play.refresh_sheet();
    }

    /// Does what the player asks, now. A refused command changes nothing.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.play().obey(command)
    }

    fn play(&mut self) -> Play<'_> {
        self.board_mut().play()
    }

    fn board(&self) -> &Board {
        self.world.resource()
    }

    fn board_mut(&mut self) -> &mut Board {
        self.world.resource_mut::<Board>().into_inner()
    }

    pub fn set_detail(&mut self, detail: Detail) {
        self.board_mut().journal.detail = detail;
    }

    pub fn take_entries(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.board_mut().journal.entries)
    }

    pub fn now_ms(&self) -> u64 {
        self.board().now_ms
    }

    /// How many instants this copy has played, for measuring speed.
    pub fn instants(&self) -> u64 {
        self.instants
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.board().content
    }

    pub fn profile(&self) -> &Profile {
        &self.board().profile
    }

    pub fn sheet(&self) -> &Sheet {
        &self.board().sheet
    }

    pub fn fight(&self) -> &Fight {
        &self.board().fight
    }

    /// Those in the fight under way or just over, in spawn order. The hero is first.
    pub fn combatants(&self) -> Vec<Combatant> {
        let query = self.world.try_query::<FighterReadOnly>();
        let mut all: Vec<Combatant> =
            query.map(|mut query| query.iter(&self.world).map(Combatant::from).collect()).unwrap_or_default();
        all.sort_by_key(|combatant| combatant.identity.id);
        all
    }
}
