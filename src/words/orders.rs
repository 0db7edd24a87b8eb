//! Steps as sentences, and how they ended.

use super::numbers::{NumberFormat, counted, duration, listed, number};
use super::relics::perils;
use crate::content::Content;
use crate::content::defs::StepKind;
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

fn under(levels: &PerilLevels, content: &Content) -> String {
    if levels.is_empty() { String::new() } else { format!(" under {}", perils(levels, content)) }
}

fn minutes(minutes: u32) -> String {
    duration(u64::from(minutes) * MINUTE_MS)
}

fn task(task: &Task, content: &Content) -> String {
    match task {
        Task::PushOn => "Push on".to_owned(),
        Task::PushOnAndPrestige => "Push on, and prestige when allowed".to_owned(),
        Task::Farm { place, perils } => {
            let place = place.map_or("the furthest place".to_owned(), |place| subzone(place, content));
            format!("Farm {place}{}", under(perils, content))
        }
        Task::FarmBoss(place) => format!("Fight the boss of {} again and again", subzone(*place, content)),
        Task::Hunt { ground, leader, perils } => {
            let family = leader.map_or(String::new(), |leader| format!(" the family of {}", content.name(leader)));
            format!("Hunt{family} in {}{}", content.name(*ground), under(perils, content))
        }
        Task::Dungeons(zone) => format!("Clear dungeons in {}", content.name(*zone)),
        Task::Descend(None) => "Go down into the Deep".to_owned(),
        Task::Descend(Some(stratum)) => format!("Go down into the Deep from {}", content.name(*stratum)),
        Task::Wear(name) => format!("Wear “{name}”"),
        Task::Prestige(None) => "Push on to a prestige, and take it".to_owned(),
        Task::Prestige(Some((race, class))) => {
            format!("Push on to a prestige, and return as {} {}", content.name(*race), content.name(*class))
        }
        Task::Challenge(challenge) => format!("Start over for the challenge {}", content.name(*challenge)),
        Task::Repeat(index) => format!("Repeat from step {}", index + 1),
    }
}

/// What follows "until".
fn goal(goal: Goal, content: &Content) -> String {
    match goal {
        Goal::Level(level) => format!("level {level}"),
        Goal::Rank(rank) => format!("prestige {rank}"),
        Goal::Boss(mob) => format!("{} falls", content.name(mob)),
        Goal::Item(item) => format!("you own {}", content.name(item)),
        Goal::Relic(relic) => format!("{} is earned", content.name(relic)),
        Goal::Scrap(scrap) => format!("you have {} scrap", number(scrap.into(), NumberFormat::Full)),
        Goal::PrestigeAllowed => "a prestige is allowed".to_owned(),
        Goal::Floor(floor) => format!("floor {floor} is cleared"),
        Goal::Gate => "the last open subzone".to_owned(),
    }
}

/// What follows "after".
pub fn sign(sign: Sign) -> String {
    match sign {
        Sign::Losses(losses) => counted(losses, "loss", "losses"),
        Sign::MinutesWithoutLevel(count) => format!("{} without a level", minutes(count)),
    }
}

/// As an order.
pub fn remedy(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Wear(name) => format!("wear “{name}”"),
        Remedy::Farm => "farm for a level".to_owned(),
        Remedy::NextStep => "go on to the next step".to_owned(),
        Remedy::GoTo(index) => format!("go to step {}", index + 1),
    }
}

/// One sentence, and another for what to do if stuck.
pub fn step(step: &Step, content: &Content) -> String {
    let mut text = task(&step.task, content);
    if let Some(until) = step.until {
        text += &format!(", until {}", goal(until, content));
    }
    if let Some(most) = step.most_minutes.map(minutes) {
        text += &match (&step.task, step.until) {
            (Task::Challenge(_), _) => format!(", and give up after {most}"),
            (Task::Descend(_), _) => format!(", and begin no descent after {most}"),
            (Task::Prestige(_), _) | (_, Some(_)) => format!(", or for {most} at most"),
            (_, None) => format!(", for {most}"),
        };
    }
    if let Some(Fallback { after, then }) = &step.if_stuck {
        text += &format!(". After {}, {}", sign(*after), remedy(then));
    }
    text + "."
}

/// As in "a step to hunt".
pub fn step_kind(kind: StepKind) -> &'static str {
    match kind {
        StepKind::PushOn => "push on",
        StepKind::Farm => "farm",
        StepKind::Hunt => "hunt",
        StepKind::Dungeons => "clear dungeons",
        StepKind::Wear => "wear a loadout",
        StepKind::Prestige => "take a prestige",
        StepKind::Challenge => "try a challenge",
        StepKind::Repeat => "repeat",
        StepKind::Descend => "descend the Deep",
    }
}

/// A phrase that begins with a capital.
pub fn ending(ending: Ending) -> String {
    let why = match ending {
        Ending::Done => return "Done".to_owned(),
        Ending::OutOfTime => return "Its time ran out".to_owned(),
        Ending::Stuck => return "Stuck, and went to another step".to_owned(),
        Ending::Interrupted => return "Put aside by you".to_owned(),
        Ending::PassedOver(Reason::Missing) => "it needs a mod that is off",
        Ending::PassedOver(Reason::NotOpen) => "that is not open at this rank",
        Ending::PassedOver(Reason::NoLoadout) => "there is no such loadout",
        Ending::PassedOver(Reason::DrivenBack) => "the hero was driven back",
        Ending::PassedOver(Reason::PerilsLifted) => "the perils were too much",
        Ending::PassedOver(Reason::InChallenge) => "it would have ended a challenge",
        Ending::PassedOver(Reason::ChallengeLeft) => "the challenge was ended",
        Ending::PassedOver(Reason::NoTimePassed) => "no step before it has anything left to do",
    };
    format!("Passed over: {why}")
}

/// What is to be bought, or has been.
pub fn wish(wish: Wish, content: &Content) -> String {
    match wish {
        Wish::Perk(perk, _) if content.perks.get(perk).is_some_and(|perk| perk.levels == 1) => {
            content.name(perk).to_owned()
        }
        Wish::Perk(perk, level) => format!("{} {level}", content.name(perk)),
        Wish::Relic(relic, tier) => format!("{}, tier {tier}", content.name(relic)),
        Wish::AnyPerk => "Any perk, automation first and then the cheapest".to_owned(),
        Wish::Keepsakes => "A keepsake for the Deep".to_owned(),
        Wish::WornRelics => "The next tier of a relic that you wear".to_owned(),
    }
}

/// A line for each.
pub fn standing_rules(rules: &StandingRules, content: &Content) -> [String; 5] {
    let prestige = match rules.prestige {
        PrestigeRule::Never => "never".to_owned(),
        PrestigeRule::LevelsPast(levels) => format!("{} past the one needed", counted(levels, "level", "levels")),
        PrestigeRule::Stalled(count) => format!("after {}", sign(Sign::MinutesWithoutLevel(count))),
    };
    [
        format!("Wish list: {}", listed(rules.wishes.iter().map(|&one| wish(one, content)))),
        format!("Reserve of scrap: {}", number(rules.scrap_reserve.into(), NumberFormat::Full)),
        format!("New bosses: {}", if rules.leaves_new_bosses { "left for you" } else { "called" }),
        format!("Prestige by rule: {prestige}"),
        format!("Switched off: {}", listed(rules.paused.iter().map(|chore| format!("{chore:?}")))),
    ]
}
