//! The way through a dungeon, room by room.

use bevy::prelude::*;

use super::encounters::pack_of;
use super::{Contents, Dungeons, Layout, boss_of, elite_of};
use crate::content::Id;
use crate::content::defs::{Twist, Zone};
use crate::sim::combat::{Fight, FightEnded, Site};
use crate::sim::hero::{Wounds, shake_off_wounds};
use crate::sim::legacy::Challenges;
use crate::sim::loot::open_treasure;
use crate::sim::records::Records;
use crate::sim::{Clock, Dice, Event, GameContent, Journal};

/// The dungeon that the hero is in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DungeonRun {
    /// Where it was found, which sets its stats.
    pub zone: Id<Zone>,
    pub cycle: u32,
    pub layout: Layout,
    /// The hero's room in the layout.
    pub at: usize,
    pub came_from: usize,
    pub has_key: bool,
}

impl DungeonRun {
    /// Leaves a cleared room for the next. Gives whether there is anywhere left to be.
    fn walk_on(&mut self) -> bool {
        self.came_from = self.at;
        if self.layout.0[self.at].cleared {
            let Some(next) = self.layout.next_step(self.at) else { return false };
            self.at = next;
        }
        true
    }
}

/// Whether a dungeon is under way.
pub fn is_in_dungeon(dungeons: Res<Dungeons>) -> bool {
    dungeons.current.is_some()
}

/// In a dungeon, walks into the next room and begins the fight that waits there, if one does.
pub fn explore_dungeon(
    mut dungeons: ResMut<Dungeons>,
    content: GameContent,
    clock: Res<Clock>,
    challenges: Res<Challenges>,
    mut wounds: ResMut<Wounds>,
    mut dice: ResMut<Dice>,
    mut fight: ResMut<Fight>,
    mut commands: Commands,
) {
    let Some(run) = &mut dungeons.current else { return };
    fight.rest(content.rules().dungeons.walk, clock.now_ms);
    if !run.walk_on() {
        dungeons.current = None;
        return;
    }
    let DungeonRun { zone, cycle, at, .. } = *run;
    let room = &mut run.layout.0[at];
    let encounter = match room.holds {
        _ if room.cleared => None,
        Contents::Nothing | Contents::Treasure => {
            if room.holds == Contents::Treasure {
                commands.run_system_cached_with(open_treasure, (zone, cycle));
            }
            room.cleared = true;
            None
        }
        Contents::Pack => Some(pack_of(&content, zone, cycle, &mut dice)),
        Contents::Elite => elite_of(&content, zone, cycle, &mut dice),
        Contents::Boss if wounds.0 > 0 && !challenges.has(Twist::NoRecovery, &content) => {
            // The hero rests at the door, and goes in when the walk is over.
            wounds.0 = 0;
            None
        }
        Contents::Boss => boss_of(&content, zone, cycle),
    };
    if let Some(mut encounter) = encounter {
        encounter.rooms.extend(room.tag.filter(|&tag| content.rooms.contains(tag)));
        fight.begin(encounter, clock.now_ms);
    }
}

/// A loss ends the dungeon, and so does a win over its boss.
pub fn finish_room(
    mut ended: MessageReader<FightEnded>,
    mut dungeons: ResMut<Dungeons>,
    mut records: ResMut<Records>,
    mut journal: Journal,
    mut commands: Commands,
) {
    for fight in ended.read().filter(|fight| fight.site == Site::Dungeon) {
        let Some(run) = &mut dungeons.current else { continue };
        let of_zone = run.zone;
        let room = &mut run.layout.0[run.at];
        room.cleared = true;
        match room.holds {
            _ if !fight.won => journal.tell(Event::DungeonFailed { of_zone }),
            Contents::Boss => {
                records.dungeons_cleared += 1;
                journal.tell(Event::DungeonCleared { of_zone });
            }
            Contents::Elite => {
                run.has_key = true;
                journal.tell(Event::DungeonKeyTaken);
                continue;
            }
            Contents::Nothing | Contents::Treasure | Contents::Pack => continue,
        }
        dungeons.current = None;
        commands.run_system_cached(shake_off_wounds);
    }
}

/// Gives up the dungeon that the hero is in.
pub fn abandon_dungeon(mut dungeons: ResMut<Dungeons>) {
    dungeons.current = None;
}
