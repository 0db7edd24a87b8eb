use std::ops::{BitOr, Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::content::Map;
use crate::content::defs::Stat;
use crate::decimal::{Dec, dec};

/// A value for every stat. A save lists only those that are not zero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Map<Stat, Dec>", into = "Map<Stat, Dec>")]
pub struct StatBlock([Dec; Stat::ALL.len()]);

impl StatBlock {
    pub fn add(&mut self, stats: &Map<Stat, Dec>, times: Dec) {
        for &(stat, value) in stats {
            self[stat] += value * times;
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

    /// The stats that are not zero.
    pub fn iter(&self) -> impl Iterator<Item = (Stat, Dec)> {
        Stat::ALL.into_iter().map(|stat| (stat, self[stat])).filter(|(_, value)| !value.is_zero())
    }
}

impl Index<Stat> for StatBlock {
    type Output = Dec;
    fn index(&self, stat: Stat) -> &Dec {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for StatBlock {
    fn index_mut(&mut self, stat: Stat) -> &mut Dec {
        &mut self.0[stat as usize]
    }
}

impl From<Map<Stat, Dec>> for StatBlock {
    fn from(stats: Map<Stat, Dec>) -> Self {
        let mut block = Self::default();
        block.add(&stats, Dec::ONE);
        block
    }
}

impl From<StatBlock> for Map<Stat, Dec> {
    fn from(block: StatBlock) -> Self {
        block.iter().collect()
    }
}

/// A bit for each stat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StatSet(u32);

const _: () = assert!(Stat::ALL.len() <= u32::BITS as usize);

impl StatSet {
    pub fn contains(self, stat: Stat) -> bool {
        self.0 & 1 << stat as u32 != 0
    }
}

impl BitOr for StatSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<'a> FromIterator<&'a Stat> for StatSet {
    fn from_iter<I: IntoIterator<Item = &'a Stat>>(stats: I) -> Self {
        Self(stats.into_iter().fold(0, |bits, &stat| bits | 1 << stat as u32))
    }
}
