//! The definitions that content files hold. Doc comments here become `docs/reference.md`.
//!
//! Times are seconds, and chances, shares and resistances are percentages.

mod ability;
mod bonus;
mod element;
mod growth;
mod item;
mod look;
mod mob;
mod place;
mod rules;

pub use ability::{Ability, Condition, Effect, Status, Style, Targets};
pub use bonus::{Bonus, Stat};
pub use element::{CreatureType, Cue, DamageType, Element, Interaction, Room, Weather};
pub use growth::{Achievement, Automation, Challenge, Class, Feat, Panel, Perk, Race, Reveal, Twist};
pub use item::{Affix, GearGoal, Item, Rarity, Slot, Weapon};
pub use look::{Colour, Look, Picture};
pub use mob::{Mob, Prefix, Rank};
pub use place::{Dungeon, Ground, Ramp, Subzone, Zone};
pub use rules::{Attribute, HeroRules, PrestigeRules, Rules};

// The game reaches these through fields, and only the reference names them.
#[cfg(test)]
pub use self::{
    ability::Tick,
    mob::Phase,
    place::Family,
    rules::{CampaignRules, DungeonRules, FightRules, LootRules, RankRules},
};

use super::{Id, Map};
use crate::decimal::Dec;

/// A number for each of some elements.
pub type ByElement = Map<Id<Element>, Dec>;
