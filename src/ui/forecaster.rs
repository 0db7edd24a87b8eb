//! Works out the forecasts that panels ask for, a little on each frame.

use std::time::Duration;

use egui::mutex::Mutex;
use web_time::Instant;

use crate::analysis::{
    Advice, Change, DescentTrial, DungeonTrial, Effort, FORECAST_FIGHTS, FarmingPlace, Odds, PerilSearch, Sampled,
    Search, Spread, Yield, copy_of,
};
use crate::content::Id;
use crate::content::defs::{Challenge, Stratum, Zone};
use crate::sim::build::{Equipment, Loadouts, Tactics};
use crate::sim::combat::{Encounter, PerilLevels};
use crate::sim::deep::Ranking;
use crate::sim::hero::Sheet;
use crate::sim::lineage::Ancestor;
use crate::sim::loot::{GearRules, Uid};
use crate::sim::perils::Area;
use crate::sim::relics::Relics;
use crate::sim::{Command, Sim};

/// Odds are shown from this many fights on, and sharpen from there.
const FIRST_FIGHTS: u32 = 100;
const FIGHTS_PER_STEP: u32 = 10;
const DUNGEON_RUNS: u32 = 200;
const FIRST_DUNGEON_RUNS: u32 = 40;
const DESCENTS: usize = 12;
const FIRST_DESCENTS: usize = 4;
const FARMING_SAMPLE_MS: u64 = 1_800_000;
const KEPT: usize = 120;

/// An answer, which stays on screen after the hero has changed so that nothing flickers.
#[derive(Clone, Copy)]
pub struct Forecast<T> {
    pub value: T,
    /// False while it is that of the hero as they were. It then has to be marked.
    pub is_current: bool,
}

#[derive(Clone, PartialEq)]
enum Question {
    Odds(Encounter, Option<Change>),
    Dungeon(Id<Zone>),
    Depth(Id<Stratum>),
    Yield(FarmingPlace, Option<Change>),
    UnderPerils(FarmingPlace, PerilLevels),
    BestPerils(FarmingPlace),
    Advice(Encounter),
    RelicToGet(Encounter),
}

#[derive(Clone)]
enum Answer {
    Perils(Sampled),
    Depth(Spread<u32>),
    Odds(Odds),
    Yield(Yield),
    Advice(Option<Advice>),
}

enum Work {
    Waiting,
    Duelling(Box<Sim>, Box<Encounter>, Odds),
    Farming(Box<Sim>, FarmingPlace),
    Exploring(Box<DungeonTrial>),
    Descending(Box<DescentTrial>),
    Searching(Box<Search>),
    Climbing(Box<PerilSearch>),
    Done,
}

struct Job {
    question: Question,
    answer: Option<Forecast<Answer>>,
    work: Work,
    is_wanted: bool,
    /// The last item in the bag when the work began. A later find may be better advice.
    newest_item: Option<Uid>,
}

/// All that goes into the build for any fight, and the rewards of one.
#[derive(PartialEq)]
struct Basis {
    sheet: Sheet,
    level: u32,
    equipment: Equipment,
    tactics: Tactics,
    loadouts: Loadouts,
    rules: GearRules,
    relics: Relics,
    perils: Vec<(Area, PerilLevels)>,
    challenge: Option<Id<Challenge>>,
    forged: u64,
    cycle: u32,
    party: Vec<Ancestor>,
    ranking: Ranking,
    keepsakes: u32,
}

impl Basis {
    fn of(sim: &Sim) -> Self {
        let profile = sim.profile();
        Self {
            sheet: sim.sheet().clone(),
            level: profile.hero.level,
            equipment: profile.equipment.clone(),
            tactics: profile.tactics.clone(),
            loadouts: profile.loadouts.clone(),
            rules: profile.inventory.rules.clone(),
            relics: profile.relics.clone(),
            perils: profile.perils.chosen.clone(),
            challenge: profile.challenges.current,
            forged: profile.records.forged,
            cycle: profile.campaign.cycle,
            party: profile.party(sim.content()).into_iter().map(|(_, ancestor)| ancestor.clone()).collect(),
            ranking: profile.deep.ranking.clone(),
            keepsakes: profile.deep.keepsakes,
        }
    }
}

