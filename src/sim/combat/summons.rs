//! Combatants that others bring into a fight: an enemy's summons, and the hero's allies.

use bevy::prelude::*;

use super::agenda::Agenda;
use super::components::Summoned;
use super::lineup::Lineup;
use super::situation::FighterReadOnlyItem;
use super::spawning::Entrance;
use super::{Combatant, Fight, Foe, Health, Post, Side, Stats};
use crate::content::defs::{Mob, Rank};
use crate::content::limits::MAX_ALLIES;
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::Dice;

/// One that has been called, and has not come in yet.
#[derive(Clone)]
pub enum Summon {
    /// By a mob, with the multiplier on its HP.
    Minion(Foe, Side, Dec),
    /// By the hero, whose stats give it its own.
    Ally(Id<Mob>, Post, Box<Stats>),
}

/// Those that stand on `side`, ancestors aside, and those that are coming.
fn headcount(side: Side, lineup: &Lineup, agenda: &Agenda) -> usize {
    let joins = |summon: &&Summon| match summon {
        Summon::Minion(_, own, _) => *own == side,
        Summon::Ally(..) => side == Side::Heroes,
    };
    let standing = lineup.standing(side).filter(|&one| lineup.get(one).identity.ancestor.is_none());
    standing.count() + agenda.summons.iter().filter(joins).count()
}

/// Calls `count` of `mob` to the side of `master`, or as many as there is room for. Only a mob can summon.
pub fn call(master: Entity, mob: Id<Mob>, count: u32, lineup: &Lineup, agenda: &mut Agenda, content: &Content) {
    let master = lineup.get(master);
    let Some(depth) = master.identity.foe.map(|foe| foe.depth) else { return };
    let most = match master.side {
        Side::Enemies => content.rules().fights.max_enemies as usize,
        Side::Heroes => 1 + MAX_ALLIES,
    };
    let room = most.saturating_sub(headcount(master.side, lineup, agenda));
    let summon = Summon::Minion(Foe::plain(mob, Rank::Summon, depth), master.side, master.identity.guard(content));
    agenda.summons.extend(std::iter::repeat_n(summon, room.min(count as usize)));
}

/// Whether one more can stand beside the hero.
pub fn has_room_for_ally(lineup: &Lineup, agenda: &Agenda) -> bool {
    headcount(Side::Heroes, lineup, agenda) <= MAX_ALLIES
}

/// Calls `mob` to the side of `master`, if that is the hero or an ancestor, and there is room.
pub fn call_ally(master: &FighterReadOnlyItem, mob: Id<Mob>, post: Post, lineup: &Lineup, agenda: &mut Agenda) {
    if master.identity.foe.is_none() && has_room_for_ally(lineup, agenda) {
        agenda.summons.push(Summon::Ally(mob, post, Box::new(master.stats.clone())));
    }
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
    for summon in agenda.summons.drain(..) {
        let Entrance { content, clock, fight, .. } = &entrance;
        let new = match summon {
            Summon::Minion(foe, side, toughness) => {
                let minion = Combatant::of_mob(foe, toughness, &fight.encounter, content, &mut dice, clock.now_ms);
                if side == Side::Heroes { minion.posted(Post::Front) } else { minion }
            }
            Summon::Ally(mob, post, master) => Combatant::of_ally(mob, &master, content, clock.now_ms).posted(post),
        };
        // Its triggers start a little later, or newcomers could bring in newcomers without time passing.
        entrance.admit(new, None, Fight::SHORTEST_WAIT_MS)?;
    }
    Ok(())
}
