//! The tags by which a patch selects entries: those that an entry lists, and those that follow from its fields.

use super::defs::{ByElement, Mob};
use super::id::plain;
use super::{Content, Id};

impl Content {
    /// `tag` is in small letters.
    pub(super) fn has_tag(&self, section: &str, id: &str, tag: &str) -> bool {
        let is_listed = self
            .derived
            .tags
            .get(&format!("{section}.{id}"))
            .is_some_and(|tags| tags.iter().any(|own| plain(own) == tag));
        let is_called = |choice: &dyn std::fmt::Debug| format!("{choice:?}").eq_ignore_ascii_case(tag);
        let deals = |elements: &ByElement| elements.keys().any(|element| element.as_str() == tag);
        is_listed
            || match section {
                "mobs" => self.has_mob_tag(Id::new(id), tag),
                "abilities" => self.abilities.get(Id::new(id)).is_some_and(|ability| {
                    deals(&ability.elements) || ability.style.is_some_and(|style| is_called(&style))
                }),
                "items" => self.items.get(Id::new(id)).is_some_and(|item| {
                    is_called(&item.slot) || item.rarity.is_some_and(|rarity| rarity.as_str() == tag)
                }),
                _ => false,
            }
    }

    /// Its creature types, the zones that it is met in, and `boss`.
    fn has_mob_tag(&self, id: Id<Mob>, tag: &str) -> bool {
        let zone = self.zones.get(Id::new(tag));
        let is_boss_of = |zone: &super::defs::Zone| {
            zone.subzones.values().any(|subzone| subzone.boss == id)
                || zone.dungeon.as_ref().is_some_and(|dungeon| dungeon.boss == id)
        };
        let is_boss = || {
            self.zones.values().any(is_boss_of) || self.strata.values().any(|stratum| stratum.guardians.contains(&id))
        };
        self.mobs.get(id).is_some_and(|mob| mob.types.iter().any(|kind| kind.as_str() == tag))
            || zone.is_some_and(|zone| zone.mobs.get(&id).is_some() || is_boss_of(zone))
            || (tag == "boss" && is_boss())
    }
}
