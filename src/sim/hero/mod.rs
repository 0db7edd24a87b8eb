//! The hero: attributes, levels, wounds, and the sheet of stats that everything adds up to.

mod character;
mod levels;
mod recovery;
mod sheet;
mod sources;

use bevy::prelude::*;

pub(super) use character::rename;
pub use character::{Character, LONGEST_HERO_NAME};
pub use levels::Experience;
pub use recovery::Wounds;
pub(super) use recovery::shake_off_wounds;
pub use sheet::Sheet;
pub(super) use sheet::derive_sheet;
pub(super) use sources::SheetInputs;
pub use sources::{Origin, SheetSources};

use super::build::Loadouts;
use super::schedules::{
    AfterCommand, Aftermath, AftermathStep, LevelUp, LevelUpStep, NewRun, NewRunStep, Review, ReviewStep, SetOut,
    SetOutStep, SetUpFight, SetUpStep, StowFind, StowStep,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Character>().init_resource::<Experience>().init_resource::<Wounds>();
    app.add_message::<levels::LevelsEarned>();
    app.add_systems(Aftermath, levels::grant_xp.in_set(AftermathStep::Xp));
    app.add_systems(Aftermath, recovery::start_recovery.in_set(AftermathStep::Recover));
    app.add_systems(LevelUp, levels::gain_levels.in_set(LevelUpStep::Grow));
    app.add_systems(SetOut, (recovery::break_off, shake_off_wounds).chain().in_set(SetOutStep::Hero));
    app.add_systems(NewRun, (recovery::break_off, levels::return_to_level_one).chain().in_set(NewRunStep::Hero));
    app.add_systems(NewRun, levels::give_head_start.in_set(NewRunStep::HeadStart));

    // Wherever a later step reads the sheet, and an earlier one may have changed a source. The first comes with
    // every fight, so it looks first at the one source that can change there.
    app.add_systems(SetUpFight, derive_sheet.run_if(resource_changed::<Loadouts>).in_set(SetUpStep::Sheet));
    app.add_systems(Aftermath, derive_sheet.in_set(AftermathStep::Sheet));
    app.add_systems(LevelUp, derive_sheet.in_set(LevelUpStep::Sheet));
    app.add_systems(StowFind, derive_sheet.in_set(StowStep::Sheet));
    app.add_systems(Review, derive_sheet.in_set(ReviewStep::Sheet));
    app.add_systems(NewRun, derive_sheet.in_set(NewRunStep::Sheet));
    app.add_systems(AfterCommand, derive_sheet);
}
