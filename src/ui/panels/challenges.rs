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
        ui.label(RichText::new("Complete").color(GOOD));
    } else if !profile.unlocks.has(Unlock::Challenge(id), view.content) {
        ui.weak(icon::LOCK_SIMPLE);
    } else if challenge.rank > profile.legacy.rank {
        ui.weak(format!("Prestige {}", challenge.rank));
    } else if profile.challenges.current == Some(id) {
        if ui.button("Give up").clicked() {
            view.order_if_sure(
                "Give up the challenge? The run goes on under the usual rules.".to_owned(),
                "Give it up",
                Command::AbandonChallenge,
            );
        }
    } else if ui.button("Start").clicked() {
        let prestige = if profile.can_prestige(view.content) {
            let (race, class) = profile.legacy.next_calling(profile.hero, view.content);
            format!(
                "You take your prestige as it begins, and return as {} {}.",
                view.content.name(race),
                view.content.name(class)
            )
        } else {
            "Your level is too low for a prestige, so this run earns no echoes.".to_owned()
        };
        view.order_if_sure(
            format!("Start {} from the beginning of the road? {prestige}", challenge.name),
            "Start the run",
            Command::StartChallenge(id),
        );
    }
}

impl PanelUi for ChallengesPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Challenges, icon: icon::FLAG_BANNER, key: Key::C }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        note(ui, "A challenge starts a new run with one rule changed, and no heirlooms. Its reward lasts for ever.");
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
                ui.label(format!("{} Clear {}.", challenge.description, content.name(challenge.goal)));
                let bonus = words::bonus_lines(&challenge.reward, content, view.settings.numbers).join(", ");
                let opened = words::opened_by(Feat::Completed(id), content).map(|opened| format!("Opens {opened}"));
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
