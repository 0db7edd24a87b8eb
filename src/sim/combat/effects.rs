//! What each [`Effect`] does.

use super::arena::{Arena, HERO, Seat, Seats};
use super::casting::Strike;
use super::*;
use crate::content::Id;
use crate::content::defs::{Effect, Element, Mob, Rank, Status};
use crate::decimal::{Dec, dec};
use crate::sim::Beat;

/// What an effect follows from.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    pub strike: Strike<'a>,
    pub target: Seat,
    /// What damage over time is a percentage of: the hit before resistances.
    pub strength: Dec,
    pub dealt: Dec,
}

impl Arena<'_, '_> {
    pub fn apply_all(&mut self, effects: &[Effect], occasion: Occasion, reached: &mut Seats) {
        effects.iter().for_each(|effect| self.apply(effect, occasion, reached));
    }

    fn apply(&mut self, effect: &Effect, occasion: Occasion, reached: &mut Seats) {
        let (content, caster, target) = (self.content, occasion.strike.by, occasion.target);
        match *effect {
            Effect::Apply(status) => self.afflict(target, status, occasion),
            Effect::Gain(status) => self.afflict(caster, status, occasion),
            Effect::Remove(status) => self.end_status(target, status),
            Effect::Cleanse => {
                self.row[target].statuses.0.retain(|status| !content.statuses[status.id].harmful);
                self.sync_hold(target);
            }
            Effect::Heal(percent) => {
                self.heal(target, dec(self.row[target].health.max) * percent.percent() * self.guard_of(caster))
            }
            Effect::Drain(percent) => self.heal(caster, occasion.dealt * percent.percent()),
            Effect::Spread(status) => self.spread(status, occasion),
            Effect::Chain(element, status) => {
                self.arc(element, self.linked_neighbours(target, status), occasion.strike, reached)
            }
            Effect::Flood(element) => {
                let others =
                    self.foes_of(caster).into_iter().chain(self.allies_of(caster)).filter(|&seat| seat != caster);
                self.arc(element, others.collect(), occasion.strike, reached);
            }
            Effect::Summon(mob, count) => self.summon(caster, mob, count),
            Effect::Cast(ability) => self.fight.actions.push_front(Action::Cast(self.row[caster].identity.id, ability)),
            Effect::Chance(chance, ref effect) => {
                if self.dice.chance(chance) {
                    self.apply(effect, occasion, reached);
                }
            }
        }
    }

    fn guard_of(&self, seat: Seat) -> Dec {
        self.who(seat).mob(self.content).map_or(Dec::ONE, |mob| mob.guard)
    }

    pub fn afflict(&mut self, seat: Seat, status: Id<Status>, occasion: Occasion) {
        if !self.row[seat].health.is_alive() {
            return;
        }
        let (content, target) = (self.content, self.who(seat));
        let new = ActiveStatus::new(
            content,
            status,
            self.who(occasion.strike.by),
            occasion.strength,
            &self.row[seat].stats.0,
            self.now_ms,
        );
        if self.row[seat].statuses.get(status).is_none() {
            self.show(|| Beat::Gained { target, status });
        }
        self.row[seat].statuses.gain(new, content);
        self.sync_hold(seat);
    }

    pub fn end_status(&mut self, seat: Seat, status: Id<Status>) {
        if self.row[seat].statuses.get(status).is_some() {
            self.row[seat].statuses.0.retain(|other| other.id != status);
            self.sync_hold(seat);
            let target = self.who(seat);
            self.show(|| Beat::Broke { target, status });
        }
    }

    fn spread(&mut self, status: Id<Status>, occasion: Occasion) {
        let borne = self.row[occasion.target].statuses.get(status);
        // A target that the hit killed never gained the status, but the cloud still spreads.
        let Some(strength) = borne
            .map(|borne| borne.strength)
            .or((!self.row[occasion.target].health.is_alive()).then_some(occasion.strength))
        else {
            return;
        };
        for seat in self.allies_of(occasion.target).into_iter().filter(|&seat| seat != occasion.target) {
            self.afflict(seat, status, Occasion { strength, ..occasion });
        }
    }

    /// The unbroken runs of bearers of `status` on either side of `seat`, nearest first.
    fn linked_neighbours(&self, seat: Seat, status: Id<Status>) -> Seats {
        let mut line = self.allies_of(seat);
        if !line.contains(&seat) {
            line.push(seat);
            line.sort_by_key(|&member| (!self.row[member].identity.is_summon(), member));
        }
        let (before, after) = line.split_at(line.iter().position(|&member| member == seat).unwrap_or(0));
        let bears = |member: &&Seat| self.row[**member].statuses.get(status).is_some();
        before.iter().rev().take_while(bears).chain(after[1..].iter().take_while(bears)).copied().collect()
    }

    /// Sends one element's share of a strike on to those that it has not reached yet.
    fn arc(&mut self, element: Id<Element>, mut seats: Seats, strike: Strike, reached: &mut Seats) {
        let Some(&(_, share)) = strike.elements.iter().find(|(own, _)| *own == element) else { return };
        seats.retain(|seat| !reached.contains(seat));
        reached.extend(seats.iter().copied());
        let arc = Strike {
            source: Source::Arc(element),
            power: strike.power * share.percent(),
            elements: &[(element, Dec::HUNDRED)],
            ..strike
        };
        for seat in seats {
            if self.can_be_reached(seat) {
                self.connect(arc, seat, reached);
            }
        }
    }

    fn summon(&mut self, caster: Seat, mob: Id<Mob>, count: u32) {
        let Some(master) = self.who(caster).foe else { return };
        let standing = self.foes_of(HERO).len() + self.fight.summons.len();
        let room = (self.content.rules().fights.max_enemies as usize).saturating_sub(standing);
        let summon = (Foe::plain(mob, Rank::Summon, master.depth), self.guard_of(caster));
        self.fight.summons.extend(std::iter::repeat_n(summon, room.min(count as usize)));
    }
}
