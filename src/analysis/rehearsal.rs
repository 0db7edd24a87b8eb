//! A plan, played ahead on copies of the hero that each have dice of their own.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::Content;
use crate::sim::campaign::CampaignPlace;
use crate::sim::orders::Ending;
use crate::sim::story::{Milestone, Obstacle, Wall};
use crate::sim::{Command, Dice, GameState, MINUTE_MS, Sim};

/// With this many, the real game ends up between the best and the worst of them about nine times in ten.
pub const COPIES: usize = 20;
/// The time is divided into this many parts, with a reading at the end of each.
pub const MARKS: usize = 4;
/// Short enough to play within a frame.
const SLICE_MS: u64 = 5 * MINUTE_MS;
/// Clear of the dice that forecasts use.
const FIRST_DICE: u32 = 1 << 29;

/// How far a hero has got. A higher rank is further, whatever the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    pub rank: u32,
    pub level: u32,
}

/// The longest that one copy stood before one obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stall {
    pub obstacle: Obstacle,
    /// The index of the step that it was on, if any.
    pub step: Option<usize>,
    pub lasted_ms: u64,
}

/// How it went for one copy. Times are counted from the start of the rehearsal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Performance {
    pub readings: Vec<Reading>,
    /// For each step that was reached: when it first began, and when and how it then ended.
    pub steps: BTreeMap<usize, (u64, Option<(u64, Ending)>)>,
    pub stall: Option<Stall>,
    pub place: CampaignPlace,
    pub xp: u64,
    pub echoes: u64,
    /// The deepest on which a descent ended, if any did.
    pub floor: Option<u32>,
}

/// One copy, part of the way through.
pub struct Understudy {
    content: Arc<Content>,
    start: Arc<GameState>,
    number: u32,
    length_ms: u64,
    /// Made on the first step, since making one takes a while.
    copy: Option<Sim>,
    /// The step that is under way, as far as the chronicle has been read.
    step: Option<usize>,
    so_far: Performance,
}

impl Understudy {
    /// The [`COPIES`] for `length_ms` of the game in `sim`, after `commands`.
    pub fn cast(sim: &Sim, commands: Vec<Command>, length_ms: u64) -> Vec<Self> {
        let mut start = super::copy_of(sim, commands).state();
        // Whatever is in it from now on has happened in the rehearsal.
        start.profile.chronicle.entries.clear();
        let orders = &start.profile.orders;
        let step = orders.stint.map(|_| orders.at);
        let so_far =
            Performance { steps: step.map(|index| (index, (0, None))).into_iter().collect(), ..Default::default() };
        let (content, start) = (sim.content(), Arc::new(start));
        let one = |number| Self {
            content: content.clone(),
            start: start.clone(),
            number,
            length_ms,
            copy: None,
            step,
            so_far: so_far.clone(),
        };
        (0..COPIES as u32).map(one).collect()
    }

    /// Plays a little more, and gives the whole once that is all.
    pub fn step(&mut self) -> Option<Performance> {
        let start = &self.start;
        let Some(mut copy) = self.copy.take() else {
            let state = GameState { dice: Dice::for_copy(FIRST_DICE + self.number), ..GameState::clone(start) };
            self.copy = Some(Sim::new(self.content.clone(), state));
            return None;
        };
        let mark_ms = start.now_ms + self.length_ms * (self.so_far.readings.len() as u64 + 1) / MARKS as u64;
        let from_ms = copy.now_ms();
        copy.advance(SLICE_MS.min(mark_ms - from_ms));
        for (at_ms, milestone) in copy.profile().chronicle.since(from_ms) {
            self.note(*at_ms, milestone);
        }
        let profile = copy.profile();
        if let Some(wall) = profile.chronicle.wall {
            self.note_wall(wall, copy.now_ms());
        }
        if copy.now_ms() == mark_ms {
            self.so_far.readings.push(Reading { rank: profile.legacy.rank, level: profile.hero.level });
        }
        if self.so_far.readings.len() < MARKS {
            self.copy = Some(copy);
            return None;
        }
        let before = &self.start.profile.records;
        let (xp, echoes) = (profile.records.xp - before.xp, profile.records.echoes - before.echoes);
        Some(Performance {
            place: profile.furthest_place(&self.content),
            xp,
            echoes,
            ..std::mem::take(&mut self.so_far)
        })
    }

