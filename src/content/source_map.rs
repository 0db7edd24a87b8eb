//! Where each mob is met, for the bestiary, relics and `inspect`.

use std::collections::BTreeMap;

use super::defs::{Ground, Mob, Rank, Zone};
use super::{Content, FLOORS_PER_GUARDIAN, Id};

/// Where a mob is met, and at what depth and rank.
#[derive(Clone, Copy)]
pub struct MobSource {
    /// Whose row gives the stats.
    pub zone: Id<Zone>,
    pub ground: Option<Id<Ground>>,
    /// The first floor that has it, for a mob of the Deep. Its stats then come from that.
    pub floor: Option<u32>,
    pub depth: u32,
    pub rank: Rank,
}

impl Content {
    /// For a mob that is only ever summoned, or not met at all.
    pub fn default_source(&self) -> MobSource {
        MobSource { zone: self.campaign()[0], ground: None, floor: None, depth: 1, rank: Rank::Normal }
    }

    /// Each mob's hunting ground, or else the first place in the campaign or the Deep that has it.
    pub fn sources(&self) -> &BTreeMap<Id<Mob>, MobSource> {
        self.derived.sources.get_or_init(|| self.find_sources())
    }

    fn find_sources(&self) -> BTreeMap<Id<Mob>, MobSource> {
        let mut sources = BTreeMap::new();
        let mut record = |mob, zone, ground, depth, rank| {
            sources.entry(mob).or_insert(MobSource { zone, ground, floor: None, depth, rank });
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
        for (index, flight) in (0..).zip(self.flights()) {
            let (stratum, first) = (&self.strata[flight.stratum], index * FLOORS_PER_GUARDIAN + 1);
            let mobs = stratum.mobs.keys().map(|&mob| (mob, first, Rank::Normal));
            let elites = stratum.elites.keys().map(|&mob| (mob, first, Rank::DungeonElite));
            let guardian = (flight.guardian, first + FLOORS_PER_GUARDIAN - 1, Rank::DungeonBoss);
            for (mob, floor, rank) in mobs.chain(elites).chain([guardian]) {
                let source = MobSource { zone: stratum.zone, ground: None, floor: Some(floor), depth: 1, rank };
                sources.entry(mob).or_insert(source);
            }
        }
        sources
    }
}
