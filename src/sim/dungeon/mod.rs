//! Dungeons: found while fighting, then explored without input.

mod encounters;
mod exploring;
mod finding;
mod layout;

use bevy::prelude::*;

pub use encounters::{boss_of, elite_of};
pub use exploring::DungeonRun;
pub(super) use exploring::abandon_dungeon;
pub use finding::Dungeons;
pub(super) use finding::enter_dungeon;
pub use layout::{Contents, Layout};

use super::schedules::{Aftermath, AftermathStep, ChooseFight, ChooseStep, NewLife, NewLifeStep, NewRun, NewRunStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dungeons>();
    app.add_systems(
        ChooseFight,
        exploring::explore_dungeon.run_if(exploring::is_in_dungeon).in_set(ChooseStep::Dungeon),
    );
    app.add_systems(Aftermath, exploring::finish_room.in_set(AftermathStep::DungeonRoom));
    app.add_systems(
        Aftermath,
        (finding::look_for_dungeon, finding::auto_enter_dungeon).chain().in_set(AftermathStep::FindDungeon),
    );
    app.add_systems(NewLife, finding::forget_dungeons.in_set(NewLifeStep::Dungeons));
    app.add_systems(NewRun, exploring::abandon_dungeon.in_set(NewRunStep::Campaign));
}
