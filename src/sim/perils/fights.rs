//! What perils do to a fight, and what losing under them does.

use bevy::prelude::*;

use super::{Area, Perils};
use crate::content::Content;
use crate::content::defs::Rank;
use crate::decimal::Dec;
use crate::sim::combat::{Encounter, Fight, Foe, PerilLevels};
use crate::sim::hero::{Wounds, shake_off_wounds};
use crate::sim::records::Records;
use crate::sim::{Dice, Event, GameContent, Journal};

/// Puts the fight that has just been chosen under its area's perils.
pub fn imperil_fight(
    content: GameContent,
    perils: Res<Perils>,
    wounds: Res<Wounds>,
    mut fight: ResMut<Fight>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    if !fight.is_on() || fight.encounter.site.breather(&content).is_some() {
        return;
    }
    if let Some(area) = Area::of(&fight.encounter).filter(|_| !perils.chosen.is_empty()) {
        imperil(&mut fight.encounter, perils.in_force(area, &content), &content, &mut dice);
    }
    if wounds.0 > 0 && !fight.encounter.keeps_wounds(&content) {
        commands.run_system_cached(shake_off_wounds);
    }
}

/// Adds the rooms, the packs and the prefixes. The enemies' bonuses come as they are spawned.
fn imperil(encounter: &mut Encounter, perils: PerilLevels, content: &Content, dice: &mut Dice) {
    let xp_of = |encounter: &Encounter| encounter.foes.iter().map(|foe| foe.xp(encounter.zone, content)).sum::<Dec>();
    let plain_xp = xp_of(encounter);
    let (mut pack, mut prefixes) = (0, 0);
    for &(id, level) in &perils {
        let peril = &content.perils[id];
        pack += (peril.pack * level) as usize;
        prefixes += peril.prefixes * level;
        for &room in &peril.rooms {
            encounter.add_room(room);
        }
    }
    let room_left = (content.rules().fights.max_enemies as usize).saturating_sub(encounter.foes.len());
    if let Some(&Foe { mob, depth, .. }) = encounter.foes.first().filter(|foe| foe.rank == Rank::Normal) {
        for _ in 0..pack.min(room_left) {
            encounter.foes.insert(0, Foe::normal(mob, depth, content, dice));
        }
    }
    for foe in &mut encounter.foes {
        *foe = foe.with_prefixes(prefixes, content, dice);
    }
    encounter.reward_share = Some(xp_of(encounter)).filter(|&xp| xp > plain_xp).map(|xp| plain_xp / xp);
    encounter.perils = perils;
}

/// Calls off perils that the hero cannot win under, so that time away is never spent on nothing.
pub fn lift_after_losses(
    content: GameContent,
    fight: Res<Fight>,
    mut perils: ResMut<Perils>,
    mut records: ResMut<Records>,
    mut journal: Journal,
) {
    let Some(area) = Area::of(&fight.encounter).filter(|_| !fight.encounter.perils.is_empty()) else { return };
    // Those that the player has set since have not been tried.
    if perils.in_force(area, &content) != fight.encounter.perils {
        return;
    }
    perils.losses = if fight.is_won() { 0 } else { perils.losses.saturating_add(1) };
    if perils.losses >= content.rules().campaign.losses_to_lift_perils {
        perils.set(area, PerilLevels::default());
        records.perils_lifted += 1;
        journal.tell(Event::PerilsLifted);
    }
}
