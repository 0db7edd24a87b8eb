//! The boss-retry rule, retreat, gates, Hurry and the Expanse.

use super::kit::*;
use crate::analysis::{FarmingPlace, Yield, copy_of};
use crate::content::defs::Rank;
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::{Encounter, Foe};
use crate::sim::{Command, Event, GameState, Profile, Refusal, Sim};

/// The Field Guardian cannot be beaten, and nothing else can win.
const WALL: &str = r#"patch: (mobs: {"field_guardian": (hp: Set(1000), damage: Set(1000))})"#;

fn walled() -> Sim {
    new_game(&lab("", WALL), 1)
}

fn kills_before_the_boss(sim: &mut Sim) -> usize {
    until(sim, |event| matches!(event, Event::BossAppeared { .. }))
        .iter()
        .filter(|event| matches!(event, Event::MobKilled { .. }))
        .count()
}

fn lose_to_the_boss(sim: &mut Sim) {
    until(sim, |event| matches!(event, Event::LostToBoss { .. }));
}

fn place(zone: &str, depth: u32) -> CampaignPlace {
    CampaignPlace { zone: id(zone), depth }
}

#[test]
fn ten_kills_bring_the_boss_and_five_bring_it_back_after_every_loss() {
    let mut sim = walled();
    assert_eq!(kills_before_the_boss(&mut sim), 10);
    for _ in 0..4 {
        lose_to_the_boss(&mut sim);
        assert_eq!(kills_before_the_boss(&mut sim), 5);
    }
}

#[test]
fn a_win_moves_on_and_the_next_boss_takes_ten_again() {
    let mut sim = walled();
    lose_to_the_boss(&mut sim);
    let mut sim = through_a_save(&sim, &lab("", ""));
    assert_eq!(kills_before_the_boss(&mut sim), 5);
    until(&mut sim, |event| matches!(event, Event::BossDefeated { .. }));
    assert_eq!(sim.profile().campaign.place, place("meadow", 2));
    assert_eq!(kills_before_the_boss(&mut sim), 10);
}

#[test]
fn changing_subzone_forgets_the_retry_and_staying_does_not() {
    for (journey, kills) in [(&[1][..], 5), (&[2, 1], 10)] {
        let mut sim = altered(&walled(), |profile| _ = profile.campaign.opened.insert(id("meadow"), 2));
        lose_to_the_boss(&mut sim);
        for &depth in journey.iter() {
            sim.command(Command::Travel(place("meadow", depth))).unwrap();
        }
        assert_eq!(kills_before_the_boss(&mut sim), kills);
    }
}

#[test]
fn a_dungeon_or_a_hunt_keeps_the_count() {
    for errand in [Command::EnterDungeon(id("meadow")), Command::Hunt(id("forest_edge"))] {
        let mut sim = altered(&walled(), |profile| {
            profile.dungeons.waiting.push((id("meadow"), 1));
            profile.records.reached.insert(id("dark_forest"));
        });
        lose_to_the_boss(&mut sim);
        until(&mut sim, |event| matches!(event, Event::MobKilled { .. }));
        sim.command(errand).unwrap();
        until(&mut sim, |event| matches!(event, Event::DungeonCleared { .. } | Event::HuntWon { .. }));
        sim.command(Command::Travel(place("meadow", 1))).unwrap();
        assert_eq!(kills_before_the_boss(&mut sim), 4);
    }
}

#[test]
fn losing_to_a_normal_mob_neither_resets_the_count_nor_shortens_it() {
    let mut sim = altered(&walled(), |profile| profile.campaign.kills = 7);
    sim.start_fight(&encounter(&["field_guardian"], &[]));
    until(&mut sim, |event| matches!(event, Event::LostToMob { .. }));
    assert_eq!(kills_before_the_boss(&mut sim), 3);
}

#[test]
fn a_farming_hero_meets_no_boss_until_it_is_called() {
    let mut sim = new_game(&lab("", ""), 1);
    sim.command(Command::CallBosses(false)).unwrap();
    sim.advance(10 * MINUTE);
    assert_eq!(sim.profile().records.bosses, 0);
    sim.command(Command::CallBosses(true)).unwrap();
    assert!(kills_before_the_boss(&mut sim) <= 1);
}

#[test]
fn a_closed_zone_repeats_the_last_open_subzone() {
    let mut sim = new_game(&lab("", ""), 1);
    sim.advance(HOUR);
    assert_eq!(sim.profile().campaign.place, place("dark_forest", 3));
    assert!(sim.profile().records.bosses > 10);
    assert_eq!(sim.command(Command::Travel(place("mountain_pass", 1))), Err(Refusal::NotOpen));
}

