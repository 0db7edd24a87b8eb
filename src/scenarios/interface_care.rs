//! The interface asks before it discards, and takes no half-made choice for a whole one.

use egui::Key;

use super::interface_kit::*;
use super::kit::*;
use crate::content::defs::{Condition, Slot};
use crate::decimal::Dec;
use crate::save::Save;
use crate::session::{Library, Settings, Storage};
use crate::sim::legacy::PrestigeRule;
use crate::ui::gestures::{self, PageEdit, Typing};
use crate::ui::{FileArrived, FileRequest};

/// Ten levels past the one that a prestige needs, with the perk for a rule and no rule.
fn past_the_gate() -> Player {
    Player::veteran_who(DESKTOP, |profile| {
        profile.hero.level = profile.legacy.prestige_level(&base()) + 10;
        profile.dungeons = Default::default();
    })
}

fn in_a_dungeon() -> Player {
    Player::new(DESKTOP, Some(frozen("in_a_dungeon")))
}

#[test]
fn a_double_tap_neither_answers_a_question_nor_dismisses_it() {
    let mut player = Player::veteran([390.0, 664.0]);
    player.press("Menu").press("Delete").wait(0);
    let places = [player.place_of("Delete it"), player.place_of("Cancel"), egui::pos2(3.0, 3.0)];
    for place in places {
        player.press("Cancel").press("Delete").tap(place).assert_sees("Delete it");
    }
    player.harness.run_steps(12);
    assert!(player.tap(places[0]).session().game().is_none());
    assert_eq!(player.press("Bring back").profile().hero.level, frozen("middle").profile.hero.level);
}

#[test]
fn with_the_clock_moving_a_rule_acts_only_once_it_is_set() {
    let mut player = past_the_gate();
    let rank = player.profile().legacy.rank;
    player.press("Orders").press("Always").choose("Prestige rule", "Levels past the one needed").wait(50_000);
    player.type_in("Number in the rule", 1, "25", 50_000).key(Key::Enter).wait(50_000);
    assert_eq!((player.profile().legacy.rank, player.profile().standing.prestige), (rank, PrestigeRule::Never));
    player.choose("Prestige rule", "Levels past the one needed").press("Set the rule").wait(50_000);
    assert_eq!(
        (player.profile().legacy.rank, player.profile().standing.prestige),
        (rank, PrestigeRule::LevelsPast(25))
    );
}

#[test]
fn a_rule_that_is_already_met_is_asked_about() {
    let mut player = past_the_gate();
    player.press("Orders").press("Always").choose("Prestige rule", "Levels past the one needed").press("Set the rule");
    player.assert_sees("Your rule is already met");
    assert_eq!(player.press("Cancel").profile().standing.prestige, PrestigeRule::Never);
}

#[test]
fn with_the_clock_moving_an_edit_of_the_loadout_in_use_is_kept() {
    let mut player = Player::veteran(DESKTOP);
    player
        .press("Hero")
        .press("Magic")
        .press("Loadouts")
        .type_in("Loadout name", 0, "Wand", 3000)
        .press("Save loadout");
    player.press("Bind to").press("Ancient Ruins").press("Hero").press("Melee");
    player.wait_for(|profile| profile.loadouts.active.is_some());
    player.session().send(crate::session::PlayRequest::CloseSummary);
    player.press("Abilities").press("When to use it").press("Against a pack").wait(50_000);
    let loadout = &player.profile().loadouts.saved[0];
    assert_eq!(
        (&*loadout.name, &loadout.abilities.as_ref().unwrap().slots[0].when),
        ("Wand", &Condition::AgainstPacks)
    );
    assert_ne!(loadout.outfit[Slot::Weapon], player.profile().equipment.worn[Slot::Weapon]);
    assert!(player.profile().tactics.0.is_empty());
}

#[test]
fn hunting_from_a_dungeon_asks_first_and_the_question_ends_with_the_dungeon() {
    let mut player = in_a_dungeon();
    player.press("Map").press("Cave Entrance").press("Hunt here").assert_sees("that dungeon is gone");
    assert!(player.profile().dungeons.current.is_some());
    player.wait_for(|profile| profile.dungeons.current.is_none());
    assert!(!player.sees("Go ahead") && player.profile().campaign.hunting.is_none());
}

#[test]
fn a_pin_is_told_of() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Gear").press("Plain Wand").press("Equip").assert_sees("Pinned: Weapon");
}

