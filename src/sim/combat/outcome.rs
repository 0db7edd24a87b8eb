//! Whether the fight is decided, and the messages that tell the rest of the game how.

use bevy::prelude::*;

use super::agenda::Agenda;
use super::{AttackTimer, Bounty, Fight, FightState, Foe, Health, Outcome, Site, Statuses, Triggers};
use crate::content::Id;
use crate::content::defs::Zone;
use crate::decimal::Dec;
use crate::sim::{Beat, Clock, GameContent, Journal};

/// An enemy died in the fight that has just ended. Summons do not count.
#[derive(Message, Clone, Copy)]
pub struct EnemyKilled {
    pub foe: Foe,
    /// Whose row gives its rewards.
    pub zone: Id<Zone>,
    pub cycle: u32,
    /// Nothing, unless the fight was won.
    pub bounty: Bounty,
    /// Of its XP and its chance of a random drop. It is 1 unless perils have added to the fight.
    pub share: Dec,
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
    pub had_perils: bool,
}

/// Once nothing is left to do in this instant, ends the fight or finds when the next thing is due.
pub fn judge_fight(
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    mut fight: ResMut<Fight>,
    combatants: Query<(&Health, &AttackTimer, &Statuses, &Triggers)>,
) {
    if agenda.current.is_some() || !agenda.actions.is_empty() {
        return;
    }
    agenda.is_open = false;
    let deadline_ms = fight.started_ms + content.rules().fights.time_limit.millis();
    let living = combatants.iter().filter(|(health, ..)| health.is_alive());
    let dues = living
        .map(|(_, timer, statuses, triggers)| statuses.due().min(triggers.due()).min(timer.due().unwrap_or(u64::MAX)));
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
    content: GameContent,
    clock: Res<Clock>,
    mut journal: Journal,
    mut killed: MessageWriter<EnemyKilled>,
    mut ended: MessageWriter<FightEnded>,
) {
    if fight.state == FightState::Over(Outcome::TimedOut) {
        journal.show(|| Beat::TimedOut);
    }
    let encounter = &fight.encounter;
    let bounty = if fight.is_won() { Bounty::of(&encounter.perils, &content) } else { Bounty::default() };
    let share = encounter.reward_share.unwrap_or(Dec::ONE);
    for &foe in &fight.slain {
        killed.write(EnemyKilled { foe, zone: encounter.zone, cycle: encounter.cycle, bounty, share });
    }
    ended.write(FightEnded {
        won: fight.is_won(),
        site: encounter.site,
        zone: encounter.zone,
        cycle: encounter.cycle,
        foe: encounter.boss().unwrap_or(encounter.foes[0]),
        duration_ms: clock.now_ms - fight.started_ms,
        had_perils: !encounter.perils.is_empty(),
    });
}
