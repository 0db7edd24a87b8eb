//! Copying orders as a line of text, and making a draft of pasted ones.

use egui::{RichText, Ui};

use crate::analysis::{MAX_ORDERS_BYTES, SharedOrders};
use crate::sim::Command;
use crate::ui::fields::TextField;
use crate::ui::intents::{Copied, FileRequest, Intent};
use crate::ui::theme::GOLD;
use crate::ui::view::View;
use crate::ui::widgets::{self, note, section};
use crate::ui::{dialogs, plan_card};
use crate::words;

/// What has been pasted, and what came of reading it.
#[derive(Default)]
pub struct Exchange {
    pasted: String,
    read: Option<Result<SharedOrders, String>>,
}

/// Gives whether the player has kept the steps.
fn preview(ui: &mut Ui, view: &View, orders: &SharedOrders) -> bool {
    ui.heading(tr!("Pasted orders"));
    for (index, step) in orders.steps.0.iter().enumerate() {
        plan_card::numbered(ui, view, index, step);
    }
    let rules = orders.rules();
    if rules != *view.profile.standing {
        ui.label(widgets::title(tr!("Its standing rules differ from yours"), 14.0).color(GOLD));
        for line in words::standing_rules(&rules, view.content) {
            note(ui, line);
        }
        view.button(ui, trc!("standing rules", "Take them in place of yours"), true, Command::SetStandingRules(rules));
    }
    if view.profile.orders.draft.is_some() {
        ui.label(RichText::new(tr!("Keeping the steps replaces your draft.")).color(GOLD));
    }
    view.button(ui, tr!("Keep the steps as a draft"), true, Command::DraftPlan(Some(orders.steps.clone()))).clicked()
}

impl Exchange {
    /// The button that copies, and the field that takes pasted orders.
    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        let profile = view.profile;
        section(ui, &trc!("heading, with other players", "Share"));
        let label = if profile.orders.draft.is_some() { tr!("Copy the draft") } else { tr!("Copy the plan") };
        let plan = profile.orders.draft.as_ref().unwrap_or(&profile.orders.plan);
        if ui.add_enabled(!plan.0.is_empty(), egui::Button::new(label)).clicked() {
            let text = SharedOrders::new(plan.clone(), profile.standing.clone()).to_text();
            view.shell.intend(Intent::File(FileRequest::Copy { what: Copied::Orders, text }));
        }
        let field = TextField {
            label: &tr!("Shared orders"),
            hint: &tr!("Paste orders here"),
            longest: MAX_ORDERS_BYTES + 1,
            width: f32::INFINITY,
        };
        if field.with_button(ui, &mut self.pasted, &tr!("Read the orders")) {
            let read = SharedOrders::read(&self.pasted, view.content);
            self.read = Some(read.map_err(|error| {
                tr!("That was not read, and nothing has changed: {error}.", error = error.to_string())
            }));
        }
        if self.read.as_ref().is_some_and(|read| dialogs::pasted(ui, read, |ui, orders| preview(ui, view, orders))) {
            *self = Self::default();
        }
    }
}
