//! Steps as sentences, and how they ended.

use super::numbers::{NumberFormat, duration, listed, number};
use super::relics::perils;
use crate::content::Content;
use crate::content::defs::{Automation, StepKind};
use crate::sim::MINUTE_MS;
use crate::sim::campaign::CampaignPlace;
use crate::sim::combat::PerilLevels;
use crate::sim::legacy::PrestigeRule;
use crate::sim::orders::{Ending, Fallback, Goal, Reason, Remedy, Sign, StandingRules, Step, Task, Wish};

/// With its zone. One whose mod is off has only its zone's id.
pub fn subzone(place: CampaignPlace, content: &Content) -> String {
    let zone = content.name(place.zone);
    if place.exists(content) { format!("{} ({zone})", place.subzone(content).name) } else { zone.to_owned() }
}

fn under(task: String, levels: &PerilLevels, content: &Content) -> String {
    if levels.is_empty() { task } else { tr!("{task} under {perils}", task, perils = perils(levels, content)) }
}

fn minutes(minutes: u32) -> String {
    duration(u64::from(minutes) * MINUTE_MS)
}

fn task(task: &Task, content: &Content) -> String {
    match task {
        Task::PushOn => trc!("a step of a plan", "Push on"),
        Task::PushOnAndPrestige => trc!("a step of a plan", "Push on, and prestige when allowed"),
        Task::Farm { place, perils } => {
            let task = match *place {
                Some(place) => trc!("a step of a plan", "Farm {place}", place = subzone(place, content)),
                None => trc!("a step of a plan", "Farm the furthest place"),
            };
            under(task, perils, content)
        }
        Task::FarmBoss(place) => {
            trc!("a step of a plan", "Fight the boss of {place} again and again", place = subzone(*place, content))
        }
        Task::Hunt { ground, leader, perils } => {
            let ground = content.name(*ground);
            let task = match leader.map(|leader| content.name(leader)) {
                Some(mob) => trc!("a step of a plan", "Hunt the family of {mob} in {ground}", mob, ground),
                None => trc!("a step of a plan", "Hunt in {ground}", ground),
            };
            under(task, perils, content)
        }
        Task::Dungeons(zone) => trc!("a step of a plan", "Clear dungeons in {zone}", zone = content.name(*zone)),
        Task::Descend(None) => trc!("a step of a plan", "Go down into the Deep"),
        Task::Descend(Some(stratum)) => {
            trc!("a step of a plan", "Go down into the Deep from {stratum}", stratum = content.name(*stratum))
        }
        Task::Wear(loadout) => trc!("a step of a plan", "Wear “{loadout}”", loadout),
        Task::Prestige(None) => trc!("a step of a plan", "Push on to a prestige, and take it"),
        Task::Prestige(Some((race, class))) => {
            let (race, class) = (content.name(*race), content.name(*class));
            trc!("a step of a plan", "Push on to a prestige, and return as {race} {class}", race, class)
        }
        Task::Challenge(id) => {
            trc!("a step of a plan", "Start over for the challenge {challenge}", challenge = content.name(*id))
        }
        Task::Repeat(index) => trc!("a step of a plan", "Repeat from step {number}", number = index + 1),
    }
}

/// What follows "until".
fn goal(goal: Goal, content: &Content) -> String {
    match goal {
        Goal::Level(level) => trc!("goal, after until", "level {level}", level),
        Goal::Rank(rank) => trc!("goal, after until", "prestige {rank}", rank),
        Goal::Boss(mob) => trc!("goal, after until", "{mob} falls", mob = content.name(mob)),
        Goal::Item(item) => trc!("goal, after until", "you own {item}", item = content.name(item)),
        Goal::Relic(relic) => trc!("goal, after until", "{relic} is earned", relic = content.name(relic)),
        Goal::Scrap(scrap) => {
            let shown = number(scrap.into(), NumberFormat::Full);
            trn!(scrap, "you have {shown} scrap", "you have {shown} scrap", shown)
        }
        Goal::PrestigeAllowed => trc!("goal, after until", "a prestige is allowed"),
        Goal::Floor(floor) => trc!("goal, after until", "floor {floor} is cleared", floor),
        Goal::Gate => trc!("goal, after until", "the last open subzone"),
    }
}

/// What follows "after".
pub fn sign(sign: Sign) -> String {
    match sign {
        Sign::Losses(losses) => trn!(losses, "{count} loss", "{count} losses"),
        Sign::MinutesWithoutLevel(count) => {
            trc!("sign of being stuck, following After", "{duration} without a level", duration = minutes(count))
        }
    }
}

/// As an order.
fn remedy(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Wear(loadout) => trc!("remedy, as an order", "wear “{loadout}”", loadout),
        Remedy::Farm => trc!("remedy, as an order", "farm for a level"),
        Remedy::NextStep => trc!("remedy, as an order", "go on to the next step"),
        Remedy::GoTo(index) => trc!("remedy, as an order", "go to step {number}", number = index + 1),
    }
}

