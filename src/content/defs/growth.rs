//! What shapes a hero across runs: races, classes, perks, challenges, achievements and reveals.

use enumset::EnumSetType;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::bonus::plain_bonus;
use super::{
    Ability, Bonus, Colour, Exploit, Interaction, Mob, Picture, Ramp, Room, Slot, Stat, Status, Style, Vow, Zone,
};
use crate::content::definition::definition;
use crate::content::field::{Field, NoParts, Trail, plain_fields};
use crate::content::limits::{listed, text, within};
use crate::content::{Content, Id, Map};

/// A chore that a perk takes over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumSetType)]
#[enumset(no_super_impls)]
pub enum Automation {
    /// Entering dungeons as they are found.
    Dungeons,
    /// Prestige by a rule that the player sets.
    Prestige,
    /// Spending scrap on upgrades to worn gear.
    Forge,
    /// After a loss to a boss, waiting for a fair chance before calling it again.
    Caution,
}

/// The rule that a challenge or a vow changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Twist {
    /// Only weapons of this style can be used.
    OnlyStyle(Style),
    /// Every fight has this room tag.
    Everywhere(Id<Room>),
    /// Wounds last from fight to fight, until a defeat or a level-up.
    NoRecovery,
    /// Only the weapon counts of what is worn.
    NoArmour,
    /// No abilities.
    NoAbilities,
    /// Relics do nothing.
    NoRelics,
    /// The hero bears this status in every fight.
    Cursed(Id<Status>),
}

/// Something that the family has done, in any run or life.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Feat {
    /// Reached this level.
    Level(u32),
    /// Reached this prestige rank.
    Rank(u32),
    /// Killed this many enemies.
    Kills(u32),
    /// Lost this many fights.
    Deaths(u32),
    /// Beaten this many campaign bosses.
    Bosses(u32),
    /// Killed this mob this many times.
    Slain(Id<Mob>, u32),
    /// Killed this many kinds of mob.
    Species(u32),
    /// Reached this zone.
    Reached(Id<Zone>),
    /// Found this many dungeons.
    DungeonsFound(u32),
    /// Cleared this many dungeons.
    Dungeons(u32),
    /// Found this many items.
    Items(u32),
    /// Found this many different named items.
    NamedItems(u32),
    /// Earned this many relics.
    Relics(u32),
    /// Salvaged this many items.
    Salvaged(u32),
    /// Used the forge this many times.
    Forged(u32),
    /// Bought this many perk levels.
    Perks(u32),
    /// Completed this many challenges.
    Challenges(u32),
    /// Reached this cycle of an endless zone.
    Cycle(u32),
    /// Dealt this much damage in one hit.
    Hit(u32),
    /// Set off this interaction this many times.
    Triggered(Id<Interaction>, u32),
    /// Played this many hours, time away included.
    Hours(u32),
    /// Cleared this floor of the Deep.
    Floor(u32),
    /// Come to this generation. The first hero is 1.
    Generation(u32),
    /// Cleared the campaign this many times, once in a life.
    Campaigns(u32),
    /// Completed this challenge.
    Completed(Id<Challenge>),
    /// Kept this vow for a whole life.
    Kept(Id<Vow>),
    /// Kept this many different vows.
    Vows(u32),
}

/// A part of the interface that a new player does not see yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
pub enum Panel {
    /// Attributes, stats, style and resistances.
    #[default]
    Hero,
    /// Zones and hunting grounds.
    Map,
    /// Worn items and the bag.
    Gear,
    /// Ability slots.
    Abilities,
    /// Upgrades and rerolls, within the gear panel.
    Forge,
    /// Saved sets of gear and abilities.
    Loadouts,
    /// Dungeons found and the map of the one under way.
    Dungeons,
    /// Forecasts and advice.
    Forecast,
    /// Prestige and perks.
    Prestige,
    /// Challenge runs.
    Challenges,
    /// Mobs that have been met.
    Bestiary,
    /// Achievements.
    Achievements,
    /// Charts of damage and of runs.
    Charts,
    /// Relic slots and the collection.
    Relics,
    /// Dangers to add to a place.
    Perils,
    /// The plan, and standing rules.
    Orders,
    /// The endless descent.
    Deep,
    /// Retiring, the party and the family tree.
    Family,
}

/// What a step of a plan does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter)]
pub enum StepKind {
    /// Goes on along the road.
    #[default]
    PushOn,
    /// Stays in one subzone.
    Farm,
    /// Stays in a hunting ground.
    Hunt,
    /// Clears the dungeons of one zone.
    Dungeons,
    /// Puts a loadout on.
    Wear,
    /// Takes one prestige.
    Prestige,
    /// Tries a challenge.
    Challenge,
    /// Goes back to an earlier step.
    Repeat,
    /// Goes down into the Deep.
    Descend,
}

