//! Items, with their rarities and affixes, and what auto-equip looks for.

use enum_map::Enum;
use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::bonus::plain_bonus;
use super::{Bonus, ByElement, Colour, Effect, Stat, Style};
use crate::content::definition::definition;
use crate::content::field::{Trail, plain_fields};
use crate::content::limits::{interval, multiplier, resistances, shares_or_none, text, within};
use crate::content::{Content, Id, Map};
use crate::decimal::{Dec, dec};

/// Where an item is worn.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Enum,
    EnumIter,
    EnumSetType,
)]
#[enumset(no_super_impls)]
pub enum Slot {
    /// Sets the attack style.
    Weapon,
    /// A shield, quiver or tome.
    Offhand,
    /// A helmet or hood.
    Head,
    /// Armour or a robe.
    Body,
    /// Gloves.
    Hands,
    /// Boots.
    Feet,
    /// A ring.
    #[default]
    Ring,
    /// An amulet.
    Amulet,
}

plain_fields!(Slot);

definition! {
    /// How a weapon attacks.
    pub struct Weapon {
        /// The style that it gives the hero.
        style: Style,
        /// Multiplies the hero's damage.
        power: Dec = Dec::ONE => multiplier,
        /// Seconds between attacks.
        interval: Dec => interval,
        /// Shares of the basic attack; empty for the rules' `plain_elements`.
        elements: ByElement => shares_or_none,
    }

    /// A kind of item: a common base, or a named item.
    pub struct Item {
        /// Shown to the player.
        name: String => text,
        /// For a named item, the build that it suits.
        description: String,
        /// Where it is worn.
        slot: Slot,
        /// For the `Weapon` slot only.
        weapon: Option<Weapon>,
        /// Stats for each point of the item's power.
        scaled: Map<Stat, Dec>,
        /// The same at any power.
        bonus: Bonus,
        /// Allows resistances above 100 in the bonus.
        absorbs: bool,
        /// Added to the hero's basic attack.
        on_hit: Vec<Effect>,
        /// How often it is a random drop; 0 if only the mobs that list it drop it.
        weight: u32,
        /// The lowest item level at which it is a random drop.
        from_level: u32,
        /// A fixed rarity, which makes it a named item.
        rarity: Option<Id<Rarity>>,
    } where check_item;

    /// A grade of item.
    pub struct Rarity {
        /// Shown to the player.
        name: String => text,
        /// Of item names.
        colour: Colour,
        /// Higher is rarer.
        tier: u32,
        /// How often a random drop has it.
        weight: u32,
        /// Multiplies the item's power.
        power: Dec = Dec::ONE => multiplier,
        /// How many affixes the item has.
        affixes: u32 => within(0, 12),
        /// Multiplies the scrap that salvage gives and the forge takes.
        scrap: Dec = Dec::ONE => multiplier,
        /// Whether finding one is announced over the fight.
        announced: bool,
    }

    /// A random property of an item. Its numbers are rolled at a percentage of these values, and its behaviours
    /// are always whole. On two items at once, they count once.
    pub struct Affix {
        /// Follows the item's name, as in "of Embers".
        name: String => text,
        /// How often it is chosen.
        weight: u32 = 1,
        /// Where it can appear; empty for anywhere.
        slots: Vec<Slot>,
        /// The lowest rarity tier that can have it.
        from_tier: u32,
        /// Stats for each point of the item's power.
        scaled: Map<Stat, Dec>,
        /// The same at any power.
        bonus: Bonus => plain_bonus,
    }

    /// What auto-equip looks for.
    pub struct GearGoal {
        /// Shown to the player.
        name: String => text,
        /// The worth of one point of each stat. Stats other than `Hp`, `Damage`, `Defence` and
        /// `MagicDefence` count that much at item level 100, and in proportion at other levels.
        weights: Map<Stat, Dec>,
        /// The worth of one point of any resistance, at item level 100.
        resist: Dec,
        /// The worth of one point of any affinity, at item level 100.
        affinity: Dec,
        /// The worth of one `on_hit` effect that always happens, at item level 100.
        on_hit: Dec = dec(60),
        /// The worth of one trigger, conversion or feed, at item level 100.
        behaviour: Dec = dec(25),
    }
}

fn check_item(item: &Item, _content: &Content, trail: &mut Trail) {
    trail.within("bonus.resist", |trail| trail.require(resistances(&item.bonus.resist, item.absorbs)));
    if item.weapon.is_some() != (item.slot == Slot::Weapon) {
        trail.within("weapon", |trail| trail.fault("must be set for the `Weapon` slot, and only for it"));
    }
}
