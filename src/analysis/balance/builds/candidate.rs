//! A build that can be put on a hero of any level, and the search for a better one.

use crate::analysis::advice::put_at;
use crate::content::defs::{Ability, Class, Item, Relic, Slot, Style};
use crate::content::{Content, Id, MobSource};
use crate::sim::build::{AbilityChoice, Slotted};
use crate::sim::hero::Sheet;
use crate::sim::loot::{DropSource, OwnedItem};
use crate::sim::{Dice, Profile};

/// Of the variations of one part, how many go on to each closer look.
const SHORT_LISTS: [usize; 2] = [8, 2];

/// What a search may change. The rest is the `casual` hero's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub class: Id<Class>,
    /// A common base has the level, rarity, affixes and upgrades of the hero's own weapon.
    pub weapon: Id<Item>,
    /// For another slot.
    pub named: Option<Id<Item>>,
    /// Empty for the defaults.
    pub abilities: Vec<Id<Ability>>,
    pub relics: Vec<Id<Relic>>,
}

/// What a hero could own on reaching some place.
pub struct Stock<'a> {
    content: &'a Content,
    /// Common weapons and named items, the latter with where they drop.
    items: Vec<(Id<Item>, Option<MobSource>)>,
    pub relics: Vec<Id<Relic>>,
    pub slots: usize,
}

/// One part of a build, in which a search tries each thing that the hero could own.
#[derive(Clone, Copy)]
pub enum Part {
    Relic(usize),
    Weapon,
    Class,
    Named,
    Ability(usize),
}

impl<'a> Stock<'a> {
    /// All that lives in the zones up to the one with this `order`, and in the hunting grounds that `hero` has open.
    /// Nothing comes from the foe that is still to be beaten.
    pub fn new(hero: &Profile, order: u32, is_ahead: impl Fn(&MobSource) -> bool, content: &'a Content) -> Self {
        let hero = hero.view();
        let reached = |mob| {
            content.sources().get(&mob).copied().filter(|source| match source.ground {
                Some(ground) => hero.is_ground_open(ground, content),
                None => source.floor.is_none() && content.zones[source.zone].order <= order && !is_ahead(source),
            })
        };
        let common = content.items.iter().filter(|(_, item)| item.weapon.is_some() && item.weight > 0);
        let mut items: Vec<_> = common.map(|(id, _)| (id, None)).collect();
        for (id, mob) in content.mobs.iter() {
            let named = mob.drops.keys().filter(|&&item| content.items[item].rarity.is_some());
            items.extend(named.filter_map(|&item| Some((item, Some(reached(id)?)))));
        }
        let slots = hero.relic_slots(content);
        let relics = content.relics.iter().filter(|(_, relic)| slots > 0 && reached(relic.from).is_some());
        Self { content, items, relics: relics.map(|(id, _)| id).collect(), slots }
    }

    /// The hero's class and weapon, with no relics.
    pub fn plain(&self, hero: &Profile) -> Candidate {
        let weapon = hero.equipment.item_in(Slot::Weapon, &hero.inventory).map(|item| item.base).unwrap_or_default();
        Candidate { class: hero.hero.class, weapon, named: None, abilities: Vec::new(), relics: Vec::new() }
    }

    /// `None` for one that does not drop yet at the hero's level.
    fn make(&self, base: Id<Item>, hero: &Profile) -> Option<OwnedItem> {
        let item = match self.items.iter().find(|(other, _)| *other == base)?.1 {
            Some(source) => {
                let zone = &self.content.zones[source.zone];
                DropSource { zone, depth: source.depth, cycle: 1, rarity_rolls: 1 }.item(
                    base,
                    self.content,
                    &mut Dice::new(0),
                )
            }
            None => {
                let own = hero.equipment.item_in(Slot::Weapon, &hero.inventory)?;
                OwnedItem { base, ..own.clone() }
            }
        };
        (item.level.max(self.content.items[base].from_level) <= hero.hero.level).then_some(item)
    }

