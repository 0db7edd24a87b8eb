//! When a subzone's boss comes, and what follows a win or a loss.

use bevy::ecs::message::PopulatedMessageReader;
use bevy::prelude::*;

use super::travel::Road;
use super::{Campaign, CampaignPlace};
use crate::content::Id;
use crate::content::defs::Zone;
use crate::sim::combat::{Fight, FightEnded, Site};
use crate::sim::command::Answer;
use crate::sim::dungeon::Dungeons;
use crate::sim::hero::Sheet;
use crate::sim::legacy::Legacy;
use crate::sim::orders::StandingRules;
use crate::sim::records::Records;
use crate::sim::{Clock, Dice, Event, GameContent, Journal};

/// A boss has fallen, and the way to `next` is clear.
#[derive(Message)]
pub struct BossPassed {
    next: CampaignPlace,
}

/// The last boss of this zone has fallen.
#[derive(Message)]
pub struct ZoneCleared(pub Id<Zone>);

fn was_with_a_boss(fight: &FightEnded) -> bool {
    fight.site == Site::Campaign && fight.foe.rank.is_boss()
}

/// On the road, begins a fight with the boss if it is due, and with a normal mob if not.
pub fn choose_mob_or_boss(
    content: GameContent,
    clock: Res<Clock>,
    campaign: Res<Campaign>,
    dungeons: Res<Dungeons>,
    standing: Res<StandingRules>,
    sheet: Res<Sheet>,
    records: Res<Records>,
    mut dice: ResMut<Dice>,
    mut fight: ResMut<Fight>,
    mut journal: Journal,
) {
    if campaign.hunting.is_some() || dungeons.current.is_some() {
        return;
    }
    let place = campaign.place;
    if campaign.is_boss_due(&content)
        && !campaign.is_held_back(&sheet)
        && !campaign.leaves_boss(&standing, &records, &content)
    {
        journal.tell(Event::BossAppeared { place: place.numbers(&content), mob: place.subzone(&content).boss });
        fight.begin(place.boss(&content, campaign.cycle), clock.now_ms);
    } else {
        fight.begin(place.mob(&content, campaign.cycle, &mut dice), clock.now_ms);
    }
}

/// The boss-retry rule: after a loss the count starts again, towards the smaller `kills_to_retry`.
pub fn retry_boss(
    mut ended: MessageReader<FightEnded>,
    content: GameContent,
    mut campaign: ResMut<Campaign>,
    mut journal: Journal,
) {
    for fight in ended.read().filter(|fight| !fight.won && was_with_a_boss(fight)) {
        campaign.await_boss_again();
        journal.tell(Event::LostToBoss { place: campaign.place.numbers(&content), mob: fight.foe.mob });
    }
}

/// Walking out on a boss follows the same rule, or it would be a way round the kills.
pub fn flee_boss(content: GameContent, fight: Res<Fight>, mut campaign: ResMut<Campaign>) {
    // A hero who is leaving for another subzone has its count by now.
    if fight.is_with_road_boss()
        && fight.encounter.foes == campaign.place.boss(&content, campaign.cycle).foes
        && fight.encounter.zone == campaign.place.zone
    {
        campaign.await_boss_again();
    }
}

/// Puts a win over a boss on record, and says what it has opened.
pub fn pass_boss(
    mut ended: MessageReader<FightEnded>,
    clock: Res<Clock>,
    legacy: Res<Legacy>,
    road: Road,
    mut passed: MessageWriter<BossPassed>,
    mut cleared: MessageWriter<ZoneCleared>,
) {
    let Road { content, mut campaign, mut records, mut journal } = road;
    for fight in ended.read().filter(|fight| fight.won && was_with_a_boss(fight)) {
        let place = campaign.place;
        journal.tell(Event::BossDefeated { place: place.numbers(&content), mob: fight.foe.mob });
        campaign.kills = 0;
        campaign.retrying = false;

        campaign.losses = 0;
        records.bosses += 1;
        records.first_boss_ms.get_or_insert(clock.now_ms);

        let next = place.way_on(legacy.rank, &content);
        if let Some(next) = next {
            passed.write(BossPassed { next });
        }
        if !place.is_last_of_zone(&content) {
            continue;
        }
        if next.is_some_and(|next| next.zone == place.zone) {
            campaign.cycle = campaign.cycle.saturating_add(1);
            records.best_cycle = records.best_cycle.max(campaign.cycle);
        }
        if content.zones[place.zone].ending.is_some() && records.campaign_cleared_ms.is_none() {
            records.campaign_cleared_ms = Some(clock.now_ms);
            journal.tell(Event::CampaignCleared);
        }
        cleared.write(ZoneCleared(place.zone));
    }
}

/// Walks on past a fallen boss. For a hero who is to stay and farm, it only opens the way.
pub fn move_on(mut passed: PopulatedMessageReader<BossPassed>, mut road: Road) {
    for &BossPassed { next } in passed.read() {
        if road.campaign.farming {
            road.campaign.open(next);
        } else {
            road.move_to(next);
        }
    }
}

/// Handles `Command::CallBosses`.
pub fn call_bosses(In(call): In<bool>, mut campaign: ResMut<Campaign>) -> Answer {
    campaign.farming = !call;
    Ok(())
}

/// Handles `Command::CallNewBoss`.
pub fn call_new_boss(mut campaign: ResMut<Campaign>) -> Answer {
    campaign.is_called = true;
    Ok(())
}
