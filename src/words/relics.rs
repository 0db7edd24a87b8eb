//! Where relics come from, what masters them, and what perils do.

use super::behaviours::behaviour_lines;
use super::names::{dungeon_name, place_name};
use super::numbers::{NumberFormat, counted, listed, signed_percent};
use super::stats::bonus_lines;
use crate::analysis::FarmingPlace;
use crate::content::defs::{Bonus, Mastery, Mob, Peril, Rank, Relic};
use crate::content::{Content, Id};
use crate::decimal::Dec;
use crate::sim::combat::PerilLevels;

/// As in "Rat King in Forest Edge hunting ground".
pub fn mob_and_home(mob: Id<Mob>, content: &Content) -> String {
    let name = content.name(mob);
    let Some(source) = content.sources().get(&mob) else { return name.to_owned() };
    let zone = content.name(source.zone);
    if let Some(floor) = source.floor {
        return format!("{name}, in the Deep from floor {floor}");
    }
    match (source.ground, source.rank) {
        (Some(ground), _) => format!("{name}, in the {}", place_name(FarmingPlace::Ground(ground), content)),
        (None, Rank::DungeonBoss | Rank::DungeonElite) => {
            format!("{name}, in {} ({zone})", dungeon_name(source.zone, content))
        }
        (None, _) => format!("{name}, in {zone}"),
    }
}

/// What earns it, as in "12 kills of Rat King, in the Forest Edge hunting ground".
pub fn relic_source(relic: &Relic, content: &Content) -> String {
    format!("{} of {}", counted(relic.kills, "kill", "kills"), mob_and_home(relic.from, content))
}

/// A sentence on the feat that the third tier asks for.
pub fn mastery(&Mastery { wins, foe, perils, acts, within }: &Mastery, content: &Content) -> String {
    let mut text = format!("With it on, win {}", counted(wins, "fight", "fights"));
    text += &match foe {
        Some(foe) => format!(" against {}", content.name(foe)),
        None if perils == 0 => " against a boss, an elite or a leader, or under perils".to_owned(),
        None => String::new(),
    };
    if perils > 0 {
        text += &format!(" under {} of perils or more", counted(perils, "level", "levels"));
    }
    if acts > 0 {
        text += &format!(", in which it acts at least {}", counted(acts, "time", "times"));
    }
    if within.is_positive() {
        text += &format!(", within {within} s");
    }
    text + "."
}

/// What it does to a fight, a line each.
pub fn peril_dangers(peril: &Peril, content: &Content) -> Vec<String> {
    let each = if peril.levels > 1 { " for each level" } else { "" };
    let mut numbers = Bonus::default();
    numbers.merge(&peril.enemies, Dec::ONE);
    let numbers = bonus_lines(&numbers, content, NumberFormat::Short);
    let mut lines = Vec::from_iter((!numbers.is_empty()).then(|| format!("Enemies have {}{each}", numbers.join(", "))));
    lines.extend(behaviour_lines(&peril.enemies, content).into_iter().map(|line| format!("Every enemy: {line}")));
    lines.extend(
        (peril.prefixes > 0)
            .then(|| format!("Every enemy has {}{each}", counted(peril.prefixes, "prefix", "prefixes"))),
    );
    lines.extend((peril.pack > 0).then(|| {
        let most = content.rules().fights.max_enemies;
        format!("{}{each}, up to {most} in a fight", counted(peril.pack, "more enemy", "more enemies"))
    }));
    lines
        .extend(peril.rooms.iter().map(|&room| format!("{}: {}", content.name(room), content.rooms[room].description)));
    lines.extend(peril.wounds_last.then(|| "Wounds last into the next fight".to_owned()));
    lines
}

/// What it adds to a win.
pub fn peril_rewards(peril: &Peril) -> String {
    let rewards = [
        peril.xp.is_positive().then(|| format!("{} XP", signed_percent(peril.xp))),
        peril.loot.is_positive().then(|| format!("{} drops", signed_percent(peril.loot))),
        (peril.rarity_rolls > 0)
            .then(|| format!("{} for rarity", counted(peril.rarity_rolls, "more roll", "more rolls"))),
    ];
    listed(rewards.into_iter().flatten()) + if peril.levels > 1 { " for each level" } else { "" }
}

/// As in "Fury 12, Swarm".
pub fn perils(levels: &PerilLevels, content: &Content) -> String {
    listed(levels.iter().map(|&(peril, level)| match level {
        1 => content.name(peril).to_owned(),
        _ => format!("{} {level}", content.name(peril)),
    }))
}
