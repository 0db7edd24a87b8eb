//! `orders` and `chronicle`, within `state.profile`.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::sim::orders::{Ending, Orders, Plan, StepPerils, Stint};

use crate::sim::story::{Chronicle, Milestone, Wall};

/// The plan, and how far the hero has got with it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedOrders {
    plan: Plan,
    at: usize,
    is_paused: bool,
    stint: Option<Stint>,
    not_before_ms: u64,
    round_began_ms: Option<u64>,
    perils_set: Option<StepPerils>,
    endings: BTreeMap<usize, Ending>,
    draft: Option<Plan>,
}

impl From<Orders> for SavedOrders {
    fn from(orders: Orders) -> Self {
        let Orders { plan, at, is_paused, stint, not_before_ms, round_began_ms, perils_set, endings, draft } = orders;
        Self { plan, at, is_paused, stint, not_before_ms, round_began_ms, perils_set, endings, draft }
    }
}

impl From<SavedOrders> for Orders {
    fn from(saved: SavedOrders) -> Self {
        let SavedOrders { plan, at, is_paused, stint, not_before_ms, round_began_ms, perils_set, endings, draft } =
            saved;
        Self { plan, at, is_paused, stint, not_before_ms, round_began_ms, perils_set, endings, draft }
    }
}

/// The latest things worth telling.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedChronicle {
    entries: VecDeque<(u64, Milestone)>,
    forgotten_ms: Option<u64>,
    wall: Option<Wall>,
}

impl From<Chronicle> for SavedChronicle {
    fn from(Chronicle { entries, forgotten_ms, wall }: Chronicle) -> Self {
        Self { entries, forgotten_ms, wall }
    }
}

impl From<SavedChronicle> for Chronicle {
    fn from(SavedChronicle { entries, forgotten_ms, wall }: SavedChronicle) -> Self {
        Self { entries, forgotten_ms, wall }
    }
}
