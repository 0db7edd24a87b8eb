//! Runs, and what starting over leaves: ranks, echoes, perks and challenges.

mod challenges;
mod heirlooms;
mod new_life;
mod perks;
mod prestige;
mod run;

use bevy::prelude::*;

pub use challenges::Challenges;
pub(super) use challenges::{abandon_challenge, break_vow, is_challenge_open, start_challenge};
pub use heirlooms::Heirlooms;
pub use perks::Perks;
pub(super) use perks::{buy_perk, reassign_perks};
pub use prestige::{EchoSources, Legacy, PrestigeRule};
pub(super) use prestige::{can_prestige, is_prestige_due, prestige, return_as};
pub use run::Run;
pub(super) use run::RunEnded;

use super::schedules::{Aftermath, AftermathStep, NewLife, NewLifeStep, NewRun, NewRunStep, SetUpFight, SetUpStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Legacy>().init_resource::<Perks>().init_resource::<Challenges>().init_resource::<Run>();
    app.add_message::<RunEnded>();
    app.add_systems(SetUpFight, challenges::twist_encounter.in_set(SetUpStep::Challenge));
    app.add_systems(Aftermath, challenges::complete_challenge.in_set(AftermathStep::Challenge));
    app.add_systems(Aftermath, prestige::prestige_by_rule.run_if(prestige::has_rule).in_set(AftermathStep::Prestige));
    app.add_systems(NewLife, (new_life::start_rank_over, new_life::swear_vow).chain().in_set(NewLifeStep::Legacy));
    app.add_systems(NewRun, heirlooms::inherit.in_set(NewRunStep::Heirlooms));
    app.add_systems(
        NewRun,
        (run::close_run, prestige::rise_in_rank, challenges::begin_challenge).chain().in_set(NewRunStep::Legacy),
    );
}
