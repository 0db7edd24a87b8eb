//! Resolves the actions of one instant: hits, healing, death and phases.

use bevy::ecs::prelude::*;
use smallvec::SmallVec;

use super::*;
use crate::content::defs::{ByElement, CreatureType, DamageType, Stat, Status};
use crate::content::limits::MAX_CASTS_PER_INSTANT;
use crate::content::{Content, Id};
use crate::decimal::{Dec, dec};
use crate::rules::hit::{self, Blow, Guard, Hit, Setting};
use crate::sim::play::Board;
use crate::sim::{Beat, Dice, Journal, Profile};

/// A position in the row of combatants, valid for one instant. The hero's is 0.
pub type Seat = usize;
pub type Seats = SmallVec<[Seat; 6]>;
pub const HERO: Seat = 0;

/// The fight's entities in spawn order, with all that resolving an action needs.
pub struct Arena<'a, 'w> {
    pub content: &'a Content,
    pub now_ms: u64,
    pub row: &'a mut [Seated<'w>],
    pub fight: &'a mut Fight,
    pub dice: &'a mut Dice,
    pub profile: &'a mut Profile,
    journal: &'a mut Journal,
}

pub fn resolve_actions(mut board: ResMut<Board>, mut fighters: Query<Fighter>) {
    let mut row: SmallVec<[Seated; 4]> = SmallVec::new();
    fighters.iter_mut().for_each(|fighter| row.push(fighter.into()));
    if !row.is_sorted_by_key(|fighter| fighter.identity.id) {
        row.sort_unstable_by_key(|fighter| fighter.identity.id);
    }
    let Board { content, now_ms, journal, dice, profile, fight, .. } = &mut *board;
    let mut arena = Arena { content, now_ms: *now_ms, row: &mut row, fight, dice, profile, journal };
    let mut casts = 0;
    while let Some(action) = arena.fight.actions.pop_front() {
        let (Action::Open(id) | Action::Suffer(id) | Action::Turn(id) | Action::Cast(id, _)) = action;
        let seat = arena.row.iter().position(|fighter| fighter.identity.id == id);
        let Some(seat) = seat.filter(|&seat| arena.can_be_reached(seat)) else { continue };
        match action {
            Action::Open(_) => arena.open(seat),
            Action::Suffer(_) => arena.suffer(seat),
            Action::Turn(_) => arena.take_turn(seat),
            Action::Cast(_, ability) if casts < MAX_CASTS_PER_INSTANT => {
                casts += 1;
                arena.cast(seat, ability);
            }
            Action::Cast(..) => {}
        }
    }
}

