//! What the interface says is so, and can be followed.

use egui::Key;

use super::interface_kit::*;
use super::kit::*;
use crate::content::defs::{Condition, Style};
use crate::sim::build::Binding;
use crate::sim::combat::Source;
use crate::sim::{Beat, Command, Event};
use crate::ui::ForecastBudget;
use crate::words;

fn odds(player: &Player) -> String {
    player.labels().into_iter().find(|label| label.contains("to win")).unwrap()
}

#[test]
fn odds_are_marked_as_old_in_the_frame_that_the_build_changes() {
    let mut player = Player::veteran(DESKTOP);
    assert!(!odds(player.press("Forecast")).starts_with("Was"));
    player.session().0.insert_resource(ForecastBudget(Default::default()..=Default::default()));
    player.session().command(Command::ChooseStyle(Style::Ranged));
    player.harness.step();
    assert!(odds(&player).starts_with("Was: "));
}

#[test]
fn binding_a_loadout_to_the_boss_changes_its_odds_and_says_with_what() {
    let mut player = Player::veteran(DESKTOP);
    let everyday = odds(player.press("Forecast"));
    let profile = player.profile();
    let (wand, worn) = (
        profile.inventory.items().find(|item| item.kind.style == Some(Style::Magic)).unwrap().uid,
        profile.equipment.worn,
    );
    let boss = Binding::Boss(profile.campaign.place.subzone(&base()).boss);
    let wear_again = worn.into_values().flatten().map(Command::Equip);
    for command in [Command::Equip(wand), Command::SaveLoadout("Twig".into())].into_iter().chain(wear_again) {
        player.session().command(command);
    }
    player.wait(0);
    assert_eq!(odds(&player), everyday);
    player.session().command(Command::BindLoadout("Twig".into(), boss, true));
    player.wait(0);
    player.assert_sees("Fought with the loadout “Twig”");
    assert_ne!(odds(&player), everyday);
}

#[test]
fn farm_here_stays_for_the_hour_that_it_stands_beside() {
    let mut player = Player::new(DESKTOP, Some(frozen("early")));
    player.press("Map").press("Sunny Fields").press("Farm here").agree().wait(HOUR);
    assert_eq!(player.profile().campaign.place.subzone(&base()).name, "Sunny Fields");
}

#[test]
fn the_first_dungeon_shows_its_level_and_odds_and_a_loss_there_names_it() {
    let mut sim = new_game(&base(), 1);
    until(&mut sim, |event| matches!(event, Event::DungeonFound { .. }));
    let (zone, _) = sim.profile().dungeons.waiting[0];
    let weak = altered(&sim, |profile| {
        profile.hero = crate::sim::Profile::bare(&base()).hero;
        profile.records.last_loss = None;
        profile.records.revealed.clear();
    });
    let mut player = Player::new(DESKTOP, Some(weak.state()));
    player.assert_sees("It is for level");
    player.assert_sees("% to clear all of it");
    player.press("Enter it").wait_for(|profile| profile.dungeons.current.is_none());
    player.assert_sees(&format!("Driven out of {} by", words::dungeon_name(zone, &base())));
}

#[test]
fn at_a_gate_the_goal_counts_kills_and_a_loss_does_not_hide_the_prestige() {
    let mut sim = new_game(&base(), 1);
    play_until(&mut sim, |sim| {
        sim.profile().can_prestige(&base())
            && sim.profile().records.slain_count(sim.profile().campaign.place.subzone(&base()).boss) > 0
    });
    until(&mut sim, |event| matches!(event, Event::BossDefeated { .. }));
    let beaten = altered(&sim, |profile| {
        let loss = profile.records.last_loss.as_mut().unwrap();
        loss.at_ms = sim.now_ms();
        loss.encounter = encounter(&["clover_hare"], &[]);
    });
    let player = Player::new(DESKTOP, Some(beaten.state()));
    for part in ["Take a prestige", "10 kills to the boss", "Lost to Clover Hare", "You can take a prestige"] {
        player.assert_sees(part);
    }
    assert!(player.place_of("Story only").y < DESKTOP[1] - 6.0 * 22.0);
}

