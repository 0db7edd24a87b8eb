//! Summons, phases, shields, cleave and openings, in real fights. The hero's blows are 100, every 1.5 s.

use std::sync::{Arc, LazyLock};

use super::kit::*;
use crate::content::Content;
use crate::sim::combat::{FightState, Outcome, Source};
use crate::sim::{Beat, GameState, Profile, Sim};

/// A mob with `hp: 10` has 300 HP. A summoned `imp` has 30 × 0.3 × 20 = 180.
static LAB: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let mobs = r#"
        "imp": (name: "Imp", look: (art: "creatures/rat"), hp: 20),
        "summoner": (name: "Summoner", look: (art: "creatures/rat"), hp: 10, phases: [(at: 100, cast: "call_imp")]),
        "tough_summoner": (DUMMY, guard: 2, phases: [(at: 100, cast: "call_imp")]),
        "horde_caller": (DUMMY, phases: [(at: 100, cast: "call_horde")]),
        "moody": (name: "Moody", look: (art: "creatures/rat"), hp: 20, phases: [(at: 50, cast: "roar"), (at: 20, cast: "howl")]),
        "brittle": (name: "Brittle", look: (art: "creatures/rat"), hp: 5, phases: [(at: 90, cast: "roar"), (at: 50, cast: "howl")]),
        "shielded": (name: "Shielded", look: (art: "creatures/rat"), hp: 20, phases: [(at: 100, cast: "raise_shell")]),
        "well_shielded": (name: "Well shielded", look: (art: "creatures/rat"), hp: 20, guard: 2, phases: [(at: 100, cast: "raise_shell")]),
        "frail": (name: "Frail", look: (art: "creatures/rat"))"#;
    let more = r#"
        abilities: {
            "call_imp": (name: "Call", targets: Caster, effects: [Summon("imp", 1)]),
            "call_horde": (name: "Horde", targets: Caster, effects: [Summon("imp", 8)]),
            "roar": (name: "Roar", targets: Caster),
            "howl": (name: "Howl", targets: Caster),
            "raise_shell": (name: "Raise", targets: Caster, effects: [Gain("shell")]),
            "sweep": (name: "Sweep", targets: AllFoes, multiplier: 1, level: 1),
        },
        statuses: {"shell": (name: "Shell", shield: 25, broken_by: ["acid"])},
        races: {
            "cleaver": (name: "Cleaver", bonus: (stats: {Cleave: 40})),
            "sniper": (name: "Sniper", bonus: (stats: {Opening: 60})),
        }"#;
    lab(mobs, more)
});

fn fight(mobs: &[&str]) -> Bout {
    Bout::new(&LAB, &[], &encounter(mobs, &[]))
}

fn fight_as(race: &str, abilities: &[&str], mobs: &[&str]) -> Bout {
    let mut profile = Profile::bare(&LAB);
    profile.hero.race = id(race);
    Bout::of(Sim::new(LAB.clone(), GameState::new(1, profile)), abilities, &encounter(mobs, &[]))
}

fn casts(bout: &Bout) -> Vec<&'static str> {
    let cast = |beat: &Beat| if let Beat::Cast { ability, .. } = beat { Some(ability.as_str()) } else { None };
    bout.beats.iter().filter_map(cast).collect()
}

#[test]
fn a_summon_stands_in_front_of_its_master() {
    let bout = fight(&["summoner"]).turns(3);
    assert_eq!((bout.blows(2), bout.blows(1)), (vec![100, 100], vec![100]));
}

#[test]
fn a_summon_gives_no_kill_and_no_xp() {
    let bout = fight(&["summoner"]).turns(5);
    let records = &bout.sim.profile().records;
    assert_eq!((records.kills, records.xp, records.slain_count(id("imp"))), (1, 10, 0));
}

#[test]
fn a_fight_is_won_when_the_master_falls_though_its_summon_stands() {
    let content = lab(
        r#""boss": (name: "Boss", look: (art: "creatures/rat"), phases: [(at: 100, cast: "call")])"#,
        r#"abilities: {
            "call": (name: "Call", targets: Caster, effects: [Summon("dummy", 1)]),
            "sweep": (name: "Sweep", targets: AllFoes, multiplier: 1, level: 1),
        }"#,
    );
    let bout = Bout::new(&content, &["sweep"], &encounter(&["boss"], &[])).turns(1);
    assert!(bout.fighter(2).health.is_alive());
    assert_eq!(bout.sim.fight().state, FightState::Over(Outcome::Won));
}