impl<'a> Arena<'a, '_> {
    pub fn show(&mut self, beat: impl FnOnce() -> Beat) {
        self.journal.show(self.now_ms, beat);
    }

    pub fn who(&self, seat: Seat) -> Identity {
        *self.row[seat].identity
    }

    /// Inlined so that `stat` is a constant, since every attack reads about ten.
    #[inline(always)]
    pub fn stat(&self, seat: Seat, stat: Stat) -> Dec {
        self.row[seat].statuses.modify(&self.row[seat].stats.0, stat, self.content)
    }

    pub fn types(&self, seat: Seat) -> &'a [Id<CreatureType>] {
        self.row[seat].identity.mob(self.content).map_or(&[], |mob| &mob.types)
    }

    /// Once a side has fallen nothing more happens, so every fight has exactly one outcome.
    pub fn can_be_reached(&self, seat: Seat) -> bool {
        let stands = |fighter: &Seated| fighter.health.is_alive() && !fighter.identity.is_summon();
        self.row[seat].health.is_alive() && stands(&self.row[HERO]) && self.row[HERO + 1..].iter().any(stands)
    }

    /// The living members of one side, front to back. Summons stand in front of their master.
    pub fn side(&self, heroes: bool) -> Seats {
        let mut seats = Seats::new();
        self.members(heroes).for_each(|seat| seats.push(seat));
        seats
    }

    fn members(&self, heroes: bool) -> impl Iterator<Item = Seat> {
        let seats = if heroes { HERO..HERO + 1 } else { HERO + 1..self.row.len() };
        let living = seats.filter(|&seat| self.row[seat].health.is_alive());
        let is_summon = |seat: &Seat| self.row[*seat].identity.is_summon();
        living.clone().filter(is_summon).chain(living.filter(move |seat| !is_summon(seat)))
    }

    /// The enemy that `seat` faces.
    pub fn front_foe(&self, seat: Seat) -> Option<Seat> {
        self.members(seat != HERO).next()
    }

    pub fn foes_of(&self, seat: Seat) -> Seats {
        self.side(seat != HERO)
    }

    pub fn allies_of(&self, seat: Seat) -> Seats {
        self.side(seat == HERO)
    }

    /// Works out `blow` against `target`. Damage over time meets no defence and sets nothing off.
    #[inline(always)]
    pub fn reckon(&self, blow: &Blow, target: Seat, over_time: bool) -> Hit {
        let (content, fighter, rooms) = (self.content, &self.row[target], &self.fight.encounter.rooms);
        let mut resistances: SmallVec<[&ByElement; 12]> = SmallVec::new();
        fighter.resistances.0.iter().for_each(|source| resistances.push(source));
        let mut marks: SmallVec<[Id<Status>; 8]> = SmallVec::new();
        for status in &fighter.statuses.0 {
            marks.push(status.id);
            let resist = &content.statuses[status.id].bonus.resist;
            if !resist.is_empty() {
                resistances.push(resist);
            }
        }
        rooms.iter().for_each(|&room| resistances.push(&content.rooms[room].aura));
        let defence = match blow.damage_type {
            _ if over_time => Dec::ZERO,
            DamageType::Physical => self.stat(target, Stat::Defence),
            DamageType::Magic => self.stat(target, Stat::MagicDefence),
        };
        let guard = Guard { defence, resistances: &resistances, marks: &marks, types: self.types(target) };
        let setting = (!over_time).then(|| Setting { rooms, night: content.rules().fights.is_night(self.now_ms) });
        hit::resolve(content, blow, &guard, setting)
    }

    /// Applies a hit to the target's shields and health.
    pub fn land(&mut self, hit: &Hit, by: Identity, target: Seat, source: Source) {
        let fighter = &mut self.row[target];
        let shielded = fighter.statuses.soak(hit.damage.max(0));
        fighter.health.current = (fighter.health.current - hit.damage + shielded).clamp(0, fighter.health.max);
        let who = self.who(target);
        self.show(|| Beat::Struck { by, target: who, source, hit: Box::new(hit.clone()), shielded });
        if shielded > 0 {
            self.sync_hold(target);
        }
        if hit.damage > 0 {
            self.record(hit, by, target, source);
            self.check_health(target);
        }
    }

    fn record(&mut self, hit: &Hit, by: Identity, target: Seat, source: Source) {
        let enter = |ledger: &mut Ledger| {
            ledger.by_source.add(source, hit.damage as u64);
            hit.parts
                .iter()
                .filter(|part| part.damage.is_positive())
                .for_each(|part| ledger.by_element.add(part.element, part.damage.round().max(1) as u64));
        };
        if target == HERO {
            enter(&mut self.fight.taken);
            enter(&mut self.profile.run.taken);
        } else if by.is_hero() {
            enter(&mut self.profile.run.dealt);
            let records = &mut self.profile.records;
            records.biggest_hit = records.biggest_hit.max(hit.damage as u64);
            hit.interactions.iter().for_each(|&interaction| records.triggered.add(interaction, 1));
        }
    }

    /// Notes a death, or starts the phases that the wounds have reached.
    pub fn check_health(&mut self, seat: Seat) {
        let who = self.who(seat);
        if !self.row[seat].health.is_alive() {
            self.fight.slain.extend(who.foe.filter(|_| !who.is_summon()));
            return self.show(|| Beat::Fell { who });
        }
        let Some(mob) = who.mob(self.content) else { return };
        let fighter = &mut self.row[seat];
        let coming = mob.phases.get(fighter.abilities.phases_passed..).unwrap_or_default();
        let reached = coming.iter().take_while(|phase| fighter.health.percent() <= phase.at).count();
        fighter.abilities.phases_passed += reached;
        coming[..reached]
            .iter()
            .rev()
            .for_each(|phase| self.fight.actions.push_front(Action::Cast(who.id, phase.cast)));
    }

    pub fn heal(&mut self, seat: Seat, amount: Dec) {
        let health = &mut self.row[seat].health;
        let amount = amount.round().min(health.max - health.current);
        if amount > 0 && health.is_alive() {
            health.current += amount;
            let target = self.who(seat);
            self.show(|| Beat::Healed { target, amount });
        }
    }

    pub fn sync_hold(&mut self, seat: Seat) {
        let fighter = &mut self.row[seat];
        fighter.timer.hold(fighter.statuses.hold(), self.now_ms);
    }

    /// Ticks the statuses that are due, then ends those whose time is up.
    fn suffer(&mut self, seat: Seat) {
        let (content, now_ms) = (self.content, self.now_ms);
        while let Some(status) =
            self.row[seat].statuses.0.iter_mut().find(|status| status.tick_ms.is_some_and(|due_ms| due_ms <= now_ms))
        {
            let tick = content.statuses[status.id].tick.as_ref();
            status.tick_ms = tick.map(|tick| now_ms + tick.every.millis());
            let status = *status;
            let Some(tick) = tick.filter(|_| self.can_be_reached(seat)) else { continue };
            self.heal(seat, dec(self.row[seat].health.max) * tick.heal.percent() * status.guard);
            if let Some(element) = tick.element {
                let power = status.strength * tick.damage.percent() * status.stacks.into();
                let blow = Blow {
                    power,
                    damage_type: DamageType::Physical,
                    elements: &[(element, Dec::HUNDRED)],
                    crit: false,
                    penetration: Dec::ZERO,
                    affinities: &[],
                };
                self.land(&self.reckon(&blow, seat, true), status.from, seat, Source::Status(status.id));
            }
        }
        self.row[seat].statuses.0.retain(|status| status.ends_ms.is_none_or(|ends_ms| ends_ms > now_ms));
        self.sync_hold(seat);
    }
}