/// A cache of questions. Ask on every frame: only what is still asked for is worked on.
#[derive(Default)]
pub struct Forecaster {
    jobs: Mutex<Vec<Job>>,
    basis: Option<Basis>,
}

fn newest_item(sim: &Sim) -> Option<Uid> {
    sim.profile().inventory.items().next_back().map(|item| item.uid)
}

impl Job {
    fn begin(&mut self, sim: &Sim) -> Work {
        let changed = |change: &Option<Change>| Box::new(copy_of(sim, change.map(|change| change.command(sim))));
        self.newest_item = newest_item(sim);
        match self.question.clone() {
            Question::Odds(encounter, change) => Work::Duelling(changed(&change), Box::new(encounter), Odds::default()),
            Question::Dungeon(zone) => Work::Exploring(Box::new(DungeonTrial::new(sim, zone))),
            Question::Depth(stratum) => Work::Descending(Box::new(DescentTrial::new(sim, Some(stratum)))),
            Question::Yield(place, change) => Work::Farming(changed(&change), place),
            Question::UnderPerils(place, levels) => {
                Work::Farming(Box::new(copy_of(sim, [Command::SetPerils(place.area(), levels)])), place)
            }
            Question::BestPerils(place) => Work::Climbing(Box::new(PerilSearch::new(sim, place, FARMING_SAMPLE_MS))),
            Question::Advice(encounter) => Work::Searching(Box::new(Search::new(sim, encounter, Effort::FULL))),
            Question::RelicToGet(encounter) => {
                Work::Searching(Box::new(Search::for_relic_to_get(sim, encounter, Effort::FULL)))
            }
        }
    }

    fn step(&mut self, sim: &Sim) {
        let (answer, is_done) = match &mut self.work {
            Work::Waiting => {
                self.work = self.begin(sim);
                return;
            }
            Work::Duelling(copy, encounter, odds) => {
                odds.add_fights(copy, encounter, FIGHTS_PER_STEP);
                ((odds.fights % FIRST_FIGHTS == 0).then_some(Answer::Odds(*odds)), odds.fights >= FORECAST_FIGHTS)
            }
            Work::Exploring(trial) => {
                let runs = trial.run();
                ((runs % FIRST_DUNGEON_RUNS == 0).then(|| Answer::Odds(trial.odds())), runs >= DUNGEON_RUNS)
            }
            Work::Descending(trial) => {
                let is_done = !trial.step() || trial.floors.len() >= DESCENTS;
                let spread = Spread::of(trial.floors.iter().copied()).filter(|spread| spread.count >= FIRST_DESCENTS);
                (spread.map(Answer::Depth), is_done)
            }
            Work::Farming(copy, place) => (Some(Answer::Yield(Yield::of(copy, *place, FARMING_SAMPLE_MS))), true),
            Work::Searching(search) => {
                let is_done = !search.step();
                (is_done.then(|| Answer::Advice(search.advice())), is_done)
            }
            Work::Climbing(search) => search.step().map_or((None, false), |best| (Some(Answer::Perils(best)), true)),
            Work::Done => return,
        };
        if let Some(value) = answer {
            self.answer = Some(Forecast { value, is_current: true });
        }
        if is_done {
            self.work = Work::Done;
        }
    }

    fn is_advice(&self) -> bool {
        matches!(self.question, Question::Advice(_))
    }

    fn is_search(&self) -> bool {
        matches!(self.question, Question::Advice(_) | Question::RelicToGet(_) | Question::BestPerils(_))
    }

    fn start_over(&mut self) {
        self.work = Work::Waiting;
        if let Some(answer) = &mut self.answer {
            answer.is_current = false;
        }
    }
}

impl Forecaster {
    fn ask<T>(&self, question: Question, part: fn(Answer) -> Option<T>) -> Option<Forecast<T>> {
        let mut jobs = self.jobs.lock();
        let Some(job) = jobs.iter_mut().find(|job| job.question == question) else {
            jobs.push(Job { question, answer: None, work: Work::Waiting, is_wanted: true, newest_item: None });
            return None;
        };
        job.is_wanted = true;
        let Forecast { value, is_current } = job.answer.clone()?;
        Some(Forecast { value: part(value)?, is_current })
    }

