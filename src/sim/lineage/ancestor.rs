//! A hero who has retired.

use serde::{Deserialize, Serialize};

use crate::content::defs::{Class, Item, Race, Rarity, Relic, Stat, Style, Vow};
use crate::content::{Content, Id};
use crate::decimal::{Dec, dec};
use crate::sim::build::{Equipment, Learner, Loadouts, Slotted, Tactics};
use crate::sim::combat::Post;
use crate::sim::deep::Boons;
use crate::sim::hero::{Character, Sheet, SheetSources};
use crate::sim::legacy::Challenges;
use crate::sim::loot::{Affixes, Inventory, OwnedItem};
use crate::sim::records::Unlocks;

/// An item that an ancestor wears. It has no power of its own, so that the ancestor keeps pace with the hero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptItem {
    pub base: Id<Item>,
    pub rarity: Id<Rarity>,
    pub affixes: Affixes,
    pub upgrades: u32,
}

/// Who they were, and how they fight. Only `abilities` and `post` ever change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ancestor {
    pub name: String,
    pub race: Id<Race>,
    pub class: Id<Class>,
    /// The highest of their last runs, so that a prestige just before costs them no ability.
    pub level: u32,
    pub rank: u32,
    pub lived_ms: u64,
    /// How long the campaign took.
    pub campaign_ms: u64,
    /// The one that they kept, whose art they have.
    pub vow: Option<Id<Vow>>,
    /// The class whose signature they had as a second one.
    pub signature: Option<Id<Class>>,
    pub gear: Vec<KeptItem>,
    pub relics: Vec<Id<Relic>>,
    pub ability_slots: usize,
    pub abilities: Vec<Slotted>,
    pub post: Post,
}

/// No challenge, vow, loadout or boon of the living hero's reaches an ancestor.
fn unbound<R>(living: SheetSources, with: impl FnOnce(SheetSources) -> R) -> R {
    let challenges = Challenges { completed: living.challenges.completed.clone(), ..Challenges::default() };
    with(SheetSources { challenges: &challenges, loadouts: &Loadouts::default(), boons: &Boons::default(), ..living })
}

impl Ancestor {
    /// What the living hero would become now, with the everyday build.
    pub fn of(living: SheetSources, now_ms: u64, content: &Content) -> Self {
        let sheet = unbound(living, |sources| Sheet::new(sources, content));
        let SheetSources { hero, lineage, .. } = living;
        let earlier_levels = living.legacy.past_runs.iter().filter_map(|(_, levels)| Some(levels.last()?.0));
        let kept = |item: &OwnedItem| KeptItem {
            base: item.base,
            rarity: item.rarity,
            affixes: item.affixes.clone(),
            upgrades: item.upgrades,
        };
        Self {
            name: hero.name.clone(),
            race: hero.race,
            class: hero.class,
            level: earlier_levels.fold(hero.level, u32::max),
            rank: living.legacy.rank,
            lived_ms: now_ms.saturating_sub(lineage.born_ms),
            campaign_ms: lineage.cleared_ms.unwrap_or(now_ms).saturating_sub(lineage.born_ms),
            vow: living.challenges.vow,
            signature: lineage.signature,
            gear: sheet.build.items(living.inventory).map(kept).collect(),
            relics: sheet.build.relic_ids(),
            ability_slots: sheet.ability_slots,
            post: if sheet.build.style == Style::Melee { Post::Front } else { Post::Behind },
            abilities: sheet.abilities,
        }
    }

    /// That of their weapon.
    pub fn style(&self, content: &Content) -> Style {
        let weapon = self.gear.iter().find_map(|item| content.items.get(item.base)?.weapon.as_ref());
        weapon.unwrap_or(&content.rules().hero.unarmed).style
    }

    /// They know what they knew as they retired, and all that the family has opened since.
    pub fn learner<'a>(&self, unlocks: &'a Unlocks) -> Learner<'a> {
        Learner { class: self.class, level: self.level, rank: self.rank, unlocks }
    }

    /// Their own calling, gear, relics and art, with the living hero's attributes, rank and perks. Each item has the
    /// mean power of the hero's everyday gear.
    pub fn sheet(&self, living: SheetSources, content: &Content) -> Sheet {
        let worn = living.equipment.worn.values().map(|&uid| uid.and_then(|uid| living.inventory.get(uid)));
        let power = worn.flatten().map(|item| item.power).sum::<Dec>() / dec(living.equipment.worn.len() as i64);
        let (mut inventory, mut equipment) = (Inventory::default(), Equipment::default());
        for KeptItem { base, rarity, affixes, upgrades } in self.gear.iter().cloned() {
            let uid = inventory.add(OwnedItem { affixes, upgrades, ..OwnedItem::new(base, rarity, 1, power) }, content);
            if let Some(item) = inventory.get(uid) {
                equipment.worn[item.kind.slot] = Some(uid);
            }
        }
        equipment.relics.clone_from(&self.relics);
        let hero = Character { race: self.race, class: self.class, ..living.hero.clone() };
        let own = SheetSources {
            hero: &hero,
            equipment: &equipment,
            inventory: &inventory,
            tactics: &Tactics::default(),
            ancestor: Some(self),
            ..living
        };
        let mut sheet = unbound(own, |sources| Sheet::new(sources, content));
        for stat in [Stat::Hp, Stat::Damage] {
            let share = sheet.stats[stat] * content.rules().lineage.ancestor_strength.percent();
            sheet.stats[stat] = dec(share.floor().max(1));
        }
        let learner = self.learner(living.unlocks);
        sheet.abilities.clone_from(&self.abilities);
        sheet.abilities.retain(|slot| learner.can_use(slot.ability, sheet.build.style, content));
        sheet.ability_slots = self.ability_slots;
        sheet
    }
}
