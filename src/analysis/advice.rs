//! The best single change, among what the hero owns, for one fight.

use strum::IntoEnumIterator;

use super::{Estimate, FORECAST_FIGHTS, Odds, copy_of};
use crate::content::defs::{Ability, Relic, Style};
use crate::content::{Content, Id};
use crate::sim::build::Slotted;
use crate::sim::combat::Encounter;
use crate::sim::hero::Sheet;
use crate::sim::loot::Uid;
use crate::sim::{Command, Duel, Profile, Sim};

/// Changes are picked on fights from this number on, and the pick is then proved on those of a forecast.
const FIRST_SCREENING_FIGHT: u32 = 1 << 30;
/// For each round of picking: how many changes are left in it, and how many batches each has played by its end.
const ROUNDS: [(usize, u32); 3] = [(usize::MAX, 1), (8, 3), (3, 8)];
/// As a share, of wins or of health. Less is not worth the player's attention.
const SMALLEST_GAIN: f64 = 0.03;
/// A fight that is won or lost less often than this is as good as decided, and only its margin can show a gain.
const DECIDED: f64 = 0.05;

/// One change to a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    Style(Style),
    Wear(Uid),
    /// Puts an ability in the slot with this index.
    Slot(usize, Id<Ability>),
    /// Likewise for a relic.
    Relic(usize, Id<Relic>),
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
                let new = Slotted { ability, when: content.abilities[ability].when.clone() };
                Command::SlotAbilities(Some(put_at(index, new, sheet.abilities.clone())))
            }
            Self::Relic(index, relic) => Command::WearRelics(put_at(index, relic, sheet.build.relic_ids())),
        }
    }

    /// Each of `relics` that is not on already, in the first empty slot or else in every slot.
    fn of_relics(relics: impl Iterator<Item = Id<Relic>>, sheet: &Sheet, sim: &Sim) -> Vec<Self> {
        let (worn, slots) = (sheet.build.relic_ids(), sim.profile().relic_slots(sim.content()));
        let indices = if worn.len() < slots { worn.len()..worn.len() + 1 } else { 0..slots };
        let spare = relics.filter(|relic| !worn.contains(relic));
        spare.flat_map(|relic| indices.clone().map(move |index| Self::Relic(index, relic))).collect()
    }

    /// Every change that the hero could make for `encounter`.
    pub fn all(encounter: &Encounter, sim: &Sim) -> Vec<Self> {
        let profile = sim.profile();
        let sheet = sim.sheet_for(encounter);
        let content = sim.content();
        let styles = Style::iter().filter(|&style| style != sheet.build.style).map(Self::Style);
        let items = profile
            .inventory
            .items()
            .filter(|item| !sheet.build.wears(item))
            .filter(|item| profile.can_wear(item, content).is_ok())
            .map(|item| Self::Wear(item.uid));
        let spare = profile
            .learner()
            .usable_abilities(sheet.build.style, content)
            .into_iter()
            .filter(|spare| sheet.abilities.iter().all(|slot| slot.ability != spare.ability));
        let slots = sheet.ability_slots.min(sheet.abilities.len() + 1);
        styles
            .chain(items)
            .chain(spare.flat_map(|spare| (0..slots).map(move |index| Self::Slot(index, spare.ability))))
            .chain(Self::of_relics(content.relics.ids().filter(|id| profile.relics.0.contains_key(id)), &sheet, sim))
            .collect()
    }
}

/// In place of what is at `index`, or else at the end.
pub fn put_at<T>(index: usize, new: T, mut slots: Vec<T>) -> Vec<T> {
    match slots.get_mut(index) {
        Some(old) => *old = new,
        None => slots.push(new),
    }
    slots
}

/// What a change improves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gain {
    Wins,
    /// The hero wins as before, with more health left.
    Safer,
    /// The hero loses as before, and leaves the enemy less health.
    Closer,
}

/// A change, with the odds without it and with it. They are those that a forecast gives before and after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub change: Change,
    pub gain: Gain,
    pub before: Odds,
    pub after: Odds,
}

/// How many fights a [`Search`] plays.
#[derive(Clone, Copy)]
pub struct Effort {
    /// In one step.
    pub batch: u32,
    /// With the change that is picked, and again without it.
    pub proof: u32,
}

impl Effort {
    /// For advice that a player reads.
    pub const FULL: Self = Self { batch: 20, proof: FORECAST_FIGHTS };
}

/// The fights played with one change, or with none.
struct Tried {
    change: Option<Change>,
    duels: Vec<Duel>,
}

