//! Mods on top of each other, and saves that outlive them.

use crate::content::defs::Status;
use tempfile::tempdir;

use super::kit::*;
use crate::content::Package;
use crate::decimal::dec;
use crate::save::Save;
use crate::session::{Library, ModRequest};
use crate::sim::campaign::CampaignPlace;
use crate::sim::{Command, Event};

fn manifested(manifest: &str, ron: &str) -> Package {
    Package::from_texts(manifest, &[("mod.ron", &format!(r#"(name: "Test", {manifest})"#)), ("content.ron", ron)])
}

fn hare_hp(edit: &str) -> String {
    format!(r#"(patch: (mobs: {{"clover_hare": (hp: {edit})}}))"#)
}

fn example(name: &str) -> Package {
    Package::open(&in_project(&format!("examples/mods/{name}")))
}

#[test]
fn a_mod_loads_after_what_it_requires_and_without_a_warning() {
    let mut layers = BASE.clone();
    let reports = layers.add_all(&[
        manifested(r#"id: "a", requires: ["b"]"#, &hare_hp("Mul(3)")),
        manifested(r#"id: "b""#, &hare_hp("Set(2)")),
    ]);
    assert!(reports.iter().all(|report| report.diagnostics.is_empty()));
    assert_eq!(layers.content().mobs[id("clover_hare")].hp, dec(6));
}

#[test]
fn unrelated_mods_that_set_one_field_get_a_warning_that_names_both() {
    let reports = BASE.clone().add_all(&[package("first", &hare_hp("Set(2)")), package("second", &hare_hp("Set(3)"))]);
    assert!(
        reports[1].is_loaded() && ["first", "second", "hp"].iter().all(|part| messages(&reports[1]).contains(part))
    );
}

#[test]
fn a_missing_dependency_or_a_cycle_is_an_error() {
    let needing = |one: &str, other: &str| manifested(&format!(r#"id: "{one}", requires: ["{other}"]"#), "()");
    let reports = BASE.clone().add_all(&[needing("a", "b"), needing("b", "a"), needing("c", "absent")]);
    assert!(reports.iter().all(|report| !report.is_loaded()));
    assert!(
        messages(&reports[0]).contains("cycle") && messages(&reports[2]).contains("absent"),
        "{}",
        messages(&reports[0])
    );
}

#[test]
fn a_mod_with_a_typo_stays_listed_and_the_game_runs_without_it() {
    let folder = tempdir().unwrap();
    let mut session = Session::in_folder(folder.path(), NOON);
    session.put(1, Save::new(frozen("early"), 0));
    session.install_mod("typo.zip", &package("typo", "(\n  mobz: {})"));
    session.close();
    let session = Session::in_folder(folder.path(), NOON);
    assert!(messages(&session.get::<Library>().listings[0].report).contains("content.ron:2:"));
    assert_eq!((session.content().mobs.len(), session.notices().len()), (base().mobs.len(), 1));
}

const TRINKET: &str = r#"(items: {"trinket": (name: "Trinket", slot: Amulet, rarity: "named", bonus: (stats: {Hp: 500}))},
    perks: {"knack": (name: "Knack", branch: "Might", cost: (base: 0), bonus: (stats: {Damage: 7}))},
    patch: (mobs: {"clover_hare": (drops: Add({"trinket": 100}))}))"#;

#[test]
fn what_a_mod_gave_returns_with_it() {
    let folder = tempdir().unwrap();
    let mut session = Session::in_folder(folder.path(), NOON);
    session.install_mod("any.zip", &package("gifts", TRINKET));
    session.put(1, Save::new(new_game(&session.content(), 1).state(), 0));
    session.tick(NOON + 5 * MINUTE);
    session.command(Command::BuyPerk(id("knack")));
    let (stats, profile) = (session.sim().sheet().stats.clone(), saved_profile(session.sim()));

    session.send(ModRequest::Turn("gifts.zip".to_owned(), false));
    assert!(session.sim().profile().inventory.dormant_count() > 0 && session.sim().sheet().stats != stats);
    session.close();
    let mut session = Session::in_folder(folder.path(), NOON + 5 * MINUTE);
    session.send(ModRequest::Turn("gifts.zip".to_owned(), true));
    assert!(session.sim().sheet().stats == stats);
    assert_eq!(saved_profile(session.sim()), profile);
}

#[test]
fn a_renamed_item_is_still_the_heros() {
    let mut sim = new_game(&modded(TRINKET), 1);
    sim.advance(5 * MINUTE);
    let renamed = stacked(&[manifested(
        r#"id: "test", renamed: {"items": {"trinket": "bauble"}}"#,
        &TRINKET.replace("trinket", "bauble"),
    )]);
    assert!(through_a_save(&sim, &renamed).profile().inventory.items().any(|item| item.base == id("bauble")));
}

#[test]
fn a_hot_reload_keeps_the_hero_and_takes_only_sound_files() {
    let folder = tempdir().unwrap();
    let mut session = Session::in_folder(folder.path(), NOON);
    session.put(1, Save::new(frozen("middle"), 0));
    for (edit, hp, is_held_back) in [("Set(2)", 2, false), ("Set(", 2, true), ("Set(3)", 3, false)] {
        session.reload(vec![package("mine", &hare_hp(edit))]);
        assert_eq!(
            (session.sim().content().mobs[id("clover_hare")].hp, !session.get::<Library>().held_back.is_empty()),
            (dec(hp), is_held_back)
        );
        assert_eq!(hash(session.sim().state()), hash(resumed("middle").state()));
    }
}

#[test]
fn the_rebalance_example_only_patches_and_makes_the_start_gentler() {
    let report = BASE.clone().add_all(&[example("gentle_start")]).remove(0);
    assert!(
        report.diagnostics.is_empty()
            && !report.changes.is_empty()
            && report.changes.iter().all(|change| !change.starts_with("add")),
        "{:?}",
        report.changes
    );
    let deaths = |content| (0..8).map(|seed| played(&content, seed, 10 * MINUTE).profile().records.deaths).sum::<u64>();
    assert!(deaths(stacked(&[example("gentle_start")])) < deaths(base()));
}

#[test]
fn the_zone_example_can_be_cleared_and_a_hero_left_in_it_moves_to_the_nearest_zone() {
    let content = stacked(&[example("glowcap_hollow")]);
    let zone = content.zones.ids().find(|&zone| !base().zones.contains(zone)).unwrap();
    let mut sim = through_a_save(&resumed("late"), &content);
    sim = altered(&sim, |profile| (profile.dungeons.current, profile.campaign.opened) = (None, [(zone, 1)].into()));
    sim.command(Command::Travel(CampaignPlace { zone, depth: 1 })).unwrap();
    until(&mut sim, |event| matches!(event, Event::BossDefeated { mob, .. } if !base().mobs.contains(*mob)));
    sim.command(Command::Travel(CampaignPlace { zone, depth: 1 })).unwrap();
    sim.advance(3000);

    let mut sim = through_a_save(&sim, &base());
    let position = content.campaign().iter().position(|&other| other == zone).unwrap();
    assert_eq!(sim.profile().campaign.place.zone, content.campaign()[position - 1]);
    until(&mut sim, |event| matches!(event, Event::MobKilled { .. }));
}

#[test]
fn the_element_example_is_dealt_and_taken() {
    let mut sim = new_game(&stacked(&[example("gravity")]), 1);
    sim.advance(HOUR);
    for ledger in [&sim.profile().run.dealt, &sim.profile().run.taken] {
        assert!(ledger.by_element.iter().any(|(element, _)| element == id("gravity")));
    }
}

#[test]
fn a_mod_installed_as_a_folder_can_be_removed() {
    let folder = tempfile::tempdir().unwrap();
    let installed = folder.path().join("mods/mine");
    std::fs::create_dir_all(&installed).unwrap();
    std::fs::write(installed.join("mod.ron"), r#"(id: "mine", name: "Mine")"#).unwrap();
    let mut session = Session::in_folder(folder.path(), NOON);
    session.send(ModRequest::Uninstall("mine".to_owned()));
    assert!(session.notices().is_empty() && !installed.exists());
}

#[test]
fn a_mod_from_before_an_optional_entry_may_use_its_id_or_remove_what_it_needs() {
    let mut layers = BASE.clone();
    let older = r#"(
        statuses: {"gear_reeling": (name: "Giddy")},
        remove: (mobs: ["rat_king"]),
        patch: (grounds: {"forest_edge": (families: Remove(["rats"]))}),
    )"#;
    let report = layers.add_all(&[package("older", older)]).remove(0);
    let (told, content) = (messages(&report), layers.content());
    assert!(report.is_loaded() && told.contains("takes the place of") && told.contains("rat_kings_crown"), "{told}");
    assert_eq!((content.name(id::<Status>("gear_reeling")), content.relics.len()), ("Giddy", base().relics.len() - 1));
}

#[test]
fn a_mod_may_have_renamed_an_id_that_an_optional_entry_has_since_taken() {
    let manifest = r#"id: "older", renamed: {"abilities": {"brace": "older_brace"}}"#;
    let report =
        BASE.clone().add_all(&[manifested(manifest, r#"(abilities: {"older_brace": (name: "Brace")})"#)]).remove(0);
    assert!(report.is_loaded() && messages(&report).contains("left out"), "{}", messages(&report));
}
