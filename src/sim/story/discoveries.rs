//! The first time that a hero meets a thing, or can use it.

use std::collections::BTreeMap;

use bevy::ecs::change_detection::Tick;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Chronicle, Milestone};
use crate::content::defs::{
    Ability, Boon, Challenge, Ground, Item, Mob, Panel, Peril, Relic, StepKind, Stratum, Style, Vow, Zone,
};
use crate::content::{Content, Id};
use crate::sim::hero::Sheet;
use crate::sim::journal::tell;
use crate::sim::records::Unlock;
use crate::sim::{Clock, Event, LoadedContent, ProfileView};

/// Something that is new once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Discovery {
    Zone {
        id: Id<Zone>,
    },
    Ground {
        id: Id<Ground>,
    },
    Boss {
        id: Id<Mob>,
    },
    Ability {
        id: Id<Ability>,
    },
    NamedItem {
        id: Id<Item>,
    },
    Relic {
        id: Id<Relic>,
    },
    RelicTier {
        id: Id<Relic>,
        tier: u32,
    },
    Peril {
        id: Id<Peril>,
    },
    Challenge {
        id: Id<Challenge>,
    },
    Panel {
        id: Panel,
    },
    Step {
        id: StepKind,
    },
    Stratum {
        id: Id<Stratum>,
    },
    Guardian {
        id: Id<Mob>,
    },
    Boon {
        id: Id<Boon>,
    },
    Vow {
        id: Id<Vow>,
    },
    /// By its vow.
    Art {
        id: Id<Vow>,
    },
}

/// All that the hero has discovered, each with when. The time is 0 for what they began with.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Discoveries(pub BTreeMap<Discovery, u64>);

/// The bosses of the road and of the dungeons.
fn bosses(content: &Content) -> impl Iterator<Item = Id<Mob>> {
    content.zones.values().flat_map(|zone| {
        zone.subzones.values().map(|subzone| subzone.boss).chain(zone.dungeon.as_ref().map(|dungeon| dungeon.boss))
    })
}

impl Discovery {
    /// Everything that the hero has met or can use now.
    pub(in crate::sim) fn at_hand(profile: ProfileView, content: &Content) -> Vec<Self> {
        let records = profile.records;
        let mut all = Vec::from_iter(records.reached.iter().map(|&id| Self::Zone { id }));
        all.extend(
            content.grounds.ids().filter(|&id| profile.is_ground_open(id, content)).map(|id| Self::Ground { id }),
        );
        all.extend(bosses(content).filter(|&id| records.has_met(id)).map(|id| Self::Boss { id }));
        let abilities = Style::iter().flat_map(|style| profile.learner().usable_abilities(style, content));
        all.extend(abilities.map(|slot| Self::Ability { id: slot.ability }));
        all.extend(records.named_items.iter().map(|&id| Self::NamedItem { id }));
        for (&id, &reached) in &profile.relics.0 {
            all.push(Self::Relic { id });
            all.extend((2..=reached.min(Relic::MASTERED)).map(|tier| Self::RelicTier { id, tier }));
        }
        let perils = content.perils.iter().filter(|(_, peril)| profile.is_peril_open(peril));
        all.extend(perils.map(|(id, _)| Self::Peril { id }));
        let challenges = content.challenges.ids().filter(|&id| profile.is_challenge_open(id, content));
        all.extend(challenges.map(|id| Self::Challenge { id }));
        all.extend(records.revealed.iter().map(|&id| Self::Panel { id }));
        all.extend(StepKind::iter().filter(|&id| profile.is_step_open(id, content)).map(|id| Self::Step { id }));
        all.extend(profile.open_strata(content).filter(|_| records.descents > 0).map(|(id, _)| Self::Stratum { id }));
        let guardians = content.flights().iter().map(|flight| flight.guardian);
        all.extend(guardians.filter(|&id| records.has_met(id)).map(|id| Self::Guardian { id }));
        all.extend(records.boons_met.iter().map(|&id| Self::Boon { id }));
        let can_swear =
            |&id: &Id<Vow>| records.campaign_cleared_ms.is_some() && profile.unlocks.has(Unlock::Vow(id), content);
        all.extend(content.vows.ids().filter(can_swear).map(|id| Self::Vow { id }));
        all.extend(records.vows_kept.iter().map(|&id| Self::Art { id }));
        all
    }
}

/// Grows with all that could bring a discovery, so that most reviews need not look for one.
#[derive(Default, PartialEq)]
pub struct Extent([usize; 7], Option<Tick>);

/// Tells of everything that is at hand for the first time.
pub fn discover(world: &mut World, mut last_looked: Local<Extent>) {
    let (profile, content) = (ProfileView::of(world), &world.resource::<LoadedContent>().0);
    let records = profile.records;
    // The sheet is derived again for every level, rank and relic, and for another hero.
    let extent = Extent(
        [
            records.slain.len(),
            records.lost_to.len(),
            records.reached.len(),
            records.named_items.len(),
            records.revealed.len(),
            records.boons_met.len(),
            records.deepest_floor as usize,
        ],
        Some(world.resource_ref::<Sheet>().last_changed()),
    );
    if *last_looked == extent {
        return;
    }
    *last_looked = extent;
    let mut new = Discovery::at_hand(profile, content);
    new.retain(|discovery| !profile.discoveries.0.contains_key(discovery));
    let now_ms = world.resource::<Clock>().now_ms;
    for discovery in new {
        if world.resource_mut::<Discoveries>().0.insert(discovery, now_ms).is_none() {
            tell(world, Event::Discovered(discovery));
        }
        if let Discovery::Zone { id } = discovery {
            world.resource_mut::<Chronicle>().note(now_ms, Milestone::Reached(id));
        }
    }
}
