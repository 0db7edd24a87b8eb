//! The interface, driven by its labels as a player would.

use egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::{TempDir, tempdir};

use super::kit::*;
use crate::content::Package;
use crate::content::defs::{Panel, Slot, Style};
use crate::save::Save;
use crate::session::Session;
use crate::sim::{GameState, Profile};
use crate::ui::{FileKind, FileRequest, Interface};
use crate::words::NumberFormat;

const DESKTOP: [f32; 2] = [1280.0, 720.0];
const PHONE: [f32; 2] = [390.0, 844.0];

struct Player {
    harness: Harness<'static, (Interface, Session)>,
    folder: TempDir,
}

impl Player {
    fn new(size: [f32; 2], state: Option<GameState>) -> Self {
        let (folder, mut is_themed) = (tempdir().unwrap(), false);
        let mut session = session_in(folder.path(), NOON);
        state.into_iter().for_each(|state| session.put(1, Save::new(state, 0)));
        let frame = move |ui: &mut egui::Ui, (interface, session): &mut (Interface, Session)| {
            if std::mem::replace(&mut is_themed, true) {
                interface.show(ui, session);
                interface.forecast(session, std::time::Duration::MAX);
            } else {
                crate::ui::theme::install(ui.ctx());
            }
        };
        let mut player = Self {
            harness: Harness::builder().with_size(size).build_ui_state(frame, (Interface::default(), session)),
            folder,
        };
        player.wait(0);
        player
    }

    /// A hero with every panel open to them, and scrap and echoes to spend.
    fn veteran(size: [f32; 2]) -> Self {
        let mut state = frozen("middle");
        let profile = &mut state.profile;
        profile.records.revealed.extend(base().reveals.values().map(|reveal| reveal.panel));
        profile.records.seen.clone_from(&profile.records.revealed);
        (profile.inventory.scrap, profile.legacy.echoes, profile.records.last_loss) = (1_000_000, 1_000_000, None);
        Self::new(size, Some(state))
    }

    fn session(&mut self) -> &mut Session {
        &mut self.harness.state_mut().1
    }

    fn profile(&self) -> &Profile {
        sim_of(&self.harness.state().1).profile()
    }

    fn wait(&mut self, ms: u64) {
        let now_ms = self.session().now_ms() + ms;
        catch_up(self.session(), now_ms);
        self.harness.run_steps(3);
    }

    fn labels(&self) -> Vec<String> {
        self.harness
            .query_all_by(|_| true)
            .filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()))
            .collect()
    }

    fn sees(&self, part: &str) -> bool {
        self.labels().iter().any(|label| label.contains(part))
    }

    fn assert_sees(&self, part: &str) {
        assert!(self.sees(part), "no \"{part}\" among {:?}", self.labels());
    }

    /// Presses the first control with exactly this label, or failing that the first that contains it.
    fn press(&mut self, label: &str) -> &mut Self {
        let controls: Vec<_> = self
            .harness
            .query_all_by(|node| {
                node.role() != Role::Label && !node.is_disabled() && node.label().is_some_and(|own| own.contains(label))
            })
            .collect();
        let exact = controls.iter().find(|node| node.accesskit_node().label().as_deref() == Some(label));
        exact
            .or(controls.first())
            .unwrap_or_else(|| panic!("no \"{label}\" among {:?}", self.labels()))
            .click_accesskit();
        self.wait(0);
        self
    }

    fn wait_for(&mut self, is_ready: impl Fn(&Profile) -> bool) {
        for _ in 0..2000 {
            if is_ready(self.profile()) {
                return self.wait(0);
            }
            let now_ms = self.session().now_ms() + 30_000;
            catch_up(self.session(), now_ms);
        }
        panic!("it never happened");
    }
}

