//! What should be heard, and when. The platform does the playing.

mod effects;
mod music;

use bevy::prelude::*;
use egui::Event;

use super::frame::{DrawStep, DrawUi, Root};
use super::screens::Screen;
use super::shell::Shell;
use crate::audio::{Clips, Voice};
use crate::session::{ContentChanged, Game, Settings};

/// What the speaker is to do.
#[derive(Message, Clone, Debug)]
pub enum SoundRequest {
    Play(Voice),
    /// Over [`Self::MUSIC_FADE`].
    FadeMusic,
    /// Over [`Self::SILENCE_FADE`]. The device may then be let go.
    Silence,
}

impl SoundRequest {
    /// In seconds.
    pub const MUSIC_FADE: f32 = 2.0;
    /// In seconds.
    pub const SILENCE_FADE: f32 = 0.2;
}

/// Whether anything is to be heard, and the sounds made so far.
#[derive(Resource, Default)]
struct Listener {
    /// Nobody wants a page or a window that starts up playing.
    has_pressed: bool,
    is_listening: bool,
    clips: Clips,
}

/// Loudness is heard on a curve, so half the setting is a quarter of the amplitude.
fn gain_of(volume: u32) -> f32 {
    (volume as f32 / 100.0).powi(2)
}

fn note_first_press(root: Res<Root>, mut listener: ResMut<Listener>) {
    let is_press = |event: &Event| {
        matches!(
            event,
            Event::PointerButton { .. } | Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_)
        )
    };
    listener.has_pressed |= root.input(|input| input.events.iter().any(is_press));
}

fn decide_on_silence(
    shell: Res<Shell>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    mut listener: ResMut<Listener>,
    mut requests: MessageWriter<SoundRequest>,
) {
    let is_listening =
        listener.has_pressed && shell.device.is_in_front && !settings.muted && *screen.get() == Screen::Playing;
    if listener.is_listening && !is_listening {
        requests.write(SoundRequest::Silence);
    }
    listener.is_listening = is_listening;
}

fn forget_clips(mut listener: ResMut<Listener>) {
    listener.clips = Clips::default();
}

/// In `Update`. Whatever plays the requests should come straight after it, which keeps the music in time.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChooseSounds;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SoundRequest>().init_resource::<Listener>();
    app.init_resource::<effects::Effects>().init_resource::<music::Stage>();
    app.add_systems(DrawUi, note_first_press.in_set(DrawStep::Prepare));
    app.add_systems(
        Update,
        (
            (forget_clips, music::stop_music).run_if(on_message::<ContentChanged>),
            decide_on_silence,
            (effects::play_effects, music::play_music).chain().run_if(resource_exists::<Game>),
        )
            .chain()
            .in_set(ChooseSounds),
    );
}
