//! Steps on show outside the editor: the game's offer, and the buttons that add what the player wants.

use egui::{RichText, Ui};

use super::theme::{ARCANE, GOOD};
use super::view::View;
use super::widgets::{self, edged_card, note};
use crate::analysis::{Errand, Suggestion};
use crate::content::defs::Panel;
use crate::sim::Command;
use crate::sim::orders::{MOST_STEPS, StandingRules, Step, Wish};
use crate::words;

/// The step's number and its sentence.
pub fn numbered(ui: &mut Ui, view: &View, index: usize, step: &Step) {
    let text = format!("{}. {}", index + 1, words::step(step, view.content));
    ui.add(egui::Label::new(RichText::new(text).size(13.5)).wrap());
}

fn has_orders(view: &View) -> bool {
    view.profile.shows(Panel::Orders, view.content)
}

/// The plan that the game suggests, if one is due.
pub fn offer(ui: &mut Ui, view: &View) {
    let suggestion = Suggestion::new(view.profile, view.content);
    if !has_orders(view) || !suggestion.is_due(view.profile) {
        return;
    }
    edged_card(ui, ARCANE, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(widgets::title(tr!("A plan on offer"), 14.5).color(ARCANE));
        for (index, step) in suggestion.plan.0.iter().enumerate() {
            numbered(ui, view, index, step);
        }
        for &wish in &suggestion.wishes {
            note(ui, tr!("It adds to your wish list: {wish}.", wish = words::wish(wish, view.content)));
        }
        ui.horizontal_wrapped(|ui| {
            let label = if view.profile.orders.plan.0.is_empty() {
                trc!("a plan", "Follow it")
            } else {
                trc!("a plan", "Follow it in place of yours")
            };
            if ui.add(widgets::primary(label)).clicked() {
                for command in suggestion.commands(view.profile) {
                    view.order(command);
                }
            }
            let has_no_draft = view.profile.orders.draft.is_none();
            if view
                .button(ui, trc!("a plan", "Make it a draft"), has_no_draft, Command::DraftPlan(Some(suggestion.plan)))
                .clicked()
            {
                view.open(Panel::Orders);
            }
        });
    });
}

/// Adds the steps that get `errand`, or says why they cannot be added.
pub fn errand_button(ui: &mut Ui, view: &View, errand: Errand) {
    let (profile, content, orders) = (view.profile, view.content, view.profile.orders);
    let steps = errand.steps(content);
    let Some(last) = steps.last().filter(|_| has_orders(view)) else { return };
    let ahead = &orders.plan.0[orders.at..];
    let kind = last.task.kind();
    let longest = orders.plan.0.len().max(orders.draft.as_ref().map_or(0, |draft| draft.0.len()));
    if let Some(index) = ahead.iter().position(|step| step == last) {
        let number = orders.at + index + 1;
        let text = if orders.is_paused {
            tr!("Step {number} of your plan, which is paused", number)
        } else {
            tr!("Step {number} of your plan", number)
        };
        ui.label(RichText::new(text).size(13.0).color(GOOD));
    } else if !profile.is_step_open(kind, content) {
        note(ui, tr!("A plan can get it from prestige {rank}.", rank = content.rules().orders.opens_at(kind)));
    } else if ahead.len() + steps.len() > profile.steps_allowed(content) || longest + steps.len() > MOST_STEPS {
        note(ui, tr!("Your plan has no room for it."));
    } else {
        let sentences: Vec<String> = steps.iter().map(|step| words::step(step, content)).collect();
        widgets::hint_text(view.button(ui, tr!("Add to plan"), true, Command::AddSteps(steps)), &sentences.join(" "));
    }
}

/// Puts `wanted` on the wish list, before the wishes that name nothing. The last of them is what the button is for.
pub fn wish_button(ui: &mut Ui, view: &View, wanted: &[Wish]) {
    let rules = view.profile.standing;
    let Some(last) = wanted.last().filter(|_| has_orders(view)) else { return };
    if rules.wishes.contains(last) {
        ui.label(RichText::new(tr!("On your wish list")).size(13.0).color(GOOD));
        return;
    }
    let mut wishes = rules.wishes.clone();
    let at = wishes.iter().position(|wish| !wish.names_one_thing()).unwrap_or(wishes.len());
    wishes.splice(at..at, wanted.iter().filter(|wish| !rules.wishes.contains(wish)).copied());
    if widgets::tool(ui, &tr!("Wish for it"), &tr!("Wish for {wish}", wish = words::wish(*last, view.content)), true) {
        view.order(Command::SetStandingRules(StandingRules { wishes, ..rules.clone() }));
    }
}
