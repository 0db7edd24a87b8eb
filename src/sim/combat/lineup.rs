//! Who stands where. Queries give entities in no fixed order, so every choice of a target goes through this.

use bevy::prelude::*;
use smallvec::SmallVec;

use super::{Identity, Outcome, Side};
use crate::content::defs::Targets;
use crate::decimal::Dec;

/// A few combatants, in an order that matters.
pub type Group = SmallVec<[Entity; 6]>;

/// A combatant's place in the [`Lineup`].
#[derive(Clone, Copy)]
pub struct Member {
    pub entity: Entity,
    pub identity: Identity,
    pub side: Side,
    pub is_standing: bool,
}

/// Every combatant, fallen or not, from front to back: summons and guards first, then ancestors who stand in front,
/// and then the rest, each in spawn order.
#[derive(Resource, Default)]
pub struct Lineup(Vec<Member>);

impl Lineup {
    /// Puts a newcomer in its place.
    pub fn add(&mut self, member: Member) {
        let order = |member: &Member| member.identity.place_in_line();
        let place = self.0.partition_point(|other| order(other) < order(&member));
        self.0.insert(place, member);
    }

    /// Forgets a combatant whose entity is going.
    pub fn remove(&mut self, entity: Entity) {
        self.0.retain(|member| member.entity != entity);
    }

    /// Empties the lineup, and gives those who were in it.
    pub fn take(&mut self) -> SmallVec<[Member; 6]> {
        self.0.drain(..).collect()
    }

    /// Notes a death. The fallen keep their places, since a chain can start from one.
    pub fn fell(&mut self, entity: Entity) {
        for member in self.0.iter_mut().filter(|member| member.entity == entity) {
            member.is_standing = false;
        }
    }

    /// Everyone, on both sides.
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.0.iter()
    }

    /// The member that `entity` is.
    pub fn get(&self, entity: Entity) -> &Member {
        self.members().find(|member| member.entity == entity).expect("every combatant is in the lineup")
    }

    /// The living members of `side`, front to back.
    pub fn standing(&self, side: Side) -> impl Iterator<Item = Entity> {
        self.members().filter(move |member| member.side == side && member.is_standing).map(|member| member.entity)
    }

    /// The living opponents of `entity`, front to back.
    pub fn foes_of(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        self.standing(self.get(entity).side.other())
    }

    /// The living members of `entity`'s side, itself included.
    pub fn allies_of(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        self.standing(self.get(entity).side)
    }

    /// Likewise, without summons.
    pub fn party_of(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        self.allies_of(entity).filter(|&ally| !self.get(ally).identity.is_summon())
    }

    /// Those whom `caster` means by `targets`. With no ability to judge by, `Mend` is the caster.
    pub fn reached_by(&self, targets: Targets, caster: Entity, health: impl Fn(Entity) -> Option<Dec>) -> Group {
        match targets {
            Targets::Foe => self.foes_of(caster).take(1).collect(),
            Targets::AllFoes => self.foes_of(caster).collect(),
            Targets::Caster | Targets::Mend => [caster].into_iter().collect(),
            Targets::Allies => self.allies_of(caster).collect(),
            Targets::Weakest => self.party_of(caster).min_by_key(|&ally| health(ally)).into_iter().collect(),
        }
    }

    /// The fight is won when every enemy but the summons has fallen, and lost when the hero has.
    pub fn outcome(&self) -> Option<Outcome> {
        let mut standing = self.members().filter(|member| member.is_standing);
        if !standing.clone().any(|member| member.side == Side::Enemies && !member.identity.is_summon()) {
            Some(Outcome::Won)
        } else if !standing.any(|member| member.identity.is_hero()) {
            Some(Outcome::Lost)
        } else {
            None
        }
    }
}
