//! Entries that come into play, and then do nothing.

use super::Lint;
use super::unused::Uses;
use crate::content::defs::{Ability, Affix, Awakening, Bonus, Boon, GearGoal, Interaction, Peril, Perk, Relic, Status};
use crate::content::field::Trail;
use crate::content::{Content, Id, Kind};

fn each_idle<T: Kind>(content: &Content, trail: &mut Trail, fix: &str, is_idle: impl Fn(Id<T>, &T) -> bool) {
    for (id, _) in T::table(content).iter().filter(|&(id, entry)| is_idle(id, entry)) {
        trail.within(format!("{}.{id}", T::SECTION), |trail| {
            trail.warn(Lint::DoesNothing, format!("does nothing: {fix}"))
        });
    }
}

pub fn find(content: &Content, uses: &Uses, trail: &mut Trail) {
    let is_empty = |bonus: &Bonus| *bonus == Bonus::default();
    each_idle(content, trail, "give it a `multiplier` or `effects`", |_, one: &Ability| {
        one.multiplier.is_zero() && one.effects.is_empty() && one.elements.is_empty()
    });
    let fix = "give it a `bonus`, a `tick` or a `shield`, or have a condition ask for it";
    each_idle(content, trail, fix, |id, one: &Status| {
        let acts = !is_empty(&one.bonus) || one.tick.is_some() || one.shield.is_positive() || one.holds || one.silences;
        !acts && !uses.asks_about(id)
    });
    let fix = "its `tick` needs `damage` and an `element`, or `heal`";
    each_idle(content, trail, fix, |_, one: &Status| {
        one.tick.as_ref().is_some_and(|tick| tick.heal.is_zero() && (tick.damage.is_zero() || tick.element.is_none()))
    });
    each_idle(content, trail, "give it `scale` or `effects`", |id, one: &Interaction| {
        one.scale.is_empty() && one.effects.is_empty() && one.replaces.is_empty() && !uses.names(id)
    });
    each_idle(content, trail, "one of its `tiers` gives nothing", |_, one: &Relic| one.tiers.values().any(is_empty));
    each_idle(content, trail, "give it a `bonus`", |_, one: &Boon| is_empty(&one.bonus));
    each_idle(content, trail, "give it a `bonus`", |_, one: &Awakening| is_empty(&one.bonus));
    each_idle(content, trail, "give it `weights`", |_, one: &GearGoal| {
        one.weights.is_empty() && one.resist.is_zero() && one.affinity.is_zero()
    });
    each_idle(content, trail, "give it `enemies`, `prefixes`, `pack` or `rooms`", |_, one: &Peril| {
        is_empty(&one.enemies) && one.prefixes + one.pack == 0 && one.rooms.is_empty() && !one.wounds_last
    });
    each_idle(content, trail, "give it `scaled` or a `bonus`", |_, one: &Affix| {
        one.scaled.is_empty() && is_empty(&one.bonus)
    });
    each_idle(content, trail, "give it a `bonus`", |_, one: &Perk| {
        is_empty(&one.bonus) && one.automates.is_none() && one.heirlooms.is_empty()
    });
}
