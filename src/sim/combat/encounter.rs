//! A fight before it is set up: where it is, and against whom.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::content::defs::{Awakening, Ground, Mob, Peril, Prefix, Rank, Room, Zone};
use crate::content::{Content, Id, Map, MobSource};
use crate::decimal::Dec;
use crate::rules::enemy::{EnemyStats, cycle_factor};
use crate::sim::Dice;

/// An enemy before it has a body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    pub mob: Id<Mob>,
    pub prefix: Option<Id<Prefix>>,
    /// Only perils give one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_prefix: Option<Id<Prefix>>,
    pub rank: Rank,
    /// In the zone's row.
    pub depth: u32,
}

impl Foe {
    /// With no prefix.
    pub fn plain(mob: Id<Mob>, rank: Rank, depth: u32) -> Self {
        Self { mob, prefix: None, second_prefix: None, rank, depth }
    }

    /// A normal mob, which may have a prefix.
    pub fn normal(mob: Id<Mob>, depth: u32, content: &Content, dice: &mut Dice) -> Self {
        let foe = Self::plain(mob, Rank::Normal, depth);
        if dice.chance(content.rules().fights.prefix_chance) { foe.with_any_prefix(content, dice) } else { foe }
    }

    /// Up to `size` normal mobs, drawn from a spawn table.
    pub fn pack(
        size: u32,
        mobs: impl Iterator<Item = (Id<Mob>, u32)> + Clone,
        depth: u32,
        content: &Content,
        dice: &mut Dice,
    ) -> SmallVec<[Self; 4]> {
        let one = |_| Some(Self::normal(dice.weighted(mobs.clone())?, depth, content, dice));
        (0..size.clamp(1, content.rules().fights.max_enemies)).filter_map(one).collect()
    }

    /// Draws prefixes until it has `count`, or two.
    pub fn with_prefixes(self, count: u32, content: &Content, dice: &mut Dice) -> Self {
        (self.prefixes(content).count()..count.min(2) as usize).fold(self, |foe, _| foe.with_any_prefix(content, dice))
    }

    /// Draws one more prefix by weight, unless it has two.
    pub fn with_any_prefix(self, content: &Content, dice: &mut Dice) -> Self {
        let others = content.prefixes.iter().filter(|&(id, _)| self.prefix != Some(id));
        let mut draw = || dice.weighted(others.clone().map(|(id, prefix)| (id, prefix.weight)));
        match self.prefix {
            None => Self { prefix: draw(), ..self },
            Some(_) => Self { second_prefix: self.second_prefix.or_else(draw), ..self },
        }
    }

    /// Its prefixes, with their definitions.
    pub fn prefixes<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = (Id<Prefix>, &'a Prefix)> + Clone + use<'a> {
        [self.prefix, self.second_prefix].into_iter().flatten().filter_map(|id| Some((id, content.prefixes.get(id)?)))
    }

    /// The multiplier on the XP and the drops that it gives.
    pub fn reward(&self, content: &Content) -> Dec {
        self.prefixes(content).fold(Dec::ONE, |reward, (_, prefix)| reward * prefix.reward)
    }

    /// What killing it gives in the first cycle, before any bonus.
    pub fn xp(&self, zone: Id<Zone>, content: &Content) -> Dec {
        content.zones[zone].xp.at(self.depth) * content.rules().fights.rank(self.rank).xp * self.reward(content)
    }

    /// Whether `content` defines all that it names.
    pub(super) fn is_known(&self, content: &Content) -> bool {
        content.mobs.contains(self.mob) && content.knows(&self.prefix) && content.knows(&self.second_prefix)
    }
}

/// The part of the game that a fight belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Site {
    #[default]
    Campaign,
    Ground(Id<Ground>),
    Dungeon,
    /// With the number of the floor, which gives the enemies their stats.
    Deep(u32),
}

impl Site {
    /// Where wounds last from fight to fight: the percent of maximum HP that a win restores.
    pub fn breather(self, content: &Content) -> Option<Dec> {
        match self {
            Self::Campaign | Self::Ground(_) => None,
            Self::Dungeon => Some(content.rules().dungeons.breather),
            Self::Deep(_) => Some(content.rules().deep.breather),
        }
    }
}

