//! The Deep: an endless descent by doors, with boons that last until the hero falls.
//!
//! Its fights are ordinary ones. Packs, treasure and lasting wounds work as they do in dungeons.

mod boons;
mod descent;
mod doors;
mod encounters;
mod exploring;
mod party;
mod ranking;

use bevy::prelude::*;

pub use boons::Boons;
pub(super) use boons::{buy_keepsake, keepsake_price, keepsakes, room_for_boons};
pub use descent::{Deep, Descent, LastDescent};
pub(super) use descent::{descend, is_descending, is_open, leave_the_deep};
pub use doors::Doorway;
pub(super) use doors::{choose_door, wait_at_doors};
pub use ranking::Ranking;
pub(super) use ranking::set_ranking;

use super::schedules::{
    Aftermath, AftermathStep, ChooseFight, ChooseStep, NewLife, NewLifeStep, NewRun, NewRunStep, SetOut, SetOutStep,
    SetUpFight, SetUpStep,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deep>().init_resource::<Boons>();
    app.add_systems(ChooseFight, exploring::go_deeper.run_if(is_descending).in_set(ChooseStep::Deep));
    app.add_systems(SetUpFight, party::muster_party.run_if(is_descending).in_set(SetUpStep::Party));
    app.add_systems(
        Aftermath,
        (party::note_party_wounds, exploring::finish_fight).chain().run_if(is_descending).in_set(AftermathStep::Deep),
    );
    app.add_systems(SetOut, descent::end_descent.in_set(SetOutStep::Deep));
    app.add_systems(NewRun, descent::end_descent.in_set(NewRunStep::Deep));
    app.add_systems(NewLife, (descent::end_descent, descent::forget_life).chain().in_set(NewLifeStep::Deep));
}
