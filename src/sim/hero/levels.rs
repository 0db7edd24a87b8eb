//! XP and levels.

use bevy::prelude::*;

use super::{Character, Sheet, Wounds};
use crate::content::defs::Stat;
use crate::decimal::Dec;
use crate::rules::enemy::cycle_factor;
use crate::rules::hero::xp_to_next;
use crate::sim::combat::EnemyKilled;
use crate::sim::legacy::{Legacy, Run, RunEnded};
use crate::sim::records::Records;
use crate::sim::schedules::LevelUp;
use crate::sim::{Clock, Dice, Event, GameContent, Journal, LARGEST_COUNT};

/// XP towards the next level. It is apart from [`Character`] because it changes in every fight and the sheet does not.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Experience(pub u64);

/// The hero is owed this many levels.
#[derive(Message)]
pub struct LevelsEarned(u32);

fn earn_levels(levels: u32, commands: &mut Commands) {
    if levels > 0 {
        commands.write_message(LevelsEarned(levels));
        commands.run_schedule(LevelUp);
    }
}

/// Pays for a fight's kills, and spends the XP on as many levels as it buys.
pub fn grant_xp(
    mut killed: MessageReader<EnemyKilled>,
    content: GameContent,
    sheet: Res<Sheet>,
    hero: Res<Character>,
    mut experience: ResMut<Experience>,
    mut records: ResMut<Records>,
    mut commands: Commands,
) {
    let mut worth = Dec::ZERO;
    let mut growth = Dec::ONE;
    for &EnemyKilled { foe, zone, cycle, bounty, share } in killed.read() {
        worth += foe.xp(zone, &content);
        growth = cycle_factor(&content.zones[zone], cycle) * bounty.xp.boost() * share;
    }
    let xp = (worth * growth).count_times(sheet.stats[Stat::Xp].boost());
    records.xp = (records.xp + xp).min(LARGEST_COUNT);
    experience.0 = (experience.0 + xp).min(LARGEST_COUNT);

    let rules = &content.rules().hero;
    let mut level = hero.level;
    while level < rules.max_level
        && let Some(rest) = experience.0.checked_sub(xp_to_next(rules, level))
    {
        experience.0 = rest;
        level += 1;
    }
    earn_levels(level - hero.level, &mut commands);
}

/// Raises the hero's level and attributes.
pub fn gain_levels(
    mut earned: MessageReader<LevelsEarned>,
    content: GameContent,
    clock: Res<Clock>,
    legacy: Res<Legacy>,
    mut hero: ResMut<Character>,
    mut run: ResMut<Run>,
    mut records: ResMut<Records>,
    mut dice: ResMut<Dice>,
    mut journal: Journal,
) {
    for &LevelsEarned(levels) in earned.read() {
        for _ in 0..levels.min(content.rules().hero.max_level.saturating_sub(hero.level)) {
            hero.level_up(&content, legacy.rank, &mut dice);
            records.levels_gained += 1;
        }
        records.best_level = records.best_level.max(hero.level);
        run.note_level(hero.level, clock.now_ms);
        journal.tell(Event::LevelReached { level: hero.level });
    }
}

/// Starts the hero over, in the race and class chosen for the new run.
pub fn return_to_level_one(
    mut ended: MessageReader<RunEnded>,
    content: GameContent,
    mut hero: ResMut<Character>,
    mut experience: ResMut<Experience>,
    mut wounds: ResMut<Wounds>,
) {
    for run in ended.read() {
        *hero = Character::new(&content, hero.name.clone(), run.race, run.class);
        experience.0 = 0;
        wounds.0 = 0;
    }
}

/// Grants the levels that a run starts with.
pub fn give_head_start(sheet: Res<Sheet>, mut commands: Commands) {
    earn_levels(sheet.stats[Stat::StartingLevel].count() as u32, &mut commands);
}
