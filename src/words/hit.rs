//! The working of a hit, written out for the log and the command line.

use crate::content::Content;
use crate::content::defs::DamageType;
use crate::decimal::Dec;
use crate::rules::hit::{Hit, Part};

/// The hit in words, one step a line.
pub fn hit_steps(hit: &Hit, content: &Content) -> Vec<String> {
    let defence = if hit.damage_type == DamageType::Magic { "Magic defence" } else { "Defence" };
    let mut lines = vec![format!("Power {:.3}", hit.power)];
    if hit.parts.iter().any(|part| !part.restores) {
        let bypassed = if hit.effective_defence == hit.defence {
            String::new()
        } else {
            format!(", of which {:.3} counts after bypass", hit.effective_defence)
        };
        lines.push(format!("{defence} {:.3}{bypassed}", hit.defence));
        let crit = if hit.crit {
            format!(" × {} for the crit", content.rules().fights.crit_multiplier)
        } else {
            String::new()
        };
        lines.push(format!("Base: max(1, {:.3} − {:.3}){crit} = {:.3}", hit.power, hit.effective_defence, hit.base));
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
        return format!("restores {:.3} × {:.3}%", hit.power, part.share);
    }
    let mut text = format!("{:.3} × {:.3}%", hit.base, part.share);
    if !part.affinity.is_zero() {
        text += &format!(" × {:.4} affinity", part.affinity.boost());
    }
    if part.scale != Dec::ONE {
        text += &format!(" × {:.4} interaction", part.scale);
    }
    if !part.stacked_resistance.is_zero() {
        text += &format!(" × {:.4} for {:.2}% resistance", Dec::ONE - part.resistance.percent(), part.resistance);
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
