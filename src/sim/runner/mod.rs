//! Owns the simulation's world, and runs its schedules as the clock moves.

mod one_fight;

use std::sync::Arc;

use bevy::ecs::message::message_update_system;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::combat::{self, Agenda, Combatant, Encounter, Fight, FightState, Outcome, Site};
use super::deep::Boons;
use super::hero::{Sheet, SheetSources};
use super::legacy::is_prestige_due;
use super::schedules::{AdmitSummons, AfterCommand, Aftermath, ChooseFight, Exchange, Pause, SetUpFight};
use super::{Clock, Command, Detail, Dice, Entry, GameState, Happenings, LoadedContent, Profile, ProfileView, Refusal};
use crate::content::Content;
pub use one_fight::Duel;

/// Messages that have been read are dropped after this many fights, as other Bevy programs drop them after a frame.
const FIGHTS_PER_SWEEP: u64 = 16;

/// One hero's game.
pub struct Sim {
    world: World,
    // These run millions of times, so they are kept at hand instead of being looked up in the world.
    choose_fight: Schedule,
    set_up_fight: Schedule,
    exchange: Schedule,
    aftermath: Schedule,
    detail: Detail,
    entries: Vec<Entry>,
    fights: u64,
}

fn take_schedule(world: &mut World, label: impl ScheduleLabel) -> Schedule {
    world.resource_mut::<Schedules>().remove(label).expect("the plugin adds every schedule")
}

impl Sim {
    /// Continues `state`. Whatever `content` no longer defines lies dormant.
    pub fn new(content: Arc<Content>, state: GameState) -> Self {
        let mut app = App::empty();
        app.init_resource::<Schedules>().insert_resource(LoadedContent(content)).add_plugins(super::plugin);
        let mut world = std::mem::take(app.world_mut());
        let mut sim = Self {
            choose_fight: take_schedule(&mut world, ChooseFight),
            set_up_fight: take_schedule(&mut world, SetUpFight),
            exchange: take_schedule(&mut world, Exchange),
            aftermath: take_schedule(&mut world, Aftermath),
            world,
            detail: Detail::Nothing,
            entries: Vec::new(),
            fights: 0,
        };
        sim.restore(state);
        sim
    }

    /// Continues `state` in place of the game that was here, which is far quicker than making a new [`Sim`].
    pub fn restore(&mut self, mut state: GameState) {
        state.fit_to(self.content());
        self.world.insert_resource(Clock { now_ms: state.now_ms });
        self.world.insert_resource(state.dice);
        self.world.insert_resource(state.fight);
        self.replace_hero(state.profile);
        combat::restore(&mut self.world, state.combatants);
    }

    /// Puts another hero here, and leaves the clock and the dice as they are. Meant for a copy of the game.
    pub fn replace_hero(&mut self, profile: Profile) {
        let sheet = Sheet::new(profile.view().sheet_sources(), self.content());
        profile.insert_into(&mut self.world);
        self.world.insert_resource(sheet);
        // Or what the very next system changes would seem no newer than the sheet.
        self.world.increment_change_tick();
    }

    /// The whole game as one value.
    pub fn state(&self) -> GameState {
        GameState {
            now_ms: self.now_ms(),
            dice: self.world.resource::<Dice>().clone(),
            profile: self.profile().to_profile(),
            fight: self.fight().clone(),
            combatants: self.combatants(),
        }
    }

    /// Plays `ms` more. Any slicing of the same time gives the same state.
    pub fn advance(&mut self, ms: u64) {
        let end_ms = self.now_ms().saturating_add(ms);
        while let Fight { state, due_ms, .. } = *self.fight()
            && due_ms <= end_ms
        {
            self.set_clock(due_ms);
            if state == FightState::Fighting {
                if self.resolve_instant().is_some() {
                    self.aftermath.run(&mut self.world);
                }
            } else {
                self.choose_fight.run(&mut self.world);
                if self.fight().is_on() {
                    self.set_up();
                }
            }
            self.collect_entries();
        }
        self.set_clock(end_ms);
        self.world.run_schedule(Pause);
    }

