//! Starting over for a rank.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Challenges, Run, RunEnded};
use crate::content::defs::{Automation, Class, Race, Stat};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::rules::hero::prestige_level;
use crate::sim::campaign::Campaign;
use crate::sim::command::Answer;
use crate::sim::dungeon::Dungeons;
use crate::sim::hero::{Character, Sheet};
use crate::sim::records::Records;
use crate::sim::{Clock, Event, GameContent, Journal, LARGEST_COUNT, Refusal};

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
    pub echoes: u64,
    pub rule: PrestigeRule,
    /// The rank and levels of the latest runs, oldest first.
    pub past_runs: Vec<(u32, Vec<(u32, u64)>)>,
}

impl Legacy {
    /// The level that the next prestige needs.
    pub fn prestige_level(&self, content: &Content) -> u32 {
        prestige_level(&content.rules().prestige, self.rank)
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
    RunEnded { race, class, is_new_class: class != hero.class, ..RunEnded::prestige(&hero) }.start_next(&mut commands);
    Ok(())
}

/// Handles `Command::SetPrestigeRule`.
pub fn set_prestige_rule(In(rule): In<PrestigeRule>, mut legacy: ResMut<Legacy>) -> Answer {
    legacy.rule = rule;
    Ok(())
}

/// Whether the player has set a rule for prestige.
pub fn has_rule(legacy: Res<Legacy>) -> bool {
    legacy.rule != PrestigeRule::Never
}

/// With the perk for it, prestiges when the player's rule says to. It never cuts a challenge or a dungeon short.
pub fn prestige_by_rule(
    content: GameContent,
    clock: Res<Clock>,
    sheet: Res<Sheet>,
    hero: Res<Character>,
    legacy: Res<Legacy>,
    run: Res<Run>,
    challenges: Res<Challenges>,
    dungeons: Res<Dungeons>,
    mut commands: Commands,
) {
    let is_time = match legacy.rule {
        PrestigeRule::Never => false,
        PrestigeRule::LevelsPast(extra) => hero.level >= legacy.prestige_level(&content).saturating_add(extra),
        PrestigeRule::Stalled(minutes) => clock.now_ms.saturating_sub(run.last_level_ms) >= u64::from(minutes) * 60_000,
    };
    if is_time
        && sheet.automates(Automation::Prestige)
        && challenges.current.is_none()
        && dungeons.current.is_none()
        && can_prestige(&hero, &legacy, &content).is_ok()
    {
        RunEnded::prestige(&hero).start_next(&mut commands);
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
    mut journal: Journal,
) {
    for _ in ended.read().filter(|run| run.is_prestige) {
        let echoes = EchoSources::new(&hero, &campaign, &content).reward(&sheet);
        legacy.rank = legacy.rank.saturating_add(1);
        legacy.echoes = (legacy.echoes + echoes).min(LARGEST_COUNT);
        records.first_prestige_ms.get_or_insert(clock.now_ms);
        if legacy.rank == 5 {
            records.prestige_5_ms = Some(clock.now_ms);
        }
        journal.tell(Event::Prestiged { rank: legacy.rank, echoes });
    }
}
