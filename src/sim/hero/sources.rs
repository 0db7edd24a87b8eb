//! Everything that gives the hero a bonus.

use crate::content::defs::{Attribute, Bonus, Relic, Stat};
use crate::content::{Content, Id, Map, Owner};
use crate::decimal::Dec;
use crate::rules::hero;
use crate::rules::resistance::HIGHEST_PARTIAL;
use crate::sim::build::{Build, Equipment, Loadouts, Tactics};
use crate::sim::legacy::{Challenges, Legacy, Perks};
use crate::sim::loot::{Inventory, OwnedItem, Uid};
use crate::sim::orders::StandingRules;
use crate::sim::records::Achievements;
use crate::sim::relics::Relics;

use super::Character;

/// Where a part of the hero's stats comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Base,
    Attribute(Attribute),
    Rank,
    Race,
    Class,
    Signature,
    Item(Uid),
    Relic(Id<Relic>),
    Perks,
    Challenges,
    Achievements,
    /// A feed or a loss of this owner's.
    Behaviour(Owner),
}

/// The resources that a [`Sheet`](super::Sheet) comes from.
#[derive(Clone, Copy)]
pub struct SheetSources<'a> {
    pub hero: &'a Character,
    pub equipment: &'a Equipment,
    pub tactics: &'a Tactics,
    pub loadouts: &'a Loadouts,
    pub inventory: &'a Inventory,
    pub relics: &'a Relics,
    pub legacy: &'a Legacy,
    pub perks: &'a Perks,
    pub challenges: &'a Challenges,
    pub achievements: &'a Achievements,
    pub standing: &'a StandingRules,
}

/// What the hero has been given, both as numbers and as behaviours.
#[derive(Default)]
pub(super) struct Gifts<'a> {
    /// Each is one source of resistances.
    pub numbers: Vec<(Origin, Bonus)>,
    /// In the order in which their triggers fire. A relic has one for each of its tiers.
    pub behaviours: Vec<(Owner, &'a Bonus)>,
}

impl<'a> Gifts<'a> {
    fn add_stats(&mut self, origin: Origin, stats: &Map<Stat, Dec>, times: Dec) {
        let stats = stats.iter().map(|&(stat, value)| (stat, value * times)).collect();
        self.numbers.push((origin, Bonus { stats, ..Bonus::default() }));
    }

    fn add(&mut self, origin: Origin, owner: Owner, bonus: &'a Bonus) {
        let Bonus { stats, resist, affinity, .. } = bonus;
        let numbers =
            Bonus { stats: stats.clone(), resist: resist.clone(), affinity: affinity.clone(), ..Bonus::default() };
        self.numbers.push((origin, numbers));
        self.behaviours.extend(bonus.has_behaviour().then_some((owner, bonus)));
    }

    /// Many bonuses as one source, which never reaches immunity.
    fn add_pooled(&mut self, origin: Origin, bonuses: impl Iterator<Item = (Owner, &'a Bonus, u32)>) {
        let mut pool = Bonus::default();
        for (owner, bonus, times) in bonuses.filter(|(.., times)| *times > 0) {
            pool.merge(bonus, times.into());
            self.behaviours.extend(bonus.has_behaviour().then_some((owner, bonus)));
        }
        pool.resist = pool.resist.iter().map(|&(element, value)| (element, value.min(HIGHEST_PARTIAL))).collect();
        self.numbers.push((origin, pool));
    }

    fn add_item(&mut self, item: &OwnedItem, content: &'a Content) {
        self.numbers.push((Origin::Item(item.uid), item.bonus(content)));
        for (owner, bonus) in item.behaviours(content) {
            if self.behaviours.iter().all(|(other, _)| *other != owner) {
                self.behaviours.push((owner, bonus));
            }
        }
    }
}

impl SheetSources<'_> {
    /// `gear` is those items of `build` that count.
    pub(super) fn gifts<'c>(self, build: &Build, gear: &[&OwnedItem], content: &'c Content) -> Gifts<'c> {
        let (rules, hero) = (&content.rules().hero, self.hero);
        let mut gifts = Gifts::default();
        gifts.add_stats(Origin::Base, &rules.base, Dec::ONE);
        for &(attribute, ref stats) in &rules.per_modifier {
            gifts.add_stats(Origin::Attribute(attribute), stats, hero::modifier(rules, hero.attributes[attribute]));
        }
        gifts.add_stats(Origin::Rank, &rules.per_rank, self.legacy.rank.into());
        if let Some(race) = content.races.get(hero.race) {
            gifts.add(Origin::Race, Owner::Race(hero.race), &race.bonus);
        }
        if let Some(class) = content.classes.get(hero.class) {
            gifts.add(Origin::Class, Owner::Class(hero.class), &class.bonus);
            if let Some(signature) = &class.signature {
                gifts.add(Origin::Signature, Owner::Signature(hero.class), &signature.bonus);
            }
        }
        for item in gear {
            gifts.add_item(item, content);
        }
        for &(id, tier) in &build.relics {
            gifts.add_pooled(
                Origin::Relic(id),
                content.relics[id].bonuses(tier).map(|bonus| (Owner::Relic(id), bonus, 1)),
            );
        }

        let perks = content
            .perks
            .iter()
            .map(|(id, perk)| (Owner::Perk(id), &perk.bonus, self.perks.level(id).min(perk.levels)));
        gifts.add_pooled(Origin::Perks, perks);
        let completed = content.challenges.iter().filter(|(id, _)| self.challenges.completed.contains(id));
        gifts.add_pooled(
            Origin::Challenges,
            completed.map(|(id, challenge)| (Owner::Challenge(id), &challenge.reward, 1)),
        );
        let earned = content.achievements.iter().filter(|(id, _)| self.achievements.0.contains_key(id));
        gifts.add_pooled(Origin::Achievements, earned.map(|(id, feat)| (Owner::Achievement(id), &feat.reward, 1)));
        gifts
    }
}
