//! Plans: each task, each end, what a stuck hero does, and the steps that cannot go on.

use super::kit::*;
use crate::analysis::{Consequences, Cost, Errand, SharedOrders, Suggestion};
use crate::content::defs::{Automation, Style};
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::PerilLevels;
use crate::sim::legacy::PrestigeRule;
use crate::sim::orders::*;
use crate::sim::perils::Area;
use crate::sim::{Command, Event, Refusal, Sim};

fn place(zone: &str, depth: u32) -> CampaignPlace {
    CampaignPlace { zone: id(zone), depth }
}

fn farm(zone: &str, depth: u32) -> Step {
    Step::new(Task::Farm { place: Some(place(zone, depth)), perils: PerilLevels::default() })
}

fn hunt(ground: &str) -> Step {
    Step::new(Task::Hunt { ground: id(ground), leader: None, perils: PerilLevels::default() })
}

fn stuck(step: Step, after: Sign, then: Remedy) -> Step {
    Step { if_stuck: Some(Fallback { after, then }), ..step }
}

fn following(mut sim: Sim, steps: impl IntoIterator<Item = Step>) -> Sim {
    sim.command(Command::Automate(Automation::Dungeons, false)).unwrap();
    sim.command(Command::FollowPlan(Plan(steps.into_iter().collect()))).unwrap();
    sim
}

/// How the step with this number, counted from 1, next ends.
fn ending_of(sim: &mut Sim, number: usize) -> Ending {
    let ending = |event: &Event| match *event {
        Event::StepEnded { step, ending } if step == number => Some(ending),
        _ => None,
    };
    until(sim, |event| ending(event).is_some()).iter().find_map(ending).unwrap()
}

/// At level 1, with the rank for every hunting ground and nothing to survive the later ones with.
fn weakling() -> Sim {
    altered(&new_game(&base(), 1), |profile| {
        profile.legacy.rank = 20;
        profile.records.reached.extend(base().campaign());
    })
}

#[test]
fn a_hunt_for_a_relic_meets_only_its_family_and_then_the_hero_goes_back_to_the_road() {
    let relic = id("boars_tusk");
    let mut sim = following(resumed("late"), Errand::Relic(relic).steps(&base()));
    let road = sim.profile().campaign.place;
    assert_eq!(ending_of(&mut sim, 1), Ending::Done);
    let profile = sim.profile();
    assert!(profile.relics.0.contains_key(&relic));
    assert_eq!((profile.records.slain_count(id("rat_king")), profile.records.slain_count(id("great_boar"))), (0, 12));
    assert_eq!((profile.campaign.hunting, profile.campaign.place, profile.campaign.farming), (None, road, false));
}

#[test]
fn every_relic_has_an_errand_that_gets_it() {
    let strong = altered(&resumed("late"), |profile| {
        profile.hero.attributes.values_mut().for_each(|points| *points = 400);
        profile.records.slain.retain(|&mob, _| base().relics.values().all(|relic| relic.from != mob));
        profile.dungeons = Default::default();
    });
    for (relic, _) in base().relics.iter().filter(|(_, relic)| strong.profile().can_reach(relic.from, &base())) {
        let steps = Errand::Relic(relic).steps(&base()).into_iter().map(|step| step.at_most(600));
        assert_eq!(ending_of(&mut following(altered(&strong, |_| {}), steps), 1), Ending::Done, "{relic}");
    }
}

#[test]
fn a_boss_can_be_fought_again_and_again() {
    let mut sim = following(resumed("middle"), [Step::new(Task::FarmBoss(place("meadow", 1))).at_most(10)]);
    let slain = |sim: &Sim, mob| sim.profile().records.slain_count(id(mob));
    let before = ["field_guardian", "old_thistleback"].map(|mob| slain(&sim, mob));
    assert_eq!(ending_of(&mut sim, 1), Ending::OutOfTime);
    assert!(slain(&sim, "field_guardian") > before[0] + 5 && slain(&sim, "old_thistleback") == before[1]);
}

