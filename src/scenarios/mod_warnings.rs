//! Mistakes that load get a warning, and pictures cannot crash the game.

use super::kit::*;
use crate::analysis::can_begin;
use crate::content::picture::style_sheet;
use crate::content::{Layers, Owner, Package};
use crate::rules::hero::xp_to_next;
use crate::sim::loot::OwnedItem;
use crate::sim::{Command, Event};

fn told_of(package: Package) -> (bool, String) {
    let report = BASE.clone().add_all(&[package]).remove(0);
    (report.is_loaded(), messages(&report))
}

fn with_picture(path: &str, shapes: &str) -> Package {
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{shapes}</svg>"#);
    Package::from_texts("test", &[("mod.ron", r#"(id: "test", name: "Test")"#), (path, &svg)])
}

#[test]
fn the_base_game_and_the_examples_get_no_warning() {
    let examples = std::fs::read_dir(in_project("examples/mods")).unwrap();
    let examples: Vec<_> = examples.map(|entry| Package::open(&entry.unwrap().path())).collect();
    let (_, diagnostics) = Layers::stack(&Package::embedded(), &examples);
    assert_eq!(diagnostics.iter().map(ToString::to_string).collect::<String>(), "");
}

#[test]
fn each_likely_mistake_loads_with_a_warning_that_names_it() {
    let wasp = |fields: &str| format!(r#"(patch: (mobs: {{"meadow_wasp": ({fields})}}))"#);
    let spell = |fields: &str| format!(r#"(abilities: {{"hex": (name: "Hex", {fields})}})"#);
    let cases = [
        (wasp("hp: Set(2)"), ""),
        (
            wasp(r#"phases: Set([(at: 20, cast: "heal"), (at: 70, cast: "heal")])"#),
            "meadow_wasp.phases`: are out of order",
        ),
        (wasp(r##"look: Edit((palette: Add({"wool": "#ffffff"})))"##), r#"no slot "wool""#),
        (wasp(r#"look: Edit((details: Add(["monocle"])))"#), r#"no detail "monocle""#),
        (wasp(r#"on_hit: Add([Cast("fireball")])"#), "whatever its `cooldown`"),
        (wasp(r#"on_hit: Add([Chance(0.25, Apply("wet"))])"#), "write 25 for 25%"),
        (spell("multiplier: 2, chance: 0.3"), "hex.chance"),
        (spell(r#"elements: {"cold": 100}"#), "hex.multiplier"),
        (spell("effects: [Heal(30)]"), "targets: Caster"),
        (wasp("triggers: Add([(on: HealthFalls(40), effects: [Heal(15)])])"), "To(Caster"),
        (wasp("triggers: Add([(on: HealthFalls(40), effects: [To(Caster, Heal(15))])])"), ""),
        (wasp("triggers: Add([(every: 2, effects: [Strike(50)])])"), "on: Every(2)"),
        (wasp(r#"triggers: Add([(on: Every(5), effects: [Echo("fire", 40)])])"#), "use `Burst`"),
        (wasp(r#"triggers: Add([(on: Hit, effects: [Burst("fire", 0.4)])])"#), "write 40 for 40%"),
        (wasp(r#"triggers: Add([(on: Hit, when: Stacks("wet", 3), effects: [Strike(50)])])"#), "`max_stacks`"),
        (r#"(perils: {"calm": (name: "Calm")})"#.into(), "calm`: does nothing"),
        (spell(r#"level: 2, effects: [Summon("puddle_toad", 1)]"#), "does nothing for a hero"),
        (r#"(mobs: {"hermit": (name: "Hermit", look: (art: "creatures/rat"))})"#.into(), "hermit`: is never met"),
        (r#"(items: {"relic": (name: "Relic")})"#.into(), "relic`: is never found"),
        (r#"(patch: (zones: {"dark_forest": (order: Set(0))}))"#.into(), "dark_forest.order"),
        (r#"(patch: (zones: {"dark_forest": (xp: Set(()))}))"#.into(), "dark_forest.xp"),
        (
            r#"(patch: (races: {"elf": (bonus: Edit((stats: Add({Damage: 2e10}))))}))"#.into(),
            "Damage`: is taken as 999999999",
        ),
    ];
    for (ron, warning) in cases {
        let (is_loaded, told) = told_of(package("test", &ron));
        assert!(is_loaded && told.contains(warning) && told.is_empty() == warning.is_empty(), "{ron}\n{told}");
    }
}

#[test]
fn a_mod_is_not_blamed_for_an_earlier_mods_mistake() {
    let first = package("a", r#"(items: {"relic": (name: "Relic")})"#);
    let reports = BASE.clone().add_all(&[first, package("b", "// Nothing yet.\n/* Nor here. */")]);
    assert_eq!(reports.iter().map(|report| report.diagnostics.len()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_file_that_is_not_read_or_whose_name_may_be_misread_is_named() {
    let mut zip = with_picture("art/xZx.svg", "");
    zip.files.insert("zones.ron.txt".to_owned(), [].into());
    let mut bytes = zip.to_zip();
    for start in 0..bytes.len() - 3 {
        if bytes[start..].starts_with(b"xZx") {
            bytes[start + 1] = 0xa6;
        }
    }
    let (is_loaded, told) = told_of(Package::from_zip("test.zip", &bytes));
    assert!(is_loaded && told.contains("zones.ron.txt") && told.contains("not stored as UTF-8"), "{told}");
}

#[test]
fn a_patch_of_what_a_mod_that_is_off_adds_names_that_mod() {
    let files = [
        ("mod.ron", r#"(id: "test", name: "Test", after: ["Ogres"])"#),
        ("changes.ron", r#"(patch: (mobs: {"ogre": (hp: Mul(2))}))"#),
    ];
    assert!(told_of(Package::from_texts("test", &files)).1.contains(r#"follows the mod "ogres""#));
}

#[test]
fn links_in_a_picture_may_not_go_round_or_lead_too_deep() {
    let chain = |link: &str, length: usize, last: usize| -> String {
        let one = |index: usize| {
            link.replace("THIS", &format!("n{index}"))
                .replace("NEXT", &format!("n{}", if index + 1 == length { last } else { index + 1 }))
        };
        (0..length).map(one).chain([r##"<use href="#n0"/>"##.to_owned()]).collect()
    };
    for link in [
        r#"<mask id="THIS" mask="url(#NEXT)"><rect width="1" height="1"/></mask>"#,
        r#"<pattern id="THIS" width="1" height="1"><rect width="1" height="1" style="fill:url('#NEXT')"/></pattern>"#,
        r#"<style>.THIS{clip-path:url(#NEXT)}</style><clipPath id="THIS" class="THIS"><rect width="1" height="1"/></clipPath>"#,
    ] {
        assert!(told_of(with_picture("art/ring.svg", &chain(link, 4, 0))).1.contains("go round"), "{link}");
        assert!(told_of(with_picture("art/deep.svg", &chain(link, 600, 600))).1.contains("deep.svg"), "{link}");
        assert_eq!(told_of(with_picture("art/fine.svg", &chain(link, 4, 4))), (true, String::new()));
    }
}

#[test]
fn a_ring_that_the_renderer_never_follows_loads() {
    let ring = |one: &str| -> String {
        (0..3)
            .map(|index| one.replace("THIS", &format!("n{index}")).replace("NEXT", &format!("n{}", (index + 1) % 3)))
            .collect()
    };
    for shapes in [
        ring(r#"<mask id="THIS" mask="url(#NEXT)"/>"#),
        ring(r##"<a id="THIS" href="#NEXT"/>"##),
        ring(
            r#"<style>.THIS path{clip-path:url(#THIS)}</style><clipPath id="THIS"><path/></clipPath><g class="THIS"><path/></g>"#,
        ),
    ] {
        assert_eq!(told_of(with_picture("art/fine.svg", &shapes)), (true, String::new()));
    }
}

#[test]
fn the_palette_beats_a_style_attribute_and_an_accent_is_found_however_it_is_stored() {
    let square = r#"<rect class="main" style="fill:#0000ff" width="1" height="1"/>"#;
    let content = stacked(&[with_picture("art/na\u{308}he.svg", square)]);
    let palette = [("main".to_owned(), "#ff0000".to_owned().try_into().unwrap())].into_iter().collect();
    assert_eq!(content.art[id("nähe")].render([1, 1], &style_sheet(&palette, [], &[])).unwrap(), [255, 0, 0, 255]);
}

#[test]
fn brackets_load_up_to_the_stated_depth() {
    let deep = format!("{}Cleanse{}", "Chance(50, ".repeat(60), ")".repeat(60));
    assert!(told_of(package("test", &format!(r#"(abilities: {{"deep": (name: "Deep", effects: [{deep}])}})"#))).0);
}

#[test]
fn a_first_zone_that_no_new_hero_survives_is_found_out() {
    assert!(can_begin(&base()));
    assert!(!can_begin(&modded(r#"(patch: (zones: {"meadow": (hp: Set((base: 90000)))}))"#)));
}

#[test]
fn the_xp_curve_goes_on_past_a_billion() {
    let content = modded(r#"(patch: (rules: {"game": (hero: Edit((xp_curve: Set({1: 100000000, 2: 200000000}))))}))"#);
    assert_eq!(xp_to_next(&content.rules().hero, 50), 5_000_000_000);
}

#[test]
fn a_bag_that_has_shrunk_loses_one_spare_for_each_find() {
    let small = modded(r#"(patch: (rules: {"game": (hero: Edit((base: Edit({BagSize: Set(0)}))))}))"#);
    let mut sim = through_a_save(&resumed("middle"), &small);
    let count = sim.profile().inventory.all_items.len();
    until(&mut sim, |event| matches!(event, Event::ItemFound { .. }));
    assert_eq!(sim.profile().inventory.all_items.len(), count);
}

#[test]
fn auto_equip_counts_what_an_item_does_on_a_hit() {
    let content = modded(
        r#"(items: {"hoop": (name: "Band", weight: 1), "barb": (name: "Barb", weight: 1, on_hit: [Apply("bleeding")])})"#,
    );
    let mut sim = altered(&new_game(&content, 1), |profile| {
        for base in ["hoop", "barb"] {
            profile.inventory.add(OwnedItem::new(id(base), id("common"), 1, Default::default()), &content);
        }
    });
    sim.command(Command::Unpin(Default::default())).unwrap();
    assert!(sim.sheet().behaviours.contains(&Owner::Item(id("barb"))));
}
