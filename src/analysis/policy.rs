//! Automatic players. They use the player's commands, and keep no memory outside the game's state,
//! so a run that is split by a save plays the same as one that is not.

use strum::IntoEnumIterator;

use super::forecast::forecast_state;
use super::{Effort, FarmingPlace, Search, Yield, copy_of};
use crate::content::defs::{Automation, Slot, Style};
use crate::sim::loot::GearRules;
use crate::sim::{Command, Sim};

const GLANCE_MS: u64 = 60_000;
const SAMPLE_MS: u64 = 600_000;
const FIRST_LOOK_FIGHTS: u32 = 48;
const EFFORT: Effort = Effort { batch: 6, proof: 96 };
const CHANGES_PER_WALL: usize = 3;

/// How an automatic player plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Policy {
    /// Touches nothing.
    Idle,
    /// Prestiges when allowed, and buys perks.
    Casual,
    /// Also changes weapon, gear, abilities and hunting ground to suit the next wall.
    Active,
}

impl Policy {
    /// Plays `ms` more, with a glance at the game on each whole minute.
    pub fn play(self, sim: &mut Sim, ms: u64) {
        let end_ms = sim.now_ms() + ms;
        while self != Self::Idle
            && let glance_ms = (sim.now_ms() / GLANCE_MS + 1) * GLANCE_MS
            && glance_ms <= end_ms
        {
            sim.advance(glance_ms - sim.now_ms());
            prestige_if_allowed(sim);
            if self == Self::Active {
                attend(sim);
            }
        }
        sim.advance(end_ms - sim.now_ms());
    }
}

fn prestige_if_allowed(sim: &mut Sim) {
    let hero = sim.profile().hero;
    if sim.command(Command::Prestige(hero.race, hero.class)).is_err() {
        return;
    }
    // Automation first, then the cheapest.
    let next_perk = |sim: &Sim| {
        let (profile, content) = (sim.profile(), sim.content());
        let priced = content
            .perks
            .iter()
            .filter_map(|(id, perk)| Some((perk.automates.is_none(), profile.perk_price(id, content).ok()?, id)));
        priced.filter(|(_, price, _)| *price <= profile.legacy.echoes).min().map(|(.., id)| id)
    };
    while next_perk(sim).is_some_and(|perk| sim.command(Command::BuyPerk(perk)).is_ok()) {}
}

/// Rethinks often while a run is young and quick, and about hourly after that.
fn attend(sim: &mut Sim) {
    let minute = (sim.now_ms() - sim.profile().run.started_ms) / GLANCE_MS;
    if !minute.is_multiple_of((minute / 4).next_power_of_two().clamp(2, 64)) || sim.profile().dungeons.current.is_some()
    {
        return;
    }
    if sim.sheet().automates(Automation::Caution) {
        sim.command(Command::Automate(Automation::Caution, false)).ok();
    }
    upgrade_worn_gear(sim);
    if !build_for_wall(sim) {
        build_for_xp(sim);
    }
}

fn upgrade_worn_gear(sim: &mut Sim) {
    for uid in sim.profile().equipment.worn.into_values().flatten() {
        sim.command(Command::Upgrade(uid)).ok();
    }
}

/// Whether there is a boss in the way that the hero, changed to suit it, has a chance against.
fn build_for_wall(sim: &mut Sim) -> bool {
    let (content, campaign) = (sim.content().clone(), &sim.profile().campaign);
    let place = campaign.place;
    if sim.profile().way_on(place, &content).is_none() {
        return false;
    }
    let boss = place.boss(&content, campaign.cycle);
    let mut copy = copy_of(sim, []);
    let mut commands = vec![Command::CallBosses(true), Command::Travel(place)];
    let mut odds = super::Odds::of(&mut copy, &boss, FIRST_LOOK_FIGHTS);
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

fn build_for_xp(sim: &mut Sim) {
    let content = sim.content().clone();
    for command in Slot::iter().map(Command::Unpin).chain([Command::SlotAbilities(None), Command::CallBosses(false)]) {
        sim.command(command).ok();
    }
    let (profile, rules) = (sim.profile(), sim.profile().inventory.rules);
    let grounds = content.grounds.ids().filter(|&ground| profile.is_ground_open(ground, &content)).map(Command::Hunt);
    let places = grounds.chain([Command::Travel(profile.campaign.place)]).collect();
    let goals =
        content.gear_goals.ids().map(|goal| Command::SetGearRules(GearRules { goal: Some(goal), ..rules })).collect();
    let mut copy = copy_of(sim, []);
    for choices in [places, Style::iter().map(Command::ChooseStyle).collect(), goals] {
        take_most_xp(sim, choices, &mut copy);
    }
    // At a gate the boss leads nowhere, but still pays.
    sim.command(Command::CallBosses(sim.profile().way_on(sim.profile().campaign.place, &content).is_none())).ok();
}

/// `copy` is for trying each choice on.
fn take_most_xp(sim: &mut Sim, choices: Vec<Command>, copy: &mut Sim) {
    let state = forecast_state(sim);
    let xp_after = |command: &Command| {
        copy.restore(state.clone());
        copy.command(command.clone()).ok();
        let hour = Yield::of(copy, FarmingPlace::of(copy), SAMPLE_MS);
        (!hour.is_driven_back).then_some(hour.xp.mean as u64)
    };
    if let Some(best) = choices.into_iter().max_by_key(xp_after) {
        sim.command(best).ok();
    }
}