/// One sentence, and another for what to do if stuck.
pub fn step(step: &Step, content: &Content) -> String {
    let mut task = task(&step.task, content);
    if let Some(until) = step.until {
        task = tr!("{task}, until {goal}", task, goal = goal(until, content));
    }
    if let Some(duration) = step.most_minutes.map(minutes) {
        task = match (&step.task, step.until) {
            (Task::Challenge(_), _) => tr!("{task}, and give up after {duration}", task, duration),
            (Task::Descend(_), _) => tr!("{task}, and begin no descent after {duration}", task, duration),
            (Task::Prestige(_), _) | (_, Some(_)) => tr!("{task}, or for {duration} at most", task, duration),
            (_, None) => tr!("{task}, for {duration}", task, duration),
        };
    }
    match &step.if_stuck {
        Some(Fallback { after, then }) => {
            tr!("{task}. After {sign}, {remedy}.", task, sign = sign(*after), remedy = remedy(then))
        }
        None => format!("{task}."),
    }
}

/// As in "a step to hunt".
pub fn step_kind(kind: StepKind) -> String {
    match kind {
        StepKind::PushOn => trc!("kind of step, as in A step to hunt", "push on"),
        StepKind::Farm => trc!("kind of step, as in A step to hunt", "farm"),
        StepKind::Hunt => trc!("kind of step, as in A step to hunt", "hunt"),
        StepKind::Dungeons => trc!("kind of step, as in A step to hunt", "clear dungeons"),
        StepKind::Wear => trc!("kind of step, as in A step to hunt", "wear a loadout"),
        StepKind::Prestige => trc!("kind of step, as in A step to hunt", "take a prestige"),
        StepKind::Challenge => trc!("kind of step, as in A step to hunt", "try a challenge"),
        StepKind::Repeat => trc!("kind of step, as in A step to hunt", "repeat"),
        StepKind::Descend => trc!("kind of step, as in A step to hunt", "descend the Deep"),
    }
}

/// A phrase that begins with a capital.
pub fn ending(ending: Ending) -> String {
    match ending {
        Ending::Done => trc!("how a step ended", "Done"),
        Ending::OutOfTime => trc!("how a step ended", "Its time ran out"),
        Ending::Stuck => trc!("how a step ended", "Stuck, and went to another step"),
        Ending::Interrupted => trc!("how a step ended", "Put aside by you"),
        Ending::PassedOver(Reason::Missing) => tr!("Passed over: it needs a mod that is off"),
        Ending::PassedOver(Reason::NotOpen) => tr!("Passed over: that is not open at this rank"),
        Ending::PassedOver(Reason::NoLoadout) => tr!("Passed over: there is no such loadout"),
        Ending::PassedOver(Reason::DrivenBack) => tr!("Passed over: the hero was driven back"),
        Ending::PassedOver(Reason::PerilsLifted) => tr!("Passed over: the perils were too much"),
        Ending::PassedOver(Reason::InChallenge) => tr!("Passed over: it would have ended a challenge"),
        Ending::PassedOver(Reason::ChallengeLeft) => tr!("Passed over: the challenge was ended"),
        Ending::PassedOver(Reason::NoTimePassed) => tr!("Passed over: no step before it has anything left to do"),
    }
}

/// What is to be bought, or has been.
pub fn wish(wish: Wish, content: &Content) -> String {
    match wish {
        Wish::Perk(perk, _) if content.perks.get(perk).is_some_and(|perk| perk.levels == 1) => {
            content.name(perk).to_owned()
        }
        Wish::Perk(perk, level) => format!("{} {level}", content.name(perk)),
        Wish::Relic(relic, tier) => tr!("{relic}, tier {tier}", relic = content.name(relic), tier),
        Wish::AnyPerk => tr!("Any perk, automation first and then the cheapest"),
        Wish::Keepsakes => tr!("A keepsake for the Deep"),
        Wish::WornRelics => tr!("The next tier of a relic that you wear"),
    }
}

fn chore(chore: Automation) -> String {
    match chore {
        Automation::Dungeons => trc!("automated chore", "Dungeons"),
        Automation::Prestige => trc!("automated chore", "Prestige"),
        Automation::Forge => trc!("automated chore", "Forge"),
        Automation::Caution => trc!("automated chore", "Caution"),
    }
}

/// A line for each.
pub fn standing_rules(rules: &StandingRules, content: &Content) -> [String; 5] {
    let prestige = match rules.prestige {
        PrestigeRule::Never => tr!("Prestige by rule: never"),
        PrestigeRule::LevelsPast(levels) => trn!(
            levels,
            "Prestige by rule: {count} level past the one needed",
            "Prestige by rule: {count} levels past the one needed"
        ),
        PrestigeRule::Stalled(count) => {
            tr!("Prestige by rule: after {duration} without a level", duration = minutes(count))
        }
    };
    [
        tr!("Wish list: {wishes}", wishes = listed(rules.wishes.iter().map(|&one| wish(one, content)))),
        tr!("Reserve of scrap: {amount}", amount = number(rules.scrap_reserve.into(), NumberFormat::Full)),
        if rules.leaves_new_bosses { tr!("New bosses: left for you") } else { tr!("New bosses: called") },
        prestige,
        tr!("Switched off: {chores}", chores = listed(rules.paused.iter().map(chore))),
    ]
}
