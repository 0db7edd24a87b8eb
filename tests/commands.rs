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
    for policy in ["idle", "casual", "active", "visitor", "careful"] {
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
        (SHEET.replace("Imp", "\"Imp\r\nof fire\"").replace("evil", ""), "row 4"),
        (SHEET.replace("evil", "").replace("Imp", "\n\nImp"), "row 6"),
        (SHEET.replace("RESIST_SLASH", "\"RESIST_SLASH"), "row 3 opens a quote"),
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

#[test]
fn an_output_replaces_only_its_own_kind_and_is_checked_before_the_run() {
    let terminal = Terminal::new();
    for _ in 0..2 {
        terminal.json("sim --seed 1 --hours 0.1 --save hero.json --events events.jsonl");
    }
    terminal.json("mod new mine");
    terminal.write("photos.zip", "not a mod");
    let files = || ["hero.json", "events.jsonl", "mine/mobs.ron", "photos.zip"].map(|path| terminal.read(path));
    let before = files();
    // A run of this length would outlast the test.
    let sim = "sim --seed 1 --hours 100000";
    for (line, cause) in [
        (format!("{sim} --events hero.json"), "other than a list of events"),
        (format!("{sim} --save mine/mobs.ron"), "other than a save"),
        (format!("{sim} --save new.json --events ./new.json"), "same file"),
        (format!("{sim} --save nowhere/hero.json"), "folder is missing"),
        (format!("{sim} --events -"), "standard output"),
        (format!("{sim} --save mine"), "is a folder"),
        ("balance --html events.jsonl".to_owned(), "other than a balance report"),
        ("mod pack mine photos.zip".to_owned(), "other than a mod"),
    ] {
        terminal.fails(&line, cause);
    }
    assert_eq!(files(), before);
}

#[test]
#[cfg(unix)]
fn an_output_is_written_through_a_link_and_down_a_pipe() {
    let terminal = Terminal::new();
    terminal.write("hero.json", "");
    std::os::unix::fs::symlink("hero.json", terminal.0.path().join("link.json")).unwrap();
    let (_, _, piped) = terminal.run("sim --seed 1 --hours 0.1 --save link.json --events /dev/stderr");
    assert!(piped.contains("mob_killed") && terminal.read("hero.json").contains("\"format\""));
}

#[test]
fn a_mods_text_never_controls_the_terminal() {
    let terminal = Terminal::new();
    terminal.json("mod new mine");
    let name = r#"(patch: (mobs: {"meadow_wasp": (name: Set("\u{1b}[2J\u{9b}1m\rWasp"), hp: Set(1))}))"#;
    terminal.write("mine/name.ron", name);
    let mut printed = vec![terminal.run("--mod mine inspect mobs"), terminal.run("--mod mine inspect mobs --json")];
    terminal.write("mine/name.ron", "(\u{1b}[2J\u{9b}");
    printed.push(terminal.run("check mine"));
    for (_, out, errors) in &printed {
        assert!(!format!("{out}{errors}").contains(|letter: char| letter.is_control() && letter != '\n'));
    }
    assert!(serde_json::from_str::<Value>(&printed[1].1).unwrap().to_string().contains('\u{9b}'));
}

#[test]
fn an_error_that_nobody_reads_still_exits_with_1() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_everdelve"));
    assert_eq!(command.args(["check", "absent"]).stderr(writer).output().unwrap().status.code(), Some(1));
}

#[test]
fn inspect_relics_gives_each_with_its_source_and_the_wording_of_its_tiers() {
    let relics = Terminal::new().json("inspect relics");
    let core = relics.as_array().unwrap().iter().find(|relic| relic["id"] == "golems_core").unwrap();
    assert_eq!(core["name"], "Golem's Core");
    assert_eq!(core["source"], "12 kills of Crystal Golem, in the Deep Mines hunting ground");
    assert!(core["tiers"][0].as_str().unwrap().contains("is added to") && core["tiers"][2].is_string());
}

#[test]
fn sim_follows_orders_and_writes_their_steps_and_discoveries() {
    let terminal = Terminal::new();
    let steps = r#"{"task": {"Dungeons": "from_a_mod"}}, {"task": "PushOnAndPrestige", "until": {"Rank": 2}}"#;
    terminal.write("orders.txt", &format!("\u{feff}{{\"steps\": [{steps}]}}\r\n"));
    assert_eq!(terminal.json("sim --seed 1 --hours 6 --orders orders.txt --events events.jsonl")["prestige"], 2);
    let events = terminal.read("events.jsonl");
    for part in [
        r#""event":"step_ended","step":1,"ending":{"passed_over":"missing"}"#,
        r#""event":"step_ended","step":2,"ending":"done""#,
        r#""event":"discovered","kind":"zone","id":"dark_forest""#,
    ] {
        assert!(events.contains(part), "{part}");
    }
    terminal.write("orders.txt", "ORDERS:H4sI");
    terminal.fails("sim --seed 1 --hours 1 --orders orders.txt", "cut short");
}

