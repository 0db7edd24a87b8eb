//! Stats and bonuses in words.

use super::behaviours::behaviour_lines;
use super::numbers::{NumberFormat, decimal, signed_percent};
use crate::content::Content;
use crate::content::defs::{Bonus, Stat};
use crate::decimal::Dec;
use crate::rules::resistance;

/// A percentage shares the name of the stat that it scales.
pub fn stat_name(stat: Stat) -> String {
    match stat {
        Stat::Hp | Stat::HpPercent => trc!("stat", "Health"),
        Stat::Damage | Stat::DamagePercent => trc!("stat", "Damage"),
        Stat::Defence | Stat::DefencePercent => trc!("stat", "Defence"),
        Stat::MagicDefence | Stat::MagicDefencePercent => trc!("stat", "Magic defence"),
        Stat::Speed => trc!("stat", "Attack speed"),
        Stat::Crit => trc!("stat", "Critical chance"),
        Stat::Penetration => trc!("stat", "Penetration"),
        Stat::Miss => trc!("stat", "Miss chance"),
        Stat::Evasion => trc!("stat", "Evasion"),
        Stat::Drain => trc!("stat", "Life drain"),
        Stat::Cleave => trc!("stat", "Cleave"),
        Stat::Opening => trc!("stat", "Opening shot"),
        Stat::Haste => trc!("stat", "Haste"),
        Stat::Endurance => trc!("stat", "Endurance"),
        Stat::Xp => trc!("stat", "XP gain"),
        Stat::Loot => trc!("stat", "Item drops"),
        Stat::Salvage => trc!("stat", "Scrap gain"),
        Stat::Echoes => trc!("stat", "Echo gain"),
        Stat::Recovery => trc!("stat", "Recovery"),
        Stat::DungeonFind => trc!("stat", "Dungeon finding"),
        Stat::BagSize => trc!("stat", "Bag size"),
        Stat::AbilitySlots => trc!("stat", "Ability slots"),
        Stat::Hurry => trc!("stat", "Hurry"),
        Stat::Overkill => trc!("stat", "Overkill"),
        Stat::StartingLevel => trc!("stat", "Starting levels"),
    }
}

/// One sentence on what it does.
pub fn stat_help(stat: Stat) -> String {
    match stat {
        Stat::Hp | Stat::HpPercent => tr!("The damage that you can take."),
        Stat::Damage | Stat::DamagePercent => tr!("The power of a basic attack. Abilities multiply it."),
        Stat::Defence | Stat::DefencePercent => tr!("Taken off the power of each physical hit."),
        Stat::MagicDefence | Stat::MagicDefencePercent => tr!("Taken off the power of each magic hit."),
        Stat::Speed => tr!("More attacks each second."),
        Stat::Crit => tr!("The chance that a hit is critical."),
        Stat::Penetration => tr!("Points taken off the target's resistances."),
        Stat::Miss => tr!("The chance that your attacks miss."),
        Stat::Evasion => tr!("The chance that attacks on you miss."),
        Stat::Drain => tr!("The share of damage dealt that heals you."),
        Stat::Cleave => tr!("The share of a basic attack that also hits the next enemy."),
        Stat::Opening => tr!("A free shot of this share of your damage as each fight opens."),
        Stat::Haste => tr!("Abilities recharge this much faster."),
        Stat::Endurance => tr!("Shortens most harmful statuses."),
        Stat::Xp => tr!("More XP from every kill."),
        Stat::Loot => tr!("More items drop."),
        Stat::Salvage => tr!("More scrap from salvage."),
        Stat::Echoes => tr!("More echoes from a prestige."),
        Stat::Recovery => tr!("Shorter rests between fights."),
        Stat::DungeonFind => tr!("Dungeons turn up more often."),
        Stat::BagSize => tr!("Items that the bag holds."),
        Stat::AbilitySlots => tr!("Abilities that you can bring to a fight."),
        Stat::Hurry => tr!("A win this quick calls a boss that you have beaten before."),
        Stat::Overkill => tr!(
            "On ground that you have won before, this much of the damage beyond a kill strikes the next enemy, with no rest between."
        ),
        Stat::StartingLevel => tr!("Levels gained as each run starts."),
    }
}

/// With its sign and unit.
pub fn stat_amount(stat: Stat, amount: Dec, format: NumberFormat) -> String {
    let (sign, amount) = (if amount.is_positive() { "+" } else { "" }, decimal(amount, format));
    match stat {
        Stat::Hp
        | Stat::Damage
        | Stat::Defence
        | Stat::MagicDefence
        | Stat::Penetration
        | Stat::BagSize
        | Stat::AbilitySlots
        | Stat::StartingLevel => format!("{sign}{amount}"),
        Stat::Hurry => format!("{sign}{}", tr!("{seconds} s", seconds = amount)),
        Stat::HpPercent
        | Stat::DamagePercent
        | Stat::DefencePercent
        | Stat::MagicDefencePercent
        | Stat::Speed
        | Stat::Crit
        | Stat::Miss
        | Stat::Evasion
        | Stat::Drain
        | Stat::Cleave
        | Stat::Opening
        | Stat::Haste
        | Stat::Endurance
        | Stat::Xp
        | Stat::Loot
        | Stat::Salvage
        | Stat::Echoes
        | Stat::Recovery
        | Stat::DungeonFind
        | Stat::Overkill => format!("{sign}{amount}%"),
    }
}

/// A line for each stat, resistance and affinity, starting with its sign, and then for each behaviour. Implied
/// weaknesses are among them.
pub fn bonus_lines(bonus: &Bonus, content: &Content, format: NumberFormat) -> Vec<String> {
    let stats = bonus.stats.iter().filter(|(_, amount)| !amount.is_zero()).map(|&(stat, amount)| {
        trc!("a bonus", "{amount} {stat}", amount = stat_amount(stat, amount, format), stat = stat_name(stat))
    });
    let resists = content.elements.ids().filter_map(|element| {
        let amount = resistance::of_source(&bonus.resist, element, content).filter(|amount| !amount.is_zero())?;
        let (amount, element) = (signed_percent(amount), content.name(element));
        Some(trc!("a bonus", "{amount} {element} resistance", amount, element))
    });
    let affinities = bonus.affinity.iter().map(|&(element, amount)| {
        let (amount, element) = (signed_percent(amount), content.name(element));
        trc!("a bonus", "{amount} {element} damage", amount, element)
    });
    stats.chain(resists).chain(affinities).chain(behaviour_lines(bonus, content)).collect()
}
