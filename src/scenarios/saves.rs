//! Saves survive damage, full disks, second copies, later versions and pasting.

use std::cell::RefCell;
use std::fs;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::Value;
use tempfile::tempdir;

use super::damage_kit::share_accepted;
use super::deep_kit::heir;
use super::kit::*;
use crate::content::defs::{Stat, Style};
use crate::content::{Owner, Package};
use crate::save::{Folder, MAX_SAVE_BYTES, Save, SaveError, Store};
use crate::session::{Autosave, HeroRequest, Storage};
use crate::sim::{Command, Event, Sim};

const HERO: &str = "saves/slot-1/hero.json";

#[test]
fn a_save_of_format_2_is_written_back_byte_for_byte() {
    for file in fs::read_dir(in_project("tests/saves/v2")).unwrap() {
        let then = fs::read_to_string(file.unwrap().path()).unwrap();
        assert_eq!(Save::read(then.as_bytes(), &base()).unwrap().to_json(), then.trim());
    }
}

/// The paths of the values in `then` that `now` lacks or has changed.
fn changed(then: &Value, now: &Value, path: &str) -> Vec<String> {
    match then {
        Value::Object(fields) if now.is_object() => {
            fields.iter().flat_map(|(key, value)| changed(value, &now[key], key)).collect()
        }
        Value::Array(list) if now.as_array().is_some_and(|now| now.len() == list.len()) => {
            list.iter().enumerate().flat_map(|(index, value)| changed(value, &now[index], path)).collect()
        }
        _ => (then != now).then(|| path.to_owned()).into_iter().collect(),
    }
}

#[test]
fn a_save_of_format_1_keeps_every_value_but_those_that_triggers_replace() {
    for file in fs::read_dir(in_project("tests/saves/v1")).unwrap() {
        let then = fs::read(file.unwrap().path()).unwrap();
        let now = serde_json::from_str(&Save::read(&then, &base()).unwrap().to_json()).unwrap();
        let mut changed = changed(&serde_json::from_slice(&then).unwrap(), &now, "");
        changed.retain(|field| !["next_review_ms", "on_hit", "phases_passed"].contains(&field.as_str()));
        assert_eq!(changed, ["format"]);
    }
}

#[test]
fn a_phase_that_was_over_in_format_1_does_not_come_again() {
    let sim = resumed("among_summons");
    let boss = sim.combatants().into_iter().find(|one| one.identity.is_boss()).unwrap();
    let saved: Value = serde_json::from_slice(&frozen_text("among_summons")).unwrap();
    let passed = saved["state"]["combatants"][1]["abilities"]["phases_passed"].as_u64().unwrap();
    assert!(passed > 0);
    assert_eq!(boss.triggers.fired_by(Owner::Mob(boss.identity.foe.unwrap().mob)), passed);
}

#[test]
fn the_world_gives_back_all_that_a_save_put_into_it() {
    for file in fs::read_dir(in_project("tests/saves/v2")).unwrap() {
        let state = Save::read(&fs::read(file.unwrap().path()).unwrap(), &base()).unwrap().state;
        assert_eq!(hash(Sim::new(base(), state.clone()).state()), hash(state));
    }
}

#[test]
fn an_enemy_saved_without_defence_loads_with_none() {
    let mut sim = resumed("late");
    until(&mut sim, |event| matches!(event, Event::BossAppeared { .. }));
    let mut save: Value = serde_json::from_str(&Save::new(sim.state(), 0).to_json()).unwrap();
    save["state"]["combatants"][1]["stats"].as_object_mut().unwrap().remove("Defence");
    let enemy = &Save::read(save.to_string().as_bytes(), &base()).unwrap().state.combatants[1];
    assert!(enemy.stats.0[Stat::Defence].is_zero() && enemy.stats.0[Stat::Damage].is_positive());
}

