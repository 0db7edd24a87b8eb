//! Everything that gives the hero a bonus.

use bevy::ecs::change_detection::Tick;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::content::defs::{Attribute, Bonus, Class, Relic, Stat};
use crate::content::{Content, Id, Map, Owner};
use crate::decimal::Dec;
use crate::rules::hero;

use crate::sim::build::{Build, Equipment, Loadouts, Tactics};
use crate::sim::deep::Boons;
use crate::sim::legacy::{Challenges, Legacy, Perks};
use crate::sim::lineage::{Ancestor, Lineage};
use crate::sim::loot::{Inventory, OwnedItem, Uid};
use crate::sim::orders::StandingRules;
use crate::sim::records::{Achievements, Unlocks};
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
    Signature(Id<Class>),
    /// The ancestors.
    Family,
    /// A vow, an art or a boon.
    Other(Owner),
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
    pub unlocks: &'a Unlocks,
    pub lineage: &'a Lineage,
    pub boons: &'a Boons,
    /// Whose sheet it is, if not the living hero's.
    pub ancestor: Option<&'a Ancestor>,
}

/// The same, as a system asks for them.
#[derive(SystemParam)]
pub struct SheetInputs<'w> {
    hero: Res<'w, Character>,
    equipment: Res<'w, Equipment>,
    tactics: Res<'w, Tactics>,
    loadouts: Res<'w, Loadouts>,
    inventory: Res<'w, Inventory>,
    relics: Res<'w, Relics>,
    legacy: Res<'w, Legacy>,
    perks: Res<'w, Perks>,
    challenges: Res<'w, Challenges>,
    achievements: Res<'w, Achievements>,
    standing: Res<'w, StandingRules>,
    unlocks: Res<'w, Unlocks>,
    lineage: Res<'w, Lineage>,
    boons: Res<'w, Boons>,
}

impl SheetInputs<'_> {
    /// Those of the living hero.
    pub fn sources(&self) -> SheetSources<'_> {
        SheetSources {
            hero: &self.hero,
            equipment: &self.equipment,
            tactics: &self.tactics,
            loadouts: &self.loadouts,
            inventory: &self.inventory,
            relics: &self.relics,
            legacy: &self.legacy,
            perks: &self.perks,
            challenges: &self.challenges,
            achievements: &self.achievements,
            standing: &self.standing,
            unlocks: &self.unlocks,
            lineage: &self.lineage,
            boons: &self.boons,
            ancestor: None,
        }
    }

    /// When each last changed, but for the inventory.
    pub(super) fn changes(&self) -> [Tick; 13] {
        [
            self.hero.last_changed(),
            self.equipment.last_changed(),
            self.tactics.last_changed(),
            self.loadouts.last_changed(),
            self.relics.last_changed(),
            self.legacy.last_changed(),
            self.perks.last_changed(),
            self.challenges.last_changed(),
            self.achievements.last_changed(),
            self.standing.last_changed(),
            self.unlocks.last_changed(),
            self.lineage.last_changed(),
            self.boons.last_changed(),
        ]
    }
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
    fn add_pooled(
        &mut self,
        content: &Content,
        origin: Origin,
        bonuses: impl Iterator<Item = (Owner, &'a Bonus, u32)>,
    ) {
        let mut pool = Bonus::default();
        for (owner, bonus, times) in bonuses.filter(|(.., times)| *times > 0) {
            pool.merge(bonus, times.into());
            self.behaviours.extend(bonus.has_behaviour().then_some((owner, bonus)));
        }
        let highest = content.rules().fights.highest_resistance;
        pool.resist = pool.resist.iter().map(|&(element, value)| (element, value.min(highest))).collect();
        self.numbers.push((origin, pool));
    }

    /// Comes last, since an heir's XP is a multiple of what all the rest give.
    fn add_family(&mut self, lineage: &Lineage, content: &Content) {
        if lineage.ancestors.is_empty() {
            return;
        }
        let rules = &content.rules().lineage;
        let xp = self.numbers.iter().map(|(_, bonus)| bonus.stat(Stat::Xp)).sum::<Dec>() + Dec::HUNDRED;
        let mut stats: Map<Stat, Dec> = [(Stat::Xp, xp * (rules.heir_xp - Dec::ONE))].into_iter().collect();
        stats.add_scaled(&rules.per_ancestor, (lineage.generation() - 1).into());
        self.add_stats(Origin::Family, &stats, Dec::ONE);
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
        }
        let second = self.ancestor.map_or(self.lineage.signature, |ancestor| ancestor.signature);
        for class in [hero.class].into_iter().chain(second.filter(|&second| second != hero.class)) {
            if let Some(signature) = content.classes.get(class).and_then(|class| class.signature.as_ref()) {
                gifts.add(Origin::Signature(class), Owner::Signature(class), &signature.bonus);
            }
        }
        for item in gear {
            gifts.add_item(item, content);
        }
        for &(id, tier) in &build.relics {
            gifts.add_pooled(
                content,
                Origin::Relic(id),
                content.relics[id].bonuses(tier).map(|bonus| (Owner::Relic(id), bonus, 1)),
            );
        }

        let perks = content
            .perks
            .iter()
            .map(|(id, perk)| (Owner::Perk(id), &perk.bonus, self.perks.level(id).min(perk.levels)));
        gifts.add_pooled(content, Origin::Perks, perks);
        let completed = content.challenges.iter().filter(|(id, _)| self.challenges.completed.contains(id));
        gifts.add_pooled(
            content,
            Origin::Challenges,
            completed.map(|(id, challenge)| (Owner::Challenge(id), &challenge.reward, 1)),
        );
        let earned = content.achievements.iter().filter(|(id, _)| self.achievements.0.contains_key(id));
        gifts.add_pooled(
            content,
            Origin::Achievements,
            earned.map(|(id, feat)| (Owner::Achievement(id), &feat.reward, 1)),
        );

        let vow = self.challenges.vow.and_then(|id| Some((Owner::Vow(id), &content.vows.get(id)?.bonus)));
        let kept = self.ancestor.and_then(|ancestor| ancestor.vow);
        let art = kept.and_then(|id| Some((Owner::Art(id), &content.vows.get(id)?.art.bonus)));
        let boons = self.boons.borne.iter().filter_map(|&id| Some((Owner::Boon(id), &content.boons.get(id)?.bonus)));
        for (owner, bonus) in vow.into_iter().chain(art).chain(boons) {
            gifts.add(Origin::Other(owner), owner, bonus);
        }
        gifts.add_family(self.lineage, content);
        gifts
    }
}
