//! Heroes that are deleted, replaced or missing a mod, and mods that would keep the game from starting.

use std::fs;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::kit::*;
use crate::analysis::FarmingPlace;
use crate::content::Package;
use crate::save::{MOST_SET_ASIDE, Missing, Save};
use crate::session::{HeroRequest, Library, ModRequest, PlayRequest, Storage};
use crate::sim::Sim;
use crate::sim::campaign::CampaignPlace;

fn started() -> (TempDir, Session) {
    let folder = tempdir().unwrap();
    let session = Session::in_folder(folder.path(), NOON);
    (folder, session)
}

/// The levels of those set aside in slot 1, newest first.
fn set_aside(session: &Session) -> Vec<u32> {
    let backups = session.get::<Storage>().slot(1).backups(&base());
    backups
        .iter()
        .filter(|backup| backup.set_aside.is_some())
        .map(|backup| backup.save.state.profile.hero.level)
        .collect()
}

fn of_level(level: u32) -> Save {
    Save::new(altered(&resumed("early"), |profile| profile.hero.level = level).state(), 0)
}

fn hollow() -> Package {
    Package::open(&in_project("tests/mods/v1/glowcap_hollow"))
}

#[test]
fn a_deleted_hero_is_set_aside_with_those_before_it_up_to_the_limit() {
    let (_folder, mut session) = started();
    session.put(1, of_level(1));
    session.put(1, of_level(2));
    session.send(HeroRequest::Delete(1));
    assert!(session.game().is_none());
    assert_eq!(set_aside(&session), [2, 1]);
    for level in 3..=8 {
        session.put(1, of_level(level));
    }
    assert_eq!(set_aside(&session), [7, 6, 5, 4, 3][..MOST_SET_ASIDE]);
    assert_eq!(session.get::<Storage>().slot(1).next_to_go(&base()).unwrap().state.profile.hero.level, 3);
}

#[test]
fn once_the_hero_in_play_is_deleted_the_next_start_finds_another() {
    let (folder, mut session) = started();
    session.put(3, of_level(3));
    session.put(1, of_level(1));
    session.send(HeroRequest::Delete(1));
    drop(session);
    assert_eq!(Session::in_folder(folder.path(), NOON).game().unwrap().slot, 3);
}

#[test]
fn backups_go_on_rotating_after_a_fast_clock_is_put_right() {
    let (_folder, session) = started();
    let slot = session.get::<Storage>().slot(1);
    for now_ms in [NOON + 365 * DAY].into_iter().chain((NOON..NOON + 3 * HOUR).step_by(4 * MINUTE as usize)) {
        slot.write(&Save::new(frozen("early"), now_ms)).unwrap();
    }
    let hours_old =
        slot.backups(&base()).into_iter().filter_map(|backup| (NOON + 3 * HOUR).checked_sub(backup.save.saved_at_ms));
    assert!(hours_old.max().unwrap() > HOUR);
}

