//! Judging a condition, for an ability or a trigger.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::agenda::Agenda;
use super::lineup::Lineup;
use super::{Abilities, Attack, AttackTimer, Health, Identity, Stats, Statuses, Triggers};
use crate::content::defs::{Condition, DamageType, Stat, Status};
use crate::content::{Content, Id};
use crate::decimal::Dec;

/// The parts of a combatant that conditions read, and that actions and effects change.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Fighter {
    pub entity: Entity,
    pub identity: &'static Identity,
    pub stats: &'static Stats,
    pub damage_type: &'static DamageType,
    pub attack: &'static Attack,
    pub health: &'static mut Health,
    pub statuses: &'static mut Statuses,
    pub timer: &'static mut AttackTimer,
    pub abilities: &'static mut Abilities,
    pub triggers: &'static mut Triggers,
}

impl FighterReadOnlyItem<'_, '_> {
    /// A stat with statuses counted.
    #[inline(always)]
    pub fn stat(&self, stat: Stat, content: &Content) -> Dec {
        self.stats.get(stat, self.statuses, content)
    }

    fn stacks(&self, status: Id<Status>) -> u32 {
        self.statuses.get(status).map_or(0, |status| status.stacks)
    }
}

/// All that a condition can look at.
pub struct Situation<'a, 'w, 's> {
    pub agenda: &'a Agenda,
    pub content: &'a Content,
    pub lineup: &'a Lineup,
    pub fighters: &'a Query<'w, 's, Fighter>,
}

impl Situation<'_, '_, '_> {
    /// Whether `condition` holds for `actor`. With no `target`, the enemy in front is meant.
    pub fn meets(&self, condition: &Condition, actor: &FighterReadOnlyItem, target: Option<Entity>) -> bool {
        let foes = || self.lineup.foes_of(actor.entity);
        let is_target = |test: &dyn Fn(FighterReadOnlyItem) -> bool| {
            target.or_else(|| foes().next()).is_some_and(|target| self.fighters.get(target).is_ok_and(test))
        };
        match *condition {
            Condition::Always => true,
            Condition::AgainstBosses => self.lineup.members().any(|member| member.identity.is_boss()),
            Condition::AgainstPacks => foes().count() > 1,
            Condition::HealthBelow(percent) => actor.health.percent() < percent.into(),
            Condition::Has(status) => actor.statuses.has(status),
            Condition::Stacks(status, least) => actor.stacks(status) >= least,
            Condition::Shielded => actor.statuses.shield() > 0,
            Condition::TargetHas(status) => is_target(&|target| target.statuses.has(status)),
            Condition::TargetStacks(status, least) => is_target(&|target| target.stacks(status) >= least),
            Condition::TargetHealthBelow(percent) => is_target(&|target| target.health.percent() < percent.into()),
            Condition::TargetIs(kind) => is_target(&|target| target.identity.types(self.content).contains(&kind)),
            Condition::TargetShielded => is_target(&|target| target.statuses.shield() > 0),
            Condition::FoeWindingUp => self.fighters.iter_many(foes()).any(|foe| foe.abilities.winding.is_some()),
            Condition::InRoom(room) => self.agenda.rooms.contains(&room),
            Condition::Night => self.content.rules().fights.is_night(self.agenda.now_ms),
            Condition::AllyStanding => self.lineup.allies_of(actor.entity).count() > 1,
            Condition::PartyBelow(percent) => {
                let mut party = self.fighters.iter_many(self.lineup.party_of(actor.entity));
                party.any(|one| one.health.percent() < percent.into())
            }
            Condition::All(ref parts) => parts.iter().all(|part| self.meets(part, actor, target)),
            Condition::Any(ref parts) => parts.iter().any(|part| self.meets(part, actor, target)),
            Condition::Not(ref inner) => !self.meets(inner, actor, target),
        }
    }
}
