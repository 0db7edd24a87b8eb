//! Everyday gear: putting items on, by hand and by the player's goal.

use crate::sim::relics::Relics;
use std::cmp::Reverse;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use enum_map::EnumMap;
use enumset::EnumSet;
use strum::IntoEnumIterator;

use super::Loadouts;
use crate::content::defs::{Relic, Slot, Style};
use crate::content::{Content, Id};
use crate::sim::campaign::Campaign;
use crate::sim::command::Answer;
use crate::sim::hero::{Character, Sheet};
use crate::sim::legacy::{Challenges, RunEnded};
use crate::sim::loot::{GearRules, Inventory, ItemBagged, OwnedItem, Uid};
use crate::sim::{GameContent, Refusal};

/// An item, or nothing, for each slot.
pub type Outfit = EnumMap<Slot, Option<Uid>>;

/// What is worn when no loadout is. Wearing an item only points at it, so nothing moves and nothing is lost.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Equipment {
    pub worn: Outfit,
    /// Slots that auto-equip leaves alone, until the run ends.
    pub pinned: EnumSet<Slot>,
    /// The player's own style, which auto-equip keeps to unless a challenge forces another.
    pub style: Style,
    /// In the order of their slots. Some may be out of reach, and wait.
    pub relics: Vec<Id<Relic>>,
}

impl Equipment {
    /// Wears every starting item but the weapons of other styles.
    pub(in crate::sim) fn starting(inventory: &Inventory, style: Style) -> Self {
        let mut worn = Outfit::default();
        for item in inventory.items().filter(|item| item.kind.style.is_none_or(|own| own == style)) {
            worn[item.kind.slot] = Some(item.uid);
        }
        Self { worn, pinned: EnumSet::new(), style, relics: Vec::new() }
    }

    /// Whether the item is in any slot.
    pub fn is_worn(&self, uid: Uid) -> bool {
        self.worn.as_slice().contains(&Some(uid))
    }

    /// The item in `slot`, unless it lies dormant.
    pub fn item_in<'a>(&self, slot: Slot, inventory: &'a Inventory) -> Option<&'a OwnedItem> {
        inventory.get(self.worn[slot]?)
    }
}

/// What limits the items that the hero can wear.
#[derive(Clone, Copy)]
pub struct Wearer {
    levels: EnumMap<Slot, u32>,
    only_style: Option<Style>,
}

impl Wearer {
    /// The hero, under the challenge that is under way.
    pub fn new(hero: &Character, challenges: &Challenges, content: &Content) -> Self {
        Self { levels: EnumMap::from_fn(|slot| hero.level_for(slot)), only_style: challenges.only_style(content) }
    }

    /// Gives the reason if `item` cannot be put on.
    pub fn can_wear(self, item: &OwnedItem) -> Result<(), Refusal> {
        if item.level > self.levels[item.kind.slot] {
            return Err(Refusal::NeedsLevel(item.level));
        }
        item.kind.style.map_or(Ok(()), |style| self.can_use(style))
    }

    fn can_use(self, style: Style) -> Result<(), Refusal> {
        if self.only_style.is_some_and(|only| only != style) { Err(Refusal::Forbidden) } else { Ok(()) }
    }
}

/// All that it takes to change everyday gear.
#[derive(SystemParam)]
pub struct Wardrobe<'w, 's> {
    content: GameContent<'s>,
    hero: Res<'w, Character>,
    challenges: Res<'w, Challenges>,
    inventory: Res<'w, Inventory>,
    equipment: ResMut<'w, Equipment>,
}

impl Wardrobe<'_, '_> {
    fn wearer(&self) -> Wearer {
        Wearer::new(&self.hero, &self.challenges, &self.content)
    }

    fn style(&self) -> Style {
        self.wearer().only_style.unwrap_or(self.equipment.style)
    }

