//! What hits, abilities and triggers do besides their own damage.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Ability, Element, Mob, Status, Targets};
use crate::content::field::{Field, NoParts, Trail};
use crate::content::limits::{duration, percentage, within};
use crate::content::{Content, Id};
use crate::decimal::Dec;

/// Something that happens to the target of a hit, an ability or a trigger, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Puts a status on the target.
    Apply(Id<Status>),
    /// Puts a status on the caster.
    Gain(Id<Status>),
    /// Ends a status.
    Remove(Id<Status>),
    /// Makes a status last this many seconds longer, unless it `holds`.
    Extend(Id<Status>, Dec),
    /// Ends every harmful status.
    Cleanse,
    /// Restores this percent of maximum HP.
    Heal(Dec),
    /// Heals the caster by this percent of the damage dealt.
    Drain(Dec),
    /// Copies a status that the target bears to its whole side.
    Spread(Id<Status>),
    /// This element of the hit jumps along neighbours that bear this status.
    Chain(Id<Element>, Id<Status>),
    /// This element of the hit also reaches everyone else but the caster.
    Flood(Id<Element>),
    /// One more blow of the caster's weapon, at this percent of its damage. It can miss and crit.
    Strike(Dec),
    /// This percent of the caster's damage, as this element. It meets no defence, and never misses or crits.
    Burst(Id<Element>, Dec),
    /// As `Burst`, but a percent of the damage or healing that set it off.
    Echo(Id<Element>, Dec),
    /// Takes this many seconds off each of the caster's ability cooldowns.
    Hasten(Dec),
    /// Stops the ability that the target is winding up.
    Interrupt,
    /// An enemy caster brings this many of a mob into the fight.
    Summon(Id<Mob>, u32),
    /// The hero brings in this mob, which fights from behind the hero.
    Ally(Id<Mob>),
    /// As `Ally`, but it stands in front and takes the blows.
    Guard(Id<Mob>),
    /// The caster uses another ability at once, whatever its `cooldown`, `when`, `chance` and `wind_up`.
    Cast(Id<Ability>),
    /// The effect happens with this chance.
    Chance(Dec, Arc<Effect>),
    /// If the target bears the status, it ends and the effect happens. Damage, healing and `Hasten` count for each stack.
    Consume(Id<Status>, Arc<Effect>),
    /// As `Consume`, for a status that the caster bears.
    Spend(Id<Status>, Arc<Effect>),
    /// The effect happens to these in place of the target. It cannot hold another `To`.
    To(Targets, Arc<Effect>),
}

impl Effect {
    /// This effect, and then each that it holds, from the outside in.
    pub fn layers(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |effect| match effect {
            Self::Chance(_, inner) | Self::Consume(_, inner) | Self::Spend(_, inner) | Self::To(_, inner) => {
                Some(inner)
            }
            _ => None,
        })
    }

    /// The innermost effect, and the chance that it happens.
    pub fn unwrapped(&self) -> (&Self, Dec) {
        self.layers().fold((self, Dec::HUNDRED), |(_, chance), layer| match layer {
            Self::Chance(own, _) => (layer, chance * own.percent()),
            _ => (layer, chance),
        })
    }

    /// The ability that this effect may cast.
    pub fn casts(&self) -> Option<Id<Ability>> {
        if let (Self::Cast(ability), _) = self.unwrapped() { Some(*ability) } else { None }
    }

    /// The mob that this effect may bring in.
    pub fn brings(&self) -> Option<Id<Mob>> {
        if let (Self::Summon(mob, _) | Self::Ally(mob) | Self::Guard(mob), _) = self.unwrapped() {
            Some(*mob)
        } else {
            None
        }
    }
}

impl Field for Effect {
    type Patch = NoParts;

    fn check(&self, content: &Content, trail: &mut Trail) {
        match self {
            Self::Apply(status) | Self::Gain(status) => status.check(content, trail),
            Self::Remove(status) | Self::Spread(status) => trail.asking(|trail| status.check(content, trail)),
            Self::Extend(status, seconds) => {
                trail.asking(|trail| status.check(content, trail));
                trail.require(duration(seconds));
            }
            Self::Cleanse | Self::Interrupt => {}
            Self::Heal(percent) | Self::Drain(percent) | Self::Strike(percent) => {
                trail.require(within(0, 1000)(percent))
            }
            Self::Burst(element, percent) | Self::Echo(element, percent) => {
                element.check(content, trail);
                trail.require(within(0, 1000)(percent));
            }
            Self::Hasten(seconds) => trail.require(duration(seconds)),
            Self::Chain(element, status) => {
                element.check(content, trail);
                trail.asking(|trail| status.check(content, trail));
            }
            Self::Flood(element) => element.check(content, trail),
            Self::Summon(mob, count) => {
                mob.check(content, trail);
                trail.require(within(1, 8)(count));
            }
            Self::Ally(mob) | Self::Guard(mob) => mob.check(content, trail),
            Self::Cast(ability) => ability.check(content, trail),
            Self::Chance(chance, effect) => {
                trail.require(percentage(chance));
                effect.check(content, trail);
            }
            Self::Consume(status, effect) | Self::Spend(status, effect) => {
                trail.asking(|trail| status.check(content, trail));
                effect.check(content, trail);
            }
            Self::To(_, effect) => {
                // Each would multiply the work by the size of a side.
                if effect.layers().any(|inner| matches!(inner, Self::To(..))) {
                    trail.fault("has one `To` inside another; write them as two effects");
                }
                effect.check(content, trail);
            }
        }
    }
}
