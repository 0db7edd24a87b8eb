//! Retiring. Only the player's own command does it: no step of a plan and no rule can.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Ancestor, Lineage};
use crate::content::Id;
use crate::content::defs::{Class, Race, Vow};
use crate::printable;
use crate::sim::command::Answer;
use crate::sim::hero::{Character, LONGEST_HERO_NAME, SheetInputs};
use crate::sim::legacy::RunEnded;
use crate::sim::records::{Records, Unlock};
use crate::sim::schedules::NewLife;
use crate::sim::story::{Chronicle, Milestone};
use crate::sim::{Clock, Event, GameContent, Journal, Refusal};

/// Who comes next.
#[derive(Clone, Debug, PartialEq)]
pub struct Heir {
    pub name: String,
    pub race: Id<Race>,
    pub class: Id<Class>,
    /// The class of an ancestor, or of the hero who retires.
    pub signature: Option<Id<Class>>,
    pub vow: Option<Id<Vow>>,
}

/// The hero has become this ancestor, and this heir takes over.
#[derive(Message)]
pub struct Retired {
    ancestor: Arc<Ancestor>,
    pub heir: Heir,
}

/// Handles `Command::Retire`. `NewLife` clears what a life had, and then `NewRun` starts the heir on the road.
pub fn retire(
    In(mut heir): In<Heir>,
    content: GameContent,
    clock: Res<Clock>,
    inputs: SheetInputs,
    mut commands: Commands,
) -> Answer {
    let living = inputs.sources();
    heir.name = printable::name(&heir.name, LONGEST_HERO_NAME);
    if heir.name.is_empty() {
        return Err(Refusal::NoName);
    }
    if !content.races.contains(heir.race) || !content.classes.contains(heir.class) {
        return Err(Refusal::Gone);
    }
    let is_in_family = |class| living.hero.class == class || living.lineage.has_class(class);
    if living.lineage.cleared_ms.is_none()
        || !heir.signature.is_none_or(is_in_family)
        || !heir.vow.is_none_or(|vow| living.unlocks.has(Unlock::Vow(vow), &content))
    {
        return Err(Refusal::NotOpen);
    }
    let first_run =
        RunEnded { is_prestige: false, race: heir.race, class: heir.class, is_new_class: true, challenge: None };
    commands.write_message(Retired { ancestor: Arc::new(Ancestor::of(living, clock.now_ms, &content)), heir });
    commands.run_schedule(NewLife);
    first_run.start_next(&mut commands);
    Ok(())
}

/// Puts the hero on the family tree, and hands the name on.
pub fn add_ancestor(
    mut retired: MessageReader<Retired>,
    clock: Res<Clock>,
    mut lineage: ResMut<Lineage>,
    mut hero: ResMut<Character>,
    mut records: ResMut<Records>,
    mut chronicle: ResMut<Chronicle>,
    mut journal: Journal,
) {
    for Retired { ancestor, heir } in retired.read() {
        records.vows_kept.extend(ancestor.vow);
        lineage.ancestors.push(ancestor.clone());
        lineage.signature = heir.signature;
        lineage.born_ms = clock.now_ms;
        lineage.cleared_ms = None;
        hero.name.clone_from(&heir.name);
        let generation = lineage.generation();
        chronicle.note(clock.now_ms, Milestone::Generation(generation));
        journal.tell(Event::Retired { generation });
    }
}
