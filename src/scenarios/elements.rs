//! Each trait and interaction, in a real fight. The hero's blows are 100 before any of them.

use std::sync::{Arc, LazyLock};

use super::kit::*;
use crate::content::Content;
use crate::content::defs::{Condition, Stat};
use crate::sim::build::Slotted;
use crate::sim::combat::{FightState, Outcome};
use crate::sim::{Beat, Command};

static LAB: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let typed: String =
        base().creature_types.ids().map(|kind| format!(r#""a_{kind}": (DUMMY, types: ["{kind}"]),"#)).collect();
    let others = r#""armoured": (DUMMY, defence: 40), "caster": (DUMMY, abilities: ["shadow_bolt"]),
        "deadly": (name: "Deadly", look: (art: "creatures/rat"), hp: 13, damage: 700),
        "harmless": (name: "Harmless", look: (art: "creatures/rat"), damage: 0, resist: {"physical": 100})"#;
    lab(&(typed + others), r#"patch: (abilities: {"shadow_bolt": (warmup: Set(0))})"#)
});

/// The hero uses each of `elements` in turn.
fn cast(elements: &[&str], mobs: &[&str], rooms: &[&str]) -> Bout {
    let abilities: Vec<String> = elements.iter().map(|element| format!("pure_{element}")).collect();
    Bout::new(&LAB, &abilities.iter().map(String::as_str).collect::<Vec<_>>(), &encounter(mobs, rooms))
        .turns(elements.len() as u64)
}

fn on(mob: &str, element: &str) -> i64 {
    cast(&[element], &[mob], &[]).blows(1)[0]
}

fn healing(bout: &Bout) -> i64 {
    bout.beats
        .iter()
        .map(|beat| if let Beat::Healed { target, amount } = beat { *amount * i64::from(target.is_hero()) } else { 0 })
        .sum()
}

#[test]
fn some_elements_bypass_defence() {
    assert_eq!(
        ["physical", "sonic", "mental", "bleed", "acid"].map(|element| on("armoured", element)),
        [60, 100, 100, 80, 80]
    );
}

#[test]
fn creature_types_bring_their_resistances() {
    assert!(on("a_ethereal", "physical") < 100);
    assert!(on("a_ethereal", "force") >= 100);
    assert_eq!([on("a_undead", "poison"), on("a_construct", "poison"), on("a_mindless", "mental")], [0, 0, 0]);
    assert!([on("a_evil", "holy"), on("a_undead", "holy"), on("a_good", "unholy")].iter().all(|&dealt| dealt > 100));
}

#[test]
fn fire_bleed_acid_and_poison_hurt_over_time() {
    for element in ["fire", "bleed", "acid", "poison"] {
        assert!(cast(&[element], &["dummy"], &[]).wait(3000).ticks(1).iter().any(|&tick| tick > 0), "{element}");
    }
    assert!(cast(&["poison"], &["a_undead"], &[]).wait(3000).ticks(1).is_empty());
}

#[test]
fn acid_eats_defence_and_what_is_left_crumbles() {
    // (100 − 40 × 75%) × 1.15
    assert_eq!(cast(&["acid", "physical"], &["armoured"], &[]).blows(1), [80, 81]);
}

#[test]
fn cold_slows() {
    assert!(cast(&["cold"], &["dummy"], &[]).wait(600).fighter(1).timer.span_ms > 2000);
}

#[test]
fn sonic_stops_spells() {
    let enemy_casts = |element| {
        cast(&[element], &["caster"], &[])
            .wait(600)
            .beats
            .iter()
            .any(|beat| matches!(beat, Beat::Cast { by, .. } if !by.is_hero()))
    };
    assert_eq!(["physical", "sonic"].map(enemy_casts), [true, false]);
}

#[test]
fn radiance_blinds_and_dispels_the_dark() {
    assert!(cast(&[], &["dummy"], &["dark"]).bears(1, "shrouded"));
    // The shroud makes some blows miss.
    let attempt = |seed| {
        Bout::of(
            crate::sim::Sim::new(LAB.clone(), crate::sim::GameState::new(seed, crate::sim::Profile::bare(&LAB))),
            &["pure_radiant"],
            &encounter(&["dummy"], &["dark"]),
        )
        .turns(1)
    };
    let bout = (0..9).map(attempt).find(|bout| !bout.blows(1).is_empty()).unwrap();
    assert!(!bout.bears(1, "shrouded"));
    assert!(bout.fighter(1).stat(Stat::Miss, &LAB).is_positive());
}

#[test]
fn healing_restores_the_living_and_hurts_a_vampire() {
    assert_eq!(cast(&["physical", "heal"], &["dummy"], &[]).blows(1), [100, -100]);
    let sim = altered(&cast(&[], &["dummy"], &[]).sim, |profile| profile.hero.level = 60);
    assert!(Bout::of(sim, &["heal"], &encounter(&["vampire"], &[])).turns(1).blows(1)[0] > 200);
}

#[test]
fn necrotic_drains() {
    assert_eq!(healing(&cast(&["physical", "necrotic"], &["dummy"], &[])), 30);
}

#[test]
fn shock_chains_through_a_wet_pack_but_not_a_dry_one() {
    let dealt =
        |rooms: &[&str]| [1, 2, 3].map(|foe| cast(&["shock"], &["dummy"; 3], rooms).blows(foe).iter().sum::<i64>());
    assert_eq!(dealt(&[]), [100, 0, 0]);
    assert!(dealt(&["rain"]).iter().all(|&damage| damage > 100), "{:?}", dealt(&["rain"]));
    assert_eq!(cast(&["water", "shock"], &["dummy"; 2], &[]).blows(1), [100, 150]);
}

#[test]
fn under_water_shock_reaches_all_but_the_caster_and_fire_is_halved() {
    let bout = cast(&["shock"], &["dummy"; 3], &["underwater"]);
    assert_eq!([0, 1, 2, 3].map(|fighter| bout.blows(fighter)), [vec![], vec![150], vec![150], vec![150]]);
    assert_eq!(cast(&["fire"], &["dummy"], &["underwater"]).blows(1), [50]);
}

#[test]
fn marks_change_the_next_blow() {
    for (first, second, dealt) in
        [("earth", "shock", 50), ("air", "fire", 125), ("shadow", "radiant", 50), ("radiant", "shadow", 50)]
    {
        assert_eq!(cast(&[first, second], &["dummy"], &[]).blows(1), [100, dealt], "{first} then {second}");
    }
}

#[test]
fn fire_flares_on_nature() {
    let bout = cast(&["fire"], &["a_nature"], &[]);
    let Some(Beat::Struck { hit, .. }) = bout.beats.iter().find(|beat| matches!(beat, Beat::Struck { .. })) else {
        panic!()
    };
    assert_eq!(hit.parts[0].scale.to_string(), "1.25");
}

#[test]
fn air_spreads_poison() {
    assert!(!cast(&["poison"], &["dummy"; 2], &[]).bears(2, "poisoned"));
    assert!(cast(&["poison", "air"], &["dummy"; 2], &[]).bears(2, "poisoned"));
}

#[test]
fn water_and_cold_freeze_and_the_ice_shatters_or_melts() {
    let frozen = cast(&["water", "cold"], &["dummy"], &[]);
    assert!(frozen.bears(1, "frozen"));
    assert_eq!(frozen.wait(1400).blows(0).len(), 1, "the blow due at 4 s is held");
    assert!(!cast(&["water", "cold", "fire"], &["dummy"], &[]).bears(1, "frozen"));

    let content = lab(
        "",
        r#"abilities: {"more_cold": (name: "Cold", elements: {"cold": 100}, multiplier: 1, cooldown: 500, level: 1)}"#,
    );
    let shattered =
        Bout::new(&content, &["pure_water", "pure_cold", "more_cold"], &encounter(&["dummy"], &[])).turns(3);
    assert_eq!((shattered.blows(1), shattered.bears(1, "frozen")), (vec![100, 100, 150], false));
}

#[test]
fn steam_and_dust_make_the_target_miss() {
    let (steamed, dusty) = (cast(&["fire", "water"], &["dummy"], &[]), cast(&["earth", "air"], &["dummy"], &[]));
    assert!(steamed.bears(1, "steam") && !steamed.bears(1, "burning") && dusty.bears(1, "dust"));
    assert!([steamed, dusty].iter().all(|bout| bout.fighter(1).stat(Stat::Miss, &LAB).is_positive()));
}

#[test]
fn shadow_grows_at_night() {
    let mut state = cast(&[], &["dummy"], &[]).sim.state();
    state.now_ms = 16 * MINUTE;
    let at_night =
        Bout::of(crate::sim::Sim::new(LAB.clone(), state), &["pure_shadow"], &encounter(&["dummy"], &[])).turns(1);
    assert_eq!([on("dummy", "shadow"), at_night.blows(1)[0]], [100, 125]);
}

#[test]
fn nature_heals_outdoors() {
    assert_eq!(
        [&[][..], &["outdoors"]].map(|rooms| healing(&cast(&["physical", "nature"], &["dummy"], rooms))),
        [0, 20]
    );
}

#[test]
fn an_ability_waits_for_its_condition() {
    let first_cast_turn = |when: Condition, mobs: &[&str]| {
        let mut bout = cast(&[], mobs, &[]);
        let slots = vec![
            Slotted { ability: id("pure_force"), when },
            Slotted { ability: id("pure_water"), when: Condition::Always },
        ];
        bout.sim.command(Command::SlotAbilities(Some(slots))).unwrap();
        bout.sim.start_fight(&encounter(mobs, &[]));
        let bout = bout.turns(4);
        bout.beats
            .iter()
            .filter(|beat| matches!(beat, Beat::Cast { .. }))
            .position(|beat| matches!(beat, Beat::Cast { ability, .. } if *ability == id("pure_force")))
    };
    assert_eq!(first_cast_turn(Condition::Always, &["dummy"]), Some(0));
    assert_eq!(first_cast_turn(Condition::TargetHas(id("wet")), &["dummy"]), Some(1));
    assert_eq!(first_cast_turn(Condition::HealthBelow(100), &["dummy"]), Some(1));
    assert_eq!(first_cast_turn(Condition::AgainstBosses, &["dummy"]), None);
    assert_eq!(
        [&["dummy"][..], &["dummy"; 2]].map(|mobs| first_cast_turn(Condition::AgainstPacks, mobs)),
        [None, Some(0)]
    );
}

#[test]
fn when_both_would_die_at_once_the_hero_strikes_first() {
    let bout = cast(&[], &["deadly"], &[]).wait(6000);
    assert_eq!((bout.sim.fight().state, bout.blows(0)), (FightState::Over(Outcome::Won), vec![3500, 3500]));
}

#[test]
fn when_neither_can_win_time_runs_out() {
    let bout = cast(&[], &["harmless"], &[]).wait(120_000);
    assert_eq!((bout.sim.fight().state, bout.sim.profile().records.deaths), (FightState::Over(Outcome::TimedOut), 1));
}
