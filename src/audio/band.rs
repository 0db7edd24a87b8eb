//! Plays a score a bar at a time. No two verses need be the same, and there is no loop to hear the seam of.

use super::{Clips, Voice, speed_for};
use crate::content::Content;
use crate::content::defs::{Music, Part};
use crate::decimal::dec;
use crate::sim::Dice;

/// How much softer than its part a note may be, in percent, as under a human hand.
const UNEVENNESS: u64 = 25;

/// Where the players are in one piece of music.
pub struct Band {
    dice: Dice,
    /// Of the verse, and then of the rest after it.
    bar: usize,
    /// Which phrase each part has drawn for this verse; `None` if it sits this one out.
    phrases: Vec<Option<usize>>,
}

fn semitones(music: &Music, part: &Part, chord: u32, step: i32) -> f64 {
    let (key, step) = if part.fixed { (dec(0), step) } else { (music.key, step + chord as i32) };
    let notes = music.scale.len() as i32;
    let in_scale = music.scale[step.rem_euclid(notes) as usize] as i32 + 12 * step.div_euclid(notes);
    key.to_f64() + 12.0 * part.octave.to_f64() + f64::from(in_scale)
}

impl Band {
    /// At the start of a verse.
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), bar: 0, phrases: Vec::new() }
    }

    /// The notes of the next bar, each delayed from its start. `music` has to be the same each time.
    pub fn next_bar(&mut self, music: &Music, clips: &mut Clips, content: &Content) -> Vec<Voice> {
        let bar = self.bar;
        self.bar = (bar + 1) % (music.chords.len() + music.rest as usize);
        if bar == 0 {
            let draw = |part: &Part| {
                self.dice.chance(part.chance).then(|| self.dice.below(part.phrases.len() as u64) as usize)
            };
            self.phrases = music.parts.values().map(draw).collect();
        }
        let Some(&chord) = music.chords.get(bar) else { return Vec::new() };
        let mut voices = Vec::new();
        for (part, phrase) in music.parts.values().zip(&self.phrases) {
            let (Some(phrase), Some(clip)) = (phrase, clips.get(part.sound, content)) else { continue };
            for note in part.phrases[*phrase].bar(bar) {
                let touch = 1.0 - self.dice.below(UNEVENNESS) as f64 / 100.0;
                voices.push(Voice {
                    delay: note.onset * music.bar.to_f64(),
                    gain: (part.volume.percent().to_f64() * touch) as f32,
                    speed: speed_for(semitones(music, part, chord, note.step)),
                    pan: part.pan.percent().to_f64() as f32,
                    is_music: true,
                    ..Voice::of(clip.clone())
                });
            }
        }
        voices
    }
}
