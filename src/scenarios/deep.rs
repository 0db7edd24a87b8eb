//! Descents: floors, doors, boons, guardians, and what ends them.

use std::collections::BTreeSet;

use super::deep_kit::*;
use super::kit::*;
use crate::analysis::{Consequences, Cost, DescentTrial};
use crate::content::Owner;
use crate::content::defs::{Rank, Stat};
use crate::decimal::dec;
use crate::sim::build::Binding;
use crate::sim::combat::{Encounter, Foe, Site};
use crate::sim::deep::{Doorway, Ranking};
use crate::sim::legacy::PrestigeRule;
use crate::sim::orders::{Ending, Goal, Plan, Reason, Step, Task};
use crate::sim::{Command, Dice, Event, Refusal, Sim};

const TOP: &str = "root_cellars";
const MIGHT: &str =
    r#"boons: {"might": (name: "Might", weight: 100000, priority: 999, bonus: (stats: {Damage: 500}))}"#;

fn with_boon(door: &str, boon: &str) -> Doorway {
    Doorway { boon: Some(id(boon)), ..Doorway::bare(id(door)) }
}

#[test]
fn it_opens_at_rank_ten_and_a_stratum_once_the_floor_above_is_cleared() {
    let mut young = altered(&elder(&base(), 0), |profile| profile.legacy.rank = 9);
    assert_eq!(young.command(Command::Descend(None)), Err(Refusal::NotOpen));
    let second = Command::Descend(Some(id("drowned_stair")));
    assert_eq!(elder(&base(), 19).command(second), Err(Refusal::NotOpen));

    let mut sim = descending(elder(&base(), 20), "drowned_stair");
    assert_eq!((descent(&sim).floor, descent(&sim).boons_owed), (21, 2));
    next_fight(&mut sim);
    assert_eq!((sim.fight().encounter.site, sim.profile().boons.borne.len()), (Site::Deep(21), 3));
}

#[test]
fn enemy_stats_come_from_the_floor_alone() {
    let stats = |floor, zone, cycle| {
        let encounter = Encounter { site: Site::Deep(floor), zone: id(zone), cycle, ..Encounter::default() };
        let stats = encounter.stats_of(Foe::plain(id("dummy"), Rank::Normal, 1), &lab("", ""));
        [stats.hp.floor() / 1000, stats.damage.floor() / 10, stats.defence.floor()]
    };
    assert_eq!(stats(1, "meadow", 1), [170, 30, 11]);
    assert_eq!(stats(20, "meadow", 1), [700, 100, 35]);
    assert_eq!(stats(20, "the_expanse", 9), [700, 100, 35]);
}

#[test]
fn every_guardian_has_its_own_art_and_they_return_in_pairs() {
    let content = base();
    let guardians = |floor| Vec::from_iter(content.floor(floor).unwrap().flights().map(|flight| flight.guardian));
    let art = BTreeSet::from_iter((1..=12).map(|flight| content.mobs[guardians(flight * 10)[0]].look.art));
    let pairs = BTreeSet::from_iter((13..=48).map(|flight| guardians(flight * 10)));
    assert_eq!((art.len(), pairs.len()), (12, 36));
    assert!(pairs.iter().all(|pair| pair.len() == 2 && pair[0] != pair[1]));
}

#[test]
fn the_hero_waits_long_for_a_player_who_is_choosing_and_briefly_for_one_who_is_not() {
    let wait = |sim: &Sim| sim.fight().due_ms - sim.now_ms();
    let mut sim = descending(elder(&gentle(), 0), TOP);
    assert_eq!(wait(&sim), 30_000);
    doors_to(&mut sim, 2);
    assert_eq!(wait(&sim), 5000);
    sim.command(Command::ChooseDoor(descent(&sim).doors[0])).unwrap();
    doors_to(&mut sim, 3);
    assert_eq!(wait(&sim), 30_000);
    assert_eq!(sim.command(Command::ChooseDoor(with_boon("rest", "tortoise"))), Err(Refusal::Gone));
}

#[test]
fn each_door_gives_its_reward_and_has_its_danger() {
    let start = descending(elder(&gentle(), 0), TOP);
    let (hp, found) = (start.sheet().stats[Stat::Hp].count(), start.profile().records.items_found);
    let left = through(&start, Doorway::bare(id("rest")), hp * 9 / 10).profile().wounds.0;
    assert!(left.abs_diff(hp * 3 / 10) <= 1, "{left} of {hp}");

    let mut vault = through(&start, Doorway::bare(id("treasure")), 0);
    assert_eq!(vault.profile().records.items_found, found + 2);
    next_fight(&mut vault);
    assert!(vault.fight().encounter.foes.iter().all(|foe| foe.prefix.is_some()));

    let mut hall = through(&start, Doorway::bare(id("elite")), 0);
    let ranks = [(); 3].map(|()| {
        next_fight(&mut hall);
        (hall.fight().encounter.site, hall.fight().encounter.foes[0].rank)
    });
    assert_eq!(ranks, [Rank::Normal, Rank::Normal, Rank::DungeonElite].map(|rank| (Site::Deep(1), rank)));
}

