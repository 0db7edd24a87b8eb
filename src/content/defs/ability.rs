//! Abilities, and the statuses that they leave.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::{Bonus, ByElement, Colour, Condition, DamageType, Effect, Element, Feat};
use crate::content::definition::definition;
use crate::content::field::{Trail, plain_fields};
use crate::content::limits::{duration, interval, multiplier, percentage, resistances, shares_or_none, text, within};
use crate::content::{Content, Id};
use crate::decimal::Dec;

/// How the hero attacks. It follows the weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter)]
pub enum Style {
    /// Physical damage, up close.
    #[default]
    Melee,
    /// Physical damage, from afar.
    Ranged,
    /// Magic damage.
    Magic,
}

impl Style {
    /// What this style's basic attack deals: physical, unless the style is magic.
    pub fn damage_type(self) -> DamageType {
        if self == Self::Magic { DamageType::Magic } else { DamageType::Physical }
    }
}

/// Whom an ability reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Targets {
    /// The enemy in front. Summons stand in front of their master.
    #[default]
    Foe,
    /// Every enemy.
    AllFoes,
    /// The caster.
    Caster,
    /// The caster's whole side.
    Allies,
    /// The enemy in front if healing hurts it, whatever the condition; otherwise the caster.
    Mend,
    /// Whoever on the caster's side has the least share of health, summons aside.
    Weakest,
}

plain_fields!(Style, Targets);

definition! {
    /// Used in place of a basic attack when the attack timer fires. Its icon is `abilities/ID`, or
    /// else that of its main element.
    pub struct Ability {
        /// Shown to the player.
        name: String => text,
        /// What its effects do. The game adds the multiplier, shares and cooldown.
        description: String,
        /// A spell always deals `Magic` damage, and the deafened cannot cast it. Any other ability
        /// has the damage type of the caster.
        spell: bool,
        /// Shares that sum to 100; empty for those of the caster's basic attack.
        elements: ByElement => shares_or_none,
        /// On the caster's damage; 0 for an ability that does not hit.
        multiplier: Dec => multiplier,
        /// Seconds before it can be used again. Cooldowns start afresh in each fight.
        cooldown: Dec => duration,
        /// Seconds into a fight before its first use.
        warmup: Dec => duration,
        /// Seconds that the caster spends in plain view before it lands, unless it is interrupted.
        wind_up: Dec => duration,
        /// The chance that it is chosen on a turn when it is ready.
        chance: Dec = Dec::HUNDRED => percentage,
        /// Whom it reaches.
        targets: Targets,
        /// The condition that mobs use, and the hero's until the player sets another.
        when: Condition,
        /// Happen for each target that is not missed.
        effects: Vec<Effect>,
        /// The style that the hero needs for it; `None` for any.
        style: Option<Style>,
        /// The level at which every hero learns it; `None` if only mobs or a class have it.
        level: Option<u32>,
        /// The prestige rank that the hero also needs.
        rank: u32,
        /// What the hero must also have done.
        after: Vec<Feat>,
        /// Until the player chooses, the hero slots the abilities with the highest priority.
        priority: u32,
    }

    /// Damage or healing that a status repeats.
    pub struct Tick {
        /// Seconds between ticks.
        every: Dec = Dec::ONE => interval,
        /// The element of the damage. Resistances apply to it; defence does not.
        element: Option<Id<Element>>,
        /// Percent of the hit that left the status (or of the caster's damage, if there was no hit).
        damage: Dec => multiplier,
        /// Percent of the bearer's maximum HP restored.
        heal: Dec => percentage,
    }

    /// A mark, wound, buff or shield. Its icon is `statuses/ID`, if there is one.
    pub struct Status {
        /// Shown to the player.
        name: String => text,
        /// What it does, for tooltips.
        description: String,
        /// Of its badge.
        colour: Colour,
        /// Whether `Cleanse` ends it.
        harmful: bool,
        /// Seconds; 0 for the rest of the fight.
        duration: Dec => duration,
        /// Whether CON shortens it.
        endurable: bool,
        /// Applying it again adds a stack, up to this many. Stats and tick damage count per stack.
        max_stacks: u32 = 1 => within(1, 100),
        /// While it lasts. HP stats, those used outside fights, `converts`, `feeds` and `loses` do nothing here.
        bonus: Bonus,
        /// Allows resistances above 100 in the bonus.
        absorbs: bool,
        /// Damage or healing over time.
        tick: Option<Tick>,
        /// Soaks up damage worth this percent of the bearer's maximum HP, then ends.
        shield: Dec => multiplier,
        /// A hit with one of these elements ends it before the damage lands.
        broken_by: Vec<Id<Element>>,
        /// Stops the bearer's attack timer.
        holds: bool,
        /// Stops the bearer's spells.
        silences: bool,
    } where check_status;
}

fn check_status(status: &Status, _content: &Content, trail: &mut Trail) {
    trail.within("bonus.resist", |trail| trail.require(resistances(&status.bonus.resist, status.absorbs)));
}