#[test]
fn each_goal_ends_its_step_when_it_is_met_and_no_sooner() {
    let start = frozen("middle").profile;
    let cases: [(Goal, &dyn Fn(&Sim) -> bool); 6] = [
        (Goal::Level(start.hero.level + 2), &|sim| sim.profile().hero.level >= start.hero.level + 2),
        (Goal::Rank(start.legacy.rank + 1), &|sim| sim.profile().legacy.rank > start.legacy.rank),
        (Goal::Scrap(2000), &|sim| sim.profile().inventory.scrap >= 2000),
        (Goal::Boss(id("rotheart")), &|sim| {
            sim.profile().records.slain_count(id("rotheart")) > start.records.slain_count(id("rotheart"))
        }),
        (Goal::Item(id("gone_with_its_mod")), &|_| false),
        (Goal::PrestigeAllowed, &|sim| sim.profile().can_prestige(&base())),
    ];
    for (goal, is_met) in cases {
        let task = if goal == Goal::PrestigeAllowed { Task::PushOn } else { Task::PushOnAndPrestige };
        let mut sim = following(resumed("middle"), [Step::new(task).until(goal)]);
        sim.command(Command::Automate(Automation::Forge, false)).unwrap();
        if matches!(goal, Goal::Item(_)) {
            assert_eq!(ending_of(&mut sim, 1), Ending::PassedOver(Reason::Missing));
            continue;
        }
        play_until(&mut sim, |sim| is_met(sim) || !sim.profile().orders.is_in_force());
        assert!(is_met(&sim), "{goal:?} ended early");
        sim.advance(MINUTE);
        assert_eq!(sim.profile().orders.endings[&0], Ending::Done, "{goal:?}");
    }
}

#[test]
fn a_farm_sets_its_perils_and_lifts_them_when_its_time_is_up() {
    let perils: PerilLevels = [(id("swarm"), 1)].into_iter().collect();
    let area = Area::Zone(id("meadow"));
    let step = Step::new(Task::Farm { place: Some(place("meadow", 2)), perils: perils.clone() }).at_most(20);
    let mut sim = following(resumed("late"), [step]);
    sim.advance(19 * MINUTE);
    assert_eq!(
        (sim.profile().campaign.place, sim.profile().perils.in_force(area, &base())),
        (place("meadow", 2), perils)
    );
    assert_eq!(ending_of(&mut sim, 1), Ending::OutOfTime);
    assert!(sim.profile().perils.chosen.is_empty());
    assert_eq!(sim.profile().campaign.place, frozen("late").profile.campaign.place);
}

#[test]
fn after_a_prestige_a_farm_is_walked_to() {
    let prestige = Step::new(Task::Prestige(Some((id("elf"), id("mage")))));
    let mut sim = following(resumed("middle"), [prestige, farm("dark_forest", 2)]);
    assert_eq!(ending_of(&mut sim, 1), Ending::Done);
    assert_eq!((sim.profile().hero.race, sim.profile().hero.class), (id("elf"), id("mage")));
    sim.advance(2 * HOUR);
    assert_eq!((sim.profile().campaign.place, sim.profile().campaign.farming), (place("dark_forest", 2), true));
}

#[test]
fn a_challenge_is_given_up_when_its_time_runs_out_and_done_when_it_is_won() {
    let fresh = || altered(&resumed("middle"), |profile| profile.challenges.completed.clear());
    let challenge = base().challenges.ids().next().unwrap();
    let mut sim = following(fresh(), [Step::new(Task::Challenge(challenge)).at_most(1)]);
    assert_eq!(ending_of(&mut sim, 1), Ending::OutOfTime);
    assert_eq!(*sim.profile().challenges, Default::default());

    let mut sim = following(fresh(), Errand::Challenge(challenge).steps(&base()));
    assert_eq!(ending_of(&mut sim, 2), Ending::Done);
    assert!(sim.profile().challenges.completed.contains(&challenge));
    assert_eq!(sim.profile().legacy.rank, fresh().profile().legacy.rank + 1, "the run before it is paid for");
}

