//! Runs, and starting over: for a rank, or for a challenge.

use serde::{Deserialize, Serialize};

use super::{Campaign, LARGEST_COUNT};
use crate::content::defs::{Challenge, Class, Race, Stat, Zone};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::rules::hero::prestige_level;
use crate::sim::combat::Ledger;
use crate::sim::hero::{Hero, Sheet};
use crate::sim::play::Play;
use crate::sim::{Event, Profile, Refusal};

// Both keep a save the same size however long the game is played.
const PAST_RUNS_KEPT: usize = 5;
const CURVE_POINTS_KEPT: usize = 32;

/// When automation prestiges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum PrestigeRule {
    #[default]
    Never,
    /// This many levels past the one needed.
    LevelsPast(u32),
    /// When allowed, and no level has come for this many minutes.
    Stalled(u32),
}

/// The time since the last prestige or challenge began.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub started_ms: u64,
    pub last_level_ms: u64,
    pub challenge: Option<Id<Challenge>>,
    /// Levels, each with the seconds into the run at which it came.
    pub levels: Vec<(u32, u64)>,
    pub dealt: Ledger,
    pub taken: Ledger,
}

impl Run {
    pub(in crate::sim) fn note_level(&mut self, level: u32, now_ms: u64) {
        self.last_level_ms = now_ms;
        self.levels.push((level, (now_ms - self.started_ms) / 1000));
        if self.levels.len() > CURVE_POINTS_KEPT {
            let closest = (1..self.levels.len() - 1)
                .min_by_key(|&index| self.levels[index + 1].0.abs_diff(self.levels[index - 1].0));
            self.levels.remove(closest.unwrap_or(0));
        }
    }
}

/// What prestiges have left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Legacy {
    pub rank: u32,
    pub echoes: u64,
    pub rule: PrestigeRule,
    /// The rank and levels of the latest runs, oldest first.
    pub past_runs: Vec<(u32, Vec<(u32, u64)>)>,
}

impl Profile {
    pub fn prestige_level(&self, content: &Content) -> u32 {
        prestige_level(&content.rules().prestige, self.legacy.rank)
    }

    pub fn can_prestige(&self, content: &Content) -> bool {
        self.hero.level >= self.prestige_level(content)
    }

    /// Echoes for levels, for subzones opened, and for points lost to the cap, before any bonus.
    pub fn echo_sources(&self, content: &Content) -> [Dec; 3] {
        let rules = &content.rules().prestige;
        let subzones: u64 = self.campaign.opened.values().copied().map(u64::from).sum();
        [
            rules.echoes_per_level * self.hero.level.into(),
            rules.echoes_per_subzone * subzones.into(),
            rules.echoes_per_lost_point * self.hero.lost_points.into(),
        ]
    }

    pub fn prestige_reward(&self, sheet: &Sheet, content: &Content) -> u64 {
        (self.echo_sources(content).into_iter().sum::<Dec>() * sheet.stats[Stat::Echoes].boost()).count()
    }
}

impl Play<'_> {
    pub(in crate::sim) fn prestige(&mut self, race: Id<Race>, class: Id<Class>) -> Result<(), Refusal> {
        self.rise_in_rank(race, class)?;
        self.begin_run(None);
        Ok(())
    }

    /// Closes the run and pays for it.
    fn rise_in_rank(&mut self, race: Id<Race>, class: Id<Class>) -> Result<(), Refusal> {
        let (content, now_ms) = (self.content, self.now_ms);
        if !self.profile.can_prestige(content) {
            return Err(Refusal::NeedsLevel(self.profile.prestige_level(content)));
        }
        let echoes = self.profile.prestige_reward(self.sheet, content);
        self.close_run();
        let profile = &mut *self.profile;
        profile.legacy.rank = profile.legacy.rank.saturating_add(1);
        profile.legacy.echoes = (profile.legacy.echoes + echoes).min(LARGEST_COUNT);
        profile.records.first_prestige_ms.get_or_insert(now_ms);
        let rank = profile.legacy.rank;
        if rank == 5 {
            profile.records.prestige_5_ms = Some(now_ms);
        }
        if let Some(new_class) = content.classes.get(class).filter(|_| class != profile.hero.class) {
            profile.inventory.style = new_class.style;
        }
        (profile.hero.race, profile.hero.class) = (race, class);
        self.tell(Event::Prestiged { rank, echoes });
        Ok(())
    }

    /// A challenge is never cut short by the rule.
    pub(super) fn prestige_by_rule(&mut self) {
        let profile = &self.profile;
        let is_time = match profile.legacy.rule {
            PrestigeRule::Never => false,
            PrestigeRule::LevelsPast(extra) => {
                profile.hero.level >= profile.prestige_level(self.content).saturating_add(extra)
            }
            PrestigeRule::Stalled(minutes) => {
                self.now_ms.saturating_sub(profile.run.last_level_ms) >= u64::from(minutes) * 60_000
            }
        };
        if is_time && profile.run.challenge.is_none() && profile.dungeons.current.is_none() {
            self.prestige(profile.hero.race, profile.hero.class).ok();
        }
    }

    /// Starts the run over. A hero who could prestige does so first, and loses nothing by it.
    pub(in crate::sim) fn start_challenge(&mut self, id: Id<Challenge>) -> Result<(), Refusal> {
        if self.content.challenges.get(id).ok_or(Refusal::Gone)?.rank > self.profile.legacy.rank {
            return Err(Refusal::NotOpen);
        }
        if self.profile.records.challenges.contains(&id) {
            return Err(Refusal::AtLimit);
        }
        if self.rise_in_rank(self.profile.hero.race, self.profile.hero.class).is_err() {
            self.close_run();
        }
        self.begin_run(Some(id));
        Ok(())
    }

    pub(super) fn complete_challenge_at(&mut self, zone: Id<Zone>) {
        let content = self.content;
        if let Some(challenge) = self
            .profile
            .run
            .challenge
            .take_if(|id| content.challenges.get(*id).is_some_and(|challenge| challenge.goal == zone))
        {
            self.profile.records.challenges.insert(challenge);
            self.profile.hero.wounds = 0;
            self.tell(Event::ChallengeCompleted { challenge });
            self.refresh_sheet();
        }
    }

    fn close_run(&mut self) {
        let profile = &mut *self.profile;
        let past_runs = &mut profile.legacy.past_runs;
        past_runs.push((profile.legacy.rank, std::mem::take(&mut profile.run.levels)));
        past_runs.drain(..past_runs.len().saturating_sub(PAST_RUNS_KEPT));
    }

    fn begin_run(&mut self, challenge: Option<Id<Challenge>>) {
        let (content, now_ms) = (self.content, self.now_ms);
        self.set_out(None);
        let profile = &mut *self.profile;
        profile.run = Run { started_ms: now_ms, last_level_ms: now_ms, challenge, ..Run::default() };
        profile.hero =
            Hero::new(content, std::mem::take(&mut profile.hero.name), profile.hero.race, profile.hero.class);
        profile.campaign = Campaign::new(content);
        profile.records.next_review_ms = 0;
        self.move_to(self.profile.campaign.spot);
        self.redress();
        self.refresh_sheet();
        let head_start = self.sheet.stats[Stat::StartingLevel].count() as u32;
        if head_start > 0 {
            self.gain_levels(head_start);
        }
    }
}
