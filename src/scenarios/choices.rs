//! What the player has chosen stays chosen: abilities, pins, styles, and who to return as.

use super::kit::*;
use crate::content::defs::{Condition, Slot, Style};
use crate::sim::build::Slotted;
use crate::sim::legacy::PrestigeRule;
use crate::sim::loot::Uid;
use crate::sim::{Command, Event, Refusal, Sim};

fn at_level(sim: &Sim, level: u32) -> Sim {
    altered(&through_a_save(sim, &base()), |profile| profile.hero.level = level)
}

fn edit(sim: &mut Sim, change: impl FnOnce(&mut Vec<Slotted>)) {
    let mut slots = sim.sheet().abilities.clone();
    change(&mut slots);
    sim.command(Command::SlotAbilities(Some(slots.clone()))).unwrap();
    assert_eq!(sim.sheet().abilities, slots);
}

fn starting_weapon(sim: &Sim, style: Style) -> Uid {
    sim.profile().inventory.items().find(|item| item.kind.style == Some(style)).unwrap().uid
}

fn prestige(sim: &mut Sim) {
    let hero = sim.profile().hero;
    sim.command(Command::Prestige(hero.race, hero.class)).unwrap();
}

/// Has the level for a prestige, and every challenge still to do.
fn veteran() -> Sim {
    altered(&resumed("late"), |profile| {
        profile.hero.level = 200;
        profile.challenges.completed.clear();
    })
}

#[test]
fn a_condition_that_is_changed_leaves_room_for_abilities_learnt_later() {
    let mut sim = at_level(&new_game(&base(), 1), 3);
    let own = sim.sheet().abilities[0].clone();
    edit(&mut sim, |slots| slots[0].when = Condition::AgainstBosses);
    let grown = at_level(&sim, 20);
    assert_eq!((grown.sheet().abilities.len(), &grown.sheet().abilities[0].when), (3, &Condition::AgainstBosses));
    edit(&mut sim, |slots| slots[0] = own);
    assert!(sim.profile().tactics.0.is_empty());
}

#[test]
fn an_ability_that_is_removed_stays_out_and_a_new_one_may_take_its_slot() {
    let mut sim = at_level(&new_game(&base(), 1), 3);
    let removed = sim.sheet().abilities[0].clone();
    edit(&mut sim, Vec::clear);
    let grown = at_level(&sim, 20);
    assert!(!grown.sheet().abilities.is_empty() && !grown.sheet().abilities.contains(&removed));
}

#[test]
fn an_edit_after_a_prestige_keeps_the_abilities_that_wait_for_their_level() {
    let mut sim = veteran();
    edit(&mut sim, |slots| slots.reverse());
    let chosen = sim.sheet().abilities.clone();
    let mut young = at_level(&sim, 4);
    edit(&mut young, |slots| slots.last_mut().unwrap().when = Condition::AgainstPacks);
    let regrown = at_level(&young, 200);
    assert!(regrown.sheet().abilities.iter().map(|slot| slot.ability).eq(chosen.iter().map(|slot| slot.ability)));
}

#[test]
fn back_to_basics_gives_the_heros_tactics_back() {
    let mut sim = veteran();
    edit(&mut sim, |slots| slots.reverse());
    let chosen = sim.profile().tactics.clone();
    sim.command(Command::StartChallenge(id("back_to_basics"))).unwrap();
    assert_eq!(sim.command(Command::SlotAbilities(Some(Vec::new()))), Err(Refusal::Forbidden));
    assert_eq!(*sim.profile().tactics, chosen);
}

#[test]
fn a_loadout_whose_weapon_cannot_be_held_leaves_another_styles_tactics_alone() {
    let mut sim = veteran();
    for command in [Command::ChooseStyle(Style::Magic), Command::SaveLoadout("Wand".into())] {
        sim.command(command).unwrap();
    }
    sim.command(Command::ChooseStyle(Style::Melee)).unwrap();
    edit(&mut sim, |slots| slots.reverse());
    prestige(&mut sim);
    let chosen = sim.profile().tactics.clone();
    sim.command(Command::WearLoadout("Wand".into())).unwrap();
    assert_eq!(*sim.profile().tactics, chosen);
}

#[test]
fn only_a_choice_that_auto_equip_would_undo_is_pinned_and_only_for_the_run() {
    let mut young = new_game(&base(), 1);
    young.command(Command::Equip(starting_weapon(&young, Style::Magic))).unwrap();
    assert!(young.profile().equipment.pinned.is_empty());

    let mut sim = veteran();
    sim.command(Command::Equip(starting_weapon(&sim, Style::Magic))).unwrap();
    assert_eq!(sim.profile().equipment.pinned, Slot::Weapon);
    sim.command(Command::Prestige(id("elf"), id("ranger"))).unwrap();
    assert!(sim.profile().equipment.pinned.is_empty() && sim.sheet().build.style == Style::Ranged);
}

#[test]
fn choosing_the_style_in_use_keeps_a_weapon_picked_by_hand() {
    let mut sim = veteran();
    sim.command(Command::Equip(starting_weapon(&sim, Style::Ranged))).unwrap();
    let picked = sim.profile().equipment.clone();
    sim.command(Command::ChooseStyle(Style::Ranged)).unwrap();
    assert_eq!(*sim.profile().equipment, picked);
}

#[test]
fn a_forced_style_ends_with_its_challenge_whether_won_or_given_up() {
    let endings: [fn(&mut Sim); 2] = [
        |sim| sim.command(Command::AbandonChallenge).unwrap(),
        |sim| assert!(!until(sim, |event| matches!(event, Event::ChallengeCompleted { .. })).is_empty()),
    ];
    for end in endings {
        let mut sim = veteran();
        sim.command(Command::ChooseStyle(Style::Magic)).unwrap();
        sim.command(Command::StartChallenge(id("close_quarters"))).unwrap();
        assert_eq!(sim.sheet().build.style, Style::Melee);
        end(&mut sim);
        assert_eq!(sim.sheet().build.style, Style::Magic);
    }
}

#[test]
fn the_rule_brings_the_hero_back_as_the_player_chose() {
    let mut sim = veteran();
    sim.command(Command::ReturnAs(id("elf"), id("mage"))).unwrap();
    sim.command(Command::SetPrestigeRule(PrestigeRule::LevelsPast(0))).unwrap();
    let mut sim = through_a_save(&sim, &base());
    until(&mut sim, |event| matches!(event, Event::Prestiged { .. }));
    assert_eq!((sim.profile().hero.race, sim.profile().hero.class), (id("elf"), id("mage")));
}

#[test]
fn a_challenge_whose_mod_is_off_does_not_hold_up_the_rule() {
    let sim = altered(&veteran(), |profile| {
        profile.standing.prestige = PrestigeRule::LevelsPast(0);
        profile.dungeons.current = None;
        profile.challenges.current = Some(id("gone_with_its_mod"));
    });
    assert!(sim.is_prestige_due());
}

#[test]
fn a_new_name_is_trimmed_and_holds_no_control_character() {
    let mut sim = new_game(&base(), 1);
    sim.command(Command::Rename(" Zo\u{1b}ë\n".into())).unwrap();
    assert_eq!(sim.command(Command::Rename(" ".into())), Err(Refusal::NoName));
    assert_eq!(sim.profile().hero.name, "Zoë");
}
