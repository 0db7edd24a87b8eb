//! The way down, fight by fight.

use bevy::prelude::*;

use super::Deep;
use super::descent::end_descent;
use super::doors::{go_through, offer_doors};
use crate::content::Floor;
use crate::sim::combat::{Fight, FightEnded};
use crate::sim::hero::{Sheet, Wounds};
use crate::sim::records::Records;
use crate::sim::relics::grant_tier;
use crate::sim::{Clock, Dice, Event, GameContent, Journal};

/// Begins the next fight on this floor. At the doors, the wait has run out, and so the hero chooses.
pub fn go_deeper(
    content: GameContent,
    clock: Res<Clock>,
    sheet: Res<Sheet>,
    wounds: Res<Wounds>,
    mut deep: ResMut<Deep>,
    mut dice: ResMut<Dice>,
    mut fight: ResMut<Fight>,
    mut commands: Commands,
) {
    let Deep { descent: Some(descent), ranking, .. } = &mut *deep else { return };
    if let Some(doorway) = ranking.choose(&descent.doors, descent.lowest_health(&wounds, &sheet), &content) {
        descent.is_watched = false;
        commands.run_system_cached_with(go_through, doorway);
    } else if let Some(encounter) = descent.next_fight(&content, &mut dice) {
        descent.boons_owed = 0;
        fight.begin(encounter, clock.now_ms);
    } else {
        commands.run_system_cached(end_descent);
    }
}

/// A loss ends the descent. The last win on a floor leads to the doors, and over a guardian it heals everyone.
pub fn finish_fight(
    mut ended: MessageReader<FightEnded>,
    content: GameContent,
    mut deep: ResMut<Deep>,
    mut wounds: ResMut<Wounds>,
    mut records: ResMut<Records>,
    mut journal: Journal,
    mut commands: Commands,
) {
    let Deep { descent: Some(descent), paid_floor, .. } = &mut *deep else { return };
    // It does not run between descents, so earlier fights may be waiting to be read.
    if !ended.read().last().is_some_and(|fight| fight.won) {
        return commands.run_system_cached(end_descent);
    }
    descent.fights_won += 1;
    if descent.fights_won < descent.fights(&content) {
        return;
    }
    let floor = descent.floor;
    journal.tell(Event::FloorCleared { floor });
    records.deepest_floor = records.deepest_floor.max(floor);
    if content.floor(floor).is_some_and(Floor::is_guarded) {
        wounds.0 = 0;
        descent.party_wounds.clear();
    }
    let every = content.rules().deep.floors_per_tier;
    for _ in *paid_floor / every..floor / every {
        commands.run_system_cached(grant_tier);
    }
    *paid_floor = floor.max(*paid_floor);
    descent.floor = floor.saturating_add(1);
    descent.fights_won = 0;
    commands.run_system_cached(offer_doors);
}
