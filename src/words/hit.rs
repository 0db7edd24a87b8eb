//! The working of a hit, written out for the log and the command line.

use super::behaviours::owner;
use crate::content::Content;
use crate::content::defs::DamageType;
use crate::decimal::Dec;
use crate::rules::hit::{Hit, Part};
use crate::sim::combat::{Extra, Power, Source};

/// Where the power of a hit in a fight came from, as its first step.
fn power_step(source: Source, power: Power, content: &Content) -> String {
    let Power { basis, multiplier, scale } = power;
    let share = multiplier * Dec::HUNDRED;
    let (product, scale_name) = match source {
        Source::Attack | Source::Ally(_) | Source::Ancestors => return format!("Power {basis}: the attacker's damage"),
        Source::Overkill => return format!("Power {basis}: carried over from the last kill"),
        Source::Opening => (format!("{basis} damage × {share}% for an opening shot"), ""),
        Source::Cleave => (format!("{basis} of the attack × {share}% cleave"), ""),
        Source::Arc(element) => (format!("{basis} of the hit × its {share}% {}", content.name(element)), ""),
        Source::Ability(id) => (format!("{basis} damage × {multiplier} for {}", content.name(id)), "for this creature"),
        Source::Extra(which, extra) => {
            let of = if matches!(extra, Extra::Echo(_)) { "that set it off" } else { "damage" };
            (format!("{basis} {of} × {share}% for {}", owner(which, content)), "stacks")
        }
        Source::Status(id) => {
            (format!("{basis} of the hit that left it × {share}% for {}", content.name(id)), "stacks")
        }
    };
    let scaled = if scale == Dec::ONE { String::new() } else { format!(" × {scale} {scale_name}") };
    format!("Power {}: {product}{scaled}", power.total())
}

/// The hit in words, one step a line. Every factor is exact, so that the products can be checked. `origin` is known
/// for a hit in a fight.
pub fn hit_steps(hit: &Hit, origin: Option<(Source, Power)>, content: &Content) -> Vec<String> {
    let defence = if hit.damage_type == DamageType::Magic { "Magic defence" } else { "Defence" };
    let power = origin.map_or(format!("Power {}", hit.power), |(source, power)| power_step(source, power, content));
    let mut lines = vec![power];
    if let Some((source, _)) = origin.filter(|(source, _)| !source.meets_defence()) {
        let what = if matches!(source, Source::Status(_)) { "Damage over time" } else { "It is no blow, and so" };
        lines.push(format!("{what} meets no defence. Base: max(1, {}) = {}", hit.power, hit.base));
    } else if hit.parts.iter().any(|part| !part.restores) {
        let bypassed = if hit.effective_defence == hit.defence {
            String::new()
        } else {
            format!(", of which {} counts after bypass", hit.effective_defence)
        };
        lines.push(format!("{defence} {}{bypassed}", hit.defence));
        let crit = if hit.crit {
            format!(" × {} for the crit", content.rules().fights.crit_multiplier)
        } else {
            String::new()
        };
        lines.push(format!("Base: max(1, {} − {}){crit} = {}", hit.power, hit.effective_defence, hit.base));
    }
    lines.extend(
        hit.interactions
            .iter()
            .filter_map(|&id| content.interactions.get(id))
            .map(|rule| format!("{}: {}", rule.name, rule.description)),
    );
    lines.extend(
        hit.parts
            .iter()
            .map(|part| format!("{}: {} = {:.3}", content.name(part.element), product(hit, part), part.damage)),
    );
    let outcome = match hit.damage {
        0 => "no damage".to_owned(),
        healed @ ..0 => format!("heals {}", -healed),
        dealt => format!("{dealt} damage"),
    };
    lines.push(format!("Sum {:.3}, rounded: {outcome}", hit.unrounded()));
    lines
}

fn product(hit: &Hit, part: &Part) -> String {
    if part.restores {
        return format!("{} × {}% × −1 since it restores, past defence", hit.power, part.share);
    }
    let mut text = format!("{} × {}%", hit.base, part.share);
    if !part.affinity.is_zero() {
        text += &format!(" × {} affinity", part.affinity.boost());
    }
    if part.scale != Dec::ONE {
        text += &format!(" × {} interaction", part.scale);
    }
    if !part.stacked_resistance.is_zero() {
        text += &format!(" × {} for {:.2}% resistance", Dec::ONE - part.resistance.percent(), part.resistance);
    }
    if part.resistance != part.stacked_resistance {
        text += &format!(" ({:.2}% before penetration)", part.stacked_resistance);
    }
    text
}

/// The words that tell one kind of hit from another without the help of colour.
pub fn remarks(hit: &Hit, content: &Content) -> Vec<String> {
    let resisted: Dec = hit.parts.iter().map(|part| part.resistance * part.share.percent()).sum();
    let verdict = match hit.damage {
        ..0 if hit.parts.iter().any(|part| part.restores) => Some("healed"),
        ..0 => Some("absorbed"),
        _ if hit.parts.iter().all(|part| part.resistance >= Dec::HUNDRED) => Some("immune"),
        _ if resisted.round() >= 20 => Some("resisted"),
        _ if resisted.round() <= -10 => Some("weak"),
        _ => None,
    };
    let own = hit.crit.then_some("crit").into_iter().chain(verdict);
    own.chain(hit.interactions.iter().map(|&interaction| content.name(interaction))).map(str::to_owned).collect()
}
