//! Starting over for a rank.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Challenges, Run, RunEnded};
use crate::content::defs::{Automation, Class, Price, Race, Stat};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::rules::hero::prestige_level;
use crate::sim::campaign::Campaign;
use crate::sim::command::Answer;
use crate::sim::deep::Deep;
use crate::sim::dungeon::Dungeons;
use crate::sim::hero::{Character, Sheet};
use crate::sim::loot::Inventory;
use crate::sim::orders::StandingRules;
use crate::sim::records::Records;
use crate::sim::story::{Chronicle, Milestone};
use crate::sim::{Clock, Event, GameContent, Journal, LARGEST_COUNT, MINUTE_MS, ProfileView, Refusal};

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

/// What prestiges have left.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Legacy {
    pub rank: u32,
    /// The highest of earlier lives.
    pub earlier_rank: u32,
    pub echoes: u64,

    /// The player's choice for the next prestige; `None` to stay the same.
    pub return_as: Option<(Id<Race>, Id<Class>)>,
    /// The rank and levels of the latest runs, oldest first.
    pub past_runs: Vec<(u32, Vec<(u32, u64)>)>,
}

impl Legacy {
    /// In any life. What a rank has opened for orders, relics and the Deep stays open for an heir.
    pub fn best_rank(&self) -> u32 {
        self.rank.max(self.earlier_rank)
    }

    /// Takes both the echoes and the scrap, or neither.
    pub(in crate::sim) fn pay(&mut self, price: &Price, inventory: &mut Inventory) -> Answer {
        let (echoes, scrap) = (price.echoes.into(), price.scrap.into());
        let echoes_left = self.echoes.checked_sub(echoes).ok_or(Refusal::NeedsEchoes(echoes))?;
        inventory.scrap = inventory.scrap.checked_sub(scrap).ok_or(Refusal::NeedsScrap(scrap))?;
        self.echoes = echoes_left;
        Ok(())
    }

    /// The level that the next prestige needs.
    pub fn prestige_level(&self, content: &Content) -> u32 {
        prestige_level(&content.rules().prestige, self.rank)
    }

    /// The race and class after the next prestige. A choice whose mod is off is passed over.
    pub fn next_calling(&self, hero: &Character, content: &Content) -> (Id<Race>, Id<Class>) {
        let (race, class) = self.return_as.unzip();
        (
            race.filter(|&race| content.races.contains(race)).unwrap_or(hero.race),
            class.filter(|&class| content.classes.contains(class)).unwrap_or(hero.class),
        )
    }
}

/// The echoes that a prestige pays for each thing, before any bonus.
pub struct EchoSources {
    pub levels: Dec,
    pub subzones: Dec,
    /// Attribute points lost to the cap.
    pub lost_points: Dec,
}

impl EchoSources {
    pub(in crate::sim) fn new(hero: &Character, campaign: &Campaign, content: &Content) -> Self {
        let rules = &content.rules().prestige;
        let subzones: u64 = campaign.opened.values().copied().map(u64::from).sum();
        Self {
            levels: rules.echoes_per_level * hero.level.into(),
            subzones: rules.echoes_per_subzone * subzones.into(),
            lost_points: rules.echoes_per_lost_point * hero.lost_points.into(),
        }
    }

    /// All of them, with the hero's bonus.
    pub fn reward(&self, sheet: &Sheet) -> u64 {
        ((self.levels + self.subzones + self.lost_points) * sheet.stats[Stat::Echoes].boost()).count()
    }
}

/// Gives the reason if the hero cannot prestige yet.
pub fn can_prestige(hero: &Character, legacy: &Legacy, content: &Content) -> Answer {
    let needed = legacy.prestige_level(content);
    if hero.level >= needed { Ok(()) } else { Err(Refusal::NeedsLevel(needed)) }
}

/// Handles `Command::Prestige`.
pub fn prestige(
    In((race, class)): In<(Id<Race>, Id<Class>)>,
    content: GameContent,
    hero: Res<Character>,
    legacy: Res<Legacy>,
    mut commands: Commands,
) -> Answer {
    can_prestige(&hero, &legacy, &content)?;
    RunEnded::prestige(&hero, (race, class)).start_next(&mut commands);
    Ok(())
}

