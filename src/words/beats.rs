//! The moments of a fight in words, for the log and the command line.

use super::numbers::{NumberFormat, number};
use super::{firing, foe, remarks, source};
use crate::content::Content;
use crate::sim::combat::{Identity, Source};
use crate::sim::{Beat, ProfileView};

/// The name of the hero, an ancestor or a mob.
pub fn combatant(who: Identity, profile: ProfileView, content: &Content) -> String {
    let ancestor = who.ancestor.and_then(|generation| profile.lineage.ancestor(generation));
    who.foe
        .map_or_else(|| ancestor.map_or(&profile.hero.name, |ancestor| &ancestor.name).clone(), |one| foe(one, content))
}

/// `None` for one that is not worth a line.
pub fn beat(
    which: &Beat,
    name: impl Fn(Identity) -> String,
    format: NumberFormat,
    content: &Content,
) -> Option<String> {
    Some(match *which {
        Beat::Entered { who } if who.is_summon() => tr!("{fighter} joins the fight", fighter = name(who)),
        Beat::Entered { .. } => return None,
        Beat::Cast { by, ability } => {
            tr!("{fighter} uses {ability}", fighter = name(by), ability = content.name(ability))
        }
        Beat::WindUp { by, ability } => {
            tr!("{fighter} winds up {ability}", fighter = name(by), ability = content.name(ability))
        }
        Beat::Interrupted { who, ability } => {
            tr!("{fighter}: {ability} is interrupted", fighter = name(who), ability = content.name(ability))
        }
        Beat::Triggered { key, .. } => firing(key, content),
        Beat::Missed { by, target } => tr!("{fighter} misses {target}", fighter = name(by), target = name(target)),
        Beat::Healed { target, amount } => {
            tr!("{fighter} recovers {health}", fighter = name(target), health = number(amount, format))
        }
        Beat::Gained { target, status } => format!("{}: {}", name(target), content.name(status)),
        Beat::Broke { target, status } => {
            tr!("{fighter}: {status} breaks", fighter = name(target), status = content.name(status))
        }
        Beat::Fell { who } => tr!("{fighter} falls", fighter = name(who)),
        Beat::TimedOut => tr!("The fight ran out of time"),
        Beat::Struck { by, target, source: dealt_by, ref hit, .. } => {
            let cause = match dealt_by {
                Source::Attack => name(by),
                _ if by.ancestor.is_some() => {
                    tr!("{ancestor}'s {ability}", ancestor = name(by), ability = source(dealt_by, content))
                }
                _ => source(dealt_by, content),
            };
            let (target, amount) = (name(target), number(hit.damage.abs(), format));
            let blow = if hit.damage < 0 {
                tr!("{cause} heals {target} for {amount}", cause, target, amount)
            } else {
                tr!("{cause} hits {target} for {amount}", cause, target, amount)
            };
            [blow].into_iter().chain(remarks(hit, content)).collect::<Vec<_>>().join(" · ")
        }
    })
}
