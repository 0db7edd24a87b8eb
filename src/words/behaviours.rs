//! Triggers, conversions, feeds and losses in words.

use super::abilities::{shares, status_rules};
use super::conditions::condition;
use super::effects::effect;
use super::numbers::counted;
use super::stats::stat_name;
use crate::content::defs::{Bonus, Condition, Effect, Mob, Moment, Stat, Status, Trigger};
use crate::content::{Content, Id, Owner, TriggerKey};
use crate::decimal::Dec;

/// More would bury what they explain.
const MOST_TERMS: usize = 6;

/// The name that an owner's triggers and damage go under.
pub fn owner(which: Owner, content: &Content) -> String {
    let name = match which {
        Owner::Affix(id) => return format!("Gear {}", content.name(id)),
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

fn moment(which: Moment, content: &Content) -> String {
    let text = match which {
        Moment::Every(seconds) => return format!("Every {seconds} s"),
        Moment::HitWith(element) => return format!("On a hit with {}", content.name(element)),
        Moment::HealthFalls(percent) => return format!("Once, at {percent}% health"),
        Moment::Applies(status) => return format!("On applying {}", content.name(status)),
        Moment::SetsOff(interaction) => return format!("On setting off {}", content.name(interaction)),
        Moment::Start => "At the start",
        Moment::Attack => "On a basic attack",
        Moment::Hit => "On a hit",
        Moment::AbilityHit => "On a hit with an ability",
        Moment::Crit => "On a crit",
        Moment::Missed => "On a miss",
        Moment::Kill => "On a kill",
        Moment::Ability => "On using an ability",
        Moment::Struck => "When struck",
        Moment::Evaded => "On evading",
        Moment::Healed => "When healed",
        Moment::Overhealed => "When healed past full",
        Moment::ShieldBroken => "When a shield breaks",
        Moment::Interaction => "On setting off any interaction",
        Moment::WindUp => "When an enemy winds up",
    };
    text.to_owned()
}

/// As in "On a crit, if the target has Burning: spreads Burning (at most every 3 s)".
pub fn trigger(which: &Trigger, content: &Content) -> String {
    let mut text = moment(which.on, content);
    if which.when != Condition::Always {
        text += &format!(", if {}", condition(&which.when, content));
    }
    if which.every > 1 {
        text += &format!(", one time in {}", which.every);
    }
    text += &format!(": {}", which.effects.iter().map(|one| effect(one, content)).collect::<Vec<_>>().join("; "));

    let limits = [
        (which.chance < Dec::HUNDRED).then(|| format!("{}% chance", which.chance)),
        which.cooldown.is_positive().then(|| format!("at most every {} s", which.cooldown)),
        (which.limit > 0).then(|| format!("{} a fight", counted(which.limit, "time", "times"))),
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
    if is_scaling { format!("{} %", stat_name(stat)) } else { stat_name(stat).to_owned() }
}

/// A line for each of its conversions, feeds, triggers and losses.
pub fn behaviour_lines(bonus: &Bonus, content: &Content) -> Vec<String> {
    let converts = bonus
        .converts
        .iter()
        .map(|one| format!("{}% of {} becomes {}", one.share, content.name(one.from), content.name(one.to)));
    let feeds = bonus
        .feeds
        .iter()
        .map(|one| format!("{}% of {} is added to {}", one.share, fed_stat(one.from), fed_stat(one.to)));
    let triggers = bonus.triggers.iter().map(|one| trigger(one, content));
    let loses = bonus.loses.iter().map(|&stat| format!("All {} is lost, but for what a status gives", stat_name(stat)));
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
                rules.extend(status.duration.is_positive().then(|| format!("Lasts {} s", status.duration)));
                format!("{}: {}.", status.name, rules.join(". "))
            }
            Self::Ally(id) => {
                let mob = &content.mobs[id];
                let [health, damage] = [mob.hp, mob.damage].map(|share| share * Dec::HUNDRED);
                let elements = shares(content.rules().fights.or_plain(&mob.elements), content);
                let prey = mob.preys_on.map(|status| format!(" Goes for whoever has {}.", content.name(status)));
                format!(
                    "{}: {health}% of your health and {damage}% of your damage, as {elements}.{}",
                    mob.name,
                    prey.unwrap_or_default()
                )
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
