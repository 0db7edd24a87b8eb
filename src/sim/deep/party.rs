//! The ancestors who fight beside the hero.

use bevy::prelude::*;

use super::{Deep, Descent};
use crate::content::defs::Stat;
use crate::decimal::{Dec, dec};
use crate::sim::combat::{Combatant, Companions, Fight, Health, Identity, Site};
use crate::sim::hero::{Sheet, SheetInputs, Wounds};
use crate::sim::records::Records;
use crate::sim::{Clock, GameContent};

impl Descent {
    /// In percent, of the hero and the ancestors.
    pub fn lowest_health(&self, wounds: &Wounds, sheet: &Sheet) -> Dec {
        let of_hero = Dec::from(wounds.0) / sheet.stats[Stat::Hp] * Dec::HUNDRED;
        Dec::HUNDRED - self.party_wounds.values().copied().fold(of_hero, Dec::max)
    }
}

/// Has the party ready to come in with the hero. `sheets` keeps each ancestor's, by generation, until the hero's changes.
pub fn muster_party(
    content: GameContent,
    clock: Res<Clock>,
    fight: Res<Fight>,
    deep: Res<Deep>,
    records: Res<Records>,
    living: Res<Sheet>,
    inputs: SheetInputs,
    mut sheets: Local<Vec<(u32, Sheet)>>,
    mut companions: ResMut<Companions>,
) {
    let Some(descent) = deep.descent.as_ref().filter(|_| matches!(fight.encounter.site, Site::Deep(_))) else { return };
    if living.is_changed() {
        sheets.clear();
    }
    let sources = inputs.sources();
    for (generation, ancestor) in sources.lineage.party(records.deepest_floor, &content) {
        let index = sheets.iter().position(|(other, _)| *other == generation).unwrap_or_else(|| {
            sheets.push((generation, ancestor.sheet(sources, &content)));
            sheets.len() - 1
        });
        let sheet = &sheets[index].1;
        let lacking = descent.party_wounds.get(&generation).copied().unwrap_or_default();
        let wounds = (sheet.stats[Stat::Hp] * lacking.percent()).count();
        companions.0.push(Combatant {
            identity: Identity { ancestor: Some(generation), post: Some(ancestor.post), ..default() },
            ..Combatant::of_hero(sheet, wounds, &content, clock.now_ms)
        });
    }
}

/// Their wounds last as the hero's do. One who has fallen gets up with what the breather restores.
pub fn note_party_wounds(content: GameContent, fighters: Query<(&Identity, &Health)>, mut deep: ResMut<Deep>) {
    let Some(descent) = &mut deep.descent else { return };
    descent.party_wounds.clear();
    for (identity, health) in &fighters {
        if let Some(generation) = identity.ancestor {
            let lacking = dec(100) - health.percent() - content.rules().deep.breather;
            descent.party_wounds.insert(generation, lacking.max(Dec::ZERO));
        }
    }
}