#[test]
fn wounds_carry_over_until_a_guardian_falls() {
    let start = descending(elder(&gentle(), 0), TOP);
    let hp = start.sheet().stats[Stat::Hp].count();
    let mut sim = through(&start, Doorway::bare(id("boon")), hp * 9 / 10);
    next_fight(&mut sim);
    assert_eq!(sim.combatants()[0].health.current as u64, hp - hp * 9 / 10);

    let before_guardian = doors_to(&mut sim, 10);
    assert!(before_guardian.iter().all(|doorway| !base().doors[doorway.door].has_danger()));
    assert!(before_guardian.iter().any(|doorway| doorway.door == id("rest")));
    let mut sim = through(&sim, Doorway::bare(id("boon")), hp / 2);
    doors_to(&mut sim, 11);
    assert_eq!((sim.profile().wounds.0, sim.profile().records.slain_count(id("the_doorkeeper"))), (0, 1));
}

#[test]
fn a_loss_ends_the_descent_and_its_boons_and_keeps_what_was_found() {
    let mut sim = descending(elder(&modded(&format!("({MIGHT})")), 0), TOP);
    let (place, found) = (sim.profile().campaign.place, sim.profile().records.items_found);
    play_until(&mut sim, |sim| sim.profile().boons.borne.contains(&id("might")));
    let with = sim.sheet().stats[Stat::Damage];
    play_until(&mut sim, |sim| sim.profile().deep.descent.is_none());
    let (profile, last) = (sim.profile(), sim.profile().deep.last.clone().unwrap());
    assert!(profile.boons.borne.is_empty() && last.boons.contains(&id("might")));
    assert!(sim.sheet().stats[Stat::Damage] < with - dec(400));
    assert_eq!((profile.records.deepest_floor, profile.campaign.place), (last.floor - 1, place));
    assert!(profile.records.items_found > found);
    next_fight(&mut sim);
    assert!(!matches!(sim.fight().encounter.site, Site::Deep(_)));
}

#[test]
fn a_boon_is_offered_only_when_it_is_open_and_has_what_it_needs_and_room() {
    let (content, mut joined, mut trades) = (gentle(), 0, 0);
    let mut sim = descending(elder(&content, 0), TOP);
    for floor in 1..=200 {
        let doors = doors_to(&mut sim, floor);
        let (profile, borne) = (sim.profile(), &sim.profile().boons.borne);
        assert!((2..=3).contains(&doors.len()) && borne.len() <= profile.room_for_boons(&content));
        for doorway in doors {
            let Some(id) = doorway.boon else { continue };
            let boon = &content.boons[id];
            let is_done = |&feat| matches!(profile.progress(feat, 0), (done, needed) if done >= needed);
            assert!(boon.after.iter().all(is_done) && !borne.contains(&id));
            assert!(boon.needs.iter().all(|&one| borne.contains(&one) && doorway.in_place_of != Some(one)));
            assert_eq!(doorway.in_place_of.is_some(), borne.len() == profile.room_for_boons(&content));
            joined += boon.needs.len().min(1);
            trades += doorway.in_place_of.iter().count();
        }
    }
    assert!(joined > 0 && trades > 0, "{joined} joined boons, {trades} trades");
}

#[test]
fn the_ranking_puts_healing_first_and_then_wanted_boons_and_then_doors() {
    let doors = [Doorway::bare(id("rest")), with_boon("boon", "tortoise"), with_boon("elite", "black_cat")];
    let choice = |ranking: Ranking, health| ranking.choose(&doors, dec(health), &base()).unwrap();
    let wanting = Ranking { boons: vec![id("black_cat")], doors: vec![id("rest")], ..Ranking::default() };
    assert_eq!(choice(Ranking::default(), 100), doors[1]);
    assert_eq!(choice(Ranking { doors: vec![id("rest")], ..Ranking::default() }, 100), doors[0]);
    assert_eq!((choice(wanting.clone(), 60), choice(wanting, 59)), (doors[2], doors[0]));

    let shunning = Ranking { shunned: [id("tortoise")].into(), ..Ranking::default() };
    assert_eq!(choice(shunning.clone(), 100), doors[2]);
    assert_eq!(shunning.choose(&doors[1..2], dec(100), &base()), Some(Doorway::bare(id("boon"))));
}

