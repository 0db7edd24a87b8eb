//! A player who thinks about every wall, and about where the XP is.

use strum::IntoEnumIterator;

use super::GLANCE_MS;
use super::casual::{fill_relic_slots, raise_worn_relics};
use crate::analysis::forecast::forecast_state;
use crate::analysis::{Change, Effort, FarmingPlace, Odds, PerilSearch, Search, Yield, copy_of};
use crate::content::defs::{Automation, Slot, Style};
use crate::sim::combat::PerilLevels;
use crate::sim::loot::GearRules;
use crate::sim::{Command, HOUR_MS, Sim};

const SAMPLE_MS: u64 = 600_000;
const FIRST_LOOK_FIGHTS: u32 = 48;
const EFFORT: Effort = Effort { batch: 6, proof: 96 };
const CHANGES_PER_WALL: usize = 3;
/// For XP, at each look. The next look tries others.
const RELICS_TRIED: usize = 6;
/// Perils that have been set are thought over less and less often, and at last after this many minutes.
const FARM_MINUTES: u64 = 512;
/// A younger run is still racing over old ground, where perils and relics are not worth the stop.
const SETTLED_MS: u64 = HOUR_MS / 2;

/// Rethinks often while a run is young and quick, and about hourly after that.
pub fn attend(sim: &mut Sim) {
    let minute = (sim.now_ms() - sim.profile().run.started_ms) / GLANCE_MS;
    if !minute.is_multiple_of((minute / 4).next_power_of_two().clamp(2, 64)) || sim.profile().is_underground() {
        return;
    }
    if sim.sheet().automates(Automation::Caution) {
        sim.command(Command::Automate(Automation::Caution, false)).ok();
    }
    upgrade_worn_gear(sim);
    fill_relic_slots(sim);
    raise_worn_relics(sim);
    if build_for_wall(sim) {
        return;
    }
    let has_perils = !sim.profile().perils.in_force(FarmingPlace::of(sim).area(), sim.content()).is_empty();
    if minute * GLANCE_MS < SETTLED_MS {
        build_for_xp(sim);
    } else if !hunt_relics(sim) && (!has_perils || minute.is_power_of_two() || minute.is_multiple_of(FARM_MINUTES)) {
        build_for_xp(sim);
        farm_under_perils(sim, minute as usize);
    }
}

/// Once each.
pub fn upgrade_worn_gear(sim: &mut Sim) {
    for uid in sim.profile().equipment.worn.into_values().flatten() {
        sim.command(Command::Upgrade(uid)).ok();
    }
}

/// Whether there is a boss in the way that the hero, changed to suit it, has a chance against.
pub fn build_for_wall(sim: &mut Sim) -> bool {
    let (content, campaign) = (sim.content().clone(), &sim.profile().campaign);
    let place = campaign.place;
    if sim.profile().way_on(place, &content).is_none() {
        return false;
    }
    let boss = place.boss(&content, campaign.cycle);
    let mut copy = copy_of(sim, []);
    let no_perils = Command::SetPerils(FarmingPlace::Subzone(place).area(), PerilLevels::default());
    let mut commands = vec![Command::CallBosses(true), Command::Travel(place), no_perils];
    let mut odds = Odds::of(&mut copy, &boss, FIRST_LOOK_FIGHTS);
    for _ in 0..CHANGES_PER_WALL {
        if odds.win_rate() > 0.5 {
            break;
        }
        let mut search = Search::new(&copy, boss.clone(), EFFORT);
        while search.step() {}
        let Some(advice) = search.advice() else { break };
        let command = advice.change.command_for(&boss, &copy);
        commands.push(command.clone());
        copy.command(command).ok();
        odds = advice.after;
    }
    if odds.wins > 0 {
        for command in commands {
            sim.command(command).ok();
        }
    }
    odds.wins > 0
}

/// Takes the place, the style and the goal for gear that give the most.
pub fn build_for_xp(sim: &mut Sim) {
    let content = sim.content().clone();
    for command in Slot::iter().map(Command::Unpin).chain([Command::SlotAbilities(None), Command::CallBosses(false)]) {
        sim.command(command).ok();
    }
    let (profile, rules) = (sim.profile(), &sim.profile().inventory.rules);
    let grounds = content.grounds.ids().filter(|&ground| profile.is_ground_open(ground, &content)).map(Command::Hunt);
    let places = grounds.chain([Command::Travel(profile.campaign.place)]).collect();
    let goals = content
        .gear_goals
        .ids()
        .map(|goal| Command::SetGearRules(GearRules { goal: Some(goal), ..rules.clone() }))
        .collect();
    let mut copy = copy_of(sim, []);
    for choices in [places, Style::iter().map(Command::ChooseStyle).collect(), goals] {
        take_most_xp(sim, choices, &mut copy);
    }
    // At a gate the boss leads nowhere, but still pays.
    sim.command(Command::CallBosses(sim.profile().way_on(sim.profile().campaign.place, &content).is_none())).ok();
}

/// Goes to the first hunting ground that has a relic to give and can be held. Gives whether there is one.
fn hunt_relics(sim: &mut Sim) -> bool {
    let (profile, content) = (sim.profile(), sim.content());
    let lacked = profile.relics_to_get(content);
    let ground = lacked.filter_map(|(_, relic)| content.sources()[&relic.from].ground).next().filter(|&ground| {
        let hour = Yield::of(&mut copy_of(sim, []), FarmingPlace::Ground(ground), SAMPLE_MS);
        profile.relic_slots(content) > 0 && hour.deaths.mean == 0.0
    });
    ground.is_some_and(|ground| sim.command(Command::Hunt(ground)).is_ok())
}

/// Tries a few relics under the perils that are set, and then sets those that pay best.
pub fn farm_under_perils(sim: &mut Sim, look: usize) {
    let (profile, content) = (sim.profile(), sim.content().clone());
    let worn = sim.sheet().build.relic_ids();
    let spare: Vec<_> =
        content.relics.ids().filter(|id| profile.relics.0.contains_key(id) && !worn.contains(id)).collect();
    if !worn.is_empty() && !spare.is_empty() {
        let turn = xxhash_rust::xxh64::xxh64(&(look as u64).to_le_bytes(), 0) as u16 as usize;
        let tried = spare.iter().cycle().skip(turn % spare.len()).take(RELICS_TRIED.min(spare.len()));
        let swaps = tried.map(|&relic| Change::Relic(turn % worn.len(), relic).command(sim));
        let choices = swaps.chain([Command::WearRelics(worn.clone())]).collect();
        take_most_xp(sim, choices, &mut copy_of(sim, []));
    }
    let place = FarmingPlace::of(sim);
    let best = PerilSearch::new(sim, place, SAMPLE_MS).finish();
    sim.command(Command::SetPerils(place.area(), best.levels)).ok();
}

/// `copy` is for trying each choice on.
fn take_most_xp(sim: &mut Sim, choices: Vec<Command>, copy: &mut Sim) {
    let state = forecast_state(sim);
    let xp_after = |command: &Command| {
        copy.restore(state.clone());
        copy.command(command.clone()).ok();
        let hour = Yield::of(copy, FarmingPlace::of(copy), SAMPLE_MS);
        hour.lasting_xp() as u64
    };
    if let Some(best) = choices.into_iter().max_by_key(xp_after) {
        sim.command(best).ok();
    }
}
