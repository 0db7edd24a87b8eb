//! What no real game can be. Finding it as a save is read keeps the systems free of such checks.

use serde_json::Value;

use crate::content::defs::Condition;
use crate::content::limits::{MAX_BOONS, MAX_KEEPSAKES};
use crate::sim::combat::Combatant;
use crate::sim::deep::Descent;
use crate::sim::orders::MOST_WISHES;
use crate::sim::story::{Opening, Replays};
use crate::sim::{GameState, HOUR_MS, LARGEST_COUNT};

const LONGEST_WAIT_MS: u64 = 100 * HOUR_MS;
const MOST_COMBATANTS: usize = 64;
const DEEPEST_FLOOR: u32 = 100_000_000;

/// The first part of `state` that makes no sense, as a clause that says so.
pub fn flaw(state: &GameState) -> Option<String> {
    let checks = [
        (trc!("how a save is damaged", "its clock makes no sense"), is_clock_sound(state)),
        (trc!("how a save is damaged", "its fight makes no sense"), is_fight_sound(state)),
        (trc!("how a save is damaged", "its hero makes no sense"), state.profile.hero.level > 0),
        (trc!("how a save is damaged", "its items make no sense"), are_items_sound(state)),
        (trc!("how a save is damaged", "its abilities make no sense"), are_conditions_sound(state)),
        (trc!("how a save is damaged", "its dungeon makes no sense"), is_dungeon_sound(state)),
        (trc!("how a save is damaged", "its descent makes no sense"), is_descent_sound(state)),
        (trc!("how a save is damaged", "its family makes no sense"), is_family_sound(state)),
        (trc!("how a save is damaged", "its plan makes no sense"), are_orders_sound(state)),
        (trc!("how a save is damaged", "a replay makes no sense"), are_replays_sound(state)),
    ];
    checks.into_iter().find(|(_, is_sound)| !is_sound).map(|(flaw, _)| flaw)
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

fn is_descent_sound(GameState { profile, .. }: &GameState) -> bool {
    let is_floor = |floor: u32| floor <= DEEPEST_FLOOR;
    let is_sound = |descent: &Descent| {
        (1..=descent.floor).contains(&descent.first_floor)
            && is_floor(descent.floor)
            && descent.floor <= profile.records.deepest_floor + 1
            && descent.boons_owed.max(descent.fights_won) <= DEEPEST_FLOOR
    };
    is_floor(profile.records.deepest_floor)
        && profile.deep.descent.as_ref().is_none_or(is_sound)
        && profile.deep.keepsakes <= MAX_KEEPSAKES
        && profile.boons.borne.len() <= MAX_BOONS + MAX_KEEPSAKES as usize
}

fn is_family_sound(GameState { now_ms, profile, .. }: &GameState) -> bool {
    let lineage = &profile.lineage;
    let mut tactics = lineage.ancestors.iter().flat_map(|ancestor| &ancestor.abilities);
    lineage.born_ms <= *now_ms && tactics.all(|slot| slot.when.is_within_limit())
}

fn are_orders_sound(GameState { now_ms, profile, .. }: &GameState) -> bool {
    profile.orders.is_sound()
        && profile.orders.stint.is_none_or(|stint| stint.began_ms <= *now_ms)
        && profile.standing.wishes.len() <= MOST_WISHES
}

fn are_replays_sound(state: &GameState) -> bool {
    let Replays { wins, losses, under_way } = &state.profile.replays;
    let mut openings = wins.values().chain(losses.values()).map(|replay| &replay.opening).chain(under_way.as_deref());
    openings.all(|Opening { hero, party, encounter, .. }| {
        let can_fight =
            |one: &Combatant| one.health.max > 0 && one.abilities.slots.iter().all(|slot| slot.when.is_within_limit());
        hero.identity.is_hero()
            && party.iter().all(|one| one.identity.ancestor.is_some())
            && encounter.foes.len() + party.len() <= MOST_COMBATANTS
            && party.iter().chain([hero]).all(can_fight)
    })
}

/// With these refused, sums of saved counts and times cannot overflow.
pub fn has_impossible_count(tree: &Value) -> bool {
    match tree {
        Value::Number(number) => number.as_i128().is_some_and(|whole| whole.abs() > LARGEST_COUNT.into()),
        Value::Array(values) => values.iter().any(has_impossible_count),
        Value::Object(fields) => fields.iter().any(|(name, value)| name != "dice" && has_impossible_count(value)),
        _ => false,
    }
}
