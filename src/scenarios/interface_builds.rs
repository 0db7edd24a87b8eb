//! Relics, perils, conditions, the forge and shared builds, driven by their labels.

use egui::Key;

use super::interface_kit::*;
use super::kit::*;
use crate::content::defs::Condition;
use crate::ui::FileRequest;

#[test]
fn a_relic_is_looked_up_hunted_worn_and_raised() {
    for size in [DESKTOP, PHONE] {
        let mut player = Player::veteran(size);
        player.press("Relics").press("Boar's Tusk").assert_sees("Earned by 12 kills of Great Boar");
        player.press("Hunt there").agree().wait_for(|profile| profile.relics.0.contains_key(&id("boars_tusk")));
        player.press("Wear it").press("Tier 2 for");
        assert_eq!(player.session().sim().sheet().build.relics, [(id("boars_tusk"), 2)]);
        player.press("Close").press("Hero").assert_sees("At the start: strikes for");
    }
}

#[test]
fn perils_are_priced_stepped_suggested_and_lifted() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Perils").assert_sees("With it: ");
    assert_eq!(player.press("Fury +5").press("Fury −1").profile().perils.chosen[0].1.as_slice(), [(id("fury"), 4)]);
    assert_ne!(player.press("Set them").profile().perils.chosen[0].1.as_slice(), [(id("fury"), 4)]);
    assert!(player.press("Lift all").profile().perils.chosen.is_empty());
}

#[test]
fn a_condition_is_built_from_parts_with_any_threshold() {
    let mut player = Player::veteran(DESKTOP);
    let first = player.session().sim().sheet().abilities[0].ability;
    let part = |number| format!("{}, part {number}", base().name(first));
    player.press("Abilities").choose("When to use it", "Always").press("Build a condition").wait(500);
    player.press("Add a part").type_in(&format!("{}: number", part(1)), 2, "37", 0).key(Key::Enter);
    player.press("Add a part").choose(&part(2), "An enemy winds up").press("Not");
    let expected = Condition::All([Condition::Not(Condition::HealthBelow(37).into()), Condition::FoeWindingUp].into());
    assert_eq!(player.session().sim().sheet().abilities[0].when, expected);
}

#[test]
fn the_forge_shows_a_roll_beside_the_old_before_it_is_taken() {
    let mut player = Player::veteran(PHONE);
    player.press("Forge").press("Reroll for").assert_sees("After 1 roll");
    let offer = player.profile().inventory.offer.clone().unwrap();
    assert_ne!(player.profile().inventory.get(offer.uid).unwrap().affixes, offer.affixes);
    assert_eq!(player.press("Take the new").profile().inventory.get(offer.uid).unwrap().affixes, offer.affixes);
}

#[test]
fn the_bag_is_searched() {
    let mut player = Player::veteran(DESKTOP);
    let robes = player.profile().bag().items().filter(|item| item.base == id("robe")).count();
    player.press("Gear").type_in("Search the bag", 0, "no such thing", 0).assert_sees("0 items match");
    let labels = player.type_in("Search the bag", 13, "ROBE", 0).labels();
    assert!(robes > 1 && labels.contains(&format!("{robes} items match the search.")), "{robes}: {labels:?}");
}

#[test]
fn a_build_is_copied_and_pasted_and_a_damaged_one_changes_nothing() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Loadouts").press("Copy the build in use");
    let Some(FileRequest::Copy { text, .. }) = player.harness.state_mut().file_requests.pop() else { panic!() };
    let before = player.profile().to_profile();
    player.type_in("Shared build", 0, &text[..20], 0).press("Read the build").assert_sees("cut short or altered");
    assert_eq!(player.press("Close").profile().to_profile(), before);
    player.type_in("Shared build", 0, &text, 0).press("Read the build").assert_sees("You have all that it takes");
    assert_eq!(player.press("Keep as the loadout").profile().loadouts.saved.last().unwrap().name, "Shared 1");
}

#[test]
fn the_chart_names_only_the_interactions_that_have_been_set_off() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Bestiary").press("When elements meet").assert_sees("Not found yet");
    for (interaction, definition) in base().interactions.iter() {
        let is_found = player.profile().records.triggered.get(interaction) > 0;
        assert_eq!(player.labels().contains(&definition.name), is_found, "{interaction}");
    }
}

#[test]
fn salvaging_spares_says_how_many_go_and_that_the_search_does_not_limit_it() {
    let mut player = Player::veteran(DESKTOP);
    let before = player.profile().bag().len();
    let labels = player.press("Gear").type_in("Search the bag", 0, "robe", 0).press("Salvage spares").labels();
    let question = labels.iter().find(|label| label.contains("whatever the search shows")).unwrap();
    let gone = before - player.press("Salvage").profile().bag().len();
    assert!(gone > 1 && question.starts_with(&format!("Salvage {gone} items")), "{gone}: {question}");
}

#[test]
fn a_condition_of_several_parts_is_not_replaced_without_a_question() {
    let mut player = Player::veteran(DESKTOP);
    let first = |player: &mut Player| player.session().sim().sheet().abilities[0].when.clone();
    player.press("Abilities").press("Build a condition").press("Add a part").press("Add a part");
    let built = first(&mut player);
    assert!(matches!(built, Condition::All(_)));
    player.choose("When to use it", "Against a pack").assert_sees("Replace the condition");
    assert_eq!(first(&mut player), built);
    assert_eq!(first(player.press("Replace it")), Condition::AgainstPacks);
}