plain_fields!(Automation, Panel, StepKind);

impl Perk {
    /// Those that act by themselves, or have acted as the run began, stay when perks are reassigned or a hero retires.
    pub fn can_be_reassigned(&self) -> bool {
        self.automates.is_none() && self.heirlooms.is_empty() && self.bonus.stat(Stat::StartingLevel).is_zero()
    }
}

impl Field for Twist {
    type Patch = NoParts;

    fn check(&self, content: &Content, trail: &mut Trail) {
        match self {
            Self::Everywhere(room) => room.check(content, trail),
            Self::Cursed(status) => status.check(content, trail),
            _ => {}
        }
    }
}

impl Field for Feat {
    type Patch = NoParts;

    fn check(&self, content: &Content, trail: &mut Trail) {
        match self {
            Self::Slain(mob, _) => mob.check(content, trail),
            Self::Reached(zone) => zone.check(content, trail),
            Self::Triggered(interaction, _) => interaction.check(content, trail),
            Self::Completed(challenge) => challenge.check(content, trail),
            Self::Kept(vow) => vow.check(content, trail),
            _ => {}
        }
    }
}

definition! {
    /// Chosen at creation and at each prestige. The first in the files is the default.
    pub struct Race {
        /// Shown to the player.
        name: String => text,
        /// A line for the creation screen.
        description: String,
        /// What it gives.
        bonus: Bonus => plain_bonus,
        /// Colours for the hero's picture.
        palette: Map<String, Colour>,
        /// Details of the hero's picture to show.
        details: Vec<String>,
    }

    /// Chosen at creation and at each prestige. The first in the files is the default.
    pub struct Class {
        /// Shown to the player.
        name: String => text,
        /// A line for the creation screen.
        description: String,
        /// What it gives.
        bonus: Bonus => plain_bonus,
        /// What sets its way of fighting apart.
        signature: Option<Signature>,
        /// Known by this class alone, each from this level.
        abilities: Map<Id<Ability>, u32>,
        /// The style that a new hero starts with.
        style: Style,
        /// The hero's picture.
        art: Id<Picture>,
    }

    /// A class's own behaviour, from level 1. Its icon is `signatures/CLASS`.
    pub struct Signature {
        /// Shown when it acts.
        name: String => text,
        /// What it gives.
        bonus: Bonus => plain_bonus,
    }

    /// Bought with echoes, and kept through every prestige.
    pub struct Perk {
        /// Shown to the player.
        name: String => text,
        /// What it is for. The game adds the bonus.
        description: String,
        /// The column of the tree that it stands in.
        branch: String => text,
        /// A perk to buy first.
        requires: Option<Id<Perk>>,
        /// The prestige rank that opens it.
        rank: u32,
        /// How often it can be bought.
        levels: u32 = 1 => within(1, 1000),
        /// Echoes for each level.
        cost: Ramp,
        /// For each level, but for its behaviours, which count once. Resistances from perks stop at `highest_resistance`.
        bonus: Bonus => plain_bonus,
        /// A chore that it takes over.
        automates: Option<Automation>,
        /// Slots in which a new run can wear at once all that the last ones could, unless it is a challenge.
        heirlooms: Vec<Slot>,
    }

    /// A run under a changed rule, for a lasting reward.
    pub struct Challenge {
        /// Shown to the player.
        name: String => text,
        /// The changed rule, in words.
        description: String,
        /// The prestige rank that opens it.
        rank: u32,
        /// What the hero must also have done.
        after: Vec<Feat>,
        /// The changed rules.
        twists: Vec<Twist> => listed,
        /// The zone whose boss must fall.
        goal: Id<Zone>,
        /// Kept for ever.
        reward: Bonus => plain_bonus,
    }

    /// A goal, with a small lasting reward.
    pub struct Achievement {
        /// Shown to the player.
        name: String => text,
        /// What to do.
        description: String => text,
        /// All must be done.
        feats: Vec<Feat>,
        /// A fight to win, once those are done.
        exploit: Option<Exploit>,
        /// Kept for ever.
        reward: Bonus => plain_bonus,
    } where check_achievement;

    /// When a panel first appears. A panel with no reveal is there from the start, and one with several at the earliest.
    pub struct Reveal {
        /// The panel.
        panel: Panel,
        /// Any one of these brings it.
        after: Vec<Feat> => listed,
        /// How long the run has to have lasted, which keeps apart the panels that one prestige brings.
        wait: u32,
        /// The line that tells the player why it is useful now.
        why: String => text,
    }
}

fn check_achievement(achievement: &Achievement, _content: &Content, trail: &mut Trail) {
    if achievement.exploit.is_none() && achievement.feats.is_empty() {
        trail.within("feats", |trail| trail.fault("is empty, but needs at least one entry, or else an `exploit`"));
    }
}
