//! Which doors the hero comes to, and what going through one gives.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Boons, Deep, Descent, Ranking, room_for_boons};
use crate::content::defs::{Boon, BoonKind, Door};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::combat::Fight;
use crate::sim::command::Answer;
use crate::sim::hero::{Sheet, Wounds, derive_sheet};
use crate::sim::loot::open_treasure;
use crate::sim::records::{Records, Unlock, Unlocks};
use crate::sim::{Clock, Dice, Event, GameContent, Journal, Refusal};

/// One door on offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doorway {
    pub door: Id<Door>,
    pub boon: Option<Id<Boon>>,
    /// The boon that a hero with no room gives up for it.
    pub in_place_of: Option<Id<Boon>>,
}

impl Doorway {
    /// With no boon.
    pub fn bare(door: Id<Door>) -> Self {
        Self { door, boon: None, in_place_of: None }
    }

    pub(super) fn is_known(&self, content: &Content) -> bool {
        content.doors.contains(self.door) && content.knows(&self.boon)
    }
}

/// All that decides which doors come.
struct Offering<'a> {
    content: &'a Content,
    descent: &'a Descent,
    ranking: &'a Ranking,
    boons: &'a Boons,
    unlocks: &'a Unlocks,
}

impl Offering<'_> {
    /// Two or three. At the entrance they hold only boons, since it costs nothing to get there. Before a guardian
    /// none has a danger of its own, and the first heals.
    fn draw(&self, dice: &mut Dice) -> Vec<Doorway> {
        let Self { content, descent, .. } = *self;
        let is_entrance = descent.floor == descent.first_floor;
        let is_guarded = content.floor(descent.floor).is_some_and(|floor| floor.is_guarded());
        let count = if is_entrance || dice.chance(content.rules().deep.third_door) { 3 } else { 2 };
        let suits = |door: &Door| match is_entrance {
            true => door.is_plain_gift(),
            false => !(is_guarded && door.has_danger()),
        };
        let mut kinds: Vec<_> = content.doors.iter().filter(|(_, door)| suits(door)).collect();
        let mut doors: Vec<Doorway> = Vec::new();
        while doors.len() < count {
            let must_heal = is_guarded && doors.is_empty() && kinds.iter().any(|(_, door)| door.heals.is_positive());
            let open = kinds.iter().filter(|(_, door)| !must_heal || door.heals.is_positive());
            let Some(door) = dice.weighted(open.map(|&(id, door)| (id, door.weight))) else { break };
            let doorway = match content.doors[door].boon {
                Some(kind) => self.with_boon(door, kind, &doors, dice),
                None => Some(Doorway::bare(door)),
            };
            // Only a plain gift can come twice, each time with another boon.
            let may_repeat = content.doors[door].is_plain_gift();
            kinds.retain(|&(other, _)| other != door || (may_repeat && doorway.is_some()));
            doors.extend(doorway);
        }
        doors
    }

    /// `None` if no boon of that kind is left, or no room can be made for it.
    fn with_boon(&self, door: Id<Door>, kind: BoonKind, others: &[Doorway], dice: &mut Dice) -> Option<Doorway> {
        let Self { content, boons, .. } = *self;
        let is_open = |&(id, boon): &(Id<Boon>, &Boon)| {
            boon.kind == kind
                && boons.can_join(id, boon)
                && others.iter().all(|other| other.boon != Some(id))
                && self.unlocks.has(Unlock::Boon(id), content)
        };
        let open: Vec<_> = content.boons.iter().filter(is_open).map(|(id, boon)| (id, boon.weight)).collect();
        let boon = dice.weighted(open.iter().copied())?;
        let is_full = boons.found().len() >= room_for_boons(self.descent.floor, content);
        let in_place_of = if is_full { Some(self.least_missed(boon)?) } else { None };
        Some(Doorway { door, boon: Some(boon), in_place_of })
    }

    /// The lowest in the player's ranking that no other needs.
    fn least_missed(&self, new: Id<Boon>) -> Option<Id<Boon>> {
        let all = self.boons.borne.iter().chain([&new]).filter_map(|&id| self.content.boons.get(id));
        let spare = self.boons.found().iter().filter(|old| !all.clone().any(|boon| boon.needs.contains(old)));
        spare.copied().min_by_key(|&old| self.ranking.of_boon(old, self.content))
    }
}

