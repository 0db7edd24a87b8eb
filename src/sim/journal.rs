//! What happened, as ids and numbers. The interface and `sim --events` put it into words.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{ResMut, Resource, World};
use serde::Serialize;

use super::combat::{Identity, Power, Source};
use super::orders::Ending;
use super::story::Discovery;
use crate::content::defs::{
    Ability, Achievement, Boon, Challenge, Door, Ground, Item, Mob, Panel, Rarity, Relic, Status, Zone,
};
use crate::content::{Id, TriggerKey};
use crate::rules::hit::Hit;

/// A campaign subzone, both numbers counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PlaceNumbers {
    pub zone: u32,
    pub subzone: u32,
}

/// A step in the hero's story.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    MobKilled {
        #[serde(flatten)]
        place: PlaceNumbers,
        mob: Id<Mob>,
    },
    LostToMob {
        #[serde(flatten)]
        place: PlaceNumbers,
        mob: Id<Mob>,
    },
    BossAppeared {
        #[serde(flatten)]
        place: PlaceNumbers,
        mob: Id<Mob>,
    },
    BossDefeated {
        #[serde(flatten)]
        place: PlaceNumbers,
        mob: Id<Mob>,
    },
    LostToBoss {
        #[serde(flatten)]
        place: PlaceNumbers,
        mob: Id<Mob>,
    },
    Travelled {
        #[serde(flatten)]
        place: PlaceNumbers,
    },
    Retreated,
    HuntBegan {
        ground: Id<Ground>,
    },
    HuntWon {
        ground: Id<Ground>,
    },
    HuntLost {
        ground: Id<Ground>,
    },
    DungeonFound {
        of_zone: Id<Zone>,
    },
    /// One that was waiting has made way for a find in a later zone.
    DungeonDisplaced {
        of_zone: Id<Zone>,
    },
    DungeonEntered {
        of_zone: Id<Zone>,
    },
    DungeonKeyTaken,
    DungeonCleared {
        of_zone: Id<Zone>,
    },
    DungeonFailed {
        of_zone: Id<Zone>,
    },
    DescentBegan {
        floor: u32,
    },
    DoorTaken {
        door: Id<Door>,
        boon: Option<Id<Boon>>,
        in_place_of: Option<Id<Boon>>,
    },
    FloorCleared {
        floor: u32,
    },
    /// On this floor, which was not cleared.
    DescentEnded {
        floor: u32,
    },
    /// By the Deep.
    RelicRaised {
        relic: Id<Relic>,
        tier: u32,
    },
    /// With the heir's generation.
    Retired {
        generation: u32,
    },
    LevelReached {
        level: u32,
    },
    ItemFound {
        item: Id<Item>,
        rarity: Id<Rarity>,
        worn: bool,
        salvaged: bool,
    },
    Prestiged {
        rank: u32,
        echoes: u64,
    },
    ChallengeCompleted {
        challenge: Id<Challenge>,
    },
    AchievementEarned {
        achievement: Id<Achievement>,
    },
    RelicEarned {
        relic: Id<Relic>,
    },
    /// Its third tier can now be bought.
    RelicMastered {
        relic: Id<Relic>,
    },
    /// After too many losses in a row.
    PerilsLifted,
    PanelRevealed {
        panel: Panel,
    },
    CampaignCleared,
    /// Steps are counted from 1.
    StepBegan {
        step: usize,
    },
    StepEnded {
        step: usize,
        ending: Ending,
    },
    PlanRanOut,
    Discovered(Discovery),
}

/// A moment in a fight.
#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    Entered {
        who: Identity,
    },
    Cast {
        by: Identity,
        ability: Id<Ability>,
    },
    WindUp {
        by: Identity,
        ability: Id<Ability>,
    },
    Interrupted {
        who: Identity,
        ability: Id<Ability>,
    },
    Triggered {
        by: Identity,
        key: TriggerKey,
    },
    /// `shielded` is the part of the hit's damage that shields took.
    Struck {
        by: Identity,
        target: Identity,
        source: Source,
        power: Power,
        hit: Box<Hit>,
        shielded: i64,
    },
    Missed {
        by: Identity,
        target: Identity,
    },
    Healed {
        target: Identity,
        amount: i64,
    },
    Gained {
        target: Identity,
        status: Id<Status>,
    },
    Broke {
        target: Identity,
        status: Id<Status>,
    },
    Fell {
        who: Identity,
    },
    TimedOut,
}

/// Either of the things that the journal keeps.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Event(Event),
    Beat(Beat),
}

/// A happening, with the game time at which it came.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at_ms: u64,
    pub what: Happening,
}

/// How much the journal keeps. It never changes the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    Nothing,
    Events,
    EventsAndBeats,
}

/// What has happened in this instant, in order. No system reads it: [`Sim`](super::Sim) dates it and hands it on.
/// It is absent while nobody is watching.
#[derive(Resource)]
pub struct Happenings {
    pub detail: Detail,
    pub undated: Vec<Happening>,
}

/// Writes to [`Happenings`].
#[derive(SystemParam)]
pub struct Journal<'w>(Option<ResMut<'w, Happenings>>);

impl Journal<'_> {
    /// Notes a step in the hero's story.
    pub fn tell(&mut self, event: Event) {
        if let Some(happenings) = &mut self.0 {
            happenings.undated.push(Happening::Event(event));
        }
    }

    /// Notes a moment in a fight. Takes a closure, so that an unwatched fight does not pay for building beats.
    pub fn show(&mut self, beat: impl FnOnce() -> Beat) {
        if let Some(happenings) = &mut self.0
            && happenings.detail == Detail::EventsAndBeats
        {
            happenings.undated.push(Happening::Beat(beat()));
        }
    }
}

/// As [`Journal::tell`], for a system that has the whole world.
pub fn tell(world: &mut World, event: Event) {
    if let Some(mut happenings) = world.get_resource_mut::<Happenings>() {
        happenings.undated.push(Happening::Event(event));
    }
}