    fn note(&mut self, at_ms: u64, milestone: &Milestone) {
        let after_ms = at_ms - self.start.now_ms;
        match *milestone {
            Milestone::StepBegan(number, _) => {
                self.step = Some(number - 1);
                self.so_far.steps.entry(number - 1).or_insert((after_ms, None));
            }
            Milestone::StepEnded(ending) => {
                if let Some((_, end)) = self.step.take().and_then(|index| self.so_far.steps.get_mut(&index)) {
                    end.get_or_insert((after_ms, ending));
                }
            }
            Milestone::Descent { floor, .. } => self.so_far.floor = self.so_far.floor.max(Some(floor)),
            _ => {}
        }
    }

    fn note_wall(&mut self, Wall { obstacle, since_ms }: Wall, now_ms: u64) {
        let lasted_ms = now_ms - since_ms.clamp(self.start.now_ms, now_ms);
        if lasted_ms >= self.so_far.stall.map_or(Wall::SHORTEST_MS, |stall| stall.lasted_ms) {
            self.so_far.stall = Some(Stall { obstacle, step: self.step, lasted_ms });
        }
    }
}

/// One figure over the copies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread<T> {
    pub lowest: T,
    pub median: T,
    pub highest: T,
    /// How many copies have it.
    pub count: usize,
}

impl<T: Copy + Ord> Spread<T> {
    /// `None` if there are none.
    pub fn of(values: impl Iterator<Item = T>) -> Option<Self> {
        let mut values: Vec<T> = values.collect();
        values.sort_unstable();
        let (&lowest, &highest) = values.first().zip(values.last())?;
        Some(Self { lowest, median: values[values.len() / 2], highest, count: values.len() })
    }
}

/// The copies that have finished so far.
#[derive(Clone, Debug, Default)]
pub struct Rehearsal(pub Vec<Performance>);

/// The value that comes most often, with how often.
fn commonest<T: Copy + PartialEq>(values: impl Iterator<Item = T> + Clone) -> Option<(T, usize)> {
    values
        .clone()
        .map(|value| (value, values.clone().filter(|&other| other == value).count()))
        .max_by_key(|&(_, count)| count)
}

impl Rehearsal {
    /// Of whatever `figure` gives. `None` if it gives nothing for any copy.
    pub fn spread<T: Copy + Ord>(&self, figure: impl Fn(&Performance) -> Option<T>) -> Option<Spread<T>> {
        Spread::of(self.0.iter().filter_map(figure))
    }

    /// How often the real game lies within the spread of one figure. It is one more copy, as likely as any other to
    /// be the lowest or the highest.
    pub fn coverage(&self) -> f64 {
        self.0.len().saturating_sub(1) as f64 / (self.0.len() + 1) as f64
    }

    /// How the step with this index most often ended, and in how many copies.
    pub fn usual_ending(&self, index: usize) -> Option<(Ending, usize)> {
        commonest(self.0.iter().filter_map(|one| Some(one.steps.get(&index)?.1?.1)))
    }

    /// Where most copies got to.
    pub fn usual_place(&self) -> Option<CampaignPlace> {
        commonest(self.0.iter().map(|one| one.place)).map(|(place, _)| place)
    }

    /// Where most copies stood longest, with the median time, and how many they are.
    pub fn likely_stall(&self) -> Option<(Stall, usize)> {
        let ((obstacle, step), count) =
            commonest(self.0.iter().filter_map(|one| one.stall.map(|stall| (stall.obstacle, stall.step))))?;
        let is_it = |stall: &Stall| (stall.obstacle, stall.step) == (obstacle, step);
        let lasted_ms = self.spread(|one| Some(one.stall.filter(is_it)?.lasted_ms))?.median;
        Some((Stall { obstacle, step, lasted_ms }, count))
    }
}
