//! Where relics come from, what masters them, and what perils do.

use super::behaviours::behaviour_lines;
use super::names::dungeon_name;
use super::numbers::{NumberFormat, listed, signed_percent};
use super::stats::bonus_lines;
use crate::content::defs::{Bonus, Mastery, Mob, Peril, Rank, Relic};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::combat::PerilLevels;

/// As in "Rat King in Forest Edge hunting ground".
pub fn mob_and_home(mob: Id<Mob>, content: &Content) -> String {
    let source = content.sources().get(&mob);
    let mob = content.name(mob);
    let Some(source) = source else { return mob.to_owned() };
    let zone = content.name(source.zone);
    if let Some(floor) = source.floor {
        return tr!("{mob}, in the Deep from floor {floor}", mob, floor);
    }
    match (source.ground, source.rank) {
        (Some(ground), _) => tr!("{mob}, in the {ground} hunting ground", mob, ground = content.name(ground)),
        (None, Rank::DungeonBoss | Rank::DungeonElite) => {
            tr!("{mob}, in {dungeon} ({zone})", mob, dungeon = dungeon_name(source.zone, content), zone)
        }
        (None, _) => tr!("{mob}, in {zone}", mob, zone),
    }
}

/// What earns it, as in "12 kills of Rat King, in the Forest Edge hunting ground".
pub fn relic_source(relic: &Relic, content: &Content) -> String {
    let mob_and_home = mob_and_home(relic.from, content);
    trn!(relic.kills, "{count} kill of {mob_and_home}", "{count} kills of {mob_and_home}", mob_and_home)
}

/// A sentence on the feat that the third tier asks for.
pub fn mastery(&Mastery { wins, foe, perils, acts, within }: &Mastery, content: &Content) -> String {
    let mut feat = match foe.map(|foe| content.name(foe)) {
        Some(mob) => trn!(wins, "win {count} fight against {mob}", "win {count} fights against {mob}", mob),
        None if perils == 0 => trn!(
            wins,
            "win {count} fight against a boss, an elite or a leader, or under perils",
            "win {count} fights against a boss, an elite or a leader, or under perils"
        ),
        None => trn!(wins, "win {count} fight", "win {count} fights"),
    };
    if perils > 0 {
        feat = trn!(
            perils,
            "{feat} under {count} level of perils or more",
            "{feat} under {count} levels of perils or more",
            feat
        );
    }
    if acts > 0 {
        feat = trn!(
            acts,
            "{feat}, in which it acts at least {count} time",
            "{feat}, in which it acts at least {count} times",
            feat
        );
    }
    if within.is_positive() {
        feat = tr!("{feat}, within {seconds} s", feat, seconds = within);
    }
    trc!("what masters a relic", "With it on, {feat}.", feat)
}

/// Says so, if `peril` has levels that multiply `effect`.
fn for_each_level(effect: String, peril: &Peril) -> String {
    if peril.levels > 1 { trc!("what a peril does", "{effect} for each level", effect) } else { effect }
}

/// What it does to a fight, a line each.
pub fn peril_dangers(peril: &Peril, content: &Content) -> Vec<String> {
    let mut numbers = Bonus::default();
    numbers.merge(&peril.enemies, Dec::ONE);
    let numbers = bonus_lines(&numbers, content, NumberFormat::Short);
    let mut lines = Vec::new();
    if !numbers.is_empty() {
        lines.push(for_each_level(tr!("Enemies have {bonuses}", bonuses = numbers.join(", ")), peril));
    }
    let behaviours = behaviour_lines(&peril.enemies, content);
    lines.extend(behaviours.iter().map(|behaviour| tr!("Every enemy: {behaviour}", behaviour)));
    if peril.prefixes > 0 {
        let prefixes = trn!(peril.prefixes, "Every enemy has {count} prefix", "Every enemy has {count} prefixes");
        lines.push(for_each_level(prefixes, peril));
    }
    if peril.pack > 0 {
        let more_enemies = for_each_level(trn!(peril.pack, "{count} more enemy", "{count} more enemies"), peril);
        let most = content.rules().fights.max_enemies;
        lines.push(tr!("{more_enemies}, up to {most} in a fight", more_enemies, most));
    }
    lines
        .extend(peril.rooms.iter().map(|&room| format!("{}: {}", content.name(room), content.rooms[room].description)));
    lines.extend(peril.wounds_last.then(|| tr!("Wounds last into the next fight")));
    lines
}

/// What it adds to a win.
pub fn peril_rewards(peril: &Peril) -> String {
    let rewards = [
        peril.xp.is_positive().then(|| trc!("a peril's reward", "{percent} XP", percent = signed_percent(peril.xp))),
        peril
            .loot
            .is_positive()
            .then(|| trc!("a peril's reward", "{percent} drops", percent = signed_percent(peril.loot))),
        (peril.rarity_rolls > 0)
            .then(|| trn!(peril.rarity_rolls, "{count} more roll for rarity", "{count} more rolls for rarity")),
    ];
    for_each_level(listed(rewards.into_iter().flatten()), peril)
}

/// As in "Fury 12, Swarm".
pub fn perils(levels: &PerilLevels, content: &Content) -> String {
    listed(levels.iter().map(|&(peril, level)| match level {
        1 => content.name(peril).to_owned(),
        _ => format!("{} {level}", content.name(peril)),
    }))
}
