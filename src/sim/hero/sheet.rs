//! The hero's stats, with where each comes from. Derived from other resources, and never saved.

use std::sync::Arc;

use bevy::ecs::system::SystemChangeTick;
use bevy::prelude::*;
use enumset::EnumSet;

use super::Character;
use crate::content::defs::{Attribute, Automation, Bonus, Slot, Stat, Twist};
use crate::content::{Content, Map};
use crate::decimal::Dec;
use crate::rules::resistance::HIGHEST_PARTIAL;
use crate::rules::{StatBlock, hero};
use crate::sim::GameContent;
use crate::sim::build::{Build, Equipment, Learner, Loadouts, Slotted, Tactics};
use crate::sim::combat::{Attack, AttackTimer, Resistances};
use crate::sim::legacy::{Challenges, Legacy, Perks};
use crate::sim::loot::{Inventory, OwnedItem, Uid};
use crate::sim::records::Achievements;

/// Where a part of the hero's stats comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Base,
    Attribute(Attribute),
    Rank,
    Race,
    Class,
    Item(Uid),
    Perks,
    Challenges,
    Achievements,
}

/// What the hero would take into a fight that began now.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The build in use.
    pub build: Build,
    pub sources: Vec<(Origin, Bonus)>,
    /// Percentages and the weapon's power are already in HP, damage and the defences.
    pub stats: StatBlock,
    pub weapon_power: Dec,
    pub interval_ms: u64,
    pub attack: Attack,
    pub resistances: Resistances,
    /// None under a challenge that forbids abilities.
    pub ability_slots: usize,
    /// The build's abilities as they are slotted, with defaults where it leaves a gap.
    pub abilities: Vec<Slotted>,
    /// What is owned and switched on.
    automation: EnumSet<Automation>,
}

/// The resources that a [`Sheet`] comes from.
#[derive(Clone, Copy)]
pub struct SheetSources<'a> {
    pub hero: &'a Character,
    pub equipment: &'a Equipment,
    pub tactics: &'a Tactics,
    pub loadouts: &'a Loadouts,
    pub inventory: &'a Inventory,
    pub legacy: &'a Legacy,
    pub perks: &'a Perks,
    pub challenges: &'a Challenges,
    pub achievements: &'a Achievements,
}

/// Derives the sheet again if a source has changed since it was derived last.
///
/// The inventory is not watched, as it changes with every find. The forge, which alone alters an item, marks
/// [`Equipment`] as changed.
pub fn derive_sheet(
    content: GameContent,
    hero: Res<Character>,
    equipment: Res<Equipment>,
    tactics: Res<Tactics>,
    loadouts: Res<Loadouts>,
    inventory: Res<Inventory>,
    legacy: Res<Legacy>,
    perks: Res<Perks>,
    challenges: Res<Challenges>,
    achievements: Res<Achievements>,
    ticks: SystemChangeTick,
    mut sheet: ResMut<Sheet>,
) {
    let changes = [
        hero.last_changed(),
        equipment.last_changed(),
        tactics.last_changed(),
        loadouts.last_changed(),
        legacy.last_changed(),
        perks.last_changed(),
        challenges.last_changed(),
        achievements.last_changed(),
    ];
    // Not `is_changed`: this system is in several schedules, and each copy would do the work again.
    if changes.iter().any(|change| change.is_newer_than(sheet.last_changed(), ticks.this_run())) {
        let sources = SheetSources {
            hero: &hero,
            equipment: &equipment,
            tactics: &tactics,
            loadouts: &loadouts,
            inventory: &inventory,
            legacy: &legacy,
            perks: &perks,
            challenges: &challenges,
            achievements: &achievements,
        };
        *sheet = Sheet::new(sources, &content);
    }
}

impl Sheet {
    /// With the build in use.
    pub fn new(from: SheetSources, content: &Content) -> Self {
        Self::with_build(Build::in_use(from, content), from, content)
    }