/// A zone after the Meadow, whose first boss is far too strong through its ability.
fn with_a_hard_zone() -> Terminal {
    let terminal = Terminal::new();
    terminal.json("mod new mine");
    terminal.write(
        "mine/zone.ron",
        r#"(
            mobs: {"tyrant": (like: "clover_hare", name: "Tyrant", abilities: ["smite_hard"], potency: 2)},
            abilities: {"smite_hard": (name: "Smite", multiplier: 2, cooldown: 3)},
            zones: {"warren": (like: "meadow", name: "Warren", order: 5, dungeon: None,
                targets: {SubzoneBoss: (wins: [40, 50])},
                subzones: {"a": (name: "A", boss: "tyrant"), "b": (name: "B", boss: "clover_hare")})},
        )"#,
    );
    terminal
}

#[test]
fn fight_gives_odds_that_follow_the_hero_and_a_log_of_every_step() {
    let terminal = with_a_hard_zone();
    let wins = |hero: &str| {
        terminal.json(&format!("--mod mine fight --mob tyrant --fights 200 {hero}"))["win_rate"].as_f64().unwrap()
    };
    assert!(wins("--level 1 --bare") < 0.05 && wins("--level 40") > 0.95);
    let fight = terminal
        .json("fight --mob field_guardian --class mage --level 9 --relic hollow_lantern:2 --ability fireball --log");
    assert!(fight["hero"].as_str().unwrap().contains("Abilities: Fireball"), "{fight}");
    let log = fight["log"].as_array().unwrap();
    assert!(log.iter().any(|line| line["steps"][0].as_str().is_some_and(|step| step.starts_with("Power "))));
    assert!(log.iter().any(|line| line["text"].as_str().unwrap().ends_with(" falls")));

    terminal.json("sim --seed 1 --hours 1 --save hero.json");
    assert_eq!(terminal.json("fight --mob clover_hare --load hero.json")["win_rate"], 1.0);
    terminal.fails("fight --mob clover_hare --load hero.json --level 3", "only --item, --relic and --ability");
    terminal.fails("fight --mob clover_hare --ability fireball", "lacks the class, level, rank or style");
    terminal.fails("fight --mob clover_hare --relic hollow_lantern:9", "its tiers are 1 to 3");
    terminal.fails("fight --mob clovr_hare", "did you mean");
}

#[test]
fn sim_starts_a_throwaway_hero_anywhere_and_says_what_of_a_save_lies_dormant() {
    let terminal = with_a_hard_zone();
    let start = terminal.json("sim --seed 1 --hours 0 --zone 6 --level 77");
    assert_eq!([&start["zone"], &start["level"], &start["prestige"]], [6, 77, 10]);
    terminal.fails("sim --seed 1 --hours 0 --zone 6 --rank 2", "opens at rank 10");
    terminal.json("--mod mine sim --seed 1 --hours 0 --zone warren --save hero.json");
    assert_eq!(terminal.json("sim --load hero.json --hours 0")["dormant"][0], "zones.warren");
}

#[test]
fn the_potency_that_balance_suggests_for_a_zone_brings_its_boss_into_band() {
    let terminal = with_a_hard_zone();
    let boss_row = || {
        let (_, out, _) = terminal.run("--mod mine balance --zone warren --heroes 2 --fights 600 --json");
        serde_json::from_str::<Value>(&out).unwrap()["rows"][1].clone()
    };
    let before = boss_row();
    assert!(
        before["win_rate"].as_f64().unwrap() < 0.35 && before["win_rate_error"].as_f64().unwrap() > 0.0,
        "{before}"
    );
    let mended =
        terminal.read("mine/zone.ron").replace("potency: 2", &format!("potency: {}", before["suggested_potency"]));
    terminal.write("mine/zone.ron", &mended);
    assert!((0.35..0.55).contains(&boss_row()["win_rate"].as_f64().unwrap()));
}

#[test]
fn inspect_says_who_set_each_field_and_what_refers_to_an_entry() {
    let terminal = with_a_hard_zone();
    let zone = terminal.json("inspect zones meadow --mod mine");
    let set_by = |name: &str| {
        zone["fields"].as_array().unwrap().iter().find(|field| field["field"] == name).unwrap()["set_by"].to_string()
    };
    assert_eq!([set_by("mobs"), set_by("hp"), set_by("ending")], [r#"["base","mine"]"#, r#"["base"]"#, "[]"]);
    assert_eq!(terminal.json("--mod mine inspect abilities smite_hard")["referred_to_by"][0], "mobs.tyrant.abilities");
    assert_eq!(terminal.json("--mod mine inspect mobs tyrant")["added_by"], "mine");
    assert!(terminal.run("inspect boons").1.contains("| base"));
    terminal.fails("inspect items nothing_at_all", "`items` has no");
}

#[test]
fn check_can_deny_warnings_and_counts_what_a_template_has_had_translated() {
    let terminal = Terminal::new();
    terminal.json("mod new mine");
    terminal.json("mod strings mine.pot mine");
    let template = terminal.read("mine.pot");
    assert_eq!(template.matches("\nmsgctxt ").count(), 1);
    terminal.write("mine/fr.po", &template.replace("Hare\"\nmsgstr \"\"", "Hare\"\nmsgstr \"Lièvre\""));
    let french = terminal.json("check mine --deny-warnings")["translations"][2].clone();
    assert_eq!((french["language"].as_str(), french["translated"].as_u64()), (Some("fr"), Some(1)));
    terminal.fails("mod strings mine/fr.po", "something other than a template");

    terminal.write("mine/spare.ron", r#"(rooms: {"attic": (name: "Attic")})"#);
    assert_eq!(terminal.json("check mine")["ok"], true);
    terminal.fails("check mine --deny-warnings", "[never_used]");
}
