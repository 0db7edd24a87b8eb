//! Playing through the accessibility tree alone, and by the keyboard alone.

use egui::Key;

use super::deep_kit::with_ancestors;
use super::interface_kit::*;
use super::kit::*;
use crate::content::defs::{Condition, Panel, Style};
use crate::ui::Panels;
use crate::ui::outline::{Deed, Item, Kind};

fn names(items: &[Item]) -> Vec<&str> {
    items.iter().map(|item| item.label.as_str()).collect()
}

/// What a screen reader's user can do: read the outline, and act on one of its items.
impl Player {
    fn act(&mut self, label: &str, deed: fn(String) -> Deed) -> &mut Self {
        let items = self.outline().items;
        let is_control = |item: &&Item| !matches!(item.role, Kind::Text | Kind::Heading | Kind::Dialog | Kind::Status);
        let item = items.iter().filter(is_control).find(|item| item.label == label && !item.is_disabled);
        let item = item.unwrap_or_else(|| panic!("no \"{label}\" among {:?}", names(&items)));
        self.harness.input_mut().events.extend(deed(item.id.clone()).to_event());
        self.wait(0);
        self
    }

    fn activate(&mut self, label: &str) -> &mut Self {
        self.act(label, |id| Deed::Click { id })
    }

    fn hears(&mut self) -> String {
        self.outline().items.into_iter().find(|item| item.role == Kind::Status).unwrap().label
    }

    fn tab_to(&mut self, label: &str) -> &mut Self {
        for _ in 0..200 {
            if self.key(Key::Tab).focused().is_some_and(|item| item.label.starts_with(label)) {
                return self;
            }
        }
        panic!("Tab never reaches \"{label}\" among {:?}", self.labels());
    }
}

#[test]
fn a_hero_is_made_and_takes_a_prestige_through_the_tree_alone() {
    let mut player = Player::new(DESKTOP, None);
    player.act("Name", |id| Deed::Focus { id }).harness.input_mut().events.push(egui::Event::Text("Ida".into()));
    player.wait(0);
    player.activate("Dwarf").activate("Begin");
    let offer = "You can take a prestige, and begin again stronger.";
    for _ in 0..240 {
        player.wait(30_000);
        if names(&player.outline().items).contains(&offer) {
            break;
        }
    }
    player.activate("Open Prestige").activate("Take prestige 1").activate("Begin again");
    let items = player.outline().items;
    assert!(names(&items).windows(2).any(|pair| pair[0] == "Ida" && pair[1].ends_with("prestige 1")), "{items:?}");
    assert_eq!((player.profile().legacy.rank, player.profile().hero.race), (1, id("dwarf")));
}

#[test]
fn all_that_takes_the_focus_has_a_role_and_a_name_in_words() {
    let mut player = Player::new(DESKTOP, Some(with_ancestors().state()));
    let mut faults = Vec::new();
    let mut inspect = |player: &mut Player, place: String| {
        let items = player.outline().items;
        for node in egui_kittest::kittest::Queryable::query_all_by(&player.harness, |node| {
            node.data().supports_action(egui::accesskit::Action::Focus) && !node.is_disabled()
        }) {
            let node = egui_kittest::kittest::NodeT::accesskit_node(&node);
            if !node.label().is_some_and(|label| label.contains(char::is_alphanumeric)) {
                faults.push(format!("{place}: {:?} {:?} at {:?}", node.role(), node.label(), node.raw_bounds()));
            }
        }
        assert!(items.iter().any(|item| item.role == Kind::Heading), "{place} has no heading");
    };
    player.press("Walk on");
    for tab in Panels::default().tabs() {
        inspect(player.key(tab.key), format!("{:?}", tab.panel));
    }
    player.press("Menu");
    for page in ["Heroes", "Settings", "Help", "Workshop"] {
        inspect(player.press(page), page.to_owned());
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_row_is_read_from_left_to_right_and_its_explanation_is_spoken() {
    let mut player = Player::veteran(DESKTOP);
    let items = player.activate("Build").outline().items;
    let health = items.iter().find(|item| item.label.starts_with("Health, ")).unwrap();
    assert!(player.activate(&health.label).hears().contains("The damage that you can take"));
}

#[test]
fn a_dialog_is_all_that_there_is_and_gives_the_focus_back() {
    let mut player = Player::veteran(DESKTOP);
    let items = player.tab_to("Menu").key(Key::Enter).outline().items;
    assert_eq!(items[0].role, Kind::Dialog);
    assert!(!names(&items).contains(&"Fight"));
    assert_eq!(player.focused().unwrap().role, Kind::Dialog);
    assert_eq!(player.tab_to("Back").key(Key::Enter).focused().unwrap().label, "Menu");
}

#[test]
fn the_keyboard_makes_a_hero_and_changes_a_build() {
    let mut player = Player::new(PHONE, None);
    assert_eq!(player.tab_to("Elf").key(Key::Space).tab_to("Begin").key(Key::Enter).profile().hero.race, id("elf"));

    let mut player = Player::veteran(PHONE);
    player.tab_to("Build").key(Key::Enter).tab_to("Magic").key(Key::Enter);
    assert_eq!(player.profile().equipment.style, Style::Magic);
    player.key(Key::A).tab_to("When to use it").key(Key::Enter).tab_to("Against a pack").key(Key::Enter);
    assert_eq!(player.session().sim().sheet().abilities[0].when, Condition::AgainstPacks);
    assert_eq!(player.focused().unwrap().label, "When to use it");
    assert!(!egui::Popup::is_any_open(&player.harness.ctx));
}

#[test]
fn the_focus_is_scrolled_into_view_and_text_scrolls_by_the_page() {
    let mut player = Player::veteran(PHONE);
    player.press("Hero");
    assert!(player.outline().items.iter().any(|item| item.label.starts_with("Nature") && item.rect[1] > 844.0));
    player.tab_to("Nature").harness.run_steps(10);
    assert!((200.0..780.0).contains(&player.focused().unwrap().rect[1]));

    let before = player.press("Menu").press("Help").place_of("One hit").y;
    player.key(Key::PageDown).harness.run_steps(10);
    assert!(player.place_of("One hit").y < before - 400.0);
}

#[test]
fn events_that_matter_are_spoken_and_hits_are_not() {
    let mut player = Player::new(DESKTOP, Some(new_game(&base(), 1).state()));
    let mut heard = String::new();
    while !player.profile().shows(Panel::Map, &base()) {
        player.wait(3000);
        heard += &player.hears();
    }
    assert!(heard.contains("Reached level 2") && heard.contains("bars the way"), "{heard}");
    assert!(!heard.contains(" hits "), "{heard}");
}
