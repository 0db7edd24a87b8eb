//! A single fight that nothing follows from: for forecasts, for Caution, and for replays.

use std::sync::Arc;

use super::Sim;
use crate::content::Content;
use crate::decimal::dec;
use crate::sim::combat::{self, Companions, Encounter, Fight, Side, Site, StandIn};
use crate::sim::deep::Deep;
use crate::sim::hero::{Character, Sheet, Wounds};
use crate::sim::schedules::Pause;
use crate::sim::story::{Finish, Opening};
use crate::sim::{Command, Detail, Dice, GameState, Profile, ProfileView};

/// A replay's picture stops this long after the last blow.
const LINGER_MS: u64 = 2000;

/// How one fight that was asked for went.
#[derive(Clone, Copy)]
pub struct Duel {
    pub won: bool,
    pub duration_ms: u64,
    /// The winner's remaining share of health, from 0 to 1.
    pub margin: f64,
}

impl Sim {
    /// Begins a fight from full health, whatever was going on. Meant for a copy of the game.
    pub fn start_fight(&mut self, encounter: &Encounter) {
        let now_ms = self.now_ms();
        if self.world.resource::<Deep>().descent.is_some() && !matches!(encounter.site, Site::Deep(_)) {
            self.command(Command::LeaveTheDeep).ok();
        }
        self.world.resource_mut::<Wounds>().0 = 0;
        let mut fight = self.world.resource_mut::<Fight>();
        fight.overkill = 0;
        fight.begin(encounter.clone(), now_ms);
        self.set_up();
        self.collect_entries();
    }

    /// Plays the fight under way for `ms` more, and stops the clock where it ends. Nothing follows from it.
    fn fight_on(&mut self, ms: u64) {
        let end_ms = self.now_ms().saturating_add(ms);
        while self.fight().is_on() {
            let due_ms = self.fight().due_ms;
            self.set_clock(due_ms.min(end_ms));
            if due_ms > end_ms {
                break;
            }
            self.resolve_instant();
            self.collect_entries();
        }
        self.world.run_schedule(Pause);
    }

    /// As [`Self::duel`], with the dice and the hour that go with `number`, whatever the build and whatever came before.
    pub fn numbered_duel(&mut self, encounter: &Encounter, number: u32) -> Duel {
        let fights = &self.content().rules().fights;
        let mut dice = Dice::for_copy(number);
        let now_ms = dice.below(fights.day.millis() + fights.night.millis());
        *self.world.resource_mut() = dice;
        self.set_clock(now_ms);
        self.duel(encounter)
    }

    /// Plays one fight from full health, with no reward or penalty. Meant for a copy of the game.
    pub fn duel(&mut self, encounter: &Encounter) -> Duel {
        self.start_fight(encounter);
        self.fight_on(u64::MAX);
        let won = self.fight().is_won();
        Duel {
            won,
            duration_ms: self.now_ms() - self.fight().started_ms,
            margin: combat::health_left(&self.world, if won { Side::Heroes } else { Side::Enemies }),
        }
    }

    /// A game of its own, in which the fight that opened so has just begun. `None` if a mod that it needs is off.
    pub fn replaying(content: &Arc<Content>, opening: &Opening, living: ProfileView) -> Option<Self> {
        let (race, class, _) = opening.looks;
        let mut profile = Profile::bare(content);
        let then = living.lineage.ancestor(opening.generation).map_or(&living.hero.name, |ancestor| &ancestor.name);
        profile.hero = Character::new(content, then.clone(), race, class);
        profile.lineage = living.lineage.clone();
        let state = GameState { now_ms: opening.at_ms, dice: opening.dice.clone(), ..GameState::new(0, profile) };
        let mut sim = Self::new(content.clone(), state);
        let mut hero = opening.is_known(content).then(|| opening.hero.clone())?;
        hero.fit_to(content);
        sim.world.insert_resource(StandIn(hero));
        let mut party = opening.party.clone();
        for ancestor in &mut party {
            ancestor.fit_to(content);
        }
        sim.world.insert_resource(Companions(party));
        sim.set_detail(Detail::EventsAndBeats);
        let mut fight = sim.world.resource_mut::<Fight>();
        fight.begin(opening.encounter.clone(), opening.at_ms);
        fight.carried = opening.carried;
        sim.set_up();
        sim.collect_entries();
        sim.world.resource_mut::<Sheet>().build.style = opening.looks.2;
        Some(sim)
    }

    /// Plays a replay for `ms` more. Once it is decided the clock runs on a little, for the last blow to be seen.
    pub fn replay_on(&mut self, ms: u64) {
        if !self.fight().is_on() {
            return self.set_clock((self.now_ms() + ms).min(self.fight().rest_began_ms + LINGER_MS));
        }
        self.fight_on(ms);
        let now_ms = self.now_ms();
        if !self.fight().is_on() {
            // So long a rest that the hero is not seen to recover.
            self.world.resource_mut::<Fight>().rest(dec(3600), now_ms);
        }
    }

    /// Plays a replay to its end.
    pub fn finish(&mut self) -> Finish {
        self.fight_on(u64::MAX);
        Finish::of(self.fight(), self.now_ms(), self.combatants().into_iter().map(|combatant| combatant.health))
    }
}
