//! Perils make a place harder and richer, where the player has set them and nowhere else.

use super::kit::*;
use crate::analysis::{Consequences, Cost, FarmingPlace, PerilSearch, Yield, copy_of};
use crate::content::defs::{Automation, Stat};
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::Bounty;
use crate::sim::perils::Area;
use crate::sim::{Command, Event, Refusal, Sim};

fn meadow() -> CampaignPlace {
    CampaignPlace { zone: id("meadow"), depth: 1 }
}

fn set(levels: &[(&str, u32)]) -> Command {
    Command::SetPerils(Area::Zone(id("meadow")), levels.iter().map(|&(peril, level)| (id(peril), level)).collect())
}

/// In the lab, at the start of a fight with a dummy under these perils. The hero has 10,000 HP and hits for 100.
fn under(levels: &[(&str, u32)]) -> Sim {
    let patches = r#"patch: (
        zones: {"meadow": (mobs: Set({"weakling": 1}), xp: Set((base: 100)))},
        rules: {"game": (fights: Edit((prefix_chance: Set(0))), hero: Edit((per_rank: Set({}), per_modifier: Set({}))))},
    )"#;
    let content = lab(r#""weakling": (name: "Weakling", look: (art: "creatures/rat"), hp: 10, damage: 10)"#, patches);
    let mut sim = altered(&Bout::new(&content, &[], &encounter(&["dummy"], &[])).sim, |profile| {
        profile.legacy.rank = 20;
        profile.records.slain = frozen("late").profile.records.slain;
    });
    for command in [set(levels), Command::Farm(meadow())] {
        sim.command(command).unwrap();
    }
    play_until(&mut sim, |sim| sim.fight().is_on() && sim.fight().encounter.foes[0].mob == id("weakling"));
    sim
}

fn xp_for_the_fight(mut sim: Sim) -> u64 {
    let before = sim.profile().records.xp;
    play_until(&mut sim, |sim| !sim.fight().is_on());
    sim.profile().records.xp - before
}

fn assert_pays_as_promised(sim: Sim) {
    let bounty = Bounty::of(&sim.fight().encounter.perils, sim.content());
    let (promised, paid) = (bounty.xp.boost() * xp_for_the_fight(under(&[])).into(), xp_for_the_fight(sim));
    assert!(paid > 150 && paid.abs_diff(promised.count()) <= 2, "{paid} for {promised}");
}

#[test]
fn each_level_of_a_peril_adds_to_the_enemy_and_to_the_reward() {
    let fury = &base().perils[id("fury")];
    let damage = |sim: &Sim| sim.combatants()[1].stats.0[Stat::Damage];
    let (plain, furious) = (under(&[]), under(&[("fury", 20)]));
    assert_eq!(damage(&furious), damage(&plain) * (fury.enemies.stat(Stat::DamagePercent) * 20_u32.into()).boost());
    assert_eq!(Bounty::of(&furious.fight().encounter.perils, &base()).xp, fury.xp * 20_u32.into());
    assert_pays_as_promised(furious);
}

#[test]
fn perils_stack_and_a_win_gives_just_what_they_promise() {
    let sim = under(&[("swarm", 2), ("branded", 2), ("moonless", 1)]);
    let encounter = &sim.fight().encounter;
    assert_eq!(encounter.foes.iter().map(|foe| foe.prefixes(sim.content()).count()).collect::<Vec<_>>(), [2, 2, 2]);
    assert!(encounter.rooms.contains(&id("dark")));
    assert_pays_as_promised(sim);
}

#[test]
fn wounds_last_from_fight_to_fight_but_not_into_one_without_the_peril() {
    let mut sim = under(&[("no_quarter", 1)]);
    let wounds_at_next_fight = |sim: &mut Sim| {
        play_until(sim, |sim| !sim.fight().is_on());
        play_until(sim, |sim| sim.fight().is_on());
        sim.combatants()[0].health.max - sim.combatants()[0].health.current
    };
    assert_eq!([(); 2].map(|()| wounds_at_next_fight(&mut sim)), [100, 200]);
    sim.command(set(&[])).unwrap();
    assert_eq!(wounds_at_next_fight(&mut sim), 0);
}

#[test]
fn they_leave_bosses_and_other_places_alone() {
    let mut sim = under(&[("fury", 1)]);
    sim.command(Command::CallBosses(true)).unwrap();
    play_until(&mut sim, |sim| sim.fight().is_with_road_boss());
    assert!(sim.fight().encounter.perils.is_empty());

    let mut sim = resumed("late");
    sim.command(set(&[("fury", 1)])).unwrap();
    until(&mut sim, |event| matches!(event, Event::MobKilled { .. }));
    assert!(sim.fight().encounter.perils.is_empty());
}

#[test]
fn one_that_is_not_earned_or_past_its_levels_is_refused() {
    assert_eq!(resumed("early").command(set(&[("fury", 1)])), Err(Refusal::NotOpen));
    assert_eq!(resumed("late").command(set(&[("swarm", 4)])), Err(Refusal::AtLimit));
    assert_eq!(resumed("late").command(set(&[("nonsense", 1)])), Err(Refusal::Gone));
}

#[test]
fn losses_in_a_row_lift_them_and_never_drive_the_hero_back() {
    let mut sim = resumed("middle");
    let place = sim.profile().campaign.place;
    let worst = [("fury", 50), ("swarm", 3)].map(|(peril, level)| (id(peril), level)).into_iter().collect();
    sim.command(Command::Automate(Automation::Dungeons, false)).ok();
    for command in [Command::Farm(place), Command::SetPerils(Area::Zone(place.zone), worst)] {
        sim.command(command).unwrap();
    }
    let events = until(&mut sim, |event| *event == Event::PerilsLifted);
    let losses = events.iter().filter(|event| matches!(event, Event::LostToMob { .. })).count();
    assert_eq!((losses, sim.profile().campaign.place, sim.profile().perils.chosen.len()), (10, place, 0));
}

#[test]
fn a_prestige_lifts_them_and_says_so_first() {
    let mut sim = altered(&resumed("late"), |profile| profile.hero.level = 1000);
    sim.command(set(&[("fury", 1)])).unwrap();
    let prestige = Command::Prestige(id("human"), id("warrior"));
    assert!(Consequences::of(&prestige, &sim).costs.contains(&Cost::Perils(Area::Zone(id("meadow")))));
    sim.command(prestige).unwrap();
    assert!(sim.profile().perils.chosen.is_empty());
}

#[test]
fn the_suggested_perils_pay_what_they_promise_on_other_dice() {
    let mut sim = resumed("middle");
    let place = FarmingPlace::of(&sim);
    let without = Yield::of(&mut copy_of(&sim, []), place, HOUR);
    let best = PerilSearch::new(&sim, place, HOUR).finish();
    sim.advance(MINUTE);
    let with = Yield::of(&mut copy_of(&sim, [Command::SetPerils(place.area(), best.levels)]), place, 4 * HOUR);
    assert!(with.lasting_xp() > 1.2 * without.lasting_xp(), "{with:?} {without:?}");
    assert!((with.xp.mean / best.hour.xp.mean - 1.0).abs() < 0.15, "{with:?} {:?}", best.hour);
}
