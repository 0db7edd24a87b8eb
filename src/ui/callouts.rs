//! The cards under the fight that most deserve the player's eye.

use egui::{RichText, Ui};

use super::peril_card::Suggested;
use super::theme::{ARCANE, BAD, GOLD};
use super::todo::{Todo, is_at_gate};
use super::view::View;
use super::widgets::{self, edged_card, note, split};
use super::{advice_card, boon_card, bosses, door_card, forecast_card, mob_card, peril_card};
use crate::content::Id;
use crate::content::defs::{Panel, Zone};
use crate::sim::Command;
use crate::sim::combat::{Encounter, Site};
use crate::sim::records::Loss;
use crate::words;

/// A loss is explained for this long, or for as long as its boss stands.
const LOSS_SHOWN_MS: u64 = 60_000;

/// Remembers what the player has put away.
#[derive(Default)]
pub struct Callouts {
    /// The time of the last loss that the player has put away.
    dismissed_ms: Option<u64>,
    /// The start of the run in which the player has said no to perils.
    declined_perils_ms: Option<u64>,
    /// What the player has said "Not now" to, for as long as it waits. "What now?" still lists it.
    put_off: Vec<Todo>,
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
        Site::Dungeon => {
            tr!("Driven out of {dungeon} by {foes}", dungeon = words::dungeon_name(encounter.zone, view.content), foes)
        }
        Site::Deep(floor) => tr!("Fell on floor {floor}, to {foes}", floor, foes),
        Site::Campaign | Site::Ground(_) => tr!("Lost to {foes}", foes),
    }
}

/// A loss uses a dungeon up, so its level and the odds come before the button.
fn offer_dungeon(ui: &mut Ui, view: &View, zone: Id<Zone>) {
    let Some(dungeon) = &view.content.zones[zone].dungeon else { return };
    edged_card(ui, GOLD, |ui| {
        ui.label(tr!(
            "{dungeon} waits. It is for level {level}, and a loss uses it up.",
            dungeon = dungeon.name,
            level = dungeon.level
        ));
        ui.horizontal_wrapped(|ui| {
            let is_known = forecast_card::dungeon_odds(ui, view, zone);
            view.button(ui, trc!("a dungeon", "Enter it"), is_known, Command::EnterDungeon(zone));
        });
    });
}

impl Callouts {
    fn invite(&mut self, ui: &mut Ui, view: &View, todo: Todo) {
        let buttons = |ui: &mut Ui| {
            let is_optional = !matches!(todo, Todo::TakePrestige | Todo::SeeNewPanel(_));
            if is_optional && ui.button(tr!("Not now")).clicked() {
                self.put_off.push(todo);
            }
            let (label, intent) = todo.way_there(view);
            let label = if matches!(todo, Todo::MakePlan | Todo::RenewPlan) { tr!("See a plan") } else { label };
            if todo == Todo::ResumePlan {
                view.button(ui, trc!("a plan", "Resume"), true, Command::GoToStep(view.profile.orders.at));
            } else if ui.add(widgets::primary(label)).clicked() {
                view.shell.intend(intent);
            }
        };
        let text = egui::Label::new(RichText::new(todo.in_words(view)).size(13.5));
        edged_card(ui, ARCANE, |ui| widgets::text_and_buttons(ui, text, buttons));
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
                    |ui| note(ui, tr!("While you wait at the gate, perils would pay more.")),
                    |ui| {
                        if ui.small_button(tr!("Not this run")).clicked() {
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
                    if ui.small_button(trc!("put a card away", "Dismiss")).clicked() {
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

    /// In the Deep, its doors and boons. Elsewhere the first of `todos` that deserves a card, and a fresh loss.
    pub fn show(&mut self, ui: &mut Ui, view: &View, todos: &[Todo], open: Option<Panel>) {
        let (profile, records) = (view.profile, view.profile.records);
        if let Some(descent) = &profile.deep.descent {
            if open != Some(Panel::Deep) {
                if descent.is_watched {
                    door_card::show(ui, view, descent);
                }
                boon_card::tiles(ui, view, &profile.boons.borne);
            }
            return;
        }
        self.put_off.retain(|todo| todos.contains(todo));
        let loss =
            records.last_loss.as_ref().filter(|loss| self.dismissed_ms != Some(loss.at_ms) && is_fresh(loss, view));
        let deserves_card = |todo: &Todo| match todo {
            _ if self.put_off.contains(todo) || (open.is_some() && todo.panel(view) == open) => false,
            Todo::TakePrestige | Todo::ResumePlan | Todo::RenewPlan | Todo::MakePlan => true,
            Todo::SeeNewPanel(_) | Todo::WearRelic | Todo::Export(_) | Todo::Retire => loss.is_none(),
            Todo::EnterDungeon(_) => loss.is_none() && records.dungeons_cleared == 0,
            Todo::ChooseDoor | Todo::PassObstacle(_) | Todo::BuyPerk => false,
        };
        match todos.iter().copied().find(deserves_card) {
            Some(Todo::EnterDungeon(zone)) => offer_dungeon(ui, view, zone),
            Some(todo) => self.invite(ui, view, todo),
            None if loss.is_none()
                && is_at_gate(view)
                && !profile.can_prestige(view.content)
                && open != Some(Panel::Perils) =>
            {
                self.offer_perils(ui, view);
            }
            None => {}
        }
        if let Some(loss) = loss {
            self.explain_loss(ui, view, loss);
        }
    }
}
