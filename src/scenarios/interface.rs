//! Each panel and page, driven by its labels as a player would.

use strum::IntoEnumIterator;
use tempfile::tempdir;

use super::interface_kit::*;
use super::kit::*;
use crate::content::Package;
use crate::content::defs::{Panel, Slot, Style};
use crate::save::Save;
use crate::session::{Settings, Storage};
use crate::ui::{FileKind, FileRequest, Panels, TAKEN_KEYS};
use crate::words::NumberFormat;

#[test]
fn from_a_new_hero_through_a_dungeon_to_a_prestige() {
    for size in [DESKTOP, PHONE] {
        let mut player = Player::new(size, None);
        player.press("Dwarf").press("Begin");
        assert!(!player.sees("Build"));
        player.assert_sees("10 kills to the boss");
        player.wait_for(|profile| {
            profile.can_prestige(&base())
                && profile.shows(Panel::Prestige, &base())
                && profile.shows(Panel::Dungeons, &base())
        });
        player.press("Dungeons").press("Enter").agree();
        player.assert_sees("rooms explored");
        player.wait_for(|profile| profile.dungeons.current.is_none());
        player.press("Prestige").press("Take prestige 1").press("Begin again");
        assert_eq!((player.profile().legacy.rank, player.profile().hero.race), (1, id("dwarf")));
    }
}

#[test]
fn the_hero_panel_changes_style_and_explains_a_stat() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Hero").press("Magic");
    assert_eq!(player.profile().equipment.style, Style::Magic);
    player.press("Health, ");
    player.wait(0);
    player.assert_sees("The damage that you can take");
    player.harness.key_press(egui::Key::Escape);
    player.wait(0);
    player.harness.key_press(egui::Key::Num2);
    player.wait(0);
    assert_eq!(player.profile().equipment.style, Style::Ranged);
}

#[test]
fn abilities_are_reordered_and_replaced() {
    let mut player = Player::veteran(PHONE);
    let slots = |player: &mut Player| player.session().sim().sheet().abilities.clone();
    let before = slots(&mut player);
    assert_eq!(slots(player.press("Abilities").press("Raise"))[..2], [before[1].clone(), before[0].clone()]);
    assert!(!before.contains(&slots(player.press("Replace"))[0]));
}

#[test]
fn gear_is_compared_equipped_locked_and_forged() {
    let mut player = Player::veteran(DESKTOP);
    let (content, profile) = (base(), player.profile());
    let is_unique = |item: &&crate::sim::loot::OwnedItem| {
        profile.inventory.items().filter(|other| other.base == item.base).count() == 1
    };
    let item = profile
        .bag()
        .items()
        .filter(is_unique)
        .find(|item| !item.locked && profile.can_wear(item, &content).is_ok())
        .unwrap()
        .clone();
    player.press("Gear").press(content.name(item.base));
    player.assert_sees("To beat");
    player.press("Equip").press("Lock").press("Close");
    assert!(player.profile().equipment.is_worn(item.uid) && player.profile().inventory.get(item.uid).unwrap().locked);

    let forged = player.profile().records.forged;
    player.press("Forge").press(content.name(item.base)).press("Upgrade for");
    assert_eq!(player.profile().records.forged, forged + 1);
}

#[test]
fn a_loadout_is_saved_bound_and_worn() {
    let mut player = Player::veteran(DESKTOP);
    let weapon = player.profile().equipment.worn[Slot::Weapon];
    player.press("Loadouts").press("Save loadout").press("Bind to").press("Meadow");
    assert_eq!(player.profile().loadouts.saved.last().unwrap().bindings.len(), 1);
    player.press("Hero").press("Magic").press("Loadouts").press("Wear");
    assert_eq!(player.profile().equipment.worn[Slot::Weapon], weapon);
}

#[test]
fn the_map_and_the_forecast_both_lead_somewhere() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Forecast").assert_sees("to win");
    player.assert_sees("Each hour");
    let place = player.profile().campaign.place;
    assert!(player.press("Farm here").profile().campaign.farming);
    assert_ne!(player.press("Farm here").press("Go ahead").profile().campaign.place, place);
    let mut player = Player::veteran(PHONE);
    assert!(player.press("Map").press("Cave Entrance").press("Hunt here").agree().profile().campaign.hunting.is_some());
}