    fn ask_odds(&self, question: Question) -> Option<Forecast<Odds>> {
        self.ask(question, |answer| if let Answer::Odds(odds) = answer { Some(odds) } else { None })
    }

    fn ask_yield(&self, question: Question) -> Option<Forecast<Yield>> {
        self.ask(question, |answer| if let Answer::Yield(hour) = answer { Some(hour) } else { None })
    }

    fn ask_advice(&self, question: Question) -> Option<Forecast<Option<Advice>>> {
        self.ask(question, |answer| if let Answer::Advice(advice) = answer { Some(advice) } else { None })
    }

    /// `None` until the first batch of fights has been played.
    pub fn odds(&self, encounter: &Encounter, change: Option<Change>) -> Option<Forecast<Odds>> {
        self.ask_odds(Question::Odds(encounter.clone(), change))
    }

    /// Of clearing the whole of the dungeon that waits in `zone`.
    pub fn dungeon_odds(&self, zone: Id<Zone>) -> Option<Forecast<Odds>> {
        self.ask_odds(Question::Dungeon(zone))
    }

    /// The floors on which descents from `stratum` end.
    pub fn depth(&self, stratum: Id<Stratum>) -> Option<Forecast<Spread<u32>>> {
        self.ask(
            Question::Depth(stratum),
            |answer| if let Answer::Depth(floors) = answer { Some(floors) } else { None },
        )
    }

    /// `None` until a sample of farming there has been played.
    pub fn hourly(&self, place: FarmingPlace, change: Option<Change>) -> Option<Forecast<Yield>> {
        self.ask_yield(Question::Yield(place, change))
    }

    /// Likewise, with these perils in place of those that are set.
    pub fn under_perils(&self, place: FarmingPlace, levels: PerilLevels) -> Option<Forecast<Yield>> {
        self.ask_yield(Question::UnderPerils(place, levels))
    }

    /// Those under which `place` gives the most XP.
    pub fn best_perils(&self, place: FarmingPlace) -> Option<Forecast<Sampled>> {
        self.ask(
            Question::BestPerils(place),
            |answer| if let Answer::Perils(best) = answer { Some(best) } else { None },
        )
    }

    /// A value of `None` means that nothing the hero owns would help.
    pub fn advice(&self, encounter: &Encounter) -> Option<Forecast<Option<Advice>>> {
        self.ask_advice(Question::Advice(encounter.clone()))
    }

    /// Likewise, among the relics that the hero could go and get.
    pub fn relic_to_get(&self, encounter: &Encounter) -> Option<Forecast<Option<Advice>>> {
        self.ask_advice(Question::RelicToGet(encounter.clone()))
    }

    /// Advice that the player has just acted on must not be shown again.
    pub fn forget_advice(&mut self) {
        self.jobs.lock().retain(|job| !job.is_advice());
    }

    /// Works on what was asked since the last call: at least one step, and then until `budget` is spent.
    pub fn work(&mut self, sim: &Sim, budget: Duration) {
        let mut jobs = self.jobs.lock();
        let began = Instant::now();
        let basis = Some(Basis::of(sim));
        let has_changed = self.basis != basis;
        self.basis = basis;
        if has_changed || jobs.len() > KEPT {
            jobs.retain(|job| job.is_wanted);
        }
        for job in jobs.iter_mut() {
            if has_changed {
                job.start_over();
            } else if job.is_advice() && matches!(job.work, Work::Done) && job.newest_item < newest_item(sim) {
                job.work = Work::Waiting;
            }
        }
        let is_due = |job: &&mut Job| job.is_wanted && !matches!(job.work, Work::Done);
        // Searches are the slowest. Before them, blanks and outdated answers come first.
        let turn = |job: &&mut Job| (job.is_search(), job.answer.as_ref().is_some_and(|answer| answer.is_current));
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
