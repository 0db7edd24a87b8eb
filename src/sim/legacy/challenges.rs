//! Runs under a changed rule, and lives under one.

use std::collections::BTreeSet;

use bevy::ecs::message::PopulatedMessageReader;
use bevy::prelude::*;

use super::heirlooms::inherit;
use super::{Legacy, RunEnded, can_prestige};
use crate::content::defs::{Challenge, Style, Twist, Vow};
use crate::content::{Content, Id};
use crate::sim::build::resume_own_style;
use crate::sim::campaign::ZoneCleared;
use crate::sim::combat::Fight;
use crate::sim::command::Answer;
use crate::sim::hero::{Character, Wounds};
use crate::sim::records::{Unlock, Unlocks};
use crate::sim::story::{Chronicle, Milestone};
use crate::sim::{Clock, Event, GameContent, Journal, Refusal};

/// The challenge under way, those whose rewards the hero has, and the vow of this life.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Challenges {
    pub current: Option<Id<Challenge>>,
    pub completed: BTreeSet<Id<Challenge>>,
    pub vow: Option<Id<Vow>>,
}

impl Challenges {
    /// The current one, unless its mod is off.
    pub fn under_way(&self, content: &Content) -> Option<Id<Challenge>> {
        self.current.filter(|&id| content.challenges.contains(id))
    }

    /// The changed rules of the challenge under way, and then of the vow.
    pub fn twists<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Twist> + use<'a> {
        let of_challenge = self.current.and_then(|id| content.challenges.get(id)).map_or(&[][..], |one| &one.twists);
        of_challenge.iter().chain(self.vow.and_then(|id| content.vows.get(id)).map_or(&[][..], |vow| &vow.twists))
    }

    /// Whether `twist` is in force.
    pub fn has(&self, twist: Twist, content: &Content) -> bool {
        self.twists(content).any(|other| *other == twist)
    }

    fn end(&mut self, content: &Content, commands: &mut Commands) {
        if self.only_style(content).is_some() {
            commands.run_system_cached(resume_own_style);
        }
        self.current = None;
        commands.run_system_cached(inherit);
    }

    /// The only style that is allowed, if there is such a limit.
    pub fn only_style(&self, content: &Content) -> Option<Style> {
        self.twists(content).find_map(|twist| match twist {
            Twist::OnlyStyle(style) => Some(*style),
            _ => None,
        })
    }
}

/// Whether the hero has the rank and the feats for it.
pub fn is_challenge_open(id: Id<Challenge>, legacy: &Legacy, unlocks: &Unlocks, content: &Content) -> bool {
    unlocks.has(Unlock::Challenge(id), content) && content.challenges[id].rank <= legacy.rank
}

/// Handles `Command::StartChallenge`. A hero who could prestige does so as well, and loses nothing by starting over.
pub fn start_challenge(
    In(id): In<Id<Challenge>>,
    content: GameContent,
    hero: Res<Character>,
    legacy: Res<Legacy>,
    unlocks: Res<Unlocks>,
    challenges: Res<Challenges>,
    mut commands: Commands,
) -> Answer {
    content.challenges.get(id).ok_or(Refusal::Gone)?;
    if !is_challenge_open(id, &legacy, &unlocks, &content) {
        return Err(Refusal::NotOpen);
    }
    if challenges.completed.contains(&id) {
        return Err(Refusal::AtLimit);
    }
    let is_prestige = can_prestige(&hero, &legacy, &content).is_ok();
    let calling = if is_prestige { legacy.next_calling(&hero, &content) } else { (hero.race, hero.class) };
    RunEnded { is_prestige, challenge: Some(id), ..RunEnded::prestige(&hero, calling) }.start_next(&mut commands);
    Ok(())
}

/// Handles `Command::AbandonChallenge`. The run goes on under the usual rules.
pub fn abandon_challenge(content: GameContent, mut challenges: ResMut<Challenges>, mut commands: Commands) -> Answer {
    challenges.end(&content, &mut commands);
    Ok(())
}

/// Handles `Command::BreakVow`. The life goes on under the usual rules, and earns no art.
pub fn break_vow(content: GameContent, mut challenges: ResMut<Challenges>, mut commands: Commands) -> Answer {
    if challenges.only_style(&content).is_some() {
        commands.run_system_cached(resume_own_style);
    }
    challenges.vow.take().map(|_| ()).ok_or(Refusal::Gone)
}

/// Puts the new run under its challenge, or under none.
pub fn begin_challenge(mut ended: MessageReader<RunEnded>, mut challenges: ResMut<Challenges>) {
    for run in ended.read() {
        challenges.current = run.challenge;
    }
}

/// Adds the rooms that the challenge or the vow puts everywhere to the coming fight.
pub fn twist_encounter(content: GameContent, challenges: Res<Challenges>, mut fight: ResMut<Fight>) {
    for twist in challenges.twists(&content) {
        if let Twist::Everywhere(room) = *twist {
            fight.encounter.add_room(room);
        }
    }
}

/// Ends the challenge under way, with its reward, when its zone's boss falls.
pub fn complete_challenge(
    mut cleared: PopulatedMessageReader<ZoneCleared>,
    content: GameContent,
    mut challenges: ResMut<Challenges>,
    clock: Res<Clock>,
    mut wounds: ResMut<Wounds>,
    mut chronicle: ResMut<Chronicle>,
    mut journal: Journal,
    mut commands: Commands,
) {
    for &ZoneCleared(zone) in cleared.read() {
        let ends_here =
            |id: &Id<Challenge>| content.challenges.get(*id).is_some_and(|challenge| challenge.goal == zone);
        if let Some(challenge) = challenges.current.filter(ends_here) {
            challenges.end(&content, &mut commands);
            challenges.completed.insert(challenge);
            wounds.0 = 0;
            chronicle.note(clock.now_ms, Milestone::Challenge(challenge));
            journal.tell(Event::ChallengeCompleted { challenge });
        }
    }
}
