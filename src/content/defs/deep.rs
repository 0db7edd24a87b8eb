//! The Deep: its strata, the doors between its floors, and the boons behind them.

use super::bonus::plain_bonus;
use super::rules::curve;
use super::{Bonus, Feat, Mob, Picture, Ramp, Room, Zone};
use crate::content::definition::definition;
use crate::content::limits::{few, interval, listed, percentage, spawn_table, text, within};
use crate::content::{Id, Map};
use crate::decimal::{Dec, dec};

definition! {
    /// A stretch of the Deep; see [the Deep](deep.md).
    pub struct Stratum {
        /// Shown to the player.
        name: String => text,
        /// A line for the panel.
        description: String,
        /// Its place from the top. The base game counts in tens, to leave room between strata.
        order: u32,
        /// The zone whose row gives XP and items. Enemy stats come from the floor.
        zone: Id<Zone>,
        /// Scenery.
        backdrop: Id<Picture>,
        /// Tags of every fight.
        rooms: Vec<Id<Room>>,
        /// Spawn weights.
        mobs: Map<Id<Mob>, u32> => spawn_table,
        /// Spawn weights, behind a door that has an elite.
        elites: Map<Id<Mob>, u32> => spawn_table,
        /// From the top. Each ends ten floors, so they set its length. At most 16.
        guardians: Vec<Id<Mob>> => |guardians: &Vec<Id<Mob>>| listed(guardians).and(few(guardians)),
    }

    /// A kind of way down to the next floor. Its reward comes as the hero goes through. Its picture is `doors/ID`.
    pub struct Door {
        /// Shown to the player.
        name: String => text,
        /// How often it is on offer.
        weight: u32 = 1,
        /// Until the player ranks the doors, the hero takes the one with the highest priority.
        priority: u32,
        /// Reward: a boon of this kind.
        boon: Option<BoonKind>,
        /// Reward: percent of maximum HP restored, to the whole party.
        heals: Dec => percentage,
        /// Reward: items.
        treasures: u32 => within(0, 8),
        /// Danger: the floor ends with an elite.
        elite: bool,
        /// Danger: more mobs in each pack, up to `max_enemies`.
        pack: u32 => within(0, 8),
        /// Danger: prefixes that each mob is sure to have.
        prefixes: u32 => within(0, 2),
        /// Danger: room tags that each fight on the floor has as well.
        rooms: Vec<Id<Room>>,
    }

    /// What the hero bears for one descent. Its icon is `boons/ID`.
    pub struct Boon {
        /// Shown to the player.
        name: String => text,
        /// What it goes well with. The game words what it does.
        description: String,
        /// Which doors offer it.
        kind: BoonKind,
        /// How often it is drawn.
        weight: u32 = 10,
        /// Among boons that the player has not ranked, the hero prefers the highest priority.
        priority: u32,
        /// It joins the pool once all of these are done.
        after: Vec<Feat>,
        /// It is offered only to a hero who bears all of these. At most 16.
        needs: Vec<Id<Boon>> => few,
        /// What it gives.
        bonus: Bonus => plain_bonus,
    }

    /// The numbers of the Deep.
    pub struct DeepRules {
        /// The prestige rank that opens it, in any life.
        rank: u32 = 10,
        /// Of a normal mob on some floors, read like `xp_curve`.
        hp: Map<u32, Dec> = by_floor([(1, 170), (20, 700), (60, 2400), (120, 6800)]) => curve,
        /// Likewise.
        damage: Map<u32, Dec> = by_floor([(1, 30), (20, 100), (60, 300), (120, 760)]) => curve,
        /// Likewise.
        defence: Map<u32, Dec> = by_floor([(1, 11), (20, 35), (60, 80), (120, 150)]) => curve,
        /// Packs on each floor, unless it has a guardian.
        fights: u32 = 2 => within(1, 20),
        /// How often a pack has each size.
        pack_sizes: Map<u32, u32> = [(1, 35), (2, 50), (3, 15)].into_iter().collect() => spawn_table,
        /// Percent of maximum HP restored after each won fight. A guardian's fall restores it all.
        breather: Dec = dec(10) => percentage,
        /// The chance that there are three doors, and not two.
        third_door: Dec = dec(60) => percentage,
        /// Seconds that the hero waits at the doors for a player who chose the last one, or began the descent.
        long_wait: Dec = dec(30) => interval,
        /// Seconds that the hero waits otherwise.
        short_wait: Dec = dec(5) => interval,
        /// Seconds on the stairs to the next floor.
        stairs: Dec = dec(2) => interval,
        /// How many boons the hero can bear, keepsakes aside, up to 24; the step is for each guardian above.
        boons: Ramp = Ramp { base: dec(3), step: Dec::ONE },
        /// A relic gains a tier for each time that this goes into the deepest floor cleared in a life.
        floors_per_tier: u32 = 20 => within(1, 100_000),
        /// Echoes for a keepsake, of which there are 8; the step is for each one bought.
        keepsake_echoes: Ramp = Ramp { base: dec(200), step: dec(250) },
        /// Likewise for scrap.
        keepsake_scrap: Ramp = Ramp { base: dec(20_000), step: dec(60_000) },
    }
}

impl Door {
    /// Whether it has a boon that only helps, and nothing else.
    pub fn is_plain_gift(&self) -> bool {
        self.boon == Some(BoonKind::Gift) && self.heals.is_zero() && self.treasures == 0 && !self.has_danger()
    }

    /// Whether its floor is harder than another.
    pub fn has_danger(&self) -> bool {
        self.elite || self.pack > 0 || self.prefixes > 0 || !self.rooms.is_empty()
    }
}

/// Which doors offer a boon.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum BoonKind {
    /// It only helps.
    #[default]
    Gift,
    /// It is stronger, and has a price written into its bonus.
    Bargain,
}

crate::content::field::plain_fields!(BoonKind);

fn by_floor(points: [(u32, i64); 4]) -> Map<u32, Dec> {
    points.into_iter().map(|(floor, value)| (floor, dec(value))).collect()
}
