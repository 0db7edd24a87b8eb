//! Works out what a strike does to its target. The arithmetic is in `rules::hit`.

use std::borrow::Cow;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::agenda::{Agenda, Cause, Step};
use super::triggers::Prompt;
use super::{Attack, AttackTimer, Health, Identity, Resistances, Side, Stats, Statuses, Triggers};
use crate::content::defs::{Ability, ByElement, DamageType, Element, Mob, Moment, Room, Stat, Status};
use crate::content::{Content, Id, Owner};
use crate::decimal::Dec;
use crate::rules::conversion::convert;
use crate::rules::hit::{self, Blow, Guard, Hit, Setting};
use crate::sim::{Beat, Dice, GameContent, Journal};

/// What damage came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Attack,
    Opening,
    Cleave,
    /// What the last fight's kill had to spare.
    Overkill,
    Ability(Id<Ability>),
    /// An element that chained or flooded from another target.
    Arc(Id<Element>),
    Status(Id<Status>),
    /// An effect of a trigger, an ability or the like.
    Extra(Owner, Extra),
    /// In a ledger, all that one kind of ally has dealt.
    Ally(Id<Mob>),
    /// Likewise for the ancestors.
    Ancestors,
}

/// The effects that deal damage, under the same names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Extra {
    Strike,
    Burst(Id<Element>),
    Echo(Id<Element>),
}

impl Source {
    /// Whether it is aimed, and so can miss, and counts as a hit for triggers.
    pub fn is_blow(self) -> bool {
        matches!(self, Self::Attack | Self::Opening | Self::Cleave | Self::Ability(_) | Self::Extra(_, Extra::Strike))
    }

    /// Whether defence is taken off its power.
    pub fn meets_defence(self) -> bool {
        self.is_blow() || matches!(self, Self::Arc(_))
    }
}

/// A hit's power, kept as the product that it is so that the player can follow it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Power {
    /// The attacker's damage, or the power of the hit that this one follows from.
    pub basis: Dec,
    /// An ability's multiplier, or the share that the source passes on.
    pub multiplier: Dec,
    /// A mob's potency or guard, or the stacks of a status that ticks or is consumed.
    pub scale: Dec,
}

impl Power {
    /// With a scale of 1.
    pub fn new(basis: Dec, multiplier: Dec) -> Self {
        Self { basis, multiplier, scale: Dec::ONE }
    }

    /// What the hit is worked out from.
    pub fn total(self) -> Dec {
        self.basis * (self.multiplier * self.scale)
    }
}

/// One attack, which may reach several targets.
#[derive(Clone, Copy)]
pub struct Strike {
    pub by: Entity,
    pub source: Source,
    pub power: Power,
    pub damage_type: DamageType,
    pub crit: bool,
    pub cause: Cause,
}

impl Strike {
    /// Its elements, each with its share. `attack` is the striker's.
    pub fn elements<'a>(&self, attack: &'a Attack, content: &'a Content) -> Cow<'a, [(Id<Element>, Dec)]> {
        match self.source {
            Source::Arc(element) | Source::Extra(_, Extra::Burst(element) | Extra::Echo(element)) => {
                vec![(element, Dec::HUNDRED)].into()
            }
            Source::Ability(ability) if !content.abilities[ability].elements.is_empty() => {
                let own = content.abilities[ability].elements.as_slice();
                match &attack.conversions {
                    None => own.into(),
                    Some(conversions) => convert(own, conversions.iter().map(|(_, conversion)| conversion)).into(),
                }
            }
            _ => attack.elements.as_slice().into(),
        }
    }
}

/// A strike or a tick has reached its target, and its damage is known.
#[derive(Message)]
pub struct HitLanded {
    pub by: Identity,
    pub target: Identity,
    /// The target's.
    pub(super) entity: Entity,
    pub source: Source,
    pub power: Power,
    pub hit: Hit,
    /// `None` for damage over time, which leaves no mark and has no effects.
    pub(super) strike: Option<Strike>,
}

/// A combatant as a hit meets it.
pub struct Defender<'a> {
    pub identity: &'a Identity,
    pub resistances: &'a Resistances,
    pub statuses: &'a Statuses,
    pub rooms: &'a [Id<Room>],
}

impl Defender<'_> {
    /// Works out `blow` against `defence` and every source of resistance.
    #[inline(always)]
    pub fn meet(&self, blow: &Blow, defence: Dec, setting: Option<Setting>, content: &Content) -> Hit {
        let mut resistances: SmallVec<[&ByElement; 12]> = SmallVec::new();
        let mut marks: SmallVec<[Id<Status>; 8]> = SmallVec::new();
        for source in self.resistances.0.iter() {
            resistances.push(source);
        }
        for status in &self.statuses.0 {
            marks.push(status.id);
            let given = &content.statuses[status.id].bonus.resist;
            if !given.is_empty() {
                resistances.push(given);
            }
        }
        for &room in self.rooms {
            resistances.push(&content.rooms[room].aura);
        }
        let guard = Guard { defence, resistances: &resistances, marks: &marks, types: self.identity.types(content) };
        hit::resolve(content, blow, &guard, setting)
    }
}

