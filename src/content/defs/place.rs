//! Where fights happen: zones, subzones, dungeons and hunting grounds.

use super::{Mob, Picture, Rank, Room};
use crate::content::definition::definition;
use crate::content::limits::{listed, multiplier, spawn_table, text, within};
use crate::content::{Id, Map};
use crate::decimal::Dec;

definition! {
    /// A value that grows with depth: `base + (depth - 1) × step`.
    pub struct Ramp {
        /// At depth 1.
        base: Dec => multiplier,
        /// Added for each further depth.
        step: Dec => multiplier,
    }

    /// One stretch of a zone, ended by a boss.
    pub struct Subzone {
        /// Shown to the player.
        name: String => text,
        /// In the last subzone, this is the zone boss.
        boss: Id<Mob>,
        /// Tags beyond the zone's.
        rooms: Vec<Id<Room>>,
        /// Replaces the zone's.
        backdrop: Option<Id<Picture>>,
    }

    /// The dungeons found in a zone.
    pub struct Dungeon {
        /// Shown to the player.
        name: String => text,
        /// The level at which a bare hero meets its elite and its boss on fair terms.
        level: u32 = 1 => within(1, 100_000),
        /// Holds the key.
        elite: Id<Mob>,
        /// The depth in the zone's row that gives the elite its stats.
        elite_depth: u32 = 1 => within(1, 100),
        /// Waits behind the locked door.
        boss: Id<Mob>,
        /// The depth that gives the boss its stats.
        boss_depth: u32 = 1 => within(1, 100),
    }

    /// A region of the campaign.
    pub struct Zone {
        /// Shown to the player.
        name: String => text,
        /// A line for the map.
        description: String,
        /// Its place in the campaign. The base game counts in tens, to leave room between zones.
        order: u32,
        /// The prestige rank that opens it.
        rank: u32,
        /// Advice only, and the level of items from its first subzone.
        entry_level: u32 = 1 => within(1, 100_000),
        /// The level advised for its boss.
        exit_level: u32 = 1 => within(1, 100_000),
        /// Of a normal mob.
        hp: Ramp,
        /// Of a normal mob.
        damage: Ramp,
        /// Of a normal mob.
        defence: Ramp,
        /// For a normal mob.
        xp: Ramp,
        /// The power of the items that drop here.
        item_power: Ramp,
        /// Spawn weights.
        mobs: Map<Id<Mob>, u32> => spawn_table,
        /// In order; the keys are only for patches to find them by.
        subzones: Map<String, Subzone> => |subzones: &Map<String, Subzone>| listed(&subzones.as_slice()),
        /// Tags of every subzone.
        rooms: Vec<Id<Room>>,
        /// Scenery.
        backdrop: Id<Picture>,
        /// `None` if no dungeons are found here.
        dungeon: Option<Dungeon>,
        /// Text for an ending screen. The first fall of this zone's boss clears the campaign.
        ending: Option<String>,
        /// If set, the zone repeats for ever, and each cycle adds this percent to its stats and rewards.
        cycle_growth: Option<Dec>,
        /// Its items grow no stronger after this cycle. Without one, each cycle's gear can win the next for ever.
        last_item_cycle: Option<u32>,
        /// What `balance` holds its encounters to, where that is not the usual for their rank.
        targets: Map<Rank, Target>,
    }

    /// What one kind of encounter is meant to be like. Each field is the least and the most, or empty for the usual.
    pub struct Target {
        /// The percent of fights that are won.
        wins: Vec<Dec> => band,
        /// How long a win takes.
        seconds: Vec<Dec> => band,
    }

    /// Mobs that hunt together.
    pub struct Family {
        /// From weakest to strongest. The last is the leader, with an elite's HP, damage and speed.
        mobs: Vec<Id<Mob>> => listed,
    }

    /// A place to farm by choice.
    pub struct Ground {
        /// Shown to the player.
        name: String => text,
        /// A line for the map: what its gear is good against.
        description: String,
        /// The zone whose row gives HP, damage, XP and item power.
        zone: Id<Zone>,
        /// The prestige rank that opens it.
        rank: u32,
        /// A zone that the hero must have reached, in any run.
        after: Option<Id<Zone>>,
        /// Each pack comes from one family.
        families: Map<String, Family> => |families: &Map<String, Family>| listed(&families.as_slice()),
        /// Tags.
        rooms: Vec<Id<Room>>,
        /// Scenery.
        backdrop: Id<Picture>,
    }
}

fn band(ends: &impl AsRef<[Dec]>) -> Result<(), String> {
    match ends.as_ref() {
        [] => Ok(()),
        [least, most] if least <= most => Ok(()),
        _ => Err("must be two numbers, the least and then the most, such as `[30, 40]`".to_owned()),
    }
}

impl Ground {
    /// The family that `leader` leads.
    pub fn family_of(&self, leader: Id<Mob>) -> Option<&Family> {
        self.families.values().find(|family| family.mobs.last() == Some(&leader))
    }
}

impl Ramp {
    /// The value at `depth`, counted from 1. Depth 0 also gives the base.
    pub fn at(&self, depth: u32) -> Dec {
        self.base + self.step * depth.saturating_sub(1).into()
    }
}

impl Zone {
    /// The number of subzones.
    pub fn depths(&self) -> u32 {
        self.subzones.len() as u32
    }

    /// The subzone at `depth`, counted from 1, or the nearest one.
    pub fn subzone(&self, depth: u32) -> &Subzone {
        &self.subzones.as_slice()[depth.clamp(1, self.depths()) as usize - 1].1
    }

    /// The last subzone ends in a zone boss, and the others in a subzone boss.
    pub fn boss_rank(&self, depth: u32) -> Rank {
        if depth >= self.depths() { Rank::ZoneBoss } else { Rank::SubzoneBoss }
    }

    /// The level advised after `cleared` subzones: the entry level at 0, the exit level at the last.
    pub fn level_after(&self, cleared: u32) -> u32 {
        let span = u64::from(self.exit_level.saturating_sub(self.entry_level));
        self.entry_level + (span * u64::from(cleared.min(self.depths())) / u64::from(self.depths())) as u32
    }
}
