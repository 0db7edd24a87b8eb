//! What passes from one generation to the next: vows, their arts, and bosses that have learnt.

use super::bonus::plain_bonus;
use super::{Bonus, Feat, Mob, Stat, Twist};
use crate::content::definition::definition;
use crate::content::limits::{multiplier, percentage, text, within};
use crate::content::{Id, Map};
use crate::decimal::{Dec, dec};

definition! {
    /// A changed rule that an heir swears for a whole life; see [generations](generations.md). Its icon is `vows/ID`.
    pub struct Vow {
        /// Shown to the player.
        name: String => text,
        /// The changed rule, in words.
        description: String,
        /// It can be sworn once all of these are done.
        after: Vec<Feat>,
        /// Changed rules. A challenge's style comes before a vow's.
        twists: Vec<Twist>,
        /// What it gives and takes for as long as it is kept.
        bonus: Bonus => plain_bonus,
        /// What the hero has as an ancestor, if it was kept to the end.
        art: Art,
    }

    /// An ancestor's own behaviour. Its icon is its vow's.
    pub struct Art {
        /// Shown when it acts.
        name: String => text,
        /// What it gives.
        bonus: Bonus => plain_bonus,
    }

    /// A further mechanic that a boss has against later generations. Of several that are due, each generation meets
    /// the next.
    pub struct Awakening {
        /// Shown when it acts.
        name: String => text,
        /// The boss, elite or leader that has it.
        mob: Id<Mob>,
        /// The first generation to meet it.
        generation: u32 = 2 => within(2, 100_000),
        /// The mechanic, and the counter to it.
        hint: String,
        /// What it gives.
        bonus: Bonus => plain_bonus,
    }

    /// Heirs and ancestors.
    pub struct LineageRules {
        /// Multiplies the XP of every generation after the first.
        heir_xp: Dec = dec(2) => multiplier,
        /// What each ancestor adds to the whole family.
        per_ancestor: Map<Stat, Dec>,
        /// Percent of their own HP and damage that ancestors fight with.
        ancestor_strength: Dec = dec(70) => percentage,
        /// The floor to clear for each place in the party. At most two.
        places: Vec<u32> = vec![10, 40] => two_places,
    }
}

fn two_places(places: &impl AsRef<[u32]>) -> Result<(), String> {
    within(0, 2)(&(places.as_ref().len() as u64)).map_err(|_| "may have at most two entries".to_owned())
}
