//! The cards under the fight that most deserve the player's eye.

use egui::{RichText, Ui};

use super::peril_card::Suggested;
use super::theme::{ARCANE, BAD, GOLD};
use super::view::View;
use super::widgets::{self, edged_card, note, split};
use super::{advice_card, boon_card, bosses, door_card, forecast_card, mob_card, peril_card};
use crate::analysis::is_time_to_retire;
use crate::content::Id;
use crate::content::defs::{Automation, Panel, Zone};
use crate::sim::Command;
use crate::sim::combat::{Encounter, Site};
use crate::sim::legacy::PrestigeRule;
use crate::sim::records::Loss;
use crate::words;

/// A loss is explained for this long, or for as long as its boss stands.
const LOSS_SHOWN_MS: u64 = 60_000;

/// Remembers which loss the player has dismissed.
#[derive(Default)]
pub struct Callouts {
    /// The time of the last loss that the player has put away.
    dismissed_ms: Option<u64>,
    /// The start of the run in which the player has said no to perils.
    declined_perils_ms: Option<u64>,
    /// Whether the player has said no to a plan, since last having one.
    has_declined_plan: bool,
    /// The generation in which the player has said no to retiring.
    declined_retiring: Option<u32>,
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
    let boss_stands = campaign.retrying && loss.encounter.is_like(&bosses::next_boss(view));
    let is_avenged = loss.encounter.boss().is_some()
        && loss.encounter.site == Site::Campaign
        && !campaign.retrying
        && campaign.retreat.is_none();
    // Under perils, some losses are part of the bargain.
    loss.encounter.perils.is_empty()
        && loss.at_ms >= view.profile.run.started_ms
        && !is_avenged
        && (boss_stands || view.sim.now_ms() < loss.at_ms + LOSS_SHOWN_MS)
}

/// Names everyone who was in the fight, and its dungeon.
fn loss_heading(encounter: &Encounter, view: &View) -> String {
    let foes = words::listed(encounter.foes.iter().map(|&foe| words::foe(foe, view.content)));
    match encounter.site {
        Site::Dungeon => format!("Driven out of {} by {foes}", words::dungeon_name(encounter.zone, view.content)),
        Site::Deep(floor) => format!("Fell on floor {floor}, to {foes}"),
        Site::Campaign | Site::Ground(_) => format!("Lost to {foes}"),
    }
}

/// A loss uses a dungeon up, so its level and the odds come before the button.
fn offer_dungeon(ui: &mut Ui, view: &View, zone: Id<Zone>) {
    let Some(dungeon) = &view.content.zones[zone].dungeon else { return };
    edged_card(ui, GOLD, |ui| {
        ui.label(format!("{} waits. It is for level {}, and a loss uses it up.", dungeon.name, dungeon.level));
        ui.horizontal_wrapped(|ui| {
            let is_known = forecast_card::dungeon_odds(ui, view, zone);
            view.button(ui, "Enter it", is_known, Command::EnterDungeon(zone));
        });
    });
}

/// Only in everyday gear that has no relic at all, since a slot may be empty on purpose.
fn has_idle_relic(view: &View) -> bool {
    let (profile, content) = (view.profile, view.content);
    view.sheet.build.relics.is_empty()
        && view.sheet.build.loadout.is_none()
        && profile.relic_slots(content) > 0
        && content.relics.ids().any(|relic| profile.relics.0.contains_key(&relic))
}

impl Callouts {
    /// So that the player does not leave with the plan paused, or with none.
    fn speak_of_plan(&mut self, ui: &mut Ui, view: &View) {
        let (orders, rule) = (view.profile.orders, view.profile.standing.prestige);
        self.has_declined_plan &= !orders.is_in_force();
        if orders.is_in_force() || self.has_declined_plan || !view.seen.panels.contains(&Panel::Orders) {
            return;
        }
        let text = match orders.step() {
            Some(_) => "Your plan is paused.",
            None if !orders.plan.0.is_empty() => "Your plan has run out. Another is on offer.",
            None if view.sheet.automates(Automation::Prestige) && rule != PrestigeRule::Never => return,
            None => "With no plan and no rule, no prestige is taken while you are away.",
        };
        let buttons = |ui: &mut Ui| {
            self.has_declined_plan = ui.button("Not now").clicked();
            if orders.step().is_some() {
                view.button(ui, "Resume", true, Command::GoToStep(orders.at));
            } else if ui.add(widgets::primary("See a plan")).clicked() {
                view.open(Panel::Orders);
            }
        };
        edged_card(ui, ARCANE, |ui| split(ui, |ui| note(ui, text), buttons));
    }

