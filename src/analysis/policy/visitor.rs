//! A player who looks in twice a day, and accepts whatever the screen offers.

use super::casual::{fill_relic_slots, prestige_if_allowed};
use crate::analysis::{
    Effort, FarmingPlace, PerilSearch, Search, Suggestion, Yield, copy_of, is_time_to_retire, suggested_heir,
};
use crate::content::defs::Panel;
use crate::sim::{Command, Sim};

/// Less than the screen's, which would make a report take hours. It finds the same advice, but for small gains.
const EFFORT: Effort = Effort { batch: 8, proof: 200 };
const SAMPLE_MS: u64 = 600_000;

/// Takes each offer in the cards under the fight. `minute` is that of the visit.
pub fn accept_offers(sim: &mut Sim, minute: u64) {
    let content = sim.content().clone();
    if !sim.profile().shows(Panel::Orders, &content) {
        return prestige_if_allowed(sim);
    }
    if minute == 0 && is_time_to_retire(sim.profile(), &content) {
        sim.command(Command::Retire(Box::new(suggested_heir(sim.profile(), &content)))).ok();
    }
    let suggestion = Suggestion::new(sim.profile(), &content);
    if suggestion.is_due(sim.profile()) && (minute == 0 || !sim.profile().orders.is_in_force()) {
        for command in suggestion.commands(sim.profile()) {
            sim.command(command).ok();
        }
    }
    fill_relic_slots(sim);
    // A search takes the screen some seconds, and a visitor does not wait for one after another all visit long.
    if minute.is_multiple_of(5) {
        follow_advice(sim);
        set_suggested_perils(sim);
    }
}

/// As the card does that explains a loss to the boss in the way.
fn follow_advice(sim: &mut Sim) {
    let campaign = sim.profile().campaign;
    if !campaign.retrying {
        return;
    }
    let boss = campaign.place.boss(sim.content(), campaign.cycle);
    let mut search = Search::new(sim, boss.clone(), EFFORT);
    while search.step() {}
    if let Some(advice) = search.advice() {
        sim.command(advice.change.command_for(&boss, sim)).ok();
    }
}

/// As the card does for a hero who waits at a gate, and has set none.
fn set_suggested_perils(sim: &mut Sim) {
    let (profile, content, place) = (sim.profile(), sim.content(), FarmingPlace::of(sim));
    let is_offered = profile.shows(Panel::Perils, content)
        && profile.perils.chosen.is_empty()
        && profile.way_on(profile.campaign.place, content).is_none()
        && place == FarmingPlace::Subzone(profile.campaign.place);
    if is_offered {
        let now = Yield::of(&mut copy_of(sim, []), place, SAMPLE_MS);
        let best = PerilSearch::new(sim, place, SAMPLE_MS).finish();
        if best.hour.is_surely_better_than(&now) {
            sim.command(Command::SetPerils(place.area(), best.levels)).ok();
        }
    }
}
