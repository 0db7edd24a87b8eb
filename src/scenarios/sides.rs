//! Two combatants on the hero's side. The hero's blows are 100 every 1.5 s, and a dummy's 50 every 2 s.

use std::sync::{Arc, LazyLock};

use super::kit::*;
use crate::content::Content;
use crate::sim::combat::{FightState, Outcome, Post, Side};
use crate::sim::{Detail, Sim};

static LAB: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let mobs = r#"
        "frail": (name: "Frail", look: (art: "creatures/rat"), damage: 0.2),
        "sweeper": (DUMMY, abilities: ["sweep"]),
        "crusher": (name: "Crusher", look: (art: "creatures/rat"), hp: 1000, damage: 5000),
        "warden": (DUMMY, abilities: ["ward"]),
        "caller": (DUMMY, abilities: ["call"])"#;
    let more = r#"
        abilities: {
            "sweep": (name: "Sweep", targets: AllFoes, multiplier: 1),
            "ward": (name: "Ward", targets: Allies, effects: [Apply("shell")]),
            "call": (name: "Call", targets: Caster, cooldown: 500, effects: [Summon("dummy", 1)]),
        },
        statuses: {"shell": (name: "Shell", shield: 25)}"#;
    lab(mobs, more)
});

/// The hero is 0, the enemy 1 and the ally 2. It goes through a save, which has to keep the ally's side.
fn with_ally(ally: &str, enemy: &str) -> Bout {
    let mut state = Bout::new(&LAB, &[], &encounter(&[enemy, ally], &[])).sim.state();
    state.fight.encounter.foes.pop();
    state.combatants[2].identity.post = Some(Post::Behind);
    state.combatants[2].side = Side::Heroes;
    let mut sim = through_a_save(&Sim::new(LAB.clone(), state), &LAB);
    sim.set_detail(Detail::EventsAndBeats);
    Bout { sim, beats: Vec::new() }
}

#[test]
fn an_ally_strikes_the_enemy_beside_the_hero() {
    let bout = with_ally("dummy", "dummy").wait(4000);
    assert_eq!([0, 1, 2].map(|id| bout.blows(id)), [vec![50, 50], vec![100, 50, 100, 50], vec![]]);
}

#[test]
fn an_ability_for_a_whole_side_reaches_the_hero_and_the_ally() {
    let swept = with_ally("dummy", "sweeper").wait(2000);
    assert_eq!([0, 2].map(|id| swept.blows(id)), [[50], [50]]);
    let warded = with_ally("warden", "dummy").wait(2000);
    assert_eq!([0, 1, 2].map(|id| warded.bears(id, "shell")), [true, false, true]);
}

#[test]
fn an_allys_summon_joins_the_heros_side_and_stands_in_front() {
    let bout = with_ally("caller", "dummy").wait(4000);
    assert_eq!((bout.fighter(3).side, bout.blows(0), bout.blows(3)), (Side::Heroes, vec![50], vec![50]));
}

#[test]
fn a_fallen_ally_is_no_kill_and_the_fight_goes_on() {
    let bout = with_ally("frail", "sweeper").wait(2000);
    assert!(!bout.fighter(2).health.is_alive() && bout.sim.fight().is_on() && bout.sim.fight().slain.is_empty());
}

#[test]
fn the_fight_is_lost_when_the_hero_falls_though_an_ally_stands() {
    let bout = with_ally("dummy", "crusher").wait(2000);
    assert!(bout.fighter(2).health.is_alive());
    assert_eq!(bout.sim.fight().state, FightState::Over(Outcome::Lost));
}
