//! Asks before anything of the player's is given up. Every command from the interface passes through here.

use bevy::prelude::*;
use egui::RichText;

use super::frame::{DrawStep, DrawUi, FollowSession, Root};
use super::intents::{Confirmation, Intent};
use super::shell::{Shell, game_was_replaced};
use super::theme::GOLD;
use super::{dialogs, widgets};
use crate::analysis::Consequences;
use crate::content::Id;
use crate::content::defs::Challenge;
use crate::session::{Game, PlayRequest};
use crate::sim::{Command, Sim};
use crate::words;

/// The question that waits for an answer, if there is one.
#[derive(Resource, Default)]
struct Question(Option<Asked>);

struct Asked {
    confirmation: Confirmation,
    /// For a command: a sentence for each thing that it costs, and the moment that they are true of.
    costs: Option<(Vec<String>, Moment)>,
}

/// The fight goes on behind a question, and these are the ways in which that can make it untrue.
#[derive(Clone, Copy, PartialEq)]
struct Moment {
    /// The start of the run, its challenge, and whether the hero is underground.
    setting: (u64, Option<Id<Challenge>>, bool),
    kills: u32,
    floor: Option<u32>,
    is_with_boss: bool,
}

impl Moment {
    fn of(sim: &Sim) -> Self {
        let profile = sim.profile();
        Self {
            setting: (profile.run.started_ms, profile.challenges.current, profile.is_underground()),
            kills: profile.campaign.kills,
            floor: profile.deep.descent.as_ref().map(|descent| descent.floor),
            is_with_boss: sim.fight().is_with_road_boss(),
        }
    }
}

/// What `command` costs, and what else the player should hear of.
fn weigh(command: &Command, sim: &Sim) -> (Vec<String>, Option<String>) {
    let Consequences { costs, pins } = Consequences::of(command, sim);
    let pinned = (!pins.is_empty()).then(|| {
        tr!(
            "Pinned: {slots}. Auto-equip leaves that alone until you unpin it in Gear, or the run ends.",
            slots = words::slots(pins)
        )
    });
    (costs.iter().map(|cost| words::cost(cost, sim.content())).collect(), pinned)
}

/// Sends the orders that cost nothing, and asks about the rest.
fn take_orders(shell: Res<Shell>, game: If<Res<Game>>, mut question: ResMut<Question>) {
    for (command, lead) in shell.take_orders() {
        let (mut costs, pinned) = weigh(&command, &game.sim);
        let then = Intent::Play(PlayRequest::Command(command));
        if costs.is_empty() && lead.is_none() {
            shell.intend(then);
            if let Some(pinned) = pinned {
                shell.intend(Intent::Toast(pinned));
            }
        } else {
            costs.extend(pinned);
            let (text, verb) = lead.unwrap_or_else(|| (String::new(), tr!("Go ahead")));
            let confirmation = Confirmation { question: text, verb, then };
            question.0 = Some(Asked { confirmation, costs: Some((costs, Moment::of(&game.sim))) });
        }
    }
}

fn take_confirmations(mut intents: MessageReader<Intent>, mut question: ResMut<Question>) {
    for intent in intents.read() {
        if let Intent::Confirm(confirmation) = intent {
            question.0 = Some(Asked { confirmation: Confirmation::clone(confirmation), costs: None });
        }
    }
}

/// Brings the question's costs up to date, or withdraws it if what it was about has ended.
fn keep_question_true(shell: Res<Shell>, game: If<Res<Game>>, mut question: ResMut<Question>) {
    let now = Moment::of(&game.sim);
    let Some(Asked { confirmation, costs: Some((costs, then)) }) = &mut question.0 else { return };
    if then.setting != now.setting {
        question.0 = None;
        shell.intend(Intent::Toast(tr!("Things moved on before you answered, so nothing was done.")));
    } else if let Intent::Play(PlayRequest::Command(command)) = &confirmation.then
        && *then != now
    {
        let (fresh, pinned) = weigh(command, &game.sim);
        *costs = fresh.into_iter().chain(pinned).collect();
        *then = now;
    }
}

fn withdraw_question(mut question: ResMut<Question>) {
    question.0 = None;
}

fn draw_question(root: Res<Root>, shell: Res<Shell>, mut question: ResMut<Question>) {
    let Some(asked) = question.0.take() else { return };
    let Confirmation { question: text, verb, then } = &asked.confirmation;
    let costs = asked.costs.as_ref().map_or(&[][..], |(costs, _)| costs);
    let mut is_agreed = false;
    let mut is_refused = false;
    let contents = |ui: &mut egui::Ui| {
        if !text.is_empty() {
            ui.label(text);
        } else if costs.is_empty() {
            ui.label(tr!("That no longer costs you anything."));
        }
        for cost in costs {
            ui.label(RichText::new(cost).color(GOLD));
        }
    };
    let is_dismissed = dialogs::with_footer(&root, "question", 380.0, contents, |ui| {
        widgets::split(
            ui,
            |ui| is_refused = ui.button(tr!("Cancel")).clicked(),
            |ui| is_agreed = ui.add(widgets::primary(verb)).clicked(),
        );
    });
    if is_agreed {
        shell.intend(then.clone());
    } else if !is_refused && !is_dismissed {
        question.0 = Some(asked);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Question>();
    app.add_systems(
        PreUpdate,
        (withdraw_question.run_if(game_was_replaced), keep_question_true, take_confirmations)
            .chain()
            .in_set(FollowSession),
    );
    app.add_systems(DrawUi, (draw_question, take_orders).chain().in_set(DrawStep::Questions));
}