#[test]
fn a_save_with_a_wrong_field_is_refused_by_name() {
    let edits: [(fn(&mut Value), &str); 2] = [
        (|save| save["state"]["profile"]["inventory"]["scarp"] = 9.into(), "inventory.scarp"),
        (|save| save["state"]["profile"]["inventory"]["items"][1]["level"] = "two".into(), "items[1].level"),
    ];
    for (edit, cause) in edits {
        let mut save = serde_json::from_slice(&frozen_text("early")).unwrap();
        edit(&mut save);
        let error = Save::read(save.to_string().as_bytes(), &base()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_save_whose_dice_a_tool_has_rounded_opens_and_is_known_for_it() {
    let mut save: Value = serde_json::from_slice(&frozen_text("early")).unwrap();
    let is_rounded = |save: &Value| Save::read(save.to_string().as_bytes(), &base()).unwrap().has_rounded_dice();
    assert!(!is_rounded(&save));
    for word in save["state"]["dice"]["s"].as_array_mut().unwrap() {
        *word = (word.as_u64().unwrap() as f64).to_string().parse::<u64>().unwrap().into();
    }
    assert!(is_rounded(&save));
}

#[test]
fn a_hero_whose_mod_is_missing_plays_no_time_until_it_is_back() {
    let (_folder, mut session) = started();
    let mods = Some(vec!["glowcap_hollow".to_owned()]);
    let save = Save { mods, ..Save::new(frozen("early"), NOON - 6 * HOUR) };
    session.put(1, save.clone());
    session.tick(NOON + HOUR);
    assert_eq!(session.game().unwrap().missing(), [Missing::Mod("glowcap_hollow".into())]);
    assert_eq!(session.game().unwrap().to_save(), save);
    session.install_mod("hollow.zip", &hollow());
    assert_eq!(session.sim().now_ms(), save.state.now_ms + 7 * HOUR);
}

#[test]
fn a_save_that_lists_no_mods_is_judged_by_what_it_holds_and_may_go_on_without() {
    let (_folder, mut session) = started();
    let mut save = Save::new(frozen("early"), NOON - HOUR);
    save.state.profile.hero.race = id("gnome");
    session.put(1, save.clone());
    assert_eq!(session.game().unwrap().missing(), [Missing::Entry("gnome")]);
    session.send(PlayRequest::GoOnWithoutMods);
    assert_eq!(session.sim().now_ms(), save.state.now_ms + HOUR);
    assert_eq!(session.game().unwrap().to_save().missing_from(&BASE), []);
}

#[test]
fn a_mod_that_is_turned_off_and_on_leaves_the_hero_where_they_were_and_says_so() {
    let (_folder, mut session) = started();
    session.install_mod("hollow.zip", &hollow());
    let mut state = frozen("early");
    let place = CampaignPlace { zone: id("glowcap_hollow"), depth: 2 };
    state.profile.campaign.arrive(place, &session.content());
    state.profile.campaign.kills = 7;
    // As if another mod had gone from under the hero before, and stayed off.
    let mut elsewhere = state.clone();
    elsewhere.profile.campaign.place.zone = id("gone_for_good");
    state.profile.campaign.lost_places = Sim::new(base(), elsewhere).profile().campaign.lost_places.clone();
    session.put(1, Save::new(state, 0));
    for is_on in [false, true] {
        session.send(ModRequest::Turn("glowcap_hollow.zip".into(), is_on));
        assert_eq!(FarmingPlace::of(session.sim()) == FarmingPlace::Subzone(place), is_on);
        assert!(session.notices().last().unwrap().contains("Lantern Pool"));
    }
    assert_eq!(session.sim().profile().campaign.kills, 7);
}

#[test]
fn a_broken_update_leaves_the_working_version_installed() {
    let (folder, mut session) = started();
    session.put(1, of_level(1));
    session.install_mod("1.0.zip", &package("tough", r#"(patch: (mobs: {"clover_hare": (hp: Set(7))}))"#));
    session.install_mod("1.1.zip", &package("tough", "(mobz: {})"));
    assert!(session.notices()[0].contains("stays") && session.get::<Library>().refused[0].to_string().contains("mobz"));
    session.close();
    assert_eq!(Session::in_folder(folder.path(), NOON).content().mobs[id("clover_hare")].hp.floor(), 7);
}

#[test]
fn a_start_that_did_not_get_past_its_mods_is_followed_by_one_without_them() {
    for (frames, keeps_mod) in [(0, false), (5, true)] {
        let (folder, mut session) = started();
        session.install_mod("hollow.zip", &hollow());
        for _ in 0..frames {
            session.tick(NOON);
        }
        drop(session);
        let session = Session::in_folder(folder.path(), NOON);
        assert_eq!(session.content().zones.contains(id("glowcap_hollow")), keeps_mod);
        assert_eq!(session.notices().is_empty(), keeps_mod);
        assert!(fs::exists(folder.path().join("mods/glowcap_hollow.zip")).unwrap());
    }
}