#[test]
fn a_plan_ends_no_challenge_or_dungeon_that_it_does_not_name() {
    let ready = altered(&resumed("in_a_challenge"), |profile| profile.hero.level = 500);
    let (challenge, rank) = (ready.profile().challenges.current, ready.profile().legacy.rank);
    let mut sim = following(ready, [Step::new(Task::Prestige(None)), Step::new(Task::PushOnAndPrestige)]);
    assert_eq!(ending_of(&mut sim, 1), Ending::PassedOver(Reason::InChallenge));
    assert_eq!((sim.profile().challenges.current, sim.profile().legacy.rank), (challenge, rank));

    let mut sim = following(resumed("in_a_dungeon"), [hunt("forest_edge")]);
    let events = until(&mut sim, |event| matches!(event, Event::HuntBegan { .. }));
    assert!(events.iter().any(|event| matches!(event, Event::DungeonCleared { .. } | Event::DungeonFailed { .. })));
}

#[test]
fn a_step_that_cannot_go_on_is_passed_over_with_its_reason() {
    let hardest = base().grounds.ids().next_back().unwrap();
    let steps = [farm("gone_with_its_mod", 1), Step::new(Task::Wear("None".to_owned())), hunt(hardest.as_str())];
    let mut sim = following(weakling(), steps);
    until(&mut sim, |event| *event == Event::PlanRanOut);
    let reasons = [Reason::Missing, Reason::NoLoadout, Reason::DrivenBack].map(Ending::PassedOver);
    assert!(through_a_save(&sim, &base()).profile().orders.endings.values().eq(&reasons));

    let mut sim = following(resumed("early"), [farm("storm_citadel", 1)]);
    assert_eq!(ending_of(&mut sim, 1), Ending::PassedOver(Reason::NotOpen));
}

#[test]
fn a_loop_in_which_no_time_passes_is_passed_over() {
    let met = Step::new(Task::PushOn).until(Goal::Level(1));
    let mut sim = following(resumed("middle"), [met, Step::new(Task::Repeat(0))]);
    assert_eq!(ending_of(&mut sim, 2), Ending::PassedOver(Reason::NoTimePassed));
}

#[test]
fn a_loop_of_nothing_but_defeats_leaves_most_of_the_time_for_earning() {
    let hardest = base().grounds.ids().next_back().unwrap();
    let [mut doomed, mut idle] =
        [vec![hunt(hardest.as_str()), Step::new(Task::Repeat(0))], vec![]].map(|steps| following(weakling(), steps));
    doomed.advance(HOUR);
    idle.advance(HOUR);
    assert!(doomed.profile().orders.is_in_force());
    assert!(doomed.profile().records.kills * 3 > idle.profile().records.kills * 2);
}

#[test]
fn a_stuck_hero_farms_for_a_level_wears_a_loadout_or_goes_to_another_step() {
    let at_a_wall = |then| {
        let mut sim = new_game(&base(), 1);
        for command in [Command::ChooseStyle(Style::Magic), Command::SaveLoadout("Wand".to_owned())] {
            sim.command(command).unwrap();
        }
        sim.command(Command::ChooseStyle(Default::default())).unwrap();
        let mut sim = following(
            sim,
            [stuck(Step::new(Task::PushOn), Sign::Losses(2), then), farm("meadow", 1), farm("meadow", 1)],
        );
        play_until(&mut sim, |sim| sim.profile().records.deaths == 1);
        assert!(
            sim.profile().orders.at == 0
                && !sim.profile().campaign.farming
                && sim.sheet().build.style == Default::default()
        );
        play_until(&mut sim, |sim| sim.profile().records.deaths == 2);
        sim
    };
    assert_eq!(at_a_wall(Remedy::NextStep).profile().orders.at, 1);
    assert_eq!(at_a_wall(Remedy::GoTo(2)).profile().orders.at, 2);
    assert_ne!(at_a_wall(Remedy::Wear("Wand".to_owned())).sheet().build.style, Default::default());

    let mut sim = at_a_wall(Remedy::Farm);
    let level = sim.profile().hero.level;
    play_until(&mut sim, |sim| !sim.profile().campaign.farming);
    assert_eq!(sim.profile().hero.level, level + 1);
}

