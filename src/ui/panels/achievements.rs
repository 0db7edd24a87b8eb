//! Achievements, with the nearest ones first.

use egui::{Key, RichText, Ui};

use super::tab::{PanelUi, Tab};
use crate::content::defs::{Achievement, Panel};
use crate::ui::icon;
use crate::ui::theme::GOLD;
use crate::ui::view::View;
use crate::ui::widgets::{self, card, note};
use crate::words;

/// Lists what is still to earn above what has been earned.
#[derive(Default)]
pub struct AchievementsPanel;

/// Of its slowest feat. An exploit is all or nothing.
fn progress(achievement: &Achievement, view: &View) -> (u64, u64) {
    let feats = achievement.feats.iter().map(|&feat| view.profile.progress(feat, view.sim.now_ms()));
    feats
        .min_by_key(|&(done, needed)| done.min(needed) * 100 / needed.max(1))
        .filter(|_| achievement.exploit.is_none())
        .unwrap_or((0, 1))
}

impl PanelUi for AchievementsPanel {
    fn tab(&self) -> Tab {
        Tab { panel: Panel::Achievements, icon: icon::TROPHY, key: Key::V }
    }

    fn show(&mut self, ui: &mut Ui, view: &View) {
        let content = view.content;
        let earned = &view.profile.achievements.0;
        let mut listed: Vec<_> = content
            .achievements
            .iter()
            .map(|(id, achievement)| (earned.get(&id), progress(achievement, view), achievement))
            .collect();
        listed.sort_by_key(|&(earned_ms, (done, needed), _)| {
            (earned_ms, std::cmp::Reverse(done.min(needed) * 10 / needed.max(1)))
        });
        let count = listed.iter().filter(|(earned_ms, ..)| earned_ms.is_some()).count();
        let tally = trc!("achievements", "{earned} of {total} earned", earned = count, total = listed.len());
        widgets::bar(ui, count as u64, listed.len() as u64, &tally);
        for (earned_ms, (done, needed), achievement) in listed {
            card(ui, |ui| {
                let state = earned_ms.map_or(
                    RichText::new(format!("{} / {}", view.number(done.min(needed)), view.number(needed))).weak(),
                    |&ms| {
                        let when =
                            trc!("when an achievement was earned", "after {duration}", duration = words::duration(ms));
                        RichText::new(format!("{} {when}", icon::TROPHY)).color(GOLD)
                    },
                );
                widgets::fact(ui, widgets::title(&achievement.name, 14.0), state);
                let mut sentences = vec![achievement.description.clone()];
                sentences.extend(words::bonus_lines(&achievement.reward, content, view.settings.numbers));
                note(ui, sentences.join(" "));
                if earned_ms.is_none() && achievement.exploit.is_none() {
                    widgets::bar(ui, done, needed, "");
                }
            });
        }
    }
}
