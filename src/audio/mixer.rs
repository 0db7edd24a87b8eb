//! Sums voices into a stream of samples. In a browser, Web Audio does this: see `web/src/sound.js`.

use std::f32::consts::FRAC_PI_4;

use super::Voice;

/// More are not played. Those that wait for their time count too.
const MOST_VOICES: usize = 128;

struct Playing {
    voice: Voice,
    /// In samples of its clip. It is below 0 until the voice starts.
    position: f64,
    /// The share of its gain that is left, and how much of that goes each second.
    level: f32,
    fading: f32,
}

impl Playing {
    fn is_over(&self) -> bool {
        let length = self.voice.clip.samples.len() as f64;
        self.level <= 0.0 || length == 0.0 || (self.position >= length && !self.voice.is_looped)
    }

    fn add_to(&mut self, frames: &mut [[f32; 2]], rate: u32) {
        let Voice { ref clip, gain, speed, pan, is_looped, .. } = self.voice;
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        let step = speed * f64::from(clip.rate) / f64::from(rate);
        let at = |index: usize| {
            let index = if is_looped { index % clip.samples.len().max(1) } else { index };
            clip.samples.get(index).copied().unwrap_or(0.0)
        };
        for frame in frames {
            if self.position >= 0.0 {
                let (index, between) = (self.position as usize, self.position.fract() as f32);
                let sample = (at(index) * (1.0 - between) + at(index + 1) * between) * gain * self.level;
                frame[0] += sample * left;
                frame[1] += sample * right;
            }
            self.position += step;
            self.level = (self.level - self.fading / rate as f32).max(0.0);
        }
    }
}

/// The voices that sound now, or soon will.
#[derive(Default)]
pub struct Mixer(Vec<Playing>);

impl Mixer {
    /// Its delay counts from the next sample.
    pub fn play(&mut self, voice: Voice) {
        if self.0.len() < MOST_VOICES {
            let position = -voice.delay * voice.speed * f64::from(voice.clip.rate);
            self.0.push(Playing { voice, position, level: 1.0, fading: 0.0 });
        }
    }

    /// Ends the voices that `is_meant` picks, over this many seconds.
    pub fn fade(&mut self, seconds: f32, is_meant: impl Fn(&Voice) -> bool) {
        for playing in self.0.iter_mut().filter(|playing| is_meant(&playing.voice)) {
            playing.fading = playing.fading.max(1.0 / seconds);
        }
    }

    /// The next `count` pairs of a left and a right sample, at `rate` a second.
    pub fn mix(&mut self, count: usize, rate: u32) -> Vec<[f32; 2]> {
        let mut frames = vec![[0.0; 2]; count];
        for playing in &mut self.0 {
            playing.add_to(&mut frames, rate);
        }
        self.0.retain(|playing| !playing.is_over());
        for sample in frames.as_flattened_mut() {
            *sample = sample.clamp(-1.0, 1.0);
        }
        frames
    }
}
