//! A build as a line of text, and what another hero can make of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::content::defs::{Ability, Affix, Class, Item, Relic, Slot};
use crate::content::{Content, Id, Kind, Owner};
use crate::save::transfer::{self, Unpacking};
use crate::sim::build::{AbilityChoice, Loadout, Outfit, Slotted};
use crate::sim::hero::Sheet;
use crate::sim::loot::OwnedItem;
use crate::sim::{ProfileView, Sim};

const PREFIX: &str = "BUILD:";
/// For the text, and for what it unpacks to. Some twenty times a full build.
pub const MAX_BUILD_BYTES: usize = 16 << 10;

/// What makes a build play as it does. Plain armour and plain affixes are left to whoever takes it up.
///
/// The fields' short names are part of the format, and keep the line short.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SharedBuild {
    #[serde(rename = "c")]
    pub class: Id<Class>,
    /// The weapon, and named items.
    #[serde(rename = "i")]
    pub items: Vec<Id<Item>>,
    /// Those that have behaviours.
    #[serde(rename = "x")]
    pub affixes: Vec<Id<Affix>>,
    #[serde(rename = "a")]
    pub abilities: Vec<Slotted>,
    /// Each with its tier.
    #[serde(rename = "r")]
    pub relics: Vec<(Id<Relic>, u32)>,
}

/// Why a pasted build was not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BuildError {
    Unpacking(#[from] Unpacking),
    Unreadable,
    Unknown(String),
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unpacking(error) => error.to_string(),
            Self::Unreadable => tr!("it is not a build that this version of Everdelve can read"),
            Self::Unknown(name) => {
                trc!("why a build was not read", "it needs “{name}”, from a mod that is not loaded", name)
            }
        })
    }
}

/// Something that a build has, and this hero has not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lack {
    Class(Id<Class>),
    Item(Id<Item>),
    Affix(Id<Affix>),
    /// For wearing the hero's own copies of its gear.
    Level(u32),
    Ability(Id<Ability>),
    /// How many the build fills.
    AbilitySlots(usize),
    Relic(Id<Relic>),
    Tier(Id<Relic>, u32),
    /// The rank at which it opens.
    RelicSlot(u32),
}

fn require<T: Kind>(ids: impl IntoIterator<Item = Id<T>>, content: &Content) -> Result<(), BuildError> {
    let unknown = ids.into_iter().find(|&id| !T::table(content).contains(id));
    unknown.map_or(Ok(()), |id| Err(BuildError::Unknown(id.as_str().chars().take(60).collect())))
}

fn has_repeat<T: PartialEq>(values: impl Iterator<Item = T> + Clone) -> bool {
    values.clone().enumerate().any(|(index, value)| values.clone().take(index).any(|earlier| earlier == value))
}

impl SharedBuild {
    /// The build that `sheet` comes from.
    pub fn of(sheet: &Sheet, profile: ProfileView) -> Self {
        let items =
            sheet.build.items(profile.inventory).filter(|item| item.kind.is_named || item.kind.slot == Slot::Weapon);
        let affix = |owner: &Owner| if let Owner::Affix(affix) = *owner { Some(affix) } else { None };
        Self {
            class: profile.hero.class,
            items: items.map(|item| item.base).collect(),
            affixes: sheet.behaviours.iter().filter_map(affix).collect(),
            abilities: sheet.abilities.clone(),
            relics: sheet.build.relics.clone(),
        }
    }

    /// One line, for pasting.
    pub fn to_text(&self) -> String {
        transfer::pack(PREFIX, &serde_json::to_string(self).expect("a build is plain data"))
    }

    /// Gives only a build in which `content` defines everything.
    pub fn read(text: &str, content: &Content) -> Result<Self, BuildError> {
        if text.len() > MAX_BUILD_BYTES {
            return Err(Unpacking::Oversized.into());
        }
        let json = transfer::unpack(PREFIX, text, MAX_BUILD_BYTES as u64)?;
        let build: Self =
            content.renames().during(|| serde_json::from_str(&json)).map_err(|_| BuildError::Unreadable)?;
        let abilities = build.abilities.iter().map(|slot| slot.ability);
        let relics = build.relics.iter().map(|&(relic, _)| relic);
        require([build.class], content)?;
        require(build.items.iter().copied(), content)?;
        require(build.affixes.iter().copied(), content)?;
        require(abilities.clone(), content)?;
        require(relics.clone(), content)?;
        if has_repeat(abilities)
            || has_repeat(relics)
            || !build.abilities.iter().all(|slot| slot.when.is_within_limit())
        {
            return Err(BuildError::Unreadable);
        }
        match build.abilities.iter().find(|slot| !content.knows(&slot.when)) {
            Some(slot) => Err(BuildError::Unknown(trc!(
                "what a build needs",
                "a condition on {ability}",
                ability = content.name(slot.ability)
            ))),
            None => Ok(build),
        }
    }

