//! Enemy stats, which never depend on the hero.

use super::hero::read_curve;
use crate::content::defs::{DamageType, Mob, Prefix, Rank, Zone};
use crate::content::{Content, MobSource};
use crate::decimal::Dec;

/// An enemy's numbers before variance and rounding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnemyStats {
    pub hp: Dec,
    pub damage: Dec,
    pub defence: Dec,
    pub magic_defence: Dec,
    pub damage_type: DamageType,
    pub interval: Dec,
}

impl EnemyStats {
    /// A zone's row at `depth`, with the rank's multipliers.
    pub fn of_rank(content: &Content, zone: &Zone, depth: u32, rank: Rank) -> Self {
        Self::of_row([&zone.hp, &zone.damage, &zone.defence].map(|ramp| ramp.at(depth)), rank, content)
    }

    /// Likewise for a floor of the Deep.
    pub fn of_floor(content: &Content, floor: u32, rank: Rank) -> Self {
        let rules = &content.rules().deep;
        Self::of_row(
            [&rules.hp, &rules.damage, &rules.defence].map(|curve| read_curve(curve, floor).into()),
            rank,
            content,
        )
    }

    /// Where a mob is first met.
    pub fn of_source(content: &Content, source: MobSource) -> Self {
        match source.floor {
            Some(floor) => Self::of_floor(content, floor, source.rank),
            None => Self::of_rank(content, &content.zones[source.zone], source.depth, source.rank),
        }
    }

    fn of_row([hp, damage, defence]: [Dec; 3], rank: Rank, content: &Content) -> Self {
        let rank = content.rules().fights.rank(rank);
        let defence = defence * rank.defence;
        Self {
            hp: hp * rank.hp,
            damage: damage * rank.damage,
            defence,
            magic_defence: defence,
            damage_type: DamageType::Physical,
            interval: rank.interval,
        }
    }

    /// All four stats times `factor`, as in the later cycles of an endless zone.
    pub fn grown(self, factor: Dec) -> Self {
        Self {
            hp: self.hp * factor,
            damage: self.damage * factor,
            defence: self.defence * factor,
            magic_defence: self.magic_defence * factor,
            ..self
        }
    }

    /// Applies the mob's multipliers, its damage type, and any defences that it sets outright.
    pub fn for_mob(self, mob: &Mob) -> Self {
        Self {
            hp: self.hp * mob.hp,
            damage: self.damage * mob.damage,
            defence: mob.defence.map_or(self.defence, Dec::from),
            magic_defence: mob.magic_defence.map_or(self.magic_defence * mob.magic_ratio, Dec::from),
            damage_type: mob.damage_type,
            interval: self.interval,
        }
    }

    /// Applies the prefix's multipliers and damage type, but not its bonus.
    pub fn with_prefix(self, prefix: &Prefix) -> Self {
        Self {
            hp: self.hp * prefix.hp,
            damage: self.damage * prefix.damage,
            defence: self.defence * prefix.defence,
            magic_defence: self.magic_defence * prefix.magic_defence,
            damage_type: prefix.damage_type.unwrap_or(self.damage_type),
            interval: self.interval,
        }
    }
}

/// What a zone's stats and rewards are multiplied by in `cycle`, counted from 1.
pub fn cycle_factor(zone: &Zone, cycle: u32) -> Dec {
    zone.cycle_growth.map_or(Dec::ONE, |growth| (growth * cycle.saturating_sub(1).into()).boost())
}
