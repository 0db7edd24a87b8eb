//! Advice keeps its promises.

use super::kit::*;
use crate::analysis::{Advice, Change, Effort, FORECAST_FIGHTS, Gain, Odds, Policy, Search, copy_of};
use crate::content::defs::{Slot, Style};
use crate::sim::build::Binding;
use crate::sim::combat::Encounter;
use crate::sim::{Command, Dice, GameState, Sim};

const LARGE_SAMPLE: u32 = 4000;
/// Three standard errors, of a forecast's win rate beside a large sample's.
const TOLERANCE: f64 = 0.055;

fn advice_on(sim: &Sim, encounter: &Encounter) -> Option<Advice> {
    let mut search = Search::new(sim, encounter.clone(), Effort::FULL);
    while search.step() {}
    search.advice()
}

fn forecast(sim: &Sim, encounter: &Encounter) -> Odds {
    Odds::of(&mut copy_of(sim, []), encounter, FORECAST_FIGHTS)
}

/// Fights one after another, on dice that no forecast uses.
fn truth(sim: &Sim, encounter: &Encounter, seed: u64) -> Odds {
    let mut copy = Sim::new(base(), GameState { dice: Dice::new(seed), ..sim.state() });
    let mut odds = Odds::default();
    odds.extend((0..LARGE_SAMPLE).map(|_| copy.duel(encounter)));
    odds
}

/// A hero who has played for some minutes and then lost to a boss, and that fight.
fn stuck(seed: u64) -> (Sim, Encounter) {
    let mut sim = new_game(&base(), seed);
    Policy::Casual.play(&mut sim, seed * seed * 3 * MINUTE);
    while !sim.profile().campaign.retrying {
        Policy::Casual.play(&mut sim, 10_000);
    }
    let boss = sim.profile().campaign.place.boss(&base(), 1);
    (sim, boss)
}

#[test]
fn each_promise_holds_in_a_large_sample_and_then_the_offers_stop() {
    let mut promises = 0;
    for seed in 1..=16 {
        let (mut sim, boss) = stuck(seed);
        let mut was = truth(&sim, &boss, seed);
        let mut taken = 0;
        while let Some(advice) = advice_on(&sim, &boss) {
            assert_eq!(advice.before, forecast(&sim, &boss));
            sim.command(advice.change.command_for(&boss, &sim)).unwrap();
            assert_eq!(advice.after, forecast(&sim, &boss));
            let now = truth(&sim, &boss, seed);
            let figure: fn(&Odds) -> f64 = match advice.gain {
                Gain::Wins => Odds::win_rate,
                Gain::Safer => Odds::winning_margin,
                Gain::Closer => |odds| -odds.losing_margin(),
            };
            assert!(figure(&now) > figure(&was), "seed {seed}: {advice:?} went from {was:?} to {now:?}");
            assert!((figure(&now) - figure(&advice.after)).abs() < TOLERANCE, "seed {seed}: {advice:?} gave {now:?}");
            was = now;
            taken += 1;
            assert!(taken < 12, "seed {seed} goes round and round");
        }
        promises += taken;
    }
    assert!(promises >= 10, "only {promises} promises were made");
}

#[test]
fn an_item_is_never_offered_in_place_of_its_twin() {
    for seed in 2..5 {
        let (mut sim, boss) = stuck(seed);
        while let Some(advice) = advice_on(&sim, &boss) {
            sim.command(advice.change.command(&sim)).unwrap();
        }
        let twinned = altered(&sim, |profile| {
            let worn: Vec<_> = sim.sheet().build.items(&profile.inventory).cloned().collect();
            for twin in worn {
                profile.inventory.add(twin, &base());
            }
        });
        let is_twin = |uid| uid >= sim.profile().inventory.next_uid;
        let advice = advice_on(&twinned, &boss);
        assert!(!advice.is_some_and(|advice| matches!(advice.change, Change::Wear(uid) if is_twin(uid))));
    }
}

#[test]
fn advice_mends_the_loadout_that_is_bound_to_the_boss() {
    let ward = r#"patch: (mobs: {"field_guardian": (hp: Set(20), magic_defence: Set(5000))})"#;
    let mut sim = new_game(&lab("", ward), 1);
    let boss = sim.profile().campaign.place.boss(sim.content(), 1);
    for command in [
        Command::ChooseStyle(Style::Magic),
        Command::SlotAbilities(Some(Vec::new())),
        Command::SaveLoadout("Wand".into()),
        Command::ChooseStyle(Style::Melee),
        Command::BindLoadout("Wand".into(), Binding::Boss(id("field_guardian")), true),
    ] {
        sim.command(command).unwrap();
    }
    let everyday_weapon = sim.profile().equipment.worn[Slot::Weapon];
    let advice = advice_on(&sim, &boss).unwrap();
    sim.command(advice.change.command_for(&boss, &sim)).unwrap();
    assert_eq!((advice.before.wins, forecast(&sim, &boss).wins), (0, FORECAST_FIGHTS));
    assert_eq!(sim.profile().equipment.worn[Slot::Weapon], everyday_weapon);
}

#[test]
fn when_the_offers_stop_no_change_is_left_that_wins_much_more() {
    for seed in [2, 5, 8, 11] {
        let (mut sim, boss) = stuck(seed);
        while let Some(advice) = advice_on(&sim, &boss) {
            sim.command(advice.change.command(&sim)).unwrap();
        }
        let win_rate = |change: Option<Change>| {
            Odds::of(&mut copy_of(&sim, change.map(|change| change.command(&sim))), &boss, 400).win_rate()
        };
        let best = Change::all(&boss, &sim).into_iter().map(Some).map(win_rate).fold(0.0, f64::max);
        assert!(best < win_rate(None) + 0.1, "seed {seed}: {best} beside {}", win_rate(None));
    }
}
