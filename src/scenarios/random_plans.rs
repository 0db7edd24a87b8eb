//! Plans made at random, sensible or not.

use std::collections::BTreeSet;

use super::kit::*;
use crate::content::{Id, Kind};
use crate::save::Save;
use crate::sim::campaign::CampaignPlace;
use crate::sim::orders::*;
use crate::sim::story::Milestone;
use crate::sim::{Command, Dice, Sim};
use crate::words;

/// Now and then, one from a mod that is off.
fn any_id<T: Kind>(dice: &mut Dice) -> Id<T> {
    dice.pick(&Vec::from_iter(T::table(&base()).ids().chain([id("gone")]))).unwrap()
}

fn any_step(steps: u64, dice: &mut Dice) -> Step {
    let place = CampaignPlace { zone: any_id(dice), depth: dice.below(5) as u32 };
    let perils = (0..dice.below(2)).map(|_| (any_id(dice), dice.below(4) as u32)).collect();
    let (index, number, name) = (dice.below(steps) as usize, dice.below(40) as u32, dice.below(2).to_string());
    let task = match dice.below(12) {
        0 => Task::PushOn,
        1 => Task::PushOnAndPrestige,
        2 => Task::Farm { place: (number > 9).then_some(place), perils },
        3 => Task::FarmBoss(place),
        4 => Task::Hunt { ground: any_id(dice), leader: None, perils },
        5 => Task::Dungeons(place.zone),
        6 => Task::Wear(name.clone()),
        7 => Task::Prestige((number > 20).then(|| (any_id(dice), any_id(dice)))),
        8 => Task::Challenge(any_id(dice)),
        9 => Task::Descend((number > 30).then(|| any_id(dice))),
        _ => Task::Repeat(index),
    };
    let (boss, item, relic) = (Goal::Boss(any_id(dice)), Goal::Item(any_id(dice)), Goal::Relic(any_id(dice)));
    let goals = [
        Goal::Level(number * 2),
        Goal::Rank(number),
        Goal::Scrap(number * 50),
        Goal::PrestigeAllowed,
        Goal::Gate,
        Goal::Floor(number),
        boss,
        item,
        relic,
    ];
    let after = dice.pick(&[Sign::Losses(1), Sign::Losses(4), Sign::MinutesWithoutLevel(3)]).unwrap();
    let then =
        [Remedy::Farm, Remedy::NextStep, Remedy::GoTo(index), Remedy::Wear(name)][dice.below(4) as usize].clone();
    Step {
        task,
        until: dice.pick(&goals).filter(|_| dice.below(2) == 0),
        most_minutes: Some(dice.below(25) as u32).filter(|_| dice.below(5) > 0),
        if_stuck: (dice.below(2) == 0).then_some(Fallback { after, then }),
    }
}

#[test]
fn any_plan_plays_alike_however_time_is_sliced_and_saved_and_never_stops_the_hero() {
    let mut endings = BTreeSet::new();
    for seed in 0..80 {
        let mut dice = Dice::new(seed);
        let mut whole =
            resumed(dice.pick(&["early", "middle", "late", "in_a_dungeon", "in_a_challenge", "hunting"]).unwrap());
        let count = 1 + dice.below(8);
        let plan = Plan((0..count).map(|_| any_step(count, &mut dice)).collect());
        assert!(plan.0.iter().all(|step| words::step(step, &base()).ends_with('.')));
        let rules =
            StandingRules { wishes: vec![Wish::Perk(any_id(&mut dice), 2), Wish::AnyPerk], ..Default::default() };
        for command in
            [Command::SaveLoadout("0".to_owned()), Command::SetStandingRules(rules), Command::FollowPlan(plan.clone())]
        {
            whole.command(command).unwrap();
        }
        let (mut sliced, end_ms, kills) =
            (Sim::new(base(), whole.state()), whole.now_ms() + 2 * HOUR, whole.profile().records.kills);
        whole.advance(2 * HOUR);
        while sliced.now_ms() < end_ms {
            sliced.advance(dice.below(20 * MINUTE).min(end_ms - sliced.now_ms()));
            if dice.below(2) == 0 {
                sliced = through_a_save(&sliced, &base());
            }
        }
        assert_eq!(hash(sliced.state()), hash(whole.state()), "seed {seed}: {plan:?}");
        let [one, other] = [&sliced, &whole].map(|sim| Save::new(sim.state(), 0).to_json());
        assert!(one == other, "seed {seed}: the replays differ");
        assert!(whole.profile().records.kills > kills + 100, "seed {seed}: {plan:?}");
        for (_, milestone) in &whole.profile().chronicle.entries {
            endings.extend(if let Milestone::StepEnded(ending) = milestone {
                Some(format!("{ending:?}"))
            } else {
                None
            });
        }
    }
    assert!(endings.len() >= 8, "only {endings:?}");
}
