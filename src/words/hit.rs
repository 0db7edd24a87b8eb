//! The working of a hit, written out for the log and the command line.

use super::behaviours::owner;
use super::numbers::exact;
use crate::content::Content;
use crate::content::defs::DamageType;
use crate::decimal::Dec;
use crate::language::with_decimal_mark;
use crate::rules::hit::{Hit, Part};
use crate::sim::combat::{Extra, Power, Source};

/// With at most this many digits after the decimal mark.
fn rounded(value: Dec, digits: usize) -> String {
    with_decimal_mark(&format!("{value:.digits$}"))
}

/// Where the power of a hit in a fight came from, as its first step.
fn power_step(source: Source, power: Power, content: &Content) -> String {
    let Power { basis: amount, multiplier, scale } = power;
    let percent = multiplier * Dec::HUNDRED;
    let product = match source {
        Source::Attack | Source::Ally(_) | Source::Ancestors => {
            return tr!("Power {power}: the attacker's damage", power = amount);
        }
        Source::Overkill => return tr!("Power {power}: carried over from the last kill", power = amount),
        Source::Opening => tr!("{amount} damage × {percent}% for an opening shot", amount, percent),
        Source::Cleave => tr!("{amount} of the attack × {percent}% cleave", amount, percent),
        Source::Arc(id) => {
            tr!("{amount} of the hit × its {percent}% {element}", amount, percent, element = content.name(id))
        }
        Source::Ability(id) => {
            tr!("{amount} damage × {multiplier} for {ability}", amount, multiplier, ability = content.name(id))
        }
        Source::Extra(which, Extra::Echo(_)) => {
            tr!("{amount} that set it off × {percent}% for {source}", amount, percent, source = owner(which, content))
        }
        Source::Extra(which, _) => {
            tr!("{amount} damage × {percent}% for {source}", amount, percent, source = owner(which, content))
        }
        Source::Status(id) => {
            tr!(
                "{amount} of the hit that left it × {percent}% for {status}",
                amount,
                percent,
                status = content.name(id)
            )
        }
    };
    let product = match source {
        _ if scale == Dec::ONE => product,
        Source::Ability(_) => tr!("{product} × {factor} for this creature", product, factor = scale),
        Source::Extra(..) | Source::Status(_) => {
            trn!(scale.count(), "{product} × {shown} stack", "{product} × {shown} stacks", product, shown = scale)
        }
        _ => format!("{product} × {}", exact(scale)),
    };
    tr!("Power {power}: {product}", power = power.total(), product)
}

fn defence_step(hit: &Hit) -> String {
    let (amount, effective) = (hit.defence, hit.effective_defence);
    match (hit.damage_type, effective == amount) {
        (DamageType::Physical, true) => tr!("Defence {amount}", amount),
        (DamageType::Magic, true) => tr!("Magic defence {amount}", amount),
        (DamageType::Physical, false) => {
            tr!("Defence {amount}, of which {effective} counts after bypass", amount, effective)
        }
        (DamageType::Magic, false) => {
            tr!("Magic defence {amount}, of which {effective} counts after bypass", amount, effective)
        }
    }
}

/// The hit in words, one step a line. Every factor is exact, so that the products can be checked. `origin` is known
/// for a hit in a fight.
pub fn hit_steps(hit: &Hit, origin: Option<(Source, Power)>, content: &Content) -> Vec<String> {
    let (power, defence, base) = (hit.power, hit.effective_defence, hit.base);
    let mut lines = vec![match origin {
        Some((source, power)) => power_step(source, power, content),
        None => tr!("Power {power}", power),
    }];
    if let Some((source, _)) = origin.filter(|(source, _)| !source.meets_defence()) {
        lines.push(if matches!(source, Source::Status(_)) {
            tr!("Damage over time meets no defence. Base: max(1, {power}) = {base}", power, base)
        } else {
            tr!("It is no blow, and so meets no defence. Base: max(1, {power}) = {base}", power, base)
        });
    } else if hit.parts.iter().any(|part| !part.restores) {
        lines.push(defence_step(hit));
        lines.push(if hit.crit {
            let factor = content.rules().fights.crit_multiplier;
            tr!("Base: max(1, {power} − {defence}) × {factor} for the crit = {base}", power, defence, factor, base)
        } else {
            tr!("Base: max(1, {power} − {defence}) = {base}", power, defence, base)
        });
    }
    lines.extend(
        hit.interactions
            .iter()
            .filter_map(|&id| content.interactions.get(id))
            .map(|rule| format!("{}: {}", rule.name, rule.description)),
    );
    lines.extend(
        hit.parts.iter().map(|part| {
            format!("{}: {} = {}", content.name(part.element), product(hit, part), rounded(part.damage, 3))
        }),
    );
    let sum = rounded(hit.unrounded(), 3);
    lines.push(match hit.damage {
        0 => tr!("Sum {sum}, rounded: no damage", sum),
        healed @ ..0 => tr!("Sum {sum}, rounded: heals {amount}", sum, amount = -healed),
        amount => tr!("Sum {sum}, rounded: {amount} damage", sum, amount),
    });
    lines
}

fn product(hit: &Hit, part: &Part) -> String {
    if part.restores {
        return tr!(
            "{power} × {percent}% × −1 since it restores, past defence",
            power = hit.power,
            percent = part.share
        );
    }
    let mut product = format!("{} × {}%", exact(hit.base), exact(part.share));
    if !part.affinity.is_zero() {
        product = tr!("{product} × {factor} affinity", product, factor = part.affinity.boost());
    }
    if part.scale != Dec::ONE {
        product = tr!("{product} × {factor} interaction", product, factor = part.scale);
    }
    if !part.stacked_resistance.is_zero() {
        let (factor, percent) = (Dec::ONE - part.resistance.percent(), rounded(part.resistance, 2));
        product = tr!("{product} × {factor} for {percent}% resistance", product, factor, percent);
    }
    if part.resistance != part.stacked_resistance {
        let percent = rounded(part.stacked_resistance, 2);
        product = tr!("{product} ({percent}% before penetration)", product, percent);
    }
    product
}

/// The words that tell one kind of hit from another without the help of colour.
pub fn remarks(hit: &Hit, content: &Content) -> Vec<String> {
    let resisted: Dec = hit.parts.iter().map(|part| part.resistance * part.share.percent()).sum();
    let verdict = match hit.damage {
        ..0 if hit.parts.iter().any(|part| part.restores) => Some(trc!("remark on a hit", "healed")),
        ..0 => Some(trc!("remark on a hit", "absorbed")),
        _ if hit.parts.iter().all(|part| part.resistance >= Dec::HUNDRED) => Some(trc!("remark on a hit", "immune")),
        _ if resisted.round() >= 20 => Some(trc!("remark on a hit", "resisted")),
        _ if resisted.round() <= -10 => Some(trc!("remark on a hit", "weak")),
        _ => None,
    };
    let own = hit.crit.then(|| trc!("remark on a hit", "crit")).into_iter().chain(verdict);
    own.chain(hit.interactions.iter().map(|&interaction| content.name(interaction).to_owned())).collect()
}
