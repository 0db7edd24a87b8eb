//! How time is sliced, watched or saved never changes the game.

use super::kit::*;
use crate::sim::{Detail, Dice, Sim};

fn starts() -> [Sim; 4] {
    [new_game(&base(), 1), resumed("early"), resumed("middle"), resumed("late")]
}

fn assert_same_as_one_leap(span_ms: u64, longest_slice_ms: u64, between: impl Fn(Sim) -> Sim) {
    let mut dice = Dice::new(3);
    for (mut whole, mut sliced) in starts().into_iter().zip(starts()) {
        whole.advance(span_ms);
        while sliced.now_ms() < whole.now_ms() {
            sliced.advance(dice.below(longest_slice_ms).min(whole.now_ms() - sliced.now_ms()));
            sliced = between(sliced);
        }
        assert_eq!(hash(sliced.state()), hash(whole.state()));
    }
}

#[test]
fn any_slicing_of_time_gives_one_state() {
    for longest_slice_ms in [40, 5000, HOUR] {
        assert_same_as_one_leap(HOUR, longest_slice_ms, |sim| sim);
    }
}

#[test]
fn watching_changes_nothing() {
    assert_same_as_one_leap(HOUR, MINUTE, |mut sim| {
        sim.set_detail(Detail::EventsAndBeats);
        sim.take_entries();
        sim
    });
}

#[test]
fn saving_and_loading_at_any_instant_changes_nothing() {
    assert_same_as_one_leap(20 * MINUTE, 15_000, |sim| through_a_save(&sim, &base()));
}

#[test]
fn seeds_differ() {
    assert_ne!(hash(played(&base(), 1, HOUR).state()), hash(played(&base(), 2, HOUR).state()));
}