    /// As it would be with `build`.
    pub fn with_build(build: Build, from: SheetSources, content: &Content) -> Self {
        let rules = content.rules();
        let counts =
            |item: &&OwnedItem| item.kind.slot == Slot::Weapon || !from.challenges.has(Twist::NoArmour, content);
        let gear: Vec<&OwnedItem> = build.items(from.inventory).filter(counts).collect();
        let weapon =
            gear.iter().find_map(|item| content.items[item.base].weapon.as_ref()).unwrap_or(&rules.hero.unarmed);

        let sources = from.bonuses(&gear, content);
        let mut stats = StatBlock::default();
        let mut affinity = Map::default();
        for (_, bonus) in &sources {
            stats.add(&bonus.stats);
            affinity.add_scaled(&bonus.affinity, Dec::ONE);
        }
        stats[Stat::Damage] = stats[Stat::Damage] * weapon.power;
        stats.settle();

        let on_hit: Vec<_> = gear.iter().flat_map(|item| &content.items[item.base].on_hit).cloned().collect();
        let resistances = sources.iter().map(|(_, bonus)| bonus.resist.clone()).filter(|resist| !resist.is_empty());
        let slots = if from.challenges.has(Twist::NoAbilities, content) {
            0
        } else {
            stats[Stat::AbilitySlots].count() as usize
        };
        Self {
            weapon_power: weapon.power,
            interval_ms: weapon.interval.millis(),
            attack: Attack {
                elements: rules.fights.or_plain(&weapon.elements).clone(),
                affinity,
                on_hit: (!on_hit.is_empty()).then(|| Arc::new(on_hit)),
            },
            resistances: Resistances(resistances.collect()),
            abilities: Learner { hero: from.hero, rank: from.legacy.rank }.fill_slots(&build, slots, content),
            ability_slots: slots,
            automation: from.perks.owned_automation(content) - from.perks.paused,
            build,
            sources,
            stats,
        }
    }

    /// Whether the hero has the perk for `chore`, and it is switched on.
    pub fn automates(&self, chore: Automation) -> bool {
        self.automation.contains(chore)
    }

    /// The time from one attack to the next, with speed counted.
    pub fn attack_wait_ms(&self) -> u64 {
        AttackTimer::wait_ms(self.interval_ms, self.stats[Stat::Speed])
    }

    /// How many items the bag holds before spares are salvaged.
    pub fn bag_size(&self) -> usize {
        self.stats[Stat::BagSize].count().min(1000) as usize
    }

    /// The length of the rest after a fight.
    pub(super) fn recovery_seconds(&self, content: &Content) -> Dec {
        content.rules().fights.recovery / self.stats[Stat::Recovery].boost().max(Dec::ONE.percent())
    }
}

impl SheetSources<'_> {
    fn bonuses(self, gear: &[&OwnedItem], content: &Content) -> Vec<(Origin, Bonus)> {
        let rules = &content.rules().hero;
        let scaled = |stats: &Map<Stat, Dec>, times: Dec| Bonus {
            stats: stats.iter().map(|&(stat, value)| (stat, value * times)).collect(),
            ..Bonus::default()
        };
        let mut bonuses = vec![(Origin::Base, scaled(&rules.base, Dec::ONE))];
        for &(attribute, ref stats) in &rules.per_modifier {
            let modifier = hero::modifier(rules, self.hero.attributes[attribute]);
            bonuses.push((Origin::Attribute(attribute), scaled(stats, modifier)));
        }
        bonuses.push((Origin::Rank, scaled(&rules.per_rank, self.legacy.rank.into())));
        bonuses.extend(content.races.get(self.hero.race).map(|race| (Origin::Race, race.bonus.clone())));
        bonuses.extend(content.classes.get(self.hero.class).map(|class| (Origin::Class, class.bonus.clone())));
        bonuses.extend(gear.iter().map(|item| (Origin::Item(item.uid), item.bonus(content))));

        let perks = content.perks.iter().map(|(id, perk)| (&perk.bonus, self.perks.level(id).min(perk.levels)));
        let challenges = content.challenges.iter().filter(|(id, _)| self.challenges.completed.contains(id));
        let achievements = content.achievements.iter().filter(|(id, _)| self.achievements.0.contains_key(id));
        bonuses.push((Origin::Perks, pooled(perks)));
        bonuses.push((Origin::Challenges, pooled(challenges.map(|(_, challenge)| (&challenge.reward, 1)))));
        bonuses.push((Origin::Achievements, pooled(achievements.map(|(_, achievement)| (&achievement.reward, 1)))));
        bonuses
    }
}

/// Many small rewards as one source, which never reaches immunity.
fn pooled<'a>(rewards: impl Iterator<Item = (&'a Bonus, u32)>) -> Bonus {
    let mut pool = Bonus::default();
    for (bonus, times) in rewards.filter(|(_, times)| *times > 0) {
        pool.merge(bonus, times.into());
    }
    pool.resist = pool.resist.iter().map(|&(element, value)| (element, value.min(HIGHEST_PARTIAL))).collect();
    pool
}
