//! Fights with normal mobs: kills count towards the boss, and losses towards a retreat.

use bevy::prelude::*;

use super::old_ground::is_old_ground;
use super::travel::Road;
use super::{Campaign, Retreat};
use crate::content::defs::Stat;
use crate::sim::Event;
use crate::sim::combat::{FightEnded, Site};
use crate::sim::hero::Sheet;
use crate::sim::legacy::Legacy;

fn was_with_a_mob(fight: &FightEnded) -> bool {
    fight.site == Site::Campaign && !fight.foe.rank.is_boss()
}

/// Counts a kill towards the boss, or towards the end of a retreat.
pub fn count_kill(mut ended: MessageReader<FightEnded>, sheet: Res<Sheet>, legacy: Res<Legacy>, mut road: Road) {
    for fight in ended.read().filter(|fight| fight.won && was_with_a_mob(fight)) {
        let Road { content, campaign, records, journal } = &mut road;
        let place = campaign.place;
        journal.tell(Event::MobKilled { place: place.numbers(content), mob: fight.foe.mob });

        let hurry = sheet.stats[Stat::Hurry];
        let hurries = hurry.is_positive()
            && fight.duration_ms <= hurry.millis()
            && !campaign.retrying
            && is_old_ground(campaign, legacy.rank, records, content);
        let needed = campaign.kills_needed(content);
        campaign.kills = if hurries { needed } else { campaign.kills.saturating_add(1).min(needed) };
        campaign.losses = 0;

        if let Some(retreat) = &mut campaign.retreat {
            retreat.kills_left = retreat.kills_left.saturating_sub(1);
            if let Retreat { from, kills_left: 0 } = *retreat {
                road.move_to(from);
            }
        }
    }
}

/// Sends the hero back a subzone after several losses in a row, unless perils are to blame.
pub fn count_loss(mut ended: MessageReader<FightEnded>, mut road: Road) {
    for fight in ended.read().filter(|fight| !fight.won && was_with_a_mob(fight)) {
        let from = road.campaign.place;
        road.journal.tell(Event::LostToMob { place: from.numbers(&road.content), mob: fight.foe.mob });
        if !fight.had_perils
            && road.campaign.lose(&road.content)
            && let Some(back) = from.previous(&road.content)
        {
            road.journal.tell(Event::Retreated);
            road.move_to(back);
            road.campaign.retreat = Some(Retreat { from, kills_left: road.content.rules().campaign.kills_to_return });
        }
    }
}

/// A new level is reason enough to try again.
pub fn end_retreat(mut campaign: ResMut<Campaign>) {
    campaign.end_retreat_soon();
}
