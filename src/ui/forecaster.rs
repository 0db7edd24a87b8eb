//! Works out the forecasts that panels ask for, a little on each frame.

use std::time::Duration;

use egui::mutex::Mutex;
use web_time::Instant;

use crate::analysis::{Advice, Change, FarmingPlace, Odds, Search, Yield, copy_of};
use crate::content::Id;
use crate::content::defs::Challenge;
use crate::sim::Sim;
use crate::sim::build::{Build, Loadouts, Slotted};
use crate::sim::combat::Encounter;
use crate::sim::loot::Uid;

const FIGHTS: u32 = 1000;
/// Odds are shown from this many fights on, and sharpen from there.
const FIRST_FIGHTS: u32 = 100;
const FIGHTS_PER_STEP: u32 = 10;
const FARMING_SAMPLE_MS: u64 = 1_800_000;
const KEPT: usize = 120;

#[derive(Clone, PartialEq)]
enum Question {
    Odds(Encounter, Option<Change>),
    Yield(FarmingPlace, Option<Change>),
    Advice(Encounter),
}

#[derive(Clone, Copy)]
enum Answer {
    Odds(Odds),
    Yield(Yield),
    Advice(Option<Advice>),
}

enum Work {
    Waiting,
    Duelling(Box<Sim>, Odds),
    Searching(Box<Search>),
    Done,
}

struct Job {
    question: Question,
    /// An outdated answer stays on screen until the new one is ready, so that nothing flickers.
    answer: Option<Answer>,
    work: Work,
    is_wanted: bool,
}

/// What answers depend on.
#[derive(PartialEq)]
struct Basis {
    stats: crate::rules::StatBlock,
    abilities: Vec<Slotted>,
    build: Build,
    loadouts: Loadouts,
    challenge: Option<Id<Challenge>>,
    /// A new find or a forged item may be the next advice.
    next_uid: Uid,
    forged: u64,
}

/// A cache of questions. Ask on every frame: only what is still asked for is worked on.
#[derive(Default)]
pub struct Forecaster {
    jobs: Mutex<Vec<Job>>,
    basis: Option<Basis>,
}

impl Job {
    fn step(&mut self, sim: &Sim) {
        let copy = |change: &Option<Change>| copy_of(sim, change.map(|change| change.command(sim)));
        match (&self.question, &mut self.work) {
            (Question::Odds(encounter, _), Work::Duelling(copy, odds)) => {
                odds.extend((0..FIGHTS_PER_STEP).map(|_| copy.duel(encounter)));
                if odds.fights % FIRST_FIGHTS == 0 {
                    self.answer = Some(Answer::Odds(*odds));
                }
                if odds.fights >= FIGHTS {
                    self.work = Work::Done;
                }
            }
            (_, Work::Searching(search)) => {
                if !search.step() {
                    self.answer = Some(Answer::Advice(search.advice()));
                    self.work = Work::Done;
                }
            }
            (Question::Odds(_, change), _) => self.work = Work::Duelling(Box::new(copy(change)), Odds::default()),
            (Question::Advice(encounter), _) => {
                self.work = Work::Searching(Box::new(Search::new(sim, encounter.clone(), FIGHTS_PER_STEP * 2)))
            }
            (Question::Yield(place, change), _) => {
                let hourly = Yield::of(&mut copy(change), *place, FARMING_SAMPLE_MS);
                self.answer = Some(Answer::Yield(hourly));
                self.work = Work::Done;
            }
        }
    }
}

impl Forecaster {
    fn ask(&self, question: Question) -> Option<Answer> {
        let mut jobs = self.jobs.lock();
        let Some(job) = jobs.iter_mut().find(|job| job.question == question) else {
            jobs.push(Job { question, answer: None, work: Work::Waiting, is_wanted: true });
            return None;
        };
        job.is_wanted = true;
        job.answer
    }

    /// `None` until the first batch of fights has been played.
    pub fn odds(&self, encounter: &Encounter, change: Option<Change>) -> Option<Odds> {
        if let Answer::Odds(odds) = self.ask(Question::Odds(encounter.clone(), change))? { Some(odds) } else { None }
    }

    /// `None` until a sample of farming there has been played.
    pub fn hourly(&self, place: FarmingPlace, change: Option<Change>) -> Option<Yield> {
        if let Answer::Yield(hourly) = self.ask(Question::Yield(place, change))? { Some(hourly) } else { None }
    }

    /// The inner `None` means that nothing the hero owns would help.
    pub fn advice(&self, encounter: &Encounter) -> Option<Option<Advice>> {
        if let Answer::Advice(advice) = self.ask(Question::Advice(encounter.clone()))? { Some(advice) } else { None }
    }

    /// Advice that the player has just acted on must not be offered again.
    pub fn forget_advice(&mut self) {
        self.jobs.lock().retain(|job| !matches!(job.question, Question::Advice(_)));
    }

    /// Works on what was asked since the last call: at least one step, and then until `budget` is spent.
    pub fn work(&mut self, sim: &Sim, budget: Duration) {
        let mut jobs = self.jobs.lock();
        let profile = sim.profile();
        let began = Instant::now();
        let sheet = sim.sheet();
        let basis = Some(Basis {
            stats: sheet.stats.clone(),
            abilities: sheet.abilities.clone(),
            build: sheet.build.clone(),
            loadouts: profile.loadouts.clone(),
            challenge: profile.challenges.current,
            next_uid: profile.inventory.next_uid,
            forged: profile.records.forged,
        });
        if self.basis != basis || jobs.len() > KEPT {
            jobs.retain(|job| job.is_wanted);
        }
        if self.basis != basis {
            self.basis = basis;
            for job in jobs.iter_mut() {
                job.work = Work::Waiting;
            }
        }
        let is_due = |job: &&mut Job| job.is_wanted && !matches!(job.work, Work::Done);
        // Blanks on screen are filled first, and advice is the slowest to find.
        let turn = |job: &&mut Job| (job.answer.is_some(), matches!(job.question, Question::Advice(_)));
        while let Some(job) = jobs.iter_mut().filter(is_due).min_by_key(turn) {
            job.step(sim);
            if began.elapsed() >= budget {
                break;
            }
        }
        for job in jobs.iter_mut() {
            job.is_wanted = false;
        }
    }
}
