//! What no real game can be. Finding it as a save is read keeps the systems free of such checks.

use crate::content::defs::Condition;
use crate::sim::{GameState, HOUR_MS};

const LONGEST_WAIT_MS: u64 = 100 * HOUR_MS;
const MOST_COMBATANTS: usize = 64;

/// The first part of `state` that makes no sense, as a message names it.
pub fn flaw(state: &GameState) -> Option<&'static str> {
    let checks = [
        ("its clock", is_clock_sound(state)),
        ("its fight", is_fight_sound(state)),
        ("its hero", state.profile.hero.level > 0),
        ("its items", are_items_sound(state)),
        ("its abilities", are_conditions_sound(state)),
        ("its dungeon", is_dungeon_sound(state)),
    ];
    checks.into_iter().find(|(_, is_sound)| !is_sound).map(|(part, _)| part)
}

fn is_clock_sound(GameState { now_ms, fight, profile, .. }: &GameState) -> bool {
    (*now_ms..=now_ms + LONGEST_WAIT_MS).contains(&fight.due_ms)
        && fight.started_ms.max(fight.rest_began_ms).max(profile.run.started_ms) <= *now_ms
}

fn is_fight_sound(GameState { fight, combatants, .. }: &GameState) -> bool {
    combatants.len() <= MOST_COMBATANTS
        && combatants.is_sorted_by(|a, b| a.identity.id < b.identity.id && !b.identity.is_hero())
        && combatants.iter().all(|one| one.health.max > 0 && one.identity.id < fight.next_id)
}

fn are_items_sound(state: &GameState) -> bool {
    let inventory = &state.profile.inventory;
    inventory.all_items.is_sorted_by(|a, b| a.uid < b.uid)
        && inventory.all_items.last().is_none_or(|last| last.uid < inventory.next_uid)
}

fn are_conditions_sound(GameState { profile, combatants, .. }: &GameState) -> bool {
    let choices =
        profile.tactics.0.values().chain(profile.loadouts.saved.iter().flat_map(|loadout| &loadout.abilities));
    let chosen = choices.flat_map(|choice| &choice.slots).map(|slot| &slot.when);
    let in_hand = combatants.iter().flat_map(|one| &one.abilities.slots).map(|slot| &slot.when);
    chosen.chain(in_hand).all(Condition::is_within_limit)
}

fn is_dungeon_sound(state: &GameState) -> bool {
    let run = state.profile.dungeons.current.as_ref();
    run.is_none_or(|run| run.layout.is_sound() && run.at.max(run.came_from) < run.layout.0.len())
}