#[test]
fn from_a_new_hero_through_a_dungeon_to_a_prestige() {
    for size in [DESKTOP, PHONE] {
        let mut player = Player::new(size, None);
        player.press("Dwarf").press("Begin");
        assert!(!player.sees("Gear"));
        player.assert_sees("10 kills to the boss");
        player.wait_for(|profile| {
            profile.can_prestige(&base())
                && profile.shows(Panel::Prestige, &base())
                && profile.shows(Panel::Dungeons, &base())
        });
        player.press("Dungeons").press("Enter");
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
    assert_eq!(player.profile().inventory.style, Style::Magic);
    player.harness.get_by_label("Health").click();
    player.wait(0);
    player.assert_sees("The damage that you can take");
    player.harness.key_press(egui::Key::Escape);
    player.wait(0);
    player.harness.key_press(egui::Key::Num2);
    player.wait(0);
    assert_eq!(player.profile().inventory.style, Style::Ranged);
}

#[test]
fn abilities_are_reordered_and_replaced() {
    let mut player = Player::veteran(PHONE);
    let slots = |player: &mut Player| sim_of(player.session()).sheet().abilities.clone();
    let before = slots(&mut player);
    assert_eq!(slots(player.press("Abilities").press("Raise"))[..2], [before[1], before[0]]);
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
        .inventory
        .bag()
        .filter(is_unique)
        .find(|item| !item.locked && profile.can_wear(item, &content).is_ok())
        .unwrap()
        .clone();
    player.press("Gear").press(content.name(item.base));
    player.assert_sees("To beat");
    player.press("Equip").press("Lock").press("Close");
    assert!(player.profile().inventory.is_worn(item.uid) && player.profile().inventory.get(item.uid).unwrap().locked);

    let forged = player.profile().records.forged;
    player.press("Forge").press(content.name(item.base)).press("Upgrade for");
    assert_eq!(player.profile().records.forged, forged + 1);
}

#[test]
fn a_loadout_is_saved_bound_and_worn() {
    let mut player = Player::veteran(DESKTOP);
    let weapon = player.profile().inventory.worn[Slot::Weapon as usize];
    player.press("Loadouts").press("Save loadout").press("Bind to").press("Meadow");
    assert_eq!(player.profile().loadouts.saved.last().unwrap().bindings.len(), 1);
    player.press("Hero").press("Magic").press("Loadouts").press("Wear");
    assert_eq!(player.profile().inventory.worn[Slot::Weapon as usize], weapon);
}

#[test]
fn the_map_and_the_forecast_both_lead_somewhere() {
    let mut player = Player::veteran(DESKTOP);
    player.press("Forecast").assert_sees("to win");
    player.assert_sees("Each hour");
    let spot = player.profile().campaign.spot;
    assert_ne!(player.press("Go").profile().campaign.spot, spot);
    let mut player = Player::veteran(PHONE);
    assert!(player.press("Map").press("Cave Entrance").press("Hunt here").profile().hunting.is_some());
}

#[test]
fn a_perk_is_bought_and_a_challenge_started() {
    let mut player = Player::veteran(DESKTOP);
    assert!(player.press("Prestige").press("Buy for").profile().legacy.echoes < 1_000_000);
    assert!(player.press("Challenges").press("Start").press("Cancel").profile().run.challenge.is_none());
    assert!(player.press("Start").press("Start the run").profile().run.challenge.is_some());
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
    player.session().install_mod("wall.zip", &package("wall", wall).to_zip());
    player.wait(0);
    player.press("Begin").wait_for(|profile| profile.campaign.retrying);
    player.assert_sees("of the damage");
    assert_eq!(player.press("Do it").profile().inventory.style, Style::Magic);
}

#[test]
fn time_away_and_the_ending_are_each_shown_once() {
    let mut state = frozen("late");
    (state.profile.records.campaign_cleared_ms, state.profile.records.ending_seen) = (Some(DAY), false);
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
    let Some(FileRequest::SaveFile { bytes, .. }) = player.harness.state_mut().0.file_requests.pop() else { panic!() };
    assert!(player.press("Delete").press("Cancel").session().game.is_some());
    assert!(player.press("Delete").press("Delete for good").session().game.is_none());

    let (interface, session) = player.harness.state_mut();
    interface.receive(FileKind::Hero, "hero.txt", &bytes, session);
    player.wait(0);
    assert_eq!(player.press("Put in slot 3").profile().hero.level, frozen("middle").profile.hero.level);
    player.press("Menu").press("Backups").press("Restore").press("Replace");
    assert!(player.session().vault(3).backups(&base()).iter().any(|backup| backup.was_replaced));
}

#[test]
fn settings_are_kept_and_help_opens() {
    let mut player = Player::veteran(PHONE);
    player.press("Menu").press("Settings").press("Reduced motion").press("1.23e6").press("30 a second");
    let stored = std::fs::read(player.folder.path().join("settings.json")).unwrap();
    let next_time = tempdir().unwrap();
    std::fs::write(next_time.path().join("settings.json"), stored).unwrap();
    let settings = session_in(next_time.path(), NOON).settings;
    assert_eq!((settings.reduced_motion, settings.numbers, settings.frame_cap), (true, NumberFormat::Scientific, 30));
    player.press("Help").assert_sees("One hit");
}

#[test]
fn an_installed_element_appears_in_the_resistance_table_until_it_is_turned_off() {
    let mut player = Player::veteran(DESKTOP);
    let (interface, session) = player.press("Hero").harness.state_mut();
    interface.receive(
        FileKind::Mod,
        "gravity.zip",
        &Package::open(&in_project("examples/mods/gravity")).to_zip(),
        session,
    );
    player.wait(0);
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
    player.press("Menu").press("New hero").press("Cancel").assert_sees("Bestiary");
}

#[test]
fn a_broken_mod_shows_its_error_as_it_is_installed() {
    let mut player = Player::veteran(DESKTOP);
    let (interface, session) = player.harness.state_mut();
    interface.receive(FileKind::Mod, "typo.zip", &package("typo", "(mobz: {})").to_zip(), session);
    player.wait(0);
    player.assert_sees("mobz");
}

#[test]
fn a_mod_can_go_while_a_loss_to_its_mob_or_an_edit_of_it_is_on_screen() {
    let ogre = r#"(
        mobs: {"ogre": (name: "A Big Ogre", look: (art: "creatures/rat"), hp: 1000, damage: 1000)},
        patch: (zones: {"meadow": (mobs: Set({"ogre": 1}))}),
    )"#;
    let mut player = Player::new(DESKTOP, None);
    player.session().install_mod("ogre.zip", &package("ogre", ogre).to_zip());
    player.wait(0);
    player.press("Begin").wait_for(|profile| profile.records.last_loss.is_some());
    player.assert_sees("Lost to");
    player.press("Menu").press("Workshop").press("Entry to edit").press("A Big Ogre").press("Own defence");
    player.press("Mods").press("Turn off").press("Workshop").press("Test fight").wait(200);
    player.assert_sees("Without your edits");
    assert!(!player.press("Back").sees("Lost to"));
}