#[test]
fn a_weak_hero_who_goes_too_far_retreats_and_earns_again() {
    for errand in [
        Command::Travel(place("storm_citadel", 4)),
        Command::EnterDungeon(id("storm_citadel")),
        Command::Hunt(id("sunken_ruins")),
    ] {
        let mut sim = altered(&new_game(&base(), 1), |profile| {
            profile.legacy.rank = 20;
            profile.campaign.opened.insert(id("storm_citadel"), 4);
            profile.records.reached.extend(base().zones.ids());
            profile.dungeons.waiting.push((id("storm_citadel"), 1));
        });
        sim.command(errand).unwrap();
        sim.advance(HOUR);
        assert!(sim.profile().records.deaths > 0 && sim.profile().records.kills > 20);
    }
}

/// Driven back from the second subzone, where a bare hero who gains no level keeps losing.
fn driven_back() -> Sim {
    let stuck = r#"patch: (zones: {"meadow": (xp: Set((base: 0, step: 0)), damage: Set((base: 1, step: 100000)))})"#;
    let mut sim = altered(&new_game(&lab("", stuck), 1), |profile| {
        profile.campaign.opened.insert(id("meadow"), 2);
        profile.inventory.rules.goal = None;
    });
    sim.command(Command::Travel(place("meadow", 2))).unwrap();
    for _ in 0..3 {
        sim.start_fight(&Encounter {
            foes: [Foe::plain(id("dummy"), Rank::Normal, 2)].into_iter().collect(),
            ..encounter(&[], &[])
        });
        until(&mut sim, |event| matches!(event, Event::LostToMob { .. }));
    }
    assert_eq!(sim.profile().campaign.place, place("meadow", 1));
    sim
}

#[test]
fn a_retreat_lasts_twenty_kills_and_calls_no_boss() {
    let events = until(&mut driven_back(), |event| matches!(event, Event::Travelled { .. }));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::MobKilled { .. })).count(), 20);
    assert!(!events.iter().any(|event| matches!(event, Event::BossAppeared { .. })));
}

#[test]
fn the_place_of_a_retreat_is_forecast_as_safe() {
    let sim = driven_back();
    assert!(!Yield::of(&mut copy_of(&sim, []), FarmingPlace::of(&sim), 10 * MINUTE).is_driven_back);
}

/// A hero whose first blow kills any mob of the Meadow after 1.5 s, with a perk that gives `Hurry`.
fn hurrying(seconds: &str, has_beaten_the_boss: bool) -> Sim {
    let perk = format!(r#"perks: {{"haste": (name: "Haste", branch: "Test", bonus: (stats: {{Hurry: {seconds}}}))}}"#);
    let content = lab("", &(perk + r#", patch: (rules: {"game": (fights: Edit((prefix_chance: Set(0))))})"#));
    let mut profile = Profile::bare(&content);
    profile.perks.levels.insert(id("haste"), 1);
    if has_beaten_the_boss {
        profile.records.slain.insert(id("field_guardian"), 1);
    }
    Sim::new(content, GameState::new(1, profile))
}

#[test]
fn with_hurry_one_quick_win_calls_a_boss_that_has_been_beaten_before() {
    assert_eq!(kills_before_the_boss(&mut hurrying("1.5", true)), 1);
    assert_eq!(kills_before_the_boss(&mut hurrying("1.4", true)), 10);
    assert_eq!(kills_before_the_boss(&mut hurrying("1.5", false)), 10);
}

#[test]
fn hurry_does_not_shorten_the_five_kills_after_a_loss() {
    let mut sim = altered(&hurrying("1.5", true), |profile| profile.campaign.retrying = true);
    assert_eq!(kills_before_the_boss(&mut sim), 5);
}

#[test]
fn the_expanse_begins_again_with_enemies_twelve_percent_stronger_each_cycle() {
    let mighty = r#"patch: (rules: {"game": (hero: Edit((base: Set({Hp: 100000000, Damage: 100000000}))))})"#;
    let content = lab("", mighty);
    let mut profile = Profile::bare(&content);
    profile.legacy.rank = 20;
    profile.campaign.arrive(place("the_expanse", 4), &content);
    let mut sim = Sim::new(content, GameState::new(1, profile));
    let mut hp_of_the_last_boss = || {
        until(&mut sim, |event| matches!(event, Event::BossDefeated { mob, .. } if *mob == id("the_unmaker")));
        assert_eq!(sim.profile().campaign.place, place("the_expanse", 1));
        sim.combatants()[1].health.max as f64
    };
    let [first, second, third] = [(); 3].map(|()| hp_of_the_last_boss());
    assert_eq!([second, third].map(|hp| (hp / first * 100.0).round()), [112.0, 124.0]);
    assert_eq!((sim.profile().campaign.cycle, sim.profile().records.best_cycle), (4, 4));
}
