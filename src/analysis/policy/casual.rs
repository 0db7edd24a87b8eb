//! What every automatic player but the idle one does.

use crate::sim::{Command, Sim};

/// Then spends the echoes, and looks at the relics.
pub fn prestige_if_allowed(sim: &mut Sim) {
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
    fill_relic_slots(sim);
    raise_worn_relics(sim);
}

/// With the relics from furthest along the road. What is on stays on.
pub fn fill_relic_slots(sim: &mut Sim) {
    let (profile, content) = (sim.profile(), sim.content());
    let mut worn = sim.sheet().build.relic_ids();
    let spare: Vec<_> =
        content.relics.ids().rev().filter(|id| profile.relics.0.contains_key(id) && !worn.contains(id)).collect();
    let added = spare.into_iter().take(profile.relic_slots(content) - worn.len());
    if added.len() > 0 {
        worn.extend(added);
        sim.command(Command::WearRelics(worn)).ok();
    }
}

/// As far as echoes, scrap and mastery allow.
pub fn raise_worn_relics(sim: &mut Sim) {
    for relic in sim.sheet().build.relic_ids() {
        sim.command(Command::RaiseRelic(relic)).ok();
    }
}