#[test]
fn a_perk_is_bought_and_a_challenge_started() {
    let mut player = Player::veteran(DESKTOP);
    assert!(player.press("Prestige").press("Buy for").profile().legacy.echoes < 1_000_000);
    assert!(player.press("Challenges").press("Start").press("Cancel").profile().challenges.current.is_none());
    assert!(player.press("Start").press("Start the run").profile().challenges.current.is_some());
}

#[test]
fn the_records_can_be_read() {
    let mut player = Player::veteran(PHONE);
    player.press("Bestiary").press("Field Guardian").assert_sees("Slain:");
    player.press("Close").press("Achievements").assert_sees("earned");
    player.press("Charts").press("Damage taken").assert_sees("Taken by element");
}

#[test]
fn a_hit_in_the_log_shows_its_steps() {
    let mut player = Player::new(DESKTOP, Some(new_game(&base(), 1).state()));
    player.wait(4000);
    player.press(" hits ").assert_sees("Power ");
}

#[test]
fn a_loss_is_explained_and_its_advice_can_be_taken() {
    let mut player = Player::new(DESKTOP, None);
    let wall = r#"(patch: (mobs: {"field_guardian": (defence: Set(500), magic_defence: Set(0), abilities: Set([]), phases: Set([]), damage: Set(0.5))}))"#;
    player.session().install_mod("wall.zip", &package("wall", wall));
    player.wait(0);
    player.press("Begin").wait_for(|profile| profile.campaign.retrying);
    player.assert_sees("of the damage");
    assert_eq!(player.press("Do it").profile().equipment.style, Style::Magic);
}

#[test]
fn time_away_and_the_ending_are_each_shown_once() {
    let mut state = frozen("late");
    state.profile.records.campaign_cleared_ms = Some(DAY);
    let mut player = Player::new(PHONE, Some(state));
    player.wait(HOUR);
    player.assert_sees("Welcome back");
    player.press("Continue").press("Walk on");
    assert!(!player.sees("Welcome back") && !player.sees("Walk on"));
}

#[test]
fn a_hero_is_exported_imported_and_deleted_only_when_sure() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Menu").press("Export file");
    let Some(FileRequest::SaveFile { bytes, .. }) = player.harness.state_mut().file_requests.pop() else { panic!() };
    assert!(player.press("Delete").press("Cancel").session().game().is_some());
    assert!(player.press("Delete").press("Delete it").session().game().is_none());

    player.drop_file(FileKind::Hero, "hero.txt", bytes);
    assert_eq!(player.press("Put in slot 3").profile().hero.level, frozen("middle").profile.hero.level);
    player.press("Menu").press("Backups").press("Restore").press("Replace");
    assert!(player.session().get::<Storage>().slot(3).backups(&base()).iter().any(|backup| backup.set_aside.is_some()));
}

#[test]
fn settings_are_kept_and_help_opens() {
    let mut player = Player::veteran(PHONE);
    player.press("Menu").press("Settings").press("Reduced motion").press("1.23e6").press("30 a second");
    let stored = std::fs::read(player.folder.path().join("settings.json")).unwrap();
    let next_time = tempdir().unwrap();
    std::fs::write(next_time.path().join("settings.json"), stored).unwrap();
    let settings = Session::in_folder(next_time.path(), NOON).get::<Settings>().clone();
    assert_eq!((settings.reduced_motion, settings.numbers, settings.frame_cap), (true, NumberFormat::Scientific, 30));
    player.press("Help").assert_sees("One hit");
}

#[test]
fn an_installed_element_appears_in_the_resistance_table_until_it_is_turned_off() {
    let mut player = Player::veteran(DESKTOP);
    let gravity = Package::open(&in_project("examples/mods/gravity")).to_zip();
    player.press("Hero").drop_file(FileKind::Mod, "gravity.zip", gravity);
    player.assert_sees("What it changes");
    assert!(player.press("Back").labels().contains(&"Gravity".to_owned()));
    assert!(!player.press("Menu").press("Mods").press("Turn off").press("Back").sees("Gravity"));
}

