//! Forecasts agree with play.

use super::kit::*;
use crate::analysis::{Change, Effort, FarmingPlace, Odds, Search, Yield, copy_of};
use crate::content::defs::Style;
use crate::sim::{Command, Event};

/// No XP and no drops, so the hero who is forecast is the hero who plays.
const STILL: &str = r#"(patch: (rules: {"game": (hero: Edit((max_level: Set(1))), dungeons: Edit((find_chance: Set(0), first_by_kills: Set(4000000))),
    fights: Edit((ranks: Edit({Normal: Edit((drop_chance: Set(0))), SubzoneBoss: Edit((drop_chance: Set(0)))}))))},
    mobs: {"field_guardian": (drops: Set({}), abilities: Set([]), phases: Set([]), damage: Set(DAMAGE))}), remove: (achievements: [ACHIEVEMENTS]))"#;

fn still_game(boss_damage: f64) -> crate::sim::Sim {
    let achievements: String = base().achievements.ids().map(|achievement| format!("\"{achievement}\",")).collect();
    new_game(&modded(&STILL.replace("ACHIEVEMENTS", &achievements).replace("DAMAGE", &boss_damage.to_string())), 4)
}

#[test]
fn the_odds_of_a_boss_agree_with_fights_played_out() {
    let odds_of = |sim: &crate::sim::Sim| {
        Odds::of(&mut copy_of(sim, []), &sim.profile().campaign.place.boss(sim.content(), 1), 2000).win_rate()
    };
    let mut sim = (10..40).map(|tenths| still_game(f64::from(tenths) / 10.0)).find(|sim| odds_of(sim) < 0.75).unwrap();
    let (forecast, home, mut wins) = (odds_of(&sim), sim.profile().campaign.place, 0);
    for _ in 0..1000 {
        let events = until(&mut sim, |event| matches!(event, Event::BossDefeated { .. } | Event::LostToBoss { .. }));
        wins += u32::from(events.iter().any(|event| matches!(event, Event::BossDefeated { .. })));
        sim.command(Command::Travel(home)).unwrap();
    }
    assert!(
        forecast > 0.1 && (forecast - f64::from(wins) / 1000.0).abs() < 0.06,
        "forecast {forecast}, played {wins} of 1000"
    );
}

#[test]
fn the_hourly_yield_agrees_with_hours_played_out() {
    let mut sim = still_game(1.0);
    let forecast = Yield::of(&mut copy_of(&sim, []), FarmingPlace::of(&sim), HOUR / 2).xp.mean;
    sim.command(Command::CallBosses(false)).unwrap();
    sim.advance(10 * HOUR);
    let played = sim.profile().records.xp as f64 / 10.0;
    assert!((forecast / played - 1.0).abs() < 0.08, "forecast {forecast}, played {played}");
}

#[test]
fn advice_finds_the_answer_and_taking_it_wins_the_fight() {
    let mut sim = new_game(
        &lab(r#""shell": (name: "Shell", look: (art: "creatures/rat"), hp: 30, defence: 5000, magic_defence: 0)"#, ""),
        1,
    );
    sim.command(Command::SlotAbilities(Some(Vec::new()))).unwrap();
    let mut search = Search::new(&sim, encounter(&["shell"], &[]), Effort::FULL);
    while search.step() {}
    let advice = search.advice().unwrap();
    assert_eq!((advice.change, advice.before.wins, advice.after.win_rate()), (Change::Style(Style::Magic), 0, 1.0));
    assert!(!sim.duel(&encounter(&["shell"], &[])).won);
    sim.command(advice.change.command(&sim)).unwrap();
    assert!(sim.duel(&encounter(&["shell"], &[])).won);
}

#[test]
fn a_forecast_tells_nothing_of_the_games_own_dice() {
    let odds_with = |seed| {
        let sim = new_game(&base(), seed);
        Odds::of(&mut copy_of(&sim, []), &encounter(&["clover_hare"], &[]), 50)
    };
    assert_eq!(odds_with(1), odds_with(2));
}
