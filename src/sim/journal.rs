//! What happened, as ids and numbers. The interface and `sim --events` put it into words.

use serde::Serialize;

use super::combat::{Identity, Source};
use crate::content::Id;
use crate::content::defs::{Ability, Achievement, Challenge, Ground, Item, Mob, Panel, Rarity, Status, Zone};
use crate::rules::hit::Hit;

/// A campaign subzone, both numbers counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Place {
    pub zone: u32,
    pub subzone: u32,
}

/// A step in the hero's story.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    MobKilled {
        #[serde(flatten)]
        place: Place,
        mob: Id<Mob>,
    },
    LostToMob {
        #[serde(flatten)]
        place: Place,
        mob: Id<Mob>,
    },
    BossAppeared {
        #[serde(flatten)]
        place: Place,
        mob: Id<Mob>,
    },
    BossDefeated {
        #[serde(flatten)]
        place: Place,
        mob: Id<Mob>,
    },
    LostToBoss {
        #[serde(flatten)]
        place: Place,
        mob: Id<Mob>,
    },
    Travelled {
        #[serde(flatten)]
        place: Place,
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
    PanelRevealed {
        panel: Panel,
    },
    CampaignCleared,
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
    /// `shielded` is the part of the hit's damage that shields took.
    Struck {
        by: Identity,
        target: Identity,
        source: Source,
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

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Event(Event),
    Beat(Beat),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at_ms: u64,
    pub what: Happening,
}

/// How much the journal keeps. It never changes the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Detail {
    #[default]
    Nothing,
    Events,
    EventsAndBeats,
}

#[derive(Default)]
pub struct Journal {
    pub(super) detail: Detail,
    pub(super) entries: Vec<Entry>,
}

impl Journal {
    pub(super) fn tell(&mut self, at_ms: u64, event: Event) {
        if self.detail >= Detail::Events {
            self.entries.push(Entry { at_ms, what: Happening::Event(event) });
        }
    }

    /// Takes a closure, so that an unwatched fight does not pay for building beats.
    pub(super) fn show(&mut self, at_ms: u64, beat: impl FnOnce() -> Beat) {
        if self.detail == Detail::EventsAndBeats {
            self.entries.push(Entry { at_ms, what: Happening::Beat(beat()) });
        }
    }
}
