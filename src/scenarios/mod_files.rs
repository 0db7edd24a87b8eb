//! Mod files as people save them, and the errors that they get.

use std::io::{Cursor, Write};

use super::damage_kit::share_accepted;
use super::kit::*;
use crate::content::limits::{MAX_FILE_BYTES, MAX_ZIP_BYTES};
use crate::content::{Id, Package};

const MANIFEST: &str = r#"(id: "test", name: "Test")"#;
const MOB: &str = "(\n    mobs: {\n        \"imp\": (name: \"Бес\", look: (art: \"creatures/rat\"), elements: {\"fire\": 100}),\n    },\n)\n";

fn files(files: &[(&str, &[u8])]) -> Package {
    Package::new(
        "test",
        [("mod.ron", MANIFEST.as_bytes())].iter().chain(files).map(|(path, bytes)| (path.to_string(), (*bytes).into())),
    )
}

fn zipped(files: &[(&str, &[u8])]) -> Package {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    Package::from_zip("test.zip", &zip.finish().unwrap().into_inner())
}

fn assert_refused(package: Package, parts: &[&str]) {
    let report = BASE.clone().add_all(&[package]).remove(0);
    assert!(
        !report.is_loaded() && parts.iter().all(|part| messages(&report).contains(part)),
        "wanted {parts:?} in:\n{}",
        messages(&report)
    );
}

