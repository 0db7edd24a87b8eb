//! Plays the copies of a rehearsal without holding up a frame.

use std::sync::Arc;
use std::time::Duration;

use egui::mutex::Mutex;

use crate::analysis::{Rehearsal, Understudy};

/// A rehearsal that is under way or done. Dropping it stops the work.
pub struct Rehearser {
    results: Arc<Mutex<Rehearsal>>,
    /// Those that are left for the frames to play.
    waiting: Vec<Understudy>,
}

impl Rehearser {
    /// Hands the copies to other threads.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start(copies: Vec<Understudy>) -> Self {
        let results = Arc::<Mutex<Rehearsal>>::default();
        for mut copy in copies {
            let wanted = Arc::downgrade(&results);
            rayon::spawn_fifo(move || {
                while wanted.strong_count() > 0 {
                    if let Some((performance, results)) = copy.step().zip(wanted.upgrade()) {
                        return results.lock().0.push(performance);
                    }
                }
            });
        }
        Self { results, waiting: Vec::new() }
    }

    /// A page has no other threads.
    #[cfg(target_arch = "wasm32")]
    pub fn start(copies: Vec<Understudy>) -> Self {
        Self { results: Arc::default(), waiting: copies }
    }

    /// Spends up to `budget` on the copies that wait, and gives the results so far.
    pub fn work(&mut self, budget: Duration) -> Rehearsal {
        let began = web_time::Instant::now();
        while began.elapsed() < budget
            && let Some(copy) = self.waiting.last_mut()
        {
            if let Some(performance) = copy.step() {
                self.results.lock().0.push(performance);
                self.waiting.pop();
            }
        }
        self.results.lock().clone()
    }
}
