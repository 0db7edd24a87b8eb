//! The hero's stats, with where each comes from. Derived from other resources, and never saved.

use bevy::ecs::system::SystemChangeTick;
use bevy::prelude::*;
use enumset::EnumSet;

use super::sources::Gifts;
use super::{Origin, SheetInputs, SheetSources};
use crate::content::defs::{Automation, Bonus, Slot, Stat, Twist};
use crate::content::{Content, Map, Owner};
use crate::decimal::Dec;
use crate::rules::StatBlock;
use crate::sim::GameContent;
use crate::sim::build::{Build, Learner, Slotted};
use crate::sim::combat::{Attack, AttackTimer, Resistances, Triggers};
use crate::sim::loot::OwnedItem;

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
    pub triggers: Triggers,
    /// All that gives the hero a trigger, a conversion, a feed or a loss.
    pub behaviours: Vec<Owner>,
    /// None under a challenge that forbids abilities.
    pub ability_slots: usize,
    /// The build's abilities as they are slotted, with defaults where it leaves a gap.
    pub abilities: Vec<Slotted>,
    /// What is owned and switched on.
    automation: EnumSet<Automation>,
}

/// Derives the sheet again if a source has changed since it was derived last.
///
/// The inventory is not watched, as it changes with every find. The forge, which alone alters an item, marks
/// `Equipment` as changed.
pub fn derive_sheet(content: GameContent, inputs: SheetInputs, ticks: SystemChangeTick, mut sheet: ResMut<Sheet>) {
    // Not `is_changed`: this system is in several schedules, and each copy would do the work again.
    if inputs.changes().iter().any(|change| change.is_newer_than(sheet.last_changed(), ticks.this_run())) {
        *sheet = Sheet::new(inputs.sources(), &content);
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

        let mut gifts = from.gifts(&build, &gear, content);
        let stats = settled_stats(&mut gifts, weapon.power);
        let Gifts { numbers: sources, behaviours } = gifts;

        let mut affinity = Map::default();
        for (_, bonus) in &sources {
            affinity.add_scaled(&bonus.affinity, Dec::ONE);
        }
        let conversions =
            behaviours.iter().flat_map(|&(owner, bonus)| bonus.converts.iter().map(move |one| (owner, one.clone())));
        let resistances = sources.iter().map(|(_, bonus)| bonus.resist.clone()).filter(|resist| !resist.is_empty());
        let mut owners: Vec<Owner> = behaviours.iter().map(|&(owner, _)| owner).collect();
        owners.dedup();
        let slots = if from.challenges.has(Twist::NoAbilities, content) {
            0
        } else {
            stats[Stat::AbilitySlots].count() as usize
        };
        Self {
            weapon_power: weapon.power,
            interval_ms: weapon.interval.millis(),
            attack: Attack::new(rules.fights.or_plain(&weapon.elements), affinity, conversions.collect()),
            triggers: armed(&behaviours, content),
            behaviours: owners,
            resistances: Resistances(resistances.collect()),
            abilities: Learner::new(from.hero, from.legacy, from.unlocks).fill_slots(&build, slots, content),
            ability_slots: slots,
            automation: from.perks.owned_automation(content) - from.standing.paused,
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
    pub(in crate::sim) fn recovery_seconds(&self, content: &Content) -> Dec {
        content.rules().fights.recovery / self.stats[Stat::Recovery].boost().max(Dec::ONE.percent())
    }
}

/// Adds what feeds give and losses take to the gifts' numbers, so that every stat is the sum of its sources.
fn settled_stats(gifts: &mut Gifts, weapon_power: Dec) -> StatBlock {
    let Gifts { numbers, behaviours } = gifts;
    let sum = |numbers: &[(Origin, Bonus)]| {
        let mut stats = StatBlock::default();
        for (_, bonus) in numbers {
            stats.add(&bonus.stats);
        }
        stats[Stat::Damage] = stats[Stat::Damage] * weapon_power;
        stats.settle();
        stats
    };
    let source = |owner: Owner, stats| (Origin::Behaviour(owner), Bonus { stats, ..Bonus::default() });

    let unfed = sum(numbers);
    let feeders = behaviours.iter().filter(|(_, bonus)| !bonus.feeds.is_empty());
    numbers.extend(feeders.clone().map(|&(owner, bonus)| source(owner, unfed.fed_by(&bonus.feeds))));
    let mut stats = if feeders.count() > 0 { sum(numbers) } else { unfed };

    for &(owner, bonus) in behaviours.iter().filter(|(_, bonus)| !bonus.loses.is_empty()) {
        let before = stats.clone();
        stats.lose(&bonus.loses);
        let lost = before.iter().map(|(stat, value)| (stat, stats[stat] - value));
        numbers.push(source(owner, lost.filter(|(_, change)| !change.is_zero()).collect()));
    }
    stats
}

/// A relic has only the triggers of the tiers that it has reached.
fn armed(behaviours: &[(Owner, &Bonus)], content: &Content) -> Triggers {
    let mut triggers = Triggers::default();
    for bonuses in behaviours.chunk_by(|(one, _), (other, _)| one == other) {
        match bonuses[0].0 {
            relic @ Owner::Relic(_) => {
                triggers.arm_first(bonuses.iter().map(|(_, bonus)| bonus.triggers.len()).sum(), relic, content)
            }
            owner => triggers.arm(owner, content),
        }
    }
    triggers
}
