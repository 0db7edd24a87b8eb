//! The fights that a floor holds.

use smallvec::SmallVec;

use super::Descent;
use crate::content::defs::{Door, Rank};
use crate::content::{Content, FLOORS_PER_GUARDIAN, Floor};
use crate::sim::Dice;
use crate::sim::combat::{Encounter, Foe, Site};

impl Descent {
    fn door<'a>(&self, content: &'a Content) -> Option<&'a Door> {
        content.doors.get(self.door?)
    }

    /// How many there are on this floor.
    pub fn fights(&self, content: &Content) -> u32 {
        if content.floor(self.floor).is_some_and(Floor::is_guarded) {
            return 1;
        }
        content.rules().deep.fights + u32::from(self.door(content).is_some_and(|door| door.elite))
    }

    /// The guardian, or else a pack, or after the packs the door's elite. `None` if there are no strata.
    pub(super) fn next_fight(&self, content: &Content, dice: &mut Dice) -> Option<Encounter> {
        let (floor, door) = (content.floor(self.floor)?, self.door(content));
        let strata = floor.flights().map(|flight| &content.strata[flight.stratum]);
        // In the zone's row, for rewards alone.
        let depth =
            1 + (self.floor - 1) % FLOORS_PER_GUARDIAN * content.zones[floor.zone].depths() / FLOORS_PER_GUARDIAN;
        let rules = content.rules();
        let foes: SmallVec<[Foe; 4]> = if floor.is_guarded() {
            // One that joins in is the lesser of the two.
            let ranked = floor.flights().zip([Rank::DungeonBoss, Rank::DungeonElite]);
            ranked.map(|(flight, rank)| Foe::plain(flight.guardian, rank, depth)).collect()
        } else if self.fights_won >= rules.deep.fights {
            let elite = dice.weighted(strata.clone().flat_map(|stratum| stratum.elites.iter().copied()))?;
            [Foe::plain(elite, Rank::DungeonElite, depth).with_any_prefix(content, dice)].into_iter().collect()
        } else {
            let size =
                dice.weighted(rules.deep.pack_sizes.iter().copied())?.saturating_add(door.map_or(0, |door| door.pack));
            let mobs = strata.clone().flat_map(|stratum| stratum.mobs.iter().copied());
            let pack = Foe::pack(size, mobs, depth, content, dice);
            pack.into_iter().map(|foe| foe.with_prefixes(door.map_or(0, |door| door.prefixes), content, dice)).collect()
        };
        let mut encounter =
            Encounter { site: Site::Deep(self.floor), zone: floor.zone, cycle: 1, foes, ..Encounter::default() };
        for &room in strata.flat_map(|stratum| &stratum.rooms).chain(door.into_iter().flat_map(|door| &door.rooms)) {
            encounter.add_room(room);
        }
        Some(encounter)
    }
}
