//! A player who looks in twice a day, thinks as `active` does, and leaves a plan of their own.

use super::active::{build_for_wall, build_for_xp, farm_under_perils, upgrade_worn_gear};
use super::casual::{fill_relic_slots, prestige_if_allowed, raise_worn_relics};
use crate::analysis::{Errand, FarmingPlace, Suggestion};
use crate::content::defs::{Panel, StepKind};
use crate::sim::orders::{Fallback, Goal, Plan, Remedy, Sign, Step, Task};
use crate::sim::{MINUTE_MS, Sim};

/// Relics tried for XP, in batches, at each visit.
const LOOKS: usize = 4;
/// Of relics, in one plan.
const MOST_ERRANDS: usize = 3;
/// The minute of the visit at which the plan is written, which leaves the rest for watching it start.
const PLANNING_MINUTE: u64 = 10;

/// `minute` is that of the visit.
pub fn attend(sim: &mut Sim, minute: u64) {
    if !sim.profile().shows(Panel::Orders, sim.content()) {
        return prestige_if_allowed(sim);
    }
    if sim.profile().is_underground() && minute < PLANNING_MINUTE {
        return;
    }
    if minute < PLANNING_MINUTE && minute.is_multiple_of(3) {
        upgrade_worn_gear(sim);
        fill_relic_slots(sim);
        raise_worn_relics(sim);
        build_for_wall(sim);
    } else if minute == PLANNING_MINUTE {
        let plan = write_plan(sim);
        for command in (Suggestion { plan, ..Suggestion::new(sim.profile(), sim.content()) }).commands(sim.profile()) {
            sim.command(command).ok();
        }
    }
}

/// Relics, and then run after run, each of which ends with the farming that pays best now.
fn write_plan(sim: &mut Sim) -> Plan {
    let content = sim.content().clone();
    if !sim.profile().is_step_open(StepKind::Repeat, &content) {
        return Suggestion::new(sim.profile(), &content).plan;
    }
    build_for_xp(sim);
    for look in 0..LOOKS {
        farm_under_perils(sim, (sim.now_ms() / MINUTE_MS) as usize + look);
    }
    let (profile, place) = (sim.profile(), FarmingPlace::of(sim));
    let perils = profile.perils.in_force(place.area(), &content);
    let farming = match place {
        FarmingPlace::Subzone(place) => Task::Farm { place: Some(place), perils },
        FarmingPlace::Ground(ground) => Task::Hunt { ground, leader: None, perils },
    };
    let lacked = profile.relics_to_get(&content).filter(|(_, relic)| {
        let source = content.sources().get(&relic.from).filter(|source| source.ground.is_some());
        source.is_some_and(|source| content.zones[source.zone].entry_level <= profile.hero.level)
    });
    let mut steps: Vec<Step> =
        lacked.flat_map(|(id, _)| Errand::Relic(id).steps(&content)).take(MOST_ERRANDS).collect();
    let first = steps.len();
    let level = profile.hero.level;
    let try_the_road = Fallback { after: Sign::MinutesWithoutLevel(20), then: Remedy::NextStep };
    steps.extend([
        Step { if_stuck: Some(try_the_road), ..Step::new(Task::PushOn).until(Goal::Level(level)) },
        Step::new(farming).until(Goal::PrestigeAllowed),
        Step::new(Task::Prestige(None)),
        Step::new(Task::Repeat(first)),
    ]);
    Plan(steps)
}
