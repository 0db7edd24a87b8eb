//! Where each mob is met, for the bestiary, relics and `inspect`.

use std::collections::BTreeMap;

use super::defs::{Ground, Mob, Rank, Zone};
use super::{Content, Id};

/// Where a mob is met, and at what depth and rank.
#[derive(Clone, Copy)]
pub struct MobSource {
    /// Whose row gives the stats.
    pub zone: Id<Zone>,
    pub ground: Option<Id<Ground>>,
    pub depth: u32,
    pub rank: Rank,
}

impl Content {
    /// For a mob that is only ever summoned, or not met at all.
    pub fn default_source(&self) -> MobSource {
        MobSource { zone: self.campaign()[0], ground: None, depth: 1, rank: Rank::Normal }
    }

    /// Each mob's hunting ground, or else the first place in the campaign that has it.
    pub fn sources(&self) -> &BTreeMap<Id<Mob>, MobSource> {
        self.derived.sources.get_or_init(|| self.find_sources())
    }

    fn find_sources(&self) -> BTreeMap<Id<Mob>, MobSource> {
        let mut sources = BTreeMap::new();
        let mut record = |mob, zone, ground, depth, rank| {
            sources.entry(mob).or_insert(MobSource { zone, ground, depth, rank });
        };
        for (id, ground) in self.grounds.iter() {
            let deepest = self.zones[ground.zone].depths();
            for family in ground.families.values() {
                for (seniority, &mob) in (1..).zip(&family.mobs) {
                    let (depth, rank) = if seniority == family.mobs.len() as u32 {
                        (deepest, Rank::DungeonElite)
                    } else {
                        (deepest.min(seniority), Rank::Normal)
                    };
                    record(mob, ground.zone, Some(id), depth, rank);
                }
            }
        }
        for &id in self.campaign() {
            let zone = &self.zones[id];
            for &mob in zone.mobs.keys() {
                record(mob, id, None, 1, Rank::Normal);
            }
            for depth in 1..=zone.depths() {
                record(zone.subzone(depth).boss, id, None, depth, zone.boss_rank(depth));
            }
            if let Some(dungeon) = &zone.dungeon {
                record(dungeon.elite, id, None, dungeon.elite_depth, Rank::DungeonElite);
                record(dungeon.boss, id, None, dungeon.boss_depth, Rank::DungeonBoss);
            }
        }
        sources
    }
}
