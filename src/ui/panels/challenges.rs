//! Runs with a changed rule, and their lasting rewards.

use egui::{Key, RichText, Ui};

use super::tab::{PanelUi, Tab};
use crate::analysis::Errand;
use crate::content::Id;
use crate::content::defs::{Challenge, Feat, Panel};
use crate::sim::Command;
use crate::sim::records::Unlock;
use crate::ui::theme::{GOLD, GOOD};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note};
use crate::ui::{icon, plan_card};
use crate::words;

/// Starts a challenge or gives one up, asking first.
#[derive(Default)]
pub struct ChallengesPanel;

fn action(ui: &mut Ui, view: &View, id: Id<Challenge>, challenge: &Challenge) {
    let profile = view.profile;
    if profile.challenges.completed.contains(&id) {
        ui.label(RichText::new(trc!("state of a challenge", "Complete")).color(GOOD));
    } else if !profile.unlocks.has(Unlock::Challenge(id), view.content) {
        ui.weak(icon::LOCK_SIMPLE);
    } else if challenge.rank > profile.legacy.rank {
        ui.weak(tr!("Prestige {rank}", rank = challenge.rank));
    } else if profile.challenges.current == Some(id) {
        if ui.button(tr!("Give up")).clicked() {
            view.order_if_sure(
                tr!("Give up the challenge? The run goes on under the usual rules."),
                trc!("button: confirms giving up a challenge", "Give it up"),
                Command::AbandonChallenge,
            );
        }
    } else if ui.button(trc!("button: start a challenge", "Start")).clicked() {
        let prestige = if profile.can_prestige(view.content) {
            let (race, class) = profile.legacy.next_calling(profile.hero, view.content);
            tr!(
                "You take your prestige as it begins, and return as {race} {class}.",
                race = view.content.name(race),
                class = view.content.name(class)
            )
        } else {
            tr!("Your level is too low for a prestige, so this run earns no echoes.")
        };
        let question = tr!("Start {challenge} from the beginning of the road?", challenge = challenge.name);
        view.order_if_sure(format!("{question} {prestige}"), tr!("Start the run"), Command::StartChallenge(id));
    }
}

impl PanelUi for ChallengesPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Challenges, icon: icon::FLAG_BANNER, key: Key::C }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        note(
            ui,
            tr!("A challenge starts a new run with one rule changed, and no heirlooms. Its reward lasts for ever."),
        );
        let mut challenges: Vec<_> = content.challenges.iter().collect();
        let is_unlocked = |id| view.profile.unlocks.has(Unlock::Challenge(id), content);
        challenges.retain(|&(id, _)| is_unlocked(id) || view.profile.shows(Panel::Family, content));
        let (current, completed) = (view.profile.challenges.current, &view.profile.challenges.completed);
        challenges.sort_by_key(|&(id, _)| (current != Some(id), completed.contains(&id), !is_unlocked(id)));
        for (id, challenge) in challenges {
            card(ui, |ui| {
                widgets::split(
                    ui,
                    |ui| widgets::line(ui, widgets::title(&challenge.name, 15.0)),
                    |ui| action(ui, view, id, challenge),
                );
                let goal = trc!("goal of a challenge", "Clear {zone}.", zone = content.name(challenge.goal));
                ui.label(format!("{} {goal}", challenge.description));
                let bonus = words::bonus_lines(&challenge.reward, content, view.settings.numbers).join(", ");
                let opened = words::opened_by(Feat::Completed(id), content)
                    .map(|opened| trc!("reward of a challenge", "Opens {unlocks}", unlocks = opened));
                for reward in [bonus].into_iter().chain(opened).filter(|reward| !reward.is_empty()) {
                    ui.label(RichText::new(reward).color(GOLD));
                }
                if !is_unlocked(id) {
                    note(ui, words::to_open(&challenge.after, content));
                }
                if view.profile.is_challenge_open(id, content) && !completed.contains(&id) {
                    plan_card::errand_button(ui, view, Errand::Challenge(id));
                }
            });
        }
    }
}
