//! A dungeon's map: a tree of rooms on a grid. The boss is in a leaf, so its locked door never
//! stands between the hero and the key.

use serde::{Deserialize, Serialize};

use crate::content::defs::Room;
use crate::content::{Content, Id};
use crate::sim::Dice;

/// What waits in a room.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contents {
    Nothing,
    Treasure,
    Pack,
    Elite,
    Boss,
}

/// One room of the map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chamber {
    /// Column and row.
    pub cell: [u8; 2],
    /// The room that leads here, which comes earlier in the list. The entrance names itself.
    pub from: usize,
    pub holds: Contents,
    pub tag: Option<Id<Room>>,
    pub cleared: bool,
}

/// The entrance is first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout(pub Vec<Chamber>);

impl Layout {
    /// A new map, with the boss in the farthest room and the elite in the farther half.
    pub fn generate(content: &Content, dice: &mut Dice) -> Self {
        let rules = &content.rules().dungeons;
        let empty = |cell, from| Chamber { cell, from, holds: Contents::Nothing, tag: None, cleared: false };
        let mut rooms = vec![Chamber { cleared: true, ..empty([0, dice.below(rules.height.into()) as u8], 0) }];
        while rooms.len() < rules.rooms as usize {
            let is_free = |&([x, y], _): &([u8; 2], usize)| {
                u32::from(x) < rules.width
                    && u32::from(y) < rules.height
                    && rooms.iter().all(|room| room.cell != [x, y])
            };
            let doors = rooms
                .iter()
                .enumerate()
                .flat_map(|(from, room)| neighbours(room.cell).map(|cell| (cell, from)))
                .filter(is_free);
            // Favouring recent rooms makes winding passages instead of one clump.
            let Some((cell, from)) = dice.weighted(doors.map(|door| (door, (door.1 as u32 + 1).pow(2)))) else { break };
            rooms.push(empty(cell, from));
        }
        for room in &mut rooms[1..] {
            if dice.chance(rules.pack_chance) {
                room.holds = Contents::Pack;
                room.tag = dice
                    .chance(rules.tag_chance)
                    .then(|| dice.weighted(content.rooms.iter().map(|(id, room)| (id, room.dungeon_weight))))
                    .flatten();
            } else if dice.chance(rules.treasure_chance) {
                room.holds = Contents::Treasure;
            }
        }
        let mut layout = Self(rooms);
        let mut by_depth: Vec<usize> = (1..layout.0.len()).collect();
        by_depth.sort_by_key(|&room| layout.way_back(room).count());
        for (holds, room) in
            [(Contents::Boss, by_depth.pop()), (Contents::Elite, dice.pick(&by_depth[by_depth.len() / 2..]))]
        {
            let room = &mut layout.0[room.expect("a map has at least three rooms")];
            room.holds = holds;
            room.tag = None;
        }
        layout
    }

    /// `room`, and each room from there back to the entrance.
    fn way_back(&self, room: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(room), |&room| (room > 0).then(|| self.0[room].from))
    }

    /// The neighbour of `at` on the way to the nearest room left to clear. The boss comes last.
    pub fn next_step(&self, at: usize) -> Option<usize> {
        let behind: Vec<usize> = self.way_back(at).collect();
        let distance = |room: usize| {
            self.way_back(room)
                .enumerate()
                .find_map(|(steps, room)| Some(steps + behind.iter().position(|&other| other == room)?))
        };
        let is_door = |room: &usize| !self.0[*room].cleared && self.0[self.0[*room].from].cleared;
        let goal = (0..self.0.len())
            .filter(is_door)
            .min_by_key(|&room| (self.0[room].holds == Contents::Boss, distance(room)))?;
        Some(self.way_back(goal).find(|&room| room > 0 && self.0[room].from == at).unwrap_or(self.0[at].from))
    }

    /// Whether the hero has been in a room or beside it.
    pub fn is_seen(&self, room: usize) -> bool {
        self.0[self.0[room].from].cleared
    }

    /// Whether it is a tree of a size that the rules allow. One from a save may not be.
    pub fn is_sound(&self) -> bool {
        (1..=144).contains(&self.0.len()) && self.0.iter().enumerate().all(|(index, room)| room.from < index.max(1))
    }
}

fn neighbours([x, y]: [u8; 2]) -> [[u8; 2]; 4] {
    [[x + 1, y], [x.wrapping_sub(1), y], [x, y + 1], [x, y.wrapping_sub(1)]]
}
