//! Hands sound to `web/src/sound.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::audio::Voice;
use crate::ui::{ChooseSounds, Shell, SoundRequest};

#[wasm_bindgen(js_namespace = everdelveHost)]
extern "C" {
    #[wasm_bindgen(catch, js_name = playSound)]
    fn play_sound(
        number: u32,
        samples: &[f32],
        rate: u32,
        delay: f64,
        gain: f32,
        speed: f64,
        pan: f32,
        is_music: bool,
        is_looped: bool,
    ) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = fadeSound)]
    fn fade_sound(seconds: f32, is_only_music: bool);
}

fn play_sounds(mut requests: MessageReader<SoundRequest>, mut shell: ResMut<Shell>) {
    for request in requests.read() {
        match *request {
            SoundRequest::Play(Voice { ref clip, delay, gain, speed, pan, is_music, is_looped }) => {
                let played =
                    play_sound(clip.number, &clip.samples, clip.rate, delay, gain, speed, pan, is_music, is_looped);
                shell.device.lacks_sound = played.is_err();
            }
            SoundRequest::FadeMusic => fade_sound(SoundRequest::MUSIC_FADE, true),
            SoundRequest::Silence => fade_sound(SoundRequest::SILENCE_FADE, false),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.after(ChooseSounds));
}