#[test]
fn a_save_cut_short_gives_way_to_the_newest_backup_and_is_kept() {
    for length in [0, 1, 900] {
        let folder = tempdir().unwrap();
        let mut session = Session::in_folder(folder.path(), NOON);
        session.put(1, Save::new(frozen("early"), 0));
        session.tick(NOON + 20 * MINUTE);
        let before = hash(session.sim().state());
        drop(session);
        let cut = fs::read(folder.path().join(HERO)).unwrap()[..length].to_vec();
        fs::write(folder.path().join(HERO), &cut).unwrap();

        let mut session = Session::in_folder(folder.path(), NOON + 20 * MINUTE);
        session.tick(NOON + 20 * MINUTE);
        assert_eq!(hash(session.sim().state()), before);
        assert!(session.notices()[0].contains("backup"));
        assert_eq!(
            fs::read(folder.path().join(format!("saves/slot-1/damaged-{}.json", NOON + 20 * MINUTE))).unwrap(),
            cut
        );
    }
}

#[test]
fn a_save_that_cannot_be_read_says_why_and_is_left_alone() {
    let newer =
        String::from_utf8(frozen_text("early")).unwrap().replacen("\"format\":1", "\"format\":99", 1).into_bytes();
    for (bytes, cause) in
        [(b"{oops".to_vec(), "damaged"), (newer, "newer"), (vec![b' '; MAX_SAVE_BYTES as usize + 1], "too large")]
    {
        let folder = tempdir().unwrap();
        Folder::claim(folder.path()).unwrap().unwrap().write(HERO, &bytes).unwrap();
        let mut session = Session::in_folder(folder.path(), NOON);
        session.tick(NOON + HOUR);
        assert!(session.game().is_none() && session.notices()[0].contains(cause), "{:?}", session.notices());
        assert!(fs::read(folder.path().join(HERO)).unwrap() == bytes);
    }
}

struct Fillable(Folder, Arc<AtomicBool>);

impl Store for Fillable {
    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        if self.1.load(Ordering::Relaxed) { Err(io::ErrorKind::StorageFull.into()) } else { self.0.write(key, bytes) }
    }
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(key)
    }
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }
    fn remove(&self, key: &str) -> io::Result<()> {
        self.0.remove(key)
    }
    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }
    fn package(&self, key: &str) -> Package {
        self.0.package(key)
    }
}

#[test]
fn a_hero_does_not_retire_if_no_backup_can_be_made() {
    let (folder, is_full, sim) = (tempdir().unwrap(), Arc::new(AtomicBool::new(false)), resumed("cleared"));
    let mut session =
        Session::on(Fillable(Folder::claim(folder.path()).unwrap().unwrap(), is_full.clone()), NOON, |_| {});
    session.put(1, Save::new(sim.state(), 0));
    is_full.store(true, Ordering::Relaxed);
    session.command(Command::Retire(Box::new(heir(&sim))));
    assert_eq!(session.sim().profile().lineage.generation(), 1);
    assert!(session.notices()[0].contains("no backup could be made"), "{:?}", session.notices());
}

#[test]
fn a_full_disk_warns_until_there_is_room_and_the_old_save_is_whole() {
    let (folder, is_full) = (tempdir().unwrap(), Arc::new(AtomicBool::new(false)));
    let store = Fillable(Folder::claim(folder.path()).unwrap().unwrap(), is_full.clone());
    let mut session = Session::on(store, NOON, |_| {});
    session.put(1, Save::new(frozen("early"), 0));
    let old = fs::read(folder.path().join(HERO)).unwrap();
    is_full.store(true, Ordering::Relaxed);
    session.tick(NOON + MINUTE);
    session.put(2, Save::new(frozen("late"), 0));
    assert!(session.get::<Autosave>().failure.is_some() && session.game().unwrap().slot == 1);
    assert_eq!(fs::read(folder.path().join(HERO)).unwrap(), old);
    is_full.store(false, Ordering::Relaxed);
    session.tick(NOON + 2 * MINUTE);
    assert_eq!(session.get::<Autosave>().failure, None);
}

#[test]
fn with_a_full_disk_a_hero_can_still_be_deleted_and_is_set_aside() {
    let (folder, is_full) = (tempdir().unwrap(), Arc::new(AtomicBool::new(false)));
    let store = Fillable(Folder::claim(folder.path()).unwrap().unwrap(), is_full.clone());
    let mut session = Session::on(store, NOON, |_| {});
    session.put(1, Save::new(frozen("early"), 0));
    is_full.store(true, Ordering::Relaxed);
    session.send(HeroRequest::Delete(1));
    assert!(session.game().is_none() && session.get::<Storage>().slot(1).backups(&base())[0].set_aside.is_some());
}

