//! `campaign`, `perils`, `dungeons`, `legacy` and `run`, within `state.profile`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::content::defs::{Challenge, Class, Ground, Mob, Race, Zone};
use crate::sim::Ledger;
use crate::sim::campaign::{Campaign, CampaignPlace, LostPlace, Retreat};
use crate::sim::combat::PerilLevels;
use crate::sim::dungeon::{DungeonRun, Dungeons, Layout};
use crate::sim::legacy::{Legacy, PrestigeRule, Run};
use crate::sim::perils::{Area, Perils};

/// The road. The hunting ground is beside it in the file.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedCampaign {
    spot: CampaignPlace,
    zone_order: u32,
    opened: BTreeMap<Id<Zone>, u32>,
    kills: u32,
    retrying: bool,
    losses: u32,
    retreat: Option<Retreat>,
    farming: bool,
    cycle: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lost_places: Vec<LostPlace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_ground: Option<Id<Ground>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_worth_calling: Option<bool>,
    #[serde(skip_serializing_if = "super::is_zero")]
    is_called: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    quarry: Option<Id<Mob>>,
}

impl From<Campaign> for SavedCampaign {
    fn from(campaign: Campaign) -> Self {
        let Campaign {
            place,
            zone_order,
            opened,
            kills,
            retrying,
            losses,
            retreat,
            farming,
            cycle,
            lost_places,
            lost_ground,
            is_worth_calling,
            is_called,
            quarry,
            hunting: _,
        } = campaign;
        Self {
            spot: place,
            zone_order,
            opened,
            kills,
            retrying,
            losses,
            retreat,
            farming,
            cycle,
            lost_places,
            lost_ground,
            is_worth_calling,
            is_called,
            quarry,
        }
    }
}

impl SavedCampaign {
    /// Joins it with the hunting ground again.
    pub fn put_back(self, hunting: Option<Id<Ground>>) -> Campaign {
        let Self {
            spot,
            zone_order,
            opened,
            kills,
            retrying,
            losses,
            retreat,
            farming,
            cycle,
            lost_places,
            lost_ground,
            is_worth_calling,
            is_called,
            quarry,
        } = self;
        Campaign {
            place: spot,
            zone_order,
            opened,
            kills,
            retrying,
            losses,
            retreat,
            farming,
            cycle,
            lost_places,
            lost_ground,
            is_worth_calling,
            is_called,
            quarry,
            hunting,
        }
    }
}

/// The player's perils.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPerils {
    chosen: Vec<(Area, PerilLevels)>,
    losses: u32,
}

impl From<Perils> for SavedPerils {
    fn from(Perils { chosen, losses }: Perils) -> Self {
        Self { chosen, losses }
    }
}

impl From<SavedPerils> for Perils {
    fn from(SavedPerils { chosen, losses }: SavedPerils) -> Self {
        Self { chosen, losses }
    }
}

/// The dungeons that wait, and the one under way.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedDungeons {
    waiting: Vec<(Id<Zone>, u32)>,
    current: Option<SavedDungeonRun>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedDungeonRun {
    zone: Id<Zone>,
    cycle: u32,
    layout: Layout,
    at: usize,
    came_from: usize,
    has_key: bool,
}

impl From<Dungeons> for SavedDungeons {
    fn from(Dungeons { waiting, current }: Dungeons) -> Self {
        let current = current.map(|DungeonRun { zone, cycle, layout, at, came_from, has_key }| SavedDungeonRun {
            zone,
            cycle,
            layout,
            at,
            came_from,
            has_key,
        });
        Self { waiting, current }
    }
}

impl From<SavedDungeons> for Dungeons {
    fn from(SavedDungeons { waiting, current }: SavedDungeons) -> Self {
        let current = current.map(|SavedDungeonRun { zone, cycle, layout, at, came_from, has_key }| DungeonRun {
            zone,
            cycle,
            layout,
            at,
            came_from,
            has_key,
        });
        Self { waiting, current }
    }
}

/// What prestiges have left.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedLegacy {
    rank: u32,
    #[serde(skip_serializing_if = "super::is_zero")]
    earlier_rank: u32,
    echoes: u64,
    rule: PrestigeRule,
    #[serde(skip_serializing_if = "Option::is_none")]
    return_as: Option<(Id<Race>, Id<Class>)>,
    past_runs: Vec<(u32, Vec<(u32, u64)>)>,
}

impl SavedLegacy {
    /// `rule` is the standing rule for prestige.
    pub fn gather(Legacy { rank, earlier_rank, echoes, return_as, past_runs }: Legacy, rule: PrestigeRule) -> Self {
        Self { rank, earlier_rank, echoes, rule, return_as, past_runs }
    }

    /// The reverse of [`Self::gather`].
    pub fn put_back(self) -> (Legacy, PrestigeRule) {
        let Self { rank, earlier_rank, echoes, rule, return_as, past_runs } = self;
        (Legacy { rank, earlier_rank, echoes, return_as, past_runs }, rule)
    }
}

/// This run, with its challenge.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedRun {
    started_ms: u64,
    last_level_ms: u64,
    challenge: Option<Id<Challenge>>,
    levels: Vec<(u32, u64)>,
    dealt: Ledger,
    taken: Ledger,
}

impl SavedRun {
    /// Two resources share this object.
    pub fn gather(
        Run { started_ms, last_level_ms, levels, dealt, taken }: Run,
        challenge: Option<Id<Challenge>>,
    ) -> Self {
        Self { started_ms, last_level_ms, challenge, levels, dealt, taken }
    }

    /// The reverse of [`Self::gather`].
    pub fn put_back(self) -> (Run, Option<Id<Challenge>>) {
        let Self { started_ms, last_level_ms, challenge, levels, dealt, taken } = self;
        (Run { started_ms, last_level_ms, levels, dealt, taken }, challenge)
    }
}
