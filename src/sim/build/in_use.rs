//! A build, and the one function that says which is in use.

use super::{AbilityChoice, Outfit, Wearer};
use crate::content::defs::{Relic, Slot, Style};
use crate::content::{Content, Id};
use crate::sim::hero::SheetSources;
use crate::sim::loot::{Inventory, OwnedItem};
use crate::sim::relics::slots_for;

/// All that the player chooses about how the hero fights.
#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    /// The bound loadout that it comes from; `None` for everyday gear and tactics.
    pub loadout: Option<String>,
    /// Only items that can be worn now.
    pub gear: Outfit,
    pub style: Style,
    /// `None` for the defaults.
    pub abilities: Option<AbilityChoice>,
    /// Only those that the hero has, and has slots for, each with its tier.
    pub relics: Vec<(Id<Relic>, u32)>,
}

impl Build {
    /// The loadout that is bound to this fight, with everyday gear wherever one of its items cannot be worn. With no
    /// such loadout, everyday gear and the tactics for its style.
    ///
    /// The sheet holds the result, so fights, panels, forecasts and advice all read the same one.
    pub fn in_use(from: SheetSources, content: &Content) -> Self {
        let loadout = from.loadouts.active();
        let wearer = Wearer::new(from.hero, from.challenges, content);
        let gear = Outfit::from_fn(|slot| {
            let choices = [loadout.and_then(|loadout| loadout.outfit[slot]), from.equipment.worn[slot]];
            let mut items = choices.into_iter().filter_map(|uid| from.inventory.get(uid?));
            items.find(|item| item.kind.slot == slot && wearer.can_wear(item).is_ok()).map(|item| item.uid)
        });
        Self::of_gear(gear, from, content)
    }

    /// The build that would be in use with `item` in its slot.
    pub fn wearing(&self, item: &OwnedItem, from: SheetSources, content: &Content) -> Self {
        let mut gear = self.gear;
        gear[item.kind.slot] = Some(item.uid);
        Self::of_gear(gear, from, content)
    }

    fn of_gear(gear: Outfit, from: SheetSources, content: &Content) -> Self {
        let loadout = from.loadouts.active();
        let of_weapon = || from.inventory.style_of(gear[Slot::Weapon], content);
        let style = from.challenges.only_style(content).unwrap_or_else(of_weapon);
        let abilities = match loadout {
            Some(loadout) => loadout.abilities.clone(),
            None => from.tactics.0.get(&style).cloned(),
        };
        let chosen = loadout.and_then(|loadout| loadout.relics.as_ref()).unwrap_or(&from.equipment.relics);
        let at_hand = chosen.iter().filter_map(|&relic| Some((relic, from.relics.tier(relic, content)?)));
        let relics = at_hand.take(slots_for(from.legacy, from.challenges, content)).collect();
        Self { loadout: loadout.map(|loadout| loadout.name.clone()), gear, style, abilities, relics }
    }

    /// Whether it has `item` on.
    pub fn wears(&self, item: &OwnedItem) -> bool {
        self.gear[item.kind.slot] == Some(item.uid)
    }

    /// Its relics, in the order of their slots.
    pub fn relic_ids(&self) -> Vec<Id<Relic>> {
        self.relics.iter().map(|&(relic, _)| relic).collect()
    }

    /// Its gear, in the order of the slots.
    pub fn items<'a>(&self, inventory: &'a Inventory) -> impl Iterator<Item = &'a OwnedItem> + use<'a> {
        self.gear.into_values().filter_map(|uid| inventory.get(uid?))
    }
}
