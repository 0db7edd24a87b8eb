//! What the interface does for a page, and for a window.

use egui::Key;

use super::deep_kit::with_ancestors;
use super::interface_kit::*;
use super::kit::*;
use crate::session::{Autosave, Storage};
use crate::sim::Command;
use crate::ui::{DeviceRequest, Headline, Keeping, PageStanding};

fn in_a_page(keeping: Keeping, has_update: bool) -> Player {
    let mut player = Player::veteran(PHONE);
    player.shell().device.page = Some(PageStanding { keeping, has_update, can_install: false });
    player.wait(0);
    player
}

fn on_a_desktop() -> Player {
    let mut player = Player::veteran(DESKTOP);
    player.shell().device.data_folder = Some("data".to_owned());
    player.wait(0);
    player
}

impl Player {
    fn device_requests(&self) -> &[DeviceRequest] {
        &self.harness.state().device_requests
    }

    /// Puts a file where the folder of saves has to go.
    fn spoil_storage(&mut self) {
        let saves = self.folder.path().join("saves");
        std::fs::remove_dir_all(&saves).unwrap();
        std::fs::write(saves, "").unwrap();
    }
}

#[test]
fn an_update_is_taken_only_after_a_save() {
    let mut player = in_a_page(Keeping::Lasting, true);
    player.wait(5000);
    assert_eq!(player.press("Save and update").device_requests(), [DeviceRequest::TakeUpdate]);
    let stored = player.session().get::<Storage>().slot(1).find(&base()).unwrap().unwrap().save;
    assert_eq!(hash(stored.state), hash(player.session().sim().state()));

    let mut player = in_a_page(Keeping::Lasting, true);
    player.spoil_storage();
    player.press("Save and update").assert_sees("The game was not updated");
    assert_eq!(player.device_requests(), []);
}

#[test]
fn lasting_storage_is_asked_for_once_and_the_answer_is_shown() {
    let mut player = in_a_page(Keeping::Weekly, false);
    player.press("Menu").assert_sees("after seven days without a visit");
    assert_eq!(player.device_requests(), [DeviceRequest::AskToKeep]);
    in_a_page(Keeping::Denied, false).press("Export this hero").assert_sees("not being kept");
}

#[test]
fn a_player_is_reminded_to_export_until_they_have() {
    let mut player = in_a_page(Keeping::Evictable, false);
    player.press("What now?").assert_sees("You have never exported");
    player.press("Open Heroes").press("Export file").press("Back").press("What now?");
    assert!(!player.sees("You have never exported"));
    assert!(!on_a_desktop().press("What now?").sees("You have never exported"));
}

#[test]
fn the_strip_has_only_the_fight_and_the_goal_and_keeps_the_summary_for_later() {
    let mut player = on_a_desktop();
    player.key(Key::Z).wait(HOUR);
    player.assert_sees("Back to the whole game");
    assert!(!player.sees("Menu") && !player.sees("Welcome back"));
    player.press("Back to the whole game").assert_sees("Welcome back");
    assert!(in_a_page(Keeping::Lasting, false).key(Key::Z).sees("Menu"));
}

#[test]
fn quitting_asks_first_only_if_saving_has_failed() {
    assert_eq!(on_a_desktop().press("Menu").press("Quit").device_requests(), [DeviceRequest::Quit]);
    let mut player = on_a_desktop();
    player.spoil_storage();
    player.wait(20_000);
    assert!(player.session().get::<Autosave>().failure.is_some());
    assert_eq!(player.press("Menu").press("Quit").device_requests(), []);
    assert_eq!(player.press("Quit anyway").device_requests(), [DeviceRequest::Quit]);
}

#[test]
fn the_headline_shows_progress_and_says_when_the_hero_waits() {
    let mut player = Player::new(DESKTOP, Some(with_ancestors().state()));
    player.wait_for(|profile| profile.deep.descent.is_some());
    let Headline { title, is_held_up } = player.session().get::<Headline>().clone();
    assert!(title.starts_with(&format!("Level {} · Floor ", player.profile().hero.level)) && !is_held_up, "{title}");
    player.session().command(Command::WaitAtDoors);
    player.wait_for(|profile| profile.deep.descent.as_ref().is_some_and(|descent| !descent.doors.is_empty()));
    let headline = player.session().get::<Headline>();
    assert!(headline.is_held_up && headline.title.starts_with("(!) "));
}
