//! What a hit that has landed sets off, and in what order.

use bevy::prelude::*;

use super::agenda::{Cause, Step};
use super::effects::{Effects, Occasion};
use super::situation::FighterReadOnlyItem;
use super::triggers::Prompt;
use super::{HitLanded, Source};
use crate::content::defs::{Effect, Moment, Stat};
use crate::content::{Content, Owner};
use crate::decimal::dec;
use crate::rules::hit::Hit;

/// In order: the striker's drain, the hit's effects, the striker's triggers, and the target's.
pub fn react_to(landed: &HitLanded, effects: &mut Effects) -> Result {
    let HitLanded { hit, strike, .. } = landed;
    let Effects { agenda, content, lineup, fighters, .. } = effects;
    // Damage over time knows only who left it, and they may be gone.
    let find_dealer = || lineup.members().find(|member| member.identity == landed.by).map(|member| member.entity);
    let dealer = strike.map(|strike| strike.by).or_else(find_dealer).and_then(|dealer| fighters.get(dealer).ok());
    let target = fighters.get(landed.entity)?;
    agenda.do_next(|steps| {
        if let Some(strike) = *strike {
            queue_effects(hit, Occasion::new(strike, target.entity, hit.base, dec(hit.damage)), content, steps);
        }
        if let Some(dealer) = &dealer {
            queue_dealers_triggers(landed, dealer, &target, steps);
        }
        queue_targets_triggers(landed, &target, steps);
    });
    if let Some((strike, dealer)) = strike.zip(dealer) {
        let drain = dealer.stat(Stat::Drain, content);
        if drain.is_positive() {
            effects.heal(strike.by, dec(hit.damage) * drain.percent(), strike.cause)?;
        }
    }
    Ok(())
}

/// The traits of the hit's elements, its interactions, and then the effects of its ability.
fn queue_effects(hit: &Hit, whole: Occasion, content: &Content, steps: &mut Vec<Step>) {
    for part in hit.parts.iter().filter(|part| part.damage.is_positive()) {
        let element = &content.elements[part.element];
        if element.mark.is_some() || !element.effects.is_empty() {
            let strength = hit.base * part.share.percent() * part.affinity.boost();
            let occasion = Occasion { strength, amount: part.damage, ..whole };
            occasion.queue(Owner::Element(part.element), element.mark.map(Effect::Apply).as_slice(), steps);
            occasion.queue(Owner::Element(part.element), &element.effects, steps);
        }
    }
    for &interaction in &hit.interactions {
        whole.queue(Owner::Interaction(interaction), &content.interactions[interaction].effects, steps);
    }
    if let Source::Ability(ability) = whole.strike.source {
        whole.queue(Owner::Ability(ability), &content.abilities[ability].effects, steps);
    }
}

fn is_hostile(landed: &HitLanded) -> bool {
    landed.by.is_with_hero() != landed.target.is_with_hero()
}

fn queue_dealers_triggers(
    landed: &HitLanded,
    dealer: &FighterReadOnlyItem,
    target: &FighterReadOnlyItem,
    steps: &mut Vec<Step>,
) {
    if dealer.triggers.0.is_empty() || !is_hostile(landed) {
        return;
    }
    let HitLanded { hit, source, strike, .. } = landed;
    let has_come = |moment| match moment {
        Moment::Attack => *source == Source::Attack,
        Moment::Hit => source.is_blow(),
        Moment::HitWith(element) => source.is_blow() && hit.parts.iter().any(|part| part.element == element),
        Moment::AbilityHit => matches!(source, Source::Ability(_)),
        Moment::Crit => source.is_blow() && hit.crit,
        Moment::Kill => !target.health.is_alive(),
        Moment::Interaction => !hit.interactions.is_empty(),
        Moment::SetsOff(interaction) => hit.interactions.contains(&interaction),
        _ => false,
    };
    let prompt = Prompt {
        bearer: dealer.entity,
        target: Some(target.entity),
        amount: dec(hit.damage),
        blow: strike.filter(|_| source.is_blow()).map(|strike| (strike, hit.base)),
        cause: strike.map_or(Cause::NONE, |strike| strike.cause),
    };
    dealer.triggers.queue(has_come, prompt, steps);
}

fn queue_targets_triggers(landed: &HitLanded, target: &FighterReadOnlyItem, steps: &mut Vec<Step>) {
    if target.triggers.0.is_empty() || !target.health.is_alive() {
        return;
    }
    let HitLanded { hit, source, strike, .. } = landed;
    let has_come = |moment| match moment {
        Moment::Struck => source.is_blow() && is_hostile(landed),
        Moment::HealthFalls(percent) => hit.damage > 0 && target.health.percent() <= percent,
        _ => false,
    };
    let prompt = Prompt {
        target: strike.filter(|_| is_hostile(landed)).map(|strike| strike.by),
        amount: dec(hit.damage),
        ..Prompt::new(target.entity, strike.map_or(Cause::NONE, |strike| strike.cause))
    };
    target.triggers.queue(has_come, prompt, steps);
}
