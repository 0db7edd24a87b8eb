//! The fights that a dungeon holds.

use smallvec::{SmallVec, smallvec};

use crate::content::defs::{Dungeon, Rank, Zone};
use crate::content::{Content, Id};
use crate::sim::Dice;
use crate::sim::combat::{Encounter, Foe, Site};

/// `None` if the zone has no dungeon, or is gone with its mod.
pub fn dungeon_of(zone: Id<Zone>, content: &Content) -> Option<&Dungeon> {
    content.zones.get(zone)?.dungeon.as_ref()
}

fn room_of(zone: Id<Zone>, cycle: u32, foes: SmallVec<[Foe; 4]>) -> Encounter {
    Encounter { site: Site::Dungeon, zone, cycle, foes, ..Encounter::default() }
}

/// The elite of a zone's dungeon, which always has a prefix.
pub fn elite_of(content: &Content, zone: Id<Zone>, cycle: u32, dice: &mut Dice) -> Option<Encounter> {
    let dungeon = dungeon_of(zone, content)?;
    let elite = Foe::plain(dungeon.elite, Rank::DungeonElite, dungeon.elite_depth).with_any_prefix(content, dice);
    Some(room_of(zone, cycle, smallvec![elite]))
}

/// The boss of a zone's dungeon.
pub fn boss_of(content: &Content, zone: Id<Zone>, cycle: u32) -> Option<Encounter> {
    let dungeon = dungeon_of(zone, content)?;
    Some(room_of(zone, cycle, smallvec![Foe::plain(dungeon.boss, Rank::DungeonBoss, dungeon.boss_depth)]))
}

/// A few of the zone's normal mobs.
pub fn pack_of(content: &Content, zone: Id<Zone>, cycle: u32, dice: &mut Dice) -> Encounter {
    let size = dice.weighted(content.rules().dungeons.pack_sizes.iter().copied()).unwrap_or(1);
    room_of(zone, cycle, Foe::pack(size, content.zones[zone].mobs.iter().copied(), 1, content, dice))
}
