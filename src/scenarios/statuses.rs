//! Crits, healing, and what statuses add, in real fights. The hero's blows are 100 every 1.5 s, and a dummy's 50
//! every 2 s.

use std::sync::{Arc, LazyLock};

use super::kit::*;
use crate::content::Content;
use crate::content::defs::{Condition, Rank};
use crate::rules::hero::xp_to_next;
use crate::sim::build::Slotted;
use crate::sim::{Command, Detail, GameState, Profile, Sim};

static LAB: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let mobs = r#"
        "medic": (name: "Medic", look: (art: "creatures/rat"), hp: 100, guard: 2, abilities: ["lab_mend"]),
        "troll": (name: "Troll", look: (art: "creatures/rat"), hp: 100, guard: 2, phases: [(at: 100, cast: "lab_grow")]),
        "warded": (DUMMY, phases: [(at: 100, cast: "lab_ward")]),
        "breeder": (DUMMY, abilities: ["lab_breed"]),
        "gnat": (name: "Gnat", look: (art: "creatures/rat"))"#;
    let more = r#"
        abilities: {
            "lab_mend": (name: "Mend", targets: Caster, effects: [Heal(1)]),
            "lab_grow": (name: "Grow", targets: Caster, effects: [Gain("lab_growing")]),
            "lab_ward": (name: "Ward", targets: Caster, effects: [Gain("lab_warded")]),
            "lab_breed": (name: "Breed", targets: Caster, effects: [Summon("gnat", 1)]),
            "lab_stoke": (name: "Stoke", targets: Caster, cooldown: 500, level: 1, effects: [Gain("lab_stoked")]),
            "lab_rage": (name: "Rage", targets: Caster, cooldown: 500, level: 1, effects: [Gain("lab_raging")]),
            "lab_waft": (name: "Waft", multiplier: 1, level: 1, effects: [Spread("lab_warded")]),
            "lab_sting": (name: "Sting", multiplier: 1, level: 1, effects: [Apply("lab_stung")]),
            "lab_smash": (name: "Smash", multiplier: 3, level: 1),
        },
        statuses: {
            "lab_growing": (name: "Growing", tick: (every: 2, heal: 1)),
            "lab_stung": (name: "Stung", max_stacks: 2, tick: (every: 2, element: "force", damage: 20)),
            "lab_warded": (name: "Warded", bonus: (resist: {"fire": 40})),
            "lab_stoked": (name: "Stoked", bonus: (affinity: {"fire": 50})),
            "lab_raging": (name: "Raging", bonus: (stats: {DamagePercent: 30})),
        },
        races: {"lucky": (name: "Lucky", bonus: (stats: {Crit: 100}))},
        patch: (rules: {"game": (
            fights: Edit((crit_multiplier: Set(3))),
            hero: Edit((xp_curve: Set({1: 100, 3: 200, 8: 1200}))),
        )})"#;
    lab(mobs, more)
});

fn fight(abilities: &[&str], mobs: &[&str]) -> Bout {
    Bout::new(&LAB, abilities, &encounter(mobs, &[]))
}

#[test]
fn a_crit_multiplies_the_blow() {
    let mut profile = Profile::bare(&LAB);
    profile.hero.race = id("lucky");
    let sim = Sim::new(LAB.clone(), GameState::new(1, profile));
    assert_eq!(Bout::of(sim, &[], &encounter(&["dummy"], &[])).turns(1).blows(1), [300]);
}

#[test]
fn healing_at_once_or_over_time_is_a_share_of_full_health_times_the_casters_guard() {
    // Twice 1% of 3,000 HP, after one blow.
    for healer in ["medic", "troll"] {
        assert_eq!(fight(&[], &[healer]).wait(2000).fighter(1).health.current, 3000 - 100 + 60, "{healer}");
    }
}

#[test]
fn a_status_gives_its_resistance_to_a_target_and_its_affinity_to_an_attacker() {
    assert_eq!(fight(&["pure_fire"], &["warded"]).turns(1).blows(1), [60]);
    assert_eq!(fight(&["lab_stoke", "pure_fire"], &["dummy"]).turns(2).blows(1), [150]);
}

#[test]
fn damage_over_time_counts_for_each_stack_up_to_the_most_there_can_be() {
    // The first tick comes at 3.5 s, after two stings, and the second after three.
    assert_eq!(fight(&["lab_sting"], &["dummy"]).wait(5500).ticks(1), [40, 40]);
}

#[test]
fn a_status_still_raises_a_stat_after_a_save() {
    let mut sim = through_a_save(&fight(&["lab_rage"], &["dummy"]).turns(1).sim, &LAB);
    sim.set_detail(Detail::EventsAndBeats);
    assert_eq!(Bout { sim, beats: Vec::new() }.turns(1).blows(1), [130]);
}

#[test]
fn only_a_status_that_the_target_bears_is_spread() {
    let is_spread = |front| fight(&["lab_waft"], &[front, "dummy"]).turns(1).bears(2, "lab_warded");
    assert_eq!(["warded", "dummy"].map(is_spread), [true, false]);
}

#[test]
fn an_ability_for_bosses_is_used_on_a_boss_and_not_on_the_mob_after_it() {
    let mut bout = fight(&[], &["dummy"]);
    let smash = Slotted { ability: id("lab_smash"), when: Condition::AgainstBosses };
    bout.sim.command(Command::SlotAbilities(Some(vec![smash]))).unwrap();
    for rank in [Rank::SubzoneBoss, Rank::Normal] {
        let mut next = encounter(&["dummy"], &[]);
        next.foes[0].rank = rank;
        bout.sim.start_fight(&next);
        bout = bout.turns(1);
    }
    assert_eq!(bout.blows(1), [300, 100]);
}

#[test]
fn fallen_summons_make_way_for_new_ones() {
    // A gnat comes every 2 s and falls to one blow.
    let bout = fight(&[], &["breeder"]).wait(20_000);
    assert_eq!(bout.sim.combatants().iter().map(|fighter| fighter.identity.id).collect::<Vec<_>>(), [0, 1, 11]);
}

#[test]
fn the_xp_curve_runs_straight_between_its_points_and_on_past_the_last() {
    assert_eq!([1, 2, 3, 4, 8, 10].map(|level| xp_to_next(&LAB.rules().hero, level)), [100, 150, 200, 400, 1200, 1600]);
}
