//! Starting from another entry, patching many, and living with other mods.

use super::kit::*;
use crate::content::{Layers, ModReport, Package};
use crate::decimal::dec;
use crate::rules::resistance::against;

fn with_manifest(manifest: &str, ron: &str) -> Package {
    Package::from_texts("test", &[("mod.ron", &format!("(name: \"Test\",\n{manifest})")), ("content.ron", ron)])
}

fn load(packages: &[Package]) -> (Layers, Vec<ModReport>) {
    let mut layers = BASE.clone();
    let reports = layers.add_all(packages);
    (layers, reports)
}

fn told(ron: &str) -> String {
    messages(&load(&[with_manifest(r#"id: "test""#, ron)]).1[0])
}

#[test]
fn like_takes_every_field_that_is_not_given_even_from_a_later_entry() {
    let content = modded(
        r#"(mobs: {
            "third": (like: "second", defence: None),
            "second": Mob(like: "Meadow_Wasp", name: "Second", defence: 7),
        })"#,
    );
    let wasp = content.mobs[id("meadow_wasp")].clone();
    let second = crate::content::defs::Mob { name: "Second".to_owned(), defence: Some(7), ..wasp };
    assert_eq!(content.mobs[id("second")], second);
    assert_eq!(content.mobs[id("third")], crate::content::defs::Mob { defence: None, ..second });
    assert!(content.mobs.position(id("third")) < content.mobs.position(id("second")));
}

#[test]
fn a_ring_of_like_a_bad_font_and_an_empty_pattern_each_name_their_line() {
    let ring = told("(mobs: {\"a\": (like: \"b\"),\n\"b\": (like: \"a\")})");
    assert!(ring.contains("goes round in a circle: a -> b -> a") && ring.contains("content.ron:2:"), "{ring}");
    assert!(told(r#"(mobs: {"a": (like: "medow_wasp")})"#).contains(r#"did you mean "meadow_wasp""#));

    let empty = told("(patch: (mobs: {\n\n\"*_dodo\": (hp: Mul(2))}))");
    assert!(empty.contains("[matches_nothing]") && empty.contains("content.ron:3:"), "{empty}");

    let misspelt = told(r##"(patch: (mobs: {"#boss": (resist: Edit({"firee": Set(3)}))}))"##);
    assert!(misspelt.contains("\"firee\", which none of these has"), "{misspelt}");

    let mut package = with_manifest("id: \"test\",\nfonts: [\"fonts/a.ttf\"]", "()");
    package.files.insert("fonts/a.ttf".to_owned(), b"not a font".as_slice().into());
    let (layers, reports) = load(&[package]);
    assert!(messages(&reports[0]).contains("[bad_font]") && messages(&reports[0]).contains("mod.ron:3:"));
    assert!(reports[0].is_loaded() && layers.content().fonts().is_empty());
}

#[test]
fn an_error_is_laid_to_the_file_that_writes_the_field() {
    let blamed = |added: &str, patched: &str| {
        let added = format!(r#"(mobs: {{"imp": (like: "clover_hare", {added})}})"#);
        let patched = format!(r#"(patch: (mobs: {{"im*": ({patched})}}))"#);
        let files = [("mod.ron", r#"(id: "test", name: "Test")"#), ("added.ron", &added), ("patched.ron", &patched)];
        messages(&load(&[Package::from_texts("test", &files)]).1[0])
    };
    assert!(blamed("look: (scale: 1.3)", "hp: Mul(2)").contains("added.ron:1:"));
    assert!(blamed("hp: 2", r#"name: Set("")"#).contains("patched.ron:1:"));
}

#[test]
fn a_pattern_or_a_tag_patches_all_that_it_selects_and_no_other() {
    let base = base();
    let doubled = |key: &str| -> Vec<&str> {
        let own = r#""mine": (like: "clover_hare", tags: ["Fluffy"])"#;
        let content =
            modded(&format!(r#"(mobs: {{{own}}}, patch: (mobs: {{"{key}": (hp: Mul(2), defence: Mul(2))}}))"#));
        let was = |mob| base.mobs.get(mob).unwrap_or(&base.mobs[id("clover_hare")]).hp;
        content.mobs.iter().filter(|(id, mob)| mob.hp != was(*id)).map(|(id, _)| id.as_str()).collect()
    };
    let wanted = |is: &dyn Fn(&str, &crate::content::defs::Mob) -> bool| -> Vec<&str> {
        base.mobs.iter().filter(|(id, mob)| is(id.as_str(), mob)).map(|(id, _)| id.as_str()).collect()
    };
    assert_eq!(doubled("*WOLF*"), wanted(&|name, _| name.contains("wolf")));
    assert_eq!(doubled("#undead"), wanted(&|_, mob| mob.types.contains(&id("undead"))));
    assert_eq!(doubled("#fluffy"), ["mine"]);
    let bosses = doubled("#boss");
    assert!(bosses.contains(&"field_guardian") && !bosses.contains(&"meadow_wasp"));
}

#[test]
fn a_patch_or_a_file_can_wait_for_another_mod() {
    let ogres = || {
        with_manifest(
            r#"id: "ogres", version: "v1.2 beta", allow: ["never_met"]"#,
            r#"(mobs: {"ogre": (like: "clover_hare")})"#,
        )
    };
    for ron in [
        r#"(patch: (mobs: {"?ogre": (hp: Set(9))}))"#,
        r#"(with: ["ogres >=1"], patch: (mobs: {"ogre": (hp: Set(9))}))"#,
    ] {
        let patch = || with_manifest(r#"id: "a", after: ["ogres"]"#, ron);
        assert_eq!(messages(&load(&[patch()]).1[0]), "");
        let (layers, reports) = load(&[patch(), ogres()]);
        assert_eq!(
            (layers.content().mobs[id("ogre")].hp, reports.iter().map(messages).collect::<String>()),
            (dec(9), String::new())
        );
    }
    assert!(told(r#"(with: ["ogres"])"#).contains(r#"add `after: ["ogres"]`"#));
}

#[test]
fn versions_and_conflicts_are_held_to() {
    let told_beside = |own: &str, other: &str| {
        let packages = [
            with_manifest(&format!(r#"id: "a", version: "1.10", {other}"#), "()"),
            with_manifest(&format!(r#"id: "b", {own}"#), "()"),
        ];
        messages(&load(&packages).1[1])
    };
    assert_eq!(told_beside(r#"requires: ["a >=1.2, <2", "base"], conflicts: ["a <1"]"#, ""), "");
    assert!(told_beside(r#"requires: ["a>=2"]"#, "").contains(r#"in a version >=2, but it is "1.10""#));
    assert!(told_beside(r#"requires: ["a newest"]"#, "").contains("a range of versions is such as"));
    assert!(told_beside(r#"conflicts: ["a"]"#, "").contains(r#"conflicts with the mod "a""#));
    assert!(told_beside("", r#"conflicts: ["b"]"#).contains(r#"conflicts with the mod "a""#));
}

#[test]
fn two_mods_that_remove_one_entry_get_along_and_a_typo_is_still_an_error() {
    let removal = r#"(remove: (mobs: ["puddle_toad"]), patch: (zones: {"meadow": (mobs: Remove(["puddle_toad"]))}))"#;
    let patch = package("c", r#"(patch: (mobs: {"puddle_toad": (hp: Mul(2))}))"#);
    let (_, reports) = load(&[package("a", removal), package("b", removal), patch]);
    assert!(reports.iter().all(ModReport::is_loaded));
    assert_eq!(messages(&reports[1]), "");
    assert!(messages(&reports[2]).contains("[already_removed]"));
    assert!(told(&removal.replace("puddle", "pudle")).contains("there is no such id to remove"));
}

#[test]
fn the_cap_the_floor_and_opposition_come_from_the_rules() {
    let content = modded(
        r#"(patch: (rules: {"game": (fights: Edit((highest_resistance: Set(75), lowest_resistance: Set(-60), opposition: Set(25))))}))"#,
    );
    let source =
        |element, value| -> crate::content::defs::ByElement { [(id(element), dec(value))].into_iter().collect() };
    let of = |element, sources: &[_]| against(id(element), sources.iter(), &content);
    assert_eq!(of("fire", &[source("fire", 80)]), dec(75));
    assert_eq!(of("cold", &[source("fire", 80)]), dec(-20));
    assert_eq!(of("acid", &[source("acid", -90)]), dec(-60));
}

#[test]
fn each_entry_that_cannot_be_reached_or_cannot_act_has_its_code_unless_that_is_allowed() {
    let wasp = |fields: &str| format!(r#"(patch: (mobs: {{"meadow_wasp": ({fields})}}))"#);
    let cases = [
        (r#"(abilities: {"a": (name: "A", multiplier: 2)})"#.to_owned(), "never_used"),
        (r#"(abilities: {"a": (name: "A", level: 2)})"#.into(), "does_nothing"),
        (r#"(statuses: {"a": (name: "A", holds: true)}, patch: (mobs: {"meadow_wasp": (on_hit: Add([Remove("a")]))}))"#.into(), "never_used"),
        (r#"(statuses: {"a": (name: "A")}, patch: (mobs: {"meadow_wasp": (on_hit: Add([Apply("a")]))}))"#.into(), "does_nothing"),
        (r#"(patch: (statuses: {"burning": (tick: Edit((element: Set(None))))}))"#.into(), "does_nothing"),
        (r#"(elements: {"a": (name: "A")}, patch: (mobs: {"meadow_wasp": (resist: Add({"a": 50}))}))"#.into(), "never_used"),
        (r#"(creature_types: {"a": (name: "A")})"#.into(), "never_used"),
        (r#"(rooms: {"a": (name: "A")})"#.into(), "never_used"),
        (r#"(prefixes: {"a": (name: "A", weight: 0)})"#.into(), "never_used"),
        (r#"(affixes: {"a": (name: "A", from_tier: 40, scaled: {Hp: 1})})"#.into(), "never_used"),
        (r#"(boons: {"a": (name: "A")})"#.into(), "does_nothing"),
        (r#"(relics: {"a": (name: "A", from: "meadow_wasp", tiers: {1: ()})})"#.into(), "does_nothing"),
        (r#"(interactions: {"a": (name: "A", when: [Night])})"#.into(), "does_nothing"),
        (r#"(music: {"zones/medow": (like: "default")})"#.into(), "never_used"),
        (r#"(zones: {"a": (like: "meadow", order: 999)})"#.into(), "never_reached"),
        (r#"(zones: {"a": (like: "meadow", order: 15, hp: ())})"#.into(), "zero_stat"),
        (r#"(zones: {"a": (like: "meadow", order: 15, entry_level: 12)})"#.into(), "out_of_order"),
        (wasp("triggers: Add([(on: Hit, chance: 0, effects: [Cleanse])])"), "never_fires"),
        (wasp(r#"resist: Add({"fire": 0.5})"#), "looks_like_fraction"),
        (wasp(r#"phases: Set([(at: 0.5, cast: "heal")])"#), "looks_like_fraction"),
        (wasp("hp: Set(0)"), "zero_stat"),
    ];
    for (ron, code) in cases {
        let (_, reports) = load(&[with_manifest(r#"id: "test""#, &ron)]);
        let told = messages(&reports[0]);
        assert!(
            reports[0].is_loaded() && told.contains(&format!("[{code}]")) && told.contains("content.ron:1:"),
            "{ron}\n{told}"
        );
    }
    let allowing = |code: &str| {
        messages(&load(&[with_manifest(&format!(r#"id: "test", allow: ["{code}"]"#), &wasp("hp: Set(0)"))]).1[0])
    };
    assert_eq!(allowing("zero_stat"), "");
    assert!(allowing("zero_stats").contains(r#"did you mean "zero_stat""#));
}

#[test]
fn the_docs_explain_every_code() {
    let page = std::fs::read_to_string(in_project("docs/warnings.md")).unwrap();
    for lint in <crate::content::Lint as strum::IntoEnumIterator>::iter() {
        assert!(page.contains(&format!("| `{}` |", lint.code())), "{lint:?}");
    }
}

#[test]
fn each_recipe_of_the_cookbook_loads_by_itself_with_no_warning_and_every_kind_has_one() {
    let page = std::fs::read_to_string(in_project("docs/cookbook.md")).unwrap();
    let mut changes = Vec::new();
    for recipe in page.split("\n## ").skip(1) {
        let blocks = recipe.split("```ron title=\"").skip(1);
        let mut files: Vec<_> =
            blocks.map(|block| block.split("```").next().unwrap().split_once("\"\n").unwrap()).collect();
        assert!(!files.is_empty(), "{recipe}");
        files.insert(0, ("mod.ron", r#"(id: "recipe", name: "Recipe")"#));
        let report = load(&[Package::from_texts("recipe", &files)]).1.remove(0);
        assert_eq!(messages(&report), "", "{}", recipe.lines().next().unwrap());
        changes.extend(report.changes);
    }
    for section in crate::content::SECTIONS.iter().filter(|section| **section != "art") {
        assert!(changes.iter().any(|change| change.contains(&format!(" {section}."))), "{section}");
    }
}
