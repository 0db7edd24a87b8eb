//! A subzone's place in the campaign, and the fights that it holds.

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use crate::content::defs::{Subzone, Zone};
use crate::content::{Content, Id};
use crate::sim::combat::{Encounter, Foe, Site};
use crate::sim::{Dice, Place};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub zone: Id<Zone>,
    /// Counted from 1.
    pub depth: u32,
}

impl Spot {
    /// Every subzone, in order.
    pub fn all(content: &Content) -> impl DoubleEndedIterator<Item = Self> + '_ {
        content
            .campaign()
            .iter()
            .flat_map(|&zone| (1..=content.zones[zone].depths()).map(move |depth| Self { zone, depth }))
    }

    pub fn exists(self, content: &Content) -> bool {
        content.zones.get(self.zone).is_some_and(|zone| (1..=zone.depths()).contains(&self.depth))
    }

    pub fn subzone(self, content: &Content) -> &Subzone {
        content.zones[self.zone].subzone(self.depth)
    }

    pub fn is_last_of_zone(self, content: &Content) -> bool {
        self.depth >= content.zones[self.zone].depths()
    }

    pub fn place(self, content: &Content) -> Place {
        let index = content.campaign().iter().position(|&zone| zone == self.zone).unwrap_or(0);
        Place { zone: index as u32 + 1, subzone: self.depth }
    }

    pub fn next(self, content: &Content) -> Option<Self> {
        if !self.is_last_of_zone(content) {
            return Some(Self { depth: self.depth + 1, ..self });
        }
        content.campaign().get(self.place(content).zone as usize).map(|&zone| Self { zone, depth: 1 })
    }

    pub fn previous(self, content: &Content) -> Option<Self> {
        Self::all(content).take_while(|&other| other != self).last()
    }

    fn encounter(self, content: &Content, cycle: u32, foes: SmallVec<[Foe; 4]>) -> Encounter {
        let mut rooms = SmallVec::from_slice(&content.zones[self.zone].rooms);
        rooms.extend(
            self.subzone(content).rooms.iter().copied().filter(|room| !content.zones[self.zone].rooms.contains(room)),
        );
        Encounter { site: Site::Campaign, zone: self.zone, cycle, rooms, foes }
    }

    pub fn boss(self, content: &Content, cycle: u32) -> Encounter {
        let rank = content.zones[self.zone].boss_rank(self.depth);
        self.encounter(content, cycle, smallvec![Foe::plain(self.subzone(content).boss, rank, self.depth)])
    }

    pub fn mob(self, content: &Content, cycle: u32, dice: &mut Dice) -> Encounter {
        let mob =
            dice.weighted(content.zones[self.zone].mobs.iter().copied()).expect("checked spawn tables are not empty");
        self.encounter(content, cycle, smallvec![Foe::normal(mob, self.depth, content, dice)])
    }
}