#[test]
fn each_mistake_names_its_file_and_cause() {
    let mob = |fields: &str| format!(r#"(mobs: {{"imp": (name: "Imp", look: (art: "creatures/rat"), {fields})}})"#);
    let cases: [(String, &[&str]); 19] = [
        (MOB.replace("name:", "name"), &["content.ron:3:", "\"imp\": (name"]),
        (MOB.replace("elements", "elemnts"), &["content.ron:3:", "did you mean \"elements\""]),
        (MOB.replace("fire", "frie"), &["imp", "elements", "did you mean \"fire\""]),
        (MOB.replace("100", "90"), &["imp", "100"]),
        (MOB.replace("100", "100%"), &["without %"]),
        (MOB.replace("\"imp\"", "“imp”"), &["curly quote"]),
        (MOB.replace("imp", "clover_hare"), &["clover_hare", "already"]),
        (mob(r#"resist: {"fire": 10, "FIRE": 20}"#), &["fire", "twice"]),
        (mob(r#"resist: {"fire": -300}"#), &["imp", "resist"]),
        (mob(r#"resist: {"fire": 150}"#), &["imp", "absorb"]),
        (mob(r#"abilities: ["firebal"]"#), &["imp", "did you mean \"fireball\""]),
        (r#"(patch: (mobs: {"clover_har": (hp: Mul(2))}))"#.into(), &["did you mean \"clover_hare\""]),
        (r#"(patch: (mobs: {"clover_hare": (hp: 2)}))"#.into(), &["`Set(..)`"]),
        (r#"(patch: (zones: {"meadow": (hp: Edit(base: Mul(2)))}))"#.into(), &["Edit((base"]),
        (r#"(patch: (zones: {"meadow": (mobs: Set({}))}))"#.into(), &["meadow", "mobs"]),
        (r#"(items: {"club": (name: "Club", slot: Weapon, weapon: (interval: 0))})"#.into(), &["club", "interval"]),
        (r#"(items: {"hoop": (name: "Hoop", slot: Ring, bonus: (resist: {"fire": 150}))})"#.into(), &["hoop", "absorbs"]),
        (r#"(abilities: {"ping": (name: "Ping", effects: [Cast("pong")]), "pong": (name: "Pong", effects: [Chance(50, Cast("ping"))])})"#.into(), &["ping", "pong"]),
        (format!(r#"(abilities: {{"deep": (name: "Deep", effects: [{}Cleanse{}])}})"#, "Chance(50, ".repeat(500), ")".repeat(500)), &["nested"]),
    ];
    for (ron, parts) in cases {
        assert_refused(package("test", &ron), &[&["content.ron"], parts].concat());
    }
    assert_refused(package("test", r#"(remove: (mobs: ["puddle_toad"]))"#), &["meadow", "puddle_toad"]);
}

#[test]
fn files_as_people_save_them_mean_the_same() {
    let imp = |package: Package| stacked(&[package]).mobs[id("imp")].clone();
    let clean = imp(package("test", MOB));
    for text in [
        format!("\u{feff}{MOB}"),
        MOB.replace('\n', "\r\n"),
        MOB.replace("    ", "\t"),
        format!("// mine\n/* all */ {MOB} // end"),
        MOB.replace("100", "100.0,"),
        MOB.replace("fire", "FIRE"),
    ] {
        assert!(imp(files(&[("my mobs/Бесы 1.RON", text.as_bytes())])) == clean, "{text}");
    }
    let litter: [(&str, &[u8]); 4] = [
        ("My Mod/mod.ron", MANIFEST.as_bytes()),
        ("My Mod/mobs.ron", MOB.as_bytes()),
        ("__MACOSX/My Mod/._mobs.ron", b"\0\x05"),
        ("My Mod/notes.txt", b"hi"),
    ];
    assert!(imp(zipped(&litter)) == clean);
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let wide: Vec<u8> = MOB.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [[&[0xff, 0xfe], &wide[..]].concat(), wide, b"// caf\xe9\n()".to_vec()] {
        assert_refused(files(&[("mobs.ron", &bytes)]), &["mobs.ron", "UTF-8"]);
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_refused(Package::from_zip("test.zip", &vec![0; MAX_ZIP_BYTES as usize + 1]), &["limit"]);
    assert_refused(
        zipped(&[("mod.ron", MANIFEST.as_bytes()), ("bomb.ron", &vec![b' '; MAX_FILE_BYTES as usize + 1])]),
        &["bomb.ron", "limit"],
    );
    let huge_png = [
        b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR".as_slice(),
        &60_000_u32.to_be_bytes(),
        &60_000_u32.to_be_bytes(),
        &[8, 6, 0, 0, 0],
    ]
    .concat();
    assert_refused(files(&[("art/huge.png", &huge_png)]), &["huge.png", "limit"]);
    assert_refused(
        files(&[("art/deep.svg", format!("<svg>{}", "<g>".repeat(9000)).as_bytes())]),
        &["deep.svg", "nested"],
    );
}

#[test]
fn a_zip_of_several_mods_is_not_taken_for_one() {
    assert_refused(
        zipped(&[("a/mod.ron", MANIFEST.as_bytes()), ("b/mod.ron", MANIFEST.as_bytes())]),
        &["several mods"],
    );
}

#[test]
fn a_png_replaces_a_picture_and_an_svg_cannot_reach_outside() {
    let mut red = resvg::tiny_skia::Pixmap::new(4, 4).unwrap();
    red.fill(resvg::tiny_skia::Color::from_rgba8(255, 0, 0, 255));
    let outside = tempfile::Builder::new().suffix(".svg").tempfile().unwrap();
    std::fs::write(
        &outside,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><rect width="4" height="4"/></svg>"#,
    )
    .unwrap();
    let link = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><image href="{}" width="4" height="4"/></svg>"#,
        outside.path().display()
    );
    let content =
        stacked(&[files(&[("art/creatures/rat.png", &red.encode_png().unwrap()), ("art/link.svg", link.as_bytes())])]);
    let pixel = |name: &str| content.art[Id::new(name)].render([1, 1], "").unwrap();
    assert_eq!([pixel("creatures/rat"), pixel("link")], [[255, 0, 0, 255], [0; 4]]);
}

#[test]
fn every_snippet_in_the_docs_loads_in_turn() {
    let page = |name| std::fs::read_to_string(in_project(&format!("docs/{name}.md"))).unwrap();
    let (guide, mut so_far) =
        (["modding", "deep", "generations"].map(page).concat(), std::collections::BTreeMap::new());
    let snippets: Vec<_> = guide
        .split("```ron")
        .skip(1)
        .map(|block| block.strip_prefix(" title=\"").unwrap().split("```").next().unwrap().split_once("\"\n").unwrap())
        .collect();
    assert!(snippets.len() >= 5);
    for (path, text) in snippets {
        so_far.insert(path, text);
        stacked(&[Package::from_texts("guide", &so_far.iter().map(|(path, text)| (*path, *text)).collect::<Vec<_>>())]);
    }
}

/// Entries of the base game, each restated as a patch, weighted towards those that the first hour uses.
fn mutable_texts() -> Vec<Vec<u8>> {
    fn restated<T: crate::content::Kind + crate::content::Definition>(ids: Option<&[&str]>) -> Vec<Vec<u8>> {
        let content = base();
        let entries = T::table(&content).iter().filter(|(id, _)| ids.is_none_or(|ids| ids.contains(&id.as_str())));
        entries
            .map(|(id, entry)| {
                format!("(patch: ({}: {{\"{id}\": ({})}}))", T::SECTION, entry.changes_since(&T::default()).join(", "))
                    .into_bytes()
            })
            .collect()
    }
    use crate::content::defs::*;
    let rules = std::iter::repeat_n(restated::<Rules>(None), 40).flatten().collect();
    let meadow = std::iter::repeat_n(restated::<Zone>(Some(&["meadow"])), 15).flatten().collect();
    let mobs =
        restated::<Mob>(Some(&["clover_hare", "meadow_wasp", "field_guardian", "old_thistleback", "sporeling_queen"]));
    let early = [
        restated::<Status>(Some(&["poisoned", "bleeding"])),
        restated::<Ability>(Some(&["heavy_blow", "heal"])),
        restated::<Element>(Some(&["physical"])),
    ]
    .concat();
    [
        rules,
        meadow,
        mobs,
        early,
        restated::<Prefix>(None),
        restated::<Rarity>(None),
        restated::<Class>(None),
        restated::<Interaction>(None),
        restated::<Room>(None),
    ]
    .concat()
}

#[test]
fn damaged_mods_are_refused_or_play_an_hour() {
    let played = share_accepted(4000, &mutable_texts(), |bytes| {
        let mut layers = BASE.clone();
        let is_loaded = layers.add_all(&[files(&[("content.ron", bytes)])])[0].is_loaded();
        if is_loaded {
            new_game(&layers.content(), 1).advance(HOUR);
        }
        is_loaded
    });
    assert!((0.05..0.9).contains(&played), "{played} played");
}
