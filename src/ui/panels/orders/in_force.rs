//! The plan that the hero is following, step by step.

use egui::{Color32, RichText, Ui};

use crate::sim::Command;
use crate::sim::orders::{Ending, Plan, SHORTEST_ROUND_MS, Step};
use crate::ui::plan_card;
use crate::ui::theme::{BAD, GOLD, GOOD, MUTED};
use crate::ui::view::View;
use crate::ui::widgets::{self, edged_card, note, section};
use crate::words;

fn state_of_current(view: &View) -> String {
    let (orders, now_ms) = (view.profile.orders, view.sim.now_ms());
    match orders.stint {
        _ if orders.is_paused => trc!("a step of the plan", "Paused"),
        Some(stint) if stint.farms_at_level.is_some() => tr!("Stuck, and farming for a level"),
        Some(stint) => tr!("Under way for {duration}", duration = words::duration(now_ms - stint.began_ms)),
        None if orders.not_before_ms > now_ms => tr!(
            "Begins in {duration}, since a round takes at least {shortest}",
            duration = words::duration(orders.not_before_ms - now_ms),
            shortest = words::duration(SHORTEST_ROUND_MS)
        ),
        None if view.profile.dungeons.current.is_some() => tr!("Begins after this dungeon"),
        None if view.profile.deep.descent.is_some() => tr!("Begins after this descent"),
        None => tr!("Begins after the next fight"),
    }
}

fn ending_text(ending: Ending) -> RichText {
    let colour = match ending {
        Ending::Done => GOOD,
        Ending::OutOfTime | Ending::Interrupted => MUTED,
        Ending::Stuck | Ending::PassedOver(_) => BAD,
    };
    RichText::new(words::ending(ending)).color(colour)
}

fn step_card(ui: &mut Ui, view: &View, index: usize, step: &Step) {
    let orders = view.profile.orders;
    let is_current = index == orders.at;
    edged_card(ui, if is_current { GOLD } else { Color32::TRANSPARENT }, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        plan_card::numbered(ui, view, index, step);
        let state = match orders.endings.get(&index) {
            _ if is_current => RichText::new(state_of_current(view)).color(GOLD),
            Some(&ending) => ending_text(ending),
            None => RichText::new(""),
        };
        widgets::split(
            ui,
            |ui| ui.add(egui::Label::new(state.size(13.0)).wrap()),
            |ui| match (is_current, orders.is_paused) {
                (true, true) => view.button(ui, trc!("button", "Resume"), true, Command::GoToStep(index)),
                (true, false) => view.button(ui, trc!("button", "Pause"), true, Command::PausePlan),
                (false, _) => view.button(
                    ui,
                    trc!("a step of the plan", "Go to {number}", number = index + 1),
                    true,
                    Command::GoToStep(index),
                ),
            },
        );
    });
}

fn start_a_draft(ui: &mut Ui, view: &View) {
    let orders = view.profile.orders;
    let rest = orders.plan.remaining_from(orders.at);
    ui.horizontal_wrapped(|ui| {
        if !rest.0.is_empty() && rest != orders.plan {
            view.button(ui, tr!("Edit what is left"), true, Command::DraftPlan(Some(rest)));
        }
        if !orders.plan.0.is_empty() {
            view.button(ui, tr!("Edit the plan"), true, Command::DraftPlan(Some(orders.plan.clone())));
        }
        view.button(ui, tr!("Write a new plan"), true, Command::DraftPlan(Some(Plan::default())));
    });
}

/// With the game's offer, if one is due, and the buttons that start a draft.
pub fn show(ui: &mut Ui, view: &View) {
    let orders = view.profile.orders;
    if orders.draft.is_none() {
        plan_card::offer(ui, view);
    }
    if orders.plan.0.is_empty() {
        note(ui, tr!("You have no plan. A plan is a list of steps that your hero follows in turn, watched or not."));
    } else {
        section(ui, &if orders.step().is_some() { tr!("Your plan") } else { tr!("Your plan has run out") });
    }
    for (index, step) in orders.plan.0.iter().enumerate() {
        step_card(ui, view, index, step);
    }
    if orders.draft.is_none() {
        start_a_draft(ui, view);
    }
}
