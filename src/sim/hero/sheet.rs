//! The hero's stats, with where each comes from. Derived from the profile, and never saved.

use std::sync::Arc;

use super::Slotted;
use crate::content::Content;
use crate::content::defs::{Attribute, Automation, Bonus, Slot, Stat, Style, Twist, Weapon};
use crate::decimal::Dec;
use crate::rules::resistance::HIGHEST_PARTIAL;
use crate::rules::{StatBlock, hero};
use crate::sim::Profile;
use crate::sim::combat::{Attack, Resistances};
use crate::sim::loot::{OwnedItem, Uid};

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

#[derive(Clone, Debug)]
pub struct Sheet {
    pub sources: Vec<(Origin, Bonus)>,
    /// Percentages and the weapon's power are already in HP, damage and the defences.
    pub stats: StatBlock,
    pub style: Style,
    pub weapon_power: Dec,
    pub interval_ms: u64,
    pub attack: Attack,
    pub resistances: Resistances,
    pub abilities: Vec<Slotted>,
    /// What is owned and switched on.
    automation: Vec<Automation>,
}

impl Sheet {
    pub fn new(profile: &Profile, content: &Content) -> Self {
        Self::wearing(profile, content, &profile.gear_in_use(content))
    }

    /// As it would be with `gear` in place of what is worn.
    pub fn wearing(profile: &Profile, content: &Content, gear: &[&OwnedItem]) -> Self {
        let (rules, twists) = (content.rules(), profile.twists(content));
        let counts =
            |item: &&&OwnedItem| !twists.contains(&Twist::NoArmour) || content.items[item.base].slot == Slot::Weapon;
        let gear: Vec<&OwnedItem> = gear.iter().filter(counts).copied().collect();
        let weapon: &Weapon =
            gear.iter().find_map(|item| content.items[item.base].weapon.as_ref()).unwrap_or(&rules.hero.unarmed);
        let style = profile.forced_style(content).unwrap_or(weapon.style);

        let sources = sources(profile, content, &gear);
        let mut total = Bonus::default();
        sources.iter().for_each(|(_, bonus)| total.merge(bonus, Dec::ONE));
        let mut stats = StatBlock::from(total.stats);
        stats[Stat::Damage] = stats[Stat::Damage] * weapon.power;
        stats.settle();

        let on_hit: Vec<_> = gear.iter().flat_map(|item| &content.items[item.base].on_hit).cloned().collect();
        let chosen =
            profile.loadouts.active().map_or(profile.tactics.0.get(&style), |loadout| loadout.abilities.as_ref());
        let slots = if twists.contains(&Twist::NoAbilities) { 0 } else { stats[Stat::AbilitySlots].count() as usize };
        Self {
            style,
            weapon_power: weapon.power,
            interval_ms: weapon.interval.millis(),
            attack: Attack {
                elements: rules.fights.or_plain(&weapon.elements).clone(),
                affinity: total.affinity,
                on_hit: (!on_hit.is_empty()).then(|| Arc::new(on_hit)),
            },
            resistances: Resistances(
                sources.iter().map(|(_, bonus)| bonus.resist.clone()).filter(|resist| !resist.is_empty()).collect(),
            ),
            abilities: profile.fill_slots(chosen, style, slots, content),
            automation: profile.owned_automation(content).filter(|chore| !profile.paused.contains(chore)).collect(),
            sources,
            stats,
        }
    }

    pub fn automates(&self, chore: Automation) -> bool {
        self.automation.contains(&chore)
    }

    pub fn ability_slots(&self) -> usize {
        self.stats[Stat::AbilitySlots].count() as usize
    }

    pub fn bag_size(&self) -> usize {
        self.stats[Stat::BagSize].count().min(1000) as usize
    }
}

fn sources(profile: &Profile, content: &Content, gear: &[&OwnedItem]) -> Vec<(Origin, Bonus)> {
    let rules = &content.rules().hero;
    let scaled = |stats: &crate::content::Map<Stat, Dec>, times: Dec| Bonus {
        stats: stats.iter().map(|&(stat, value)| (stat, value * times)).collect(),
        ..Bonus::default()
    };
    let mut sources = vec![(Origin::Base, scaled(&rules.base, Dec::ONE))];
    for (attribute, stats) in &rules.per_modifier {
        sources.push((
            Origin::Attribute(*attribute),
            scaled(stats, hero::modifier(rules, profile.hero.attribute(*attribute))),
        ));
    }
    sources.push((Origin::Rank, scaled(&rules.per_rank, profile.legacy.rank.into())));
    sources.extend(content.races.get(profile.hero.race).map(|race| (Origin::Race, race.bonus.clone())));
    sources.extend(content.classes.get(profile.hero.class).map(|class| (Origin::Class, class.bonus.clone())));
    sources.extend(gear.iter().map(|item| (Origin::Item(item.uid), item.bonus(content))));

    let perks = content.perks.iter().map(|(id, perk)| (&perk.bonus, profile.perk_level(id).min(perk.levels)));
    let challenges = content
        .challenges
        .iter()
        .map(|(id, challenge)| (&challenge.reward, profile.records.challenges.contains(&id).into()));
    let achievements = content
        .achievements
        .iter()
        .map(|(id, achievement)| (&achievement.reward, profile.records.achievements.contains_key(&id).into()));
    sources.extend([
        (Origin::Perks, pooled(perks)),
        (Origin::Challenges, pooled(challenges)),
        (Origin::Achievements, pooled(achievements)),
    ]);
    sources
}

/// Many small rewards as one source, which never reaches immunity.
fn pooled<'a>(rewards: impl Iterator<Item = (&'a Bonus, u32)>) -> Bonus {
    let mut pool = Bonus::default();
    rewards.filter(|(_, times)| *times > 0).for_each(|(bonus, times)| pool.merge(bonus, times.into()));
    pool.resist = pool.resist.iter().map(|&(element, value)| (element, value.min(HIGHEST_PARTIAL))).collect();
    pool
}
