//! A subzone's place in the campaign, and the fights that it holds.

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use crate::content::defs::{Subzone, Zone};
use crate::content::{Content, Id};
use crate::sim::combat::{Encounter, Foe, Site};
use crate::sim::{Dice, PlaceNumbers};

/// One subzone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CampaignPlace {
    pub zone: Id<Zone>,
    /// Counted from 1.
    pub depth: u32,
}

impl CampaignPlace {
    /// Where every run begins.
    pub fn first(content: &Content) -> Self {
        Self { zone: content.campaign()[0], depth: 1 }
    }

    /// Every subzone, in order.
    pub fn all(content: &Content) -> impl DoubleEndedIterator<Item = Self> + '_ {
        content
            .campaign()
            .iter()
            .flat_map(|&zone| (1..=content.zones[zone].depths()).map(move |depth| Self { zone, depth }))
    }

    /// Whether the content has it. One from a save may be gone.
    pub fn exists(self, content: &Content) -> bool {
        content.zones.get(self.zone).is_some_and(|zone| (1..=zone.depths()).contains(&self.depth))
    }

    /// Its definition.
    pub fn subzone(self, content: &Content) -> &Subzone {
        content.zones[self.zone].subzone(self.depth)
    }

    /// Whether its boss is the zone's.
    pub fn is_last_of_zone(self, content: &Content) -> bool {
        self.depth >= content.zones[self.zone].depths()
    }

    /// As events and tables name it.
    pub fn numbers(self, content: &Content) -> PlaceNumbers {
        let index = content.campaign().iter().position(|&zone| zone == self.zone).unwrap_or(0);
        PlaceNumbers { zone: index as u32 + 1, subzone: self.depth }
    }

    /// The subzone after it, whether open or not.
    pub fn next(self, content: &Content) -> Option<Self> {
        if !self.is_last_of_zone(content) {
            return Some(Self { depth: self.depth + 1, ..self });
        }
        content.campaign().get(self.numbers(content).zone as usize).map(|&zone| Self { zone, depth: 1 })
    }

    /// The subzone before it.
    pub fn previous(self, content: &Content) -> Option<Self> {
        Self::all(content).take_while(|&other| other != self).last()
    }

    /// Where beating its boss leads a hero of prestige rank `rank`; `None` at a gate or the very end.
    pub fn way_on(self, rank: u32, content: &Content) -> Option<Self> {
        let new_cycle = content.zones[self.zone].cycle_growth.map(|_| Self { depth: 1, ..self });
        self.next(content).filter(|next| content.zones[next.zone].rank <= rank).or(new_cycle)
    }

    fn encounter(self, content: &Content, cycle: u32, foes: SmallVec<[Foe; 4]>) -> Encounter {
        let mut rooms = SmallVec::from_slice(&content.zones[self.zone].rooms);
        rooms.extend(
            self.subzone(content).rooms.iter().copied().filter(|room| !content.zones[self.zone].rooms.contains(room)),
        );
        Encounter { site: Site::Campaign, zone: self.zone, cycle, rooms, foes, ..Encounter::default() }
    }

    /// The fight with its boss.
    pub fn boss(self, content: &Content, cycle: u32) -> Encounter {
        let rank = content.zones[self.zone].boss_rank(self.depth);
        self.encounter(content, cycle, smallvec![Foe::plain(self.subzone(content).boss, rank, self.depth)])
    }

    /// A fight with one of its normal mobs.
    pub fn mob(self, content: &Content, cycle: u32, dice: &mut Dice) -> Encounter {
        let mob =
            dice.weighted(content.zones[self.zone].mobs.iter().copied()).expect("checked spawn tables are not empty");
        self.encounter(content, cycle, smallvec![Foe::normal(mob, self.depth, content, dice)])
    }
}
