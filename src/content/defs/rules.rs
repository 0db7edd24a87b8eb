//! The numbers that tune the whole game.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::{ByElement, DeepRules, Item, LineageRules, Picture, Ramp, Rank, Stat, StepKind, Weapon};
use crate::content::definition::definition;
use crate::content::field::plain_fields;
use crate::content::limits::{duration, few, interval, multiplier, percentage, shares, spawn_table, within};
use crate::content::{Id, Map};
use crate::decimal::{Dec, dec};

/// One of the hero's six attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Enum, EnumIter)]
pub enum Attribute {
    /// Strength.
    Str,
    /// Dexterity.
    Dex,
    /// Constitution.
    Con,
    /// Intelligence.
    Int,
    /// Wisdom.
    Wis,
    /// Charisma.
    Cha,
}

plain_fields!(Attribute);

definition! {
    /// The numbers of the whole game. The one in use has the id `"game"`.
    pub struct Rules {
        /// Attributes, stats and levels.
        hero: HeroRules,
        /// Fights and enemies.
        fights: FightRules,
        /// Bosses, retreat and hunting grounds.
        campaign: CampaignRules,
        /// Drops, salvage and the forge.
        loot: LootRules,
        /// Finding and exploring dungeons.
        dungeons: DungeonRules,
        /// What a prestige needs and pays.
        prestige: PrestigeRules,
        /// Relic slots, and the prices of tiers.
        relics: RelicRules,
        /// How plans grow with rank.
        orders: OrderRules,
        /// The floors, doors and boons of the Deep.
        deep: DeepRules,
        /// Heirs and ancestors.
        lineage: LineageRules,
    }

    /// How plans grow with rank.
    pub struct OrderRules {
        /// How many steps a plan may have, up to 24; the step is for each prestige rank after the first, in the best life.
        steps: Ramp = Ramp { base: dec(4), step: Dec::ONE },
        /// The prestige rank that opens each kind of step. One that is not named opens at rank 1.
        opens: Map<StepKind, u32>,
    }

    /// Relic slots, and the prices of tiers.
    pub struct RelicRules {
        /// The prestige rank at which each slot opens, in any life.
        slots: Vec<u32> = vec![2, 10, 21] => few,
        /// Of a relic's second tier.
        second_tier: Price,
        /// Of its third.
        third_tier: Price,
    }

    /// What something costs.
    pub struct Price {
        /// From prestiges.
        echoes: u32,
        /// From salvage.
        scrap: u32,
    }

    /// Attributes, stats and levels.
    pub struct HeroRules {
        /// Every attribute starts here, where its modifier is 0.
        attribute_start: u32 => within(0, 10_000),
        /// The cap on attributes; the step is for each prestige rank.
        attribute_cap: Ramp,
        /// Attribute points for each level.
        points_per_level: u32 => within(0, 100),
        /// Attribute points for each point of modifier.
        points_per_modifier: u32 = 1 => within(1, 100),
        /// Every hero's stats before anything is added.
        base: Map<Stat, Dec>,
        /// What one point of each attribute's modifier adds.
        per_modifier: Map<Attribute, Map<Stat, Dec>>,
        /// What each prestige rank adds.
        per_rank: Map<Stat, Dec>,
        /// XP to the next level, at some levels in rising order. Levels between follow a straight
        /// line, and the last line goes on.
        xp_curve: Map<u32, Dec> => curve,
        /// No hero passes it.
        max_level: u32 = 1 => within(1, 100_000),
        /// How the hero attacks with no weapon.
        unarmed: Weapon,
        /// Given to a new hero.
        starting_items: Vec<Id<Item>>,
    }

    /// Multipliers on a zone's row.
    pub struct RankRules {
        /// Multiplier.
        hp: Dec = Dec::ONE => multiplier,
        /// Multiplier.
        damage: Dec = Dec::ONE => multiplier,
        /// Multiplier, on both defences.
        defence: Dec = Dec::ONE => multiplier,
        /// Seconds between attacks.
        interval: Dec => interval,
        /// Multiplier.
        xp: Dec => multiplier,
        /// The chance of a random item.
        drop_chance: Dec => percentage,
        /// A dropped item has the best of this many rolls for rarity.
        rarity_rolls: u32 = 1 => within(1, 100),
    }

    /// Fights and enemies.
    pub struct FightRules {
        /// One entry for each rank.
        ranks: Map<Rank, RankRules> => every_rank,
        /// An enemy's HP and damage vary by up to this percent either way.
        variance: Dec => percentage,
        /// The chance that a normal mob has a prefix.
        prefix_chance: Dec => percentage,
        /// What a crit multiplies.
        crit_multiplier: Dec => multiplier,
        /// The highest chance to miss.
        max_miss: Dec => percentage,
        /// The most that resistances below 100 come to together, so that they never make an immunity.
        highest_resistance: Dec = dec(99) => percentage,
        /// The least that weaknesses come to together.
        lowest_resistance: Dec = dec(-100) => within(-1000, 0),
        /// The percent of a resistance that is a weakness to the opposite element.
        opposition: Dec = dec(50) => within(0, 1000),
        /// The highest percent that endurance takes off a status.
        max_endurance: Dec => percentage,
        /// Seconds after which an undecided fight is lost.
        time_limit: Dec => interval,
        /// Seconds to recover after a fight.
        recovery: Dec => interval,
        /// The most enemies that stand at once.
        max_enemies: u32 = 1 => within(1, 8),
        /// Shares of an attack that names no element.
        plain_elements: ByElement => shares,
        /// Seconds of daylight. A new game starts at dawn.
        day: Dec => interval,
        /// Seconds of night.
        night: Dec => duration,
    }

    /// Bosses, retreat and hunting grounds.
    pub struct CampaignRules {
        /// Kills that bring a boss.
        kills_to_boss: u32 => within(1, 100_000),
        /// Kills that bring it back after a loss.
        kills_to_retry: u32 => within(1, 100_000),
        /// Losses in a row to normal mobs that send the hero back.
        losses_to_retreat: u32 => within(1, 1000),
        /// Losses in a row under perils that call them off. Such losses never send the hero back.
        losses_to_lift_perils: u32 = 10 => within(1, 1000),
        /// Kills after which the hero returns from a retreat.
        kills_to_return: u32 => within(1, 100_000),
        /// Has no effect: Caution goes by the fight. Mods may still set it.
        caution_margin: u32,
        /// How often a hunting ground's pack has each size.
        pack_sizes: Map<u32, u32> => spawn_table,
        /// The chance that a pack is led by its family's leader.
        leader_chance: Dec => percentage,
        /// Kills of a mob before the bestiary shows its resistances and drops.
        kills_to_study: u32,
    }

    /// Drops, salvage and the forge.
    pub struct LootRules {
        /// The lowest percent of its values that an affix rolls; the highest is 100.
        min_roll: u32 => within(1, 100),
        /// Scrap for salvaging an item; the step is for each item level.
        scrap: Ramp,
        /// Percent more power for each upgrade.
        upgrade_power: Dec => multiplier,
        /// How often an item can be upgraded.
        max_upgrades: u32 => within(0, 1000),
        /// An upgrade's cost in multiples of the item's scrap; the step is for each upgrade made.
        upgrade_cost: Ramp,
        /// A reroll's cost in multiples of the item's scrap.
        reroll_cost: Dec => multiplier,
        /// Multiplies the cost of a reroll that keeps one affix.
        keep_cost: Dec = dec(2) => multiplier,
        /// Percent more worth that an item needs before auto-equip gives up a behaviour for it.
        behaviour_margin: Dec = dec(25) => multiplier,
        /// The worth to auto-equip of a point of the resistance that the player seeks, at item level 100.
        focus_worth: Dec,
        /// How many loadouts a hero can keep.
        loadouts: u32 => within(0, 100),
    }

    /// Finding and exploring dungeons.
    pub struct DungeonRules {
        /// The chance that a won campaign fight finds one.
        find_chance: Dec => percentage,
        /// A hero who has never found one does so at this many kills.
        first_by_kills: u32,
        /// How many can wait to be entered. A find in a later zone pushes out an earlier one.
        max_waiting: u32 => within(1, 100),
        /// Of the map, in rooms.
        width: u32 => within(3, 12),
        /// Of the map, in rooms.
        height: u32 => within(3, 12),
        /// How many rooms a map has, space allowing.
        rooms: u32 => within(3, 144),
        /// The chance that an ordinary room holds a pack.
        pack_chance: Dec => percentage,
        /// The chance that a room without a pack holds treasure.
        treasure_chance: Dec => percentage,
        /// The chance that a room with a pack has a tag.
        tag_chance: Dec => percentage,
        /// How often a pack has each size.
        pack_sizes: Map<u32, u32> => spawn_table,
        /// Seconds to walk from room to room.
        walk: Dec => interval,
        /// Percent of maximum HP restored after each won room.
        breather: Dec => percentage,
        /// Scenery.
        backdrop: Id<Picture>,
    }

    /// What a prestige needs and pays.
    pub struct PrestigeRules {
        /// The level needed at some ranks, read like `xp_curve`.
        level: Map<u32, Dec> => curve,
        /// Echoes for each level reached.
        echoes_per_level: Dec => multiplier,
        /// Echoes for each subzone opened in the run.
        echoes_per_subzone: Dec => multiplier,
        /// Echoes for each attribute point lost to the cap.
        echoes_per_lost_point: Dec => multiplier,
    }
}