    /// As near as the hero can come to it, and what is still lacking. Abilities and relics that are lacking are in
    /// the loadout all the same, and take their places once they are had.
    pub fn adapted(&self, name: String, sim: &Sim) -> (Loadout, Vec<Lack>) {
        let (profile, content) = (sim.profile(), sim.content());
        let mut lacks: Vec<Lack> =
            (profile.hero.class != self.class).then_some(Lack::Class(self.class)).into_iter().collect();
        let outfit = self.outfit(profile, content, &mut lacks);

        let learner = profile.learner();
        let is_known = |id: Id<Ability>| learner.can_use(id, content.abilities[id].style.unwrap_or_default(), content);
        lacks.extend(self.abilities.iter().map(|slot| slot.ability).filter(|&id| !is_known(id)).map(Lack::Ability));
        lacks.extend(
            (self.abilities.len() > sim.sheet().ability_slots).then_some(Lack::AbilitySlots(self.abilities.len())),
        );

        lacks.extend(self.relics.iter().filter_map(|&(relic, tier)| match profile.relics.tier(relic, content) {
            None => Some(Lack::Relic(relic)),
            Some(own) => (own < tier.min(content.relics[relic].tiers.len() as u32)).then_some(Lack::Tier(relic, tier)),
        }));
        let mut slots = content.rules().relics.slots.clone();
        slots.sort_unstable();
        lacks.extend(
            slots
                .into_iter()
                .take(self.relics.len())
                .filter(|&rank| rank > profile.legacy.best_rank())
                .map(Lack::RelicSlot),
        );

        let abilities = Some(AbilityChoice { slots: self.abilities.clone(), left_empty_at: 0 });
        let relics = (!self.relics.is_empty()).then(|| self.relics.iter().map(|&(relic, _)| relic).collect());
        (Loadout { name, outfit, abilities, relics, bindings: Vec::new() }, lacks)
    }

    /// Slots that it leaves empty are filled by everyday gear.
    fn outfit(&self, profile: ProfileView, content: &Content, lacks: &mut Vec<Lack>) -> Outfit {
        let mut chosen: Vec<&OwnedItem> = Vec::new();
        let best = |chosen: &[&OwnedItem], suits: &dyn Fn(&OwnedItem) -> bool| {
            let is_free = |item: &OwnedItem| chosen.iter().all(|other| other.kind.slot != item.kind.slot);
            let suited = profile.inventory.items().filter(|item| suits(item) && is_free(item));
            let wanted = |item: &OwnedItem| self.affixes.iter().filter(|&&affix| item.has_affix(affix)).count();
            suited.max_by_key(|item| (wanted(item), profile.can_wear(item, content).is_ok(), item.worth))
        };
        for &base in &self.items {
            let own = best(&chosen, &|item| item.base == base);
            lacks.extend(own.is_none().then_some(Lack::Item(base)));
            // Another weapon of its style lets the abilities be used meanwhile.
            let style = content.items[base].weapon.as_ref().map(|weapon| weapon.style);
            chosen.extend(own.or_else(|| best(&chosen, &|item| style.is_some() && item.kind.style == style)));
        }
        for &affix in &self.affixes {
            if !chosen.iter().any(|item| item.has_affix(affix)) {
                let own = best(&chosen, &|item| item.has_affix(affix));
                lacks.extend(own.is_none().then_some(Lack::Affix(affix)));
                chosen.extend(own);
            }
        }
        let too_high = chosen.iter().filter(|item| item.level > profile.hero.level_for(item.kind.slot));
        let level = too_high.map(|item| item.level).max();
        lacks.extend(level.map(Lack::Level));
        Outfit::from_fn(|slot| chosen.iter().find(|item| item.kind.slot == slot).map(|item| item.uid))
    }
}
