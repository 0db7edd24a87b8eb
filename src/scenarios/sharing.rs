//! A build as a line of text.

use super::damage_kit::share_accepted;
use super::kit::*;
use crate::analysis::{BuildError, Lack, MAX_BUILD_BYTES, SharedBuild};
use crate::content::defs::Condition;
use crate::save::transfer::{self, Unpacking};
use crate::sim::{Command, Sim};
use crate::words;

fn builder() -> Sim {
    let mut sim = collector();
    sim.command(Command::WearRelics(["drowned_bell", "storm_shackle", "titans_prism"].map(id).to_vec())).unwrap();
    sim
}

fn shared(sim: &Sim) -> SharedBuild {
    SharedBuild::of(sim.sheet(), sim.profile())
}

#[test]
fn a_build_is_a_short_line_that_survives_a_chat_window() {
    let (build, text) = (shared(&builder()), shared(&builder()).to_text());
    assert!(text.len() < 400 && text.is_ascii() && !text.contains(' '), "{text}");
    let (head, tail) = text.split_at(60);
    for pasted in [text.clone(), format!("try this: `{head}\r\n> {tail}`\u{a0}"), format!("\u{feff}“{text}”")] {
        assert_eq!(SharedBuild::read(&pasted, &base()), Ok(build.clone()));
    }
}

#[test]
fn a_hero_who_has_it_all_gets_the_same_build_back() {
    let mut sim = builder();
    let build = shared(&sim);
    let (loadout, lacks) = build.adapted("Theirs".to_owned(), &sim);
    for command in [
        Command::WearRelics(Vec::new()),
        Command::SlotAbilities(Some(Vec::new())),
        Command::AddLoadout(Box::new(loadout)),
        Command::WearLoadout("Theirs".to_owned()),
    ] {
        sim.command(command).unwrap();
    }
    assert_eq!((shared(&sim), lacks), (build, Vec::new()));
}

#[test]
fn a_new_hero_is_told_what_is_lacking_and_where_it_comes_from() {
    let (_, lacks) = shared(&builder()).adapted(String::new(), &new_game(&base(), 1));
    assert!([Lack::Relic(id("storm_shackle")), Lack::RelicSlot(21)].iter().all(|lack| lacks.contains(lack)));
    assert!(lacks.iter().any(|lack| matches!(lack, Lack::Ability(_))));
    assert_eq!(
        words::lack(Lack::Relic(id("drowned_bell")), &base()),
        "The relic Drowned Bell: 12 kills of Naga Queen, in the Sunken Ruins hunting ground."
    );
}

#[test]
fn a_damaged_build_or_one_from_a_missing_mod_says_why() {
    let text = shared(&builder()).to_text();
    let modded = SharedBuild { relics: vec![(id("moon_rock"), 1)], ..shared(&builder()) };
    let mut nested = shared(&builder());
    nested.abilities[0].when = (0..120).fold(Condition::Night, |inner, _| Condition::Not(inner.into()));
    let cases = [
        (nested.to_text(), BuildError::Unreadable),
        (text[..text.len() - 9].to_owned(), Unpacking::Altered.into()),
        (text[3..].to_owned(), Unpacking::NoPrefix("BUILD:").into()),
        (text.repeat(MAX_BUILD_BYTES), Unpacking::Oversized.into()),
        (transfer::pack("BUILD:", &" ".repeat(1 << 20)), Unpacking::Oversized.into()),
        (transfer::pack("BUILD:", r#"{"gold": 1}"#), BuildError::Unreadable),
        (modded.to_text(), BuildError::Unknown("moon_rock".to_owned())),
    ];
    for (text, error) in cases {
        assert_eq!(SharedBuild::read(&text, &base()), Err(error));
    }
}

#[test]
fn an_altered_build_is_refused_or_can_be_worn() {
    let start = builder().state();
    let json = serde_json::to_vec(&shared(&builder())).unwrap();
    let sim = std::cell::RefCell::new(builder());
    let worn = share_accepted(1000, &[json], |bytes| {
        let text = transfer::pack("BUILD:", &String::from_utf8_lossy(bytes));
        let Ok(build) = SharedBuild::read(&text, &base()) else { return false };
        let mut sim = sim.borrow_mut();
        sim.restore(start.clone());
        let (loadout, lacks) = build.adapted("Theirs".to_owned(), &sim);
        assert!(lacks.into_iter().all(|lack| words::lack(lack, &base()).ends_with('.')));
        sim.command(Command::AddLoadout(Box::new(loadout))).unwrap();
        sim.command(Command::WearLoadout("Theirs".to_owned())).unwrap();
        sim.advance(MINUTE);
        true
    });
    assert!((0.05..0.9).contains(&worn), "{worn}");
}

#[test]
fn relics_that_are_worn_stand_in_for_those_still_to_be_earned() {
    let mut sim = altered(&collector(), |profile| {
        profile.relics.0.remove(&id("titans_prism"));
        profile.hero.level = 1;
    });
    let (loadout, lacks) = shared(&builder()).adapted("Theirs".to_owned(), &sim);
    assert!(lacks.iter().any(|lack| matches!(lack, Lack::Level(_))));
    for command in [
        Command::WearRelics(vec![id("heartwood"), id("hex_doll")]),
        Command::AddLoadout(Box::new(loadout)),
        Command::WearLoadout("Theirs".to_owned()),
    ] {
        sim.command(command).unwrap();
    }
    assert_eq!(sim.sheet().build.relic_ids(), ["drowned_bell", "storm_shackle", "heartwood"].map(id));
}
