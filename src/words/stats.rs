//! Stats and bonuses in words.

use super::behaviours::behaviour_lines;
use super::numbers::{NumberFormat, decimal, signed_percent};
use crate::content::Content;
use crate::content::defs::{Bonus, Stat};
use crate::decimal::Dec;
use crate::rules::resistance;

/// The name, the unit, and what it does.
fn entry(stat: Stat) -> (&'static str, &'static str, &'static str) {
    match stat {
        Stat::Hp => ("Health", "", "The damage that you can take."),
        Stat::Damage => ("Damage", "", "The power of a basic attack. Abilities multiply it."),
        Stat::Defence => ("Defence", "", "Taken off the power of each physical hit."),
        Stat::MagicDefence => ("Magic defence", "", "Taken off the power of each magic hit."),
        Stat::HpPercent | Stat::DamagePercent | Stat::DefencePercent | Stat::MagicDefencePercent => {
            let scaled =
                Stat::SCALED.into_iter().find(|(_, percent)| *percent == stat).map_or(Stat::Hp, |(scaled, _)| scaled);
            (entry(scaled).0, "%", entry(scaled).2)
        }
        Stat::Speed => ("Attack speed", "%", "More attacks each second."),
        Stat::Crit => ("Critical chance", "%", "The chance that a hit is critical."),
        Stat::Penetration => ("Penetration", "", "Points taken off the target's resistances."),
        Stat::Miss => ("Miss chance", "%", "The chance that your attacks miss."),
        Stat::Evasion => ("Evasion", "%", "The chance that attacks on you miss."),
        Stat::Drain => ("Life drain", "%", "The share of damage dealt that heals you."),
        Stat::Cleave => ("Cleave", "%", "The share of a basic attack that also hits the next enemy."),
        Stat::Opening => ("Opening shot", "%", "A free shot of this share of your damage as each fight opens."),
        Stat::Haste => ("Haste", "%", "Abilities recharge this much faster."),
        Stat::Endurance => ("Endurance", "%", "Shortens most harmful statuses."),
        Stat::Xp => ("XP gain", "%", "More XP from every kill."),
        Stat::Loot => ("Item drops", "%", "More items drop."),
        Stat::Salvage => ("Scrap gain", "%", "More scrap from salvage."),
        Stat::Echoes => ("Echo gain", "%", "More echoes from a prestige."),
        Stat::Recovery => ("Recovery", "%", "Shorter rests between fights."),
        Stat::DungeonFind => ("Dungeon finding", "%", "Dungeons turn up more often."),
        Stat::BagSize => ("Bag size", "", "Items that the bag holds."),
        Stat::AbilitySlots => ("Ability slots", "", "Abilities that you can bring to a fight."),
        Stat::Hurry => ("Hurry", " s", "A win this quick calls a boss that you have beaten before."),
        Stat::Overkill => (
            "Overkill",
            "%",
            "On ground that you have won before, this much of the damage beyond a kill strikes the next enemy, with no rest between.",
        ),
        Stat::StartingLevel => ("Starting levels", "", "Levels gained as each run starts."),
    }
}

/// A percentage shares the name of the stat that it scales.
pub fn stat_name(stat: Stat) -> &'static str {
    entry(stat).0
}

/// One sentence on what it does.
pub fn stat_help(stat: Stat) -> &'static str {
    entry(stat).2
}

/// With its sign and unit.
pub fn stat_amount(stat: Stat, amount: Dec, format: NumberFormat) -> String {
    format!("{}{}{}", if amount.is_positive() { "+" } else { "" }, decimal(amount, format), entry(stat).1)
}

/// A line for each stat, resistance and affinity, starting with its sign, and then for each behaviour. Implied
/// weaknesses are among them.
pub fn bonus_lines(bonus: &Bonus, content: &Content, format: NumberFormat) -> Vec<String> {
    let stats = bonus
        .stats
        .iter()
        .filter(|(_, amount)| !amount.is_zero())
        .map(|&(stat, amount)| format!("{} {}", stat_amount(stat, amount, format), stat_name(stat)));
    let resists = content.elements.ids().filter_map(|element| {
        let amount = resistance::of_source(&bonus.resist, element, content).filter(|amount| !amount.is_zero())?;
        Some(format!("{} {} resistance", signed_percent(amount), content.name(element)))
    });
    let affinities = bonus
        .affinity
        .iter()
        .map(|&(element, amount)| format!("{} {} damage", signed_percent(amount), content.name(element)));
    stats.chain(resists).chain(affinities).chain(behaviour_lines(bonus, content)).collect()
}