#[test]
fn a_hits_steps_give_the_source_of_its_power_and_of_its_lack_of_defence() {
    let content = lab("", r#"patch: (abilities: {"pure_bleed": (multiplier: Set(1.5))})"#);
    let bout = Bout::new(&content, &["pure_bleed", "pure_heal"], &encounter(&["dummy"], &[])).turns(3);
    let steps_of = |wanted: Source| {
        let steps = bout.beats.iter().find_map(|beat| match beat {
            Beat::Struck { source, power, hit, .. } if *source == wanted => {
                Some(words::hit_steps(hit, Some((wanted, *power)), &content))
            }
            _ => None,
        });
        steps.unwrap().join("\n")
    };
    assert!(steps_of(Source::Ability(id("pure_bleed"))).starts_with("Power 150: 100 damage × 1.5 for Pure\n"));
    assert!(steps_of(Source::Status(id("bleeding"))).contains("meets no defence"));
    assert!(steps_of(Source::Ability(id("pure_heal"))).contains("100 × 100% × −1 since it restores"));
}

#[test]
fn a_comparison_shows_the_time_that_a_weapon_takes() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Gear").press("Plain Wand").assert_sees("Time for each attack");
    player.assert_sees("Damage a second");
}

#[test]
fn an_abilitys_own_condition_can_be_chosen_again() {
    let mut player = Player::veteran(DESKTOP);
    let heal = crate::sim::build::Slotted { ability: id("heal"), when: Condition::Always };
    player.session().command(Command::SlotAbilities(Some(vec![heal])));
    player.press("Abilities").press("When to use it").press("Health is below 60%");
    assert_eq!(player.session().sim().sheet().abilities[0].when, base().abilities[id("heal")].when);
}

#[test]
fn a_perk_says_when_rounding_hides_it_and_when_it_needs_a_rule() {
    let mut player = Player::veteran_who(DESKTOP, |profile| {
        profile.hero = crate::sim::Profile::bare(&base()).hero;
        profile.perks.levels.remove(&id("whetstone"));
    });
    player.assert_sees("With no plan and no rule");
    player.press("Prestige").assert_sees("Damage stays at");
}

#[test]
fn a_race_shows_its_implied_weaknesses_and_enter_begins() {
    let mut player = Player::new(DESKTOP, None);
    let frost = r#"(races: {"rime": (name: "Rime", bonus: (resist: {"cold": 40, "holy": 0}))})"#;
    player.session().install_mod("frost.zip", &package("frost", frost));
    player.wait(0);
    player.press("Rime").assert_sees("−20% Fire resistance");
    assert!(!player.sees("Holy"));
    player.type_in("Name", 0, "Ash", 0).key(Key::Enter);
    assert_eq!((&*player.profile().hero.name, player.profile().hero.race), ("Ash", id("rime")));
}

#[test]
fn the_summary_stands_still_while_it_is_open() {
    let mut player = Player::new(DESKTOP, Some(frozen("early")));
    player.wait(5 * MINUTE);
    let levels = |player: &Player| player.labels().into_iter().find(|label| label.starts_with("6 → ")).unwrap();
    let (shown, level) = (levels(&player), player.profile().hero.level);
    player.wait_for(|profile| profile.hero.level > level);
    assert_eq!(levels(&player), shown);
}

#[test]
fn in_a_short_window_the_ending_can_be_left_by_its_button_or_by_escape() {
    let mut state = frozen("late");
    state.profile.records.campaign_cleared_ms = Some(DAY);
    let mut player = Player::new([760.0, 420.0], Some(state));
    assert!(player.place_of("Walk on").y < 410.0);
    assert!(!player.key(Key::Escape).sees("Walk on"));
}
