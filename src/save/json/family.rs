//! `deep` and `lineage`, within `state.profile`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::content::defs::{Boon, Class, Vow};
use crate::sim::deep::{Boons, Deep, Descent, LastDescent, Ranking};
use crate::sim::lineage::{Ancestor, Lineage};

/// The descent with its boons, and what the player has set and bought.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedDeep {
    descent: Option<Descent>,
    boons: Vec<Id<Boon>>,
    keepsakes_borne: usize,
    last: Option<LastDescent>,
    paid_floor: u32,
    ranking: Ranking,
    keepsakes: u32,
}

impl SavedDeep {
    /// Two resources share this object.
    pub fn gather(Deep { descent, last, paid_floor, ranking, keepsakes }: Deep, boons: Boons) -> Self {
        Self { descent, boons: boons.borne, keepsakes_borne: boons.keepsakes, last, paid_floor, ranking, keepsakes }
    }

    /// The reverse of [`Self::gather`].
    pub fn put_back(self) -> (Deep, Boons) {
        let Self { descent, boons, keepsakes_borne, last, paid_floor, ranking, keepsakes } = self;
        (Deep { descent, last, paid_floor, ranking, keepsakes }, Boons { borne: boons, keepsakes: keepsakes_borne })
    }
}

/// The family, and the living hero's vow.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedLineage {
    /// They are much alike, and in time would be most of a save.
    #[serde(with = "super::packed")]
    ancestors: Vec<Arc<Ancestor>>,
    party: Option<Vec<u32>>,
    signature: Option<Id<Class>>,
    vow: Option<Id<Vow>>,
    born_ms: u64,
    cleared_ms: Option<u64>,
}

impl SavedLineage {
    /// The vow is kept among the changed rules in the game.
    pub fn gather(
        Lineage { ancestors, chosen, signature, born_ms, cleared_ms }: Lineage,
        vow: Option<Id<Vow>>,
    ) -> Self {
        // The records say it for the first hero, as they do in a save from before generations.
        let cleared_ms = cleared_ms.filter(|_| !ancestors.is_empty());
        Self { ancestors, party: chosen, signature, vow, born_ms, cleared_ms }
    }

    /// The reverse of [`Self::gather`]. `first_cleared_ms` is when the campaign was first cleared.
    pub fn put_back(self, first_cleared_ms: Option<u64>) -> (Lineage, Option<Id<Vow>>) {
        let Self { ancestors, party, signature, vow, born_ms, cleared_ms } = self;
        let cleared_ms = if ancestors.is_empty() { first_cleared_ms } else { cleared_ms };
        (Lineage { ancestors, chosen: party, signature, born_ms, cleared_ms }, vow)
    }
}
