//! What a command would take away is known before it is given, and no command is a way round a rule.

use std::sync::Arc;

use super::kit::*;
use crate::analysis::{Consequences, Cost};
use crate::content::Content;
use crate::content::defs::{Slot, Style};
use crate::sim::build::Binding;
use crate::sim::campaign::CampaignPlace;
use crate::sim::legacy::PrestigeRule;
use crate::sim::{Command, Event, Sim};

fn costs(sim: &Sim, command: Command) -> Vec<Cost> {
    Consequences::of(&command, sim).costs
}

fn hunt() -> Command {
    Command::Hunt(id("forest_edge"))
}

/// A new hero who may hunt.
fn hunter(content: &Arc<Content>) -> Sim {
    altered(&new_game(content, 1), |profile| {
        profile.legacy.rank = content.grounds[id("forest_edge")].rank;
        profile.records.reached.extend(content.zones.ids());
    })
}

#[test]
fn every_way_out_of_a_dungeon_costs_the_dungeon() {
    let sim = altered(&resumed("in_a_dungeon"), |profile| profile.hero.level = 200);
    let (zone, hero) = (sim.profile().dungeons.current.as_ref().unwrap().zone, sim.profile().hero);
    let here = sim.profile().campaign.place;
    for command in [
        hunt(),
        Command::Travel(here),
        Command::Farm(here),
        Command::Prestige(hero.race, hero.class),
        Command::StartChallenge(id("close_quarters")),
    ] {
        assert!(costs(&sim, command.clone()).contains(&Cost::Dungeon(zone)), "{command:?}");
    }
    assert_eq!(costs(&sim, Command::ChooseStyle(Style::Ranged)), []);
}

#[test]
fn a_second_challenge_costs_the_first() {
    let sim = altered(&resumed("in_a_challenge"), |profile| profile.challenges.completed.clear());
    assert!(costs(&sim, Command::StartChallenge(id("arms_length"))).contains(&Cost::Challenge(id("no_rest"))));
}

#[test]
fn a_binding_that_moves_is_a_cost_and_one_that_is_undone_by_name_is_not() {
    let mut sim = new_game(&base(), 1);
    let bind = |name: &str, is_bound| Command::BindLoadout(name.into(), Binding::Dungeons, is_bound);
    for command in [Command::SaveLoadout("A".into()), Command::SaveLoadout("B".into()), bind("A", true)] {
        sim.command(command).unwrap();
    }
    assert_eq!(costs(&sim, bind("B", true)), [Cost::Binding(Binding::Dungeons, "A".into())]);
    assert_eq!(costs(&sim, bind("A", false)), []);
}

#[test]
fn travel_costs_the_kills_so_far() {
    let mut sim = resumed("middle");
    play_until(&mut sim, |sim| sim.profile().campaign.kills == 3 && sim.profile().dungeons.current.is_none());
    assert_eq!(costs(&sim, Command::Travel(CampaignPlace::first(&base()))), [Cost::Kills(3)]);
}

#[test]
fn the_only_copy_of_a_named_item_is_a_cost_and_a_second_copy_is_not() {
    let sim = resumed("late");
    let bag = sim.profile().bag();
    let named = bag.items().find(|item| item.kind.is_named && !bag.is_protected(item)).unwrap();
    let alone = altered(&sim, |profile| {
        profile.inventory.all_items.retain(|item| item.base != named.base || item.uid == named.uid);
    });
    assert_eq!(costs(&alone, Command::Salvage(named.uid)), [Cost::OnlyCopy(named.base)]);
    let twinned = altered(&alone, |profile| {
        profile.inventory.add(named.clone(), &base());
    });
    assert_eq!(costs(&twinned, Command::Salvage(named.uid)), []);
}

#[test]
fn a_rule_that_is_already_met_costs_the_run_and_a_pin_is_told_of() {
    let sim = altered(&resumed("middle"), |profile| {
        profile.hero.level = 200;
        profile.dungeons.current = None;
    });
    assert_eq!(costs(&sim, Command::SetPrestigeRule(PrestigeRule::LevelsPast(2))), [Cost::RunAtOnce]);
    assert_eq!(costs(&sim, Command::SetPrestigeRule(PrestigeRule::LevelsPast(500))), []);
    assert_eq!(Consequences::of(&Command::Unequip(Slot::Ring), &sim).pins, Slot::Ring);
}

#[test]
fn walking_out_on_a_boss_takes_five_kills_to_bring_it_back() {
    let mut sim = hunter(&lab("", r#"patch: (mobs: {"field_guardian": (hp: Set(1000))})"#));
    until(&mut sim, |event| matches!(event, Event::BossAppeared { .. }));
    assert_eq!(costs(&sim, hunt()), [Cost::BossFight]);
    for command in [hunt(), Command::Travel(sim.profile().campaign.place)] {
        sim.command(command).unwrap();
    }
    let events = until(&mut sim, |event| matches!(event, Event::BossAppeared { .. }));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::MobKilled { .. })).count(), 5);
}

#[test]
fn under_no_rest_leaving_a_fight_keeps_its_wounds() {
    let sim = altered(&hunter(&lab("", "")), |profile| profile.challenges.current = Some(id("no_rest")));
    let mut bout = Bout::of(sim, &[], &encounter(&["dummy"], &[])).wait(10_000);
    let wounded = bout.fighter(0).health;
    bout.sim.command(hunt()).unwrap();
    play_until(&mut bout.sim, |sim| sim.fight().is_on());
    assert!(wounded.current < wounded.max);
    assert_eq!(bout.fighter(0).health, wounded);
}

#[test]
fn after_a_prestige_or_a_step_into_a_dungeon_the_hero_is_alone_on_stage() {
    for command in [Command::Prestige(id("elf"), id("mage")), Command::EnterDungeon(id("meadow"))] {
        let mut sim = altered(&resumed("early"), |profile| {
            profile.hero.level = 40;
            profile.dungeons.waiting.push((id("meadow"), 1));
        });
        until(&mut sim, |event| matches!(event, Event::MobKilled { .. }));
        sim.command(command).unwrap();
        let [hero] = &sim.on_stage()[..] else { panic!("an enemy is still there") };
        assert_eq!(hero.stats.0, sim.sheet().stats);
    }
}

#[test]
fn a_dungeon_that_makes_way_for_a_later_one_is_told_of_and_counted() {
    let mut sim = altered(&resumed("early"), |profile| {
        profile.dungeons.waiting = vec![(id("meadow"), 1); base().rules().dungeons.max_waiting as usize];
    });
    let events = until(&mut sim, |event| matches!(event, Event::DungeonFound { .. }));
    assert!(events.contains(&Event::DungeonDisplaced { of_zone: id("meadow") }));
    assert_eq!(sim.profile().records.dungeons_displaced, 1);
}
