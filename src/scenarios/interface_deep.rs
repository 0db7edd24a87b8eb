//! Descending, retiring and leading a party, driven by their labels.

use egui::Key;

use super::deep_kit::*;
use super::interface_kit::*;
use super::kit::*;
use crate::save::{Save, Seen};
use crate::sim::Sim;
use crate::sim::combat::Post;

fn playing(size: [f32; 2], sim: &Sim) -> Player {
    let seen = Seen { ending: true, ..Seen::default() };
    Player::continuing(size, Some(Save { seen, ..Save::new(sim.state(), 0) }))
}

#[test]
fn a_descent_is_begun_and_its_doors_are_chosen_and_leaving_asks_first() {
    for size in [DESKTOP, PHONE] {
        let mut player = playing(size, &elder(&base(), 0));
        player.key(Key::X).press("Descend from The Root Cellars").agree().assert_sees("your ranking takes the door");
        let doorway = *descent(player.session().sim()).doors.last().unwrap();
        let content = base();
        player.press(&format!("Take {}", doorway.boon.map_or(content.name(doorway.door), |boon| content.name(boon))));
        assert_eq!(descent(player.session().sim()).door, Some(doorway.door));
        player.wait_for(|profile| profile.records.deepest_floor > 10);
        player.assert_sees("Floor 10: The Doorkeeper");
        assert!(player.press("Leave the Deep").profile().deep.descent.is_some());
        assert!(player.press("Go ahead").profile().deep.descent.is_none());
    }
}

#[test]
fn the_ranking_is_set_by_its_buttons() {
    let sim = altered(&elder(&base(), 0), |profile| profile.records.boons_met = [id("tortoise"), id("sauna")].into());
    let mut player = playing(PHONE, &sim);
    player.key(Key::X).press("Ranking and keepsakes").press("Want Tortoise").press("Never take Sauna");
    player.press("Raise Champion's Hall").press("Buy for");
    let deep = player.profile().deep;
    assert_eq!((&deep.ranking.boons, &deep.ranking.shunned), (&vec![id("tortoise")], &[id("sauna")].into()));
    assert_eq!((deep.ranking.doors[0], deep.keepsakes), (id("elite"), 1));
}

#[test]
fn retiring_lists_what_goes_and_stays_asks_again_and_leaves_a_copy_in_the_menu() {
    for size in [DESKTOP, PHONE] {
        let mut player = playing(size, &elder(&base(), 0));
        player.key(Key::Y).press("Plan a retirement");
        for text in ["What goes", "Prestige 21, level 140", "What stays", "Relics, with their tiers", "set aside first"]
        {
            player.assert_sees(text);
        }
        player
            .press("Choose the heir")
            .type_in("Heir's name", 10, "Wren", 0)
            .choose("Vow", "Vow of Letters")
            .press("Retire");
        assert_eq!(player.profile().lineage.generation(), 1);
        player.press("Hand it on").agree().assert_sees("1. Hero");
        assert_eq!(
            (player.profile().hero.name.as_str(), player.profile().challenges.vow),
            ("Wren", Some(id("letters")))
        );
        let mut player = player.restarted();
        assert_eq!(player.profile().lineage.generation(), 2);
        player.key(Key::Y).press("Break the vow").assert_sees("you will not earn Marginal Notes");
    }
}

#[test]
fn the_party_is_chosen_and_given_its_tactics_on_the_family_tree() {
    let mut player = playing(PHONE, &family(&base(), 40));
    player.key(Key::Y).assert_sees("With you in the Deep: Bo, Ada.");
    player.press("Leave behind: Bo").assert_sees("With you in the Deep: Ada.");
    player.press("Tactics of Ada").press("Behind you");
    assert_eq!(player.profile().lineage.ancestor(1).unwrap().post, Post::Behind);
}
