//! Sound as numbers: recipes become clips, scores become timed voices, and a mixer sums those. No device is here.

mod band;
mod clips;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
mod synthesis;

pub use band::Band;
pub use clips::{Clip, Clips};
#[cfg(not(target_arch = "wasm32"))]
pub use mixer::Mixer;

/// One playing of a clip.
#[derive(Clone, Debug)]
pub struct Voice {
    pub clip: Clip,
    /// Seconds until it starts.
    pub delay: f64,
    pub gain: f32,
    /// 2 is twice as fast, and so an octave up.
    pub speed: f64,
    /// From -1, on the left, to 1.
    pub pan: f32,
    pub is_music: bool,
    pub is_looped: bool,
}

impl Voice {
    /// As an effect, at once and as it is.
    pub fn of(clip: Clip) -> Self {
        Self { clip, delay: 0.0, gain: 1.0, speed: 1.0, pan: 0.0, is_music: false, is_looped: false }
    }
}

/// The speed that raises a clip by this many semitones.
pub fn speed_for(semitones: f64) -> f64 {
    (semitones / 12.0).exp2()
}
