//! Fights. Combatants are entities, and one chain of systems resolves what they do, a hit at a time.

mod actions;
mod agenda;
mod aiming;
mod combatant;
mod components;
mod damage;
mod effects;
mod encounter;
mod fight;
mod firing;
mod hits;
mod lineup;
mod outcome;
mod piping;
mod reactions;
mod recruiting;
mod situation;
mod spawning;
mod statuses;
mod summons;
mod ticks;
mod timers;
mod triggers;

use bevy::prelude::*;

pub(super) use agenda::Agenda;
pub use combatant::Combatant;
pub(super) use combatant::{gather, health_left, restore};
pub use components::{Abilities, Attack, Health, Identity, Post, Readied, Resistances, Side, Stats};
pub(super) use components::{Boss, Hero};
pub use encounter::{Bounty, Encounter, Foe, PerilLevels, Site};
pub use fight::{Fight, FightState, Outcome};
pub(super) use hits::HitLanded;
pub use hits::{Extra, Power, Source};
pub(super) use outcome::{EnemyKilled, FightEnded};
pub(super) use spawning::{Companions, StandIn};
pub use statuses::{ActiveStatus, StatusSummary, Statuses};
pub use timers::AttackTimer;
pub use triggers::{Armed, Triggers};

use self::piping::{fallible, only_if};
use super::schedules::{AdmitSummons, Aftermath, AftermathStep, Exchange, SetUpFight, SetUpStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fight>()
        .init_resource::<Agenda>()
        .init_resource::<lineup::Lineup>()
        .init_resource::<Companions>();
    app.add_message::<HitLanded>().add_message::<damage::Died>();
    app.add_message::<EnemyKilled>().add_message::<FightEnded>();
    app.add_systems(SetUpFight, spawning::spawn_combatants.in_set(SetUpStep::Spawn));
    // Piped, where the other schedules chain: the order is the same, and the executor's work for each system, which
    // here would slow all catch-up, is done once.
    app.add_systems(
        Exchange,
        timers::fire_timers
            .pipe(fallible(actions::choose_action))
            .pipe(fallible(aiming::aim))
            .pipe(only_if(ticks::is_tick_next, ticks::tick_statuses))
            .pipe(fallible(hits::resolve_hit))
            .pipe(fallible(damage::apply_damage))
            .pipe(only_if(on_message::<damage::Died>, damage::resolve_deaths))
            .pipe(fallible(effects::apply_effects))
            .pipe(fallible(actions::finish_action))
            .pipe(outcome::judge_fight),
    );
    app.add_systems(AdmitSummons, (summons::clear_fallen_summons, summons::admit_summons).chain());
    app.add_systems(Aftermath, outcome::announce_outcome.in_set(AftermathStep::Announce));
}
