//! What makes the road go by quickly where the hero has been before.

use bevy::prelude::*;

use super::Campaign;
use crate::content::Content;
use crate::content::defs::Stat;
use crate::decimal::{Dec, dec};
use crate::sim::combat::{Fight, Site};
use crate::sim::hero::Sheet;
use crate::sim::legacy::Legacy;
use crate::sim::records::Records;
use crate::sim::{Clock, GameContent};

/// In seconds: all the rest that a hero takes while a blow carries on. It is just long enough to see.
const STRIDE: Dec = Dec::from_millionths(400_000);

/// Whether the boss here has been beaten before, and the road goes on behind it.
pub fn is_old_ground(campaign: &Campaign, rank: u32, records: &Records, content: &Content) -> bool {
    records.slain_count(campaign.place.subzone(content).boss) > 0 && campaign.place.way_on(rank, content).is_some()
}

/// Hands the damage that a kill had to spare on to the next fight, which follows at once.
pub fn carry_overkill(
    content: GameContent,
    clock: Res<Clock>,
    sheet: Res<Sheet>,
    campaign: Res<Campaign>,
    legacy: Res<Legacy>,
    records: Res<Records>,
    mut fight: ResMut<Fight>,
) {
    let share = sheet.stats[Stat::Overkill].min(Dec::HUNDRED).percent();
    let carries = share.is_positive()
        && fight.is_won()
        && fight.encounter.site == Site::Campaign
        && fight.encounter.perils.is_empty()
        && !campaign.farming
        && content.zones[campaign.place.zone].cycle_growth.is_none()
        && is_old_ground(&campaign, legacy.rank, &records, &content);
    let spare = if carries { (dec(fight.overkill) * share).floor() } else { 0 };
    // Or a blow that meets weaknesses would grow from kill to kill.
    let was_won_by_it = fight.started_ms == clock.now_ms && fight.carried > 0;
    fight.overkill = if was_won_by_it { spare.min(fight.carried) } else { spare };
    if fight.overkill > 0 {
        fight.rest(STRIDE.min(sheet.recovery_seconds(&content)), clock.now_ms);
    }
}
