//! The chronicle, discoveries and replays.

use std::collections::BTreeSet;

use super::kit::*;
use crate::analysis::Policy;
use crate::sim::orders::{Plan, Step, Task};
use crate::sim::story::{Discovery, Milestone, Obstacle};
use crate::sim::{Beat, Command, Detail, Entry, Event, Happening, Sim};

fn beats(sim: &mut Sim) -> Vec<(u64, Beat)> {
    let beat = |entry: Entry| if let Happening::Beat(beat) = entry.what { Some((entry.at_ms, beat)) } else { None };
    sim.take_entries().into_iter().filter_map(beat).collect()
}

#[test]
fn a_replay_shows_every_blow_as_it_fell_even_after_a_save() {
    let mut sim = new_game(&base(), 3);
    sim.set_detail(Detail::EventsAndBeats);
    Policy::Casual.play(&mut sim, 7 * HOUR);
    let (seen, loaded) = (beats(&mut sim), through_a_save(&sim, &base()));
    let replays = loaded.profile().replays;
    assert!(replays.wins.len() > 8 && replays.losses.len() > 4);
    assert!(replays.losses.values().chain(replays.wins.values()).any(|replay| replay.opening.carried > 0));
    for replay in replays.wins.values().chain(replays.losses.values()) {
        let mut again = Sim::replaying(&base(), &replay.opening, loaded.profile()).unwrap();
        assert_eq!(again.finish(), replay.finish);
        let during = replay.opening.at_ms..=replay.opening.at_ms + replay.finish.duration_ms;
        let real: Vec<_> = seen.iter().filter(|(at_ms, _)| during.contains(at_ms)).cloned().collect();
        assert_eq!(beats(&mut again), real);
    }
}

#[test]
fn the_first_win_is_kept_and_the_last_loss() {
    let mut sim = new_game(&base(), 1);
    let boss = id("sporeling_queen");
    until(&mut sim, |event| matches!(event, Event::BossDefeated { mob, .. } if *mob == boss));
    let (win, loss) = (sim.profile().replays.wins[&boss].clone(), sim.profile().replays.losses[&boss].clone());
    assert_eq!(win.opening.at_ms + win.finish.duration_ms, sim.now_ms());
    assert_eq!(loss.opening.at_ms + loss.finish.duration_ms, sim.profile().records.last_loss.as_ref().unwrap().at_ms);
    Policy::Casual.play(&mut sim, 2 * HOUR);
    assert!(sim.profile().records.slain_count(boss) > 1 && sim.profile().replays.wins[&boss] == win);
}

#[test]
fn a_replay_whose_boss_has_changed_ends_otherwise() {
    let sim = played(&base(), 1, HOUR);
    let replay = &sim.profile().replays.wins[&id("field_guardian")];
    let tougher = modded(r#"(patch: (mobs: {"field_guardian": (hp: Set(3))}))"#);
    assert_ne!(Sim::replaying(&tougher, &replay.opening, sim.profile()).unwrap().finish(), replay.finish);
    let mut opening = replay.opening.clone();
    opening.encounter.foes[0].mob = id("gone_with_its_mod");
    assert!(Sim::replaying(&base(), &opening, sim.profile()).is_none());
}

#[test]
fn each_thing_is_discovered_once_whatever_its_kind() {
    let mut sim = new_game(&base(), 1);
    sim.set_detail(Detail::Events);
    Policy::Casual.play(&mut sim, DAY);
    let mut state = sim.state();
    state.profile.relics.0.values_mut().for_each(|tier| *tier = 2);
    sim.restore(state);
    sim.advance(5 * MINUTE);
    let found = |entry: Entry| if let Happening::Event(Event::Discovered(one)) = entry.what { Some(one) } else { None };
    let all: Vec<Discovery> = sim.take_entries().into_iter().filter_map(found).collect();
    assert_eq!(all.len(), BTreeSet::from_iter(&all).len());
    let kind = |one: &Discovery| serde_json::to_value(one).unwrap()["kind"].as_str().unwrap().to_owned();
    let kinds = "ability boss challenge ground named_item panel peril relic relic_tier step zone";
    assert!(all.iter().map(kind).collect::<BTreeSet<_>>().iter().eq(kinds.split(' ')), "{all:?}");
}

#[test]
fn an_old_hero_is_told_only_of_what_is_new_to_them() {
    let events = until(&mut resumed("late"), |event| matches!(event, Event::Discovered(_)));
    let is_old_news =
        |event: &Event| matches!(event, Event::Discovered(Discovery::Zone { .. } | Discovery::Boss { .. }));
    assert!(events.iter().any(|event| matches!(event, Event::Discovered(Discovery::Relic { .. }))));
    assert!(!events.iter().any(is_old_news));
}

#[test]
fn the_chronicle_says_how_long_a_gate_held_and_a_looping_plan_does_not_crowd_that_out() {
    let mut sim = new_game(&base(), 1);
    sim.advance(5 * HOUR);
    let wall = sim.profile().chronicle.wall.unwrap();
    assert_eq!(wall.obstacle, Obstacle::Gate(id("mountain_pass")));
    assert!(wall.since_ms < HOUR);
    Policy::Casual.play(&mut sim, 5 * MINUTE);
    assert!(sim.profile().chronicle.since(5 * HOUR).any(|(_, milestone)| *milestone == Milestone::WallLeft(wall)));

    let errand = Step::new(Task::PushOn).at_most(10);
    let repeat = Step::new(Task::Repeat(0));
    sim.command(Command::FollowPlan(Plan(vec![errand, repeat]))).unwrap();
    sim.advance(DAY);
    let chronicle = sim.profile().chronicle;
    assert!(chronicle.entries.len() <= 160 && chronicle.forgotten_ms > Some(20 * HOUR));
    assert!(chronicle.entries.iter().any(|(_, milestone)| *milestone == Milestone::WallLeft(wall)));
}