#[test]
fn a_number_is_taken_with_a_comma_and_refused_with_a_reason() {
    let mut player = Player::veteran(PHONE);
    let draft = |player: &mut Player| format!("{:?}", player.session().get::<Settings>().workshop_draft);
    player.press("Menu").press("Workshop").type_in("Health ×", 6, "2,5", 0);
    assert_eq!(draft(&mut player), "{}");
    assert!(draft(player.key(Key::Enter)).contains("hp: Set(2.5)"));
    player.type_in("Health ×", 0, "x", 0).key(Key::Enter).assert_sees("is not a number");
    assert!(draft(&mut player).contains("hp: Set(2.5)"));
}

#[test]
fn what_the_page_reports_renames_the_hero() {
    let mut player = Player::veteran(PHONE);
    player.press("Menu").press("Rename");
    let zones = serde_json::to_string(&gestures::take_zones(&player.harness.ctx)).unwrap();
    assert!(zones.contains(r#""label":"New name""#), "{zones}");
    let edit = PageEdit { label: "New name".into(), text: "Ярослава".into(), typing: Typing::Entered };
    gestures::deliver(&player.harness.ctx, vec![edit]);
    player.wait(0);
    assert_eq!(player.profile().hero.name, "Ярослава");
}

#[test]
fn a_draft_outlasts_a_restart_and_is_discarded_only_when_sure() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Menu").press("Workshop").type_in("Health ×", 6, "7", 0).key(Key::Enter);
    let mut player = player.restarted();
    player.press("Menu").press("Workshop").press("Discard").press("Cancel").assert_sees("hp: Set(7");
    assert!(!player.press("Discard").press("Discard them").sees("hp: Set(7"));
}

#[test]
fn a_second_workshop_mod_leaves_a_first_that_is_off_and_each_can_be_exported() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Menu").press("Workshop").type_in("Health ×", 6, "7", 0).key(Key::Enter).press("Save as mod");
    player.press("Turn off").press("Workshop").type_in("Damage ×", 6, "3", 0).key(Key::Enter).press("Save as mod");
    assert_eq!(player.session().get::<Library>().listings.len(), 2);
    let edited = player.session().content().mobs.values().next().unwrap().clone();
    assert!(edited.hp != Dec::from(7_u32) && edited.damage == Dec::from(3_u32));
    player.press("Export a zip");
    let request = player.harness.state_mut().file_requests.pop();
    assert!(
        matches!(request, Some(FileRequest::SaveFile { name, .. }) if name == "my_changes_2.zip"),
        "the loaded one is first"
    );
}

#[test]
fn a_slot_that_cannot_be_opened_is_exported_as_it_is_and_deleted() {
    let mut player = Player::new(DESKTOP, None);
    player.session().get::<Storage>().write("saves/slot-2/hero.json", b"{\"format\": 99}").unwrap();
    player.press("Menu").assert_sees("Slot 2: This save is from a newer version");
    let request = player.press("Export file").harness.state_mut().file_requests.pop();
    assert!(matches!(request, Some(FileRequest::SaveFile { bytes, .. }) if bytes == b"{\"format\": 99}"));
    player.press("Delete").press("Delete it").assert_sees("Slot 2 is empty");
}

#[test]
fn deleting_another_hero_leaves_the_menu_open_and_a_replacement_names_both_levels() {
    let mut player = Player::new(DESKTOP, Some(frozen("early")));
    player.session().put(2, Save::new(frozen("late"), 0));
    player.wait(0);
    player.press("Menu").press("Delete").press("Delete it").assert_sees("Slot 1 is empty");
    player.drop_file(crate::ui::FileKind::Hero, "hero.json", frozen_text("early"));
    player
        .press("Put in slot 2")
        .assert_sees("(level 6, prestige 0) in slot 2, in place of Hero (level 140, prestige 20)");
}

#[test]
fn a_dialog_that_gives_no_file_leads_to_another_way() {
    let mut player = Player::veteran(DESKTOP);
    let request = player.press("Menu").press("Export file").harness.state_mut().file_requests.pop().unwrap();
    player.session().send(FileArrived::Unanswered(request));
    player.wait(0);
    let request = player.press("Save it there").harness.state_mut().file_requests.pop();
    assert!(matches!(request, Some(FileRequest::KeepFile { .. })));
}
