//! The order in which the topics' systems run.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};

use super::{combat, dungeon, hero, loot, progression};

/// Only the schedule that an instant needs is run, which keeps weeks of catch-up quick.
pub struct Schedules {
    /// A rest has ended: find the next fight and set it up.
    pub muster: Schedule,
    /// Set up a fight that is already chosen.
    pub field: Schedule,
    /// Something is due in the fight.
    pub exchange: Schedule,
    /// An exchange has called for more enemies.
    pub summons: Schedule,
    /// The fight has just been decided.
    pub aftermath: Schedule,
}

/// The steps of a muster.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Muster {
    Choose,
    Prepare,
    Field,
}

/// The steps of an aftermath.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Aftermath {
    Record,
    Xp,
    Loot,
    Recover,
    Campaign,
    Dungeon,
    Review,
}

impl Schedules {
    pub fn new() -> Self {
        let mut schedules = Self {
            muster: in_order(),
            field: in_order(),
            exchange: in_order(),
            summons: in_order(),
            aftermath: in_order(),
        };
        // These spawn nothing, and looking for commands to apply takes time.
        schedules.exchange.set_apply_final_deferred(false);
        schedules.aftermath.set_apply_final_deferred(false);
        schedules.muster.configure_sets((Muster::Choose, Muster::Prepare, Muster::Field).chain());
        schedules.field.configure_sets((Muster::Prepare, Muster::Field).chain());
        {
            use Aftermath::*;
            schedules.aftermath.configure_sets((Record, Xp, Loot, Recover, Campaign, Dungeon, Review).chain());
        }
        for plugin in [combat::plugin, hero::plugin, loot::plugin, progression::plugin, dungeon::plugin] {
            plugin(&mut schedules);
        }
        schedules
    }
}

/// A schedule in which two systems with no order between them are an error.
fn in_order() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..ScheduleBuildSettings::default()
    });
    schedule
}
