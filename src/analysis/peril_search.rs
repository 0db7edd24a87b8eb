//! The perils under which a place gives the most XP.

use super::forecast::forecast_state;
use super::{FarmingPlace, Yield, copy_of};
use crate::content::Id;
use crate::content::defs::Peril;
use crate::sim::combat::PerilLevels;
use crate::sim::{Command, GameState, Sim};

/// In levels, from the first tried to the last. They take a peril of many levels across its range in a few samples.
const STRIDES: [u32; 4] = [8, 4, 2, 1];
/// Those for following one change to another peril.
const SHORT_STRIDES: &[u32] = STRIDES.split_at(1).1;

/// `levels`, with `peril` at `level`.
pub fn with_level(levels: &PerilLevels, peril: Id<Peril>, level: u32) -> PerilLevels {
    let mut changed: Vec<_> = levels.iter().copied().filter(|&(other, _)| other != peril).collect();
    changed.extend((level > 0).then_some((peril, level)));
    // One order, so that the same perils are known to have been sampled.
    changed.sort();
    changed.into_iter().collect()
}

fn level_of(levels: &PerilLevels, peril: Id<Peril>) -> u32 {
    levels.get(&peril).copied().unwrap_or(0)
}

/// Some perils, and an hour under them.
#[derive(Clone, Debug, PartialEq)]
pub struct Sampled {
    pub levels: PerilLevels,
    pub hour: Yield,
}

/// The climb cannot go on until these have been sampled.
struct Unsampled(PerilLevels);

/// Climbs from the perils that are set, and plays one sample in each step, so that it can span frames.
pub struct PerilSearch {
    copy: Sim,
    start: GameState,
    place: FarmingPlace,
    sample_ms: u64,
    /// Each with its highest level. The last has the most, and is used to keep the danger right.
    open: Vec<(Id<Peril>, u32)>,
    first: PerilLevels,
    sampled: Vec<Sampled>,
}

impl PerilSearch {
    /// Plays nothing yet.
    pub fn new(sim: &Sim, place: FarmingPlace, sample_ms: u64) -> Self {
        let (profile, content) = (sim.profile(), sim.content());
        let open = content.perils.iter().filter(|(_, peril)| profile.is_peril_open(peril));
        let mut open: Vec<_> = open.map(|(id, peril)| (id, peril.levels)).collect();
        open.sort_by_key(|&(_, levels)| levels);
        let set = profile.perils.in_force(place.area(), content);
        let first =
            set.iter().fold(PerilLevels::default(), |levels, &(peril, level)| with_level(&levels, peril, level));
        Self { copy: copy_of(sim, []), start: forecast_state(sim), place, sample_ms, open, first, sampled: Vec::new() }
    }

    /// Plays one more sample, or gives the best once there is none left to play.
    pub fn step(&mut self) -> Option<Sampled> {
        let Unsampled(levels) = match self.climb() {
            Ok(best) => return Some(best.clone()),
            Err(unsampled) => unsampled,
        };
        self.copy.restore(self.start.clone());
        self.copy.command(Command::SetPerils(self.place.area(), levels.clone())).ok();
        let hour = Yield::of(&mut self.copy, self.place, self.sample_ms);
        self.sampled.push(Sampled { levels, hour });
        None
    }

    /// Takes every step at once.
    pub fn finish(mut self) -> Sampled {
        loop {
            if let Some(best) = self.step() {
                return best;
            }
        }
    }

    fn sample(&self, levels: PerilLevels) -> Result<&Sampled, Unsampled> {
        self.sampled.iter().find(|sampled| sampled.levels == levels).ok_or(Unsampled(levels))
    }

    /// The whole search, over the samples played so far.
    fn climb(&self) -> Result<&Sampled, Unsampled> {
        let mut best = self.sample(self.first.clone())?;
        let Some((&graded, others)) = self.open.split_last() else { return Ok(best) };
        best = self.adjust(best, graded, &STRIDES)?;
        for &(peril, highest) in others {
            let level = level_of(&best.levels, peril);
            for other_level in [highest, 0].into_iter().filter(|&other| other != level) {
                let changed = self.sample(with_level(&best.levels, peril, other_level))?;
                let changed = self.adjust(changed, graded, SHORT_STRIDES)?;
                if changed.hour.lasting_xp() > best.hour.lasting_xp() {
                    best = changed;
                }
            }
        }
        Ok(best)
    }

    /// Moves one peril up or down for as long as that pays.
    fn adjust<'a>(
        &'a self,
        mut best: &'a Sampled,
        (peril, highest): (Id<Peril>, u32),
        strides: &[u32],
    ) -> Result<&'a Sampled, Unsampled> {
        for &stride in strides {
            loop {
                let level = level_of(&best.levels, peril);
                let at = |level: u32| self.sample(with_level(&best.levels, peril, level.min(highest)));
                let easier = || at(level.saturating_sub(stride));
                let next = if best.hour.is_driven_back && level > 0 {
                    easier()?
                } else if let harder = at(level + stride)?
                    && harder.hour.lasting_xp() > best.hour.lasting_xp()
                {
                    harder
                } else if best.hour.share_lost > 0.0 && easier()?.hour.lasting_xp() > best.hour.lasting_xp() {
                    easier()?
                } else {
                    break;
                };
                best = next;
            }
        }
        Ok(best)
    }
}
