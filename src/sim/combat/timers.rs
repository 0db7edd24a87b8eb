//! What is due now, whether the fight is decided, and when to look again.

use bevy::ecs::prelude::*;

use super::{Action, AttackTimer, Health, Identity, Outcome, Stage, Statuses};
use crate::sim::Beat;
use crate::sim::play::Board;

type Timed<'a> = (&'a Identity, &'a Health, &'a AttackTimer, &'a Statuses);

/// Moves the clock to the next instant, and queues its actions. The hero wins every tie: wounds on enemies
/// come before wounds on the hero, and the hero attacks first.
pub fn fire_timers(mut board: ResMut<Board>, fighters: Query<Timed>) {
    let Board { now_ms, fight, .. } = &mut *board;
    *now_ms = fight.due_ms;
    fighters.iter().filter(|(_, health, ..)| health.is_alive()).for_each(|(identity, _, timer, statuses)| {
        if statuses.due() <= *now_ms {
            fight.actions.push_back(Action::Suffer(identity.id));
        }
        if timer.due().is_some_and(|due_ms| due_ms <= *now_ms) {
            fight.actions.push_back(Action::Turn(identity.id));
        }
    });
    if fight.actions.len() > 1 {
        fight.actions.make_contiguous().sort_unstable_by_key(|action| match *action {
            Action::Open(id) | Action::Cast(id, _) => (0, id),
            Action::Suffer(id) => (if id == Identity::HERO.id { 2 } else { 1 }, id),
            Action::Turn(id) => (3, id),
        });
    }
}

pub fn judge_fight(mut board: ResMut<Board>, fighters: Query<Timed>) {
    let Board { content, now_ms, fight, journal, .. } = &mut *board;
    let deadline_ms = fight.started_ms + content.rules().fights.time_limit.millis();
    let (mut hero_stands, mut foe_stands, mut due_ms) = (false, false, deadline_ms);
    fighters.iter().filter(|(_, health, ..)| health.is_alive()).for_each(|(identity, _, timer, statuses)| {
        hero_stands |= identity.is_hero();
        foe_stands |= !identity.is_hero() && !identity.is_summon();
        due_ms = due_ms.min(statuses.due()).min(timer.due().unwrap_or(u64::MAX));
    });
    fight.due_ms = due_ms.max(*now_ms + 1);
    if !foe_stands {
        fight.stage = Stage::Over(Outcome::Won);
    } else if !hero_stands {
        fight.stage = Stage::Over(Outcome::Lost);
    } else if *now_ms >= deadline_ms {
        fight.stage = Stage::Over(Outcome::TimedOut);
        journal.show(*now_ms, || Beat::TimedOut);
    }
}
