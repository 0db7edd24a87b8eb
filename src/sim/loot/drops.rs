//! What enemies and treasure drop.

use bevy::prelude::*;

use super::OwnedItem;
use super::stowing::stow;
use crate::content::defs::{Item, Rank, Rarity, Stat, Zone};
use crate::content::{Content, Id};
use crate::rules::enemy::cycle_factor;
use crate::sim::combat::EnemyKilled;
use crate::sim::hero::Sheet;
use crate::sim::{Dice, GameContent};

/// Where a drop comes from, which sets its level and power.
#[derive(Clone, Copy)]
pub struct DropSource<'a> {
    pub zone: &'a Zone,
    pub depth: u32,
    pub cycle: u32,
    /// A drop has the best of this many rolls for rarity.
    pub rarity_rolls: u32,
}

impl DropSource<'_> {
    fn item_level(self) -> u32 {
        self.zone.level_after(self.depth.saturating_sub(1))
    }

    /// One drop of any base that falls here.
    pub fn random_item(self, content: &Content, dice: &mut Dice) -> Option<OwnedItem> {
        let level = self.item_level();
        let bases = content.items.iter().filter(|(_, item)| item.from_level <= level);
        let base = dice.weighted(bases.map(|(id, item)| (id, item.weight)))?;
        Some(self.item(base, content, dice))
    }

    /// One drop of `base`, with its rarity and affixes rolled.
    pub fn item(self, base: Id<Item>, content: &Content, dice: &mut Dice) -> OwnedItem {
        let rarity = content.items[base].rarity.unwrap_or_else(|| self.roll_rarity(content, dice));
        let cycle = self.cycle.min(self.zone.last_item_cycle.unwrap_or(u32::MAX));
        let power = self.zone.item_power.at(self.depth) * cycle_factor(self.zone, cycle);
        let mut item = OwnedItem::new(base, rarity, self.item_level(), power);
        item.affixes = item.rolled_affixes(None, content, dice);
        item
    }

    fn roll_rarity(self, content: &Content, dice: &mut Dice) -> Id<Rarity> {
        let weights = content.rarities.iter().map(|(id, rarity)| (id, rarity.weight));
        let rolls = (0..self.rarity_rolls).filter_map(|_| dice.weighted(weights.clone()));
        rolls.max_by_key(|&id| content.rarities[id].tier).expect("checked content has a rarity that drops")
    }
}

/// Loots one enemy at a time: the rest wait until the first's drops are stowed, since one may be put on and change
/// the hero's luck.
pub fn loot_the_slain(
    mut killed: MessageReader<EnemyKilled>,
    content: GameContent,
    sheet: Res<Sheet>,
    dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let mut kills = killed.read().copied();
    if let Some(first) = kills.next() {
        roll_drops(In(first), content, sheet, dice, commands.reborrow());
    }
    for kill in kills {
        commands.run_system_cached_with(roll_drops, kill);
    }
}

fn roll_drops(
    In(EnemyKilled { foe, zone, cycle, bounty, share }): In<EnemyKilled>,
    content: GameContent,
    sheet: Res<Sheet>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let rank = content.rules().fights.rank(foe.rank);
    let rarity_rolls = rank.rarity_rolls + bounty.rarity_rolls;
    let source = DropSource { zone: &content.zones[zone], depth: foe.depth, cycle, rarity_rolls };
    let luck = sheet.stats[Stat::Loot].boost() * foe.reward(&content) * bounty.loot.boost();
    if dice.chance(rank.drop_chance * luck * share)
        && let Some(item) = source.random_item(&content, &mut dice)
    {
        stow(item, &mut commands);
    }
    for &(base, chance) in content.mobs.get(foe.mob).into_iter().flat_map(|mob| &mob.drops) {
        if dice.chance(chance * luck) {
            stow(source.item(base, &content, &mut dice), &mut commands);
        }
    }
}

/// Finds what the treasure holds in a dungeon of this zone and cycle.
pub fn open_treasure(
    In((zone, cycle)): In<(Id<Zone>, u32)>,
    content: GameContent,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let zone = &content.zones[zone];
    let rarity_rolls = content.rules().fights.rank(Rank::DungeonElite).rarity_rolls;
    let source = DropSource { zone, depth: zone.depths(), cycle, rarity_rolls };
    if let Some(item) = source.random_item(&content, &mut dice) {
        stow(item, &mut commands);
    }
}
