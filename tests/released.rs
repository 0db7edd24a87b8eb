//! Released saves and mods still open and play, and no change alters play unnoticed.
//!
//! Each file in `tests/streams` is what `sim --events` wrote, followed by one line of its totals. After a change
//! that is meant to alter play, record them again with `UPDATE_STREAMS=1 cargo test --test released`.

use std::fs::{self, File};
use std::io::{Write, read_to_string};
use std::process::Command;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::Value;

const MODS: &str = "--mod tests/mods/v1/gentle_start --mod tests/mods/v1/glowcap_hollow --mod tests/mods/v1/gravity";

fn play(arguments: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let events = folder.path().join("events.jsonl");
    let output = Command::new(env!("CARGO_BIN_EXE_everdelve"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["sim", "--json", "--events"])
        .arg(&events)
        .args(arguments.split_whitespace())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let totals: Value = serde_json::from_slice(&output.stdout).unwrap();
    format!("{}{totals}\n", fs::read_to_string(events).unwrap())
}

fn assert_plays_as_recorded(name: &str, arguments: &str) {
    let path = format!("{}/tests/streams/{name}.jsonl.gz", env!("CARGO_MANIFEST_DIR"));
    let played = play(arguments);
    if std::env::var_os("UPDATE_STREAMS").is_some() {
        let mut file = GzEncoder::new(File::create(&path).unwrap(), Compression::best());
        file.write_all(played.as_bytes()).unwrap();
        file.finish().unwrap();
    }
    let recorded = read_to_string(GzDecoder::new(File::open(path).unwrap())).unwrap();
    for (number, (played, recorded)) in (1..).zip(played.lines().zip(recorded.lines())) {
        assert_eq!(played, recorded, "line {number} of {name}");
    }
    assert_eq!(played.lines().count(), recorded.lines().count());
}

#[test]
fn a_seed_and_a_policy_give_the_recorded_events() {
    assert_plays_as_recorded("idle", "--seed 1 --policy idle --hours 3");
    assert_plays_as_recorded("casual", "--seed 2 --policy casual --hours 10");
    assert_plays_as_recorded("active", "--seed 3 --policy active --hours 6");
}

#[test]
fn a_save_of_each_stage_plays_on_as_recorded() {
    for stage in ["early", "middle", "late", "in_a_dungeon", "in_a_challenge", "among_summons", "hunting"] {
        assert_plays_as_recorded(stage, &format!("--load tests/saves/v1/{stage}.json --hours 1"));
    }
}

#[test]
fn mods_of_format_1_play_as_recorded_and_their_hero_goes_on_without_them() {
    assert_plays_as_recorded("mods_on", &format!("--seed 4 --policy casual --hours 6 {MODS}"));
    assert_plays_as_recorded("modded", &format!("--load tests/saves/v1/modded.json --hours 1 {MODS}"));
    assert_plays_as_recorded("mods_off", "--load tests/saves/v1/modded.json --hours 1");
}
