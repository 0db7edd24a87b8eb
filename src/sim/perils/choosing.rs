//! Which perils the player has set, and where.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::defs::{Ground, Peril, Zone};
use crate::content::{Content, Id};
use crate::sim::combat::{Encounter, PerilLevels, Site};
use crate::sim::command::Answer;
use crate::sim::legacy::Legacy;
use crate::sim::records::Records;
use crate::sim::{GameContent, Refusal};

/// A place that has perils of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Area {
    Zone(Id<Zone>),
    Ground(Id<Ground>),
}

impl Area {
    /// `None` for the fights that perils leave alone: the road's bosses, dungeons and the Deep.
    pub fn of(encounter: &Encounter) -> Option<Self> {
        match encounter.site {
            Site::Campaign if encounter.boss().is_none() => Some(Self::Zone(encounter.zone)),
            Site::Ground(ground) => Some(Self::Ground(ground)),
            Site::Campaign | Site::Dungeon | Site::Deep(_) => None,
        }
    }
}

/// The player's perils, which last until the run ends.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Perils {
    /// Only areas that have any.
    pub chosen: Vec<(Area, PerilLevels)>,
    /// In a row, under perils.
    pub losses: u32,
}

impl Perils {
    /// Those that count in `area`: all but the ones whose mod is off.
    pub fn in_force(&self, area: Area, content: &Content) -> PerilLevels {
        let Some((_, chosen)) = self.chosen.iter().find(|(other, _)| *other == area) else {
            return PerilLevels::default();
        };
        let known = chosen.iter().filter_map(|&(id, level)| Some((id, level.min(content.perils.get(id)?.levels))));
        known.filter(|(_, level)| *level > 0).collect()
    }

    pub(super) fn set(&mut self, area: Area, levels: PerilLevels) {
        self.chosen.retain(|(other, _)| *other != area);
        self.chosen.extend((!levels.is_empty()).then_some((area, levels)));
        self.losses = 0;
    }
}

/// Whether a hero of prestige rank `rank` may take `peril`.
pub fn is_peril_open(peril: &Peril, rank: u32, records: &Records) -> bool {
    peril.rank <= rank && peril.after.is_none_or(|mob| records.slain_count(mob) > 0)
}

/// Handles `Command::SetPerils`. They count from the next fight.
pub fn set_perils(
    In((area, wanted)): In<(Area, PerilLevels)>,
    content: GameContent,
    legacy: Res<Legacy>,
    records: Res<Records>,
    mut perils: ResMut<Perils>,
) -> Answer {
    for &(id, level) in wanted.iter().filter(|(_, level)| *level > 0) {
        let peril = content.perils.get(id).ok_or(Refusal::Gone)?;
        if !is_peril_open(peril, legacy.rank, &records) {
            return Err(Refusal::NotOpen);
        }
        if level > peril.levels {
            return Err(Refusal::AtLimit);
        }
    }
    // In the content's order, so that the same perils give the same fights however they were chosen.
    let levels = content.perils.ids().filter_map(|id| Some((id, *wanted.get(&id).filter(|&&level| level > 0)?)));
    perils.set(area, levels.collect());
    Ok(())
}

/// A hero who starts again has outgrown nothing.
pub fn lift_all(mut perils: ResMut<Perils>) {
    *perils = Perils::default();
}