#[test]
fn a_masters_guard_multiplies_the_hp_of_its_summons() {
    assert_eq!(["summoner", "tough_summoner"].map(|mob| fight(&[mob]).wait(0).fighter(2).health.max), [180, 360]);
}

#[test]
fn at_most_four_enemies_stand() {
    assert_eq!(fight(&["horde_caller", "dummy"]).wait(0).sim.combatants().len(), 1 + 4);
}

#[test]
fn each_phase_comes_once_as_health_reaches_it() {
    // Of 600 HP, 300 are left after three blows and 100 after five.
    let after = |turns| casts(&fight(&["moody"]).turns(turns));
    assert_eq!([2, 3, 4, 5].map(after), [vec![], vec!["roar"], vec!["roar"], vec!["roar", "howl"]]);
}

#[test]
fn one_blow_past_two_phases_brings_both_in_order_and_a_killing_blow_brings_none() {
    assert_eq!(casts(&fight(&["brittle"]).turns(1)), ["roar", "howl"]);
    let content =
        lab(r#""glass": (name: "Glass", look: (art: "creatures/rat"), phases: [(at: 50, cast: "heal")])"#, "");
    assert!(casts(&Bout::new(&content, &[], &encounter(&["glass", "dummy"], &[])).turns(1)).is_empty());
}

#[test]
fn a_shield_takes_damage_before_health_and_ends_when_it_is_spent() {
    // A quarter of 600 HP is a shield of 150.
    let after = |turns| {
        let bout = fight(&["shielded"]).turns(turns);
        (bout.fighter(1).statuses.shield(), bout.fighter(1).health.current, bout.bears(1, "shell"))
    };
    assert_eq!([0, 1, 2].map(after), [(150, 600, true), (50, 600, true), (0, 550, false)]);
}

#[test]
fn a_casters_guard_multiplies_its_shield() {
    assert_eq!(fight(&["well_shielded"]).wait(0).fighter(1).statuses.shield(), 300);
}

#[test]
fn the_right_element_breaks_a_shield_before_the_blow_lands() {
    let bout = Bout::new(&LAB, &["pure_acid"], &encounter(&["shielded"], &[])).turns(1);
    assert_eq!((bout.fighter(1).health.current, bout.bears(1, "shell")), (500, false));
}

#[test]
fn cleave_carries_a_share_of_a_basic_attack_to_the_next_enemy_alone() {
    let bout = fight_as("cleaver", &[], &["dummy"; 3]).turns(1);
    assert_eq!([1, 2, 3].map(|enemy| bout.blows(enemy)), [vec![100], vec![40], vec![]]);
}

#[test]
fn cleave_reaches_the_next_enemy_even_when_the_first_falls() {
    let bout = fight_as("cleaver", &[], &["frail", "dummy", "dummy"]).turns(1);
    assert_eq!([2, 3].map(|enemy| bout.blows(enemy)), [vec![40], vec![]]);
}

#[test]
fn an_ability_does_not_cleave() {
    assert!(fight_as("cleaver", &["pure_force"], &["dummy"; 2]).turns(1).blows(2).is_empty());
}

#[test]
fn an_opening_shot_lands_at_once_and_costs_no_turn() {
    let bout = fight_as("sniper", &[], &["dummy"; 2]).wait(0);
    assert!(bout.beats.iter().any(|beat| matches!(beat, Beat::Struck { source: Source::Opening, .. })));
    assert_eq!(bout.turns(2).blows(1), [60, 100, 100]);
}

#[test]
fn an_opening_shot_that_wins_the_fight_stops_the_enemys_first_phase() {
    let content = lab(
        r#""glass": (name: "Glass", look: (art: "creatures/rat"), phases: [(at: 100, cast: "heal")])"#,
        r#"races: {"sniper": (name: "Sniper", bonus: (stats: {Opening: 60}))}"#,
    );
    let sim = altered(&new_game(&content, 1), |profile| profile.hero.race = id("sniper"));
    let bout = Bout::of(sim, &[], &encounter(&["glass"], &[])).wait(0);
    assert_eq!((bout.sim.fight().state, casts(&bout)), (FightState::Over(Outcome::Won), vec![]));
}
