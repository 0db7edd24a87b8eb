//! Which bosses the player knows of, and which comes next.

use super::view::View;
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::Encounter;
use crate::sim::dungeon;

/// The boss that bars the road, even while the hero has fallen back from it.
pub fn next_boss(view: &View) -> Encounter {
    let campaign = view.profile.campaign;
    campaign.retreat.map_or(campaign.place, |retreat| retreat.from).boss(view.content, campaign.cycle)
}

/// In the order of the road, each zone's dungeon boss after its own.
pub fn known_bosses(view: &View) -> Vec<Encounter> {
    let content = view.content;
    let profile = view.profile;
    let cycle = view.profile.campaign.cycle;
    let is_met = |encounter: &Encounter| encounter.boss().is_some_and(|boss| profile.records.has_met(boss.mob));
    let mut known = Vec::new();
    for place in CampaignPlace::all(content) {
        let boss = place.boss(content, cycle);
        if profile.is_open(place, content) || is_met(&boss) {
            known.push(boss);
        }
        if place.is_last_of_zone(content)
            && let Some(boss) = dungeon::boss_of(content, place.zone, cycle)
            && (is_met(&boss) || profile.dungeons.open(content).any(|zone| zone == place.zone))
        {
            known.push(boss);
        }
    }
    known
}
