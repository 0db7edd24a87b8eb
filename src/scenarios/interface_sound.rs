//! When the game is heard, and how much.

use bevy::prelude::Messages;
use egui::Key;

use super::deep_kit::with_ancestors;
use super::interface_kit::*;
use super::kit::*;
use crate::audio::Voice;
use crate::ui::SoundRequest;

impl Player {
    fn listening() -> Self {
        let mut player = Self::veteran(DESKTOP);
        player.shell().device.is_in_front = true;
        player.key(Key::Space);
        player
    }

    /// What is played in the next `seconds`, at ten frames a second.
    fn voices(&mut self, seconds: u32) -> Vec<Voice> {
        self.harness.state_mut().sound_requests.clear();
        for _ in 0..seconds * 10 {
            self.let_pass(100);
            let requests: Vec<_> =
                self.session().0.world_mut().resource_mut::<Messages<SoundRequest>>().drain().collect();
            self.harness.state_mut().sound_requests.extend(requests);
        }
        let requests = self.harness.state_mut().sound_requests.drain(..);
        requests
            .filter_map(|request| if let SoundRequest::Play(voice) = request { Some(voice) } else { None })
            .collect()
    }

    fn was_silenced(&self) -> bool {
        matches!(self.harness.state().sound_requests.last(), Some(SoundRequest::Silence))
    }
}

#[test]
fn there_is_no_sound_before_the_first_press_in_the_background_or_when_muted() {
    let mut player = Player::veteran(DESKTOP);
    player.shell().device.is_in_front = true;
    assert!(player.voices(10).is_empty());
    assert!(!player.key(Key::Space).voices(10).is_empty());

    assert!(player.key(Key::S).was_silenced());
    assert!(player.voices(10).is_empty());
    assert!(!player.press("Menu").key(Key::S).voices(10).is_empty());

    player.shell().device.is_in_front = false;
    player.wait(0);
    assert!(player.was_silenced() && player.voices(10).is_empty());
}

#[test]
fn music_and_effects_have_their_own_volumes() {
    let mut player = Player::listening();
    player.change_settings(|settings| settings.music_volume = 0);
    let effects = player.voices(20);
    assert!(!effects.is_empty() && effects.iter().all(|voice| !voice.is_music));
    player.change_settings(|settings| (settings.music_volume, settings.effects_volume) = (60, 0));
    let music = player.voices(20);
    assert!(!music.is_empty() && music.iter().all(|voice| voice.is_music));
}

#[test]
fn time_away_makes_no_effects() {
    let mut player = Player::listening();
    player.wait(0);
    player.harness.state_mut().sound_requests.clear();
    player.wait(HOUR);
    let is_effect = |request: &SoundRequest| matches!(request, SoundRequest::Play(voice) if !voice.is_music);
    assert!(!player.harness.state().sound_requests.iter().any(is_effect));
}

#[test]
fn a_whole_party_in_the_deep_is_heard_a_few_times_a_second_and_never_quite_the_same() {
    let mut player = Player::new(DESKTOP, Some(with_ancestors().state()));
    player.wait_for(|profile| profile.deep.descent.is_some());
    player.shell().device.is_in_front = true;
    let effects: Vec<_> = player.key(Key::Space).voices(30).into_iter().filter(|voice| !voice.is_music).collect();
    assert!((10..=6 * 30).contains(&effects.len()), "{}", effects.len());
    let speeds: std::collections::BTreeSet<_> = effects.iter().map(|voice| voice.speed.to_bits()).collect();
    assert!(speeds.len() > effects.len() / 3);
}
