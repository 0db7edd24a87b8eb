//! Sounds that are ready to play.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::synthesis;
use crate::content::defs::{Music, Recording, Sound};
use crate::content::{Content, Id};

/// One channel of samples, from -1 to 1.
#[derive(Clone, Debug)]
pub struct Clip {
    /// No other clip has it, so that a page can keep its own copy.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    pub number: u32,
    /// Samples a second.
    pub rate: u32,
    pub samples: Arc<[f32]>,
}

impl Clip {
    fn new((rate, samples): (u32, Vec<f32>)) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        Self { number: MADE.fetch_add(1, Ordering::Relaxed), rate, samples: samples.into() }
    }

    /// The file that a mod has put in place of this music. It is long, so it is not kept.
    pub fn of_music(id: Id<Music>, content: &Content) -> Option<Self> {
        content.recording(id).and_then(Recording::decode).map(Self::new)
    }
}

/// Each sound is made when it is first wanted. It holds for one content only.
#[derive(Default)]
pub struct Clips(BTreeMap<Id<Sound>, Option<Clip>>);

impl Clips {
    /// From a file with this id, or else its recipe. `None` if there is neither.
    pub fn get(&mut self, id: Id<Sound>, content: &Content) -> Option<Clip> {
        let synthesised = || content.sounds.get(id).map(|sound| (synthesis::RATE, synthesis::render(sound)));
        let make = || content.recording(id).and_then(Recording::decode).or_else(synthesised).map(Clip::new);
        self.0.entry(id).or_insert_with(make).clone()
    }
}