/// All that is needed to set up a fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounter {
    pub site: Site,
    /// Whose row gives the rewards, and outside the Deep the stats.
    pub zone: Id<Zone>,
    pub cycle: u32,
    pub rooms: SmallVec<[Id<Room>; 4]>,
    /// Front to back.
    pub foes: SmallVec<[Foe; 4]>,
    /// Their rooms, prefixes and packs are already among the above.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub perils: PerilLevels,
    /// Where perils have added enemies or prefixes: the share of its reward that each foe gives, so that together
    /// they give what the fight would have without.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reward_share: Option<Dec>,
    /// Its boss's, which is given as the fight is set up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub awakening: Option<Id<Awakening>>,
}

/// Some perils, each with how often it is taken.
pub type PerilLevels = Map<Id<Peril>, u32>;

/// What perils add to the reward for a win.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounty {
    /// In percent.
    pub xp: Dec,
    /// In percent.
    pub loot: Dec,
    pub rarity_rolls: u32,
}

impl Bounty {
    /// The sum over `perils`, all of which `content` has to define.
    pub fn of(perils: &PerilLevels, content: &Content) -> Self {
        const MOST_ROLLS: u32 = 100;
        let mut bounty = Self::default();
        for &(peril, level) in perils {
            let peril = &content.perils[peril];
            bounty.xp += peril.xp * level.into();
            bounty.loot += peril.loot * level.into();
            bounty.rarity_rolls =
                bounty.rarity_rolls.saturating_add(peril.rarity_rolls.saturating_mul(level)).min(MOST_ROLLS);
        }
        bounty
    }
}

impl Encounter {
    /// A fight with `mob` alone, where it is first met.
    pub fn at_home(mob: Id<Mob>, content: &Content) -> Self {
        Self::at(mob, content.sources().get(&mob).copied().unwrap_or_else(|| content.default_source()), content)
    }

    /// A fight with `mob` alone.
    pub fn at(mob: Id<Mob>, source: MobSource, content: &Content) -> Self {
        let zone = &content.zones[source.zone];
        let (site, rooms) = match (source.floor.and_then(|floor| content.floor(floor)), source.ground) {
            (Some(floor), _) => (Site::Deep(floor.number), content.strata[floor.flight.stratum].rooms.clone()),
            (None, Some(ground)) => (Site::Campaign, content.grounds[ground].rooms.clone()),
            (None, None) => (Site::Campaign, [&zone.rooms[..], &zone.subzone(source.depth).rooms].concat()),
        };
        let foes = [Foe::plain(mob, source.rank, source.depth)].into_iter().collect();
        Self { site, zone: source.zone, cycle: 1, rooms: rooms.into(), foes, ..Self::default() }
    }

    /// Those of one of its foes, or of a summon, before variance.
    pub fn stats_of(&self, foe: Foe, content: &Content) -> EnemyStats {
        let zone = &content.zones[self.zone];
        let row = match self.site {
            Site::Deep(floor) => EnemyStats::of_floor(content, floor, foe.rank),
            _ => EnemyStats::of_rank(content, zone, foe.depth, foe.rank).grown(cycle_factor(zone, self.cycle)),
        };
        foe.prefixes(content).fold(row.for_mob(&content.mobs[foe.mob]), |stats, (_, prefix)| stats.with_prefix(prefix))
    }

    /// Unless it has that tag already.
    pub fn add_room(&mut self, room: Id<Room>) {
        if !self.rooms.contains(&room) {
            self.rooms.push(room);
        }
    }

    /// Whether it is with the same foes in the same place, whatever a challenge or a generation has added.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.site, self.zone, self.cycle, &self.foes) == (other.site, other.zone, other.cycle, &other.foes)
    }

    /// The boss, elite or leader among the foes.
    pub fn boss(&self) -> Option<Foe> {
        self.foes.iter().copied().find(|foe| foe.rank.is_boss())
    }

    /// Whether one of its perils makes wounds last.
    pub fn keeps_wounds(&self, content: &Content) -> bool {
        self.perils.keys().filter_map(|&peril| content.perils.get(peril)).any(|peril| peril.wounds_last)
    }

    /// The levels of its perils, added up.
    pub fn peril_level(&self) -> u32 {
        self.perils.values().fold(0, |total, &level| total.saturating_add(level))
    }

    /// Whether `content` defines all that it names.
    pub fn is_known(&self, content: &Content) -> bool {
        content.zones.contains(self.zone)
            && !self.foes.is_empty()
            && content.knows(&self.awakening)
            && self.rooms.iter().all(|&room| content.rooms.contains(room))
            && self.perils.keys().all(|&peril| content.perils.contains(peril))
            && self.foes.iter().all(|foe| foe.is_known(content))
    }
}