pub(super) fn curve(points: &Map<u32, Dec>) -> Result<(), String> {
    let rising = points.as_slice().windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 <= pair[1].1);
    if points.len() >= 2 && rising && points.values().all(|value| *value >= Dec::ONE) {
        return Ok(());
    }
    Err("needs two or more points in rising order, with values of 1 or more".to_owned())
}

fn every_rank(ranks: &Map<Rank, RankRules>) -> Result<(), String> {
    match Rank::iter().find(|rank| ranks.get(rank).is_none()) {
        Some(rank) => Err(format!("has no entry for `{rank:?}`")),
        None => Ok(()),
    }
}

impl OrderRules {
    /// The prestige rank that opens steps of this kind.
    pub fn opens_at(&self, kind: StepKind) -> u32 {
        self.opens.get(&kind).copied().unwrap_or(1)
    }
}

impl FightRules {
    /// The multipliers for enemies of `rank`. Checked rules have them for every rank.
    pub fn rank(&self, rank: Rank) -> &RankRules {
        self.ranks.get(&rank).expect("checked rules have every rank")
    }

    /// `elements`, or the plain ones if it names none.
    pub fn or_plain<'a>(&'a self, elements: &'a ByElement) -> &'a ByElement {
        if elements.is_empty() { &self.plain_elements } else { elements }
    }

    /// Whether `now_ms` on the game's clock, which starts at dawn, falls after dark.
    pub fn is_night(&self, now_ms: u64) -> bool {
        now_ms % (self.day.millis() + self.night.millis()) >= self.day.millis()
    }
}