#[test]
fn time_without_a_level_counts_as_stuck() {
    let step = stuck(farm("meadow", 1), Sign::MinutesWithoutLevel(20), Remedy::NextStep);
    let mut sim = following(resumed("late"), [step]);
    let began_ms = sim.now_ms();
    assert_eq!(ending_of(&mut sim, 1), Ending::Stuck);
    assert_eq!((sim.now_ms() - began_ms) / MINUTE, 20);
}

#[test]
fn a_player_who_takes_the_lead_is_asked_and_pauses_the_plan() {
    let mut sim = following(resumed("late"), [hunt("forest_edge")]);
    sim.advance(MINUTE);
    let travel = Command::Travel(place("meadow", 1));
    assert!(Consequences::of(&travel, &sim).costs.contains(&Cost::Plan));
    sim.command(travel).unwrap();
    sim.advance(MINUTE);
    assert_eq!(sim.profile().campaign.hunting, None);
    sim.command(Command::GoToStep(0)).unwrap();
    sim.advance(MINUTE);
    assert_eq!(sim.profile().campaign.hunting, Some(id("forest_edge")));
}

#[test]
fn an_errand_goes_after_other_errands_and_before_the_long_steps_and_jumps_keep_their_targets() {
    let (errand, road) = (hunt("forest_edge").at_most(5), Step::new(Task::PushOnAndPrestige).until(Goal::Rank(99)));
    let mut sim = following(resumed("late"), [errand.clone(), road.clone(), Step::new(Task::Repeat(1))]);
    let added = farm("meadow", 1).at_most(5);
    sim.command(Command::AddSteps(vec![added.clone()])).unwrap();
    assert_eq!(sim.profile().orders.plan.0, [errand, added, road, Step::new(Task::Repeat(2))]);
}

#[test]
fn editing_keeps_a_jump_on_its_step() {
    let mut plan = Plan(vec![hunt("a"), hunt("b"), Step::new(Task::Repeat(1))]);
    plan.raise(1);
    assert_eq!(plan.0, [hunt("b"), hunt("a"), Step::new(Task::Repeat(0))]);
    plan.insert(0, hunt("c"));
    plan.remove(2);
    assert_eq!(plan.0, [hunt("c"), hunt("b"), Step::new(Task::Repeat(1))]);
    assert_eq!(plan.remaining_from(1).0, [hunt("b"), Step::new(Task::Repeat(0))]);
    assert_eq!(plan.remaining_from(2), plan);
}

#[test]
fn a_plan_past_its_limits_is_refused_and_changes_nothing() {
    let mut sim = following(resumed("middle"), [hunt("forest_edge")]);
    let before = sim.state();
    let at_once = stuck(hunt("forest_edge"), Sign::Losses(0), Remedy::GoTo(0));
    for steps in [vec![hunt("forest_edge"); MOST_STEPS + 1], vec![Step::new(Task::Repeat(1))], vec![at_once]] {
        assert_eq!(sim.command(Command::FollowPlan(Plan(steps))), Err(Refusal::UnsoundPlan));
    }
    assert_eq!(sim.command(Command::AddSteps(vec![hunt("forest_edge"); MOST_STEPS])), Err(Refusal::UnsoundPlan));
    assert_eq!(sim.state(), before);
}

