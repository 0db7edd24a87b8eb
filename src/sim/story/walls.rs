//! Where the hero is held up, and for how long.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Chronicle, Milestone};
use crate::content::defs::{Mob, Zone};
use crate::content::{Content, Id};
use crate::sim::campaign::Campaign;
use crate::sim::deep::Deep;
use crate::sim::legacy::{Legacy, Run};
use crate::sim::orders::StandingRules;
use crate::sim::records::Records;
use crate::sim::{Clock, GameContent, MINUTE_MS};

/// What bars the road.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    /// It has won since the hero came.
    Boss(Id<Mob>),
    /// It waits for the player's call.
    NewBoss(Id<Mob>),
    /// This zone needs a higher rank.
    Gate(Id<Zone>),
}

/// An obstacle, and when the hero came up against it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wall {
    pub obstacle: Obstacle,
    pub since_ms: u64,
}

impl Wall {
    /// A shorter stay is not worth telling.
    pub const SHORTEST_MS: u64 = 20 * MINUTE_MS;
}

/// A hero who farms or hunts is not trying to get on.
fn obstacle(
    campaign: &Campaign,
    rank: u32,
    standing: &StandingRules,
    records: &Records,
    content: &Content,
) -> Option<Obstacle> {
    let place = campaign.place;
    let boss = place.subzone(content).boss;
    if campaign.farming || campaign.hunting.is_some() {
        None
    } else if place.way_on(rank, content).is_none() && records.slain_count(boss) > 0 {
        place.next(content).map(|next| Obstacle::Gate(next.zone))
    } else if campaign.leaves_boss(standing, records, content) {
        Some(Obstacle::NewBoss(boss))
    } else {
        campaign.retrying.then_some(Obstacle::Boss(boss))
    }
}

/// Notes a new wall, and puts the last in the chronicle if it held for long. A hero in the Deep is at none.
pub fn watch_wall(
    content: GameContent,
    clock: Res<Clock>,
    campaign: Res<Campaign>,
    legacy: Res<Legacy>,
    run: Res<Run>,
    standing: Res<StandingRules>,
    records: Res<Records>,
    deep: Res<Deep>,
    mut chronicle: ResMut<Chronicle>,
) {
    let obstacle = obstacle(&campaign, legacy.rank, &standing, &records, &content).filter(|_| deep.descent.is_none());
    let is_left = |wall: &mut Wall| Some(wall.obstacle) != obstacle || wall.since_ms < run.started_ms;
    if let Some(wall) = chronicle.wall.take_if(is_left).filter(|wall| clock.now_ms >= wall.since_ms + Wall::SHORTEST_MS)
    {
        chronicle.note(clock.now_ms, Milestone::WallLeft(wall));
    }
    chronicle.wall = chronicle.wall.or(obstacle.map(|obstacle| Wall { obstacle, since_ms: clock.now_ms }));
}
