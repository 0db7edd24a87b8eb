//! The boons that the hero bears, and the keepsakes among them that every descent begins with.

use bevy::prelude::*;

use super::Deep;
use crate::content::defs::{Boon, BoonKind, Price};
use crate::content::limits::{MAX_BOONS, MAX_KEEPSAKES};
use crate::content::{Content, FLOORS_PER_GUARDIAN, Id};
use crate::sim::command::Answer;
use crate::sim::legacy::Legacy;
use crate::sim::loot::Inventory;
use crate::sim::records::Records;
use crate::sim::{GameContent, Refusal};

/// Those of this descent. They are apart from [`Deep`] because it changes in every fight and the sheet does not.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Boons {
    /// In the order taken.
    pub borne: Vec<Id<Boon>>,
    /// How many of the first are keepsakes, which take no room and are never traded.
    pub keepsakes: usize,
}

impl Boons {
    /// Those that were taken at doors.
    pub fn found(&self) -> &[Id<Boon>] {
        self.borne.get(self.keepsakes..).unwrap_or_default()
    }

    /// Whether `boon` would be new, and has all that it needs.
    pub(super) fn can_join(&self, id: Id<Boon>, boon: &Boon) -> bool {
        !self.borne.contains(&id) && boon.needs.iter().all(|needed| self.borne.contains(needed))
    }
}

/// How many the hero can bear on `floor`, keepsakes aside.
pub fn room_for_boons(floor: u32, content: &Content) -> usize {
    let guardians_above = floor.saturating_sub(1) / FLOORS_PER_GUARDIAN;
    (content.rules().deep.boons.at(guardians_above + 1).count() as usize).min(MAX_BOONS)
}

/// The boons that the player ranks highest, of those that have been met. A bargain comes only if it is wanted.
pub fn keepsakes(deep: &Deep, records: &Records, content: &Content) -> Vec<Id<Boon>> {
    let ranking = &deep.ranking;
    let mut chosen = Boons::default();
    for _ in 0..deep.keepsakes {
        let is_welcome = |id, boon: &Boon| match boon.kind {
            BoonKind::Gift => !ranking.shunned.contains(&id),
            BoonKind::Bargain => ranking.boons.contains(&id),
        };
        let open = (content.boons.iter())
            .filter(|&(id, boon)| records.boons_met.contains(&id) && is_welcome(id, boon) && chosen.can_join(id, boon));
        let best = open.map(|(id, _)| id).max_by_key(|&id| ranking.of_boon(id, content));
        chosen.borne.extend(best);
    }
    chosen.borne
}

/// Of the next keepsake, whether or not the hero can pay it.
pub fn keepsake_price(deep: &Deep, records: &Records, content: &Content) -> Result<Price, Refusal> {
    let (rules, next) = (&content.rules().deep, deep.keepsakes + 1);
    if deep.keepsakes >= MAX_KEEPSAKES {
        Err(Refusal::AtLimit)
    } else if records.boons_met.len() < next as usize {
        Err(Refusal::NotOpen)
    } else {
        let [echoes, scrap] = [&rules.keepsake_echoes, &rules.keepsake_scrap].map(|ramp| ramp.at(next).count() as u32);
        Ok(Price { echoes, scrap })
    }
}

/// Handles `Command::BuyKeepsake`. It counts from the next descent.
pub fn buy_keepsake(
    content: GameContent,
    records: Res<Records>,
    mut deep: ResMut<Deep>,
    mut legacy: ResMut<Legacy>,
    mut inventory: ResMut<Inventory>,
) -> Answer {
    legacy.pay(&keepsake_price(&deep, &records, &content)?, &mut inventory)?;
    deep.keepsakes += 1;
    Ok(())
}