/// The parts of a combatant that a strike by it or at it involves.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Party {
    identity: &'static Identity,
    side: &'static Side,
    health: &'static Health,
    stats: &'static Stats,
    attack: &'static Attack,
    resistances: &'static Resistances,
    triggers: &'static Triggers,
    statuses: &'static mut Statuses,
    timer: &'static mut AttackTimer,
}

impl PartyReadOnlyItem<'_, '_> {
    #[inline(always)]
    fn stat(&self, stat: Stat, content: &Content) -> Dec {
        self.stats.get(stat, self.statuses, content)
    }

    /// Its own affinities, and those that its statuses give.
    fn affinities<'a>(&'a self, content: &'a Content) -> SmallVec<[&'a ByElement; 4]> {
        let mut sources = SmallVec::new();
        sources.push(&self.attack.affinity);
        for status in self.statuses.definitions(content).filter(|status| !status.bonus.affinity.is_empty()) {
            sources.push(&status.bonus.affinity);
        }
        sources
    }
}

/// Resolves the next strike: it may miss, and otherwise breaks what it breaks and lands.
pub fn resolve_hit(
    mut agenda: ResMut<Agenda>,
    content: GameContent,
    mut dice: ResMut<Dice>,
    mut journal: Journal,
    mut parties: Query<Party>,
    mut landed: MessageWriter<HitLanded>,
) -> Result {
    let Some(Step::Strike(strike, entity)) = agenda.steps.pop_if(|step| matches!(step, Step::Strike(..))) else {
        return Ok(());
    };
    let (mut attacker, mut target) = (parties.get(strike.by)?, parties.get(entity)?);
    if !agenda.is_in_play(target.health) {
        return Ok(());
    }
    if dice.chance(miss_chance(strike, &attacker, &target, &content)) {
        journal.show(|| Beat::Missed { by: *attacker.identity, target: *target.identity });
        agenda.do_next(|steps| {
            let between = |bearer, other| Prompt { target: Some(other), ..Prompt::new(bearer, strike.cause) };
            attacker.triggers.queue(|moment| moment == Moment::Missed, between(strike.by, entity), steps);
            target.triggers.queue(|moment| moment == Moment::Evaded, between(entity, strike.by), steps);
        });
        return Ok(());
    }
    while !target.statuses.0.is_empty()
        && let Some(status) = target.statuses.first_broken_by(&strike.elements(attacker.attack, &content), &content)
    {
        let mut bearer = parties.get_mut(entity)?;
        bearer.statuses.end(status, &mut bearer.timer, agenda.now_ms);
        journal.show(|| Beat::Broke { target: *bearer.identity, status });
        (attacker, target) = (parties.get(strike.by)?, parties.get(entity)?);
    }
    let setting = Setting { rooms: &agenda.rooms, night: content.rules().fights.is_night(agenda.now_ms) };
    landed.write(HitLanded {
        by: *attacker.identity,
        target: *target.identity,
        entity,
        source: strike.source,
        power: strike.power,
        hit: work_out(strike, &attacker, &target, setting, &content),
        strike: Some(strike),
    });
    Ok(())
}

/// Only a blow can miss, and only one that is aimed at the other side.
fn miss_chance(strike: Strike, attacker: &PartyReadOnlyItem, target: &PartyReadOnlyItem, content: &Content) -> Dec {
    if attacker.side == target.side || !strike.source.is_blow() {
        return Dec::ZERO;
    }
    (attacker.stat(Stat::Miss, content) + target.stat(Stat::Evasion, content)).min(content.rules().fights.max_miss)
}

#[inline(always)]
fn work_out(
    strike: Strike,
    attacker: &PartyReadOnlyItem,
    target: &PartyReadOnlyItem,
    setting: Setting,
    content: &Content,
) -> Hit {
    let blow = Blow {
        power: strike.power.total(),
        damage_type: strike.damage_type,
        elements: &strike.elements(attacker.attack, content),
        crit: strike.crit,
        penetration: attacker.stat(Stat::Penetration, content),
        affinities: &attacker.affinities(content),
    };
    let defence = match strike.damage_type {
        _ if !strike.source.meets_defence() => Dec::ZERO,
        DamageType::Physical => target.stat(Stat::Defence, content),
        DamageType::Magic => target.stat(Stat::MagicDefence, content),
    };
    let PartyReadOnlyItem { identity, resistances, statuses, .. } = *target;
    Defender { identity, resistances, statuses, rooms: setting.rooms }.meet(&blow, defence, Some(setting), content)
}
