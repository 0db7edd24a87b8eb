//! Triggers, conversions, feeds and losses in words.

use super::abilities::{shares, status_rules};
use super::conditions::condition;
use super::effects::effect;
use super::stats::stat_name;
use crate::content::defs::{Bonus, Condition, Effect, Mob, Moment, Stat, Status, Trigger};
use crate::content::{Content, Id, Owner, TriggerKey};
use crate::decimal::Dec;

/// More would bury what they explain.
const MOST_TERMS: usize = 6;

/// The name that an owner's triggers and damage go under.
pub fn owner(which: Owner, content: &Content) -> String {
    let name = match which {
        Owner::Affix(id) => return trc!("as in Gear of Brambles", "Gear {affix}", affix = content.name(id)),
        Owner::Signature(id) => {
            let signature = content.classes.get(id).and_then(|class| class.signature.as_ref());
            signature.map_or(content.name(id), |signature| &signature.name)
        }
        Owner::Art(id) => content.vows.get(id).map_or(id.as_str(), |vow| &vow.art.name),
        Owner::Boon(id) => content.name(id),
        Owner::Vow(id) => content.name(id),
        Owner::Awakening(id) => content.name(id),
        Owner::Race(id) => content.name(id),
        Owner::Class(id) => content.name(id),
        Owner::Item(id) => content.name(id),
        Owner::Relic(id) => content.name(id),
        Owner::Perk(id) => content.name(id),
        Owner::Challenge(id) => content.name(id),
        Owner::Achievement(id) => content.name(id),
        Owner::Status(id) => content.name(id),
        Owner::Mob(id) => content.name(id),
        Owner::Prefix(id) => content.name(id),
        Owner::Peril(id) => content.name(id),
        Owner::Ability(id) => content.name(id),
        Owner::Element(id) => content.name(id),
        Owner::Interaction(id) => content.name(id),
    };
    name.to_owned()
}

/// As in "On a crit".
pub fn moment(which: Moment, content: &Content) -> String {
    match which {
        Moment::Every(seconds) => trc!("when a trigger fires", "Every {seconds} s", seconds),
        Moment::HitWith(element) => {
            trc!("when a trigger fires", "On a hit with {element}", element = content.name(element))
        }
        Moment::HealthFalls(percent) => trc!("when a trigger fires", "Once, at {percent}% health", percent),
        Moment::Applies(status) => trc!("when a trigger fires", "On applying {status}", status = content.name(status)),
        Moment::SetsOff(id) => {
            trc!("when a trigger fires", "On setting off {interaction}", interaction = content.name(id))
        }
        Moment::Start => trc!("when a trigger fires", "At the start"),
        Moment::Attack => trc!("when a trigger fires", "On a basic attack"),
        Moment::Hit => trc!("when a trigger fires", "On a hit"),
        Moment::AbilityHit => trc!("when a trigger fires", "On a hit with an ability"),
        Moment::Crit => trc!("when a trigger fires", "On a crit"),
        Moment::Missed => trc!("when a trigger fires", "On a miss"),
        Moment::Kill => trc!("when a trigger fires", "On a kill"),
        Moment::Ability => trc!("when a trigger fires", "On using an ability"),
        Moment::Struck => trc!("when a trigger fires", "When struck"),
        Moment::Evaded => trc!("when a trigger fires", "On evading"),
        Moment::Healed => trc!("when a trigger fires", "When healed"),
        Moment::Overhealed => trc!("when a trigger fires", "When healed past full"),
        Moment::ShieldBroken => trc!("when a trigger fires", "When a shield breaks"),
        Moment::Interaction => trc!("when a trigger fires", "On setting off any interaction"),
        Moment::WindUp => trc!("when a trigger fires", "When an enemy winds up"),
    }
}

/// As in "On a crit, if the target has Burning: spreads Burning (at most every 3 s)".
pub fn trigger(which: &Trigger, content: &Content) -> String {
    let mut moment = moment(which.on, content);
    if which.when != Condition::Always {
        moment = tr!("{moment}, if {condition}", moment, condition = condition(&which.when, content));
    }
    if which.every > 1 {
        moment = tr!("{moment}, one time in {number}", moment, number = which.every);
    }
    let effects: Vec<String> = which.effects.iter().map(|one| effect(one, content)).collect();
    let text = format!("{moment}: {}", effects.join("; "));

    let limits = [
        (which.chance < Dec::HUNDRED).then(|| tr!("{percent}% chance", percent = which.chance)),
        which.cooldown.is_positive().then(|| tr!("at most every {seconds} s", seconds = which.cooldown)),
        (which.limit > 0).then(|| trn!(which.limit, "{count} time a fight", "{count} times a fight")),
    ];
    let limits: Vec<String> = limits.into_iter().flatten().collect();
    if limits.is_empty() { text } else { format!("{text} ({})", limits.join(", ")) }
}

