//! The program itself, run from a folder that holds nothing of the project.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

struct Terminal(TempDir);

impl Terminal {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    fn run(&self, line: &str) -> (Option<i32>, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_everdelve"));
        let output = command.args(line.split_whitespace()).current_dir(&self.0).env_remove("DISPLAY").output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    fn json(&self, line: &str) -> Value {
        let (code, out, errors) = self.run(&format!("{line} --json"));
        assert_eq!(code, Some(0), "{line}: {errors}");
        serde_json::from_str(&out).unwrap()
    }

    fn fails(&self, line: &str, cause: &str) {
        let (code, _, errors) = self.run(line);
        assert!(
            matches!(code, Some(1 | 2)) && errors.contains(cause) && !errors.contains("panicked"),
            "{line}: {code:?} {errors}"
        );
    }

    fn write(&self, path: &str, text: &str) {
        fs::write(self.0.path().join(path), text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }
}

#[test]
fn sim_gives_one_hash_for_any_step_and_across_a_save() {
    let terminal = Terminal::new();
    for policy in ["idle", "casual", "active"] {
        let hash = |more: &str| terminal.json(&format!("sim --policy {policy} {more}"))["state_hash"].clone();
        let whole = hash("--seed 1 --hours 2");
        for step in [16, 997, 600_000] {
            assert_eq!(hash(&format!("--seed 1 --hours 2 --step-ms {step}")), whole);
        }
        hash("--seed 1 --hours 0.75 --save part.json");
        assert_eq!(hash("--load part.json --hours 1.25"), whole);
    }
}

#[test]
fn sim_writes_events_that_add_up_to_its_totals() {
    let terminal = Terminal::new();
    let totals = terminal.json("sim --seed 1 --hours 1 --policy idle --events events.jsonl");
    let losses = terminal.read("events.jsonl").lines().filter(|line| line.contains("lost_to_")).count();
    assert!(losses > 0 && totals["deaths"] == losses);
}

#[test]
fn hit_and_inspect_show_the_designs_numbers() {
    let terminal = Terminal::new();
    assert_eq!(terminal.json("hit --power 50 --ability fireball --target fire_elemental")["damage"], 15);
    assert_eq!(
        terminal.json("hit --power 100 --elements FIRE=100 --resist fire=25 --resist fire=25 --resist fire=25")["damage"],
        42
    );
    assert!(terminal.run("inspect zone 5 1").1.contains("425"));
}

#[test]
fn bad_input_gets_a_clear_error() {
    let terminal = Terminal::new();
    terminal.write("empty.json", "");
    for (line, cause) in [
        ("sim --hours -1", "--hours"),
        ("sim --hours 1 --load absent.json", "absent.json"),
        ("sim --hours 1 --load empty.json", "damaged"),
        ("sim --seed 1 --hours 1 --mod absent", "absent"),
        ("hit --power 1 --ability firebal", "did you mean \"fireball\""),
        ("hit --power 1 --elements fire=60", "100"),
        ("inspect zone 99 1", "99"),
        ("check empty.json", "empty.json"),
    ] {
        terminal.fails(line, cause);
    }
}

#[test]
#[cfg(all(target_os = "linux", feature = "gui"))]
fn without_a_display_the_game_points_to_the_commands() {
    Terminal::new().fails("--data-dir data", "everdelve sim");
}

#[test]
fn a_new_mod_checks_packs_plays_and_is_never_overwritten() {
    let terminal = Terminal::new();
    for line in ["mod new mine", "check mine", "mod pack mine mine.zip"] {
        terminal.json(line);
    }
    let hash = |mods: &str| terminal.json(&format!("sim --seed 1 --hours 1 {mods}"))["state_hash"].clone();
    assert_eq!(hash("--mod mine"), hash("--mod mine.zip"));
    assert_ne!(hash("--mod mine"), hash(""));
    terminal.fails("mod new mine", "already holds files");
    terminal.fails("mod pack mine mine/mobs.ron", ".zip");
    terminal.fails("check mine/mod.ron", "folder");
}

const SHEET: &str =
    "name,damage,alignment,flags\nImp,FIRE,,IMMUNE_FIRE VULN_COLD\nSeraph,ALIGN,good,RESIST_SLASH\nFiend,ALIGN,evil,\n";

fn imported(sheet: &str) -> String {
    let terminal = Terminal::new();
    terminal.write("mobs.csv", sheet);
    terminal.json("mod import mobs.csv mine");
    terminal.read("mine/mobs.ron")
}

#[test]
fn sheets_as_spreadsheets_save_them_import_alike() {
    let clean = imported(SHEET);
    for part in [r#""fire": 100"#, r#""cold": -50"#, r#""physical": 50"#, r#""holy": 100"#, r#""unholy": 100"#] {
        assert!(clean.contains(part), "{part} in {clean}");
    }
    let headed = SHEET.replace("name,damage", "Name,DAMAGE").replace("FIRE,", "fire,");
    for sheet in [
        SHEET.replace(',', ";"),
        SHEET.replace(',', "\t"),
        format!("\u{feff}{SHEET}"),
        SHEET.replace('\n', "\r\n,,,\r\n"),
        format!("My mobs,,,\n\n{headed}"),
        SHEET.replace("flags", "flags,note"),
    ] {
        assert_eq!(imported(&sheet), clean, "{sheet}");
    }
    assert_eq!(imported("name,damage\nCafe\u{301}\u{a0}Rat,BITE"), imported("name,damage\nCafé Rat,BITE"));
}

#[test]
fn a_wrong_sheet_names_its_row_and_writes_nothing() {
    let terminal = Terminal::new();
    for (sheet, cause) in [
        (SHEET.replace("VULN_COLD", "VULN_FIRE"), "row 2"),
        (SHEET.replace("evil", ""), "row 4"),
        (SHEET.replace("damage", "type"), "damage"),
        (SHEET.replace("flags", "flag"), "did you mean"),
    ] {
        terminal.write("mobs.csv", &sheet);
        terminal.fails("mod import mobs.csv mine", cause);
        assert!(!terminal.0.path().join("mine").exists());
    }
}

#[test]
fn the_balance_report_fails_on_a_lopsided_mod_and_keeps_its_text_as_text() {
    let terminal = Terminal::new();
    terminal.json("mod new mine");
    terminal.write(
        "mine/mobs.ron",
        r#"(patch: (zones: {"meadow": (name: Set("<script>x</script>"), damage: Edit((base: Mul(1.6))))}))"#,
    );
    let (code, ..) = terminal.run("balance --mod mine --heroes 1 --fights 50 --html report.html");
    assert_eq!(code, Some(3));
    assert!(
        terminal.read("report.html").contains("&lt;script&gt;") && !terminal.read("report.html").contains("<script>")
    );
}
