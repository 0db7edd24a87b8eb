//! Brings combatants into a fight.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::agenda::{Action, Agenda};
use super::combatant::{Body, Marker};
use super::lineup::{Lineup, Member};
use super::{Combatant, Fight, Side};
use crate::content::defs::Stat;
use crate::decimal::Dec;
use crate::sim::hero::{Sheet, Wounds};
use crate::sim::legacy::Challenges;
use crate::sim::{Beat, Clock, Dice, GameContent, Journal};

/// In a replay: the hero as they went in, in place of the one that the sheet gives.
#[derive(Resource)]
pub struct StandIn(pub Combatant);

/// Those who are to come in beside the hero, as the next fight is set up.
#[derive(Resource, Default)]
pub struct Companions(pub Vec<Combatant>);

/// The way into the fight, for those who start it and for summons.
#[derive(SystemParam)]
pub struct Entrance<'w, 's> {
    pub content: GameContent<'s>,
    pub clock: Res<'w, Clock>,
    pub fight: ResMut<'w, Fight>,
    lineup: ResMut<'w, Lineup>,
    journal: Journal<'w>,
    bodies: Query<'w, 's, Body>,
    commands: Commands<'w, 's>,
}

impl Entrance<'_, '_> {
    /// Numbers the newcomer, gives it the rooms' statuses, starts its timer and, after `delay_ms`, its triggers, and
    /// puts it in `body` or a new entity.
    pub fn admit(&mut self, mut new: Combatant, body: Option<Entity>, delay_ms: u64) -> Result<Entity> {
        let content = &self.content;
        let now_ms = self.clock.now_ms;
        new.identity.id = self.fight.next_id;
        self.fight.next_id = self.fight.next_id.saturating_add(1);
        for room in self.fight.encounter.rooms.iter().map(|&room| &content.rooms[room]) {
            let for_its_side = if new.side == Side::Enemies { room.enemies.as_slice() } else { &[] };
            for &status in room.everyone.iter().chain(for_its_side) {
                new.start_with(status, content, now_ms);
            }
        }
        new.timer.wind(new.stat(Stat::Speed, content), now_ms);
        new.timer.follow(&new.statuses, now_ms);
        new.triggers.start(now_ms + delay_ms);
        self.fight.due_ms = self.fight.due_ms.min(new.timer.due_ms).min(new.statuses.due()).min(new.triggers.due());
        self.journal.show(|| Beat::Entered { who: new.identity });

        let Combatant { identity, side, .. } = new;
        let entity = match body {
            Some(entity) => {
                new.take_over(self.bodies.get_mut(entity)?);
                entity
            }
            None => new.spawn(&mut self.commands),
        };
        self.lineup.add(Member { entity, identity, side, is_standing: true });
        Ok(entity)
    }
}

/// Puts the hero, any companions and the foes in place of the last fight's combatants, who have stayed on show through
/// the rest. Queues their opening shots.
pub fn spawn_combatants(
    sheet: Res<Sheet>,
    wounds: Res<Wounds>,
    challenges: Res<Challenges>,
    stand_in: Option<Res<StandIn>>,
    content: GameContent,
    mut dice: ResMut<Dice>,
    mut agenda: ResMut<Agenda>,
    mut companions: ResMut<Companions>,
    mut entrance: Entrance,
) -> Result {
    let now_ms = entrance.clock.now_ms;
    entrance.fight.due_ms = now_ms + content.rules().fights.time_limit.millis();
    entrance.fight.relics = sheet.build.relics.iter().map(|(relic, _)| *relic).collect();
    agenda.begin_fight(&entrance.fight.encounter.rooms);
    let mut leftovers = entrance.lineup.take();
    let mut admit = |new: Combatant, entrance: &mut Entrance| -> Result {
        let marker = Marker::of(&new.identity, new.side);
        let alike = leftovers.iter().position(|old| Marker::of(&old.identity, old.side) == marker);
        let opens = new.stats.0[Stat::Opening].is_positive().then_some(Action::Open);
        let carries =
            (marker == Marker::Hero && entrance.fight.carried > 0).then_some(Action::Carry(entrance.fight.carried));
        let entity = entrance.admit(new, alike.map(|index| leftovers.swap_remove(index).entity), 0)?;
        for action in carries.into_iter().chain(opens) {
            agenda.actions.push_back((entity, action));
            entrance.fight.due_ms = now_ms;
        }
        Ok(())
    };

    let own = || Combatant::of_hero_under(&challenges, &sheet, wounds.0, &content, now_ms);
    admit(stand_in.map_or_else(own, |stand_in| stand_in.0.clone()), &mut entrance)?;
    for companion in companions.0.drain(..) {
        admit(companion, &mut entrance)?;
    }
    for index in 0..entrance.fight.encounter.foes.len() {
        let encounter = &entrance.fight.encounter;
        admit(
            Combatant::of_mob(encounter.foes[index], Dec::ONE, encounter, &content, &mut dice, now_ms),
            &mut entrance,
        )?;
    }
    for old in leftovers {
        entrance.commands.entity(old.entity).despawn();
    }
    Ok(())
}
