//! Damage to files, in the ways that disks, editors and people do it.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

const NUMBERS: &[&str] = &["0", "1", "-1", "0.000001", "100", "999999", "4294967295", "18446744073709551615", "1e308"];

#[derive(Clone, Debug)]
enum Damage {
    Byte(u8),
    Cut(usize),
    /// The next word becomes the word at this other place.
    Word(Index),
    /// The next number becomes this one.
    Number(&'static str),
}

impl Damage {
    fn apply(&self, at: Index, bytes: &mut Vec<u8>) {
        let run_from = |start: usize, is_part: fn(&u8) -> bool| {
            let start = start + bytes[start..].iter().position(is_part).unwrap_or(0);
            start..start + bytes[start..].iter().take_while(|byte| is_part(byte)).count()
        };
        let is_word: fn(&u8) -> bool = |byte| byte.is_ascii_alphabetic() || *byte == b'_';
        let at = at.index(bytes.len());
        let (range, replacement) = match *self {
            Self::Byte(byte) => (at..at + 1, vec![byte]),
            Self::Cut(length) => (at..(at + length).min(bytes.len() - 1), Vec::new()),
            Self::Word(other) => (run_from(at, is_word), bytes[run_from(other.index(bytes.len()), is_word)].to_vec()),
            Self::Number(number) => (run_from(at, |byte| byte.is_ascii_digit() || *byte == b'.'), number.into()),
        };
        bytes.splice(range, replacement);
    }
}

/// Gives `is_accepted` this many damaged copies of `texts`, the same ones on every run, and gives the share that it
/// accepted. A panic in it is shrunk to the least damage that causes it.
pub fn share_accepted(cases: u32, texts: &[Vec<u8>], is_accepted: impl Fn(&[u8]) -> bool) -> f64 {
    let damage = prop_oneof![
        1 => any::<u8>().prop_map(Damage::Byte),
        1 => (0..200_usize).prop_map(Damage::Cut),
        2 => any::<Index>().prop_map(Damage::Word),
        6 => select(NUMBERS).prop_map(Damage::Number),
    ];
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let accepted = std::cell::Cell::new(0);
    let inputs = (0..texts.len(), prop::collection::vec((any::<Index>(), damage), 1..=3));
    let outcome = TestRunner::new(config).run(&inputs, |(text, damages)| {
        let mut bytes = texts[text].clone();
        for (at, damage) in damages {
            damage.apply(at, &mut bytes);
        }
        accepted.set(accepted.get() + u32::from(is_accepted(&bytes)));
        Ok(())
    });
    outcome.unwrap();
    f64::from(accepted.get()) / f64::from(cases)
}
