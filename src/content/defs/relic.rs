//! Relics, which change how the hero fights, and perils, which change what the hero fights.

use super::bonus::plain_bonus;
use super::{Bonus, Mob, Room};
use crate::content::definition::definition;
use crate::content::limits::{duration, multiplier, text, within};
use crate::content::{Id, Map};
use crate::decimal::Dec;

definition! {
    /// Earned by kills, kept through every prestige, and worn in a slot of its own. Its picture is `relics/ID`.
    pub struct Relic {
        /// Shown to the player.
        name: String => text,
        /// What it goes well with. The game words what it does.
        description: String,
        /// The mob that has it, such as a family's leader or a dungeon's boss.
        from: Id<Mob>,
        /// How many of that mob must be killed.
        kills: u32 = 1 => within(1, 100_000),
        /// What each tier adds to those before it. The keys are 1, 2 and 3, or fewer.
        tiers: Map<u32, Bonus> => tiers,
        /// What the third tier asks for, besides its price.
        mastery: Mastery,
    }

    /// Wins with a relic on. Only fights with a boss, an elite or a leader count, or else fights under perils.
    pub struct Mastery {
        /// How many.
        wins: u32 = 1 => within(1, 100_000),
        /// A mob that must be among the enemies.
        foe: Option<Id<Mob>>,
        /// The least that the levels of the fight's perils must add up to.
        perils: u32,
        /// The least number of times that the relic's triggers must fire in each.
        acts: u32,
        /// The most seconds that each may take; 0 for any.
        within: Dec => duration,
    }

    /// A danger that the player adds to a zone or a hunting ground, for more reward. It leaves the road's bosses
    /// and dungeons alone. Its icon is `perils/ID`.
    pub struct Peril {
        /// Shown to the player.
        name: String => text,
        /// The prestige rank that opens it.
        rank: u32,
        /// A mob that the hero must also have killed, in any run.
        after: Option<Id<Mob>>,
        /// How often it can be taken. Every number below counts for each level.
        levels: u32 = 1 => within(1, 100),
        /// Percent more XP from a fight that is won.
        xp: Dec => multiplier,
        /// Percent more drops from a fight that is won.
        loot: Dec => multiplier,
        /// More rolls for the rarity of those drops.
        rarity_rolls: u32 => within(0, 10),
        /// Prefixes that each enemy is sure to have. No enemy has more than two.
        prefixes: u32 => within(0, 2),
        /// More mobs in each fight, up to `max_enemies`.
        pack: u32 => within(0, 8),
        /// Given to every enemy. Only its stats count for each level.
        enemies: Bonus => plain_bonus,
        /// Room tags that each fight has as well.
        rooms: Vec<Id<Room>>,
        /// Whether wounds last into the next fight, until a defeat.
        wounds_last: bool,
    }
}

impl Relic {
    /// The tier that asks for mastery, and the highest.
    pub const MASTERED: u32 = 3;

    /// What it gives at `tier`, a bonus for each tier up to that.
    pub fn bonuses(&self, tier: u32) -> impl Iterator<Item = &Bonus> + Clone {
        self.tiers.values().take(tier as usize)
    }
}

fn tiers(tiers: &Map<u32, Bonus>) -> Result<(), String> {
    if tiers.is_empty() || !tiers.keys().copied().eq((1..=Relic::MASTERED).take(tiers.len())) {
        return Err("must have the keys 1, 2 and 3 in order, or the first one or two of them".to_owned());
    }
    tiers.values().try_for_each(plain_bonus)
}