#[test]
fn a_keepsake_is_the_most_wanted_boon_from_the_first_floor() {
    let mut sim = elder(&base(), 0);
    assert_eq!(sim.command(Command::BuyKeepsake), Err(Refusal::NotOpen));
    sim = altered(&sim, |profile| profile.records.boons_met = [id("packed_lunch"), id("beginners_luck")].into());
    let (echoes, price) = (sim.profile().legacy.echoes, sim.profile().keepsake_price(&base()).unwrap());
    sim.command(Command::BuyKeepsake).unwrap();
    assert_eq!(sim.profile().legacy.echoes, echoes - u64::from(price.echoes));
    for boon in ["packed_lunch", "beginners_luck"] {
        sim.command(Command::SetRanking(Ranking { boons: vec![id(boon)], ..Ranking::default() })).unwrap();
        sim = descending(sim, TOP);
        assert!(sim.profile().boons.borne == [id(boon)] && sim.profile().boons.found().is_empty());
        sim.command(Command::LeaveTheDeep).unwrap();
    }
}

#[test]
fn depth_raises_a_relic_once_in_each_life() {
    let tiers = |sim: &Sim| sim.profile().relics.0.values().sum::<u32>();
    let mut sim = elder(&gentle(), 0);
    let (before, every) = (tiers(&sim), base().rules().deep.floors_per_tier);
    for _ in 0..2 {
        sim = descending(sim, TOP);
        doors_to(&mut sim, every + 1);
        sim.command(Command::LeaveTheDeep).unwrap();
        assert_eq!(tiers(&sim), before + 1);
    }
    let next = heir(&sim);
    retire(&mut sim, next);
    assert_eq!((sim.profile().deep.paid_floor, sim.profile().records.deepest_floor), (0, every));
}

#[test]
fn whatever_else_would_end_a_descent_says_so_first() {
    let mut start = descending(elder(&gentle(), 0), TOP);
    start = altered(&start, |profile| profile.challenges.completed.clear());
    doors_to(&mut start, 4);
    let commands = [
        Command::Travel(start.profile().campaign.place),
        Command::Hunt(id("forest_edge")),
        Command::StartChallenge(id("no_rest")),
        Command::Retire(Box::new(heir(&start))),
    ];
    for command in commands {
        let mut sim = Sim::new(gentle(), start.state());
        assert!(Consequences::of(&command, &sim).costs.contains(&Cost::Descent(4)), "{command:?}");
        sim.command(command).unwrap();
        assert!(sim.profile().deep.descent.is_none() && sim.profile().boons.borne.is_empty());
    }
}

#[test]
fn a_loadout_can_be_bound_to_the_deep() {
    let mut sim = elder(&gentle(), 0);
    sim.command(Command::SlotAbilities(Some(Vec::new()))).unwrap();
    sim.command(Command::SaveLoadout("Bare".to_owned())).unwrap();
    sim.command(Command::SlotAbilities(None)).unwrap();
    sim.command(Command::BindLoadout("Bare".to_owned(), Binding::Deep, true)).unwrap();
    sim = descending(sim, TOP);
    next_fight(&mut sim);
    assert!(sim.combatants()[0].abilities.slots.is_empty());
    sim.command(Command::LeaveTheDeep).unwrap();
    next_fight(&mut sim);
    assert!(!sim.combatants()[0].abilities.slots.is_empty());
}

fn ending_of_first(mut sim: Sim, step: Step) -> (Ending, Sim) {
    sim.command(Command::FollowPlan(Plan(vec![step, Step::new(Task::PushOn)]))).unwrap();
    let ending = |event: &Event| if let Event::StepEnded { step: 1, ending } = *event { Some(ending) } else { None };
    (until(&mut sim, |event| ending(event).is_some()).iter().find_map(ending).unwrap(), sim)
}

#[test]
fn a_step_descends_once_or_until_its_end_and_never_cuts_a_descent_short() {
    let step = Step::new(Task::Descend(None));
    for once in [step.clone(), step.clone().at_most(1), step.clone().until(Goal::Floor(3))] {
        let (_, sim) = ending_of_first(elder(&base(), 0), once);
        assert!(sim.profile().records.descents == 1 && sim.profile().records.deepest_floor > 10);
    }
    let (ending, sim) = ending_of_first(elder(&base(), 0), step.clone().at_most(120));
    assert!(ending == Ending::OutOfTime && sim.profile().records.descents > 2);

    let weakling = altered(&new_game(&base(), 1), |profile| profile.legacy.earlier_rank = 20);
    assert_eq!(ending_of_first(weakling, step.at_most(120)).0, Ending::PassedOver(Reason::DrivenBack));
}

