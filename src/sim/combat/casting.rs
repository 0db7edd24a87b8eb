//! A combatant's turn: choosing an ability or a basic attack, and striking with it.

use smallvec::{SmallVec, smallvec};

use super::arena::{Arena, Seat, Seats};
use super::effects::Occasion;
use super::*;
use crate::content::Id;
use crate::content::defs::{Ability, ByElement, Condition, DamageType, Element, Stat, Targets};
use crate::decimal::{Dec, dec};
use crate::rules::hit::{self, Blow};
use crate::sim::Beat;

/// One attack, which may reach several targets.
#[derive(Clone, Copy)]
pub struct Strike<'a> {
    pub by: Seat,
    pub source: Source,
    pub power: Dec,
    pub damage_type: DamageType,
    pub elements: &'a [(Id<Element>, Dec)],
    pub crit: bool,
}

impl Arena<'_, '_> {
    pub fn open(&mut self, seat: Seat) {
        let share = self.stat(seat, Stat::Opening).percent();
        if let Some(target) = self.front_foe(seat).filter(|_| share.is_positive()) {
            let strike = self.basic_strike(seat, Source::Opening, share);
            self.attempt(strike, target, &mut smallvec![target]);
        }
        if self.can_be_reached(seat) {
            self.check_health(seat);
        }
    }

    pub fn take_turn(&mut self, seat: Seat) {
        // Ice that formed earlier in this instant holds a timer that had already fired.
        if self.row[seat].timer.due().is_none_or(|due_ms| due_ms > self.now_ms) {
            return;
        }
        match self.choose_ability(seat) {
            Some(ability) => self.cast(seat, ability),
            None => self.attack(seat),
        }
        let (speed, now_ms) = (self.stat(seat, Stat::Speed), self.now_ms);
        self.row[seat].timer.held_ms = None;
        self.row[seat].timer.wind(now_ms, speed);
        self.sync_hold(seat);
    }

    /// The first slotted ability that is ready and whose condition holds. Starts its cooldown.
    fn choose_ability(&mut self, seat: Seat) -> Option<Id<Ability>> {
        let content = self.content;
        for index in 0..self.row[seat].abilities.slots.len() {
            let slot = self.row[seat].abilities.slots[index];
            if slot.ready_ms > self.now_ms {
                continue;
            }
            let ability = &content.abilities[slot.ability];
            let silenced =
                || ability.spell && self.row[seat].statuses.definitions(content).any(|status| status.silences);
            let wanted = self.holds(slot.when, seat)
                || (ability.targets == Targets::Mend && self.foe_hurt_by_healing(seat, ability).is_some());
            if wanted && !silenced() && self.dice.chance(ability.chance) {
                let cooldown = ability.cooldown / self.stat(seat, Stat::Haste).boost().max(Dec::ONE.percent());
                self.row[seat].abilities.slots[index].ready_ms = self.now_ms + cooldown.millis();
                return Some(slot.ability);
            }
        }
        None
    }

    fn holds(&self, condition: Condition, seat: Seat) -> bool {
        match condition {
            Condition::Always => true,
            Condition::AgainstBosses => self.fight.encounter.boss().is_some(),
            Condition::AgainstPacks => self.foes_of(seat).len() > 1,
            Condition::HealthBelow(percent) => self.row[seat].health.percent() < percent.into(),
            Condition::TargetHas(status) => {
                self.front_foe(seat).is_some_and(|target| self.row[target].statuses.get(status).is_some())
            }
        }
    }

    fn foe_hurt_by_healing(&self, seat: Seat, ability: &Ability) -> Option<Seat> {
        let hurts = |target: &Seat| {
            !ability.elements.is_empty()
                && !ability.elements.keys().any(|&element| hit::restores(self.content, element, self.types(*target)))
        };
        self.front_foe(seat).filter(hurts)
    }

    fn attack(&mut self, seat: Seat) {
        let foes = self.foes_of(seat);
        let Some(&target) = foes.first() else { return };
        let strike = self.basic_strike(seat, Source::Attack, Dec::ONE);
        let mut reached = smallvec![target];
        if let Some(occasion) = self.attempt(strike, target, &mut reached) {
            let (content, who) = (self.content, self.who(seat));
            let of_items = self.row[seat].attack.on_hit.as_deref().map(Vec::as_slice);
            let of_mob = who.mob(content).map(|mob| mob.on_hit.as_slice());
            let of_prefix = who.foe.and_then(|foe| foe.prefix(content)).map(|prefix| prefix.on_hit.as_slice());
            for effects in [of_items, of_mob, of_prefix].into_iter().flatten() {
                self.apply_all(effects, occasion, &mut reached);
            }
        }
        let cleave = self.stat(seat, Stat::Cleave).percent();
        if let Some(&next) = foes.get(1).filter(|_| cleave.is_positive()) {
            self.attempt(Strike { source: Source::Cleave, power: strike.power * cleave, ..strike }, next, &mut reached);
        }
    }

