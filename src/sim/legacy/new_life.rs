//! What an heir does not inherit of ranks and perks, and the vow that they swear.

use bevy::prelude::*;

use super::{Challenges, EchoSources, Legacy, Perks, Run};
use crate::sim::campaign::Campaign;
use crate::sim::hero::{Character, Sheet};
use crate::sim::lineage::Retired;
use crate::sim::records::Records;
use crate::sim::{GameContent, LARGEST_COUNT};

/// Pays echoes for the last run, as a prestige would, and starts the rank and the perks over.
pub fn start_rank_over(
    content: GameContent,
    hero: Res<Character>,
    sheet: Res<Sheet>,
    campaign: Res<Campaign>,
    mut legacy: ResMut<Legacy>,
    mut perks: ResMut<Perks>,
    mut run: ResMut<Run>,
    mut records: ResMut<Records>,
) {
    let echoes = EchoSources::new(&hero, &campaign, &content).reward(&sheet);
    records.echoes = (records.echoes + echoes).min(LARGEST_COUNT);
    *legacy =
        Legacy { echoes: (legacy.echoes + echoes).min(LARGEST_COUNT), earlier_rank: legacy.best_rank(), ..default() };
    perks.drop_reassignable(&content);
    // Or the heir would have this run's level for heirlooms.
    run.levels.clear();
}

/// In place of the last life's.
pub fn swear_vow(mut retired: MessageReader<Retired>, mut challenges: ResMut<Challenges>) {
    for Retired { heir, .. } in retired.read() {
        challenges.vow = heir.vow;
    }
}
