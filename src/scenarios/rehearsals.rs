//! Rehearsals, against what then really happens.

use super::kit::*;
use crate::analysis::{COPIES, MARKS, Performance, Reading, Rehearsal, Suggestion, Understudy};
use crate::sim::orders::{Ending, Goal, Plan, Step, Task};
use crate::sim::story::Obstacle;
use crate::sim::{Command, Dice, GameState, Sim};

fn rehearsed(sim: &Sim, commands: Vec<Command>, ms: u64) -> Rehearsal {
    let play = |mut copy: Understudy| std::iter::repeat_with(|| copy.step()).flatten().next().unwrap();
    Rehearsal(Understudy::cast(sim, commands, ms).into_iter().map(play).collect())
}

#[test]
fn the_real_outcome_falls_inside_the_spread_as_often_as_is_claimed() {
    const LENGTH: u64 = HOUR;
    let (mut inside, mut cases) = ([0; 2], 0);
    for seed in 0..24 {
        let hero = played(&base(), seed, (1 + seed % 4) * HOUR);
        let commands = Suggestion::new(hero.profile(), &base()).commands(hero.profile());
        let rehearsal = rehearsed(&hero, commands.clone(), LENGTH);
        let reach = rehearsal.spread(|one| Some(one.readings[MARKS - 1])).unwrap();
        let xp = rehearsal.spread(|one| Some(one.xp)).unwrap();
        let mut real = Sim::new(base(), hero.state());
        for luck in 0..10 {
            real.restore(GameState { dice: Dice::new(1000 * seed + luck), ..hero.state() });
            commands.iter().for_each(|command| real.command(command.clone()).unwrap());
            real.advance(LENGTH);
            let reading = Reading { rank: real.profile().legacy.rank, level: real.profile().hero.level };
            let earned = real.profile().records.xp - hero.profile().records.xp;
            inside[0] += u32::from((reach.lowest..=reach.highest).contains(&reading));
            inside[1] += u32::from((xp.lowest..=xp.highest).contains(&earned));
            cases += 1;
        }
        assert_eq!(rehearsal.coverage(), 19.0 / 21.0);
    }
    // Luck moves a share of so many cases by about 0.023. Levels tie, and so fall inside more often.
    let [reach, xp] = inside.map(|count| f64::from(count) / f64::from(cases));
    assert!(reach > 0.86 && (0.84..0.97).contains(&xp), "{reach}, {xp}");
}

#[test]
fn a_rehearsal_owes_nothing_to_the_real_dice() {
    let sim = resumed("middle");
    let other = Sim::new(base(), GameState { dice: Dice::new(99), ..sim.state() });
    let [one, two] = [&sim, &other].map(|sim| rehearsed(sim, Vec::new(), 10 * MINUTE).0);
    assert_eq!(one, two);
    assert!(one.len() == COPIES && one.windows(2).any(|pair: &[Performance]| pair[0] != pair[1]));
}

#[test]
fn it_times_each_step_and_names_the_one_that_stalls() {
    let steps = vec![
        Step::new(Task::PushOn).at_most(30),
        Step::new(Task::PushOn).until(Goal::Rank(1)),
        Step::new(Task::PushOn),
    ];
    let rehearsal = rehearsed(&new_game(&base(), 1), vec![Command::FollowPlan(Plan(steps))], 3 * HOUR);
    assert_eq!(rehearsal.usual_ending(0), Some((Ending::OutOfTime, COPIES)));
    let began = |index| rehearsal.spread(|one| Some(one.steps.get(&index)?.0 / MINUTE));
    assert_eq!((began(1).map(|spread| (spread.lowest, spread.highest)), began(2)), (Some((30, 30)), None));
    let (stall, copies) = rehearsal.likely_stall().unwrap();
    assert_eq!((stall.obstacle, stall.step, copies), (Obstacle::Gate(id("mountain_pass")), Some(1), COPIES));
    assert!(stall.lasted_ms > 2 * HOUR);
}
