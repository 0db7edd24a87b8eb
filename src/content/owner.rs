//! What can have triggers, and the triggers of each in the one form that fights use.

use bevy::platform::collections::HashMap;
use serde::{Deserialize, Serialize};

use super::defs::{
    Ability, Achievement, Affix, Awakening, Bonus, Boon, Challenge, Class, Effect, Element, Interaction, Item, Mob,
    Moment, Peril, Perk, Prefix, Race, Relic, Status, Trigger, Vow,
};
use super::{Content, Id};
use crate::decimal::Dec;

/// The definition that a trigger or an effect belongs to, and whose name its damage goes under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Owner {
    Race(Id<Race>),
    Class(Id<Class>),
    Signature(Id<Class>),
    Item(Id<Item>),
    Affix(Id<Affix>),
    Relic(Id<Relic>),
    Perk(Id<Perk>),
    Challenge(Id<Challenge>),
    Achievement(Id<Achievement>),
    Status(Id<Status>),
    Mob(Id<Mob>),
    Prefix(Id<Prefix>),
    Peril(Id<Peril>),
    Boon(Id<Boon>),
    Vow(Id<Vow>),
    Art(Id<Vow>),
    Awakening(Id<Awakening>),
    // These three have effects, and no triggers.
    Ability(Id<Ability>),
    Element(Id<Element>),
    Interaction(Id<Interaction>),
}

/// Names one trigger, in a fight and in a save.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TriggerKey {
    pub owner: Owner,
    /// In [`Content::triggers_of`].
    pub index: u32,
}

/// Only those owners that have any.
pub(super) type TriggerTable = HashMap<Owner, Vec<Trigger>>;

impl Content {
    /// Every bonus in the game, with its owner. A relic has one for each tier.
    pub fn bonuses(&self) -> Vec<(Owner, &Bonus)> {
        let mut all = Vec::new();
        all.extend(self.races.iter().map(|(id, race)| (Owner::Race(id), &race.bonus)));
        for (id, class) in self.classes.iter() {
            all.push((Owner::Class(id), &class.bonus));
            all.extend(class.signature.as_ref().map(|signature| (Owner::Signature(id), &signature.bonus)));
        }
        all.extend(self.items.iter().map(|(id, item)| (Owner::Item(id), &item.bonus)));
        all.extend(self.affixes.iter().map(|(id, affix)| (Owner::Affix(id), &affix.bonus)));
        for (id, relic) in self.relics.iter() {
            all.extend(relic.tiers.values().map(|bonus| (Owner::Relic(id), bonus)));
        }
        all.extend(self.perks.iter().map(|(id, perk)| (Owner::Perk(id), &perk.bonus)));
        all.extend(self.challenges.iter().map(|(id, challenge)| (Owner::Challenge(id), &challenge.reward)));
        all.extend(self.achievements.iter().map(|(id, achievement)| (Owner::Achievement(id), &achievement.reward)));
        all.extend(self.statuses.iter().map(|(id, status)| (Owner::Status(id), &status.bonus)));
        all.extend(self.prefixes.iter().map(|(id, prefix)| (Owner::Prefix(id), &prefix.bonus)));
        all.extend(self.perils.iter().map(|(id, peril)| (Owner::Peril(id), &peril.enemies)));
        all.extend(self.boons.iter().map(|(id, boon)| (Owner::Boon(id), &boon.bonus)));
        for (id, vow) in self.vows.iter() {
            all.extend([(Owner::Vow(id), &vow.bonus), (Owner::Art(id), &vow.art.bonus)]);
        }
        all.extend(self.awakenings.iter().map(|(id, awakening)| (Owner::Awakening(id), &awakening.bonus)));
        all
    }

    /// `phases` and `on_hit` are short ways of writing triggers, and come first among their owner's.
    pub(super) fn list_triggers(&self) -> TriggerTable {
        let mut table = TriggerTable::default();
        let mut add = |owner: Owner, triggers: &[Trigger]| {
            if !triggers.is_empty() {
                table.entry(owner).or_default().extend_from_slice(triggers);
            }
        };
        for (id, mob) in self.mobs.iter() {
            add(Owner::Mob(id), &of_phases(mob));
            add(Owner::Mob(id), of_on_hit(&mob.on_hit).as_slice());
            add(Owner::Mob(id), &mob.triggers);
        }
        for (id, item) in self.items.iter() {
            add(Owner::Item(id), of_on_hit(&item.on_hit).as_slice());
        }
        for (id, prefix) in self.prefixes.iter() {
            add(Owner::Prefix(id), of_on_hit(&prefix.on_hit).as_slice());
        }
        for (owner, bonus) in self.bonuses() {
            add(owner, &bonus.triggers);
        }
        table
    }

    /// A relic's are those of all its tiers, the first tier's first.
    pub fn triggers_of(&self, owner: Owner) -> &[Trigger] {
        self.derived.triggers.get(&owner).map_or(&[], Vec::as_slice)
    }

    /// `None` for one from a save whose mod is off.
    pub fn trigger(&self, key: TriggerKey) -> Option<&Trigger> {
        self.triggers_of(key.owner).get(key.index as usize)
    }
}

fn of_on_hit(effects: &[Effect]) -> Option<Trigger> {
    (!effects.is_empty()).then(|| Trigger {
        on: Moment::Attack,
        effects: effects.to_vec(),
        quiet: true,
        ..Trigger::default()
    })
}

/// A phase waits for those listed before it.
fn of_phases(mob: &Mob) -> Vec<Trigger> {
    let mut at = Dec::HUNDRED;
    let mut triggers = Vec::new();
    for phase in &mob.phases {
        at = at.min(phase.at);
        let on = if at == Dec::HUNDRED { Moment::Start } else { Moment::HealthFalls(at) };
        triggers.push(Trigger { on, effects: vec![Effect::Cast(phase.cast)], quiet: true, ..Trigger::default() });
    }
    triggers
}
