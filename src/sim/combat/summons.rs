//! Combatants that others bring into a fight.

use bevy::prelude::*;

use super::agenda::Agenda;
use super::components::Summoned;
use super::lineup::Lineup;
use super::spawning::Entrance;
use super::{Combatant, Foe, Health, Side};
use crate::content::defs::{Mob, Rank};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::Dice;

/// One that has been called, and has not come in yet.
#[derive(Clone, Copy)]
pub struct Summon {
    foe: Foe,
    side: Side,
    /// The multiplier on its HP.
    toughness: Dec,
}

/// Calls `count` of `mob` to the side of `master`, or as many as there is room for. Only a mob can summon.
pub fn call(master: Entity, mob: Id<Mob>, count: u32, lineup: &Lineup, agenda: &mut Agenda, content: &Content) {
    let master = lineup.get(master);
    let Some(depth) = master.identity.foe.map(|foe| foe.depth) else { return };
    let side = master.side;
    let taken = lineup.standing(side).count() + agenda.summons.iter().filter(|other| other.side == side).count();
    let room = (content.rules().fights.max_enemies as usize).saturating_sub(taken);
    let summon = Summon { foe: Foe::plain(mob, Rank::Summon, depth), side, toughness: master.identity.guard(content) };
    agenda.summons.extend(std::iter::repeat_n(summon, room.min(count as usize)));
}

/// Makes way for new summons, or a long fight would fill with bodies.
pub fn clear_fallen_summons(
    summons: Query<(Entity, &Health), With<Summoned>>,
    mut lineup: ResMut<Lineup>,
    mut commands: Commands,
) {
    for (entity, health) in &summons {
        if !health.is_alive() {
            lineup.remove(entity);
            commands.entity(entity).despawn();
        }
    }
}

/// Brings in those that were called in this instant.
pub fn admit_summons(mut agenda: ResMut<Agenda>, mut dice: ResMut<Dice>, mut entrance: Entrance) -> Result {
    for Summon { foe, side, toughness } in agenda.summons.drain(..) {
        let Entrance { content, clock, fight, .. } = &entrance;
        let summon = Combatant::of_mob(foe, toughness, &fight.encounter, content, &mut dice, clock.now_ms);
        entrance.admit(Combatant { side, ..summon }, None)?;
    }
    Ok(())
}