#[test]
fn a_second_copy_cannot_claim_the_saves_until_the_first_is_gone() {
    let folder = tempdir().unwrap();
    let first = Folder::claim(folder.path()).unwrap();
    assert!(first.is_some() && Folder::claim(folder.path()).unwrap().is_none());
    drop(first);
    assert!(Folder::claim(folder.path()).unwrap().is_some());
}

#[test]
fn choices_are_saved_at_once_and_play_within_thirty_seconds() {
    let folder = tempdir().unwrap();
    let stored = || Save::read(&fs::read(folder.path().join(HERO)).unwrap(), &base()).unwrap();
    let mut session = Session::in_folder(folder.path(), NOON);
    session.put(1, Save::new(frozen("early"), 0));
    session.command(Command::ChooseStyle(Style::Magic));
    session.tick(NOON + 1000);
    assert_eq!(stored().state.profile.equipment.style, Style::Magic);
    session.tick(NOON + 31_000);
    assert_eq!(stored().saved_at_ms, NOON + 31_000);
}

#[test]
fn backups_are_few_and_spread_over_minutes_hours_and_days() {
    let folder = tempdir().unwrap();
    let (session, end_ms) = (Session::in_folder(folder.path(), NOON), NOON + 4 * DAY);
    let slot = session.get::<Storage>().slot(1);
    for now_ms in
        (NOON..end_ms - HOUR).step_by(30 * MINUTE as usize).chain((end_ms - HOUR..=end_ms).step_by(MINUTE as usize))
    {
        slot.write(&Save::new(frozen("early"), now_ms)).unwrap();
    }
    let ages: Vec<u64> = slot.backups(&base()).iter().map(|backup| end_ms - backup.save.saved_at_ms).collect();
    assert!(ages.len() <= 9);
    for span in [MINUTE..HOUR, HOUR..DAY, DAY..4 * DAY] {
        assert!(ages.iter().any(|age| span.contains(age)), "{ages:?}");
    }
}

#[test]
fn a_replaced_hero_can_be_brought_back() {
    let folder = tempdir().unwrap();
    let mut session = Session::in_folder(folder.path(), NOON);
    for stage in ["late", "middle", "early"] {
        session.put(1, Save::new(frozen(stage), 0));
    }
    assert!(
        session
            .get::<Storage>()
            .slot(1)
            .backups(&base())
            .iter()
            .any(|backup| backup.set_aside.is_some() && backup.save.state_hash() == hash(resumed("late").state()))
    );
}

#[test]
fn pasted_text_survives_wrapping_and_stray_spaces() {
    let text = Save::new(frozen("middle"), 0).to_text();
    let wrapped: String =
        text.as_bytes().chunks(7).map(|line| format!(" {}\u{a0}\r\n", String::from_utf8_lossy(line))).collect();
    assert_eq!(
        Save::read(format!("\u{feff}\n{wrapped}").as_bytes(), &base()).unwrap().state_hash(),
        hash(frozen("middle"))
    );
    assert!(matches!(Save::read(&text.as_bytes()[..text.len() - 40], &base()), Err(SaveError::Damaged(_))));
}

#[test]
fn damaged_saves_are_refused_or_play() {
    let mut texts = ["early", "among_summons", "in_a_dungeon", "in_a_challenge"].map(frozen_text).to_vec();
    texts.extend(
        ["under_perils", "with_ancestors"]
            .map(|name| fs::read(in_project(&format!("tests/saves/v2/{name}.json"))).unwrap()),
    );
    let sim = RefCell::new(resumed("early"));
    let played = share_accepted(10_000, &texts, |bytes| {
        let Ok(save) = Save::read(bytes, &base()) else { return false };
        let mut sim = sim.borrow_mut();
        sim.restore(save.state);
        sim.advance(MINUTE);
        true
    });
    assert!((0.1..0.9).contains(&played), "{played} played");
}
