//! The order in which the plugins' systems run.
//!
//! [`Sim`](super::Sim) runs [`ChooseFight`], [`SetUpFight`], [`Exchange`] and [`Aftermath`] round and round. The
//! other schedules are for rarer things, and a system asks for one with `commands.run_schedule`.

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::combat::{Fight, Site};
use super::deep::is_descending;

/// A rest has ended: find what comes next.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChooseFight;

/// The steps of [`ChooseFight`]. Of `Campaign`, `Dungeon` and `Deep`, only the one for where the hero is does anything.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum ChooseStep {
    Caution,
    Campaign,
    Dungeon,
    Perils,
    Deep,
}

/// An encounter has been chosen: give everyone in it a body.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SetUpFight;

/// The steps of [`SetUpFight`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum SetUpStep {
    Challenge,
    Awakening,
    Loadout,
    Sheet,
    Party,
    Story,
    Spawn,
}

/// Something is due in the fight. One run resolves at most one hit, so it runs until the instant is done.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Exchange;

/// An instant has ended with summons waiting to come in.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AdmitSummons;

/// The clock has stopped, perhaps in mid-fight, and the game may be looked at or saved.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pause;

/// The fight has just been decided.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Aftermath;

/// The steps of [`Aftermath`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum AftermathStep {
    Announce,
    Record,
    Xp,
    Loot,
    Recover,
    CountKill,
    // From here to `DungeonRoom`, they are skipped after an ordinary kill on the road, which most fights end in.
    Story,
    Campaign,
    Perils,
    Relics,
    Exploits,
    Challenge,
    Lineage,
    MoveOn,
    Deep,
    Sheet,
    DungeonRoom,
    FindDungeon,
    Review,
    // Before the rule, or a step that waits for a prestige would never see one allowed.
    Orders,
    Prestige,
}

/// The hero has earned one or more levels.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelUp;

/// The steps of [`LevelUp`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum LevelUpStep {
    Grow,
    Campaign,
    Gear,
    Sheet,
}

/// One item has been found.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct StowFind;

/// The steps of [`StowFind`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum StowStep {
    Bag,
    Wear,
    Sheet,
    Salvage,
}

/// Checks that need not follow every fight.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Review;

/// The steps of [`Review`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum ReviewStep {
    Relics,
    Wishes,
    Forge,
    Feats,
    Sheet,
    Story,
}

/// The hero drops the fight, to go somewhere else.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SetOut;

/// The steps of [`SetOut`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum SetOutStep {
    Campaign,
    Hero,
    Deep,
}

/// A prestige or a challenge starts the hero over.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct NewRun;

/// The steps of [`NewRun`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum NewRunStep {
    Deep,
    Legacy,
    Hero,
    Heirlooms,
    Campaign,
    Gear,
    Sheet,
    HeadStart,
}

/// The hero retires. [`NewRun`] follows, for the heir.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct NewLife;

/// The steps of [`NewLife`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum NewLifeStep {
    Deep,
    Items,
    Gear,
    Legacy,
    Dungeons,
    Orders,
    Lineage,
}

/// The player's command has been carried out.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfterCommand;

pub(super) fn plugin(app: &mut App) {
    app.add_schedule(in_order(ChooseFight));
    {
        use ChooseStep::*;
        let elsewhere = (Caution, Campaign, Dungeon, Perils).chain().run_if(not(is_descending));
        app.configure_sets(ChooseFight, (elsewhere, Deep).chain());
    }

    app.add_schedule(in_order(SetUpFight));
    {
        use SetUpStep::*;
        app.configure_sets(SetUpFight, (Challenge, Awakening, Loadout, Sheet, Party, Story, Spawn).chain());
    }

    app.add_schedule(in_order(Exchange));
    // No system in it has commands, and looking for some takes time.
    app.edit_schedule(Exchange, |schedule| {
        schedule.set_apply_final_deferred(false);
    });

    app.add_schedule(in_order(Aftermath));
    {
        use AftermathStep::*;
        let otherwise =
            (Story, Campaign, Perils, Relics, Exploits, Challenge, Lineage, MoveOn, Deep, Sheet, DungeonRoom)
                .chain()
                .run_if(not(was_ordinary_kill));
        let steps = (Announce, Record, Xp, Loot, Recover, CountKill, otherwise, FindDungeon, Review, Orders, Prestige);
        app.configure_sets(Aftermath, steps.chain());
    }

    app.add_schedule(in_order(LevelUp));
    app.configure_sets(
        LevelUp,
        (LevelUpStep::Grow, LevelUpStep::Campaign, LevelUpStep::Gear, LevelUpStep::Sheet).chain(),
    );

    app.add_schedule(in_order(StowFind));
    app.configure_sets(StowFind, (StowStep::Bag, StowStep::Wear, StowStep::Sheet, StowStep::Salvage).chain());

    app.add_schedule(in_order(Review));
    {
        use ReviewStep::*;
        app.configure_sets(Review, (Relics, Wishes, Forge, Feats, Sheet, Story).chain());
    }

    app.add_schedule(in_order(NewRun));
    {
        use NewRunStep::*;
        app.configure_sets(NewRun, (Deep, Legacy, Hero, Heirlooms, Campaign, Gear, Sheet, HeadStart).chain());
    }

    app.add_schedule(in_order(NewLife));
    {
        use NewLifeStep::*;
        app.configure_sets(NewLife, (Deep, Items, Gear, Legacy, Dungeons, Orders, Lineage).chain());
    }

    app.add_schedule(in_order(AdmitSummons));
    app.add_schedule(in_order(Pause));
    app.add_schedule(in_order(SetOut));
    app.configure_sets(SetOut, (SetOutStep::Campaign, SetOutStep::Hero, SetOutStep::Deep).chain());
    app.add_schedule(in_order(AfterCommand));
}

fn was_ordinary_kill(fight: Res<Fight>) -> bool {
    let encounter = &fight.encounter;
    fight.is_won() && encounter.site == Site::Campaign && encounter.boss().is_none() && encounter.perils.is_empty()
}

/// A schedule in which it is an error for two systems to share data with no order between them, since the same
/// seed has to give the same game.
fn in_order(label: impl ScheduleLabel) -> Schedule {
    let mut schedule = Schedule::new(label);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
    schedule
}