/// Brings the hero to the doors of the next floor, to wait there a while.
pub fn offer_doors(
    content: GameContent,
    clock: Res<Clock>,
    boons: Res<Boons>,
    unlocks: Res<Unlocks>,
    mut deep: ResMut<Deep>,
    mut records: ResMut<Records>,
    mut dice: ResMut<Dice>,
    mut fight: ResMut<Fight>,
) {
    let Deep { descent: Some(descent), ranking, .. } = &mut *deep else { return };
    descent.doors = Offering { content: &content, descent, ranking, boons: &boons, unlocks: &unlocks }.draw(&mut dice);
    descent.door = None;
    records.boons_met.extend(descent.doors.iter().filter_map(|doorway| doorway.boon));
    let rules = &content.rules().deep;
    let wait = match descent.is_watched {
        _ if descent.doors.is_empty() => rules.stairs,
        true => rules.long_wait,
        false => rules.short_wait,
    };
    fight.rest(wait, clock.now_ms);
}

/// Handles `Command::ChooseDoor`: one on offer, with its boon or without.
pub fn choose_door(In(chosen): In<Doorway>, mut deep: ResMut<Deep>, mut commands: Commands) -> Answer {
    let is_it = |doorway: &Doorway| chosen == *doorway || chosen == Doorway::bare(doorway.door);
    deep.descent.as_mut().filter(|descent| descent.doors.iter().any(is_it)).ok_or(Refusal::Gone)?.is_watched = true;
    commands.run_system_cached_with(go_through, chosen);
    Ok(())
}

/// Handles `Command::WaitAtDoors`.
pub fn wait_at_doors(
    content: GameContent,
    clock: Res<Clock>,
    mut deep: ResMut<Deep>,
    mut fight: ResMut<Fight>,
) -> Answer {
    let descent = deep.descent.as_mut().ok_or(Refusal::Gone)?;
    descent.is_watched = true;
    if !descent.doors.is_empty() {
        fight.due_ms = clock.now_ms + content.rules().deep.long_wait.millis();
    }
    Ok(())
}

/// Gives the door's reward, and sets out down the stairs.
pub fn go_through(
    In(Doorway { door, boon, in_place_of }): In<Doorway>,
    content: GameContent,
    clock: Res<Clock>,
    sheet: Res<Sheet>,
    mut deep: ResMut<Deep>,
    mut boons: ResMut<Boons>,
    mut wounds: ResMut<Wounds>,
    mut fight: ResMut<Fight>,
    mut journal: Journal,
    mut commands: Commands,
) {
    let Some(descent) = &mut deep.descent else { return };
    descent.doors.clear();
    journal.tell(Event::DoorTaken { door, boon, in_place_of });
    if let Some(boon) = boon {
        boons.borne.retain(|&old| Some(old) != in_place_of);
        boons.borne.push(boon);
        commands.run_system_cached(derive_sheet);
    }
    if descent.boons_owed > 0 {
        descent.boons_owed -= 1;
        return commands.run_system_cached(offer_doors);
    }
    let Door { heals, treasures, .. } = content.doors[door];
    descent.door = Some(door);
    wounds.heal(heals, &sheet);
    for lacking in descent.party_wounds.values_mut() {
        *lacking = (*lacking - heals).max(Dec::ZERO);
    }
    if let Some(floor) = content.floor(descent.floor) {
        for _ in 0..treasures {
            commands.run_system_cached_with(open_treasure, (floor.zone, 1));
        }
    }
    fight.rest(content.rules().deep.stairs, clock.now_ms);
}