    /// The wearable item of most worth. Among equals, the one found first. One that lacks a behaviour of the item that
    /// is worn has to be better by a margin.
    fn best_for(&self, slot: Slot, style: Style) -> Option<Uid> {
        let wearer = self.wearer();
        let fits = |item: &&OwnedItem| {
            item.kind.slot == slot && item.kind.style.is_none_or(|own| own == style) && wearer.can_wear(item).is_ok()
        };
        let worn = self.equipment.item_in(slot, &self.inventory).filter(fits);
        let may_replace = |item: &&OwnedItem| worn.is_none_or(|worn| item.may_replace(worn, &self.content));
        self.inventory
            .items()
            .filter(fits)
            .filter(may_replace)
            .max_by_key(|item| (item.worth, Reverse(item.uid)))
            .map(|item| item.uid)
    }

    /// Puts on the best item for a slot that is left to auto-equip. Gives whether that was a change.
    fn wear_best(&mut self, slot: Slot) -> bool {
        if self.inventory.rules.goal.is_none() || self.equipment.pinned.contains(slot) {
            return false;
        }
        let best = self.best_for(slot, self.style());
        let is_change = best.is_some() && best != self.equipment.worn[slot];
        if is_change {
            self.equipment.worn[slot] = best;
        }
        is_change
    }

    /// Where an item goes, or why it cannot be put on.
    fn slot_for(&self, uid: Uid) -> Result<Slot, Refusal> {
        let item = self.inventory.get(uid).ok_or(Refusal::Gone)?;
        self.wearer().can_wear(item)?;
        Ok(item.kind.slot)
    }

    /// Puts an item on by hand, and pins its slot if auto-equip would take it off again.
    pub(super) fn wear(&mut self, uid: Uid) -> Answer {
        let slot = self.slot_for(uid)?;
        self.equipment.worn[slot] = Some(uid);
        if slot == Slot::Weapon {
            self.make_own(self.style_in_hand());
        }
        if self.best_for(slot, self.style()) != Some(uid) {
            self.equipment.pinned.insert(slot);
        }
        Ok(())
    }

    /// Makes these the everyday relics. For each that is not to be had yet, one that was worn stays on meanwhile.
    pub(super) fn wear_relics(&mut self, relics: &[Id<Relic>], earned: &Relics) {
        let lacking = relics.iter().filter(|&&relic| earned.tier(relic, &self.content).is_none()).count();
        let stand_ins = self.equipment.relics.iter().filter(|old| !relics.contains(old)).take(lacking);
        self.equipment.relics = relics.iter().chain(stand_ins).copied().collect();
    }

    /// Whether the item is part of everyday gear.
    pub(super) fn is_worn(&self, uid: Uid) -> bool {
        self.equipment.is_worn(uid)
    }

    /// The style of the everyday weapon.
    pub(super) fn style_in_hand(&self) -> Style {
        self.inventory.style_of(self.equipment.worn[Slot::Weapon], &self.content)
    }

    /// A style that a challenge forces is not the player's choice, and ends with the challenge.
    fn make_own(&mut self, style: Style) {
        if self.wearer().only_style.is_none() {
            self.equipment.style = style;
        }
    }

    fn weapon_for(&self, style: Style) -> Result<Uid, Refusal> {
        self.wearer().can_use(style)?;
        self.best_for(Slot::Weapon, style).ok_or(Refusal::NoWeapon)
    }

    fn take_up(&mut self, style: Style) -> Answer {
        let weapon = self.weapon_for(style)?;
        self.make_own(style);
        self.equipment.worn[Slot::Weapon] = Some(weapon);
        self.equipment.pinned.remove(Slot::Weapon);
        Ok(())
    }
}

/// Fills every slot that is not pinned with the best that the hero can wear.
pub fn auto_equip(mut wardrobe: Wardrobe) {
    for slot in Slot::iter() {
        wardrobe.wear_best(slot);
    }
}

/// Looks again at the slot that a find is for.
pub fn wear_find_if_better(
    mut bagged: MessageReader<ItemBagged>,
    mut wardrobe: Wardrobe,
    mut campaign: ResMut<Campaign>,
) {
    for find in bagged.read() {
        if wardrobe.wear_best(wardrobe.content.items[find.base].slot) {
            campaign.end_retreat_soon();
        }
    }
}

