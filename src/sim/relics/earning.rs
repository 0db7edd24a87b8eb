//! The kills that give a relic, and the wins that master it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Relics;
use crate::content::defs::{Mastery, Relic};
use crate::content::{Id, Owner};
use crate::sim::combat::{Boss, Fight, Hero, Triggers};
use crate::sim::records::Records;
use crate::sim::story::{Chronicle, Milestone};
use crate::sim::{Clock, Event, GameContent, Journal};

/// All that it takes to hand a relic over.
#[derive(SystemParam)]
pub struct Claims<'w> {
    clock: Res<'w, Clock>,
    records: Res<'w, Records>,
    relics: ResMut<'w, Relics>,
    chronicle: ResMut<'w, Chronicle>,
    journal: Journal<'w>,
}

impl Claims<'_> {
    fn claim(&mut self, (id, relic): (Id<Relic>, &Relic)) {
        if !self.relics.0.contains_key(&id) && self.records.slain_count(relic.from) >= relic.kills.into() {
            self.relics.0.insert(id, 1);
            self.chronicle.note(self.clock.now_ms, Milestone::Relic(id));
            self.journal.tell(Event::RelicEarned { relic: id });
        }
    }
}

/// Hands over a relic with the very kill that earns it.
pub fn claim_from_the_fallen(content: GameContent, fight: Res<Fight>, mut claims: Claims) {
    for relic in content.relics.iter().filter(|(_, relic)| fight.slain.iter().any(|foe| foe.mob == relic.from)) {
        claims.claim(relic);
    }
}

/// For kills that came before the relic did, as in an older save, and those of ordinary mobs.
pub fn claim_all_earned(content: GameContent, mut claims: Claims) {
    for relic in content.relics.iter() {
        claims.claim(relic);
    }
}

/// Counts a win towards the mastery of each relic that the hero went in with.
pub fn count_mastery(
    content: GameContent,
    clock: Res<Clock>,
    fight: Res<Fight>,
    bosses: Query<(), With<Boss>>,
    triggers: Single<&Triggers, With<Hero>>,
    mut records: ResMut<Records>,
    mut journal: Journal,
) {
    if !fight.is_won() || (bosses.is_empty() && fight.encounter.perils.is_empty()) {
        return;
    }
    for &id in &fight.relics {
        let Some(relic) = content.relics.get(id).filter(|relic| relic.tiers.get(&Relic::MASTERED).is_some()) else {
            continue;
        };
        let Mastery { wins, foe, perils, acts, within } = relic.mastery;
        let counts = records.mastery_of(id) < wins
            && foe.is_none_or(|foe| fight.slain.iter().any(|slain| slain.mob == foe))
            && fight.encounter.peril_level() >= perils
            && triggers.fired_by(Owner::Relic(id)) >= acts.into()
            && (within.is_zero() || clock.now_ms - fight.started_ms <= within.millis());
        if counts {
            *records.mastery.entry(id).or_default() += 1;
            if records.mastery_of(id) == wins {
                journal.tell(Event::RelicMastered { relic: id });
            }
        }
    }
}
