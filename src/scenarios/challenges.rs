//! Wounds that outlast a fight, and the rule that each challenge changes.

use std::sync::{Arc, LazyLock};

use super::kit::*;
use crate::content::Content;
use crate::content::defs::{Slot, Stat, Style};
use crate::sim::combat::{Encounter, Site};
use crate::sim::hero::Origin;
use crate::sim::{Command, Event, GameState, Profile, Refusal, Sim};

/// A `brute` has 300 HP, so it falls on the hero's third turn, after two blows of 2,500. No fight gives XP.
static LAB: LazyLock<Arc<Content>> = LazyLock::new(|| {
    lab(
        r#""brute": (name: "Brute", look: (art: "creatures/rat"), hp: 10, damage: 500)"#,
        r#"patch: (zones: {"meadow": (xp: Set((base: 0, step: 0)))})"#,
    )
});

fn bare_hero(challenge: Option<&str>) -> Sim {
    let mut profile = Profile::bare(&LAB);
    profile.challenges.current = challenge.map(id);
    profile.dungeons.waiting.push((id("meadow"), 1));
    Sim::new(LAB.clone(), GameState::new(1, profile))
}

/// The HP that the hero starts the next fight with.
fn health_after(sim: Sim, fight: &Encounter, wait_ms: u64) -> i64 {
    let mut bout = Bout::of(sim, &[], fight).wait(wait_ms);
    let ended_ms = bout.sim.now_ms();
    play_until(&mut bout.sim, |sim| sim.fight().started_ms > ended_ms);
    bout.fighter(0).health.current
}

#[test]
fn the_hero_is_whole_again_after_a_fight_on_the_road() {
    assert_eq!(health_after(bare_hero(None), &encounter(&["brute"], &[]), 4500), 10_000);
}

#[test]
fn in_a_dungeon_wounds_carry_over_less_a_breather() {
    let mut sim = bare_hero(None);
    sim.command(Command::EnterDungeon(id("meadow"))).unwrap();
    let room = Encounter { site: Site::Dungeon, ..encounter(&["brute"], &[]) };
    assert_eq!(health_after(sim, &room, 4500), 10_000 - 5000 + 3500);
}

#[test]
fn the_hero_rests_fully_before_a_dungeons_boss() {
    let content = lab(
        "",
        r#"patch: (rules: {"game": (dungeons: Edit((breather: Set(0))))}, mobs: {"warren_warden": (hp: Set(20))})"#,
    );
    let mut sim = altered(&new_game(&content, 1), |profile| profile.dungeons.waiting.push((id("meadow"), 1)));
    sim.command(Command::EnterDungeon(id("meadow"))).unwrap();
    until(&mut sim, |event| matches!(event, Event::DungeonKeyTaken));
    assert!(sim.combatants()[0].health.current < sim.combatants()[0].health.max);
    play_until(&mut sim, |sim| sim.fight().encounter.boss().is_some_and(|boss| boss.mob == id("honey_tyrant")));
    assert_eq!(sim.combatants()[0].health.current, sim.combatants()[0].health.max);
}

#[test]
fn under_no_rest_wounds_last_until_a_defeat() {
    assert_eq!(health_after(bare_hero(Some("no_rest")), &encounter(&["brute"], &[]), 4500), 5000);
    assert_eq!(health_after(bare_hero(Some("no_rest")), &encounter(&["brute"; 4], &[]), 2000), 10_000);
}

#[test]
fn under_no_rest_a_level_heals() {
    let content = lab(r#""brute": (name: "Brute", look: (art: "creatures/rat"), hp: 10, damage: 500)"#, "");
    let mut sim = altered(&new_game(&content, 1), |profile| profile.challenges.current = Some(id("no_rest")));
    // Two kills of 10 XP make level 2.
    sim.start_fight(&encounter(&["brute", "clover_hare"], &[]));
    until(&mut sim, |event| matches!(event, Event::LevelReached { .. }));
    assert!(sim.combatants()[0].health.current < sim.combatants()[0].health.max);
    sim.advance(sim.fight().due_ms - sim.now_ms());
    assert_eq!(sim.combatants()[0].health.current, sim.combatants()[0].health.max);
}

/// A hero of high rank, in the first fight of `challenge`.
fn some_way_into(challenge: &str) -> Sim {
    let mut sim = altered(&resumed("late"), |profile| profile.challenges.completed.clear());
    sim.command(Command::StartChallenge(id(challenge))).unwrap();
    let began_ms = sim.now_ms();
    play_until(&mut sim, |sim| sim.fight().started_ms > began_ms);
    assert_eq!(sim.profile().challenges.current, Some(id(challenge)));
    sim
}

#[test]
fn a_challenge_of_one_style_puts_that_style_in_hand_and_forbids_the_others() {
    for (challenge, only) in
        [("close_quarters", Style::Melee), ("arms_length", Style::Ranged), ("by_the_book", Style::Magic)]
    {
        let mut sim = some_way_into(challenge);
        assert_eq!(sim.sheet().build.style, only);
        for other in [Style::Melee, Style::Ranged, Style::Magic].into_iter().filter(|&style| style != only) {
            assert_eq!(sim.command(Command::ChooseStyle(other)), Err(Refusal::Forbidden));
            let inventory = &sim.profile().inventory;
            let weapon = inventory.items().find(|item| item.level == 1 && item.kind.style == Some(other)).unwrap().uid;
            assert_eq!(sim.command(Command::Equip(weapon)), Err(Refusal::Forbidden));
        }
    }
}

#[test]
fn back_to_basics_takes_every_ability_until_it_is_given_up() {
    let mut sim = some_way_into("back_to_basics");
    assert!(sim.combatants()[0].abilities.slots.is_empty());
    sim.command(Command::AbandonChallenge).unwrap();
    assert!(!sim.sheet().abilities.is_empty());
}

#[test]
fn in_the_great_flood_every_fight_is_under_water() {
    let bout = Bout::of(bare_hero(Some("the_great_flood")), &["pure_fire"], &encounter(&["dummy"], &[]));
    assert_eq!(bout.turns(1).blows(1), [50]);
    assert!(some_way_into("the_great_flood").fight().encounter.rooms.contains(&id("underwater")));
}

#[test]
fn travelling_light_counts_only_the_weapon() {
    let slots_that_count = |sim: &Sim| -> Vec<Slot> {
        let worn = |(origin, _): &(Origin, _)| if let Origin::Item(uid) = *origin { Some(uid) } else { None };
        let items = sim.sheet().sources.iter().filter_map(worn);
        items.map(|uid| sim.profile().inventory.get(uid).unwrap().kind.slot).collect()
    };
    let armoured = resumed("late");
    let light = altered(&armoured, |profile| profile.challenges.current = Some(id("travelling_light")));
    assert_eq!((slots_that_count(&armoured).len(), slots_that_count(&light)), (8, vec![Slot::Weapon]));
}

#[test]
fn under_a_bad_star_the_hero_alone_is_cursed_in_every_fight() {
    let bout = Bout::of(bare_hero(Some("under_a_bad_star")), &[], &encounter(&["dummy"], &[])).turns(10);
    assert_eq!([0, 1].map(|fighter| bout.fighter(fighter).stat(Stat::Miss, &LAB).floor()), [15, 0]);
}
