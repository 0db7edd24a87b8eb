//! Dungeons, prestige, challenges, and weeks of play.

use enum_map::EnumMap;

use super::deep_kit::with_ancestors;
use super::kit::*;
use crate::analysis::Policy;
use crate::content::defs::{Panel, Stat, Style};
use crate::save::Save;
use crate::sim::dungeon::{Contents, Layout};
use crate::sim::legacy::PrestigeRule;

use crate::sim::{Command, Dice, Event, Refusal};

#[test]
fn every_dungeon_can_be_solved_with_the_key_before_the_boss() {
    for seed in 0..2000 {
        let (mut layout, mut at, mut met) = (Layout::generate(&base(), &mut Dice::new(seed)), 0, Vec::new());
        for _ in 0..1000 {
            if !std::mem::replace(&mut layout.0[at].cleared, true) {
                met.push(layout.0[at].holds);
            }
            let Some(next) = layout.next_step(at) else { break };
            let (from, to) = (layout.0[at].cell, layout.0[next].cell);
            assert_eq!(from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]), 1, "seed {seed} leaps between rooms");
            at = next;
        }
        assert!(met.contains(&Contents::Elite) && met.last() == Some(&Contents::Boss), "seed {seed}: {met:?}");
        assert!(layout.0.iter().all(|room| room.cleared));
    }
}

#[test]
fn a_new_player_sees_only_the_fight_and_panels_arrive_with_play() {
    let (content, mut sim) = (base(), new_game(&base(), 1));
    assert!(content.reveals.values().all(|reveal| !sim.profile().shows(reveal.panel, &content)));
    sim.advance(10 * MINUTE);
    assert!(sim.profile().shows(Panel::Hero, &content) && !sim.profile().shows(Panel::Challenges, &content));
}

#[test]
fn a_prestige_pays_for_levels_subzones_and_lost_points_and_keeps_the_items() {
    let command = Command::Prestige(id("elf"), id("mage"));
    assert_eq!(new_game(&base(), 1).command(command.clone()), Err(Refusal::NeedsLevel(30)));
    let mut sim = altered(&new_game(&base(), 1), |profile| {
        profile.hero.race = id("dwarf");
        profile.hero.level = 40;
        profile.hero.lost_points = 20;
        profile.hero.attributes = EnumMap::from_array([10, 10, 10, 10, 10, 30]);
        profile.campaign.opened.extend([(id("meadow"), 3), (id("dark_forest"), 2)]);
    });
    // (40 levels × 0.4 + 5 subzones + 20 points × 0.25) × (1 + 10 CHA × 3%), rounded down.
    assert_eq!(sim.profile().echo_sources(&base()).reward(sim.sheet()), 33);
    sim.command(command).unwrap();
    let profile = sim.profile();
    assert_eq!(
        (profile.legacy.rank, profile.legacy.echoes, profile.hero.level, profile.inventory.items().count()),
        (1, 33, 1, 3)
    );
    assert_eq!((profile.campaign.place.zone, sim.sheet().build.style), (id("meadow"), Style::Magic));
}

#[test]
fn earned_automation_delves_and_prestiges_unattended() {
    let mut sim = altered(&resumed("early"), |profile| {
        profile
            .perks
            .levels
            .extend(base().perks.iter().filter(|(_, perk)| perk.automates.is_some()).map(|(perk, _)| (perk, 1)))
    });
    sim.command(Command::SetPrestigeRule(PrestigeRule::LevelsPast(1))).unwrap();
    sim.advance(DAY);
    assert!(sim.profile().legacy.rank >= 2 && sim.profile().records.dungeons_cleared >= 2);
}

#[test]
fn the_gear_of_the_expanse_stops_growing_so_that_the_road_still_has_a_wall() {
    let best_power = |cycle| {
        let mut sim = altered(&with_ancestors(), |profile| {
            profile.campaign.cycle = cycle;
            profile.hero.attributes = profile.hero.attributes.map(|_, _| 90_000);
        });
        sim.command(Command::Farm(sim.profile().campaign.place)).unwrap();
        sim.advance(HOUR / 2);
        sim.profile().inventory.items().map(|item| item.power).max().unwrap()
    };
    assert!(best_power(15) < best_power(20));
    assert_eq!(best_power(20), best_power(60));
}

#[test]
fn every_challenge_can_be_won_by_a_late_hero() {
    for (challenge, definition) in base().challenges.iter() {
        let hero = if definition.after.is_empty() { resumed("late") } else { with_ancestors() };
        let mut sim = altered(&hero, |profile| profile.challenges.completed.clear());
        sim.command(Command::SetPrestigeRule(PrestigeRule::Never)).unwrap();
        sim.command(Command::StartChallenge(challenge)).unwrap();
        until(&mut sim, |event| matches!(event, Event::ChallengeCompleted { .. }));
        assert!(sim.profile().challenges.completed.contains(&challenge));
    }
}

#[test]
fn casual_play_clears_the_campaign_in_three_weeks() {
    let mut sim = new_game(&base(), 7);
    while sim.profile().records.campaign_cleared_ms.is_none() {
        assert!(sim.now_ms() < 21 * DAY);
        Policy::Casual.play(&mut sim, DAY);
    }
}

#[test]
fn an_idle_hero_still_earns_on_day_thirty() {
    let mut sim = new_game(&base(), 7);
    sim.advance(29 * DAY);
    let before = sim.profile().records.xp;
    sim.advance(DAY);
    assert!(sim.profile().records.xp > before);
}

#[test]
fn extreme_multipliers_stop_just_short_of_a_billion_and_the_save_loads() {
    let content = modded(
        r#"(patch: (rules: {"game": (hero: Edit((base: Add({HpPercent: 900000000, DamagePercent: 900000000, Xp: 900000000, Speed: 900000000, Echoes: 900000000}))))}))"#,
    );
    let mut sim = altered(&through_a_save(&resumed("late"), &content), |profile| {
        profile.legacy.rank = 100_000;
        profile.campaign.cycle = 100_000;
    });
    Policy::Active.play(&mut sim, 20 * MINUTE);
    assert_eq!([Stat::Hp, Stat::Damage].map(|stat| sim.sheet().stats[stat].floor()), [999_999_999; 2]);
    assert_eq!(sim.combatants()[0].health.max, 999_999_999);
    assert_eq!(
        Save::read(Save::new(sim.state(), 0).to_text().as_bytes(), &content).unwrap().state_hash(),
        hash(sim.state())
    );
}

#[test]
fn a_challenge_that_starts_with_a_prestige_begins_one_run() {
    let mut sim = altered(&resumed("middle"), |profile| profile.hero.level = 200);
    let first = base().challenges.iter().min_by_key(|(_, challenge)| challenge.rank).unwrap().0;
    sim.set_detail(crate::sim::Detail::Events);
    sim.command(Command::StartChallenge(first)).unwrap();
    let events = until(&mut sim, |event| matches!(event, Event::Prestiged { .. }));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Travelled { .. })).count(), 1);
}
