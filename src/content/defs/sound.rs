//! Recipes for sounds, and scores that use those as instruments.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::phrase::Phrase;
use crate::content::definition::definition;
use crate::content::field::plain_fields;
use crate::content::limits::{few, listed, percentage, within};
use crate::content::{Id, Map};
use crate::decimal::{Dec, dec};

/// A WAV or Ogg Vorbis file under `sounds/` or `music/`. It is heard in place of the recipe with its name.
#[derive(Clone)]
pub struct Recording {
    pub bytes: Arc<[u8]>,
    pub is_ogg: bool,
}

/// The shape of a tone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Wave {
    /// Pure and soft.
    #[default]
    Sine,
    /// A little hollow.
    Triangle,
    /// Reedy.
    Square,
    /// Bright and buzzing.
    Saw,
    /// A hiss. Its `pitch` is the middle of the band that is heard.
    Noise,
}

plain_fields!(Wave);

impl Sound {
    /// The ids that the game plays by name, beside those of elements and rarities.
    pub const CUES: [&str; 11] =
        ["hit", "crit", "wind_up", "drop", "level", "boss", "boss_defeated", "defeat", "discovery", "door", "prestige"];
}

fn is_audible(hertz: &Dec) -> Result<(), String> {
    within(20, 12_000)(hertz)
}

definition! {
    /// An effect, or an instrument for music. Its id says when it is heard; see [sound](sound.md).
    pub struct Sound {
        /// Played together. At most 16.
        tones: Vec<Tone> => |tones: &Vec<Tone>| listed(tones).and(few(tones)),
        /// Its peak, in percent of the loudest that a speaker can be sent.
        volume: Dec = dec(20) => percentage,
        /// The least time between two plays of an effect.
        gap: Dec => within(0, 3600),
        /// How many semitones each play of an effect may be off, either way.
        variation: Dec => within(0, 12),
        /// The percent of it that comes back, again and again.
        echo: Dec => within(0, 60),
        /// The time between echoes.
        echo_delay: Dec = dec(25).percent() => within(0, 1),
    }

    /// One part of a sound. It swells, and then dies away.
    pub struct Tone {
        /// Its shape.
        wave: Wave,
        /// In hertz.
        pitch: Dec = dec(440) => is_audible,
        /// The pitch that it slides to by its end.
        glide: Option<Dec> => |glide: &Option<Dec>| glide.as_ref().map_or(Ok(()), is_audible),
        /// How long it waits.
        start: Dec => within(0, 4),
        /// How long it swells.
        attack: Dec => within(0, 4),
        /// How long it dies away.
        decay: Dec = dec(20).percent() => within(0, 8),
        /// Against the other tones.
        volume: Dec = Dec::HUNDRED => percentage,
        /// What is above this many hertz is softened.
        cutoff: Dec = dec(6000) => is_audible,
        /// How many semitones it wavers, five times a second.
        vibrato: Dec => within(0, 12),
    }

    /// What is played in a place. Its id says where; see [sound](sound.md).
    pub struct Music {
        /// How long a bar lasts.
        bar: Dec = dec(4) => within(1, 16),
        /// How many semitones its first note is above each instrument's own pitch.
        key: Dec => within(-24, 24),
        /// The notes of one octave, in semitones above the first.
        scale: Vec<u32> = vec![0, 2, 4, 5, 7, 9, 11] => |scale: &Vec<u32>| {
            listed(scale).and(few(scale)).and(scale.iter().try_for_each(within(0, 11)))
        },
        /// For each bar of a verse, the step of the scale that its phrases count from.
        chords: Vec<u32> => |chords: &Vec<u32>| listed(chords).and(chords.iter().try_for_each(within(0, 16))),
        /// The players; the keys are only for patches to find them by. At most 16.
        parts: Map<String, Part> => |parts: &Map<String, Part>| few(&parts.as_slice()),
        /// Bars of silence after each verse.
        rest: u32 => within(0, 64),
    }

    /// One player of a piece of music.
    pub struct Part {
        /// The instrument.
        sound: Id<Sound>,
        /// Octaves up, or down if below 0.
        octave: Dec => within(-3, 3),
        /// In percent of the instrument's own.
        volume: Dec = Dec::HUNDRED => percentage,
        /// From -100, on the left, to 100.
        pan: Dec => within(-100, 100),
        /// Whether it ignores the key and the chords, as a drum does.
        fixed: bool,
        /// That it plays in a verse.
        chance: Dec = Dec::HUNDRED => percentage,
        /// One is drawn for each verse, such as `"0 . 2 4 | 0+4 . -1 ."`: see [sound](sound.md).
        phrases: Vec<Phrase> => listed,
    }
}
