//! The best single change, among what the hero owns, for one fight.

use strum::IntoEnumIterator;

use super::{Odds, copy_of};
use crate::content::defs::{Ability, Style};
use crate::content::{Content, Id};
use crate::sim::build::Slotted;
use crate::sim::combat::Encounter;
use crate::sim::hero::Sheet;
use crate::sim::loot::Uid;
use crate::sim::{Command, Profile, Sim};

/// A smaller gain in score is more likely luck than an improvement.
const WORTH_SUGGESTING: f64 = 0.05;
const FINALISTS: usize = 3;
const FINAL_ROUNDS: u32 = 8;

/// One change to a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    Style(Style),
    Wear(Uid),
    /// Puts an ability in the slot with this index.
    Slot(usize, Id<Ability>),
}

impl Change {
    /// What makes the change to the build in use.
    pub fn command(self, sim: &Sim) -> Command {
        self.command_on(sim.sheet(), sim.content())
    }

    /// What makes the change to the build that `encounter` would be fought with.
    pub fn command_for(self, encounter: &Encounter, sim: &Sim) -> Command {
        let command = self.command_on(&sim.sheet_for(encounter), sim.content());
        Command::ForFight(Box::new(encounter.clone()), Box::new(command))
    }

    fn command_on(self, sheet: &Sheet, content: &Content) -> Command {
        match self {
            Self::Style(style) => Command::ChooseStyle(style),
            Self::Wear(uid) => Command::Equip(uid),
            Self::Slot(index, ability) => {
                let mut slots = sheet.abilities.clone();
                let when = content.abilities[ability].when;
                let index = index.min(slots.len());
                slots.splice(index..slots.len().min(index + 1), [Slotted { ability, when }]);
                Command::SlotAbilities(Some(slots))
            }
        }
    }

    /// Every change that the hero could make for `encounter`.
    fn all(encounter: &Encounter, sim: &Sim) -> Vec<Self> {
        let profile = sim.profile();
        let sheet = sim.sheet_for(encounter);
        let content = sim.content();
        let styles = Style::iter().filter(|&style| style != sheet.build.style).map(Self::Style);
        let items = profile
            .inventory
            .items()
            .filter(|item| sheet.build.gear[item.kind.slot] != Some(item.uid))
            .filter(|item| profile.can_wear(item, content).is_ok())
            .map(|item| Self::Wear(item.uid));
        let spare = profile
            .learner()
            .usable_abilities(sheet.build.style, content)
            .into_iter()
            .filter(|spare| sheet.abilities.iter().all(|slot| slot.ability != spare.ability));
        let slots = sheet.ability_slots().min(sheet.abilities.len() + 1);
        styles
            .chain(items)
            .chain(spare.flat_map(|spare| (0..slots).map(move |index| Self::Slot(index, spare.ability))))
            .collect()
    }
}

/// A change, with the odds without it and with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub change: Change,
    pub before: Odds,
    pub after: Odds,
}

/// Tries each change briefly and the best few at length, a step at a time, so that it can span frames.
pub struct Search {
    copy: Sim,
    /// With the build for the encounter in use.
    profile: Profile,
    encounter: Encounter,
    fights: u32,
    untried: Vec<Change>,
    /// `None` stands for changing nothing.
    results: Vec<(Option<Change>, Odds)>,
    final_steps: u32,
}

impl Search {
    /// `fights` is how many each step plays.
    pub fn new(sim: &Sim, encounter: Encounter, fights: u32) -> Self {
        Self {
            copy: copy_of(sim, []),
            profile: Profile { loadouts: sim.profile().loadouts.as_for(&encounter), ..sim.profile().to_profile() },
            untried: Change::all(&encounter, sim),
            encounter,
            fights,
            results: Vec::new(),
            final_steps: 0,
        }
    }

    fn try_out(&mut self, index: usize) {
        let (change, odds) = &mut self.results[index];
        self.copy.replace_hero(self.profile.clone());
        if let Some(change) = change {
            self.copy.command(change.command(&self.copy)).ok();
        }
        odds.extend((0..self.fights).map(|_| self.copy.duel(&self.encounter)));
    }

    /// Whether there is more to do.
    pub fn step(&mut self) -> bool {
        if let Some(change) = self.untried.pop() {
            self.results.push((Some(change), Odds::default()));
            self.try_out(self.results.len() - 1);
            return true;
        }
        if self.final_steps == 0 {
            // The finalists start from nothing, or the luck that chose them would flatter them.
            self.results.sort_by(|a, b| b.1.score().total_cmp(&a.1.score()));
            self.results = self
                .results
                .iter()
                .take(FINALISTS)
                .map(|(change, _)| *change)
                .chain([None])
                .map(|change| (change, Odds::default()))
                .collect();
        }
        self.try_out(self.final_steps as usize % self.results.len());
        self.final_steps += 1;
        self.final_steps < FINAL_ROUNDS * self.results.len() as u32
    }

    /// Once the steps are done; `None` if nothing helps.
    pub fn advice(&self) -> Option<Advice> {
        let ((_, before), changes) = self.results.split_last()?;
        let (change, after) = changes.iter().max_by(|a, b| a.1.score().total_cmp(&b.1.score()))?;
        (after.score() > before.score() + WORTH_SUGGESTING).then_some(Advice {
            change: (*change)?,
            before: *before,
            after: *after,
        })
    }
}