/// Handles `Command::ReturnAs`.
pub fn return_as(In(calling): In<(Id<Race>, Id<Class>)>, mut legacy: ResMut<Legacy>) -> Answer {
    legacy.return_as = Some(calling);
    Ok(())
}

/// Whether the player has set a rule for prestige.
pub fn has_rule(standing: Res<StandingRules>) -> bool {
    standing.prestige != PrestigeRule::Never
}

/// What the rule for prestige looks at.
struct RunSoFar<'a> {
    hero: &'a Character,
    sheet: &'a Sheet,
    legacy: &'a Legacy,
    run: &'a Run,
    challenges: &'a Challenges,
    dungeons: &'a Dungeons,
    deep: &'a Deep,
    now_ms: u64,
}

impl RunSoFar<'_> {
    /// The rule needs its perk, and never cuts a challenge, a dungeon or a descent short.
    fn meets_rule(&self, rule: PrestigeRule, content: &Content) -> bool {
        let legacy = self.legacy;
        let is_time = match rule {
            PrestigeRule::Never => false,
            PrestigeRule::LevelsPast(extra) => self.hero.level >= legacy.prestige_level(content).saturating_add(extra),
            PrestigeRule::Stalled(minutes) => {
                self.now_ms.saturating_sub(self.run.last_level_ms) >= u64::from(minutes) * MINUTE_MS
            }
        };
        is_time
            && self.sheet.automates(Automation::Prestige)
            && self.challenges.under_way(content).is_none()
            && self.dungeons.current.is_none()
            && self.deep.descent.is_none()
            && can_prestige(self.hero, legacy, content).is_ok()
    }
}

/// Whether the player's rule would take a prestige if a fight ended now.
pub fn is_prestige_due(world: &World, content: &Content) -> bool {
    let ProfileView { hero, legacy, run, challenges, dungeons, deep, standing, .. } = ProfileView::of(world);
    let (sheet, now_ms) = (world.resource(), world.resource::<Clock>().now_ms);
    RunSoFar { hero, sheet, legacy, run, challenges, dungeons, deep, now_ms }.meets_rule(standing.prestige, content)
}

/// Prestiges when the player's rule says to.
pub fn prestige_by_rule(
    content: GameContent,
    clock: Res<Clock>,
    sheet: Res<Sheet>,
    hero: Res<Character>,
    legacy: Res<Legacy>,
    run: Res<Run>,
    challenges: Res<Challenges>,
    dungeons: Res<Dungeons>,
    deep: Res<Deep>,
    standing: Res<StandingRules>,
    mut commands: Commands,
) {
    let so_far = RunSoFar {
        hero: &hero,
        sheet: &sheet,
        legacy: &legacy,
        run: &run,
        challenges: &challenges,
        dungeons: &dungeons,
        deep: &deep,
        now_ms: clock.now_ms,
    };
    if so_far.meets_rule(standing.prestige, &content) {
        RunEnded::prestige(&hero, legacy.next_calling(&hero, &content)).start_next(&mut commands);
    }
}

/// Pays for the run that has ended, while the hero and the road are still as it left them.
pub fn rise_in_rank(
    mut ended: MessageReader<RunEnded>,
    content: GameContent,
    clock: Res<Clock>,
    hero: Res<Character>,
    sheet: Res<Sheet>,
    campaign: Res<Campaign>,
    mut legacy: ResMut<Legacy>,
    mut records: ResMut<Records>,
    mut chronicle: ResMut<Chronicle>,
    mut journal: Journal,
) {
    for _ in ended.read().filter(|run| run.is_prestige) {
        let echoes = EchoSources::new(&hero, &campaign, &content).reward(&sheet);
        legacy.return_as = None;
        legacy.rank = legacy.rank.saturating_add(1);
        legacy.echoes = (legacy.echoes + echoes).min(LARGEST_COUNT);
        records.first_prestige_ms.get_or_insert(clock.now_ms);
        if legacy.rank == 5 {
            records.prestige_5_ms.get_or_insert(clock.now_ms);
        }
        records.echoes = (records.echoes + echoes).min(LARGEST_COUNT);
        chronicle.note(clock.now_ms, Milestone::Prestige { rank: legacy.rank, echoes });
        journal.tell(Event::Prestiged { rank: legacy.rank, echoes });
    }
}
