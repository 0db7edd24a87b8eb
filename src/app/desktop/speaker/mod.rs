//! The desktop's sound. The device is open only while there is something to hear, and on a thread of its own.

#[cfg(any(windows, target_os = "macos"))]
#[path = "system.rs"]
mod device;
#[cfg(target_os = "linux")]
#[path = "pulse.rs"]
mod device;

use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::*;
use egui::mutex::Mutex;

use crate::audio::Mixer;
use crate::ui::{ChooseSounds, Shell, SoundRequest};

/// Long enough for the fade to be heard to its end.
const LINGERING: Duration = Duration::from_millis(400);

type SharedMixer = Arc<Mutex<Mixer>>;

/// One spell of sound, from the first voice to the next silence.
struct Playback {
    mixer: SharedMixer,
    /// It ends early if no device can be opened.
    thread: JoinHandle<()>,
    /// Nothing is sent. The thread waits for this to be dropped.
    _alive: Sender<()>,
}

impl Playback {
    fn start() -> Self {
        let mixer = SharedMixer::default();
        let (alive, dropped) = channel();
        let played = mixer.clone();
        let thread = thread::spawn(move || match device::open(played) {
            Ok(_stream) => {
                dropped.recv().ok();
                thread::sleep(LINGERING);
            }
            Err(error) => debug!("There is no sound: {error}"),
        });
        Self { mixer, thread, _alive: alive }
    }
}

fn play_sounds(
    mut requests: MessageReader<SoundRequest>,
    mut playback: Local<Option<Playback>>,
    mut shell: ResMut<Shell>,
) {
    for request in requests.read() {
        match request {
            SoundRequest::Play(voice) => playback.get_or_insert_with(Playback::start).mixer.lock().play(voice.clone()),
            SoundRequest::FadeMusic => {
                if let Some(playback) = &*playback {
                    playback.mixer.lock().fade(SoundRequest::MUSIC_FADE, |voice| voice.is_music);
                }
            }
            SoundRequest::Silence => {
                if let Some(playback) = playback.take() {
                    playback.mixer.lock().fade(SoundRequest::SILENCE_FADE, |_| true);
                }
            }
        }
    }
    if let Some(playback) = &*playback {
        shell.device.lacks_sound = playback.thread.is_finished();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.after(ChooseSounds));
}
