//! `state.profile.records`, and the copy of it in `departure`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::content::defs::{Achievement, Boon, Challenge, Interaction, Item, Mob, Panel, Relic, Vow, Zone};
use crate::save::Seen;
use crate::sim::Tally;
use crate::sim::records::{Achievements, Loss, Records};

/// What the hero has done, and what the player has looked at.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedRecords {
    kills: u64,
    deaths: u64,
    bosses: u64,
    xp: u64,
    #[serde(skip_serializing_if = "super::is_zero")]
    echoes: u64,
    levels_gained: u64,
    best_level: u32,
    best_cycle: u32,
    biggest_hit: u64,
    dungeons_found: u64,
    dungeons_cleared: u64,
    #[serde(skip_serializing_if = "super::is_zero")]
    dungeons_displaced: u64,
    #[serde(skip_serializing_if = "super::is_zero")]
    descents: u64,
    #[serde(skip_serializing_if = "super::is_zero")]
    deepest_floor: u32,
    #[serde(skip_serializing_if = "super::is_zero")]
    boons_met: BTreeSet<Id<Boon>>,
    #[serde(skip_serializing_if = "super::is_zero")]
    vows_kept: BTreeSet<Id<Vow>>,
    items_found: u64,
    items_salvaged: u64,
    forged: u64,
    slain: BTreeMap<Id<Mob>, u64>,
    lost_to: BTreeMap<Id<Mob>, u64>,
    last_loss: Option<Loss>,
    triggered: Tally<Id<Interaction>>,
    reached: BTreeSet<Id<Zone>>,
    named_items: BTreeSet<Id<Item>>,
    mastery: BTreeMap<Id<Relic>, u32>,
    perils_lifted: u64,
    challenges: BTreeSet<Id<Challenge>>,
    achievements: BTreeMap<Id<Achievement>, u64>,
    revealed: BTreeSet<Panel>,
    seen: BTreeSet<Panel>,
    ending_seen: bool,
    first_boss_ms: Option<u64>,
    first_prestige_ms: Option<u64>,
    prestige_5_ms: Option<u64>,
    campaign_cleared_ms: Option<u64>,
    next_review_ms: u64,
}

impl SavedRecords {
    /// `challenges` are those completed.
    pub fn gather(
        records: Records,
        achievements: Achievements,
        challenges: BTreeSet<Id<Challenge>>,
        seen: Seen,
    ) -> Self {
        Self {
            kills: records.kills,
            deaths: records.deaths,
            bosses: records.bosses,
            xp: records.xp,
            echoes: records.echoes,
            levels_gained: records.levels_gained,
            best_level: records.best_level,
            best_cycle: records.best_cycle,
            biggest_hit: records.biggest_hit,
            dungeons_found: records.dungeons_found,
            dungeons_cleared: records.dungeons_cleared,
            dungeons_displaced: records.dungeons_displaced,
            descents: records.descents,
            deepest_floor: records.deepest_floor,
            boons_met: records.boons_met,
            vows_kept: records.vows_kept,
            items_found: records.items_found,
            items_salvaged: records.items_salvaged,
            forged: records.forged,
            slain: records.slain,
            lost_to: records.lost_to,
            last_loss: records.last_loss,
            triggered: records.triggered,
            reached: records.reached,
            named_items: records.named_items,
            mastery: records.mastery,
            perils_lifted: records.perils_lifted,
            challenges,
            achievements: achievements.0,
            revealed: records.revealed,
            seen: seen.panels,
            ending_seen: seen.ending,
            first_boss_ms: records.first_boss_ms,
            first_prestige_ms: records.first_prestige_ms,
            prestige_5_ms: records.prestige_5_ms,
            campaign_cleared_ms: records.campaign_cleared_ms,
            next_review_ms: records.next_review_ms,
        }
    }

    /// The reverse of [`Self::gather`].
    pub fn put_back(self) -> (Records, Achievements, BTreeSet<Id<Challenge>>, Seen) {
        let records = Records {
            kills: self.kills,
            deaths: self.deaths,
            bosses: self.bosses,
            xp: self.xp,
            echoes: self.echoes,
            levels_gained: self.levels_gained,
            best_level: self.best_level,
            best_cycle: self.best_cycle,
            biggest_hit: self.biggest_hit,
            dungeons_found: self.dungeons_found,
            dungeons_cleared: self.dungeons_cleared,
            dungeons_displaced: self.dungeons_displaced,
            descents: self.descents,
            deepest_floor: self.deepest_floor,
            boons_met: self.boons_met,
            vows_kept: self.vows_kept,
            items_found: self.items_found,
            items_salvaged: self.items_salvaged,
            forged: self.forged,
            slain: self.slain,
            lost_to: self.lost_to,
            last_loss: self.last_loss,
            triggered: self.triggered,
            reached: self.reached,
            named_items: self.named_items,
            mastery: self.mastery,
            perils_lifted: self.perils_lifted,
            revealed: self.revealed,
            first_boss_ms: self.first_boss_ms,
            first_prestige_ms: self.first_prestige_ms,
            prestige_5_ms: self.prestige_5_ms,
            campaign_cleared_ms: self.campaign_cleared_ms,
            next_review_ms: self.next_review_ms,
        };
        (
            records,
            Achievements(self.achievements),
            self.challenges,
            Seen { panels: self.seen, ending: self.ending_seen },
        )
    }
}