#[test]
fn going_in_and_out_gives_nothing_and_holds_nobody_up() {
    let mut sim = elder(&base(), 0);
    for _ in 0..30 {
        sim = descending(sim, TOP);
        assert!(descent(&sim).doors.iter().all(|doorway| doorway.door == id("boon")));
        sim.command(Command::LeaveTheDeep).unwrap();
        assert_eq!(sim.fight().due_ms - sim.now_ms(), 2000);
    }
}

#[test]
fn a_plan_waits_only_briefly_at_doors_and_lets_the_rule_prestige_between_descents() {
    let mut sim = altered(&elder(&base(), 0), |profile| {
        profile.hero.level = 160;
        profile.standing.prestige = PrestigeRule::Stalled(1);
        profile.run.last_level_ms = profile.lineage.cleared_ms.unwrap();
    });
    sim.command(Command::FollowPlan(Plan(vec![Step::new(Task::Descend(None)).at_most(600)]))).unwrap();
    play_until(&mut sim, |sim| sim.profile().deep.descent.is_some());
    assert_eq!(sim.fight().due_ms - sim.now_ms(), 5000);
    play_until(&mut sim, |sim| sim.profile().deep.last.is_some());
    assert_eq!(sim.profile().legacy.rank, 22);
}

#[test]
fn a_hero_who_only_descends_is_not_said_to_be_held_up_on_the_road() {
    let mut sim = with_ancestors();
    sim.advance(3 * HOUR);
    assert!(sim.profile().campaign.retrying && sim.profile().chronicle.wall.is_none());
}

#[test]
fn a_forecast_ends_even_if_the_descent_never_would() {
    assert!(DescentTrial::new(&elder(&gentle(), 0), None).mean_floor(0..1, |_| {}) > 300.0);
}

#[test]
fn descents_with_a_party_play_alike_however_time_is_sliced_and_saved() {
    let mut whole = family(&base(), 40);
    whole.command(Command::FollowPlan(Plan(vec![Step::new(Task::Descend(None)).at_most(600)]))).unwrap();
    let (mut sliced, end_ms, mut dice) = (Sim::new(base(), whole.state()), whole.now_ms() + 2 * HOUR, Dice::new(1));
    whole.advance(2 * HOUR);
    while sliced.now_ms() < end_ms {
        sliced.advance(dice.below(2 * MINUTE).min(end_ms - sliced.now_ms()));
        sliced = through_a_save(&sliced, &base());
    }
    assert!(whole.profile().records.descents > 2);
    assert_eq!(hash(sliced.state()), hash(whole.state()));
}

#[test]
fn a_boon_goes_dormant_with_its_mod_and_comes_back() {
    let content = modded(&format!("({MIGHT}, patch: ({GENTLE}))"));
    let mut sim = descending(elder(&content, 0), TOP);
    play_until(&mut sim, |sim| sim.profile().boons.borne.contains(&id("might")));
    let mut off = through_a_save(&sim, &gentle());
    assert!(off.sheet().stats[Stat::Damage] < sim.sheet().stats[Stat::Damage] - dec(400));
    assert_eq!(through_a_save(&off, &content).sheet(), sim.sheet());
    next_fight(&mut off);
    assert!(off.profile().deep.descent.is_some() && !off.sheet().behaviours.contains(&Owner::Boon(id("might"))));
}

#[test]
fn a_mod_can_put_a_stratum_between_two_or_take_them_all_away() {
    let attic = r#"(strata: {"attic": (
        name: "Attic", order: 15, zone: "meadow", backdrop: "backdrops/ossuary",
        mobs: {"cellar_rat": 1}, elites: {"old_taproot": 1}, guardians: ["field_guardian"],
    )})"#;
    let content = modded(attic);
    assert_eq!([content.entrance(id("attic")), content.entrance(id("drowned_stair"))], [Some(21), Some(31)]);
    let mut sim = descending(elder(&content, 20), "attic");
    next_fight(&mut sim);
    assert_eq!(sim.fight().encounter.foes[0].mob, id("cellar_rat"));

    let all = Vec::from_iter(base().strata.ids().map(|stratum| format!("\"{stratum}\""))).join(", ");
    let mut none = through_a_save(&sim, &modded(&format!("(remove: (strata: [{all}]))")));
    assert!(none.profile().deep.descent.is_none() && none.profile().records.deepest_floor == 20);
    assert_eq!(none.command(Command::Descend(None)), Err(Refusal::NotOpen));
}