    pub fn cast(&mut self, seat: Seat, id: Id<Ability>) {
        let (ability, by) = (&self.content.abilities[id], self.who(seat));
        self.show(|| Beat::Cast { by, ability: id });
        let targets: Seats = match ability.targets {
            Targets::Foe => Seats::from_slice(self.front_foe(seat).as_slice()),
            Targets::AllFoes => self.foes_of(seat),
            Targets::Caster => smallvec![seat],
            Targets::Allies => self.allies_of(seat),
            Targets::Mend => smallvec![self.foe_hurt_by_healing(seat, ability).unwrap_or(seat)],
        };
        let is_friendly = targets.contains(&seat);
        let scale = by.mob(self.content).map_or(Dec::ONE, |mob| if is_friendly { mob.guard } else { mob.potency });
        let hits = ability.multiplier.is_positive();
        let mut strike =
            self.basic_strike(seat, Source::Ability(id), if hits { ability.multiplier * scale } else { scale });
        strike.crit &= !is_friendly;
        if ability.spell {
            strike.damage_type = DamageType::Magic;
        }
        if !ability.elements.is_empty() {
            strike.elements = ability.elements.as_slice();
        }
        let mut reached = Seats::from_slice(&targets);
        for &target in &targets {
            let occasion = if hits {
                self.attempt(strike, target, &mut reached)
            } else {
                Some(Occasion { strike, target, strength: strike.power, dealt: Dec::ZERO })
            };
            if let Some(occasion) = occasion {
                self.apply_all(&ability.effects, occasion, &mut reached);
            }
        }
    }
}

impl<'w> Arena<'_, 'w> {
    fn basic_strike(&mut self, by: Seat, source: Source, multiplier: Dec) -> Strike<'w> {
        let crit = self.dice.chance(self.stat(by, Stat::Crit));
        let attack: &'w Attack = self.row[by].attack;
        Strike {
            by,
            source,
            power: self.stat(by, Stat::Damage) * multiplier,
            damage_type: *self.row[by].damage_type,
            elements: attack.elements.as_slice(),
            crit,
        }
    }

    /// Strikes unless it misses. `reached` is everyone whom this attack already has in hand, so
    /// that a chain does not hit them twice.
    fn attempt<'s>(&mut self, strike: Strike<'s>, target: Seat, reached: &mut Seats) -> Option<Occasion<'s>> {
        if !self.can_be_reached(target) {
            return None;
        }
        let (by, who) = (self.who(strike.by), self.who(target));
        let miss = (self.stat(strike.by, Stat::Miss) + self.stat(target, Stat::Evasion))
            .min(self.content.rules().fights.max_miss);
        if by.is_hero() != who.is_hero() && self.dice.chance(miss) {
            self.show(|| Beat::Missed { by, target: who });
            return None;
        }
        Some(self.connect(strike, target, reached))
    }

    /// Lands a strike, with the traits of its elements and its interactions.
    pub fn connect<'s>(&mut self, strike: Strike<'s>, target: Seat, reached: &mut Seats) -> Occasion<'s> {
        let content = self.content;
        self.break_statuses(strike, target);
        let attacker = &self.row[strike.by];
        let mut affinities: SmallVec<[&ByElement; 4]> = smallvec![&attacker.attack.affinity];
        let given = attacker.statuses.definitions(content).map(|status| &status.bonus.affinity);
        given.filter(|affinity| !affinity.is_empty()).for_each(|affinity| affinities.push(affinity));
        let blow = Blow {
            power: strike.power,
            damage_type: strike.damage_type,
            elements: strike.elements,
            crit: strike.crit,
            penetration: self.stat(strike.by, Stat::Penetration),
            affinities: &affinities,
        };
        let hit = self.reckon(&blow, target, false);
        drop(affinities);
        self.land(&hit, self.who(strike.by), target, strike.source);

        let drain = self.stat(strike.by, Stat::Drain);
        if drain.is_positive() {
            self.heal(strike.by, dec(hit.damage) * drain.percent());
        }
        for part in hit.parts.iter().filter(|part| part.damage.is_positive()) {
            let element = &content.elements[part.element];
            if element.mark.is_none() && element.effects.is_empty() {
                continue;
            }
            let occasion = Occasion {
                strike,
                target,
                strength: hit.base * part.share.percent() * part.affinity.boost(),
                dealt: part.damage,
            };
            if let Some(mark) = element.mark {
                self.afflict(target, mark, occasion);
            }
            self.apply_all(&element.effects, occasion, reached);
        }
        let whole = Occasion { strike, target, strength: hit.base, dealt: dec(hit.damage) };
        for &interaction in &hit.interactions {
            self.apply_all(&content.interactions[interaction].effects, whole, reached);
        }
        whole
    }

    fn break_statuses(&mut self, strike: Strike, target: Seat) {
        let content = self.content;
        let breaks = |status: &&ActiveStatus| {
            let carries = |breaker: &Id<Element>| strike.elements.iter().any(|(element, _)| element == breaker);
            content.statuses[status.id].broken_by.iter().any(carries)
        };
        while let Some(status) = self.row[target].statuses.0.iter().find(breaks).map(|status| status.id) {
            self.end_status(target, status);
        }
    }
}
