//! From a recipe to samples.

use std::f32::consts::{PI, TAU};

use crate::content::defs::{Sound, Tone, Wave};
use crate::decimal::Dec;
use crate::sim::Dice;

/// Samples a second.
pub const RATE: u32 = 44_100;
/// A tone that began or ended at once would click.
const SHORTEST_SLOPE: f32 = 0.003;
const VIBRATO_HERTZ: f32 = 5.0;
/// Echoes end once they have fallen to this share.
const FAINTEST_ECHO: f32 = 0.01;

fn real(value: Dec) -> f32 {
    value.to_f64() as f32
}

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// A two-pole filter, in the state-variable form that stays stable while its frequency moves.
#[derive(Default)]
struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    /// Gives what is near `hertz`, and what is below it. Less `damping` makes the band narrower.
    fn pass(&mut self, input: f32, hertz: f32, damping: f32) -> (f32, f32) {
        let gain = (PI * hertz / RATE as f32).min(1.5).tan();
        let band = (self.band + gain * (input - self.low)) / (1.0 + gain * (gain + damping));
        let low = self.low + gain * band;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        (band, low)
    }
}

/// A falling saw whose jump is rounded over one sample each side, since a sharp one folds back as whistles.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    1.0 - 2.0 * phase + rounding
}

fn render_tone(tone: &Tone, dice: &mut Dice) -> Vec<f32> {
    let attack = real(tone.attack).max(SHORTEST_SLOPE);
    let decay = real(tone.decay).max(SHORTEST_SLOPE);
    let (pitch, vibrato, cutoff) = (real(tone.pitch), real(tone.vibrato), real(tone.cutoff));
    let glide_octaves = tone.glide.map_or(0.0, |glide| (real(glide) / pitch).log2());
    let (mut hiss, mut softener, mut phase) = (Filter::default(), Filter::default(), 0.0_f32);
    let sample = |index: usize| {
        let time = index as f32 / RATE as f32;
        let octaves = glide_octaves * time / (attack + decay) + vibrato / 12.0 * (TAU * VIBRATO_HERTZ * time).sin();
        let hertz = pitch * octaves.exp2();
        let step = hertz / RATE as f32;
        phase = (phase + step).fract();
        let wave = match tone.wave {
            Wave::Sine => (TAU * phase).sin(),
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
            Wave::Saw => saw(phase, step),
            Wave::Noise => hiss.pass(dice.below(2001) as f32 / 1000.0 - 1.0, hertz, 0.6).0,
        };
        let envelope = if time < attack { time / attack } else { (1.0 - (time - attack) / decay).powi(3) };
        softener.pass(wave, cutoff, std::f32::consts::SQRT_2).1 * envelope
    };
    with_peak((0..samples_in(attack + decay)).map(sample).collect(), real(tone.volume.percent()))
}

fn with_peak(mut samples: Vec<f32>, wanted: f32) -> Vec<f32> {
    let peak = samples.iter().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
    for sample in &mut samples {
        *sample *= wanted / peak;
    }
    samples
}

fn add_echoes(samples: &mut Vec<f32>, share: f32, delay: usize) {
    let echoes = FAINTEST_ECHO.log(share).ceil() as usize;
    samples.resize(samples.len() + echoes * delay, 0.0);
    for index in delay..samples.len() {
        samples[index] += samples[index - delay] * share;
    }
    let last_echo = samples.iter_mut().rev().take(delay);
    for (left, sample) in last_echo.enumerate() {
        *sample *= left as f32 / delay as f32;
    }
}

/// Its peak is the recipe's volume, so no recipe can clip by itself.
pub fn render(sound: &Sound) -> Vec<f32> {
    let mut dice = Dice::new(0);
    let mut samples = Vec::new();
    for tone in &sound.tones {
        let (start, own) = (samples_in(real(tone.start)), render_tone(tone, &mut dice));
        samples.resize(samples.len().max(start + own.len()), 0.0);
        for (sum, sample) in samples[start..].iter_mut().zip(own) {
            *sum += sample;
        }
    }
    if sound.echo.is_positive() {
        add_echoes(&mut samples, real(sound.echo.percent()), samples_in(real(sound.echo_delay)).max(1));
    }
    with_peak(samples, real(sound.volume.percent()))
}
