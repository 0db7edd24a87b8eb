//! Going from one subzone to another.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Campaign, CampaignPlace};
use crate::sim::command::Answer;
use crate::sim::deep::Deep;
use crate::sim::dungeon::Dungeons;
use crate::sim::legacy::Legacy;
use crate::sim::records::Records;
use crate::sim::schedules::SetOut;
use crate::sim::{Event, GameContent, Journal, Refusal};

/// All that a move along the road changes.
#[derive(SystemParam)]
pub struct Road<'w, 's> {
    pub content: GameContent<'s>,
    pub campaign: ResMut<'w, Campaign>,
    pub records: ResMut<'w, Records>,
    pub journal: Journal<'w>,
}

impl Road<'_, '_> {
    /// Arrives at `place`, and puts that on record.
    pub fn move_to(&mut self, place: CampaignPlace) {
        self.campaign.arrive(place, &self.content);
        self.records.reached.insert(place.zone);
        if self.content.zones[place.zone].cycle_growth.is_some() {
            self.records.best_cycle = self.records.best_cycle.max(self.campaign.cycle);
        }
        self.journal.tell(Event::Travelled { place: place.numbers(&self.content) });
    }
}

/// Handles `Command::Travel`. Naming the place where the hero already fights only calls off a retreat.
pub fn travel(
    In(place): In<CampaignPlace>,
    legacy: Res<Legacy>,
    deep: Res<Deep>,
    mut dungeons: ResMut<Dungeons>,
    mut road: Road,
    mut commands: Commands,
) -> Answer {
    let is_new = place != road.campaign.place;
    if is_new && !road.campaign.is_open(place, legacy.rank, &road.content) {
        return Err(Refusal::NotOpen);
    }
    if is_new || road.campaign.hunting.is_some() || dungeons.current.is_some() || deep.descent.is_some() {
        dungeons.current = None;
        road.campaign.hunting = None;
        road.campaign.losses = 0;
        commands.run_schedule(SetOut);
    }
    if is_new {
        road.move_to(place);
    }
    road.campaign.retreat = None;
    road.campaign.forget_lost_places();
    Ok(())
}

/// Closes the road again for a new run.
pub fn return_to_start(mut road: Road) {
    *road.campaign = Campaign::new(&road.content);
    road.move_to(road.campaign.place);
}