/// Hands every slot back to auto-equip, takes off what is now out of reach, and takes up a weapon.
pub fn dress_for_new_run(mut ended: MessageReader<RunEnded>, mut wardrobe: Wardrobe) {
    let wearer = wardrobe.wearer();
    for slot in Slot::iter() {
        if wardrobe.equipment.item_in(slot, &wardrobe.inventory).is_some_and(|item| wearer.can_wear(item).is_err()) {
            wardrobe.equipment.worn[slot] = None;
        }
    }
    wardrobe.equipment.pinned.clear();
    let new_class = ended.read().last().filter(|run| run.is_new_class).map(|run| run.class);
    if let Some(class) = new_class.and_then(|class| wardrobe.content.classes.get(class)) {
        wardrobe.equipment.style = class.style;
    }
    resume_own_style(wardrobe);
}

/// An heir has none of the items that gear and loadouts point at. Relics, abilities and bindings stay.
pub fn undress_for_new_life(
    inventory: Res<Inventory>,
    mut equipment: ResMut<Equipment>,
    mut loadouts: ResMut<Loadouts>,
) {
    equipment.worn = Equipment::starting(&inventory, equipment.style).worn;
    for loadout in &mut loadouts.saved {
        loadout.outfit = Outfit::default();
    }
}

/// Takes up a weapon of the style that applies now, unless one is in hand.
pub fn resume_own_style(mut wardrobe: Wardrobe) {
    let style = wardrobe.style();
    if wardrobe.equipment.item_in(Slot::Weapon, &wardrobe.inventory).is_none_or(|held| held.kind.style != Some(style)) {
        // With no weapon of that style, the hero keeps what is in hand, or fights unarmed.
        wardrobe.take_up(style).ok();
    }
}

/// Handles `Command::Equip`. Like the two below, it changes the build in use: a bound loadout, while that is on.
pub fn equip(
    In(uid): In<Uid>,
    sheet: Res<Sheet>,
    mut wardrobe: Wardrobe,
    mut loadouts: ResMut<Loadouts>,
    mut campaign: ResMut<Campaign>,
) -> Answer {
    match loadouts.behind(&sheet.build) {
        Some(loadout) => loadout.outfit[wardrobe.slot_for(uid)?] = Some(uid),
        None => wardrobe.wear(uid)?,
    }
    campaign.end_retreat_soon();
    Ok(())
}

/// Handles `Command::Unequip`. Everyday gear fills a loadout's empty slots, so the item comes out of both.
pub fn unequip(
    In(slot): In<Slot>,
    sheet: Res<Sheet>,
    mut equipment: ResMut<Equipment>,
    mut loadouts: ResMut<Loadouts>,
) -> Answer {
    let loadout = loadouts.behind(&sheet.build);
    if loadout.is_none() || equipment.worn[slot] == sheet.build.gear[slot] {
        equipment.worn[slot] = None;
        equipment.pinned.insert(slot);
    }
    if let Some(loadout) = loadout {
        loadout.outfit[slot] = None;
    }
    Ok(())
}

/// Handles `Command::ChooseStyle`. The style in use keeps its weapon.
pub fn choose_style(
    In(style): In<Style>,
    sheet: Res<Sheet>,
    mut wardrobe: Wardrobe,
    mut loadouts: ResMut<Loadouts>,
) -> Answer {
    if sheet.build.style == style && sheet.build.gear[Slot::Weapon].is_some() {
        return Ok(());
    }
    match loadouts.behind(&sheet.build) {
        Some(loadout) => loadout.outfit[Slot::Weapon] = Some(wardrobe.weapon_for(style)?),
        None => wardrobe.take_up(style)?,
    }
    Ok(())
}

/// Handles `Command::Pin`.
pub fn pin(In(slot): In<Slot>, mut equipment: ResMut<Equipment>) -> Answer {
    equipment.pinned.insert(slot);
    Ok(())
}

/// Handles `Command::Unpin`.
pub fn unpin(In(slot): In<Slot>, mut wardrobe: Wardrobe) -> Answer {
    wardrobe.equipment.pinned.remove(slot);
    wardrobe.wear_best(slot);
    Ok(())
}

/// Handles `Command::SetGearRules`.
pub fn set_gear_rules(
    In(rules): In<GearRules>,
    content: GameContent,
    mut inventory: ResMut<Inventory>,
    mut commands: Commands,
) -> Answer {
    inventory.rules = rules;
    inventory.appraise(&content);
    commands.run_system_cached(auto_equip);
    Ok(())
}