    fn set_clock(&mut self, now_ms: u64) {
        self.world.resource_mut::<Clock>().now_ms = now_ms;
    }

    fn set_up(&mut self) {
        self.fights += 1;
        if self.fights.is_multiple_of(FIGHTS_PER_SWEEP) {
            self.world.run_system_cached(message_update_system).expect("it needs only the world");
            self.world.clear_trackers();
        }
        self.set_up_fight.run(&mut self.world);
    }

    /// Resolves everything in the fight that is due now. Gives the outcome if that ends it.
    fn resolve_instant(&mut self) -> Option<Outcome> {
        loop {
            self.exchange.run(&mut self.world);
            let agenda = self.world.resource::<Agenda>();
            if agenda.is_done() {
                let outcome = agenda.outcome();
                if outcome.is_none() && agenda.has_summons() {
                    self.world.run_schedule(AdmitSummons);
                }
                return outcome;
            }
        }
    }

    /// Does what the player asks, now. A refused command changes nothing.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        let implied = command.by_hand();
        command.carry_out(&mut self.world)?;
        if let Some(implied) = implied {
            implied.carry_out(&mut self.world)?;
        }
        self.world.run_schedule(AfterCommand);
        self.collect_entries();
        Ok(())
    }

    /// Sets how much [`Self::take_entries`] will have to give.
    pub fn set_detail(&mut self, detail: Detail) {
        if std::mem::replace(&mut self.detail, detail) == detail {
            return;
        }
        if detail == Detail::Nothing {
            self.world.remove_resource::<Happenings>();
        } else {
            self.world.insert_resource(Happenings { detail, undated: Vec::new() });
        }
    }

    fn collect_entries(&mut self) {
        if self.detail != Detail::Nothing {
            let at_ms = self.now_ms();
            let happenings = &mut self.world.resource_mut::<Happenings>().undated;
            self.entries.extend(happenings.drain(..).map(|what| Entry { at_ms, what }));
        }
    }

    /// What has happened since the last call, oldest first.
    pub fn take_entries(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.entries)
    }

    /// The game's clock.
    pub fn now_ms(&self) -> u64 {
        self.world.resource::<Clock>().now_ms
    }

    /// How many fights this [`Sim`] has begun, over all the games that it has held.
    pub fn fights_begun(&self) -> u64 {
        self.fights
    }

    /// The content that this game is played with.
    pub fn content(&self) -> &Arc<Content> {
        &self.world.resource::<LoadedContent>().0
    }

    /// Everything about the hero that outlasts a fight.
    pub fn profile(&self) -> ProfileView<'_> {
        ProfileView::of(&self.world)
    }

    /// The hero's stats, and the build that they come from.
    pub fn sheet(&self) -> &Sheet {
        self.world.resource()
    }

    /// The sheet that the hero would take into `encounter`, with the loadout that is bound to it.
    pub fn sheet_for(&self, encounter: &Encounter) -> Sheet {
        let sources = self.profile().sheet_sources();
        let boons = if matches!(encounter.site, Site::Deep(_)) { sources.boons } else { &Boons::default() };
        Sheet::new(SheetSources { loadouts: &sources.loadouts.as_for(encounter), boons, ..sources }, self.content())
    }

    /// Whether the player's rule would take a prestige if a fight ended now.
    pub fn is_prestige_due(&self) -> bool {
        is_prestige_due(&self.world, self.content())
    }

    /// Those to draw: the combatants, or the hero alone after leaving them behind.
    pub fn on_stage(&self) -> Vec<Combatant> {
        if self.fight().is_left() {
            vec![Combatant::of_hero(self.sheet(), self.profile().wounds.0, self.content(), self.now_ms())]
        } else {
            self.combatants()
        }
    }

    /// The fight under way or just over.
    pub fn fight(&self) -> &Fight {
        self.world.resource()
    }

    /// Those in the fight under way or just over, in spawn order. The hero is first.
    pub fn combatants(&self) -> Vec<Combatant> {
        combat::gather(&self.world)
    }
}
