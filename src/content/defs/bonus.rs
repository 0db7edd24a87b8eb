//! Stats, and the bonuses that change them.

use enum_map::Enum;
use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::{ByElement, Conversion, Feed, Trigger};
use crate::content::Map;
use crate::content::definition::definition;
use crate::content::field::plain_fields;
use crate::content::limits::{few, plain_resistances};
use crate::decimal::Dec;

/// A number that a bonus can change.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Enum, EnumIter, EnumSetType,
)]
#[enumset(no_super_impls)]
pub enum Stat {
    /// Points of maximum HP.
    Hp,
    /// Points of damage.
    Damage,
    /// Points of defence.
    Defence,
    /// Points of magic defence.
    MagicDefence,
    /// Percent more maximum HP.
    HpPercent,
    /// Percent more damage.
    DamagePercent,
    /// Percent more defence.
    DefencePercent,
    /// Percent more magic defence.
    MagicDefencePercent,
    /// Percent more attacks a second.
    Speed,
    /// Chance to crit.
    Crit,
    /// Points taken off the target's resistances.
    Penetration,
    /// Chance that the bearer's attacks miss.
    Miss,
    /// Chance that attacks on the bearer miss.
    Evasion,
    /// Percent of damage dealt that heals the bearer.
    Drain,
    /// Percent of a basic attack's power that also hits the next enemy.
    Cleave,
    /// Power, in percent of damage, of a free shot as the fight opens.
    Opening,
    /// Percent faster cooldowns.
    Haste,
    /// Percent off the length of statuses marked `endurable`.
    Endurance,
    /// Percent more XP.
    Xp,
    /// Percent more item drops.
    Loot,
    /// Percent more scrap from salvage.
    Salvage,
    /// Percent more echoes from a prestige.
    Echoes,
    /// Percent faster recovery after a fight.
    Recovery,
    /// Percent more dungeons found.
    DungeonFind,
    /// More room in the bag.
    BagSize,
    /// More ability slots.
    AbilitySlots,
    /// A win within this many seconds calls a boss that has been beaten before.
    Hurry,
    /// Levels gained at the start of each run.
    StartingLevel,
    /// Percent of the damage beyond a kill that strikes the next enemy on the road, where the boss has been beaten before.
    Overkill,
}

impl Stat {
    /// The first four stats, which are in points, each with the stat that scales it.
    pub const SCALED: [(Self, Self); 4] = [
        (Self::Hp, Self::HpPercent),
        (Self::Damage, Self::DamagePercent),
        (Self::Defence, Self::DefencePercent),
        (Self::MagicDefence, Self::MagicDefencePercent),
    ];

    /// The percent stat that multiplies this one, if this one is in points.
    pub fn scaled_by(self) -> Option<Self> {
        Self::SCALED.get(self as usize).map(|(_, percent)| *percent)
    }
}

plain_fields!(Stat);

definition! {
    /// What a race, class, item, relic, status, perk or reward gives. Each is one source of resistances.
    pub struct Bonus {
        /// Added to the bearer's stats.
        stats: Map<Stat, Dec>,
        /// From -100 to 100, or to 200 on an item or a status that `absorbs`.
        resist: ByElement,
        /// Percent more damage dealt with each element.
        affinity: ByElement,
        /// What the bearer does without taking a turn. At most 16, as with the next two.
        triggers: Vec<Trigger> => few,
        /// Elements that turn into others.
        converts: Vec<Conversion> => few,
        /// Stats that add to others.
        feeds: Vec<Feed> => few,
        /// Stats that are set to 0, after they have fed others. A status can still add to them.
        loses: Vec<Stat>,
    }
}

/// The rule for a bonus that can never absorb.
pub(super) fn plain_bonus(bonus: &Bonus) -> Result<(), String> {
    plain_resistances(&bonus.resist)
}

impl Bonus {
    /// What the bonus adds to `stat`; zero if it does not name it.
    pub fn stat(&self, stat: Stat) -> Dec {
        self.stats.get(&stat).copied().unwrap_or_default()
    }

    /// Whether it does anything but add numbers.
    pub fn has_behaviour(&self) -> bool {
        !(self.triggers.is_empty() && self.converts.is_empty() && self.feeds.is_empty() && self.loses.is_empty())
    }

    /// Adds `times` × the stats, resistances and affinities of `other`. Behaviours stay with their owner.
    pub fn merge(&mut self, other: &Self, times: Dec) {
        self.stats.add_scaled(&other.stats, times);
        self.resist.add_scaled(&other.resist, times);
        self.affinity.add_scaled(&other.affinity, times);
    }
}
