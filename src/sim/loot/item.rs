//! One item that the hero owns.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::GearRules;
use crate::content::defs::{Affix, Bonus, Item, Rarity, Slot, Stat, Style};
use crate::content::{Content, Id, Map};
use crate::decimal::{Dec, dec};
use crate::rules::resistance::HIGHEST_PARTIAL;
use crate::sim::Dice;

/// Names one item for ever, whatever happens to the bag around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Uid(pub u64);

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
    /// Each with the percent of its values that it rolled.
    pub affixes: SmallVec<[(Id<Affix>, u32); 4]>,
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

    /// Draws as many new affixes as its rarity has.
    pub(super) fn roll_affixes(&mut self, content: &Content, dice: &mut Dice) {
        let (slot, min_roll) = (content.items[self.base].slot, content.rules().loot.min_roll);
        self.affixes.clear();
        for _ in 0..content.rarities[self.rarity].affixes {
            let fits = |(id, affix): &(Id<Affix>, &Affix)| {
                (affix.slots.is_empty() || affix.slots.contains(&slot))
                    && self.affixes.iter().all(|(other, _)| other != id)
            };
            if let Some(affix) =
                dice.weighted(content.affixes.iter().filter(fits).map(|(id, affix)| (id, affix.weight)))
            {
                self.affixes.push((affix, min_roll + dice.below(u64::from(101 - min_roll)) as u32));
            }
        }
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
                (element, value.min(own.get(&element).map_or(HIGHEST_PARTIAL, |own| HIGHEST_PARTIAL.max(*own))))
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
        }
        for effect in &content.items[self.base].on_hit {
            let (_, chance) = effect.unwrapped();
            worth += goal.on_hit * chance.percent() * by_level;
        }
        if let Some(weapon) = &content.items[self.base].weapon {
            let unarmed = &content.rules().hero.unarmed;
            worth += weigh(&(Stat::DamagePercent, (weapon.power - Dec::ONE) * dec(100)));
            worth += weigh(&(Stat::Speed, (unarmed.interval / weapon.interval - Dec::ONE) * dec(100)));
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

    /// `None` if its rarity has no affixes.
    pub fn reroll_cost(&self, content: &Content) -> Option<u64> {
        (content.rarities[self.rarity].affixes > 0)
            .then(|| (self.scrap(content) * content.rules().loot.reroll_cost).count())
    }
}