#[test]
fn orders_come_back_from_their_text_and_damaged_text_is_refused() {
    let rules = StandingRules {
        wishes: vec![Wish::AnyPerk],
        scrap_reserve: 7,
        paused: Automation::Forge.into(),
        ..Default::default()
    };
    let plan = Plan(vec![stuck(hunt("forest_edge").until(Goal::Gate).at_most(9), Sign::Losses(3), Remedy::Farm)]);
    let text = SharedOrders::new(plan.clone(), rules.clone()).to_text();
    let read = SharedOrders::read(&format!("> \"{}\n{}\"\r\n", &text[..30], &text[30..]), &base()).unwrap();
    assert_eq!((read.rules(), read.steps), (rules, plan));
    let many = format!(r#"{{"steps": [{}{{"task": "PushOn"}}]}}"#, r#"{"task": "PushOn"},"#.repeat(MOST_STEPS));
    let cases = [
        (&text[..text.len() - 9], "cut short"),
        ("BUILD:abc", "does not start with ORDERS:"),
        (r#"{"steps": [{"task": "PushOn", "untill": "Gate"}]}"#, "untill"),
        (r#"{"steps": [{"task": {"Repeat": 3}}]}"#, "jumps to no step"),
        (&many, "at most 24 steps"),
    ];
    for (text, cause) in cases {
        assert!(SharedOrders::read(text, &base()).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn the_offered_plan_is_followed_to_its_last_step_and_comes_again_with_new_relics() {
    let mut sim = resumed("late");
    for _ in 0..3 {
        let offer = Suggestion::new(sim.profile(), &base());
        assert!(offer.is_due(sim.profile()));
        for command in offer.commands(sim.profile()) {
            sim.command(command).unwrap();
        }
        assert!(!offer.is_due(sim.profile()));
        play_until(&mut sim, |sim| sim.profile().orders.at == 2);
        assert!(sim.profile().orders.endings.values().eq(&[Ending::Done; 2]));
    }
}

fn ruled(steps: impl IntoIterator<Item = Step>) -> Sim {
    let mut sim = altered(&resumed("middle"), |profile| profile.challenges.completed.clear());
    sim.command(Command::SetPrestigeRule(PrestigeRule::LevelsPast(0))).unwrap();
    following(sim, steps)
}

#[test]
fn after_a_prestige_by_the_rule_the_hero_goes_back_to_the_place_that_was_furthest() {
    let mut sim = ruled([Step::new(Task::Farm { place: None, perils: PerilLevels::default() })]);
    let furthest = sim.profile().campaign.place;
    until(&mut sim, |event| matches!(event, Event::Prestiged { .. }));
    sim.advance(3 * HOUR);
    assert_eq!(sim.profile().campaign.place, furthest);
}

#[test]
fn a_step_that_waits_for_a_prestige_comes_before_the_rule() {
    let mut sim = ruled(Errand::Challenge(id("close_quarters")).steps(&base()));
    assert_eq!(ending_of(&mut sim, 1), Ending::Done);
    assert_eq!(sim.profile().challenges.current, Some(id("close_quarters")));

    let put_aside = Command::FollowPlan(Plan(vec![Step::new(Task::PushOn)]));
    assert_eq!(Consequences::of(&put_aside, &sim).costs, [Cost::TimeLimit(id("close_quarters"))]);
    for command in [Command::PausePlan, Command::AbandonChallenge] {
        sim.command(command).unwrap();
    }
    assert_eq!(Consequences::of(&Command::GoToStep(1), &sim).costs, [Cost::RunUnpaid(id("close_quarters"))]);
}

#[test]
fn the_players_own_perils_come_back_after_a_steps() {
    let (area, own): (_, PerilLevels) = (Area::Zone(id("meadow")), [(id("fury"), 1)].into_iter().collect());
    let perils = [(id("swarm"), 1)].into_iter().collect();
    let mut sim =
        following(resumed("late"), [Step::new(Task::Farm { place: Some(place("meadow", 1)), perils }).at_most(5)]);
    sim.command(Command::SetPerils(area, own.clone())).unwrap();
    assert_eq!(ending_of(&mut sim, 1), Ending::OutOfTime);
    assert_eq!(sim.profile().perils.in_force(area, &base()), own);
}

#[test]
fn an_errand_stays_out_of_a_loop() {
    let round =
        [hunt("forest_edge").at_most(5), Step::new(Task::PushOn).until(Goal::Rank(99)), Step::new(Task::Repeat(0))];
    let mut sim = following(resumed("late"), round);
    sim.command(Command::AddSteps(vec![farm("meadow", 1).at_most(5)])).unwrap();
    let orders = sim.profile().orders;
    assert_eq!((orders.step(), &orders.plan.0[3].task), (Some(&farm("meadow", 1).at_most(5)), &Task::Repeat(1)));
}