impl Tried {
    fn new(change: Option<Change>) -> Self {
        Self { change, duels: Vec::new() }
    }

    fn odds(&self) -> Odds {
        let mut odds = Odds::default();
        odds.extend(self.duels.iter().copied());
        odds
    }
}

/// Narrows the changes down to one, and proves that one on fresh dice. Every change meets the same dice, so two that
/// are alike come out alike. It goes a step at a time, so that it can span frames.
pub struct Search {
    copy: Sim,
    /// With the build for the encounter in use.
    profile: Profile,
    encounter: Encounter,
    effort: Effort,
    /// An index into [`ROUNDS`]. The proof comes after them.
    round: usize,
    tried: Vec<Tried>,
}

impl Search {
    /// Plays nothing yet.
    pub fn new(sim: &Sim, encounter: Encounter, effort: Effort) -> Self {
        Self {
            copy: copy_of(sim, []),
            profile: Profile { loadouts: sim.profile().loadouts.as_for(&encounter), ..sim.profile().fighter() },
            tried: Change::all(&encounter, sim).into_iter().map(Some).map(Tried::new).collect(),
            encounter,
            effort,
            round: 0,
        }
    }

    /// Among the relics that the hero lacks and could go and get, each at its first tier.
    pub fn for_relic_to_get(sim: &Sim, encounter: Encounter, effort: Effort) -> Self {
        let (profile, content) = (sim.profile(), sim.content());
        let sheet = sim.sheet_for(&encounter);
        let lacked = profile.relics_to_get(content);
        let changes = Change::of_relics(lacked.map(|(id, _)| id), &sheet, sim);
        Self { tried: changes.into_iter().map(Some).map(Tried::new).collect(), ..Self::new(sim, encounter, effort) }
    }

    /// Whether there is more to do.
    pub fn step(&mut self) -> bool {
        let (first, fights) = match ROUNDS.get(self.round) {
            Some((_, batches)) => (FIRST_SCREENING_FIGHT, batches * self.effort.batch),
            None => (0, self.effort.proof),
        };
        let Some(tried) = self.tried.iter_mut().find(|tried| (tried.duels.len() as u32) < fights) else {
            return self.next_round();
        };
        let mut hero = self.profile.clone();
        if let Some(Change::Relic(_, relic)) = tried.change {
            hero.relics.0.entry(relic).or_insert(1);
        }
        self.copy.replace_hero(hero);
        if let Some(change) = tried.change {
            self.copy.command(change.command(&self.copy)).ok();
        }
        let played = tried.duels.len() as u32;
        let numbers = first + played..first + fights.min(played + self.effort.batch);
        tried.duels.extend(numbers.map(|number| self.copy.numbered_duel(&self.encounter, number)));
        true
    }

    /// Gives whether there is one.
    fn next_round(&mut self) -> bool {
        if self.round == ROUNDS.len() || self.tried.is_empty() {
            return false;
        }
        self.round += 1;
        self.tried.sort_by(|a, b| b.odds().score().total_cmp(&a.odds().score()));
        match ROUNDS.get(self.round) {
            Some(&(left, _)) => self.tried.truncate(left),
            None => self.tried = vec![Tried::new(None), Tried::new(self.tried[0].change)],
        }
        true
    }

    /// Once the steps are done; `None` if nothing is sure to help. No advice lowers the forecast's wins, and each
    /// raises them or the margin, so following it never goes round in a circle.
    pub fn advice(&self) -> Option<Advice> {
        let [without, with] = &self.tried[..] else { return None };
        let (before, after) = (without.odds(), with.odds());
        let is_sure = |measure: fn(&Duel) -> f64| {
            let differences = with.duels.iter().zip(&without.duels).map(|(new, old)| measure(new) - measure(old));
            Estimate::of(differences).is_surely_positive()
        };
        let is_margin_better =
            after.wins >= before.wins && is_sure(|duel| if duel.won { duel.margin } else { -duel.margin });
        let gain = if after.win_rate() - before.win_rate() >= SMALLEST_GAIN && is_sure(|duel| f64::from(duel.won)) {
            Gain::Wins
        } else if !is_margin_better {
            return None;
        } else if before.win_rate() > 1.0 - DECIDED && after.winning_margin() - before.winning_margin() >= SMALLEST_GAIN
        {
            Gain::Safer
        } else if before.win_rate() < DECIDED && before.losing_margin() - after.losing_margin() >= SMALLEST_GAIN {
            Gain::Closer
        } else {
            return None;
        };
        Some(Advice { change: with.change?, gain, before, after })
    }
}
