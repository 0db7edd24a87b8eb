//! Plans, rehearsals, the story of time away and replays, driven by their labels.

use super::interface_kit::*;
use super::kit::*;
use crate::sim::orders::{Fallback, Goal, Remedy, Sign, Step, Task, Wish};
use crate::ui::FileRequest;

fn steps(player: &Player) -> Vec<Step> {
    player.profile().orders.plan.0.clone()
}

#[test]
fn a_plan_is_made_from_lists_and_does_nothing_until_it_is_followed() {
    for size in [DESKTOP, PHONE] {
        let mut player = Player::veteran(size);
        player.press("Orders").press("Write a new plan").press("Add a step");
        player
            .choose("What to do", "Hunt")
            .choose("Hunting ground", "Forest Edge")
            .choose("Time limit", "5 min at most");
        player.choose("Stuck after", "After 3 losses").choose("Remedy", "Farm for a level").press("Keep the step");
        player.press("Add a step").choose("Goal", "The last open subzone").press("Keep the step").press("Raise step 2");
        player.assert_sees("2. Hunt in Forest Edge, for 5 min. After 3 losses, farm for a level.");
        let mut player = player.restarted();
        assert!(steps(&player).is_empty());

        player.press("Orders").press("Follow this plan");
        let hunt = Step::new(Task::Hunt { ground: id("forest_edge"), leader: None, perils: Default::default() });
        let if_stuck = Some(Fallback { after: Sign::Losses(3), then: Remedy::Farm });
        assert_eq!(steps(&player), [Step::new(Task::PushOn).until(Goal::Gate), Step { if_stuck, ..hunt.at_most(5) }]);
        player.wait_for(|profile| profile.orders.step().is_none());
        player.assert_sees("Its time ran out");
        player.press("Fight").assert_sees("Your plan has run out. Another is on offer.");
    }
}

#[test]
fn one_press_adds_the_step_or_the_wish_that_gets_what_is_shown() {
    let mut player = Player::veteran_who(DESKTOP, |profile| profile.challenges.completed.clear());
    player.press("Relics").press("Boar's Tusk").press("Add to plan").assert_sees("Step 1 of your plan");
    player.press("Close").press("Challenges").press("Add to plan");
    assert!(
        matches!(&steps(&player)[..], [hunt, _, Step { task: Task::Challenge(_), .. }] if hunt.until == Some(Goal::Relic(id("boars_tusk"))))
    );
    player.press("Prestige").press("Wish for Virtuoso").assert_sees("On your wish list");
    assert_eq!(player.profile().standing.wishes.last(), Some(&Wish::Perk(id("virtuoso"), 1)));
}

#[test]
fn going_somewhere_by_hand_asks_before_it_pauses_the_plan() {
    let mut player = Player::veteran(DESKTOP);
    player
        .press("Orders")
        .press("Follow it")
        .press("Fight")
        .press("Call bosses")
        .assert_sees("Your plan is paused, until");
    assert!(!player.press("Go ahead").profile().orders.is_in_force());
    assert!(player.press("Resume").profile().orders.is_in_force());
}

#[test]
fn a_rehearsal_puts_the_offer_beside_no_plan_and_leaves_the_hero_as_they_are() {
    let mut player = Player::veteran(PHONE);
    let before = player.session().sim().state();
    player.press("Orders").press("Rehearse").press("2 h").press("Play it ahead");
    while player.labels().iter().filter(|label| *label == "20 of 20 copies").count() < 2 {
        player.wait(0);
    }
    for text in ["No plan", "The offer", "After 1 h 30 min", "Echoes an hour", "at least 90% of the time"] {
        player.assert_sees(text);
    }
    assert_eq!(player.session().sim().state(), before);
}

#[test]
fn the_summary_tells_the_story_by_step_and_shows_a_fight_that_was_missed() {
    for size in [DESKTOP, PHONE] {
        let mut player = Player::new(size, Some(played(&base(), 1, 4 * HOUR).state()));
        player.press("Orders").press("Follow it").press("Fight").wait(12 * HOUR);
        for text in [
            "Step 1: Hunt the family of",
            "Earned the relic",
            "Echoes earned",
            "Beat Undying Archon for the first time",
            "Achievements: ",
        ] {
            player.assert_sees(text);
        }
        player.press("Watch: Undying Archon").assert_sees("The win over Undying Archon");
        let has_fallen = (0..500).any(|_| {
            player.wait(250);
            player.sees("Undying Archon falls")
        });
        assert!(has_fallen && !player.sees("has changed since"));
        player.press("Close the replay").assert_sees("Welcome back");
    }
}

#[test]
fn copied_orders_become_a_draft_and_damaged_ones_change_nothing() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Orders").press("Follow it").press("Copy the plan");
    let Some(FileRequest::Copy { text, .. }) = player.harness.state_mut().file_requests.pop() else {
        panic!("nothing was copied")
    };
    player.type_in("Shared orders", 0, &text[..20], 0).press("Read the orders").assert_sees("nothing has changed");
    player
        .press("Close")
        .type_in("Shared orders", 0, &text, 0)
        .press("Read the orders")
        .press("Keep the steps as a draft");
    assert_eq!(player.profile().orders.draft.as_ref(), Some(&player.profile().orders.plan));
}
