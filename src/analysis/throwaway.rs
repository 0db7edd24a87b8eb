//! A hero made to order, for trying content without playing up to it.

use strum::IntoEnumIterator;

use crate::content::defs::{Ability, Class, Item, Panel, Race, Relic, Slot};
use crate::content::{Content, Id};
use crate::sim::build::{AbilityChoice, Slotted};
use crate::sim::campaign::CampaignPlace;
use crate::sim::hero::Sheet;
use crate::sim::loot::{DropSource, OwnedItem};
use crate::sim::records::Unlock;
use crate::sim::{Dice, Profile};

/// About what a player finds on the way through a zone.
const FINDS: usize = 60;

/// Things to hand a hero, whether or not they have been earned.
#[derive(Default)]
pub struct Loan {
    pub items: Vec<Id<Item>>,
    /// Each with its tier.
    pub relics: Vec<(Id<Relic>, u32)>,
    pub abilities: Vec<Id<Ability>>,
}

/// The last place whose items a hero of `level` can wear.
pub fn place_for(level: u32, content: &Content) -> CampaignPlace {
    let suits = |place: &CampaignPlace| content.zones[place.zone].level_after(place.depth - 1) <= level;
    CampaignPlace::all(content).rfind(suits).unwrap_or_else(|| CampaignPlace::first(content))
}

fn drops_for(level: u32, content: &Content) -> DropSource<'_> {
    let place = place_for(level, content);
    DropSource { zone: &content.zones[place.zone], depth: place.depth, cycle: 1, rarity_rolls: 1 }
}

fn put_on(item: OwnedItem, profile: &mut Profile, content: &Content) {
    let base = &content.items[item.base];
    let item = OwnedItem { level: item.level.min(profile.hero.level), ..item };
    profile.equipment.worn[base.slot] = Some(profile.inventory.add(item, content));
    if let Some(weapon) = &base.weapon {
        profile.equipment.style = weapon.style;
    }
}

/// A hero with rolled attributes and starting gear, and no perks or achievements, who has been shown every panel.
pub fn new_hero(race: Id<Race>, class: Id<Class>, level: u32, rank: u32, content: &Content) -> Profile {
    let mut profile = Profile::new(content, "Throwaway", race, class);
    let mut dice = Dice::new(0);
    profile.legacy.rank = rank;
    for _ in 1..level {
        profile.hero.level_up(content, rank, &mut dice);
    }
    profile.records.best_level = level;
    profile.records.revealed.extend(Panel::iter());
    profile
}

/// Puts on the best of some ordinary drops for the hero's level, as auto-equip would.
pub fn dress(profile: &mut Profile, content: &Content) {
    let (source, mut dice) = (drops_for(profile.hero.level, content), Dice::new(0));
    let mut finds = profile.inventory.clone();
    for item in (0..FINDS).filter_map(|_| source.random_item(content, &mut dice)) {
        finds.add(item, content);
    }
    let style = profile.equipment.style;
    for slot in Slot::iter() {
        let fitting =
            finds.items().filter(|item| item.kind.slot == slot && item.kind.style.is_none_or(|own| own == style));
        if let Some(best) =
            fitting.max_by_key(|item| item.worth).filter(|best| profile.inventory.get(best.uid) != Some(*best))
        {
            put_on(best.clone(), profile, content);
        }
    }
}

/// Stands the hero at `place`, with the road open up to there.
pub fn stand_at(place: CampaignPlace, profile: &mut Profile, content: &Content) {
    for earlier in CampaignPlace::all(content).take_while(|earlier| *earlier != place).chain([place]) {
        profile.campaign.arrive(earlier, content);
        profile.records.reached.insert(earlier.zone);
    }
}

impl Loan {
    /// They go before what the hero has. Those that `content` lacks are left out.
    pub fn give_to(&self, profile: &mut Profile, content: &Content) {
        for &base in self.items.iter().filter(|&&base| content.items.contains(base)) {
            put_on(drops_for(profile.hero.level, content).item(base, content, &mut Dice::new(0)), profile, content);
            profile.equipment.pinned.insert(content.items[base].slot);
        }
        profile.relics.0.extend(self.relics.iter().copied());
        profile.equipment.relics.retain(|worn| self.relics.iter().all(|(lent, _)| lent != worn));
        profile.equipment.relics.splice(..0, self.relics.iter().map(|&(relic, _)| relic));
        if !self.abilities.is_empty() {
            let slotted =
                |&ability: &Id<Ability>| Some(Slotted { ability, when: content.abilities.get(ability)?.when.clone() });
            let choice = AbilityChoice { slots: self.abilities.iter().filter_map(slotted).collect(), left_empty_at: 0 };
            profile.tactics.0.insert(profile.equipment.style, choice);
            profile.unlocks.0.extend(self.abilities.iter().map(|&ability| Unlock::Ability(ability)));
        }
        // A bound loadout would be fought in instead.
        if !(self.items.is_empty() && self.relics.is_empty() && self.abilities.is_empty()) {
            profile.loadouts = Default::default();
        }
    }

    /// The id of the first that the hero has been given and does not use, for want of a slot, a level or the like.
    pub fn first_idle(&self, profile: &Profile, content: &Content) -> Option<&'static str> {
        let sheet = Sheet::new(profile.view().sheet_sources(), content);
        let is_worn = |item: &&Id<Item>| sheet.build.items(&profile.inventory).any(|worn| worn.base == **item);
        let is_slotted = |ability: &&Id<Ability>| sheet.abilities.iter().any(|slot| slot.ability == **ability);
        let items = self.items.iter().filter(|item| !is_worn(item)).map(|item| item.as_str());
        let relics = self.relics.iter().filter(|(relic, _)| !sheet.build.relic_ids().contains(relic));
        let abilities = self.abilities.iter().filter(|ability| !is_slotted(ability)).map(|ability| ability.as_str());
        items.chain(relics.map(|(relic, _)| relic.as_str())).chain(abilities).next()
    }
}