#[test]
fn the_workshop_tests_an_edit_and_keeps_it_as_a_mod() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Menu").press("Workshop").press("Races").press("Add to Resistances").press("Fire");
    player.assert_sees("Cold");
    player.press("Test fight").wait(200);
    player.assert_sees("With your edits");
    player.press("Save as mod").assert_sees("Loaded");
    assert!(player.session().content().races[id("human")].bonus.resist.get(&id("fire")).is_some());
}

#[test]
fn accented_and_cyrillic_names_and_all_of_the_content_have_glyphs() {
    let player = Player::new(DESKTOP, None);
    let files = Package::embedded().files;
    let content: String = files
        .iter()
        .filter(|(path, _)| path.ends_with(".ron"))
        .map(|(_, bytes)| String::from_utf8_lossy(bytes))
        .collect();
    let letters: std::collections::BTreeSet<char> = "Zoë Ångström Łukasz Ősz Ярослава Ґїє ×−→±…“”"
        .chars()
        .chain(content.chars())
        .filter(|letter| !letter.is_whitespace())
        .collect();
    for font in [egui::FontId::proportional(14.0), crate::ui::theme::display(14.0)] {
        let shape = |letter: char| {
            player
                .harness
                .ctx
                .fonts_mut(|fonts| fonts.layout_no_wrap(letter.into(), font.clone(), egui::Color32::WHITE))
                .rows[0]
                .glyphs[0]
                .uv_rect
        };
        let missing: String = letters.iter().filter(|&&letter| letter != '?' && shape(letter) == shape('龘')).collect();
        assert_eq!(missing, "");
    }
}

#[test]
fn making_a_second_hero_can_be_cancelled() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Menu").press("New hero").press("Cancel").assert_sees("Records");
}

#[test]
fn a_broken_mod_shows_its_error_as_it_is_installed() {
    let mut player = Player::veteran(DESKTOP);
    player.drop_file(FileKind::Mod, "typo.zip", package("typo", "(mobz: {})").to_zip());
    player.assert_sees("mobz");
}

#[test]
fn a_mod_can_go_while_a_loss_to_its_mob_or_an_edit_of_it_is_on_screen() {
    let ogre = r#"(
        mobs: {"ogre": (name: "A Big Ogre", look: (art: "creatures/rat"), hp: 1000, damage: 1000)},
        patch: (zones: {"meadow": (mobs: Set({"ogre": 1}))}),
    )"#;
    let mut player = Player::new(DESKTOP, None);
    player.session().install_mod("ogre.zip", &package("ogre", ogre));
    player.wait(0);
    player.press("Begin").wait_for(|profile| profile.records.last_loss.is_some());
    player.assert_sees("Lost to");
    player.press("Menu").press("Workshop").press("Entry to edit").press("A Big Ogre").press("Own defence");
    player.press("Mods").press("Turn off").press("Workshop").assert_sees("“ogre”, whose mod is off");
    assert!(!player.press("Back").sees("Lost to"));
}

#[test]
fn every_panel_has_one_tab_and_a_key_of_its_own() {
    let tabs: Vec<_> = Panels::default().tabs().collect();
    for panel in Panel::iter() {
        assert_eq!(tabs.iter().filter(|tab| tab.panel == panel).count(), 1, "{panel:?}");
    }
    let keys: std::collections::BTreeSet<_> = tabs.iter().map(|tab| tab.key).chain(TAKEN_KEYS).collect();
    assert_eq!(keys.len(), tabs.len() + TAKEN_KEYS.len());
}

#[test]
fn while_a_bound_loadout_is_on_the_panels_show_it_and_change_it() {
    let mut save = Save::read(&frozen_text("in_a_dungeon"), &base()).unwrap();
    save.saved_at_ms = 0;
    let everyday = save.state.profile.equipment.clone();
    let mut player = Player::continuing(DESKTOP, Some(save));
    player.press("Gear").assert_sees("This is the loadout “Wand”");
    assert_eq!(player.press("Hero").press("Ranged").session().sim().sheet().build.style, Style::Ranged);
    assert_eq!(*player.profile().equipment, everyday);
}
