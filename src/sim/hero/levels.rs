//! XP, levels and recovery.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::content::defs::{Attribute, Class, Race, Stat, Twist};
use crate::content::{Content, Id};
use crate::decimal::{Dec, dec};
use crate::rules::enemy::cycle_factor;
use crate::rules::hero::{attribute_cap, xp_to_next};
use crate::sim::combat::{Health, Identity, Site};
use crate::sim::play::{Board, Play};
use crate::sim::progression::LARGEST_COUNT;
use crate::sim::{Dice, Event};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hero {
    pub name: String,
    pub race: Id<Race>,
    pub class: Id<Class>,
    pub level: u32,
    /// Towards the next level.
    pub xp: u64,
    /// In the order of [`Attribute::ALL`].
    pub attributes: [u32; 6],
    /// Attribute points that found every attribute at the cap.
    pub lost_points: u64,
    /// HP that will be missing when the next fight starts.
    pub wounds: u64,
}

impl Hero {
    pub fn new(content: &Content, name: String, race: Id<Race>, class: Id<Class>) -> Self {
        Self {
            name,
            race,
            class,
            level: 1,
            xp: 0,
            attributes: [content.rules().hero.attribute_start; 6],
            lost_points: 0,
            wounds: 0,
        }
    }

    pub fn attribute(&self, attribute: Attribute) -> u32 {
        self.attributes[attribute as usize]
    }

    /// Gains a level, and places its points at random below the cap.
    pub fn level_up(&mut self, content: &Content, rank: u32, dice: &mut Dice) {
        let rules = &content.rules().hero;
        let cap = attribute_cap(rules, rank);
        self.level += 1;
        for _ in 0..rules.points_per_level {
            let open: SmallVec<[usize; 6]> =
                (0..self.attributes.len()).filter(|&index| self.attributes[index] < cap).collect();
            match dice.pick(&open) {
                Some(index) => self.attributes[index] += 1,
                None => self.lost_points += 1,
            }
        }
    }
}

pub fn grant_xp(mut board: ResMut<Board>) {
    let mut play = board.play();
    let (content, encounter) = (play.content, &play.fight.encounter);
    let zone = &content.zones[encounter.zone];
    let worth = |foe: &crate::sim::combat::Foe| {
        zone.xp.at(foe.depth)
            * content.rules().fights.rank(foe.rank).xp
            * foe.prefix(content).map_or(Dec::ONE, |prefix| prefix.reward)
    };
    let xp = (play.fight.slain.iter().map(worth).sum::<Dec>()
        * cycle_factor(zone, encounter.cycle)
        * play.sheet.stats[Stat::Xp].boost())
    .count();
    let profile = &mut *play.profile;
    profile.records.xp = (profile.records.xp + xp).min(LARGEST_COUNT);
    profile.hero.xp = (profile.hero.xp + xp).min(LARGEST_COUNT);

    let (rules, mut levels) = (&content.rules().hero, 0);
    let hero = &mut profile.hero;
    while hero.level + levels < rules.max_level
        && let Some(rest) = hero.xp.checked_sub(xp_to_next(rules, hero.level + levels))
    {
        (hero.xp, levels) = (rest, levels + 1);
    }
    if levels > 0 {
        play.gain_levels(levels);
    }
}

impl Play<'_> {
    pub(in crate::sim) fn gain_levels(&mut self, levels: u32) {
        let (content, now_ms) = (self.content, self.now_ms);
        let profile = &mut *self.profile;
        for _ in 0..levels.min(content.rules().hero.max_level.saturating_sub(profile.hero.level)) {
            profile.hero.level_up(content, profile.legacy.rank, self.dice);
            profile.records.levels_gained += 1;
        }
        let level = profile.hero.level;
        profile.records.best_level = profile.records.best_level.max(level);
        profile.run.note_level(level, now_ms);
        profile.campaign.end_retreat_soon();
        self.tell(Event::LevelReached { level });
        self.auto_equip();
        self.refresh_sheet();
    }
}

/// Starts the rest after a fight, and decides what wounds will outlast it.
pub fn start_recovery(mut board: ResMut<Board>, fighters: Query<(&Identity, &Health)>) {
    let mut play = board.play();
    let content = play.content;
    let in_dungeon = play.fight.encounter.site == Site::Dungeon;
    let just_levelled = play.profile.run.last_level_ms == play.now_ms;
    let never_heals = !just_levelled && play.profile.twists(content).contains(&Twist::NoRecovery);
    play.profile.hero.wounds = 0;
    if play.fight.is_won()
        && (in_dungeon || never_heals)
        && let Some((_, health)) = fighters.iter().find(|(identity, _)| identity.is_hero())
    {
        let restored =
            if never_heals { 0 } else { (dec(health.max) * content.rules().dungeons.breather.percent()).floor() };
        play.profile.hero.wounds = (health.max - health.current - restored).max(0) as u64;
    }
    play.rest_to_recover();
}
