//! One item that the hero owns.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::GearRules;
use crate::content::defs::{Affix, Bonus, Item, Rarity, Slot, Stat, Style};
use crate::content::{Content, Id, Map, Owner};
use crate::decimal::{Dec, dec};

use crate::sim::Dice;

/// Of a plain hit, what an enemy's defence usually takes. Weapons are judged by the damage a second that is left.
const DEFENCE_SHARE: Dec = Dec::from_millionths(200_000);

/// Names one item for ever, whatever happens to the bag around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Uid(pub u64);

/// Each with the percent of its values that it rolled.
pub type Affixes = SmallVec<[(Id<Affix>, u32); 4]>;

/// An item as it was rolled, and as the forge has changed it.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnedItem {
    pub uid: Uid,
    pub base: Id<Item>,
    pub rarity: Id<Rarity>,
    /// The level needed to wear it.
    pub level: u32,
    /// Before rarity and upgrades.
    pub power: Dec,
    pub affixes: Affixes,
    pub upgrades: u32,
    pub locked: bool,
    /// What auto-equip thinks of it; `None` while its mod is missing.
    pub worth: Option<Dec>,
    pub kind: ItemKind,
}

/// What every find compares across the whole bag, copied from the definition to save looking it up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ItemKind {
    pub slot: Slot,
    /// Of a weapon.
    pub style: Option<Style>,
    pub is_named: bool,
}

impl OwnedItem {
    /// With no affixes. It gets its uid and its worth when it is added to an inventory.
    pub fn new(base: Id<Item>, rarity: Id<Rarity>, level: u32, power: Dec) -> Self {
        Self {
            uid: Uid::default(),
            base,
            rarity,
            level,
            power,
            affixes: SmallVec::new(),
            upgrades: 0,
            locked: false,
            worth: None,
            kind: ItemKind::default(),
        }
    }

    /// A dormant item is not shown, worn, counted or salvaged, and returns with its mod.
    pub fn is_dormant(&self) -> bool {
        self.worth.is_none()
    }

    /// Whether it has `affix`.
    pub fn has_affix(&self, affix: Id<Affix>) -> bool {
        self.affixes.iter().any(|&(own, _)| own == affix)
    }

    /// The affixes that its slot and its rarity allow.
    pub fn possible_affixes<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = (Id<Affix>, &'a Affix)> + Clone + use<'a> {
        let (slot, tier) = (content.items[self.base].slot, content.rarities[self.rarity].tier);
        let fits = move |affix: &Affix| {
            affix.weight > 0 && affix.from_tier <= tier && (affix.slots.is_empty() || affix.slots.contains(&slot))
        };
        content.affixes.iter().filter(move |(_, affix)| fits(affix))
    }

    /// Draws as many affixes as its rarity has, the first of which is the one to `keep`, if it has that.
    pub(super) fn rolled_affixes(&self, keep: Option<Id<Affix>>, content: &Content, dice: &mut Dice) -> Affixes {
        let min_roll = content.rules().loot.min_roll;
        let mut affixes: Affixes = self.affixes.iter().copied().filter(|&(affix, _)| keep == Some(affix)).collect();
        for _ in affixes.len()..content.rarities[self.rarity].affixes as usize {
            let unused = self.possible_affixes(content).filter(|(id, _)| affixes.iter().all(|(other, _)| other != id));
            if let Some(affix) = dice.weighted(unused.map(|(id, affix)| (id, affix.weight))) {
                affixes.push((affix, min_roll + dice.below(u64::from(101 - min_roll)) as u32));
            }
        }
        affixes
    }

    /// Its base and its affixes, where they do more than add numbers.
    pub fn behaviours<'a>(&self, content: &'a Content) -> impl Iterator<Item = (Owner, &'a Bonus)> {
        let base = &content.items[self.base];
        let own =
            (base.bonus.has_behaviour() || !base.on_hit.is_empty()).then_some((Owner::Item(self.base), &base.bonus));
        let affixes =
            self.affixes.iter().filter_map(|&(id, _)| Some((Owner::Affix(id), &content.affixes.get(id)?.bonus)));
        own.into_iter().chain(affixes.filter(|(_, bonus)| bonus.has_behaviour()))
    }

    /// Whether auto-equip may put it on in place of `worn`.
    pub(in crate::sim) fn may_replace(&self, worn: &Self, content: &Content) -> bool {
        let is_kept = |(owner, _)| self.behaviours(content).any(|(own, _)| own == owner);
        let by_a_margin = || worn.worth.map(|worth| worth * content.rules().loot.behaviour_margin.boost());
        self.worth >= worn.worth && (self.worth > by_a_margin() || worn.behaviours(content).all(is_kept))
    }

    /// With rarity and upgrades.
    pub fn full_power(&self, content: &Content) -> Dec {
        self.power
            * content.rarities[self.rarity].power
            * (content.rules().loot.upgrade_power * self.upgrades.into()).boost()
    }

