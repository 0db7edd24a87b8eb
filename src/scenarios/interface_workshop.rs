//! Making new content in the Workshop.

use egui::Key;

use super::interface_kit::*;
use super::kit::*;
use crate::content::defs::{Effect, Moment, Slot};
use crate::decimal::dec;
use crate::session::Settings;

#[test]
fn a_boss_with_a_trigger_and_a_zone_for_it_outlast_a_restart_and_become_a_mod() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Menu").press("Workshop").choose("Entry to edit", "Clover Hare").press("New, like this");
    player.type_in("Name", 20, "Ash King", 0).key(Key::Enter).assert_sees("is never met");
    player.press("Choose a picture").press("creatures/wolf").press("Main 1");
    player.press("Add a trigger").choose("Trigger 1: when", "When struck");
    player.choose("Trigger 1, effect 1", "Put a status on the target").choose("Trigger 1, effect 1: which", "Burning");
    player.assert_sees("When struck: applies Burning");
    player.press("Test fight").wait(200);
    assert!(player.sees("With your edits") && !player.sees("Without your edits"));

    let mut player = player.restarted();
    player.press("Menu").press("Workshop").press("Zones").choose("Entry to edit", "Meadow").press("New, like this");
    player.choose("Subzone 1: boss", "Ash King");
    assert!(!player.sees("is never met"));
    player.press("Save as mod").assert_sees("Loaded");
    assert!(player.session().get::<Settings>().workshop_draft.is_empty());

    let content = player.session().content();
    let boss = &content.mobs[content.zones[content.campaign()[1]].subzone(1).boss];
    assert_eq!((&*boss.name, boss.look.art, boss.look.palette.len()), ("Ash King", id("creatures/wolf"), 1));
    assert_eq!(
        (boss.triggers[0].on, &boss.triggers[0].effects[..]),
        (Moment::Struck, &[Effect::Apply(id("burning"))][..])
    );
}

#[test]
fn an_ability_an_item_and_a_relic_are_made_and_tried_on_a_copy_of_the_hero() {
    let mut player = Player::veteran(DESKTOP);
    let before = player.profile().to_profile();
    player.press("Menu").press("Workshop");
    player.in_dialog("Abilities").choose("Entry to edit", "Heavy Blow").press("New, like this");
    player.type_in("Power ×", 6, "9", 0).key(Key::Enter);
    player.in_dialog("Items").press("New, like this").choose("Where it is worn", "Amulet");
    player.in_dialog("Relics").press("New, like this").press("Add a trigger").press("Test fight").wait(200);
    assert!(player.sees("Without your edits") && !player.sees("cannot use"));
    assert_eq!(player.profile().relics, &before.relics);

    let content = player.press("Save as mod").session().content();
    assert_eq!(content.abilities.values().last().unwrap().multiplier, dec(9));
    assert_eq!(
        content.items.values().last().map(|item| (item.slot, item.weapon.is_some())),
        Some((Slot::Amulet, false))
    );
    assert_eq!(content.relics.len(), base().relics.len() + 1);
}

#[test]
fn a_new_entry_is_deleted_only_when_sure() {
    let mut player = Player::veteran(PHONE);
    player.press("Menu").press("Workshop").press("New, like this").press("Delete this one").press("Cancel");
    player.assert_sees("like: ");
    assert!(!player.press("Delete this one").press("Delete it").sees("like: "));
}
