//! Where the hero fights outside dungeons: the road with its bosses and retreats, and the hunting grounds.

mod bosses;
mod caution;
mod hunting;
mod mobs;
mod old_ground;
mod place;
mod progress;
mod travel;

use bevy::prelude::*;

pub(super) use bosses::{ZoneCleared, call_bosses, call_new_boss};
pub(super) use hunting::{hunt, is_ground_open};
pub use place::CampaignPlace;
pub use progress::{Campaign, LostPlace, Retreat};
pub(super) use travel::travel;

use super::schedules::{
    Aftermath, AftermathStep, ChooseFight, ChooseStep, LevelUp, LevelUpStep, NewRun, NewRunStep, SetOut, SetOutStep,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Campaign>();
    app.add_message::<bosses::BossPassed>().add_message::<ZoneCleared>();
    app.add_systems(
        ChooseFight,
        (bosses::choose_mob_or_boss, hunting::choose_pack.run_if(hunting::is_hunting))
            .chain()
            .in_set(ChooseStep::Campaign),
    );
    app.add_systems(ChooseFight, caution::judge_boss.run_if(caution::is_retry_due).in_set(ChooseStep::Caution));
    app.add_systems(Aftermath, (old_ground::carry_overkill, mobs::count_kill).chain().in_set(AftermathStep::CountKill));
    app.add_systems(
        Aftermath,
        (mobs::count_loss, bosses::retry_boss, bosses::pass_boss, hunting::finish_hunt)
            .chain()
            .in_set(AftermathStep::Campaign),
    );
    app.add_systems(Aftermath, bosses::move_on.in_set(AftermathStep::MoveOn));
    app.add_systems(SetOut, bosses::flee_boss.in_set(SetOutStep::Campaign));
    app.add_systems(LevelUp, mobs::end_retreat.in_set(LevelUpStep::Campaign));
    app.add_systems(NewRun, travel::return_to_start.in_set(NewRunStep::Campaign));
}
