//! The one card under the fight that most deserves the player's eye.

use egui::{RichText, Ui};

use super::theme::{ARCANE, BAD, GOLD};
use super::view::View;
use super::widgets::{self, edged_card, note, split};
use super::{advice_card, bosses, mob_card};
use crate::content::defs::Panel;
use crate::sim::Command;
use crate::sim::records::Loss;
use crate::words;

/// A loss is explained for this long, or for as long as its boss stands.
const LOSS_SHOWN_MS: u64 = 60_000;

/// Remembers which loss the player has dismissed.
#[derive(Default)]
pub struct Callouts {
    /// The time of the last loss that the player has put away.
    dismissed_ms: Option<u64>,
}

fn invite(ui: &mut Ui, view: &View, text: &str, panel: Panel) {
    edged_card(ui, ARCANE, |ui| {
        split(
            ui,
            |ui| ui.add(egui::Label::new(RichText::new(text).size(13.5)).wrap()),
            |ui| {
                if ui.add(widgets::primary(format!("Open {}", words::panel_name(panel)))).clicked() {
                    view.open(panel);
                }
            },
        )
    });
}

fn is_fresh(loss: &Loss, view: &View) -> bool {
    let campaign = view.profile.campaign;
    let boss_stands = campaign.retrying && loss.encounter == bosses::next_boss(view);
    let is_avenged = loss.encounter.boss().is_some()
        && loss.encounter.site == crate::sim::combat::Site::Campaign
        && !campaign.retrying
        && campaign.retreat.is_none();
    loss.at_ms >= view.profile.run.started_ms
        && !is_avenged
        && (boss_stands || view.sim.now_ms() < loss.at_ms + LOSS_SHOWN_MS)
}

impl Callouts {
    fn explain_loss(&mut self, ui: &mut Ui, view: &View, loss: &Loss) {
        let Some(foe) = loss.encounter.boss().or(loss.encounter.foes.first().copied()) else { return };
        edged_card(ui, BAD, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let heading = widgets::title(format!("Lost to {}", words::foe(foe, view.content)), 14.5).color(BAD);
            split(
                ui,
                |ui| widgets::line(ui, heading),
                |ui| {
                    if ui.small_button("Dismiss").clicked() {
                        self.dismissed_ms = Some(loss.at_ms);
                    }
                },
            );
            note(ui, advice_card::cause_of(loss, view));
            mob_card::hint(ui, &view.content.mobs[foe.mob]);
            advice_card::advice(ui, view, &loss.encounter);
        });
    }

    /// The first that applies: a loss, a new panel, a prestige, the first dungeon.
    pub fn show(&mut self, ui: &mut Ui, view: &View, open: Option<Panel>) {
        let content = view.content;
        let profile = view.profile;
        let records = view.profile.records;
        let loss =
            records.last_loss.as_ref().filter(|loss| self.dismissed_ms != Some(loss.at_ms) && is_fresh(loss, view));
        let unseen = content
            .reveals
            .values()
            .find(|reveal| records.revealed.contains(&reveal.panel) && !view.seen.panels.contains(&reveal.panel));
        let is_at_gate = profile.way_on(profile.campaign.place, content).is_none() || profile.legacy.rank == 0;
        let first_dungeon = profile
            .dungeons
            .open(content)
            .next()
            .filter(|_| records.dungeons_cleared == 0 && profile.dungeons.current.is_none());
        if let Some(loss) = loss {
            self.explain_loss(ui, view, loss);
        } else if let Some(reveal) = unseen {
            invite(ui, view, &reveal.why, reveal.panel);
        } else if is_at_gate && profile.can_prestige(content) && open != Some(Panel::Prestige) {
            invite(ui, view, "You can take a prestige, and begin again stronger.", Panel::Prestige);
        } else if let Some(zone) = first_dungeon.filter(|_| open != Some(Panel::Dungeons)) {
            edged_card(ui, GOLD, |ui| {
                split(
                    ui,
                    |ui| widgets::line(ui, format!("{} waits.", words::dungeon_name(zone, content))),
                    |ui| view.button(ui, "Enter it", true, Command::EnterDungeon(zone)),
                )
            });
        }
    }
}
