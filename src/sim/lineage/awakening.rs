//! Bosses have a further mechanic against later generations.

use bevy::prelude::*;

use super::Lineage;
use crate::content::defs::{Awakening, Mob};
use crate::content::{Content, Id};
use crate::sim::GameContent;
use crate::sim::combat::{Fight, StandIn};

impl Lineage {
    /// The one that `mob` has in this generation. Those that are due take turns, beginning with the newest.
    pub fn awakening_of(&self, mob: Id<Mob>, content: &Content) -> Option<Id<Awakening>> {
        let generation = self.generation();
        let due = content.awakenings.iter().filter(|(_, one)| one.mob == mob && one.generation <= generation);
        let (newest, (_, latest)) = due.clone().enumerate().max_by_key(|(_, (_, one))| one.generation)?;
        let turn = newest + (generation - latest.generation) as usize;
        due.clone().nth(turn % due.count()).map(|(id, _)| id)
    }
}

/// Gives the coming fight its boss's awakening. A replay keeps the one that it had.
pub fn awaken_boss(
    content: GameContent,
    lineage: Res<Lineage>,
    replay: Option<Res<StandIn>>,
    mut fight: ResMut<Fight>,
) {
    if let Some(boss) = fight.encounter.boss().filter(|_| replay.is_none()) {
        fight.encounter.awakening = lineage.awakening_of(boss.mob, &content);
    }
}
