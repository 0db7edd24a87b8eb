//! A closed game, a sleeping machine and a wrong clock.

use std::time::Duration;

use tempfile::{TempDir, tempdir};

use super::kit::*;
use crate::save::Save;
use crate::session::CatchUpBudget;
use crate::sim::Event;

fn playing(stage: &str) -> (TempDir, Session) {
    let folder = tempdir().unwrap();
    let mut session = Session::in_folder(folder.path(), NOON);
    session.put(1, Save::new(frozen(stage), 0));
    (folder, session)
}

fn watched_for(stage: &str, ms: u64) -> String {
    let mut sim = resumed(stage);
    sim.advance(ms);
    hash(sim.state())
}

#[test]
fn ten_minutes_asleep_equal_ten_minutes_watched() {
    for frame_ms in [250, 10 * MINUTE] {
        let (_folder, mut session) = playing("middle");
        for frame in 1..=10 * MINUTE / frame_ms {
            session.tick(NOON + frame * frame_ms);
        }
        assert_eq!(hash(session.sim().state()), watched_for("middle", 10 * MINUTE));
    }
}

#[test]
fn a_clock_that_moves_back_takes_nothing_and_play_goes_on() {
    let (_folder, mut session) = playing("middle");
    session.tick(NOON - DAY);
    assert_eq!(hash(session.sim().state()), watched_for("middle", 0));
    session.tick(NOON - DAY + MINUTE);
    assert_eq!(hash(session.sim().state()), watched_for("middle", MINUTE));
}

#[test]
fn closing_in_a_boss_fight_does_not_change_its_outcome() {
    let mut sim = resumed("early");
    let began_ms = sim.now_ms();
    until(&mut sim, |event| matches!(event, Event::BossAppeared { .. }));
    let (folder, mut session) = playing("early");
    session.tick(NOON + sim.now_ms() - began_ms + 4000);
    assert!(session.sim().fight().encounter.boss().is_some());
    session.close();
    let mut session = Session::in_folder(folder.path(), NOON + HOUR);
    session.tick(NOON + HOUR);
    assert_eq!(hash(session.sim().state()), watched_for("early", HOUR));
}

#[test]
fn the_longest_absence_shows_progress_and_can_be_closed_halfway() {
    let (folder, mut session) = playing("early");
    let back_ms = NOON + 45 * DAY;
    session.0.insert_resource(CatchUpBudget(Duration::ZERO));
    for _ in 0..100 {
        session.tick(back_ms);
    }
    let (done_ms, total_ms) = session.game().unwrap().catching_up().unwrap();
    assert!(0 < done_ms && done_ms < DAY && total_ms == 30 * DAY);
    session.close();

    let mut session = Session::in_folder(folder.path(), back_ms);
    session.tick(back_ms);
    let summary = session.game().unwrap().summary.as_ref().unwrap();
    assert_eq!((summary.played_ms, summary.departure.forfeited_ms), (30 * DAY, 15 * DAY));
    assert_eq!(hash(session.sim().state()), watched_for("early", 30 * DAY));
}

#[test]
fn the_summary_counts_what_really_happened() {
    let (_folder, mut session) = playing("early");
    session.tick(NOON + 3 * HOUR);
    let mut sim = resumed("early");
    sim.set_detail(crate::sim::Detail::Events);
    sim.advance(3 * HOUR);
    let entries = sim.take_entries();
    let count = |is_it: fn(&Event) -> bool| {
        entries
            .iter()
            .filter(|entry| matches!(&entry.what, crate::sim::Happening::Event(event) if is_it(event)))
            .count() as u64
    };
    let summary = session.game().unwrap().summary.as_ref().unwrap();
    assert_eq!(summary.levels, u64::from(sim.profile().hero.level - frozen("early").profile.hero.level));
    assert_eq!(summary.bosses, count(|event| matches!(event, Event::BossDefeated { .. })));
    assert_eq!(summary.items, count(|event| matches!(event, Event::ItemFound { .. })));
    assert_eq!(summary.deaths, count(|event| matches!(event, Event::LostToBoss { .. } | Event::LostToMob { .. })));
    assert!(summary.deaths > 0 && summary.nemesis.is_some() && !summary.best_finds.is_empty());
}

#[test]
fn a_clock_that_is_set_back_and_put_right_owes_nothing_even_across_a_restart() {
    let (folder, mut session) = playing("middle");
    session.tick(NOON - DAY);
    session.tick(NOON - DAY + HOUR);
    session.close();
    let session = Session::in_folder(folder.path(), NOON + HOUR);
    assert_eq!(hash(session.sim().state()), watched_for("middle", HOUR));
    assert!(session.notices()[0].contains("1 d of its jump"));
}

#[test]
fn an_unread_summary_outlasts_a_restart_and_names_a_challenge_won_meanwhile() {
    let (folder, mut session) = playing("in_a_challenge");
    session.tick(NOON + DAY);
    session.close();
    let session = Session::in_folder(folder.path(), NOON + DAY);
    let summary = session.game().unwrap().summary.as_ref().unwrap();
    assert_eq!((summary.played_ms, &summary.challenges[..]), (DAY, &[id("no_rest")][..]));
}
