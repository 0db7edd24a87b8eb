//! A value for every stat.

use std::ops::{Index, IndexMut};

use enum_map::EnumMap;

use crate::content::Map;
use crate::content::defs::{Feed, Stat};
use crate::decimal::{Dec, dec};

/// A value for every stat. Those that nothing gives are zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatBlock(EnumMap<Stat, Dec>);

impl StatBlock {
    /// Adds each of `stats` to its own.
    pub fn add(&mut self, stats: &Map<Stat, Dec>) {
        for &(stat, value) in stats {
            self[stat] += value;
        }
    }

    /// Applies the percentages to HP, damage and the defences, and rounds those down, once.
    pub fn settle(&mut self) {
        for (points, percent) in Stat::SCALED {
            self[points] = dec((self[points] * self[percent].boost()).floor().max(0));
            self[percent] = Dec::ZERO;
        }
        self[Stat::Hp] = self[Stat::Hp].max(Dec::ONE);
    }

    /// What `feeds` would add, going by these stats.
    pub fn fed_by(&self, feeds: &[Feed]) -> Map<Stat, Dec> {
        let mut fed = Self::default();
        for feed in feeds {
            fed[feed.to] += self[feed.from] * feed.share.percent();
        }
        fed.iter().collect()
    }

    /// Sets each of `stats` to zero, or HP to 1.
    pub fn lose(&mut self, stats: &[Stat]) {
        for &stat in stats {
            self[stat] = if stat == Stat::Hp { Dec::ONE } else { Dec::ZERO };
        }
    }

    /// The stats that are not zero.
    pub fn iter(&self) -> impl Iterator<Item = (Stat, Dec)> {
        self.0.iter().map(|(stat, &value)| (stat, value)).filter(|(_, value)| !value.is_zero())
    }
}

impl Index<Stat> for StatBlock {
    type Output = Dec;
    fn index(&self, stat: Stat) -> &Dec {
        &self.0[stat]
    }
}

impl IndexMut<Stat> for StatBlock {
    fn index_mut(&mut self, stat: Stat) -> &mut Dec {
        &mut self.0[stat]
    }
}

impl From<Map<Stat, Dec>> for StatBlock {
    fn from(stats: Map<Stat, Dec>) -> Self {
        let mut block = Self::default();
        block.add(&stats);
        block
    }
}