    /// Relics are at the tier that goes with the number of slots: the first with one, and the third with three.
    pub fn dress(&self, hero: &Profile, build: &Candidate) -> Profile {
        let content = self.content;
        let mut dressed = hero.clone();
        dressed.hero.class = build.class;
        for item in [build.weapon].into_iter().chain(build.named).filter_map(|base| self.make(base, hero)) {
            let slot = content.items[item.base].slot;
            dressed.equipment.worn[slot] = Some(dressed.inventory.add(item, content));
            dressed.equipment.pinned.insert(slot);
        }
        dressed.relics.0.extend(build.relics.iter().map(|&relic| (relic, self.slots as u32)));
        dressed.equipment.relics.clone_from(&build.relics);

        let slotted = |&ability: &Id<Ability>| Slotted { ability, when: content.abilities[ability].when.clone() };
        let choice = AbilityChoice { slots: build.abilities.iter().map(slotted).collect(), left_empty_at: 0 };
        dressed.tactics.0.insert(self.style_of(build), choice);
        dressed
    }

    /// That of its weapon.
    pub fn style_of(&self, build: &Candidate) -> Style {
        let weapon = self.content.items.get(build.weapon).and_then(|item| item.weapon.as_ref());
        weapon.unwrap_or(&self.content.rules().hero.unarmed).style
    }

    fn variations(&self, build: &Candidate, part: Part, hero: &Profile, banned: &[Id<Relic>]) -> Vec<Candidate> {
        let content = self.content;
        let wearable = |is_weapon: bool| {
            let of_kind =
                self.items.iter().map(|&(id, _)| id).filter(move |&id| content.items[id].weapon.is_some() == is_weapon);
            of_kind.filter(|&id| self.make(id, hero).is_some())
        };
        match part {
            Part::Class => content.classes.ids().map(|class| Candidate { class, ..build.clone() }).collect(),
            Part::Weapon => wearable(true).map(|weapon| Candidate { weapon, ..build.clone() }).collect(),
            Part::Named => {
                wearable(false).map(Some).chain([None]).map(|named| Candidate { named, ..build.clone() }).collect()
            }
            Part::Relic(index) => {
                let spare = self.relics.iter().filter(|relic| !build.relics.contains(relic) && !banned.contains(relic));
                spare
                    .map(|&relic| Candidate { relics: put_at(index, relic, build.relics.clone()), ..build.clone() })
                    .collect()
            }
            Part::Ability(index) => {
                let dressed = self.dress(hero, build);
                let sheet = Sheet::new(dressed.view().sheet_sources(), content);
                let slotted: Vec<_> = sheet.abilities.iter().map(|slot| slot.ability).collect();
                let usable = dressed.view().learner().usable_abilities(sheet.build.style, content);
                let spare = usable.iter().map(|slot| slot.ability).filter(|ability| !slotted.contains(ability));
                spare
                    .map(|ability| Candidate { abilities: put_at(index, ability, slotted.clone()), ..build.clone() })
                    .collect()
            }
        }
    }

    /// Every part, relics first.
    pub fn parts(&self, hero: &Profile) -> Vec<Part> {
        let abilities = (0..Sheet::new(hero.view().sheet_sources(), self.content).ability_slots).map(Part::Ability);
        (0..self.slots).map(Part::Relic).chain([Part::Weapon, Part::Class, Part::Named]).chain(abilities).collect()
    }

    /// Goes once through `parts`, and keeps in each whatever has the highest score. No `banned` relic is tried.
    pub fn improve(
        &self,
        mut build: Candidate,
        hero: &Profile,
        parts: &[Part],
        banned: &[Id<Relic>],
        judge: &mut impl Judge,
    ) -> Candidate {
        for &part in parts {
            let mut others = self.variations(&build, part, hero, banned);
            others.retain(|other| *other != build);
            build = best_of(others, Some(build), judge).expect("the build itself is a finalist");
        }
        build
    }
}

/// Narrows `builds` down by ever closer looks. The `holder` joins them for the last, and wins a tie.
pub fn best_of(builds: Vec<Candidate>, holder: Option<Candidate>, judge: &mut impl Judge) -> Option<Candidate> {
    let mut left = builds;
    for (look, kept) in SHORT_LISTS.into_iter().enumerate() {
        if left.len() > kept {
            let mut scored: Vec<_> = left.into_iter().map(|build| (judge.score(&build, look), build)).collect();
            scored.sort_by(|(a, _), (b, _)| b.total_cmp(a));
            left = scored.into_iter().take(kept).map(|(_, build)| build).collect();
        }
    }
    left.extend(holder);
    if left.len() > 1 {
        let scored = left.into_iter().map(|build| (judge.score(&build, SHORT_LISTS.len()), build));
        return scored.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, build)| build);
    }
    left.pop()
}

/// Says how good a build is.
pub trait Judge {
    /// Higher is better. `look` is 0, 1 or 2, each with a larger sample.
    fn score(&mut self, build: &Candidate, look: usize) -> f64;
}