/// A trigger as it fires: its owner, and what it does.
pub fn firing(key: TriggerKey, content: &Content) -> String {
    let effects = content.trigger(key).into_iter().flat_map(|trigger| &trigger.effects);
    format!("{}: {}", owner(key.owner, content), effects.map(|one| effect(one, content)).collect::<Vec<_>>().join("; "))
}

fn fed_stat(stat: Stat) -> String {
    let is_scaling = Stat::SCALED.iter().any(|(_, percent)| *percent == stat);
    if is_scaling { format!("{} %", stat_name(stat)) } else { stat_name(stat) }
}

/// A line for each of its conversions, feeds, triggers and losses.
pub fn behaviour_lines(bonus: &Bonus, content: &Content) -> Vec<String> {
    let converts = bonus.converts.iter().map(|one| {
        let (element, other_element) = (content.name(one.from), content.name(one.to));
        tr!("{percent}% of {element} becomes {other_element}", percent = one.share, element, other_element)
    });
    let feeds = bonus.feeds.iter().map(|one| {
        let (stat, other_stat) = (fed_stat(one.from), fed_stat(one.to));
        tr!("{percent}% of {stat} is added to {other_stat}", percent = one.share, stat, other_stat)
    });
    let triggers = bonus.triggers.iter().map(|one| trigger(one, content));
    let loses =
        bonus.loses.iter().map(|&stat| tr!("All {stat} is lost, but for what a status gives", stat = stat_name(stat)));
    converts.chain(feeds).chain(triggers).chain(loses).collect()
}

/// Something that a trigger names, and that needs explaining in turn.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Status(Id<Status>),
    Ally(Id<Mob>),
}

impl Term {
    fn of(which: &Effect) -> Option<Self> {
        match *which.unwrapped().0 {
            Effect::Apply(status) | Effect::Gain(status) => Some(Self::Status(status)),
            Effect::Ally(mob) | Effect::Guard(mob) => Some(Self::Ally(mob)),
            _ => None,
        }
    }

    fn explained(self, content: &Content) -> String {
        match self {
            Self::Status(id) => {
                let status = &content.statuses[id];
                let mut rules = status_rules(status, content);
                if rules.is_empty() {
                    rules.push(status.description.trim_end_matches('.').to_owned());
                }
                rules
                    .extend(status.duration.is_positive().then(|| tr!("Lasts {seconds} s", seconds = status.duration)));
                format!("{}: {}.", status.name, rules.join(". "))
            }
            Self::Ally(id) => {
                let mob = &content.mobs[id];
                let [health, damage] = [mob.hp, mob.damage].map(|share| share * Dec::HUNDRED);
                let elements = shares(content.rules().fights.or_plain(&mob.elements), content);
                let strength = tr!(
                    "{mob}: {health}% of your health and {damage}% of your damage, as {elements}.",
                    mob = mob.name,
                    health,
                    damage,
                    elements
                );
                let Some(status) = mob.preys_on else { return strength };
                format!("{strength} {}", tr!("Goes for whoever has {status}.", status = content.name(status)))
            }
        }
    }
}

/// A sentence for each status and ally that `triggers` bring, and that those bring in turn.
pub fn glossary<'a>(triggers: impl Iterator<Item = &'a Trigger>, content: &'a Content) -> Vec<String> {
    let mut unread: Vec<&Trigger> = triggers.collect();
    let mut terms = Vec::new();
    while !unread.is_empty() {
        for term in std::mem::take(&mut unread).into_iter().flat_map(|one| &one.effects).filter_map(Term::of) {
            if terms.len() < MOST_TERMS && !terms.contains(&term) {
                terms.push(term);
                if let Term::Status(status) = term {
                    unread.extend(&content.statuses[status].bonus.triggers);
                }
            }
        }
    }
    terms.into_iter().map(|term| term.explained(content)).collect()
}
