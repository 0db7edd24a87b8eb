//! Finding a dungeon, and the run through it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Holds, Layout};
use crate::content::defs::{Automation, Dungeon, Rank, Stat, Twist, Zone};
use crate::content::{Content, Id};
use crate::sim::combat::{Encounter, Foe, Site};
use crate::sim::play::{Board, Play};
use crate::sim::{Dice, Event, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Delve {
    /// Where it was found, which sets its stats.
    pub zone: Id<Zone>,
    pub cycle: u32,
    pub layout: Layout,
    pub at: usize,
    pub came_from: usize,
    pub has_key: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dungeons {
    /// The zone and cycle of each dungeon that is found but not entered.
    pub waiting: Vec<(Id<Zone>, u32)>,
    pub current: Option<Delve>,
}

fn definition(content: &Content, zone: Id<Zone>) -> Option<&Dungeon> {
    content.zones.get(zone)?.dungeon.as_ref()
}

fn room_of(zone: Id<Zone>, cycle: u32, foes: SmallVec<[Foe; 4]>) -> Encounter {
    Encounter { site: Site::Dungeon, zone, cycle, rooms: SmallVec::new(), foes }
}

/// The elite of a zone's dungeon, which always has a prefix.
pub fn elite_of(content: &Content, zone: Id<Zone>, cycle: u32, dice: &mut Dice) -> Option<Encounter> {
    let dungeon = definition(content, zone)?;
    Some(room_of(
        zone,
        cycle,
        smallvec::smallvec![
            Foe::plain(dungeon.elite, Rank::DungeonElite, dungeon.elite_depth).with_any_prefix(content, dice)
        ],
    ))
}

pub fn boss_of(content: &Content, zone: Id<Zone>, cycle: u32) -> Option<Encounter> {
    let dungeon = definition(content, zone)?;
    Some(room_of(zone, cycle, smallvec::smallvec![Foe::plain(dungeon.boss, Rank::DungeonBoss, dungeon.boss_depth)]))
}

fn pack_of(content: &Content, zone: Id<Zone>, cycle: u32, dice: &mut Dice) -> Encounter {
    let size = dice
        .weighted(content.rules().dungeons.pack_sizes.iter().copied())
        .unwrap_or(1)
        .clamp(1, content.rules().fights.max_enemies);
    let foes = (0..size)
        .filter_map(|_| Some(Foe::normal(dice.weighted(content.zones[zone].mobs.iter().copied())?, 1, content, dice)));
    room_of(zone, cycle, foes.collect())
}

impl Dungeons {
    /// Those that can be entered.
    pub fn open<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Id<Zone>> + 'a {
        self.waiting.iter().map(|(zone, _)| *zone).filter(|&zone| definition(content, zone).is_some())
    }

    pub(in crate::sim) fn fit_to(&mut self, content: &Content) {
        // A run in a missing zone goes back to waiting, and so returns with its mod.
        if let Some(delve) = self.current.take_if(|delve| definition(content, delve.zone).is_none()) {
            self.waiting.push((delve.zone, delve.cycle));
        }
    }

    pub(in crate::sim) fn is_sound(&self) -> bool {
        self.current
            .as_ref()
            .is_none_or(|delve| delve.layout.is_sound() && delve.at.max(delve.came_from) < delve.layout.0.len())
    }
}

pub fn advance_dungeons(mut board: ResMut<Board>) {
    let mut play = board.play();
    match play.fight.encounter.site {
        Site::Dungeon => play.finish_room(),
        Site::Campaign if play.fight.is_won() => play.look_for_dungeon(),
        _ => {}
    }
    let (content, profile) = (play.content, &play.profile);
    let is_ready = |zone: &Id<Zone>| content.zones[*zone].entry_level <= profile.hero.level;
    if profile.dungeons.current.is_none()
        && play.sheet.automates(Automation::Dungeons)
        && let Some(zone) = { profile.dungeons.open(content).find(is_ready) }
    {
        play.enter_dungeon(zone).ok();
    }
}

impl Play<'_> {
    fn look_for_dungeon(&mut self) {
        let (content, zone, cycle) = (self.content, self.fight.encounter.zone, self.fight.encounter.cycle);
        let (rules, records) = (&content.rules().dungeons, &self.profile.records);
        let is_overdue = records.dungeons_found == 0 && records.kills >= rules.first_by_kills.into();
        if definition(content, zone).is_none()
            || !(is_overdue || self.dice.chance(rules.find_chance * self.sheet.stats[Stat::DungeonFind].boost()))
        {
            return;
        }
        let dungeons = &mut self.profile.dungeons;
        if dungeons.open(content).count() >= rules.max_waiting as usize {
            let order = |zone: Id<Zone>| content.zones[zone].order;
            let Some(earliest) = dungeons
                .open(content)
                .min_by_key(|&zone| order(zone))
                .filter(|&earliest| order(earliest) < order(zone))
            else {
                return;
            };
            dungeons.take(earliest);
        }
        dungeons.waiting.push((zone, cycle));
        self.profile.records.dungeons_found += 1;
        self.tell(Event::DungeonFound { of_zone: zone });
    }

    pub(in crate::sim) fn enter_dungeon(&mut self, zone: Id<Zone>) -> Result<(), Refusal> {
        let content = self.content;
        if self.profile.dungeons.current.is_some() {
            return Err(Refusal::AtLimit);
        }
        let cycle = definition(content, zone).and_then(|_| self.profile.dungeons.take(zone)).ok_or(Refusal::Gone)?;
        self.break_off();
        let layout = Layout::generate(content, self.dice);
        self.profile.dungeons.current = Some(Delve { zone, cycle, layout, at: 0, came_from: 0, has_key: false });
        self.tell(Event::DungeonEntered { of_zone: zone });
        Ok(())
    }

    /// Walks into the next room, and gives the fight that waits there.
    pub(in crate::sim) fn explore(&mut self) -> Option<Encounter> {
        let content = self.content;
        let delve = self.profile.dungeons.current.as_mut()?;
        delve.came_from = delve.at;
        if delve.layout.0[delve.at].cleared {
            let Some(next) = delve.layout.next_step(delve.at) else {
                self.profile.dungeons.current = None;
                return None;
            };
            delve.at = next;
        }
        let (zone, cycle, room) = (delve.zone, delve.cycle, &mut delve.layout.0[delve.at]);
        let (holds, tag) = (if room.cleared { Holds::Nothing } else { room.holds }, room.tag);
        room.cleared |= matches!(holds, Holds::Nothing | Holds::Treasure);
        let mut encounter = match holds {
            Holds::Nothing => return None,
            Holds::Treasure => {
                self.find_treasure(zone, content.zones[zone].depths(), cycle);
                return None;
            }
            Holds::Pack => pack_of(content, zone, cycle, self.dice),
            Holds::Elite => elite_of(content, zone, cycle, self.dice)?,
            Holds::Boss
                if self.profile.hero.wounds > 0 && !self.profile.twists(content).contains(&Twist::NoRecovery) =>
            {
                // The hero rests at the door, and goes in when the walk is over.
                self.profile.hero.wounds = 0;
                return None;
            }
            Holds::Boss => boss_of(content, zone, cycle)?,
        };
        encounter.rooms.extend(tag.filter(|&tag| content.rooms.contains(tag)));
        Some(encounter)
    }

    fn finish_room(&mut self) {
        let won = self.fight.is_won();
        let Some(delve) = &mut self.profile.dungeons.current else { return };
        let (of_zone, room) = (delve.zone, &mut delve.layout.0[delve.at]);
        room.cleared = true;
        match room.holds {
            _ if !won => self.leave_dungeon(Event::DungeonFailed { of_zone }),
            Holds::Boss => {
                self.profile.records.dungeons_cleared += 1;
                self.leave_dungeon(Event::DungeonCleared { of_zone });
            }
            Holds::Elite => {
                delve.has_key = true;
                self.tell(Event::DungeonKeyTaken);
            }
            _ => {}
        }
    }

    fn leave_dungeon(&mut self, event: Event) {
        self.profile.dungeons.current = None;
        self.shake_off_wounds();
        self.tell(event);
    }

    /// Outside a dungeon the hero starts every fight whole, unless a challenge says otherwise.
    pub(in crate::sim) fn shake_off_wounds(&mut self) {
        if !self.profile.twists(self.content).contains(&Twist::NoRecovery) {
            self.profile.hero.wounds = 0;
        }
    }
}

impl Dungeons {
    /// Removes one waiting dungeon of `zone`, and gives its cycle.
    fn take(&mut self, zone: Id<Zone>) -> Option<u32> {
        let index = self.waiting.iter().position(|(other, _)| *other == zone)?;
        Some(self.waiting.remove(index).1)
    }
}