    fn offer_retirement(&mut self, ui: &mut Ui, view: &View) {
        let buttons = |ui: &mut Ui| {
            if ui.button("Not now").clicked() {
                self.declined_retiring = Some(view.profile.lineage.generation());
            }
            if ui.add(widgets::primary("Open Family")).clicked() {
                view.open(Panel::Family);
            }
        };
        edged_card(ui, ARCANE, |ui| {
            split(
                ui,
                |ui| note(ui, "The campaign is won. With an ancestor beside them, an heir would go deeper."),
                buttons,
            )
        });
    }

    /// To a hero who waits at a gate, and has set none in this run.
    fn offer_perils(&mut self, ui: &mut Ui, view: &View) {
        let profile = view.profile;
        let is_welcome = view.seen.panels.contains(&Panel::Perils)
            && profile.perils.chosen.is_empty()
            && self.declined_perils_ms != Some(profile.run.started_ms);
        if is_welcome && let Suggested::Better(best) = peril_card::suggested(view) {
            edged_card(ui, ARCANE, |ui| {
                split(
                    ui,
                    |ui| note(ui, "While you wait at the gate, perils would pay more."),
                    |ui| {
                        if ui.small_button("Not this run").clicked() {
                            self.declined_perils_ms = Some(profile.run.started_ms);
                        }
                    },
                );
                peril_card::suggest(ui, view, &best);
            });
        }
    }

    fn explain_loss(&mut self, ui: &mut Ui, view: &View, loss: &Loss) {
        edged_card(ui, BAD, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let heading = widgets::title(loss_heading(&loss.encounter, view), 14.5).color(BAD);
            split(
                ui,
                |ui| ui.add(egui::Label::new(heading).wrap()),
                |ui| {
                    if ui.small_button("Dismiss").clicked() {
                        self.dismissed_ms = Some(loss.at_ms);
                    }
                },
            );
            note(ui, advice_card::cause_of(loss, view));
            if let Some(foe) = loss.encounter.boss().or(loss.encounter.foes.first().copied()) {
                mob_card::hints(ui, view, foe.mob);
            }
            // One fight on its own says little of a descent, which has its own forecast.
            if !matches!(loss.encounter.site, Site::Deep(_)) {
                advice_card::advice(ui, view, &loss.encounter);
            }
        });
    }

    /// In the Deep, its doors and boons. Elsewhere a prestige that is due and a plan that is wanting, and then the first
    /// that applies: a loss, a new panel, a relic to wear, the first dungeon, a retirement, perils.
    pub fn show(&mut self, ui: &mut Ui, view: &View, open: Option<Panel>) {
        let content = view.content;
        let profile = view.profile;
        let records = view.profile.records;
        if let Some(descent) = &profile.deep.descent {
            if open != Some(Panel::Deep) {
                if descent.is_watched {
                    door_card::show(ui, view, descent);
                }
                boon_card::tiles(ui, view, &profile.boons.borne);
            }
            return;
        }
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

        let is_prestige_due = is_at_gate && profile.can_prestige(content) && open != Some(Panel::Prestige);
        if is_prestige_due {
            invite(ui, view, "You can take a prestige, and begin again stronger.", Panel::Prestige);
        }
        if open != Some(Panel::Orders) {
            self.speak_of_plan(ui, view);
        }
        if let Some(loss) = loss {
            self.explain_loss(ui, view, loss);
        } else if let Some(reveal) = unseen.filter(|reveal| !is_prestige_due || reveal.panel != Panel::Prestige) {
            invite(ui, view, &reveal.why, reveal.panel);
        } else if has_idle_relic(view) && open != Some(Panel::Relics) {
            invite(ui, view, "You have a relic, and an empty slot for it.", Panel::Relics);
        } else if let Some(zone) = first_dungeon.filter(|_| open != Some(Panel::Dungeons)) {
            offer_dungeon(ui, view, zone);
        } else if is_time_to_retire(profile, content)
            && open != Some(Panel::Family)
            && self.declined_retiring != Some(profile.lineage.generation())
        {
            self.offer_retirement(ui, view);
        } else if is_at_gate && !is_prestige_due && open != Some(Panel::Perils) {
            self.offer_perils(ui, view);
        }
    }
}
