//! The definitions that content files hold. Doc comments here become `docs/reference.md`.
//!
//! Times are seconds, and chances, shares and resistances are percentages.

mod ability;
mod bonus;
mod condition;
mod deep;
mod effect;
mod element;
mod exploit;
mod growth;
mod item;
mod lineage;
mod look;
mod mob;
mod phrase;
mod place;
mod relic;
mod rules;
mod sound;
mod trigger;

pub use ability::{Ability, Status, Style, Targets};
pub use bonus::{Bonus, Stat};
pub use condition::Condition;
pub use deep::{Boon, BoonKind, DeepRules, Door, Stratum};
pub use effect::Effect;
pub use element::{CreatureType, Cue, DamageType, Element, Interaction, Room, Weather};
pub use exploit::{Exploit, Means};
pub use growth::{Achievement, Automation, Challenge, Class, Feat, Panel, Perk, Race, Reveal, StepKind, Twist};
pub use item::{Affix, GearGoal, Item, Rarity, Slot, Weapon};
pub use lineage::{Awakening, LineageRules, Vow};
pub use look::{Colour, Look, Picture};
pub use mob::{Mob, Prefix, Rank};
pub use place::{Dungeon, Ground, Ramp, Subzone, Target, Zone};
pub use relic::{Mastery, Peril, Relic};
pub use rules::{Attribute, FightRules, HeroRules, PrestigeRules, Price, Rules};
pub use sound::{Music, Part, Recording, Sound, Tone, Wave};
pub use trigger::{Conversion, Feed, Moment, Trigger};

// The game reaches these through fields, and only the reference names them.
#[cfg(test)]
pub use self::{
    ability::Tick,
    growth::Signature,
    lineage::Art,
    mob::Phase,
    place::Family,
    rules::{CampaignRules, DungeonRules, LootRules, OrderRules, RankRules, RelicRules},
};

use super::{Id, Map};
use crate::decimal::Dec;

/// A number for each of some elements.
pub type ByElement = Map<Id<Element>, Dec>;