    /// The base and then each affix: its scaled stats, its bonus, and the share of them it rolled.
    fn parts<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (&'a Map<Stat, Dec>, &'a Bonus, Dec)> {
        let base = &content.items[self.base];
        let affixes = self.affixes.iter().filter_map(|&(id, roll)| {
            content.affixes.get(id).map(|affix| (&affix.scaled, &affix.bonus, Dec::from(roll).percent()))
        });
        [(&base.scaled, &base.bonus, Dec::ONE)].into_iter().chain(affixes)
    }

    /// All that it gives, as one source.
    pub fn bonus(&self, content: &Content) -> Bonus {
        let (mut total, power) = (Bonus::default(), self.full_power(content));
        for (scaled, bonus, roll) in self.parts(content) {
            total.stats.add_scaled(scaled, power * roll);
            total.merge(bonus, roll);
        }
        // Affixes never lift an item into immunity, or past the absorption that it was made with.
        let own = &content.items[self.base].bonus.resist;
        total.resist = total
            .resist
            .iter()
            .map(|&(element, value)| {
                let highest = content.rules().fights.highest_resistance;
                (element, value.min(own.get(&element).map_or(highest, |own| highest.max(*own))))
            })
            .collect();
        total
    }

    /// Works out its worth and its kind, or finds that it is dormant.
    pub(super) fn appraise(&mut self, content: &Content, rules: &GearRules) {
        let is_known = content.items.contains(self.base) && content.rarities.contains(self.rarity);
        self.worth = is_known.then(|| self.worth_under(content, rules));
        if let Some(base) = content.items.get(self.base) {
            let style = base.weapon.as_ref().map(|weapon| weapon.style);
            self.kind = ItemKind { slot: base.slot, style, is_named: base.rarity.is_some() };
        }
    }

    fn worth_under(&self, content: &Content, rules: &GearRules) -> Dec {
        let Some(goal) =
            rules.goal.and_then(|goal| content.gear_goals.get(goal)).or(content.gear_goals.values().next())
        else {
            return Dec::ZERO;
        };
        // A percentage is worth more to a hero of higher level, and points are worth the same.
        let (power, by_level) = (self.full_power(content), Dec::from(self.level).percent());
        let weigh = |&(stat, value): &(Stat, Dec)| {
            value
                * goal.weights.get(&stat).copied().unwrap_or_default()
                * if stat.scaled_by().is_some() { Dec::ONE } else { by_level }
        };
        let mut worth = Dec::ZERO;
        for (scaled, bonus, roll) in self.parts(content) {
            let resist: Dec = bonus
                .resist
                .iter()
                .map(|&(element, value)| {
                    value * if rules.focus == Some(element) { content.rules().loot.focus_worth } else { goal.resist }
                })
                .sum();
            let affinity = bonus.affinity.values().copied().sum::<Dec>() * goal.affinity;
            worth += (scaled.iter().map(weigh).sum::<Dec>() * power
                + bonus.stats.iter().map(weigh).sum()
                + (resist + affinity) * by_level)
                * roll;
            let behaviours = bonus.triggers.len() + bonus.converts.len() + bonus.feeds.len();
            worth += goal.behaviour * Dec::from(behaviours as u32) * by_level;
        }
        for effect in &content.items[self.base].on_hit {
            let (_, chance) = effect.unwrapped();
            worth += goal.on_hit * chance.percent() * by_level;
        }
        if let Some(weapon) = &content.items[self.base].weapon {
            let per_hit = (weapon.power - DEFENCE_SHARE) / (Dec::ONE - DEFENCE_SHARE);
            let per_second = per_hit * content.rules().hero.unarmed.interval / weapon.interval;
            worth += weigh(&(Stat::DamagePercent, (per_second - Dec::ONE) * dec(100)));
        }
        worth
    }

    /// The unit of what salvage gives and the forge takes.
    fn scrap(&self, content: &Content) -> Dec {
        content.rules().loot.scrap.at(self.level) * content.rarities[self.rarity].scrap
    }

    /// The scrap that it gives to a hero with `bonus_percent` more from salvage.
    pub fn salvage_value(&self, content: &Content, bonus_percent: Dec) -> u64 {
        (self.scrap(content) * bonus_percent.boost()).count()
    }

    /// `None` if it is fully upgraded, or has no power to raise.
    pub fn upgrade_cost(&self, content: &Content) -> Option<u64> {
        let rules = &content.rules().loot;
        (self.upgrades < rules.max_upgrades && self.power.is_positive())
            .then(|| (self.scrap(content) * rules.upgrade_cost.at(self.upgrades + 1)).count())
    }

    /// `None` if its rarity has no affixes, or none besides one that is kept.
    pub fn reroll_cost(&self, keeps_one: bool, content: &Content) -> Option<u64> {
        let rules = &content.rules().loot;
        let cost = self.scrap(content) * rules.reroll_cost * if keeps_one { rules.keep_cost } else { Dec::ONE };
        (content.rarities[self.rarity].affixes > keeps_one.into()).then(|| cost.count())
    }
}
