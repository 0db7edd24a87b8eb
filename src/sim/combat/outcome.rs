//! Whether the fight is decided, and the messages that tell the rest of the game how.

use bevy::prelude::*;

use super::agenda::Agenda;
use super::{AttackTimer, Fight, FightState, Foe, Health, Outcome, Site, Statuses};
use crate::content::Id;
use crate::content::defs::Zone;
use crate::sim::{Beat, Clock, GameContent, Journal};

/// An enemy died in the fight that has just ended. Summons do not count.
#[derive(Message, Clone, Copy)]
pub struct EnemyKilled {
    pub foe: Foe,
    /// Whose row gives its rewards.
    pub zone: Id<Zone>,
    pub cycle: u32,
}

/// A fight has been won or lost. None is sent for one that the hero walks out of.
#[derive(Message, Clone, Copy)]
pub struct FightEnded {
    pub won: bool,
    pub site: Site,
    pub zone: Id<Zone>,
    pub cycle: u32,
    /// The boss if there was one, or else the enemy in front.
    pub foe: Foe,
    pub duration_ms: u64,
}

/// Once nothing is left to do in this instant, ends the fight or finds when the next thing is due.
pub fn judge_fight(
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    mut fight: ResMut<Fight>,
    combatants: Query<(&Health, &AttackTimer, &Statuses)>,
) {
    if agenda.current.is_some() || !agenda.actions.is_empty() {
        return;
    }
    agenda.is_open = false;
    let deadline_ms = fight.started_ms + content.rules().fights.time_limit.millis();
    let living = combatants.iter().filter(|(health, ..)| health.is_alive());
    let dues = living.map(|(_, timer, statuses)| statuses.due().min(timer.due().unwrap_or(u64::MAX)));
    fight.due_ms = dues.fold(deadline_ms, u64::min).max(agenda.now_ms + 1);

    if agenda.outcome.is_none() && agenda.now_ms >= deadline_ms {
        agenda.outcome = Some(Outcome::TimedOut);
    }
    if let Some(outcome) = agenda.outcome {
        fight.state = FightState::Over(outcome);
    }
}

/// Kills are announced only now, since a message sent in mid-fight would be missing from a save made there.
pub fn announce_outcome(
    fight: Res<Fight>,
    clock: Res<Clock>,
    mut journal: Journal,
    mut killed: MessageWriter<EnemyKilled>,
    mut ended: MessageWriter<FightEnded>,
) {
    if fight.state == FightState::Over(Outcome::TimedOut) {
        journal.show(|| Beat::TimedOut);
    }
    let encounter = &fight.encounter;
    for &foe in &fight.slain {
        killed.write(EnemyKilled { foe, zone: encounter.zone, cycle: encounter.cycle });
    }
    ended.write(FightEnded {
        won: fight.is_won(),
        site: encounter.site,
        zone: encounter.zone,
        cycle: encounter.cycle,
        foe: encounter.boss().unwrap_or(encounter.foes[0]),
        duration_ms: clock.now_ms - fight.started_ms,
    });
}
